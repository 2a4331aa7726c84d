"""Requests that arrive while the model is busy are answered together. None waits for company."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

# Each bounds the wait to some seconds on one core.
MOST_WAITING_REQUESTS = 256
MOST_WAITING_CHARACTERS = 1_000_000
# A short request never waits for more than this of the others in its batch.
_CHARACTERS_PER_BATCH = 20_000


class Overloaded(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Answering(Protocol):
    @property
    def lanes(self) -> int:
        """How many batches it can work on at once."""

    def expect_more(self) -> None:
        """Requests have begun to wait."""

    async def answer(self, texts: list[str], question: str) -> list[str]:
        """A JSON record for each text."""


@dataclass(eq=False)
class _Request:
    texts: Sequence[str]
    question: str
    characters: int
    records: asyncio.Future[list[str]]


class Batcher:
    """It lives on the event loop, so it needs no locks. Only requests with the same `question` share a batch."""

    def __init__(self, workers: Answering) -> None:
        self._workers = workers
        self._waiting: list[_Request] = []
        self._running: set[asyncio.Task[None]] = set()

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    async def answer(self, texts: Sequence[str], question: str) -> list[str]:
        characters = sum(request.characters for request in self._waiting)
        if self.waiting >= MOST_WAITING_REQUESTS or characters >= MOST_WAITING_CHARACTERS:
            raise Overloaded(429, "Too many texts are waiting. Repeat the request in a moment.")
        request = _Request(texts, question, sum(map(len, texts)), asyncio.get_running_loop().create_future())
        self._waiting.append(request)
        self._dispatch()
        if self._waiting:
            self._workers.expect_more()
        return await request.records

    def _dispatch(self) -> None:
        while self._waiting and len(self._running) < self._workers.lanes:
            self._running.add(task := asyncio.create_task(self._run(self._next_batch())))
            task.add_done_callback(self._finish)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._running.remove(task)
        self._dispatch()

    def _next_batch(self) -> list[_Request]:
        """The oldest request, and those like it that fit."""
        first, *others = self._waiting
        batch, self._waiting, room = [first], [], _CHARACTERS_PER_BATCH - first.characters
        for request in others:
            fits = request.question == first.question and request.characters <= room
            (batch if fits else self._waiting).append(request)
            room -= fits * request.characters
        return batch

    async def _run(self, batch: list[_Request]) -> None:
        try:
            texts = [text for request in batch for text in request.texts]
            records = iter(await self._workers.answer(texts, batch[0].question))
        except BrokenExecutor:
            for request in batch:
                _settle(request, Overloaded(503, "A worker has ended, perhaps for lack of memory. Repeat the request."))
        except Exception as error:
            if len(batch) == 1:
                return _settle(batch[0], error)
            # One request's fault is not to fail the others, nor to be shown to them.
            for request in batch:
                await self._run([request])
        else:
            for request in batch:
                _settle(request, list(islice(records, len(request.texts))))


def _settle(request: _Request, outcome: list[str] | Exception) -> None:
    if request.records.cancelled():
        return
    if isinstance(outcome, Exception):
        request.records.set_exception(outcome)
    else:
        request.records.set_result(outcome)
