"""Scoring a stored model."""

from itertools import count
from pathlib import Path

from data_modules.review_data import ReviewData

from ..inference.loading import EXACT
from ..models import AspectModel, ScanOpen
from ..models.torch_reader import quantise_encoder
from ..runs import folder_name
from ..storage import StoredModel
from ..utils.terminal import say, silence
from .experiment import Experiment
from .run_callbacks import evaluation_callbacks
from .trainers import build_trainer


def run_evaluation(experiment: Experiment) -> None:
    """The scores go to a new folder, so that scoring other data never overwrites a run's own."""
    model, data, stored = experiment.model, experiment.datamodule, experiment.stored
    assert stored is not None
    split = "test" if experiment.command == "test" else "val"
    source = data.title_of(split)
    parent = Path(experiment.config.trainer.default_root_dir, "evaluations", folder_name(experiment.name))
    folders = (parent / f"{folder_name(source)}-{split}-{number}" for number in count(1))
    folder = next(folder for folder in folders if not folder.exists())
    options = experiment.trainer_options
    options |= {"logger": options["logger"] or False, "enable_checkpointing": False}
    trainer = build_trainer(options, evaluation_callbacks(folder, experiment.config.seed_everything))
    silence(not trainer.is_global_zero)
    model.restore(stored)
    data.parser.by_language = stored.parses_by_language
    adopt_categories(model, stored, data, split)
    # As `predict` would, so that the score is the one that it gives.
    if stored.is_starter and trainer.precision == EXACT and trainer.strategy.root_device.type == "cpu":
        quantise_encoder(model, trainer.strategy.root_device)
    say(f"{experiment.name} | dataset: {source} | parser: {data.parser.name} | vectors: {model.vectors_name}", "bold")
    for note in data.select([split], model.categories).notes:
        say(note)
    score = trainer.test if split == "test" else trainer.validate
    score(model, datamodule=data, verbose=False)


def adopt_categories(model: AspectModel, stored: StoredModel, data: ReviewData, split: str) -> None:
    """SCAN-Open is scored in the data's categories, unless it was fine-tuned on them or is to drop the others."""
    if not isinstance(model, ScanOpen):
        return
    found = data.source.categories_for(split)
    keeps_own = model.is_fine_tuned and (
        set(found) <= set(model.categories) or data.source.unknown_categories == "drop"
    )
    # The words that it was trained with are stored in it, and their file may be gone.
    has_new_words = model.hparams["category_set"] != stored.description["settings"].get("category_set")
    model.adopt(model.categories if keeps_own else found, has_new_words)
