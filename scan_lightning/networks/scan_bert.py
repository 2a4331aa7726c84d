"""SCAN-BERT's sentiment side: an encoder's words, pooled into nodes and weighted by a frozen SCAN's β."""

from typing import TYPE_CHECKING, NamedTuple

from torch import Tensor, nn

from ..batches import Graphs, Output
from ..labels import POLARITIES
from ..pieces import PairRows

if TYPE_CHECKING:
    from transformers import PreTrainedModel


class ScanBertInputs(NamedTuple):
    """The pairs to encode, and what the frozen SCAN made of their sentences, shaped as in `Output`."""

    rows: PairRows
    pair_sentences: Tensor  # [pairs]
    pair_categories: Tensor  # [pairs]
    graphs: Graphs
    beta: Tensor
    detection_logits: Tensor
    detection_scores: Tensor


class ScanBertNetwork(nn.Module):
    """`pool` makes nodes of words. The paper does not state the input or the head, which follow the authors' code."""

    def __init__(self, encoder: "PreTrainedModel", pool: nn.Module, dropout: float) -> None:
        super().__init__()
        # `from_pretrained` leaves a model in eval mode, and Lightning would train it so, without dropout.
        self.encoder = encoder.train()
        # Nothing reads the pooler, and DDP stops at a trainable weight that gets no gradient.
        for name, weight in encoder.named_parameters():
            weight.requires_grad_(not name.startswith("pooler"))
        self.pool = pool
        self.dropout = nn.Dropout(dropout)
        self.classify = nn.Linear(encoder.config.hidden_size, len(POLARITIES))

    def forward(self, inputs: ScanBertInputs) -> Output:
        pairs = (inputs.pair_sentences, inputs.pair_categories)
        membership = inputs.graphs.membership[inputs.pair_sentences]  # [pairs, phrases, tokens]
        states = self._encode(inputs.rows, pairs=len(membership), tokens=membership.shape[2])
        nodes = self.pool(states[:, 1:], membership)
        attended = (inputs.beta[pairs].unsqueeze(1) @ self.dropout(nodes.states)).squeeze(1)  # [pairs, hidden]
        logits = self.classify(attended) + self.classify(states[:, 0])

        def by_sentence(values: Tensor) -> Tensor:
            """[pairs, ...] to [batch, categories, ...], zero where a pair was not encoded."""
            return values.new_zeros(*inputs.beta.shape[:2], *values.shape[1:]).index_put(pairs, values)

        return Output(
            polarity_logits=by_sentence(logits),
            detection_logits=inputs.detection_logits,
            beta=inputs.beta,
            node_mask=inputs.graphs.node_mask,
            detection_scores=inputs.detection_scores,
            sentiment_scores=by_sentence(nodes.scores),
        )

    def _encode(self, rows: PairRows, pairs: int, tokens: int) -> Tensor:
        """[pairs, 1 + tokens, hidden]: the state at `[CLS]`, then each word as the mean of its pieces."""
        config = self.encoder.config
        # Given a flat mask, transformers reads it back to see whether it is all true, which is a GPU sync.
        mask = rows.mask[:, None, None, :] if config._attn_implementation == "sdpa" else rows.mask.long()
        segments = {"token_type_ids": rows.segments} if getattr(config, "type_vocab_size", 0) > 1 else {}
        pieces = self.encoder(input_ids=rows.ids, attention_mask=mask, **segments).last_hidden_state
        weighted = (pieces * rows.weights.unsqueeze(-1)).flatten(0, 1)
        table = weighted.new_zeros(pairs * (1 + tokens), weighted.shape[1])
        return table.index_add(0, rows.slots.flatten(), weighted).unflatten(0, (pairs, 1 + tokens))
