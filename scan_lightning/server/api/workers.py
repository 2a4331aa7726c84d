"""Where the API's batches run: in a thread, and once requests have to wait, in a process for each core."""

import asyncio
import json
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import lru_cache

from ...inference.predictor import Predictor
from ...inference.workers import end_with_parent
from ...reading.category_sets import shipped_sets
from ...records.predictions import InputRow
from ...utils.cores import usable_cores

# Each holds its own copy of the model, and one event loop cannot feed more.
_MOST_PROCESSES = 8
_REMEMBERED_QUESTIONS = 32


class Answerer:
    """A `question` is the JSON of a request, less its texts."""

    def __init__(self, model: Predictor) -> None:
        self._model = model
        self._model_for = lru_cache(_REMEMBERED_QUESTIONS)(self._set_up)

    def _set_up(self, question: str) -> Predictor:
        asked = json.loads(question)
        model = self._model.looking_for(asked["categories"], asked["detect"], shipped_sets().get(asked["category_set"]))
        model.require_abilities(explaining=False)
        return model

    def answer(self, texts: list[str], question: str) -> list[str]:
        model = self._model_for(question)
        chunks = (model.answer(rows, with_attention=False) for rows in model.in_chunks(map(InputRow, texts)))
        return [json.dumps(item.prediction.to_dict(), separators=(",", ":")) for chunk in chunks for item in chunk]


class Workers:
    """Much of the model is Python, which only processes can share out. Someone who uses only the app pays for none."""

    def __init__(self, model: Predictor) -> None:
        self._model, self._own = model, Answerer(model)
        self._thread = ThreadPoolExecutor(1)
        self._count = min(usable_cores(), _MOST_PROCESSES)
        self._processes: ProcessPoolExecutor | None = None
        self._starting: asyncio.Future[None] | None = None

    @property
    def lanes(self) -> int:
        return self._count if self._processes else 1

    def expect_more(self) -> None:
        if self._count > 1 and not self._starting:
            self._starting = asyncio.get_running_loop().run_in_executor(None, self._start)

    def _start(self) -> None:
        # A process that has threads cannot be forked safely.
        processes = ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), _begin, (self._model,))
        for started in [processes.submit(os.getpid) for _ in range(self._count)]:
            started.result()
        self._processes = processes

    async def answer(self, texts: list[str], question: str) -> list[str]:
        loop = asyncio.get_running_loop()
        if (processes := self._processes) is None:
            return await loop.run_in_executor(self._thread, self._own.answer, texts, question)
        try:
            return await loop.run_in_executor(processes, _answer, texts, question)
        except BrokenExecutor:
            # Back to the thread, which takes the least memory.
            self._processes = None
            raise

    def close(self) -> None:
        for executor in filter(None, (self._thread, self._processes)):
            executor.shutdown(cancel_futures=True)


_in_process: Answerer


def _begin(model: Predictor) -> None:
    global _in_process
    # Ctrl-C is for the server, which then closes its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
    os.environ["OMP_NUM_THREADS"] = "1"
    _in_process = Answerer(model.looking_for())


def _answer(texts: list[str], question: str) -> list[str]:
    return _in_process.answer(texts, question)
