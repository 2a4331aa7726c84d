"""A run's scores, in the terminal and in its folder."""

import csv
import json
import platform
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any, cast

import torch
from pytorch_lightning import Callback, LightningModule, Trainer
from rich.table import Table

import scan_lightning
from scan_lightning.files import atomic_path, write_json, write_text
from scan_lightning.labels import POLARITIES
from scan_lightning.metric_names import METRIC_TITLES
from scan_lightning.models import AspectModel
from scan_lightning.runs import LABELS_FILE, METRICS_FILE, RECORD_FILE, TEXTS_FILE, RunPlan, flattened
from scan_lightning.settings import without_folders
from scan_lightning.storage import RUN_KEY
from scan_lightning.terminal import results, say

from .display import spreadsheet_cell
from .history import History


class ScoreFiles(Callback):
    """Prints the scores of `validate` or `test`, and writes them with each label's outcome."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.folder = folder
        self.seed = seed

    def training_metrics(self) -> dict[str, Any]:
        return {}

    def on_validation_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if trainer.state.fn == "validate":
            self._report(trainer, cast(AspectModel, pl_module), "val")

    def on_test_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self._report(trainer, cast(AspectModel, pl_module), "test")

    def _report(self, trainer: Trainer, model: AspectModel, split: str) -> None:
        if not trainer.is_global_zero:
            return
        metrics = {f"{split}/{name}": None for name in METRIC_TITLES} | model.scores | self.training_metrics()
        threshold = round(model.detection_threshold.item(), 4) if model.detects else None
        metrics |= {"seed": self.seed, "detection_threshold": threshold}
        results.print(_score_table(metrics, split))
        if trainer.fast_dev_run:  # type: ignore[attr-defined]
            return
        if split == "test":
            examples = trainer.datamodule.examples(split, model.categories)  # type: ignore[attr-defined]
            lines = (json.dumps({"index": index, "text": item.gold.text}) for index, item in enumerate(examples))
            write_text(self.folder / TEXTS_FILE, "".join(line + "\n" for line in lines))
            _write_labels(self.folder / LABELS_FILE, model)
        write_json(self.folder / METRICS_FILE, metrics)
        say(f"Saved in {self.folder}")


class RunFiles(ScoreFiles):
    """Also records how the run was made, in its folder and in its checkpoints."""

    def __init__(self, plan: RunPlan, folder: Path, history: History) -> None:
        super().__init__(folder, plan.seed)
        self.plan = plan
        self.history = history

    def training_metrics(self) -> dict[str, Any]:
        return self.history.summary()

    def on_fit_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        model = cast(AspectModel, pl_module)
        trainable = sum(weight.numel() for weight in model.parameters() if weight.requires_grad)
        say(f"{len(model.categories)} categories, {trainable:,} trainable weights, on {_hardware(trainer)}.")
        if trainer.is_global_zero:
            libraries = {name: version(name) for name in ("torch", "pytorch-lightning", "transformers")}
            data = trainer.datamodule.hparams  # type: ignore[attr-defined]
            options = {"model": dict(model.hparams), "data": {name: data[name] for name in ("parser", "batch_size")}}
            record = {
                **self.plan.record(),
                "parser": model.parser_name,
                "vectors": model.vectors_name,
                "options": {name: without_folders(value) for name, value in flattened(options).items()},
                "command": sys.argv[1:],
                "hardware": _hardware(trainer),
                "versions": {"scan-lightning": scan_lightning.__version__, **libraries},
            }
            write_json(self.folder / RECORD_FILE, record)

    def on_save_checkpoint(self, trainer: Trainer, pl_module: LightningModule, checkpoint: dict[str, Any]) -> None:
        dev_scores = self.history.dev_scores[-1] if self.history.dev_scores else {}
        checkpoint[RUN_KEY] = {**self.plan.record(), "dev_scores": dev_scores}


def _hardware(trainer: Trainer) -> str:
    device = trainer.strategy.root_device
    if device.type == "cuda":
        return f"{trainer.world_size} × {torch.cuda.get_device_name(device)}"
    threads = torch.get_num_threads()
    return f"{trainer.world_size} × {platform.machine()} {device.type.upper()}, {threads} thread{'s' * (threads > 1)}"


def _score_table(metrics: dict[str, Any], split: str) -> Table:
    table = Table(f"{split} ({metrics[f'{split}/labels']} labels)", "metric")
    table.add_column("%", justify="right")
    for name, title in METRIC_TITLES.items():
        value = metrics[f"{split}/{name}"]
        table.add_row(title, f"{split}/{name}", "n/a" if value is None else f"{100 * value:.2f}")
    return table


def _write_labels(path: Path, model: AspectModel) -> None:
    """A row for each gold label. It holds no text, so it can be shared where the dataset cannot."""
    outcomes = model.outcomes
    index, gold, predicted = outcomes.index.tolist(), outcomes.gold.tolist(), outcomes.predicted.tolist()
    confidence, detection = outcomes.probabilities.amax(dim=-1).tolist(), outcomes.detection.tolist()
    with atomic_path(path) as scratch, scratch.open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["index", "category", "gold", "predicted", "confidence", "detection"])
        for row, column in outcomes.mentioned.nonzero().tolist():
            polarities = (POLARITIES[gold[row][column]], POLARITIES[predicted[row][column]])
            shares = (f"{confidence[row][column]:.3f}", f"{detection[row][column]:.3f}" if model.detects else "")
            writer.writerow([index[row], spreadsheet_cell(model.categories[column]), *polarities, *shares])
