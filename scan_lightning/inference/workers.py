"""Streaming any number of rows through a machine's cores or GPUs, and back in order."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import suppress
from itertools import chain, islice
from typing import Any, cast

from ..records.predictions import Explanation, InputRow
from ..utils.cores import usable_cores
from .predictor import Predictor

# So that no worker waits for the next chunk, and memory stays flat.
_CHUNKS_AHEAD_PER_WORKER = 2


def answer_rows(
    predictor: Predictor, rows: Iterable[InputRow], with_attention: bool, devices: Sequence[str] = ("cpu",)
) -> Generator[tuple[InputRow, Explanation], None, None]:
    """The chunks do not depend on the number of workers, so neither do the answers."""
    chunks = predictor.in_chunks(rows)
    on_cpu = devices[0] == "cpu" and getattr(predictor.parser, "device", "cpu") == "cpu"
    # All but the encoder is largely Python, which only processes can share out. Forking is safe only on Linux, and
    # elsewhere the reader's threads take the cores.
    forks = on_cpu and len(devices) == 1 and sys.platform == "linux"
    first = list(islice(chunks, usable_cores() if forks else len(devices)))
    if len(first) < 2:
        for chunk in chain(first, chunks):
            yield from zip(chunk, predictor.answer(chunk, with_attention), strict=True)
        return
    others = set(multiprocessing.active_children())
    workers = _forked(predictor, first) if forks else _one_for_each_device(predictor, devices[: len(first)])
    waiting: deque[tuple[list[InputRow], Future[list[Explanation]]]] = deque()
    try:
        submitted = (
            (chunk, workers.submit(_Worker.analyse, _bare(chunk), with_attention)) for chunk in chain(first, chunks)
        )
        waiting.extend(islice(submitted, _CHUNKS_AHEAD_PER_WORKER * len(first)))
        while waiting:
            chunk, answers = waiting.popleft()
            yield from zip(chunk, answers.result(), strict=True)
            waiting.extend(islice(submitted, 1))
    except BaseException:
        # A slow model's chunk can take minutes.
        for worker in set(multiprocessing.active_children()) - others:
            with suppress(ProcessLookupError):
                os.kill(cast(int, worker.pid), signal.SIGINT)
        raise
    finally:
        workers.shutdown(cancel_futures=True)
        gc.unfreeze()


def _bare(rows: list[InputRow]) -> list[InputRow]:
    """Only what a worker reads is sent to it."""
    return [InputRow(row.text, error=row.error, parts=row.parts) for row in rows]


def _forked(predictor: Predictor, first: Sequence[list[InputRow]]) -> ProcessPoolExecutor:
    # The workers share what one text loads before they fork, as long as the collector leaves it untouched.
    predictor.answer([row for row in first[0] if not row.error][:1], False)
    gc.freeze()
    return ProcessPoolExecutor(len(first), multiprocessing.get_context("fork"), _Worker.start, (predictor,))


def _one_for_each_device(predictor: Predictor, devices: Sequence[str]) -> ProcessPoolExecutor:
    """A forked process cannot use a GPU, so these start afresh, and each opens the model for itself."""
    context = multiprocessing.get_context("spawn")
    free = context.SimpleQueue()
    for device in devices:
        free.put(device)
    return ProcessPoolExecutor(len(devices), context, _Worker.start, (predictor, free))


class _Worker:
    """A worker process's state. SIGINT makes it give up its chunks and wait to be shut down.

    Ending it at once could cut an answer in half, and the pool would wait for the rest for ever.
    """

    predictor: Predictor
    is_busy = is_stopped = False

    @classmethod
    def start(cls, predictor: Predictor, free_devices: Any = None) -> None:
        signal.signal(signal.SIGINT, cls._stop)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        threading.Thread(target=end_with_parent, daemon=True).start()
        os.environ["OMP_NUM_THREADS"] = "1"
        # Both the reader and benepar may have brought it in.
        if torch := sys.modules.get("torch"):
            torch.set_num_threads(1)
        cls.predictor = predictor.on_device(free_devices.get()) if free_devices else predictor

    @classmethod
    def analyse(cls, rows: list[InputRow], with_attention: bool) -> list[Explanation]:
        cls.is_busy = True
        try:
            if cls.is_stopped:
                raise KeyboardInterrupt
            return cls.predictor.answer(rows, with_attention)
        finally:
            cls.is_busy = False

    @classmethod
    def _stop(cls, *_: object) -> None:
        cls.is_stopped = True
        if cls.is_busy:
            raise KeyboardInterrupt


def end_with_parent() -> None:
    """Otherwise the workers of a command that was killed would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
