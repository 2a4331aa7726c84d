"""What `teach` gains from a few labelled texts, whether it unlearns, and how long it takes."""

import argparse
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean, median, stdev

import numpy as np

import scan_lightning
from data_modules.benchmarks import build_benchmark
from data_modules.open.domains import scored_texts
from scan_lightning.inference.predictor import Predictor
from scan_lightning.inference.teaching.encoded import EncodedTexts
from scan_lightning.inference.teaching.labels import of_known_categories
from scan_lightning.records.labels import LabelledText
from scan_lightning.records.predictions import VERDICTS

_PROGRAM = Path(__file__).resolve().parents[1] / "lightning_cli.py"
_DRAWN_FROM, _MOST_SCORED = 600, 800
# The texts of each lesson in turn.
_PLANS = {"25": [25], "100": [100], "50, then 50": [50, 50], "100, then 10": [100, 10], "400": [400]}
_REVIEWS, _DISTINCT_REVIEWS, _CHECKS = 10_000, 2_000, 200
Labelled = list[LabelledText]


def _splits(domain: str, split: str, data_dir: str | None) -> tuple[list[str], Labelled, Labelled]:
    if domain == "rest16":
        corpus = build_benchmark(domain, data_dir)
        return corpus.categories, corpus.splits["train"], corpus.splits["val" if split == "dev" else "test"]
    return *scored_texts(domain, "train", data_dir), scored_texts(domain, split, data_dir)[1]


def _f1(texts: EncodedTexts, model: Predictor, gold: Labelled) -> float:
    """Of category and polarity together, on the first texts. A mixed verdict counts as the side that it leans to."""
    verdicts = texts.scores(model, range(len(gold))).verdicts
    found = {
        (at, model.categories[column]): VERDICTS[verdicts[at, column]] for at, column in np.argwhere(verdicts >= 0)
    }
    mixed = sorted({at for (at, _), verdict in found.items() if verdict == "mixed"})
    for at, item in zip(mixed, texts.explanations(model, mixed, with_attention=False), strict=True):
        found |= {(at, aspect.category): aspect.polarity for aspect in item.prediction.aspects}
    right = sum(gold[at].labels.get(name) == polarity for (at, name), polarity in found.items())
    return 200 * right / (len(found) + sum(len(text.labels) for text in gold))


def _praise_faulted(texts: EncodedTexts, model: Predictor, gold: Labelled) -> float:
    """Of the praise that is detected, the share that is counted as a complaint."""
    is_praise = [[text.labels.get(name) == "positive" for name in model.categories] for text in gold]
    scores = texts.scores(model, range(len(gold)))
    return 100 * scores.complains[np.array(is_praise) & (scores.verdicts >= 0)].mean()


def learning(start: Predictor, domain: str, options: argparse.Namespace) -> None:
    categories, training, scored = _splits(domain, options.split, options.data_dir)
    pool, scored = random.Random(0).sample(training, _DRAWN_FROM), scored[:_MOST_SCORED]
    model, labelled = start.looking_for(detect=categories), scored + pool
    texts = EncodedTexts(model, options.cache)
    texts.add(text.text for text in labelled)

    def taught(places: list[int], sizes: list[int]) -> Predictor:
        learner = model
        for size in sizes:
            lesson, places = places[:size], places[size:]
            labels = of_known_categories([labelled[place] for place in lesson], categories)
            learner = texts.teach(learner, dict(zip(lesson, labels, strict=True)))
        return learner

    draws = [random.Random(seed).sample(range(len(scored), len(labelled)), len(pool)) for seed in range(options.draws)]
    untaught = _f1(texts, model, scored)
    print(f"{domain}, {len(categories)} categories, {len(scored)} {options.split} texts: F1 {untaught:.1f} untaught")
    for name, sizes in _PLANS.items():
        gains = [_f1(texts, taught(draw, sizes), scored) - untaught for draw in draws]
        print(f"  {name} texts: {fmean(gains):+.1f} ± {stdev(gains):.1f}", flush=True)
    faulting = ([at for at in draw if set(labelled[at].labels.values()) == {"negative"}] for draw in draws)
    after = fmean(_praise_faulted(texts, taught(places, [50]), scored) for places in faulting)
    print(f"  praise counted as a complaint: {_praise_faulted(texts, model, scored):.1f}%, ", end="")
    print(f"and {after:.1f}% after 50 texts that only complain", flush=True)


def speed(start: Predictor, options: argparse.Namespace) -> None:
    """In CPU seconds, on reviews that are each two or three of Rest16's sentences."""
    categories, sentences, _ = _splits("rest16", "dev", options.data_dir)
    chance = random.Random(0)
    drawn = [chance.sample(sentences, 2 + number % 2) for number in range(_DISTINCT_REVIEWS)]
    reviews = [
        LabelledText(" ".join(one.text for one in own), {name: one.labels[name] for one in own for name in one.labels})
        for own in drawn
    ]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "labels.jsonl")
        lines = (json.dumps({"text": review.text, "labels": review.labels}) for review in reviews[:100])
        file.write_text("\n".join(lines), encoding="utf-8")
        arguments = [f"--data.train_file={file}", f"--output={folder}/model", f"--ckpt_path={start.stored.path}"]
        subprocess.run([sys.executable, _PROGRAM, "teach", *arguments], check=True, capture_output=True)
    print(f"`teach` on 100 reviews, start to end: {sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]):.1f} s")
    model = start.looking_for(detect=categories)
    texts = EncodedTexts(model, options.cache)
    # Copies save only encoding, which is not timed.
    texts.add(reviews[place % len(reviews)].text for place in range(_REVIEWS))
    seconds = []
    for checks in range(_CHECKS - 5, _CHECKS + 1):
        began = time.process_time()
        texts.cross_fitted(model, dict(enumerate(reviews[:checks])))
        seconds.append(time.process_time() - began)
    print(f"{len(texts):,} reviews, {len(texts.sentences):,} sentences, {len(categories)} categories: ", end="")
    print(f"{seconds[0]:.1f} s for new names, then {median(seconds[1:]):.2f} s after each of about {_CHECKS} checks")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", help="`speed`, or a domain: courses, neighbourhoods, rest16, laptops, ...")
    parser.add_argument("--data.data_dir", dest="data_dir", help="As for `fit`.")
    parser.add_argument("--ckpt_path", help="What `pretrain` wrote, in place of the shipped starter.")
    parser.add_argument("--split", choices=("dev", "test"), default="test", help="Use `dev` while tuning.")
    parser.add_argument("--draws", type=int, default=5, help="How many times to draw the labelled texts.")
    parser.add_argument("--cache", type=Path, help="A folder for the encoded texts, which saves most of a second run.")
    options = parser.parse_args()
    start = scan_lightning.load(options.ckpt_path)
    for part in options.parts:
        speed(start, options) if part == "speed" else learning(start, part, options)


if __name__ == "__main__":
    main()
