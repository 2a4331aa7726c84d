"""The released modules that have moved. Each still imports from its old path, as the very same module."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# For each old package, the packages that its modules went to.
_NEW_PARENTS = {
    "scan_lightning": {
        "scan_lightning.records": "batches labels limits metric_names predictions readings trees",
        "scan_lightning.inputs": "encoders pieces vocabulary",
        "scan_lightning.models": "losses metrics",
        "scan_lightning.inference": "bulk evidence export model_card phrases predictor quantisation",
        "scan_lightning.utils": "checkpoint_io cpu_tuning distributed files settings terminal",
        "data_modules": "loading sampling",
    },
    "callbacks": {"scan_lightning": "display report", "scan_lightning.display": "answers evidence_scores figures"},
    "callbacks.display": {"scan_lightning.display": "console output_file page page_data shortlist summary verdicts"},
    "callbacks.report": {"scan_lightning.report": "bootstrap cells departures formats table"},
    "data_modules": {"scan_lightning.commands": "prepare"},
}
MOVED = {
    "callbacks.report.command": "scan_lightning.commands.report",
    "callbacks.training": "scan_lightning.commands.run_callbacks",
} | {
    f"{old}.{name}": f"{new}.{name}"
    for old, parents in _NEW_PARENTS.items()
    for new, names in parents.items()
    for name in names.split()
}


class OldPaths:
    """An import hook for one of our packages. Each adds its own, so a user's package of the same name is left alone."""

    def __init__(self, package: str) -> None:
        self.prefix = f"{package}."

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED and name.startswith(self.prefix) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual empty module will do, since it is replaced at once."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


def keep_old_paths(package: str) -> None:
    sys.meta_path.insert(0, OldPaths(package))
