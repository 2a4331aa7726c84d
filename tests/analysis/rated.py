"""A made-up export whose ratings follow from its complaints, at known penalties."""

import random
from functools import cache

from scan_lightning.analysis.digest import Digest
from scan_lightning.analysis.survey import survey_rows

from ..display.pages import said

PENALTIES = {"delivery": 1.5, "price": 0.3, "food": 1.0}


@cache
def rated_reviews(size=1500, seed=0):
    """Price is faulted most, and delivery costs most. Delivery worsens in May. Station has bad food, and rates low."""
    chance, reviews = random.Random(seed), []
    for number in range(size):
        branch, month = chance.choice(["Harbour", "Old Town", "Station"]), chance.randint(1, 6)
        rates = {"delivery": 0.45 if month >= 5 else 0.1, "price": 0.35, "food": 0.6 if branch == "Station" else 0.02}
        faulted = [name for name in PENALTIES if chance.random() < rates[name]]
        praised = [name for name in PENALTIES if name not in faulted and chance.random() < 0.3]
        stars = 4.4 - 0.5 * (branch == "Station") + 0.2 * len(praised) - sum(map(PENALTIES.get, faulted))
        opinions = [(name, f"bad {name}", "negative") for name in faulted]
        opinions += [(name, f"good {name}", "positive") for name in praised]
        text = f"Order {number}: {', '.join(phrase for _, phrase, _ in opinions)}"
        rating = f"{stars + chance.uniform(-0.6, 0.6):.1f}"
        reviews.append(said(text, *opinions, branch=branch, date=f"2025-{month:02}-10", stars=rating))
    return reviews


def rated_digest(reviews, categories=tuple(PENALTIES), group_by=("branch",), date_column="date", filled=True):
    rows = [row for row, _ in reviews]
    digest = Digest(categories, survey_rows(rows, list(rows[0].columns), group_by, date_column, rating_column="stars"))
    for row, prediction in reviews if filled else ():
        digest.add(row, prediction)
    return digest
