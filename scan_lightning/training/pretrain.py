"""Building a starter model."""

import math
from dataclasses import asdict, dataclass, field
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast

from pytorch_lightning import Trainer, seed_everything
from pytorch_lightning.callbacks import ModelCheckpoint
from torch.nn import Dropout
from torch.utils.data import DataLoader

from callbacks.progress import TerminalProgress
from callbacks.results import describe_hardware
from data_modules.open.domains import (
    WRITTEN_DOMAINS,
    WRITTEN_IN_OTHER_LANGUAGES,
    is_written,
    language_of,
    scored_texts,
    training_texts,
)
from data_modules.open.lessons import Lessons
from data_modules.open.public import (
    DMASTE,
    MGAN,
    PUBLIC_DOMAINS,
    SCORED_DOMAINS,
    SCORED_TRANSLATIONS,
    TRANSLATED_DOMAINS,
)

from ..errors import UserError
from ..export.folder import refuse_to_destroy
from ..export.starter import finish_starter
from ..inference.public_encoder import PINNED_REVISIONS, SMALL_ENCODER
from ..models import ScanOpen
from ..models.base import TrainingData
from ..models.pretraining import Pretraining
from ..models.scan_open import public_weights
from ..networks.cpu_tuning import denormals_flushed, keep_freed_memory
from ..parsing import ClauseParser
from ..parsing.language import ENGLISH
from ..reading.category_sets import DEFAULT_SET, read_category_set
from ..utils.files import cache_dir, digest
from ..utils.settings import require_at_least
from ..utils.terminal import say
from .trainers import build_trainer

_STEPS_PER_SAVE = 100
_LEFT_OUT = (
    *("courses", "neighbourhoods", "broadcast_complaints", "cloud_hosting_tickets", "dental_patients"),
    *("job_candidates", "manager_feedback", "power_tools", "staff_canteen", "water_company"),
)
# Of `texts_per_domain`. Restaurants are what is most often analysed. The other kinds have many domains or poor labels.
_SHARES = ((["restaurants"], 2), (DMASTE, 1 / 4), (WRITTEN_DOMAINS, 1 / 6), (TRANSLATED_DOMAINS, 1 / 8), (MGAN, 1 / 12))


@dataclass(frozen=True)
class Recipe:
    """What decides the training. The defaults are the shipped starter's.

    Args:
        encoder: A BERT-like model: its name on the Hugging Face hub, or its folder.
        revision: Its revision on the hub. Those of the shipped starters' encoders are pinned.
        other_languages: Also learn from the translations, and from the settings written in other languages.
        leave_out: Public domains and written settings that are not trained on. They calibrate the model for new ones.
        written: Also learn from the model-written settings.
        epochs: Passes over the domains.
        texts_per_domain: The most texts that an epoch takes of a public domain. Other kinds have a share of it.
        frozen_layers: How many of the encoder's lowest layers stay as they are.
        learning_rate: AdamW's peak rate for the encoder.
        head_learning_rate: The same for the other weights.
        detection_weight: Weight of the detection loss, against the polarity loss's 1.
        seed: The seed.
    """

    encoder: str = SMALL_ENCODER
    revision: str | None = None
    other_languages: bool = False
    leave_out: list[str] = field(default_factory=lambda: list(_LEFT_OUT))
    written: bool = True
    epochs: int = 3
    texts_per_domain: int = 1600
    frozen_layers: int = 1
    learning_rate: float = 2.5e-4
    head_learning_rate: float = 2e-3
    detection_weight: float = 8.0
    seed: int = 0

    @property
    def domains(self) -> list[str]:
        """Those to train on. A translation is left out with its original."""
        others = (*TRANSLATED_DOMAINS, *WRITTEN_IN_OTHER_LANGUAGES) if self.other_languages else ()
        return [
            name
            for name in (*PUBLIC_DOMAINS, *WRITTEN_DOMAINS, *others)
            if name.partition("@")[0] not in self.leave_out and (self.written or not is_written(name))
        ]

    def quota(self, domain: str, available: int) -> int:
        """How many of a domain's texts an epoch takes."""
        if domain in WRITTEN_IN_OTHER_LANGUAGES:
            # Only these mark opinion words in their languages.
            return 2 * available
        share = next((share for kind, share in _SHARES if domain in kind), 1)
        return min(math.ceil(share * self.texts_per_domain), available)


def pretrain(recipe: Recipe, keep: float, data_dir: str | None, accelerator: str, output: Path) -> None:
    require_at_least(1, "recipe", epochs=recipe.epochs, texts_per_domain=recipe.texts_per_domain)
    if not recipe.leave_out or not set(recipe.leave_out) <= {*SCORED_DOMAINS, *WRITTEN_DOMAINS}:
        raise UserError(
            f"--recipe.leave_out takes one or more of {', '.join(SCORED_DOMAINS)}, and of the settings in "
            "data_modules/open/written."
        )
    refuse_to_destroy(output)
    model = _new_model(recipe)
    public = public_weights(model.network.encoder)
    facts = _train(model, recipe, data_dir, accelerator)
    translated = SCORED_TRANSLATIONS if recipe.other_languages else ()
    scored = dict.fromkeys([*recipe.leave_out, *translated, *SCORED_DOMAINS])
    dev = {name: scored_texts(name, "dev", data_dir) for name in scored}
    facts |= {"recipe": asdict(recipe) | {"keep": keep}}
    finish_starter(model.cpu().eval(), public, keep, dev, facts, output)


def _new_model(recipe: Recipe) -> ScanOpen:
    seed_everything(recipe.seed)
    rates = {name: getattr(recipe, name) for name in ("learning_rate", "head_learning_rate", "detection_weight")}
    model = ScanOpen(encoder=recipe.encoder, category_set=DEFAULT_SET, **rates)
    model.revision = recipe.revision or PINNED_REVISIONS.get(recipe.encoder, "main")
    languages = sorted({ENGLISH, *filter(None, map(language_of, recipe.domains))})
    data = SimpleNamespace(
        categories=list(read_category_set(DEFAULT_SET)), parser=ClauseParser(), languages=lambda: languages
    )
    model.build(cast(TrainingData, data))
    frozen = ("embeddings.", *(f"layer.{layer}." for layer in range(recipe.frozen_layers)))
    for name, weight in model.network.encoder.named_parameters():
        if any(part in name for part in frozen):
            weight.requires_grad_(False)
    # So few passes need no dropout there, and drawing it is a tenth of a step on a CPU.
    for module in model.network.encoder.modules():
        if isinstance(module, Dropout):
            module.p = 0.0
    return model


def _train(model: ScanOpen, recipe: Recipe, data_dir: str | None, accelerator: str) -> dict[str, Any]:
    """Resumes from the cache if it can, and returns what the model card says of the training."""
    texts = training_texts(recipe.domains, data_dir)
    lessons = Lessons(model, ClauseParser(), texts, recipe.quota, recipe.epochs, recipe.seed)
    counts = lessons.counts
    folder = cache_dir("pretraining", digest([asdict(recipe), lessons.identity]))
    say(f"{sum(counts.values()):,} texts of {len(texts)} domains, {len(lessons):,} steps, saved in {folder}")
    saver = ModelCheckpoint(folder, "last", every_n_train_steps=_STEPS_PER_SAVE, enable_version_counter=False)
    options = {"accelerator": accelerator, "devices": 1, "num_nodes": 1, "strategy": "auto", "default_root_dir": folder}
    quiet = {"logger": False, "enable_model_summary": False}
    trainer: Trainer = build_trainer(options | quiet | {"max_steps": len(lessons)}, [TerminalProgress(), saver])
    last = folder / "last.ckpt"
    keep_freed_memory()
    with denormals_flushed():
        batches = DataLoader(lessons.from_step(lambda: trainer.global_step), batch_size=None, collate_fn=lambda x: x)
        trainer.fit(Pretraining(model), batches, ckpt_path=last if last.is_file() else None)
    trainer.save_checkpoint(last, weights_only=False)
    return {
        "public_texts": {name: count for name, count in counts.items() if not is_written(name)},
        "written_texts": sum(count for name, count in counts.items() if is_written(name)),
        "written_settings": sum(map(is_written, counts)),
        "hardware": describe_hardware(trainer),
    }
