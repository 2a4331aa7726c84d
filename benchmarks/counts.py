"""How far off the counts of complaints are, and how often their intervals hold, with real labels for the checks."""

import argparse
import random
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

import scan_lightning
from data_modules.open.domains import scored_texts
from data_modules.review_data import ReviewData
from scan_lightning.analysis.checks.draw import Drawn, draw
from scan_lightning.analysis.checks.estimates import complaints_in_labels, estimate_counts
from scan_lightning.analysis.checks.pool import Pool
from scan_lightning.commands.quiet import quieten_libraries
from scan_lightning.inference.teaching.encoded import EncodedTexts
from scan_lightning.records.labels import LabelledText
from scan_lightning.storage import STARTER

_SETS = ("courses", "neighbourhoods", "rest16")
_FEWEST_TRUE = 20


class Export(NamedTuple):
    """`verdicts_after` gives the model's complaints [texts, categories] once it has had some checks."""

    categories: list[str]
    texts: list[LabelledText]
    pool: Pool
    complaint: np.ndarray
    complains: np.ndarray
    verdicts_after: Callable[[dict[int, LabelledText]], np.ndarray]


def labelled_texts(name: str, data_dir: str | None) -> tuple[list[str], list[LabelledText]]:
    if name == "rest16":
        corpus = ReviewData("rest16", data_dir, "published").corpus
        return corpus.categories, [text for split in corpus.splits.values() for text in split]
    return scored_texts(name, "train", data_dir)


def export_of(name: str, options: argparse.Namespace) -> Export:
    categories, texts = labelled_texts(name, options.data_dir)
    texts = list({text.text: text for text in texts}.values())
    random.Random(0).shuffle(texts)
    texts = texts[: options.texts]
    model = scan_lightning.load(options.ckpt_path).looking_for(detect=categories)
    encoded = EncodedTexts(model, options.cache)
    encoded.add(text.text for text in texts)
    scores = encoded.scores(model)
    pool = Pool.of(encoded.rows, scores.readable)
    return Export(
        categories,
        texts,
        pool,
        scores.complaint,
        scores.complains,
        lambda labels: encoded.cross_fitted(model, labels)[1].complains,
    )


def corrected(export: Export, checks: int, seed: int, is_taught: bool) -> np.ndarray:
    """[categories, 3]: each count and its interval, as `--checked` gives them."""
    drawn: list[Drawn] = draw(export.pool, export.complaint, count=checks, seed=seed)
    labels = {item.place: export.texts[item.place] for item in drawn}
    said = export.verdicts_after(labels) if is_taught else export.complains
    counts = estimate_counts(export.pool, export.categories, said, said, drawn, labels)
    return np.array([counts.by_category[name][:3] for name in export.categories])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data.data_dir", dest="data_dir", help="As for `fit`.")
    parser.add_argument("--ckpt_path", default=STARTER, help="An exported SCAN-Open, in place of the starter.")
    parser.add_argument("--sets", nargs="+", default=_SETS, help="Public domains, or rest16.")
    parser.add_argument("--texts", type=int, default=1_600, help="The size of each export.")
    parser.add_argument("--checks", type=int, nargs="+", default=[100, 200])
    parser.add_argument("--draws", type=int, default=200, help="Of each size, with the model as it is. Seeds from 0.")
    parser.add_argument("--taught", type=int, default=10, help="Draws of the last size, whose checks also teach it.")
    parser.add_argument("--cache", type=Path, help="A folder that keeps the encoded texts between runs.")
    options = parser.parse_args()
    quieten_libraries()
    for name in options.sets:
        export = export_of(name, options)
        copies, answers = export.pool.copies, complaints_in_labels(export.texts, export.categories)
        true, reviews = copies @ answers, np.repeat(np.arange(len(copies)), copies)
        common = true >= _FEWEST_TRUE

        def off_by(counts: np.ndarray, true: np.ndarray = true) -> str:
            return f"{(abs(counts - true).sum(axis=-1) / true.sum()).mean():.1%}"

        print(f"{name}: {copies.sum():,} texts, {true.sum():.0f} complaints, {common.sum()} of {len(true)} are common")
        print(f"  no checks: off by {off_by(copies @ export.complains)}", flush=True)
        runs = [(checks, options.draws, False) for checks in options.checks] + [
            (options.checks[-1], options.taught, True)
        ]
        for checks, draws, is_taught in (run for run in runs if run[1]):
            counts, low, high = np.array(
                [corrected(export, checks, seed, is_taught) for seed in range(draws)]
            ).transpose(2, 0, 1)
            samples = [
                np.random.default_rng(seed).choice(reviews, checks, replace=False) for seed in range(options.draws)
            ]
            alone = len(reviews) * answers[samples].mean(axis=1)
            held = ((low <= true) & (true <= high))[:, common].mean(axis=0)
            print(
                f"  {checks} checks{', taught' * is_taught}, {draws} draws: off by {off_by(counts)} "
                f"(as many at random, alone: {off_by(alone)}); "
                f"in all {counts.sum(axis=1).mean() / true.sum() - 1:+.1%}; "
                f"intervals hold {held.mean():.1%}, at worst {held.min():.1%}, and are "
                f"{(high - low)[:, common].sum(axis=1).mean() / true[common].sum():.0%} of the count wide",
                flush=True,
            )


if __name__ == "__main__":
    main()
