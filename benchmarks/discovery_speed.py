"""How long `discover` takes on 10,000 real reviews, against `predict`. Each is a whole command."""

import argparse
import json
import tempfile
from pathlib import Path

from .common import run_command
from .new_complaints import real_reviews

_REVIEWS = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("datasets", type=Path, help="The folder of the benchmarks' source files, with `open` in it.")
    parser.add_argument("--threads", type=int, default=1, help="CPU threads.")
    options = parser.parse_args()
    texts = [text for kind in ("restaurants", "home goods") for text in real_reviews(kind, options.datasets)]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "reviews.jsonl")
        lines = (json.dumps({"text": text}) + "\n" for text in texts[:_REVIEWS])
        file.write_text("".join(lines), encoding="utf-8")
        for command, output in (("discover", "set.yaml"), ("predict", "answers.jsonl")):
            args = [command, f"--data.predict_file={file}", f"--output={Path(folder, output)}"]
            cost = run_command(args, options.threads)
            print(f"{command}: {cost.seconds:.1f} s, {cost.cpu_seconds:.1f} CPU s, {cost.peak_gb:.2f} GB", flush=True)


if __name__ == "__main__":
    main()
