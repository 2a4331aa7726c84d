"""Early stopping, and the best and last checkpoints, all of which survive a kill."""

from pathlib import Path
from typing import Any

from pytorch_lightning import LightningModule, Trainer
from pytorch_lightning.callbacks import EarlyStopping, ModelCheckpoint

from scan_lightning.runs import BEST_CHECKPOINT, LAST_CHECKPOINT

MONITORED = "val/accuracy"


class StopOnPlateau(EarlyStopping):
    kind = EarlyStopping

    def __init__(self, patience: int, monitored: str = MONITORED) -> None:
        super().__init__(monitored, patience=patience, mode="max", strict=False)

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        super().load_state_dict({**state_dict, "patience": self.patience})

    def on_fit_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        # A run killed between its last epoch and its test has no patience left, and must not get one more epoch.
        trainer.should_stop = self.wait_count >= self.patience


class BestCheckpoint(ModelCheckpoint):
    def __init__(self, folder: Path, monitored: str = MONITORED) -> None:
        self.path = (folder / BEST_CHECKPOINT).resolve()
        super().__init__(self.path.parent, self.path.stem, monitored, mode="max", enable_version_counter=False)

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """Keep the score to beat even if the run has moved, where Lightning would forget it.

        No path is taken from the checkpoint, since Lightning deletes the one that it believes it has replaced.
        """
        if self.path.is_file() and state_dict["best_model_score"] is not None:
            self.best_model_score = self.kth_value = state_dict["best_model_score"]
            self.best_model_path = self.kth_best_model_path = str(self.path)
            self.best_k_models = {self.best_model_path: self.kth_value}


class LastCheckpoint(ModelCheckpoint):
    """Saved after every epoch. Lightning's `save_last` saves only when the best improves."""

    def __init__(self, folder: Path) -> None:
        path = folder / LAST_CHECKPOINT
        super().__init__(path.parent, path.stem, enable_version_counter=False, save_on_train_epoch_end=True)

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """There is nothing to remember."""
