"""Streaming any number of rows through a Trainer's devices, and back to rank 0 in order."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from pytorch_lightning import LightningModule
from pytorch_lightning.utilities.exceptions import SIGTERMException

from .distributed import gather_from_ranks
from .predictions import Explanation, InputRow
from .predictor import Predictor, in_chunks

Deliver = Callable[[InputRow, Explanation], None]


class Round:
    """A chunk of rows for each rank, or fewer at the end. Lightning would search a list for tensors to move."""

    def __init__(self, chunks: list[list[InputRow]]) -> None:
        self.chunks = chunks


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
        self._answer = lambda chunk: predictor.analyse(chunk, named, with_attention)
        self._rows = rows
        self._deliver = deliver

    def predict_dataloader(self) -> Iterator[Round]:
        chunks = in_chunks(self._rows)
        while dealt := list(islice(chunks, self.trainer.world_size)):
            yield Round(dealt)

    def predict_step(self, batch: Round) -> Any:
        # Lightning catches SIGTERM, but acts on it only while training.
        if self.trainer.received_sigterm:
            raise SIGTERMException
        mine = self._answer(batch.chunks[self.global_rank]) if self.global_rank < len(batch.chunks) else []
        answers = gather_from_ranks(mine)
        if self.trainer.is_global_zero:
            for chunk, explanations in zip(batch.chunks, answers, strict=False):
                for row, explanation in zip(chunk, explanations, strict=True):
                    self._deliver(row, explanation)
        return len(mine)
