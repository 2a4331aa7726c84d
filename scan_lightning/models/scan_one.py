"""SCAN-One."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..batches import Output, Targets, collate_graphs, even_loss_weights
from ..encoders import SMALL_ENCODER, EncoderSpec
from ..errors import UserError
from ..losses import unfounded_confidence
from ..networks.scan_one import ScanOneInputs, ScanOneNetwork
from ..pieces import PIECES_PER_BATCH, NamesTokenizer, Pieces
from ..settings import anchored, require_at_least, require_share
from ..trees import Tree
from .base import Asked
from .pretrained import EncoderModel

if TYPE_CHECKING:
    from transformers import PreTrainedModel

_WARM_UP = 0.1
# However few the texts, more passes than this only learn them by heart.
_MOST_EPOCHS = 30


class ScanOneFeatures(NamedTuple):
    pieces: Pieces
    phrases: np.ndarray
    words: int
    cost: float


def collate_names(tokenizer: NamesTokenizer, features: Sequence[ScanOneFeatures]) -> ScanOneInputs:
    graphs = collate_graphs([item.words for item in features], [item.phrases for item in features])
    framed = [(item.pieces, group) for item in features for group in range(len(tokenizer.frames))]
    return ScanOneInputs(tokenizer.collate(framed, graphs.membership.shape[2]), graphs)


class ScanOne(EncoderModel):
    """One encoder pass, in which each category's name chooses the nodes that detection and polarity are read from.

    Args:
        encoder: A BERT-like model: its name on the Hugging Face hub, or its folder.
        epochs: How long `fit` trains, unless the Trainer is given a limit.
        least_steps: On a small training set, `fit` adds epochs to reach this many steps, up to 30 epochs.
        dropout: Dropout on the β-weighted nodes.
        attention_dropout: Keep the encoder's dropout on attention, which rules out a CPU's fast attention kernel.
        detection_weight: Weight of the detection loss, against the polarity loss's 1.
        interactive_weight: Weight of iLoss.
        learning_rate: AdamW's peak rate for the encoder. It rises for a tenth of the steps, then falls to zero.
        head_learning_rate: The same for the other weights.
        weight_decay: AdamW's decay.
        unmentioned_weight: Weight of a loss that holds a category's polarity at even odds where it is not mentioned,
            so that an opinion has to rest on its evidence.
    """

    weigh = staticmethod(even_loss_weights)

    def __init__(
        self,
        encoder: str = SMALL_ENCODER,
        epochs: int = 4,
        least_steps: int = 300,
        dropout: float = 0.1,
        attention_dropout: bool = True,
        detection_weight: float = 2.0,
        interactive_weight: float = 0.5,
        learning_rate: float = 1.5e-4,
        head_learning_rate: float = 1e-3,
        weight_decay: float = 0.01,
        unmentioned_weight: float = 0.0,
    ) -> None:
        super().__init__(learning_rate, weight_decay, (detection_weight, interactive_weight, 1.0))
        require_at_least(1, "model", epochs=epochs)
        require_at_least(0, "model", least_steps=least_steps, head_learning_rate=head_learning_rate)
        require_at_least(0, "model", unmentioned_weight=unmentioned_weight)
        require_share("model", dropout=dropout)
        self.save_hyperparameters()
        self.encoder_name = self.hparams["encoder"] = anchored(encoder)
        self.epochs, self.least_steps = epochs, least_steps
        self.dropout, self.attention_dropout = dropout, attention_dropout
        self.head_learning_rate, self.unmentioned_weight = head_learning_rate, unmentioned_weight

    def _build_on(self, encoder: "PreTrainedModel", spec: EncoderSpec) -> None:
        self._tokenizer = NamesTokenizer(spec, self.categories)
        self.network = ScanOneNetwork(encoder, len(self.categories), self._tokenizer.names_per_frame, self.dropout)

    def featurise(self, trees: Sequence[Tree], asked: Sequence[Asked]) -> list[ScanOneFeatures]:
        features = []
        for tree in trees:
            pieces, phrases = self._tokenizer.split(tree), np.array(tree.phrases, dtype=np.int64).reshape(-1, 2)
            cost = self._tokenizer.row_length(pieces) * len(self._tokenizer.frames) / PIECES_PER_BATCH
            features.append(ScanOneFeatures(pieces, phrases, len(tree.offsets), cost))
        return features

    @property
    def collate(self) -> Callable[[Sequence[ScanOneFeatures]], ScanOneInputs]:
        return partial(collate_names, self._tokenizer)

    def training_losses(self, output: Output, targets: Targets) -> dict[str, Tensor]:
        losses = super().training_losses(output, targets)
        if not self.unmentioned_weight:
            return losses
        penalty = (unfounded_confidence(output, targets.polarities) * targets.sentence_weights).sum()
        return losses | {"loss": losses["loss"] + self.unmentioned_weight * penalty, "unmentioned_loss": penalty}

    def planned_epochs(self, steps_per_epoch: int) -> int:
        return max(self.epochs, min(math.ceil(self.least_steps / steps_per_epoch), _MOST_EPOCHS))

    def parameter_groups(self) -> list[dict[str, Any]]:
        weights = {name: weight for name, weight in self.network.named_parameters() if weight.requires_grad}
        encoder = [weights.pop(name) for name in list(weights) if name.startswith("encoder.")]
        groups = zip((encoder, list(weights.values())), (self.learning_rate, self.head_learning_rate), strict=True)
        return [{"params": members, "lr": rate, "weight_decay": self.weight_decay} for members, rate in groups]

    def configure_optimizers(self) -> torch.optim.Optimizer:
        return torch.optim.AdamW(self.parameter_groups(), fused=self.may_fuse or None)

    def on_train_batch_start(self, batch: Any, batch_idx: int) -> None:
        """The rates follow from the step alone, so a resumed run obeys new rates or limits. A scheduler would not."""
        total, step = self.trainer.estimated_stepping_batches, self.global_step
        if not 0 < total < math.inf:
            raise UserError("SCAN-One's learning rate falls to zero at the end, so --trainer.max_epochs cannot be -1.")
        share = max(min((step + 1) / (_WARM_UP * total), (total - step) / ((1 - _WARM_UP) * total), 1), 0)
        peaks = (self.learning_rate, self.head_learning_rate)
        for group, peak in zip(self.trainer.optimizers[0].param_groups, peaks, strict=True):
            group["lr"] = share * peak
