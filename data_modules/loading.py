"""From labelled examples to a model's batches."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset

from .batches import Batch, Targets, loss_weights
from .errors import UserError
from .labels import NOT_MENTIONED, POLARITIES, LabelledText
from .limits import MAX_LABELLED_WORDS
from .models import AspectModel
from .sampling import BucketSampler, Share
from .settings import run_seed
from .trees import Example


class BatchMaker(Dataset):
    """Turns a `Share` into a `Batch`.

    The loss weights come from the whole batch, so the mean of the ranks' gradients is the gradient of one device.
    """

    def __init__(
        self,
        features: Sequence[Any],
        polarities: np.ndarray,
        collate: Callable[[Sequence[Any]], Any],
        weigh: Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]] = loss_weights,
    ) -> None:
        self.features = features
        self.polarities = polarities
        self.collate = collate
        self.weigh = weigh

    def __getitem__(self, share: Share) -> Batch:
        is_filler = len(share.batch[share.mine]) == 0
        mine, scale = (slice(1), 0) if is_filler else (share.mine, share.ranks)
        rows = share.batch[mine]
        weights = (scale * weight[mine] for weight in self.weigh(self.polarities[share.batch]))
        index = np.array([-1]) if is_filler else rows.copy()
        targets = Targets(*map(torch.from_numpy, (index, self.polarities[rows], *weights)))
        return Batch(self.collate([self.features[row] for row in rows]), targets)


def batch_maker(model: AspectModel, examples: Sequence[Example]) -> BatchMaker:
    column = {category: index for index, category in enumerate(model.categories)}
    polarities = np.full((len(examples), len(column)), NOT_MENTIONED, dtype=np.int64)
    for row, example in zip(polarities, examples, strict=True):
        if len(example.tree.offsets) > MAX_LABELLED_WORDS:
            raise UserError(
                f"The text that starts {example.gold.text[:60]!r} has {len(example.tree.offsets):,} words, and a "
                f"labelled text may have {MAX_LABELLED_WORDS:,}. Label it in parts."
            )
        for category, polarity in example.gold.labels.items():
            row[column[category]] = POLARITIES.index(polarity)
    mentioned = [np.flatnonzero(row != NOT_MENTIONED).tolist() for row in polarities]
    features = model.featurise([example.tree for example in examples], mentioned)
    return BatchMaker(features, polarities, model.collate, model.weigh)


def training_examples(model: AspectModel, examples: Sequence[Example]) -> Sequence[Example]:
    if not model.trains_on_pairs:
        return examples
    return [
        Example(LabelledText(example.gold.text, {category: polarity}), example.tree)
        for example in examples
        for category, polarity in example.gold.labels.items()
    ]


def batch_loader(
    model: AspectModel, examples: Sequence[Example], batch_size: int, training: bool, workers: int
) -> DataLoader:
    """This rank's loader, for a model that is attached to a Trainer."""
    trainer = model.trainer
    examples = training_examples(model, examples) if training else examples
    lengths = [len(example.tree.offsets) for example in examples]
    sampler = BucketSampler(lengths, batch_size, training, run_seed(), trainer.global_rank, trainer.world_size)
    # On resuming, workers start on their first batches before Lightning tells the sampler the epoch.
    sampler.set_epoch(trainer.current_epoch)
    return DataLoader(
        batch_maker(model, examples),
        batch_size=None,
        sampler=sampler,
        num_workers=workers,
        collate_fn=_as_it_is,
        pin_memory=model.device.type == "cuda",
        # Each pass draws a seed for the workers, which must not come out of the stream that dropout uses.
        generator=torch.Generator(),
    )


def _as_it_is(batch: Any) -> Any:
    return batch
