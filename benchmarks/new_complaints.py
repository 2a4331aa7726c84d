"""Whether a made-up issue, planted in 1% of the last month's real reviews, is among the first three new complaints."""

import argparse
import json
import random
import re
import time
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import yaml

import scan_lightning
from scan_lightning.analysis.themes import Meanings
from scan_lightning.analysis.uncategorised import ComplaintGroup, Uncategorised
from scan_lightning.inference.predictor import Predictor
from scan_lightning.records.predictions import Prediction

_PLANTED_SHARE, _FIRST, _LONGEST_REVIEW = 0.01, 3, 300
# Each kind of review, with its shipped categories, its months, and its reviews in each.
SETTINGS = {"restaurants": ("restaurants", 4, 570), "home goods": ("products", 5, 1000)}


def real_reviews(kind: str, datasets: Path) -> list[str]:
    if kind == "home goods":
        lines = (datasets / "open/DMASTE/amazon/home.txt").read_text(encoding="utf-8").splitlines()
        texts = [re.sub(r" (?=[.,!?;:)]|n't|'\w)", "", line.partition("#### ")[2]) for line in lines]
        return sorted(dict.fromkeys(texts), key=lambda text: len(text) > _LONGEST_REVIEW)
    with zipfile.ZipFile(datasets / "open/CEBaB/CEBaB-v1.1.zip") as archive:
        parts = [json.loads(archive.read(f"CEBaB-v1.1/{name}.json")) for name in ("train_inclusive", "dev", "test")]
    return list(dict.fromkeys(item["description"] for part in parts for item in part if item["is_original"]))


def remembering(meanings: Meanings) -> Meanings:
    """The trials share nearly all their phrases."""
    known: dict[str, np.ndarray] = {}

    def remembered(phrases: Sequence[str], are_english: bool) -> np.ndarray:
        if new := [phrase for phrase in phrases if phrase not in known]:
            known.update(zip(new, meanings(new, are_english), strict=True))
        return np.array([known[phrase] for phrase in phrases])

    return remembered


def new_groups(predictions: Sequence[Prediction], months: int, meanings: Meanings) -> list[ComplaintGroup]:
    found = Uncategorised([f"month {month + 1}" for month in range(months)], meanings, "month")
    for review, prediction in enumerate(predictions):
        found.add(prediction, review, review * months // len(predictions))
    return [group for group in found.groups if group.is_new]


def planted_in(
    real: Sequence[Prediction], months: int, wordings: Sequence[str], model: Predictor, chance: random.Random
) -> dict[int, Prediction]:
    """Each wording is added to one review, by its number."""
    last_month = range(len(real) - len(real) // months, len(real))
    hosts = chance.sample(last_month, round(_PLANTED_SHARE * len(last_month)))
    told = zip(hosts, chance.sample(wordings, len(hosts)), strict=True)
    texts = [f"{real[host].text.rstrip('. ')}. {wording}" for host, wording in told]
    return dict(zip(hosts, model.predict(texts), strict=True))


def finding(groups: Sequence[ComplaintGroup], planted: Mapping[int, Prediction]) -> str | None:
    """A group is the issue if at least half of its latest reviews are planted."""
    for rank, group in enumerate(groups[:_FIRST], start=1):
        if 2 * (held := len(planted.keys() & group.review_numbers)) >= group.in_latest:
            return f"#{rank} {group.name!r}, {held} of {len(planted)}{', sure' * group.is_sure}"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("datasets", type=Path, help="The folder of the benchmarks' source files, with `open` in it.")
    parser.add_argument("--ckpt_path", help="In place of the starter.")
    parser.add_argument("--split", choices=("dev", "test"), default="test", help="Plant `dev` while tuning.")
    parser.add_argument("--seeds", type=int, default=3, help="Each deals the reviews into months afresh.")
    options = parser.parse_args()
    issues = yaml.safe_load(Path(__file__).with_name("planted_issues.yaml").read_bytes())
    for kind, (category_set, months, per_month) in SETTINGS.items():
        model = scan_lightning.load(options.ckpt_path, int8=True).looking_for(category_set=category_set)
        start = time.process_time()
        real = model.predict(real_reviews(kind, options.datasets)[: months * per_month])
        predicted, meanings = time.process_time(), remembering(model.readers.meanings)
        new_groups(real, months, meanings)
        cost = (time.process_time() - predicted) / (predicted - start)
        loose = sum(bool(one.uncategorised) for one in real) / len(real)
        print(f"{kind}: {len(real):,} reviews, {loose:.1%} with an uncategorised complaint; grouping adds {cost:.0%}")
        for seed in range(options.seeds):
            chance = random.Random(seed)
            dealt = chance.sample(real, len(real))
            chanced = new_groups(dealt, months, meanings)
            print(f"  seed {seed}, none planted: {len(chanced)} new, {sum(one.is_sure for one in chanced)} sure")
            for issue, wordings in issues[kind][options.split].items():
                planted = planted_in(dealt, months, wordings, model, chance)
                groups = new_groups([planted.get(at, one) for at, one in enumerate(dealt)], months, meanings)
                print(f"    {issue}: {finding(groups, planted) or 'MISSED'}")


if __name__ == "__main__":
    main()
