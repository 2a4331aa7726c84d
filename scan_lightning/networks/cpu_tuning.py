"""What speeds up a CPU. The settings affect the whole process, so only the commands apply them."""

import ctypes
import platform
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import torch

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def multiplies_in_bf16() -> bool:
    """Whether this CPU has instructions for it. Without them, bf16 is ten times as slow as fp32."""
    capabilities: dict[str, Any] = getattr(torch.cpu, "get_capabilities", dict)()
    return torch.backends.mkldnn.is_available() and any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16"))


def keep_freed_memory() -> None:
    """By default glibc hands a step's tensors back to the system, and faulting them in again is a tenth of a step."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 32 << 20)
        # The most that it takes. A step of BERT frees over a gigabyte.
        mallopt(_M_TRIM_THRESHOLD, (1 << 31) - 1)


@contextmanager
def denormals_flushed() -> Iterator[None]:
    """Weight decay drives unused weights into the denormal range, where a CPU's arithmetic is slow."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


def map_on_cores(function: Callable[[Any], Any], items: Iterable[Any]) -> list[Any]:
    """On as many threads as torch would take, in each of which torch takes no more."""
    cores = torch.get_num_threads()
    try:
        with ThreadPoolExecutor(cores, initializer=torch.set_num_threads, initargs=(1,)) as threads:
            return list(threads.map(function, items))
    finally:
        torch.set_num_threads(cores)
