"""Categories that are offered to a user."""

from typing import NamedTuple

from .categories import Wording


class Proposal(NamedTuple):
    """`share` is of the reviews, and `phrases` are from them."""

    name: str
    wording: Wording
    share: float
    phrases: list[str]
