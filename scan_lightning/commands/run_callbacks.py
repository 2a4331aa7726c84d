"""The callbacks of each command, in the order that they must run."""

from pathlib import Path

from pytorch_lightning import Callback

from scan_lightning.runs import RunPlan

from .history import History
from .progress import TerminalProgress
from .results import RunFiles, ScoreFiles
from .seed_average import SeedAverage
from .stopping import BestCheckpoint, LastCheckpoint, StopOnPlateau
from .tensorboard_report import TensorBoardReport


def fit_callbacks(plan: RunPlan, folder: Path) -> list[Callback]:
    history = History()
    return [
        TerminalProgress(),
        history,
        StopOnPlateau(plan.settings["patience"]),
        TensorBoardReport(plan),
        RunFiles(plan, folder, history),
        SeedAverage(plan.group),
        # If a kill comes between the two, the epoch is repeated. The other way round, its best would be lost.
        BestCheckpoint(folder),
        LastCheckpoint(folder),
    ]


def evaluation_callbacks(folder: Path, seed: int) -> list[Callback]:
    return [TerminalProgress(), ScoreFiles(folder, seed)]
