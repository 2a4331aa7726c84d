"""Streaming any number of rows through a Trainer's devices, and back to rank 0 in order."""

import gc
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

import torch
from pytorch_lightning import LightningModule
from pytorch_lightning.utilities.exceptions import SIGTERMException
from torch.utils.data import DataLoader, Dataset

from .distributed import gather_from_ranks
from .predictions import Explanation, InputRow
from .predictor import Predictor, in_chunks

Deliver = Callable[[InputRow, Explanation], None]
_MAX_WORKERS = 8


class Round:
    """A chunk of rows for each rank, or fewer at the end, and this rank's answers.

    It is a plain class because Lightning would search a list or a dataclass for tensors to move.
    """

    def __init__(self, chunks: list[list[InputRow]]) -> None:
        self.chunks = chunks
        self.answers: list[Explanation] = []


class _Unchanged(Dataset):
    """Lets a DataLoader apply a function to a stream: in worker processes, in order, and only a few items ahead."""

    def __getitem__(self, item: Round) -> Round:
        return item


class BulkPrediction(LightningModule):
    """Every rank reads all the rows and answers every n-th chunk, so the chunks do not depend on the rank count."""

    def __init__(
        self,
        predictor: Predictor,
        rows: Iterable[InputRow],
        named: list[int] | None,
        with_attention: bool,
        deliver: Deliver,
    ) -> None:
        super().__init__()
        self.model = predictor.model
        self._parser = predictor.parser
        self._analyse = lambda chunk: predictor.analyse(chunk, named, with_attention)
        self._rows = rows
        self._deliver = deliver

    def predict_dataloader(self) -> Iterator[Round]:
        chunks = in_chunks(self._rows)
        rounds = map(Round, iter(lambda: list(islice(chunks, self.trainer.world_size)), []))
        first = list(islice(rounds, 2))
        workers = self._workers() if len(first) > 1 else 0
        if workers:
            # The workers share what is loaded before they fork, as long as the collector leaves it untouched.
            self._parser.parse(["Load the parser."])
            gc.freeze()
        try:
            yield from DataLoader(
                _Unchanged(),
                batch_size=None,
                sampler=chain(first, rounds),
                collate_fn=self._answer,  # type: ignore[arg-type]
                num_workers=workers,
                multiprocessing_context="fork" if workers else None,
            )
        finally:
            gc.unfreeze()

    def _workers(self) -> int:
        """A third of the work is Python, which only processes can share out. Forking is safe only on a Linux CPU."""
        on_cpu = self.device.type == getattr(self._parser, "device", "cpu") == "cpu"
        cores = torch.get_num_threads()
        return min(cores, _MAX_WORKERS) if on_cpu and cores > 1 and sys.platform == "linux" else 0

    def _answer(self, turn: Round) -> Round:
        if self.global_rank < len(turn.chunks):
            with self.trainer.precision_plugin.forward_context():
                turn.answers = self._analyse(turn.chunks[self.global_rank])
        return turn

    def predict_step(self, batch: Round) -> int:
        # Lightning catches SIGTERM, but acts on it only while training.
        if self.trainer.received_sigterm:
            raise SIGTERMException
        answers = gather_from_ranks(batch.answers)
        if self.trainer.is_global_zero:
            for chunk, explanations in zip(batch.chunks, answers, strict=False):
                for row, explanation in zip(chunk, explanations, strict=True):
                    self._deliver(row, explanation)
        return len(batch.answers)
