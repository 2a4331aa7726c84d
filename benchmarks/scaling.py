"""Time and peak memory of one epoch of `fit`, from unparsed text, at MAMS's size and at ten times that."""

import json
import os
import tempfile
from pathlib import Path

from scan_lightning.records.labels import LabelledText

from .common import argument_parser, mams, run_command


def write_copies(path: Path, texts: list[LabelledText], copies: int) -> None:
    """A number makes each copy a text of its own, to be parsed and stored."""
    with path.open("w", encoding="utf-8") as file:
        for copy in range(copies):
            file.writelines(json.dumps({"text": f"{copy} {text.text}", "labels": text.labels}) + "\n" for text in texts)


def main() -> None:
    options = argument_parser(__doc__).parse_args()
    data = mams(options)
    for copies in (1, 10):
        with tempfile.TemporaryDirectory() as folder:
            args = ["fit", "--config=scan.yaml", "--trainer.max_epochs=1", "--trainer.accelerator=cpu"]
            args += [f"--trainer.default_root_dir={folder}", f"--data.vectors={data.vectors}"]
            for split, texts in data.corpus.splits.items():
                write_copies(Path(folder, f"{split}.jsonl"), texts, copies)
                args.append(f"--data.{split}_file={folder}/{split}.jsonl")
            os.environ["SCAN_CACHE_DIR"] = folder
            cost = run_command(args, options.threads)
        print(f"{copies:2} × MAMS: {cost.cpu_seconds:.0f} s of CPU time, {cost.peak_gb:.2f} GB")


if __name__ == "__main__":
    main()
