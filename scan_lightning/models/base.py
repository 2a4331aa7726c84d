"""Training, scoring and storing, for every model."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
import torch
from pytorch_lightning import LightningModule
from pytorch_lightning.plugins import MixedPrecision
from pytorch_lightning.utilities import move_data_to_device
from torch import Tensor, nn

from ..batches import Batch, Output, loss_weights
from ..distributed import gather_from_ranks
from ..errors import UserError
from ..losses import Losses, sentence_losses
from ..metrics import Outcomes
from ..parsing import Parser
from ..settings import changed_settings, require_at_least, run_seed
from ..storage import DESCRIPTION_KEY, FORMAT_VERSION, StoredModel
from ..trees import Tree
from ..vocabulary import WordVectors

# The indexes of the categories whose polarity is wanted of a sentence. None stands for those that the model detects.
Asked = Sequence[int] | None


class TrainingData(Protocol):
    """What a model takes its shape from."""

    parser: Parser
    vectors: str

    @property
    def categories(self) -> list[str]: ...
    def word_vectors(self) -> WordVectors: ...


class Reading(NamedTuple):
    """One sentence's part of an `Output`, without padding."""

    probabilities: np.ndarray  # [categories, polarities]
    detection: np.ndarray  # [categories]
    detection_logits: np.ndarray  # [categories, categories]
    beta: np.ndarray  # [categories, nodes]
    detection_scores: np.ndarray  # [tokens, heads]
    sentiment_scores: np.ndarray  # [categories, tokens, heads]


class AspectModel(LightningModule, ABC):
    """A model starts as settings only. Its network is built from the data in `setup`, or from a stored model."""

    network: nn.Module
    categories: list[str]
    parser_name: str
    parser_identity: str
    vectors_name: str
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
        self._evaluated: list[tuple[Tensor, ...]] = []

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

    @property
    def is_built(self) -> bool:
        return hasattr(self, "network")

    def run_settings(self) -> dict[str, Any]:
        """What sets this model's results apart from those of its class's defaults."""
        return changed_settings(type(self), self.hparams)

    def forward(self, inputs: Any) -> Output:
        return self.network(inputs)

    def setup(self, stage: str) -> None:
        if not self.is_built:
            self.build(self.trainer.datamodule)  # type: ignore[attr-defined]

    def build(self, data: TrainingData) -> None:
        self.categories = data.categories
        self.parser_name, self.parser_identity = data.parser.name, data.parser.identity
        self.initialise(data)

    def describe(self) -> dict[str, Any]:
        """Everything but the weights, as plain data."""
        return {
            "format_version": FORMAT_VERSION,
            "class": type(self).__name__,
            "settings": dict(self.hparams),
            "categories": self.categories,
            "parser": {"name": self.parser_name, "identity": self.parser_identity},
            "vectors": self.vectors_name,
            "assets": self.assets(),
        }

    def rebuild(self, description: dict[str, Any]) -> None:
        if description["class"] != type(self).__name__:
            raise UserError(f"The stored model is a {description['class']}, not a {type(self).__name__}.")
        self.categories = list(description["categories"])
        self.parser_name, self.parser_identity = description["parser"]["name"], description["parser"]["identity"]
        self.vectors_name = description["vectors"]
        self.assemble(description["assets"])

    def restore(self, stored: StoredModel) -> None:
        with stored.blamed():
            self.rebuild(stored.description)
            self.load_state_dict(stored.weights)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        checkpoint[DESCRIPTION_KEY] = self.describe()

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        description = checkpoint[DESCRIPTION_KEY]
        if not self.is_built or (self.categories, self.assets()) != (description["categories"], description["assets"]):
            self.rebuild(description)
        # The optimiser's stored state would undo a rate or decay that was changed for the rest of the run.
        for setting, key in {"learning_rate": "lr", "weight_decay": "weight_decay"}.items():
            if self.hparams.get(setting) != description["settings"].get(setting):
                for optimizer in checkpoint.get("optimizer_states", ()):
                    optimizer["param_groups"][0][key] = self.hparams[setting]

    def configure_optimizers(self) -> torch.optim.Optimizer:
        trainable = [weight for weight in self.parameters() if weight.requires_grad]
        # Under mixed precision Lightning refuses to clip the gradients of a fused optimiser.
        mixed = self._trainer is not None and isinstance(self.trainer.precision_plugin, MixedPrecision)
        fused = self.device.type in ("cpu", "cuda") and not mixed
        return torch.optim.Adam(trainable, lr=self.learning_rate, weight_decay=self.weight_decay, fused=fused or None)

    def on_train_epoch_start(self) -> None:
        # Dropout then differs between ranks, and a resumed run draws what an unbroken one would.
        entropy = np.random.SeedSequence([run_seed(), self.current_epoch, self.global_rank])
        torch.manual_seed(int(entropy.generate_state(1)[0]))

    def compute_losses(self, batch: Batch) -> dict[str, Tensor]:
        targets = batch.targets
        losses = sentence_losses(self(batch.inputs), targets.polarities)
        return self._named(losses.reduce(targets.sentence_weights, targets.label_weights))

    def _named(self, losses: Losses) -> dict[str, Tensor]:
        # A term of weight 0 stays in the sum, so that DDP sees a gradient for every weight.
        total = torch.stack([weight * loss for weight, loss in zip(self.loss_weights, losses, strict=True)]).sum()
        return {"loss": total, **{f"{name}_loss": loss for name, loss in losses._asdict().items()}}

    def training_step(self, batch: Batch) -> Tensor:
        losses = self.compute_losses(batch)
        # Only epoch means are logged: reading a value at each step would force a GPU sync.
        logged = {f"train/{name}": loss.detach() for name, loss in losses.items()}
        self.log_dict(logged, on_step=False, on_epoch=True, batch_size=1, sync_dist=True)
        return losses["loss"]

    def validation_step(self, batch: Batch) -> None:
        output, gold = self(batch.inputs), batch.targets.polarities
        probabilities = output.polarity_logits.float().softmax(dim=-1)
        losses = sentence_losses(output, gold)
        self._evaluated.append((batch.targets.positions, gold, probabilities, output.detection, *losses))

    def test_step(self, batch: Batch) -> None:
        self.validation_step(batch)

    def on_validation_epoch_end(self) -> None:
        self._score("val", tune_threshold=self.trainer.state.fn == "fit")

    def on_test_epoch_end(self) -> None:
        self._score("test", tune_threshold=False)

    def _score(self, split: str, tune_threshold: bool) -> None:
        """Every rank scores the whole split, so all log the same values and stop at the same epoch."""
        mine = [torch.cat(column).cpu() for column in zip(*self._evaluated, strict=True)]
        self._evaluated.clear()
        columns = [torch.cat(parts) for parts in zip(*gather_from_ranks(mine), strict=True)]
        index, order = columns[0].sort()
        columns = [column[order[index >= 0]] for column in columns]
        self.outcomes = Outcomes(*columns[:4])
        if tune_threshold:
            self.detection_threshold.fill_(self.outcomes.best_threshold())
        losses = Losses(*columns[4:]).reduce(*map(torch.from_numpy, loss_weights(self.outcomes.gold.numpy())))
        scores = self.outcomes.scores(self.detection_threshold.item())
        scores |= {name: loss.item() for name, loss in self._named(losses).items()}
        self.scores = {f"{split}/{name}": value for name, value in scores.items()}
        self.log_dict({name: float(value) for name, value in self.scores.items()}, sync_dist=True, reduce_fx="max")

    @torch.no_grad()
    def read(self, features: Sequence[Any]) -> list[Reading]:
        """Run the network on any number of sentences, in batches of like length. Call it in eval mode."""
        readings: dict[int, Reading] = {}
        for rows in _affordable_batches(features):
            output: Output = self(move_data_to_device(self.collate([features[row] for row in rows]), self.device))
            probabilities = output.polarity_logits.float().softmax(dim=-1)
            whole = [_numpy(tensor) for tensor in (probabilities, output.detection, output.detection_logits)]
            beta, node_mask = _numpy(output.beta), output.node_mask.cpu().numpy()
            detection_scores, sentiment_scores = _numpy(output.detection_scores), _numpy(output.sentiment_scores)
            for place, row in enumerate(rows):
                words = features[row].words
                readings[row] = Reading._make(
                    [
                        *(values[place] for values in whole),
                        beta[place][:, node_mask[place]],
                        detection_scores[place, :words],
                        sentiment_scores[place, :, :words],
                    ]
                )
        return [readings[row] for row in range(len(features))]


def _numpy(tensor: Tensor) -> np.ndarray:
    return tensor.float().cpu().numpy()


def _affordable_batches(features: Sequence[Any]) -> Iterator[list[int]]:
    """Group sentences by length. A sentence's `cost` is the part of one batch that it fills."""
    rows: list[int] = []
    cost = 0.0
    for row in sorted(range(len(features)), key=lambda row: features[row].words):
        if rows and cost + features[row].cost > 1:
            yield rows
            rows, cost = [], 0.0
        rows.append(row)
        cost += features[row].cost
    if rows:
        yield rows
