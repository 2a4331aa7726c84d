"""Training on OATS's whole course reviews a sentence at a time, against reading each as one graph."""

import ast
import random

from data_modules.corpus import categories_of, merge_opinions
from data_modules.open.public import open_file
from scan_lightning.records.labels import POLARITIES, LabelledText
from scan_lightning.runs import BEST_CHECKPOINT

from .labelling import pair_f1
from .left_out import argument_parser, fit, metrics_in, write_labelled


def reviews(split: str, data_dir: str | None) -> list[LabelledText]:
    texts = {}
    for line in open_file(f"OATS-ABSA/data/coursera/tuples/{split}.txt", data_dir).read_text("utf-8").split("\n"):
        text, _, labels = line.rpartition("####")
        if text.strip():
            opinions = ((name, polarity) for name, polarity in ast.literal_eval(labels) if polarity in POLARITIES)
            texts[text.strip()] = merge_opinions(opinions)[0]
    return [LabelledText(text, labels) for text, labels in texts.items() if labels]


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--config", default="scan_open", help="The model.")
    parser.add_argument("--reviews", type=int, default=500, help="How many to train on, drawn at random.")
    parser.add_argument("--ways", nargs="+", choices=("text", "sentence"), default=["text", "sentence"])
    options, fit_options = parser.parse_known_args()
    training = reviews("train", options.data_dir)
    training = random.Random(0).sample(training, min(options.reviews, len(training)))
    known = categories_of(training)
    splits = {
        "train": training,
        "val": reviews("dev", options.data_dir),
        "test": reviews(options.split, options.data_dir),
    }
    splits = {name: [text for text in texts if text.labels.keys() <= set(known)] for name, texts in splits.items()}
    files = [
        f"--data.{name}_file={write_labelled(options.folder / f'{name}.jsonl', texts)}"
        for name, texts in splits.items()
    ]
    for way in options.ways:
        run = fit(
            options.folder / options.config / way,
            f"--config={options.config}",
            *files,
            f"--data.read_by={way}",
            *fit_options,
        )
        delivered, _ = pair_f1(run / BEST_CHECKPOINT, known, splits["test"])
        said = metrics_in(run)["test/pair_f1"]
        count = len(splits["test"])
        print(f"By {way}: `test` says {100 * said:.2f} and `predict` gives {100 * delivered:.2f}, on {count} reviews")


if __name__ == "__main__":
    main()
