"""Length-bucketed batches that are the same on any number of devices."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from torch.utils.data import DistributedSampler

# Sorting within pools this many batches long removes most padding and leaves the order random.
_BATCHES_PER_POOL = 32
# Above this length the batch halves each time the length doubles, which bounds its memory.
_FULL_BATCH_WORDS = 256


class Share(NamedTuple):
    """One rank's part of a step: `batch[mine]`, out of `ranks` such parts."""

    batch: np.ndarray
    mine: slice
    ranks: int


class BucketSampler(DistributedSampler):
    """Yields each rank's share of each step. No sentence is repeated or left out, and all ranks take as many steps.

    Training splits every batch between the ranks. Evaluation deals out whole batches, so that each sentence has the
    same neighbours, and so the same rounding, on any number of ranks. Lightning leaves a `DistributedSampler` as it is
    and tells it the epoch.
    """

    def __init__(
        self, lengths: Sequence[int], batch_size: int, training: bool, seed: int = 0, rank: int = 0, ranks: int = 1
    ) -> None:
        self.lengths = np.array(lengths)
        super().__init__(self.lengths, num_replicas=ranks, rank=rank, shuffle=training, seed=seed)  # type: ignore[arg-type]
        self.batch_size = batch_size

    def __iter__(self) -> Iterator[Share]:
        batches = self._batches()
        if self.shuffle:
            for batch in batches:
                yield Share(batch, slice(self.rank, None, self.num_replicas), self.num_replicas)
            return
        for first in range(0, len(batches), self.num_replicas):
            turn = first + self.rank
            yield Share(batches[turn], slice(None), 1) if turn < len(batches) else Share(batches[first], slice(0), 1)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _batches(self) -> list[np.ndarray]:
        random = np.random.default_rng([self.seed, self.epoch])
        order = random.permutation(len(self.lengths)) if self.shuffle else np.arange(len(self.lengths))
        halvings = np.ceil(np.log2(np.maximum(self.lengths[order] / _FULL_BATCH_WORDS, 1))).astype(int)
        batches = []
        for count in np.unique(halvings):
            members = order[halvings == count]
            size = max(self.batch_size >> count, 1)
            for pool in _chunks(members, size * _BATCHES_PER_POOL if self.shuffle else len(members)):
                batches += _chunks(pool[np.argsort(self.lengths[pool], kind="stable")], size)
        return [batches[index] for index in random.permutation(len(batches))] if self.shuffle else batches


def _chunks(items: np.ndarray, size: int) -> list[np.ndarray]:
    return [items[start : start + size] for start in range(0, len(items), size)]
