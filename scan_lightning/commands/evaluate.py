"""`validate` and `test`: score a stored model."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from pytorch_lightning import Callback

from ..runs import folder_name
from ..terminal import say, silence
from .experiment import Experiment
from .trainers import build_trainer


def run_evaluation(experiment: Experiment, make_callbacks: Callable[[Path, int], list[Callback]]) -> None:
    """The scores go to a new folder, so that scoring other data never overwrites a run's own."""
    model, data, stored = experiment.model, experiment.datamodule, experiment.stored
    assert stored is not None
    split = "test" if experiment.command == "test" else "val"
    source = Path(data.files[split]).stem if split in data.files else data.title
    parent = Path(experiment.config.trainer.default_root_dir, "evaluations", folder_name(experiment.name))
    folders = (parent / f"{folder_name(source)}-{split}-{number}" for number in count(1))
    folder = next(folder for folder in folders if not folder.exists())
    options = experiment.trainer_options
    options |= {"logger": options["logger"] or False, "enable_checkpointing": False}
    trainer = build_trainer(options, make_callbacks(folder, experiment.config.seed_everything))
    silence(not trainer.is_global_zero)
    model.restore(stored)
    say(f"{experiment.name} | dataset: {source} | parser: {data.parser.name} | vectors: {model.vectors_name}", "bold")
    for note in data.select([split], model.categories).notes:
        say(note)
    score = trainer.test if split == "test" else trainer.validate
    score(model, datamodule=data, verbose=False)
