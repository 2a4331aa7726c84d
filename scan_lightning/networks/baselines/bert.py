"""Networks that map an encoder's input rows to logits, [rows, ...]."""

from typing import TYPE_CHECKING, NamedTuple

import torch
from torch import Tensor, nn

from ...inputs.pieces import PairRows
from ...records.labels import POLARITIES
from ..encoding import for_fine_tuning, run_encoder
from .capsules import CapsuleRouting
from .layers import Words

if TYPE_CHECKING:
    from transformers import PreTrainedModel


class EncoderRows(NamedTuple):
    rows: PairRows
    trailing: Tensor  # [rows], how many pieces follow the sentence and its [SEP]


class FirstStateNetwork(nn.Module):
    """BERT-single and BERT-pair: a linear layer on the state at `[CLS]`."""

    def __init__(self, encoder: "PreTrainedModel") -> None:
        super().__init__()
        self.encoder = for_fine_tuning(encoder)
        self.classify = nn.Linear(encoder.config.hidden_size, len(POLARITIES))

    def forward(self, inputs: EncoderRows) -> Tensor:
        return self.classify(run_encoder(self.encoder, inputs.rows).last_hidden_state[:, 0])


class StatementNetwork(nn.Module):
    """BERT-pair-QA-B (Sun et al., 2019): by how much the logit of "yes" to a statement exceeds that of "no"."""

    def __init__(self, encoder: "PreTrainedModel", dropout: float) -> None:
        super().__init__()
        hidden = encoder.config.hidden_size
        self.encoder = for_fine_tuning(encoder, with_pooler=True)
        # DistilBERT and its like have no pooler, so they get a new one.
        self.pool = None if getattr(encoder, "pooler", None) else nn.Sequential(nn.Linear(hidden, hidden), nn.Tanh())
        self.answer = nn.Sequential(nn.Dropout(dropout), nn.Linear(hidden, 2))

    def forward(self, inputs: EncoderRows) -> Tensor:
        encoded = run_encoder(self.encoder, inputs.rows)
        pooled = encoded.pooler_output if self.pool is None else self.pool(encoded.last_hidden_state[:, 0])
        no, yes = self.answer(pooled).unbind(dim=-1)
        return (yes - no).unsqueeze(-1)


class CapsNetBertNetwork(nn.Module):
    """CapsNet-BERT (Jiang et al., 2019): the first segment gives the words, and the second's mean the category."""

    def __init__(self, encoder: "PreTrainedModel", guides: Tensor, dropout: float) -> None:
        super().__init__()
        self.encoder = for_fine_tuning(encoder)
        self.route = CapsuleRouting(encoder.config.hidden_size, encoder.config.hidden_size, guides, dropout)

    def forward(self, inputs: EncoderRows) -> Tensor:
        rows, trailing = inputs
        states = run_encoder(self.encoder, rows).last_hidden_state
        sentence = Words(states, rows.mask.sum(dim=1) - trailing)
        second = (rows.mask & ~sentence.mask).unsqueeze(-1)
        return self.route(sentence, torch.where(second, states, 0).sum(dim=1) / trailing.unsqueeze(1))
