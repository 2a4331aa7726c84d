"""Teaching SCAN-Open on marked opinions, with other names for the categories in every batch."""

from typing import Any, NamedTuple

import torch
from pytorch_lightning import LightningModule
from torch import Tensor
from torch.nn import functional

from ..inputs.batches import Marks, Output
from ..inputs.names import NameRows
from ..inputs.sentences import SentenceInputs
from ..networks.cpu_tuning import multiplies_in_bf16
from ..utils.settings import run_seed
from .scan_open import ScanOpen
from .scheduled import rate_share

_WEIGHTS = {"ranking": 0.5, "polarity": 1.0, "target": 0.3, "opinion": 0.3, "word_polarity": 0.3, "role": 1.0}
_LARGEST_NORM = 1.0
_EPSILON, _FAR_BELOW = 1e-6, -1e4


class MarkedBatch(NamedTuple):
    inputs: SentenceInputs
    names: NameRows
    marks: Marks


def marked_losses(output: Output, marks: Marks) -> dict[str, Tensor]:
    """Each is a mean over what the batch's labels decide."""
    assert output.opinions is not None
    attention, _, word_logits, role_logits = (part.float() for part in output.opinions)
    targets, words, about = marks.targets.float(), marks.words.float(), marks.about.float()
    tokens = targets.shape[-1]
    is_word = output.node_mask[:, :tokens]
    votes = about.mT @ marks.polarities  # [batch, categories, polarities]
    mentioned = marks.about.any(dim=1)
    # Praise and fault of one category share its polarity between them.
    shares = votes / votes.sum(dim=-1, keepdim=True).clamp(min=1)
    # Where the target is only implied, as in "overpriced", a name should find the opinion itself.
    anchors = torch.where(marks.targets.any(dim=-1, keepdim=True), targets, words)
    roles = torch.stack([marks.targets.any(dim=1), marks.words.any(dim=1)], dim=-1).float()
    role_losses = functional.binary_cross_entropy_with_logits(role_logits, roles, reduction="none")
    detection_logits = output.detection_logits.diagonal(dim1=1, dim2=2).float()
    detection = functional.binary_cross_entropy_with_logits(detection_logits, mentioned.float(), reduction="none")
    return {
        "detection": _mean(detection, marks.known),
        "ranking": _ranking_loss(detection_logits, mentioned, marks.known & ~mentioned),
        "polarity": _mean(-(shares * output.polarity_logits.float().log_softmax(dim=-1)).sum(dim=-1), mentioned),
        "target": _attention_loss(output.beta[..., :tokens].float(), anchors, about),
        "opinion": _attention_loss(attention, words, about),
        "word_polarity": _mean(-marks.polarities @ word_logits.log_softmax(dim=-1).mT, words),
        "role": _mean(role_losses @ role_losses.new_tensor(marks.has_spans), is_word),
    }


def _ranking_loss(logits: Tensor, mentioned: Tensor, absent: Tensor) -> Tensor:
    """Each category that a text has should outscore all those that it has not, however near they are."""
    of_absent = logits.masked_fill(~absent, _FAR_BELOW).logsumexp(dim=-1, keepdim=True)
    return _mean(functional.softplus(of_absent - logits), mentioned)


def _attention_loss(attention: Tensor, spans: Tensor, about: Tensor) -> Tensor:
    """Every span that bears on a category should get some of its attention, so that none hides another."""
    held = spans @ attention.mT  # [batch, opinions, categories]
    return _mean(-(held + _EPSILON).log(), about * spans.amax(dim=-1, keepdim=True))


def _mean(values: Tensor, mask: Tensor) -> Tensor:
    return (values * mask).sum() / mask.sum().clamp(min=1)


class Pretraining(LightningModule):
    """Trains a built `ScanOpen`, at its own rates, on `MarkedBatch`es."""

    def __init__(self, model: ScanOpen) -> None:
        super().__init__()
        self.model = model
        model.network.roles.requires_grad_(True)

    def training_step(self, batch: MarkedBatch) -> Tensor:
        network = self.model.network
        # So that a resumed run draws the dropout that an unbroken one would.
        torch.manual_seed(hash((run_seed(), self.global_step)))
        with torch.autocast("cpu", torch.bfloat16, enabled=self.device.type == "cpu" and multiplies_in_bf16()):
            output = network.forward_packed(batch.inputs, batch.names)
        losses = marked_losses(output, batch.marks)
        weights = _WEIGHTS | {"detection": self.model.loss_weights[0]}
        self.log_dict({f"train/{name}_loss": loss.detach() for name, loss in losses.items()}, batch_size=1)
        return torch.stack([weights[name] * loss for name, loss in losses.items()]).sum()

    def on_before_optimizer_step(self, optimizer: torch.optim.Optimizer) -> None:
        torch.nn.utils.clip_grad_norm_(self.parameters(), _LARGEST_NORM)

    def configure_optimizers(self) -> Any:
        optimizer, total = self.model.configure_optimizers(), self.trainer.max_steps
        schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: rate_share(step, total))
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": schedule, "interval": "step"}}
