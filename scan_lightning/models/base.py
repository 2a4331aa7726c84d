"""Training, scoring and storing, for every model."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, ClassVar, Protocol

import numpy as np
import torch
from lightning_utilities import apply_to_collection
from pytorch_lightning import LightningModule
from pytorch_lightning.plugins import MixedPrecision
from pytorch_lightning.utilities import move_data_to_device
from torch import Tensor, nn

from ..errors import UserError
from ..inference.languages import LANGUAGES_KEY
from ..inputs.batches import Batch, Output, Reviews, Targets, loss_weights
from ..inputs.vocabulary import NO_VECTORS, WordVectors
from ..parsing import Parser
from ..records.readings import Asked, Reading
from ..records.trees import Tree
from ..storage import BY_LANGUAGE_KEY, DESCRIPTION_KEY, FORMAT_VERSION, StoredModel
from ..utils.settings import changed_settings, require_at_least, run_seed
from .calibration import Calibration
from .losses import Losses, sentence_losses
from .metrics import Outcomes
from .reading import read_in_batches
from .reviews import pooled
from .scoring import Scoring

_OPTIMISER_SETTINGS = ("learning_rate", "weight_decay")


class TrainingData(Protocol):
    """What a model takes its shape from."""

    parser: Parser
    vectors: str

    @property
    def categories(self) -> list[str]: ...
    def languages(self) -> list[str]: ...
    def words(self) -> list[str]: ...
    def word_vectors(self) -> WordVectors: ...


class AspectModel(LightningModule, ABC):
    """A model starts as settings only. Its network is built from the data in `setup`, or from a stored model."""

    # What the model can do: find the mentioned categories, give evidence, and tell one category from another.
    detects: ClassVar[bool] = True
    explains: ClassVar[bool] = True
    sees_category: ClassVar[bool] = True
    # What it needs of the data. With `trains_on_pairs`, a training example is one label, not a whole sentence.
    reads_trees: ClassVar[bool] = True
    reads_vectors: ClassVar[bool] = True
    trains_on_pairs: ClassVar[bool] = False
    # How firmly a small dev set's detection threshold is held near a half.
    threshold_caution: ClassVar[float] = 0.0
    # With fewer dev labels than this, a run of planned length keeps its last epoch: an earlier best would be luck.
    least_dev_labels: ClassVar[int] = 0
    # From a batch's gold polarities to each sentence's and each label's share of the loss.
    weigh = staticmethod(loss_weights)

    # Set by `fit` where it is faster. The weights, and all scoring, stay in fp32.
    trains_in_bf16 = False
    # Set where the encoder takes one thread and leaves Python free, so that whole batches share out the cores.
    reads_in_threads = False

    network: nn.Module
    calibration: Calibration | None
    categories: list[str]
    parser_name: str
    parser_identity: str
    parses_by_language: bool
    vectors_name: str
    # Of the texts that it has learned from. A model that was stored without them has None.
    languages: list[str] | None = None
    detection_threshold: Tensor
    # The latest validation or test, the same on every rank.
    outcomes: Outcomes
    scores: dict[str, float]

    def __init__(self, learning_rate: float, weight_decay: float, loss_weights: tuple[float, float, float]) -> None:
        super().__init__()
        require_at_least(0, "model", learning_rate=learning_rate, weight_decay=weight_decay)
        self.learning_rate = learning_rate
        self.weight_decay = weight_decay
        self.loss_weights = loss_weights
        self.register_buffer("detection_threshold", torch.tensor(0.5))
        self.calibration = None
        self._mixed_precision = False
        self._scoring = Scoring()

    @abstractmethod
    def initialise(self, data: TrainingData) -> None:
        """Build `network`, ready to train."""

    @abstractmethod
    def assets(self) -> dict[str, Any]:
        """The plain data, beyond settings and weights, that `assemble` needs."""

    @abstractmethod
    def assemble(self, assets: dict[str, Any]) -> None:
        """Build `network`, ready for stored weights, with no download and no training data."""

    @abstractmethod
    def featurise(self, trees: Sequence[Tree], asked: Sequence[Asked]) -> list[Any]:
        """Do once for each sentence all that no training step changes. Each result has `words` and `cost`."""

    @property
    @abstractmethod
    def collate(self) -> Callable[[Sequence[Any]], Any]:
        """Batches features as the network's input. Loader workers get a copy, so it should not hold the network."""

    def padded_length(self, features: Any) -> int:
        """A sentence's length along the axis where padding costs most."""
        return features.words

    @property
    def is_built(self) -> bool:
        return hasattr(self, "network")

    @property
    def transformer(self) -> nn.Module | None:
        """The Hugging Face encoder, if the network has one."""
        return getattr(self.network, "encoder", None)

    @property
    def threshold(self) -> float | None:
        """Above which a category is detected, if the model detects."""
        return self.detection_threshold.item() if self.detects else None

    def run_settings(self) -> dict[str, Any]:
        """What sets this model's results apart from those of its class's defaults."""
        return changed_settings(type(self), self.hparams)

    @property
    def needs_first_stage(self) -> bool:
        """Whether a SCAN must be trained, and handed to `use_first_stage`, before this model can be built."""
        return False

    def use_first_stage(self, checkpoint: Path) -> None:
        raise NotImplementedError

    def vectors_source(self, of_data: str) -> str:
        """Which word vectors the model will read, for people."""
        return of_data

    def planned_epochs(self, steps_per_epoch: int) -> int | None:
        """How long `fit` trains when the Trainer is given no limit, if the model has a view."""
        return None

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """`forward` reads sentences, so that no model need know of whole reviews."""
        if args and isinstance(reviews := args[0], Reviews):
            return pooled([self(part) for part in reviews.parts], reviews)
        return super().__call__(*args, **kwargs)

    def forward(self, inputs: Any) -> Output:
        return self.network(inputs)

    def setup(self, stage: str) -> None:
        self._mixed_precision = isinstance(self.trainer.precision_plugin, MixedPrecision)
        if not self.is_built:
            self.build(self.trainer.datamodule)  # type: ignore[attr-defined]

    def build(self, data: TrainingData) -> None:
        self.categories = data.categories
        self.parser_name, self.parser_identity = data.parser.name, data.parser.identity
        self.parses_by_language = data.parser.by_language
        self.vectors_name = data.vectors if self.reads_vectors else NO_VECTORS
        self.languages = data.languages()
        self.initialise(data)

    def describe(self) -> dict[str, Any]:
        """Everything but the weights, as plain data."""
        return {
            "format_version": FORMAT_VERSION,
            "class": type(self).__name__,
            "settings": dict(self.hparams),
            "categories": self.categories,
            "parser": {"name": self.parser_name, "identity": self.parser_identity},
            BY_LANGUAGE_KEY: self.parses_by_language,
            "vectors": self.vectors_name,
            "assets": self.assets(),
            **({} if self.languages is None else {LANGUAGES_KEY: self.languages}),
        }

    def rebuild(self, description: dict[str, Any]) -> None:
        if description["class"] != type(self).__name__:
            raise UserError(f"The stored model is a {description['class']}, not a {type(self).__name__}.")
        self.categories = list(description["categories"])
        self.parser_name, self.parser_identity = description["parser"]["name"], description["parser"]["identity"]
        self.parses_by_language = description.get(BY_LANGUAGE_KEY, False)
        self.vectors_name = description["vectors"]
        self.languages = description.get(LANGUAGES_KEY)
        self.assemble(description["assets"])

    def restore(self, stored: StoredModel) -> None:
        with stored.naming_in_errors():
            self.rebuild(stored.description)
            self.load_weights(stored.weights)

    def load_weights(self, weights: Mapping[str, Any]) -> None:
        """Those of an exported folder are NumPy's."""
        self.load_state_dict(apply_to_collection(weights, np.ndarray, torch.from_numpy))

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        checkpoint[DESCRIPTION_KEY] = self.describe()

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        description = checkpoint[DESCRIPTION_KEY]
        if not self.is_built or (self.categories, self.assets()) != (description["categories"], description["assets"]):
            self.rebuild(description)
        # The optimiser's stored state would undo a rate or decay that was changed for the rest of the run.
        if any(self.hparams.get(name) != description["settings"].get(name) for name in _OPTIMISER_SETTINGS):
            for optimizer in checkpoint.get("optimizer_states", ()):
                for stored, wanted in zip(optimizer["param_groups"], self.parameter_groups(), strict=False):
                    stored |= {key: wanted[key] for key in ("lr", "weight_decay")}

    def parameter_groups(self) -> list[dict[str, Any]]:
        """The trainable weights as the optimiser takes them, each group with its `lr` and `weight_decay`."""
        trainable = [weight for weight in self.parameters() if weight.requires_grad]
        return [{"params": trainable, "lr": self.learning_rate, "weight_decay": self.weight_decay}]

    def configure_optimizers(self) -> torch.optim.Optimizer:
        return torch.optim.Adam(self.parameter_groups(), fused=self.may_fuse or None)

    @property
    def may_fuse(self) -> bool:
        """Under mixed precision Lightning refuses to clip the gradients of a fused optimiser."""
        return self.device.type in ("cpu", "cuda") and not self._mixed_precision

    def on_train_epoch_start(self) -> None:
        # Dropout then differs between ranks, and a resumed run draws what an unbroken one would.
        entropy = np.random.SeedSequence([run_seed(), self.current_epoch, self.global_rank])
        torch.manual_seed(int(entropy.generate_state(1)[0]))

    def unreduced_losses(self, output: Output, polarities: Tensor) -> Losses:
        return sentence_losses(output, polarities)

    def compute_losses(self, batch: Batch) -> dict[str, Tensor]:
        return self.training_losses(self(batch.inputs), batch.targets)

    def training_losses(self, output: Output, targets: Targets) -> dict[str, Tensor]:
        """`loss`, which is minimised, and its parts. Extend it with a penalty that has no place in dev scores."""
        losses = self.unreduced_losses(output, targets.polarities)
        return self._named(losses.reduce(targets.sentence_weights, targets.label_weights))

    def _named(self, losses: Losses) -> dict[str, Tensor]:
        # A term of weight 0 stays in the sum, so that DDP sees a gradient for every weight.
        total = torch.stack([weight * loss for weight, loss in zip(self.loss_weights, losses, strict=True)]).sum()
        meaningful = {"detection": self.detects, "interactive": self.explains, "polarity": True}
        return {"loss": total, **{f"{name}_loss": loss for name, loss in losses._asdict().items() if meaningful[name]}}

    def training_step(self, batch: Batch) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16) if self.trains_in_bf16 else nullcontext():
            losses = self.compute_losses(batch)
        # Only epoch means are logged: reading a value at each step would force a GPU sync.
        logged = {f"train/{name}": loss.detach() for name, loss in losses.items()}
        self.log_dict(logged, on_step=False, on_epoch=True, batch_size=1, sync_dist=True)
        return losses["loss"]

    def validation_step(self, batch: Batch) -> None:
        self._scoring.add(self, batch, self.unreduced_losses)

    def test_step(self, batch: Batch) -> None:
        self.validation_step(batch)

    def on_validation_epoch_end(self) -> None:
        self._score("val", tune_threshold=self.trainer.state.fn == "fit")

    def on_test_epoch_end(self) -> None:
        self._score("test", tune_threshold=False)

    def _score(self, split: str, tune_threshold: bool) -> None:
        """Every rank scores the whole split, so all log the same values and stop at the same epoch."""
        scoring, self._scoring = self._scoring, Scoring()
        self.outcomes, losses = scoring.gathered(self.calibration, fit_calibration=tune_threshold)
        if tune_threshold and self.detects:
            self.detection_threshold.fill_(self._tuned_threshold())
        self.outcomes = scoring.as_predicted(self.outcomes, self.calibration, self.detection_threshold.item())
        losses = losses.reduce(*map(torch.from_numpy, self.weigh(self.outcomes.gold.numpy())))
        scores = self.outcomes.scores(self.threshold)
        scores |= {name: loss.item() for name, loss in self._named(losses).items()}
        self.scores = {f"{split}/{name}": value for name, value in scores.items()}
        self.log_dict({name: float(value) for name, value in self.scores.items()}, sync_dist=True, reduce_fx="max")

    def _tuned_threshold(self) -> float:
        return self.outcomes.best_threshold(self.threshold_caution)

    @torch.no_grad()
    def read(self, features: Sequence[Any]) -> list[Reading]:
        """Run the network on any number of sentences, in batches of like length. Call it in eval mode."""
        network = self._reader()

        @torch.no_grad()
        def run(batch: Sequence[Any]) -> Output:
            inputs = move_data_to_device(self.collate(batch), self.device)
            return network(apply_to_collection(inputs, Tensor, self._in_own_precision))

        return read_in_batches(features, run, self.padded_length, self.reads_in_threads)

    def _reader(self) -> Callable[[Any], Output]:
        """What `read` runs on each of its batches."""
        return self

    def _in_own_precision(self, tensor: Tensor) -> Tensor:
        return tensor.to(self.detection_threshold.dtype) if tensor.is_floating_point() else tensor
