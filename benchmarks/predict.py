"""`predict` with `clauses`, from a file of MAMS sentences to a file, start-up included."""

import tempfile
from itertools import cycle, islice
from pathlib import Path

from .common import argument_parser, mams, run_command


def main() -> None:
    parser = argument_parser(__doc__, threads=2)
    parser.add_argument("--ckpt_path", required=True, help="A model trained on MAMS.")
    parser.add_argument("--int8", action="store_true", help="As for `predict`.")
    parser.add_argument("--rows", type=int, nargs="+", default=[10_000, 100_000], help="The file sizes.")
    options = parser.parse_args()
    texts = [text.text for split in mams(options).corpus.splits.values() for text in split]
    for rows in options.rows:
        with tempfile.TemporaryDirectory() as folder:
            source, output = Path(folder, "texts.txt"), Path(folder, "out.jsonl")
            # The number gives each row a word that no cache has seen.
            lines = (f"{number} {text}\n" for number, text in enumerate(islice(cycle(texts), rows)))
            source.write_text("".join(lines), encoding="utf-8")
            args = ["predict", f"--ckpt_path={options.ckpt_path}", "--data.parser=clauses", "--trainer.accelerator=cpu"]
            args += [f"--int8={options.int8}"]
            seconds, _, memory = run_command(
                [*args, f"--data.predict_file={source}", f"--output={output}"], options.threads
            )
            with output.open("rb") as file:
                written = sum(1 for _ in file)
        print(f"{written:,} rows: {seconds:.0f} s, {written / seconds:.0f} a second, {memory:.2f} GB")


if __name__ == "__main__":
    main()
