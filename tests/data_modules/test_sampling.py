import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from data_modules.sampling import BucketSampler


def steps(lengths, batch_size, training, ranks=1, epoch=0, seed=0):
    """For each rank, the sentences of each of its steps."""
    samplers = [BucketSampler(lengths, batch_size, training, seed, rank, ranks) for rank in range(ranks)]
    for sampler in samplers:
        sampler.set_epoch(epoch)
    return [[share.batch[share.mine].tolist() for share in sampler] for sampler in samplers]


@given(st.lists(st.integers(1, 2000), min_size=1, max_size=80), st.integers(1, 9), st.booleans(), st.integers(1, 5))
def test_ranks_take_as_many_steps_and_see_each_sentence_once(lengths, batch_size, training, ranks):
    by_rank = steps(lengths, batch_size, training, ranks, epoch=3)
    assert {len(rank) for rank in by_rank} == {len(BucketSampler(lengths, batch_size, training, ranks=ranks))}
    assert sorted(row for rank in by_rank for batch in rank for row in batch) == list(range(len(lengths)))
    (alone,) = steps(lengths, batch_size, training, epoch=3)
    if training:
        assert [sorted(np.concatenate(parts)) for parts in zip(*by_rank, strict=True)] == list(map(sorted, alone))
    else:
        assert sorted(batch for rank in by_rank for batch in rank if batch) == sorted(alone)


def test_batches_are_of_like_length_and_change_with_the_epoch_and_the_seed():
    lengths = np.random.default_rng(0).integers(5, 60, size=2000)
    (first,), (later,), (reseeded,) = (steps(lengths, 16, True, **other) for other in ({}, {"epoch": 1}, {"seed": 1}))
    assert sum(lengths[batch].max() * len(batch) for batch in first) < 1.05 * lengths.sum()
    assert not {frozenset(batch) for batch in first} & {frozenset(batch) for batch in later + reseeded}


def test_long_texts_go_in_smaller_batches():
    assert sorted(map(len, steps([10] * 32 + [1000] * 16, 32, True)[0])) == [8, 8, 32]
