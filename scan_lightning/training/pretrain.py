"""Building a starter model."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast

from pytorch_lightning import Trainer, seed_everything
from pytorch_lightning.callbacks import ModelCheckpoint
from torch.utils.data import DataLoader

from callbacks.progress import TerminalProgress
from callbacks.results import describe_hardware
from data_modules.open.domains import DOMAINS, WRITTEN_DOMAINS, scored_texts, training_texts
from data_modules.open.lessons import Lessons
from data_modules.open.public import PUBLIC_DOMAINS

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


@dataclass(frozen=True)
class Recipe:
    """What decides the training. The defaults are the shipped starter's.

    Args:
        encoder: A BERT-like model: its name on the Hugging Face hub, or its folder.
        revision: Its revision on the hub. The usual encoder's is pinned.
        leave_out: Public domains that are not trained on. Their dev sets calibrate the model for new domains.
        written: Also learn from the model-written reviews.
        epochs: Passes over the domains.
        frozen_layers: How many of the encoder's lowest layers stay as they are.
        learning_rate: AdamW's peak rate for the encoder.
        head_learning_rate: The same for the other weights.
        detection_weight: Weight of the detection loss, against the polarity loss's 1.
        seed: The seed.
    """

    encoder: str = SMALL_ENCODER
    revision: str | None = None
    leave_out: list[str] = field(default_factory=lambda: ["courses", "neighbourhoods"])
    written: bool = True
    epochs: int = 3
    frozen_layers: int = 1
    learning_rate: float = 2e-4
    head_learning_rate: float = 1e-3
    detection_weight: float = 8.0
    seed: int = 0


def pretrain(recipe: Recipe, keep: float, data_dir: str | None, accelerator: str, output: Path) -> None:
    require_at_least(1, "recipe", epochs=recipe.epochs)
    if not recipe.leave_out or not set(recipe.leave_out) <= set(PUBLIC_DOMAINS):
        raise UserError(f"--recipe.leave_out takes one or more of: {', '.join(PUBLIC_DOMAINS)}.")
    refuse_to_destroy(output)
    model = _new_model(recipe)
    public = public_weights(model.network.encoder)
    facts = _train(model, recipe, data_dir, accelerator)
    scored = [name for name in PUBLIC_DOMAINS if name != "phones"]  # its texts are whole reviews
    dev = {name: scored_texts(name, "dev", data_dir) for name in dict.fromkeys([*recipe.leave_out, *scored])}
    facts |= {"recipe": asdict(recipe) | {"keep": keep}}
    finish_starter(model.cpu().eval(), public, keep, dev, facts, output)


def _new_model(recipe: Recipe) -> ScanOpen:
    seed_everything(recipe.seed)
    rates = {name: getattr(recipe, name) for name in ("learning_rate", "head_learning_rate", "detection_weight")}
    model = ScanOpen(encoder=recipe.encoder, category_set=DEFAULT_SET, **rates)
    model.revision = recipe.revision or PINNED_REVISIONS.get(recipe.encoder, "main")
    data = SimpleNamespace(
        categories=list(read_category_set(DEFAULT_SET)), parser=ClauseParser(), languages=lambda: [ENGLISH]
    )
    model.build(cast(TrainingData, data))
    frozen = ("embeddings.", *(f"layer.{layer}." for layer in range(recipe.frozen_layers)))
    for name, weight in model.network.encoder.named_parameters():
        if any(part in name for part in frozen):
            weight.requires_grad_(False)
    return model


def _train(model: ScanOpen, recipe: Recipe, data_dir: str | None, accelerator: str) -> dict[str, Any]:
    """Resumes from the cache if it can, and returns what the model card says of the training."""
    domains = [name for name in DOMAINS if name not in recipe.leave_out and (recipe.written or name in PUBLIC_DOMAINS)]
    texts = training_texts(domains, data_dir)
    lessons = Lessons(model, ClauseParser(), texts, recipe.epochs, recipe.seed)
    folder = cache_dir("pretraining", digest([asdict(recipe), lessons.identity]))
    say(f"{sum(map(len, texts.values())):,} texts of {len(texts)} domains, {len(lessons):,} steps, saved in {folder}")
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
    written = sum(len(texts[name]) for name in texts.keys() & set(WRITTEN_DOMAINS))
    public = {name: len(found) for name, found in texts.items() if name in PUBLIC_DOMAINS}
    return {"public_texts": public, "written_texts": written, "hardware": describe_hardware(trainer)}
