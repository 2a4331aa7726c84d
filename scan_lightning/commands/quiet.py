"""Keeping the libraries' chatter out of a normal run."""

import logging
import os
import sys
import warnings

# Each of these advises against something that is done on purpose, or concerns only a library's own internals.
_EXPECTED_WARNINGS = (
    r".*does not have many workers",
    r".*module\(s\) in eval mode at the start of training",
    r"Checkpoint directory .* exists and is not empty",
    r"The number of training batches .* is smaller than the logging interval",
    r".*isinstance\(treespec, LeafSpec\)",
    r"Using `DistributedSampler` with the dataloaders",
    r"The `srun` command is available on your system but is not used",
    r".*but have no logger configured",
    r".*Please add the following callbacks: \['Timer'\]",
)


def quieten_libraries() -> None:
    """Call before importing them. A setting of the user's own wins."""
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    if not sys.stderr.isatty():
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    for message in _EXPECTED_WARNINGS:
        warnings.filterwarnings("ignore", message=message)
    # Lightning sets its loggers' levels as it is imported, but leaves their filters alone.
    for package in ("pytorch_lightning", "lightning_fabric"):
        for module in ("utilities.rank_zero", "utilities.seed", "utilities.distributed", "accelerators.cuda"):
            logging.getLogger(f"{package}.{module}").addFilter(_is_warning)
    logging.getLogger("pytorch_lightning.callbacks.early_stopping").addFilter(_is_warning)


def _is_warning(record: logging.LogRecord) -> bool:
    return record.levelno >= logging.WARNING
