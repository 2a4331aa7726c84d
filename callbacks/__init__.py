"""Lightning callbacks: stopping, checkpoints, and what a run shows in the terminal, in files and in TensorBoard."""

from scan_lightning.moved import keep_old_paths

keep_old_paths(__name__)
