"""What an analyst waits for and needs, in this checkout and in another: start, speed, memory and install. Linux only.

The two take turns, so that noise hits both alike. Both run in this environment, with warm caches.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import psutil

from data_modules.benchmarks import build_benchmark
from data_modules.open.concepts import concepts_of
from data_modules.open.domains import WRITTEN_DOMAINS

_CHECKOUT = Path(__file__).resolve().parents[1]
_SOURCE = ("scan_lightning", "data_modules", "callbacks", "lightning_cli.py")
_CODE_SUFFIXES = {".py", ".js", ".css", ".jinja"}
_MANY = 300
_SENTENCES_PER_LONG_REVIEW = 5
_STARTS = 5
# Adding up shared pages takes the kernel a while, which a timed command would feel if it were done often.
_SECONDS_PER_SAMPLE = 1.0
_PARTS = ("start", "speed", "names", "environment", "lines")


class Cost(NamedTuple):
    seconds: float
    # The peak of the largest process, or that of all together, with shared pages counted once, if that is more.
    megabytes: float


def run(checkout: Path, args: Sequence[object], cores: int) -> Cost:
    """On the first so many cores, with nothing to say how many it should use."""
    allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))
    variables = {name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")}
    command = ["taskset", "--cpu-list", allowed, sys.executable, checkout / "lightning_cli.py", *args]
    start, together = time.perf_counter(), 0
    with tempfile.TemporaryFile() as messages:
        process = psutil.Popen(list(map(str, command)), env=variables, stdout=subprocess.DEVNULL, stderr=messages)
        sampled = start
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            time.sleep(0.01)
            if time.perf_counter() > sampled + _SECONDS_PER_SAMPLE:
                sampled = time.perf_counter()
                with suppress(psutil.Error):
                    together = max(together, sum(one.memory_full_info().pss for one in (process, *process.children())))
        if ended[1]:
            messages.seek(0)
            sys.exit(messages.read().decode())
    return Cost(time.perf_counter() - start, max(ended[2].ru_maxrss * 1024, together) / 1e6)


def write_inputs(folder: Path, data_dir: str | None, reviews: int) -> None:
    corpus = build_benchmark("mams", data_dir)
    sentences = [item.text for split in corpus.splits.values() for item in split]
    # The number gives each row a word that no cache has seen.
    short = [f"{at} {text}" for at, text in enumerate(islice(cycle(sentences), reviews))]
    long = [" ".join(sentences[at::_MANY][:_SENTENCES_PER_LONG_REVIEW]) for at in range(_MANY)]
    names = (name.casefold() for domain in WRITTEN_DOMAINS for item in concepts_of(domain) for name in item.names)
    for name, lines in {"short.txt": short, "long.txt": long}.items():
        (folder / name).write_text("\n".join(lines), encoding="utf-8")
    for name, categories in {"few.yaml": corpus.categories, "many.yaml": list(dict.fromkeys(names))[:_MANY]}.items():
        (folder / name).write_text(json.dumps(categories), encoding="utf-8")


def environment_megabytes(checkout: Path, folder: Path) -> float:
    """On disk, after the README's first command has set it up and run."""
    texts = checkout / "docs/new_reviews.csv"
    command = [checkout / "run", "explain", f"--data.predict_file={texts}", "--category_set=restaurants"]
    with tempfile.TemporaryDirectory() as venv:
        variables = os.environ | {"SCAN_VENV": venv}
        (folder / "page.html").unlink(missing_ok=True)
        subprocess.run([*command, f"--html={folder / 'page.html'}"], env=variables, check=True, capture_output=True)
        return sum(path.lstat().st_blocks for path in Path(venv).rglob("*")) * 512 / 1e6


def source_lines(checkout: Path) -> int:
    """Of the code that ships, with any stored help."""
    listed = subprocess.run(["git", "ls-files", *_SOURCE], cwd=checkout, check=True, capture_output=True, text=True)
    paths = [checkout / name for name in listed.stdout.splitlines()]
    code = [path for path in paths if path.suffix in _CODE_SUFFIXES or path.parent.name == "help"]
    return sum(path.read_bytes().count(b"\n") for path in code)


def measure(checkouts: Sequence[Path], parts: Sequence[str], folder: Path, reviews: int) -> dict[str, list[str]]:
    figures: dict[str, list[str]] = defaultdict(list)

    def predict(checkout: Path, texts: str, names: str, cores: int) -> Cost:
        files = [f"--data.predict_file={folder / texts}", f"--category_set={folder / names}"]
        (folder / "out.jsonl").unlink(missing_ok=True)
        return run(checkout, ["predict", *files, f"--output={folder / 'out.jsonl'}"], cores)

    explain = ["explain", "--text=Great food but the service was dreadful!", "--detect", "food", "service"]
    # The first turn fills the caches.
    turns = [[run(one, explain, 2).seconds for one in checkouts] for _ in range(1 + _STARTS * ("start" in parts))]
    for seconds in zip(*turns[1:], strict=True):
        figures["`explain --text`, start to end"].append(f"{statistics.median(seconds):.2f} s")
    for cores in (1, 2) if "speed" in parts else ():
        for cost in (predict(one, "short.txt", "few.yaml", cores) for one in checkouts):
            figures[f"Reviews a second on {cores} core(s), start included"].append(f"{reviews / cost.seconds:.0f}")
            figures[f"Peak memory for those {reviews:,}, on {cores} core(s)"].append(f"{cost.megabytes:.0f} MB")
    for checkout in checkouts if "names" in parts else ():
        seconds, megabytes = predict(checkout, "long.txt", "many.yaml", 2)
        figures[f"{_MANY} reviews with {_MANY} names, on 2 cores"].append(f"{seconds:.0f} s, {megabytes:.0f} MB")
    # These are not timed.
    for checkout in checkouts:
        if "environment" in parts:
            figures["The first command's environment"].append(f"{environment_megabytes(checkout, folder):.0f} MB")
        if "lines" in parts:
            figures["Lines of source"].append(f"{source_lines(checkout):,}")
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="Another checkout, such as that of the last release.")
    parser.add_argument("--data.data_dir", dest="data_dir", help="As for `fit`.")
    parser.add_argument("--reviews", type=int, default=10_000, help="The size of the file that is timed.")
    parser.add_argument("--parts", nargs="+", choices=_PARTS, default=_PARTS, help="Measure only these.")
    options = parser.parse_args()
    checkouts = {"against": options.against.resolve()} if options.against else {}
    checkouts["this"] = _CHECKOUT
    with tempfile.TemporaryDirectory() as folder:
        write_inputs(Path(folder), options.data_dir, options.reviews)
        figures = measure(list(checkouts.values()), options.parts, Path(folder), options.reviews)
    for name, cells in {"": list(checkouts), **figures}.items():
        print(f"| {' | '.join([name, *cells])} |")


if __name__ == "__main__":
    main()
