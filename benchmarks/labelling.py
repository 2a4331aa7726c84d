"""The learning curve of `fit`, to set beside that of `teach`, on random texts of a left-out domain."""

import random
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean

import scan_lightning
from data_modules.open.domains import scored_texts
from scan_lightning.records.labels import LabelledText
from scan_lightning.report.cells import plus_minus
from scan_lightning.runs import BEST_CHECKPOINT

from .left_out import argument_parser, fit, write_labelled

_FEWEST_LABELS = 5


def pair_f1(checkpoint: Path | None, categories: list[str], texts: list[LabelledText]) -> tuple[float, float]:
    """Of `predict`, over all labels and as a mean over categories. It is asked for those that it never learned too."""
    predictions = scan_lightning.load(checkpoint).predict([text.text for text in texts], detect=categories)
    found = {(at, aspect.category, aspect.polarity) for at, item in enumerate(predictions) for aspect in item.aspects}
    gold = {(at, *label) for at, text in enumerate(texts) for label in text.labels.items()}
    right, said, labels = (Counter(category for _, category, _ in part) for part in (found & gold, found, gold))
    each = [2 * right[name] / (said[name] + count) for name, count in labels.items() if count >= _FEWEST_LABELS]
    return 2 * right.total() / (said.total() + labels.total()), fmean(each)


def _shown(scores: list[tuple[float, float]]) -> str:
    return "F1 {}, by category {}".format(*map(plus_minus, zip(*scores, strict=True)))


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--domain", default="courses", help="One that the starter has not seen.")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 250, 400], help="How many texts are labelled.")
    parser.add_argument("--seeds", type=int, default=3, help="Each draws its own pool.")
    parser.add_argument("--pool", type=int, default=1_500, help="The texts to choose among.")
    parser.add_argument("--scored", type=int, default=800, help="How many texts to score on.")
    options, fit_options = parser.parse_known_args()
    categories, training = scored_texts(options.domain, "train", options.data_dir)
    pools = [random.Random(seed).sample(training, min(options.pool, len(training))) for seed in range(options.seeds)]
    # A domain's own test set can be very small, so it is filled up with training texts that are in no pool.
    pooled = {text.text for pool in pools for text in pool}
    spare = [text for text in training if text.text not in pooled]
    random.Random(0).shuffle(spare)
    held_out = [*scored_texts(options.domain, options.split, options.data_dir)[1], *spare][: options.scored]
    print(f"No labels: {_shown([pair_f1(None, categories, held_out)])}", flush=True)
    scores = defaultdict(list)
    for seed, pool in enumerate(pools):
        for size in options.sizes:
            folder = options.folder / f"{seed}-{size}"
            file = write_labelled(folder / "labels.jsonl", pool[:size])
            run = fit(
                folder, "--config=scan_open", f"--seed_everything={seed}", "--data.train_file", file, *fit_options
            )
            scores[size].append(pair_f1(run / BEST_CHECKPOINT, categories, held_out))
            print(f"Seed {seed}, {size} texts: {_shown(scores[size][-1:])}", flush=True)
    for size, values in scores.items():
        print(f"{size} texts: {_shown(values)}")


if __name__ == "__main__":
    main()
