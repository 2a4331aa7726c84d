"""Whether the intervals of costs hold known ones, and whether the categories explain real reviews' ratings."""

import argparse
import random
from collections import defaultdict
from pathlib import Path

import numpy as np

import scan_lightning
from data_modules.open.public import open_file
from scan_lightning.analysis.costs.drivers import Drivers, drivers_from
from scan_lightning.analysis.costs.regression import fit
from scan_lightning.analysis.particulars import is_catch_all
from scan_lightning.inference.teaching.encoded import EncodedTexts
from scan_lightning.records.predictions import VERDICTS
from scan_lightning.storage import STARTER

_PENALTIES = np.array([1.2, 0.8, 0.4, 1.5, 0.0, 0.6])
_RATES = np.array([0.15, 0.1, 0.25, 0.03, 0.1, 0.05])
_GROUPS, _PERIODS, _POPULATION, _FOLDS = 4, 6, 400_000, 5
_KINDS = {"unbounded": None, "1 to 5 stars": lambda x: x.round().clip(1, 5), "yes or no": lambda x: 1.0 * (x > 3.2)}


def population(kind: str) -> tuple[np.ndarray, ...]:
    """Ratings, columns, groups, periods, and [reviews, categories] what each rating would gain without each complaint.

    Complaints come together. One group has more of the second, and rates lower anyway. The first rises late.
    """
    chance, shown = np.random.default_rng(0), _KINDS[kind] or (lambda x: x)
    groups, periods = chance.integers(_GROUPS, size=_POPULATION), chance.integers(_PERIODS, size=_POPULATION)
    rates = _RATES * chance.choice([0.6, 1.4], (_POPULATION, 1))
    rates[groups == 0, 1] *= 3
    rates[periods >= 4, 0] *= 2
    faulted = chance.random(rates.shape) < rates
    praised = ~faulted & (chance.random(rates.shape) < 0.2)
    mood = (
        4 - 0.4 * (groups == 0) + 0.15 * praised.sum(axis=1) - faulted @ _PENALTIES + chance.normal(0, 0.7, _POPULATION)
    )
    gains = shown(mood[:, None] + faulted * _PENALTIES) - shown(mood)[:, None]
    return shown(mood), np.column_stack([faulted, praised]), groups, periods, gains


def simulate(files: int) -> None:
    for kind in _KINDS:
        ratings, columns, groups, periods, gains = population(kind)
        true = gains.mean(axis=0)
        by_group = [gains[groups == group].mean(axis=0) for group in range(_GROUPS)]
        for size in (300, 2_000):
            held, in_groups = defaultdict(list), []
            for seed in range(files):
                own = np.random.default_rng(seed).integers(_POPULATION, size=size)
                found: Drivers = drivers_from(ratings[own], columns[own], {0: groups[own]}, periods[own])
                for cost in found.overall.costs:
                    held[cost.category].append(cost.low <= true[cost.category] <= cost.high)
                for (_, group), costs in found.by_group.items():
                    in_groups += [one.low <= by_group[group][one.category] <= one.high for one in costs.costs]
            shares = [np.mean(one) for one in held.values()]
            print(
                f"{kind}, {size:,} reviews: intervals hold {np.mean(shares):.1%}, at worst {min(shares):.1%}, "
                f"and within groups {np.mean(in_groups):.1%}",
                flush=True,
            )


def held_out_fit(ratings: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """Each review's squared error, by the fit to the other folds."""
    folds, errors = np.arange(len(ratings)) % _FOLDS, np.zeros(len(ratings))
    for fold in range(_FOLDS):
        seen = folds != fold
        slopes = fit(ratings[seen], columns[seen], [], columns.shape[1]).slopes
        expected = ratings[seen].mean() + (columns[~seen] - columns[seen].mean(axis=0)) @ slopes
        errors[~seen] = (ratings[~seen] - expected) ** 2
    return errors


def real_reviews(options: argparse.Namespace) -> None:
    files = [open_file(f"DMASTE/amazon/{name}.txt", options.data_dir) for name in ("home", "pet", "toy")]
    lines = [line.split(" #### ", 1) for file in files for line in file.read_text(encoding="utf-8").split("\n")]
    reviews = random.Random(0).sample([line for line in lines if len(line) == 2], options.reviews)
    model = scan_lightning.load(options.ckpt_path).looking_for(category_set="products")
    encoded = EncodedTexts(model, options.cache)
    encoded.add(text for _, text in reviews)
    scores = encoded.scores(model)
    ratings = np.array([float(stars) for stars, _ in reviews])[scores.readable]
    kept = np.ix_(scores.readable, np.array([not is_catch_all(name) for name in scores.categories]))
    faulted = scores.complains[kept]
    praised = np.isin(scores.verdicts[kept], [VERDICTS.index("positive"), VERDICTS.index("mixed")])
    ways = {
        "the count of complaints": faulted.sum(axis=1, keepdims=True),
        "each category's complaints": faulted,
        "the counts of complaints and of praise": np.column_stack([faulted.sum(axis=1), praised.sum(axis=1)]),
        "each category's complaints and praise": np.column_stack([faulted, praised]),
    }
    errors = {way: held_out_fit(ratings, columns * 1.0) / ratings.var() for way, columns in ways.items()}
    for way, own in errors.items():
        gain = errors["the count of complaints"] - own
        margin = 1.96 * gain.std() / len(gain) ** 0.5
        print(
            f"{len(ratings):,} reviews, by {way}: held-out R² {1 - own.mean():.3f} ({gain.mean():+.3f} ± {margin:.3f})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data.data_dir", dest="data_dir", help="As for `fit`.")
    parser.add_argument("--ckpt_path", default=STARTER, help="An exported SCAN-Open, in place of the starter.")
    parser.add_argument("--files", type=int, default=300, help="Simulated files of each kind, with seeds from 0.")
    parser.add_argument("--reviews", type=int, default=10_000, help="Real reviews to read. 0 skips them.")
    parser.add_argument("--cache", type=Path, help="A folder that keeps the encoded texts between runs.")
    options = parser.parse_args()
    if options.files:
        simulate(options.files)
    if options.reviews:
        real_reviews(options)


if __name__ == "__main__":
    main()
