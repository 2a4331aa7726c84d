"""SCAN-Open: any name finds its target, the target finds its opinion, and the opinion's words give the polarity."""

import math
from typing import TYPE_CHECKING, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..inputs.batches import Output
from ..inputs.names import NameRows
from ..inputs.sentences import SentenceInputs
from ..records.labels import POLARITIES
from ..records.readings import Opinions
from .attention import masked_softmax
from .encoding import for_fine_tuning, in_slots, run_encoder
from .packing import encode_packed

if TYPE_CHECKING:
    from transformers import PreTrainedModel

_HEAD_WIDTH = 128
# A name starts out looking for the words that are like it.
_FIRST_SHARPNESS, _FIRST_COSINE_SCALE, _FIRST_DETECTION_BIAS = 0.5, 4.0, -4.0
_EPSILON = 1e-9


class Names(NamedTuple):
    vectors: Tensor  # [views, hidden]
    views: Tensor  # as in `NameRows`


class Pairing(nn.Module):
    """For each word as a target, a distribution over the words that may judge it. No category enters.

    As in SCAN, the tree keeps an opinion near its target: each constituent that parts two words costs a learned amount,
    as does their distance.
    """

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.as_target = nn.Linear(hidden, _HEAD_WIDTH)
        self.as_opinion = nn.Linear(hidden, _HEAD_WIDTH, bias=False)
        self.costs = nn.Parameter(torch.tensor([1.0, 1.0]))

    def forward(self, words: Tensor, membership: Tensor, mask: Tensor) -> Tensor:
        inside = membership.to(words.dtype)  # [batch, phrases, tokens]
        depth = inside.sum(dim=1)
        parting = depth.unsqueeze(1) + depth.unsqueeze(2) - 2 * (inside.mT @ inside)  # [batch, tokens, tokens]
        positions = torch.arange(words.shape[1], device=words.device)
        distance = (positions - positions.unsqueeze(1)).abs().to(words.dtype)
        scores = self.as_target(words) @ self.as_opinion(words).mT / math.sqrt(_HEAD_WIDTH)
        nearness = -self.costs[0] * parting.log1p() - self.costs[1] * distance.log1p()
        return masked_softmax(scores + nearness, mask.unsqueeze(1))


class Detector(nn.Module):
    """Whether a name fits the target and opinion that it found. All categories share it, so any name will do."""

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.of_found = nn.Linear(3 * hidden, _HEAD_WIDTH)
        self.of_name = nn.Linear(hidden, _HEAD_WIDTH, bias=False)
        self.decide = nn.Linear(_HEAD_WIDTH, 1)
        nn.init.constant_(self.decide.bias, _FIRST_DETECTION_BIAS)
        self.cosine_scales = nn.Parameter(torch.full((2,), _FIRST_COSINE_SCALE))

    def forward(self, names: Tensor, targets: Tensor, opinions: Tensor) -> Tensor:
        found = torch.cat([targets * names, opinions * names, targets + opinions], dim=-1)
        learned = self.decide(functional.gelu(self.of_found(found) + self.of_name(names))).squeeze(-1)
        cosines = [functional.cosine_similarity(part, names, dim=-1) for part in (targets, opinions)]
        return learned + (torch.stack(cosines, dim=-1) * self.cosine_scales).sum(dim=-1)


def lead_of_rivals(logits: Tensor, on_opinions: Tensor) -> Tensor:
    """[batch, categories]: by how much another category fits the same opinion better.

    Only some stored starters take this off their logits. It makes each answer depend on what else was asked.
    """
    roots = (on_opinions.float() + _EPSILON).sqrt()
    same_opinion = (roots @ roots.mT).pow(3).to(logits.dtype)  # [batch, categories, categories], from 0 to 1
    return (same_opinion * (logits.unsqueeze(1) - logits.unsqueeze(2)).relu()).amax(dim=-1)


class ScanOpenNetwork(nn.Module):
    """The encoder reads a sentence once however many categories there are, since it reads their names apart."""

    def __init__(self, encoder: "PreTrainedModel", dropout: float) -> None:
        super().__init__()
        hidden = encoder.config.hidden_size
        self.encoder = for_fine_tuning(encoder)
        # Left as they are, the pieces that training never sees stay comparable with those that it does.
        encoder.get_input_embeddings().requires_grad_(False)
        self.normalise = nn.LayerNorm(hidden)
        self.target_query = nn.Parameter(_FIRST_SHARPNESS * torch.eye(hidden))
        self.opinion_query = nn.Parameter(torch.full((hidden,), _FIRST_SHARPNESS / 2))
        self.pair = Pairing(hidden)
        self.dropout = nn.Dropout(dropout)
        self.detect = Detector(hidden)
        self.classify = nn.Linear(hidden, len(POLARITIES))
        # Only marked spans can train these. Until then they say even odds, which quotes single words.
        self.roles = nn.Linear(hidden, 2).requires_grad_(False)
        for weight in self.roles.parameters():
            weight.zero_()

    def encode_names(self, names: NameRows) -> Names:
        return self._names(names, [run_encoder(self.encoder, rows).last_hidden_state for rows in names.groups])

    def forward(self, inputs: SentenceInputs, sought: Names, rivalry: float = 0.0) -> Output:
        return self._read(inputs, run_encoder(self.encoder, inputs.rows).last_hidden_state, sought, rivalry)

    def forward_packed(self, inputs: SentenceInputs, names: NameRows) -> Output:
        """The same, faster where every batch has new names, and sentences of all lengths."""
        pieces, *of_names = encode_packed(self.encoder, [inputs.rows, *names.groups])
        return self._read(inputs, pieces, self._names(names, of_names), rivalry=0.0)

    def _names(self, names: NameRows, pieces: list[Tensor]) -> Names:
        groups = zip(pieces, names.groups, strict=True)
        states = torch.cat([in_slots(own, rows, len(rows.ids), 2)[:, 1] for own, rows in groups])
        return Names(names.shares.to(states.dtype) @ self.normalise(states), names.views)

    def _read(self, inputs: SentenceInputs, pieces: Tensor, sought: Names, rivalry: float) -> Output:
        (rows, graphs), (names, views) = inputs, sought
        batch, phrases, tokens = graphs.membership.shape
        words = self.normalise(in_slots(pieces, rows, batch, 1 + tokens)[:, 1:])  # [batch, tokens, hidden]
        mask, scale = graphs.node_mask[:, :tokens], math.sqrt(words.shape[-1])
        on_targets = masked_softmax(names @ self.target_query @ words.mT / scale, mask.unsqueeze(1))
        pairing = self.pair(words, graphs.membership, mask)
        # The name has a say too, since one target can be both "tasty" and "overpriced".
        scores = ((on_targets @ pairing).float() + _EPSILON).log().to(words.dtype)
        scores = scores + (names * self.opinion_query) @ words.mT / scale  # [batch, views, tokens]
        on_opinions = masked_softmax(scores, mask.unsqueeze(1))
        words = self.dropout(words)
        detection = self.detect(names, on_targets @ words, on_opinions @ words)
        if views.shape[1] > 1:
            detection, choice = detection[:, views].max(dim=-1)  # [batch, categories]
            best = views.expand(batch, -1, -1).gather(2, choice.unsqueeze(-1)).expand(-1, -1, tokens)
            on_targets, scores, on_opinions = (part.gather(1, best) for part in (on_targets, scores, on_opinions))
        if rivalry:
            detection = detection - rivalry * lead_of_rivals(detection, on_opinions)
        detection, word_polarities = self._decide(detection, on_targets, words)
        return Output(
            polarity_logits=on_opinions @ word_polarities,
            detection_logits=torch.diag_embed(detection),
            beta=functional.pad(on_targets, (0, phrases)),
            node_mask=graphs.node_mask,
            detection_scores=scores.new_zeros(batch, tokens, 1),
            sentiment_scores=scores.unsqueeze(-1),
            opinions=Opinions(on_opinions, pairing, word_polarities, self.roles(words)),
        )

    def _decide(self, detection: Tensor, on_targets: Tensor, words: Tensor) -> tuple[Tensor, Tensor]:
        """The final logits of detection, and of each word's polarity."""
        return detection, self.classify(words)
