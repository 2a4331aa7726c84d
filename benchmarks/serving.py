"""`serve`, from outside: the API's rate against `predict`'s, and how long the app makes an analyst wait.

The reviews are the model-written ones that the starter learned from, which is no matter for time. The clients are one
light process on the same machine, and so take some of its cores.
"""

import argparse
import asyncio
import csv
import http.client
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import Any

from data_modules.open.domains import WRITTEN_DOMAINS
from data_modules.open.public import read_tuples

_CHECKOUT = Path(__file__).resolve().parents[1]
_PROGRAM = [sys.executable, str(_CHECKOUT / "lightning_cli.py")]
_ALL_CORES = {name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")}
_SET = "restaurants"
_HEAD = b"POST /predict HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
_WARM_UP_SECONDS = 6
_TIMED_CHECKS = 15


def made_up_reviews(count: int) -> list[str]:
    files = (_CHECKOUT / "data_modules/open/written" / f"{domain}.txt" for domain in WRITTEN_DOMAINS)
    texts = list(dict.fromkeys(item.text for file in files for item in read_tuples(file) if item.text.strip()))
    return random.Random(0).sample(texts, count)


def write_export(path: Path, texts: Sequence[str]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["review"], *([text] for text in texts)])
    return path


@contextmanager
def server(folder: Path) -> Iterator[int]:
    command = [*_PROGRAM, "serve", "--port=0", "--browser=false", f"--project={folder / 'project'}"]
    with subprocess.Popen(command, env=_ALL_CORES, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield next(int(found[1]) for line in process.stderr or () if (found := re.search(r":(\d+)/ ", line)))
        finally:
            process.terminate()


def file_rate(folder: Path, texts: Sequence[str]) -> float:
    """Reviews a second, less the time that the command takes for one."""

    def seconds_for(some: Sequence[str]) -> float:
        files = [f"--data.predict_file={write_export(folder / 'file.csv', some)}", f"--output={folder / 'file.jsonl'}"]
        start = time.perf_counter()
        subprocess.run(
            [*_PROGRAM, "predict", f"--category_set={_SET}", *files], env=_ALL_CORES, check=True, capture_output=True
        )
        return time.perf_counter() - start

    overhead = min(seconds_for(texts[:1]) for _ in range(2))
    return len(texts) / (seconds_for(texts) - overhead)


async def latencies(port: int, texts: Iterator[str], clients: int, seconds: float = float("inf")) -> list[float]:
    """Each client sends one review, waits for its answer, and sends the next."""
    taken: list[float] = []
    end = time.perf_counter() + seconds

    async def client() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        while (start := time.perf_counter()) < end and (text := next(texts, None)):
            body = json.dumps({"texts": [text], "category_set": _SET}).encode()
            writer.write(_HEAD % len(body) + body)
            length = re.search(rb"content-length: (\d+)", await reader.readuntil(b"\r\n\r\n"))
            (record,) = json.loads(await reader.readexactly(int(length[1]) if length else 0))
            taken.append(time.perf_counter() - start)
            assert record["text"] == text
        writer.close()

    await asyncio.gather(*(client() for _ in range(clients)))
    return taken


def measure_api(folder: Path, count: int, clients: int) -> None:
    texts = made_up_reviews(count + 400)
    others, texts = texts[:400], texts[400:]
    of_file = file_rate(folder, texts)
    words = statistics.mean(len(text.split()) for text in texts)
    print(f"predict, on a file of {count:,} reviews of {words:.0f} words: {of_file:.0f} a second")
    with server(folder) as port:
        asyncio.run(latencies(port, cycle(others), clients, _WARM_UP_SECONDS))
        for at_once, sent in ((clients, texts), (1, texts[:300])):
            start = time.perf_counter()
            taken = asyncio.run(latencies(port, iter(sent), at_once))
            rate, cuts = len(taken) / (time.perf_counter() - start), statistics.quantiles(taken, n=100)
            waits = ", ".join(f"{share}%: {1000 * cuts[share - 1]:.0f} ms" for share in (50, 95, 99))
            print(f"API, {at_once} at once: {rate:.0f} a second, {rate / of_file:.0%} of the file's. Latency {waits}")


class App:
    """It makes the requests that the screens make."""

    def __init__(self, port: int) -> None:
        self._port = port

    def ask(self, method: str, path: str, body: Any = None) -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", self._port)
        content = body if isinstance(body, bytes) else json.dumps(body)
        connection.request(method, f"/app/{path}", content, {"Content-Type": "application/json"})
        response = connection.getresponse()
        answer = json.loads(response.read())
        connection.close()
        assert response.status == 200, answer
        return answer

    def add(self, export: Path) -> None:
        self.ask("PUT", "upload?name=reviews.csv", export.read_bytes())
        self.ask("POST", "exports", {"text_columns": ["review"]})

    def settle(self) -> dict[str, Any]:
        while (project := self.ask("GET", "state")["project"])["isBusy"]:
            time.sleep(0.05)
        assert not project["fault"], project["fault"]
        return project

    def check(self, card: dict[str, Any]) -> dict[str, Any]:
        """Every third text gets an answer changed, so that there is something to learn. Gives the next text."""
        changed = {card["asked"][card["draw"] % len(card["asked"])]: "negative"} if card["draw"] % 3 == 0 else {}
        self.ask(
            "PUT", f"draws/{card['draw']}", {"answers": card["answers"] | {str(id_): to for id_, to in changed.items()}}
        )
        return self.ask("POST", "draws")


@contextmanager
def timed(what: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    print(f"{what}: {time.perf_counter() - start:.1f} s")


def measure_app(folder: Path, count: int, checks: int) -> None:
    texts = made_up_reviews(count + count // 10)
    with server(folder) as port:
        app = App(port)
        with timed(f"From {count:,} new reviews to their counts"):
            app.add(write_export(folder / "first.csv", texts[:count]))
            app.ask("PUT", "categories", app.ask("GET", "categories")["sets"][_SET])
            app.settle()
        card = app.ask("POST", "draws")
        for _ in range(checks - _TIMED_CHECKS):
            card = app.check(card)
        app.settle()
        to_text, to_counts = [], []
        for _ in range(_TIMED_CHECKS):
            start = time.perf_counter()
            card = app.check(card)
            to_text.append(time.perf_counter() - start)
            revision = app.settle()["revision"]
            to_counts.append(time.perf_counter() - start)
        for what, taken in {"the next text": to_text, "the new answers and intervals": to_counts}.items():
            waits = f"median {statistics.median(taken):.2f} s, longest {max(taken):.2f} s"
            print(f"From each of the last {len(taken)} of {checks} checks to {what}: {waits}")
        with timed("Making the page"):
            while (page := app.ask("POST", "page"))["revision"] != revision:
                assert not page["fault"], page["fault"]
                time.sleep(0.25)
    with server(folder) as port:
        app = App(port)
        with timed("From a restart to the counts"):
            app.settle()
        with timed(f"From an export with {count // 2:,} known reviews and {count // 10:,} new ones to the counts"):
            app.add(write_export(folder / "second.csv", texts[count // 2 :]))
            app.settle()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=("api", "app"), default=("api", "app"))
    parser.add_argument("--requests", type=int, default=3_000, help="Reviews for the API, and in the file.")
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--reviews", type=int, default=10_000, help="Reviews in the app.")
    parser.add_argument("--checks", type=int, default=200)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if "api" in options.parts:
            measure_api(Path(scratch), options.requests, options.clients)
        if "app" in options.parts:
            measure_app(Path(scratch), options.reviews, options.checks)


if __name__ == "__main__":
    main()
