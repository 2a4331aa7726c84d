"""The starter from file to file with evidence, against its bare int8 encoder and against a small SCAN-One."""

import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import scan_lightning
from data_modules.open.domains import WRITTEN_DOMAINS, concepts_of
from scan_lightning.records.readings import affordable_batches
from scan_lightning.utils.cpu_tuning import map_on_cores

from .common import PROGRAM, argument_parser, mams, run_command

_MANY = 120


def bare_seconds(texts: list[str]) -> float:
    """The encoder alone, on pieces that are already batched."""
    predictor = scan_lightning.load()
    model, trees = predictor.model, [part for tree in predictor.parser.parse(texts) for part in tree.split()]
    features = model.featurise(trees, [None] * len(trees))
    batches = [
        model.collate([features[at] for at in rows]).rows for rows in affordable_batches(features, model.padded_length)
    ]
    start = time.perf_counter()
    map_on_cores(lambda rows: model.transformer(rows.ids, rows.mask) and None, batches)
    return time.perf_counter() - start


def main() -> None:
    parser = argument_parser(__doc__, threads=2)
    parser.add_argument("--scan_one", required=True, help="A small SCAN-One with MAMS's categories.")
    parser.add_argument("--program", type=Path, default=PROGRAM, help="The lightning_cli.py that runs that SCAN-One.")
    parser.add_argument("--rows", type=int, default=8_000, help="The file's size. SCAN-One gets a quarter of it.")
    options = parser.parse_args()
    corpus = mams(options).corpus
    # The number gives each row a word that no cache has seen.
    texts = [f"{at} {item.text}" for at, item in enumerate(islice(cycle(corpus.splits["train"]), options.rows))]
    many = list(dict.fromkeys(concept.names[0] for domain in WRITTEN_DOMAINS for concept in concepts_of(domain)))[
        :_MANY
    ]
    rates = {"bare encoder": len(texts) / bare_seconds(texts)}
    contenders = {
        "starter": (PROGRAM, ["--detect", *corpus.categories], texts),
        f"starter, {len(many)} categories": (PROGRAM, ["--detect", *many], texts),
        "SCAN-One": (options.program, [f"--ckpt_path={options.scan_one}"], texts[::4]),
    }
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "texts.txt"), Path(folder, "out.jsonl")
        for name, (program, model, rows) in contenders.items():
            seconds = []
            for part in (rows[:1], rows):
                source.write_text("\n".join(part), encoding="utf-8")
                args = ["predict", f"--data.predict_file={source}", f"--output={output}", "--trainer.accelerator=cpu"]
                seconds.append(run_command([*args, *model], options.threads, program).seconds)
            rates[name] = len(rows) / (seconds[1] - seconds[0])
            print(f"{name}: {seconds[0]:.1f} s to start, and {seconds[1]:.1f} s for {len(rows):,} rows")
    for name, rate in rates.items():
        print(f"{name}: {rate:.0f} rows a second once started, {rate / rates['starter']:.2f} × the starter")


if __name__ == "__main__":
    main()
