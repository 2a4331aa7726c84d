"""A whole model as one graph, from a sentence's pieces to its answers, so that it runs without this package."""

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from ..inputs.batches import Graphs
from ..inputs.pieces import PairRows
from ..inputs.sentences import SentenceInputs
from ..models import ScanOne, ScanOpen
from ..networks.scan_open import Names
from ..parsing.clauses import LEVEL_OF

OUTPUTS = ["detection", "probabilities", "word_weights"]
NO_SEPARATOR = max(LEVEL_OF.values()) + 1


def clause_membership(levels: Tensor, is_word: Tensor) -> Tensor:
    """`ClauseParser`'s phrases in tensors: [phrases, tokens], with many empty rows, from the separators' `levels`.

    At each level, the words between two separators of that strength are a clause, less any separators at its ends.
    It gets the row of its first word, unless it is one word or the level before has the same clause.
    """
    places = torch.arange(levels.shape[0])
    plain = is_word & (levels == NO_SEPARATOR)
    rows = [(is_word & (is_word.sum() > 1)).unsqueeze(0)]
    earlier_sizes = is_word.sum().expand_as(places)
    for level in range(-1, NO_SEPARATOR):
        clause = (levels <= level).long().cumsum(dim=0)
        together = (clause == clause.unsqueeze(1)) & plain  # [tokens, tokens]
        first = torch.where(together, places, levels.shape[0]).amin(dim=1)
        last = torch.where(together, places, -1).amax(dim=1)
        sizes = last + 1 - first
        is_new = (first == places) & (sizes > 1) & (sizes != earlier_sizes)
        rows.append(is_new.unsqueeze(1) & (first.unsqueeze(1) <= places) & (places <= last.unsqueeze(1)))
        earlier_sizes = sizes
    return torch.cat(rows)


class Standalone(nn.Module):
    """Its words are the tokenizer's, which cuts a few, such as "don't", otherwise than the parser does."""

    levels: Tensor
    names: Tensor
    views: Tensor

    def __init__(self, model: ScanOne | ScanOpen, tokenizer: Tokenizer) -> None:
        super().__init__()
        self.network, self.calibration, self.tokenizer = model.network, model.calibration, model.tokenizer
        pieces = tokenizer.decode_batch([[index] for index in range(tokenizer.get_vocab_size())])
        self.register_buffer(
            "levels", torch.tensor([LEVEL_OF.get(item.strip().lower(), NO_SEPARATOR) for item in pieces])
        )
        self.rivalry = model.rivalry if isinstance(model, ScanOpen) else None
        if isinstance(model, ScanOpen):
            names, views = model.encode_names()
            self.register_buffer("names", names.detach())
            self.register_buffer("views", views)

    def forward(self, ids: Tensor, words: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Both are [pieces]. The [tokens] axis is as long, with padding after the last word."""
        tokens = ids.shape[0]
        owned = words == torch.arange(tokens).unsqueeze(1)  # [tokens, pieces]
        sizes = owned.sum(dim=1)
        levels = torch.where(sizes == 1, (owned * self.levels[ids]).sum(dim=1), NO_SEPARATOR)
        membership = clause_membership(levels, sizes > 0)
        node_mask = torch.cat([sizes > 0, membership.any(dim=1)])
        graphs = Graphs(membership.unsqueeze(0), node_mask.unsqueeze(0), torch.arange(0))
        rows = self._framed(ids, words, 1 / sizes[words])
        if self.rivalry is None:
            output = self.network(SentenceInputs(rows, graphs))
        else:
            output = self.network(SentenceInputs(rows, graphs), Names(self.names, self.views), self.rivalry)
        polarity, detection = output.polarity_logits[0], output.detection_logits[0].diagonal()
        if self.calibration:
            polarity, detection = self.calibration(polarity, detection)
        weights = output.opinions.attention[0] if output.opinions else output.beta[0, :, :tokens]
        return detection.sigmoid(), polarity.softmax(dim=-1), weights

    def _framed(self, ids: Tensor, words: Tensor, weights: Tensor) -> PairRows:
        """What `FramingTokenizer.collate` gives for one sentence, in each of the frames."""
        frames, tokens = self.tokenizer.frames, ids.shape[0]
        longest = max(frame.after.shape[1] for frame in frames)
        rows = []
        for number, frame in enumerate(frames):
            before, after, names = map(torch.from_numpy, (frame.before, frame.after, frame.names))
            first = number * (1 + tokens + self.tokenizer.names_per_frame)
            nothing, of_names = torch.zeros_like(before[0]), (names >= 0) / (names == names.unsqueeze(1)).sum(dim=1)
            parts = (
                [before[0], ids, after[0]],
                [before[1], torch.full_like(ids, frame.segment), after[1]],
                [torch.ones_like(part) for part in (nothing, ids, names)],
                [nothing, first + 1 + words, (first + 1 + tokens + names) * (names >= 0)],
                [nothing.float(), weights, of_names],
            )
            rows.append([functional.pad(torch.cat(part), (0, longest - len(names))) for part in parts])
        framed = PairRows(*map(torch.stack, zip(*rows, strict=True)))
        return framed._replace(mask=framed.mask.bool())
