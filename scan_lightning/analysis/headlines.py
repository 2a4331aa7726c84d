"""The few sentences that a manager needs: what costs most, what changed, and where. Each must stand on its own."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Literal, NamedTuple

from .digest import Digest
from .findings import Finding
from .particulars import is_catch_all
from .shares import percent
from .summary import complaints_in
from .wording import change_sentence, extent_of

MOST_HEADLINES = 5
_FEWEST_TO_NAME = 5


class Headline(NamedTuple):
    """The rest of its fields say which reviews are its evidence, as in a `Finding`, or by their group's place."""

    text: str
    category: int | None = None
    grouping: int | None = None
    group: int = 0
    periods: tuple[int, int] | None = None
    show: Literal["complaint", "praise", "all"] = "complaint"
    uncategorised: int | None = None


def headlines_of(digest: Digest) -> list[Headline]:
    found = sorted(digest.findings.found, key=lambda finding: (not finding.is_worse, finding.p_value))
    changes, differences = ([item for item in found if (item.periods is None) == kind] for kind in (False, True))
    costliest = list(_costliest(digest))
    commonest = [item for item in _commonest(digest) if item.category not in [one.category for one in costliest]]
    # A group that has got worse is then worse than the rest too, which is no more news.
    differences = [item for item in differences if not any(_same_place(item, change) for change in changes[:1])]
    first_of_each = [kind[0] for kind in (changes, differences) if kind and kind[0].is_worse]
    ranked = chain(
        costliest or commonest,
        _rating_change(digest),
        (_finding(digest, finding) for finding in first_of_each),
        _new_complaint(digest),
        (place for place in _costliest_place(digest) if not any(_same_place(place, one) for one in first_of_each)),
        commonest if costliest else (),
        _uncategorised(digest),
        (_finding(digest, finding) for finding in changes + differences if finding not in first_of_each),
    )
    return list(islice(ranked, MOST_HEADLINES))


def _same_place(one: Finding | Headline, other: Finding) -> bool:
    return (one.category, one.grouping, one.group) == (other.category, other.grouping, other.group)


def _costliest(digest: Digest) -> Iterator[Headline]:
    if not (digest.drivers and (scale := digest.breakdown.scale)):
        return
    _, mean, costs = digest.drivers.overall
    if not (sure := [cost for cost in costs if cost.low > 0]):
        return
    top, name = sure[0], digest.categories[sure[0].category]
    # Two costs whose intervals overlap this far cannot be ranked.
    close = [cost for cost in sure[1:2] if cost.high > top.stars or cost.stars > top.low]
    rival = "".join(f"; {digest.categories[cost.category]} is close behind" for cost in close)
    gain = f"{scale.number(top.stars)} {scale.unit} higher ({scale.number(top.low)} to {scale.number(top.high)})"
    text = f"Complaints about {name} cost most: without them {scale.subject}, now {scale.level(mean)}, would be"
    yield Headline(f"{text} about {gain}{_doubt(digest, top.category)}{rival}.", top.category)


def _costliest_place(digest: Digest) -> Iterator[Headline]:
    """A group where another complaint than the file's surely comes first."""
    if not (digest.drivers and digest.drivers.overall.costs and (scale := digest.breakdown.scale)):
        return
    usual = digest.drivers.overall.costs[0].category
    others = [
        (costs[0], place)
        for place, (_, _, costs) in digest.drivers.by_group.items()
        if costs[0].low > max(0, *(cost.high for cost in costs if cost.category == usual))
    ]
    for top, (grouping, group) in sorted(others, key=lambda item: -item[0].low)[:1]:
        yield Headline(
            f"For {digest.group_name(grouping, group)}, complaints about {digest.categories[top.category]} cost most: "
            f"about {scale.number(top.stars)} {scale.unit} ({scale.number(top.low)} to {scale.number(top.high)})"
            f"{_doubt(digest, top.category)}.",
            top.category,
            grouping,
            group,
        )


def _commonest(digest: Digest) -> Iterator[Headline]:
    counts = {
        name: digest.estimates[name].complaints if name in digest.estimates else complaints_in(said).part
        for name, said in digest.summary.counts.items()
        if not is_catch_all(name)
    }
    if not (most := max(counts.values(), default=0)):
        return
    (name, *tied), reviews = [name for name, count in counts.items() if count == most], digest.summary.reviews
    which = f"{name} (level with {', '.join(tied[:2])})" if tied else name
    figure = f"{most:,} of {reviews:,} reviews ({percent(most / reviews)}), by the model's unchecked count"
    if estimate := digest.estimates.get(name):
        figure = f"about {most:,} of {reviews:,} reviews ({estimate.low:,} to {estimate.high:,}), after checking"
    yield Headline(f"The commonest complaint is about {which}: {figure}.", digest.categories.index(name))


def _rating_change(digest: Digest) -> Iterator[Headline]:
    if digest.drivers and (change := digest.drivers.change) and change.is_clear:
        category = change.causes[0].category if change.causes else None
        text = change_sentence(change, digest.breakdown, digest.categories)
        yield Headline(text, category, periods=change.after, show="complaint" if change.stars < 0 else "all")


def _finding(digest: Digest, finding: Finding) -> Headline:
    when, otherwise = digest.times(finding)
    headline = digest.headline(finding)
    if finding.grouping is None:
        opening = headline[0].upper() + headline[1:]
    else:
        name = digest.subject(finding)
        opening = f"For {name}, {headline}" if finding.periods else f"{name[0].upper()}{name[1:]} has {headline}"
    figures = f"{percent(finding.share.value)} of {digest.base_of(finding)}{when}"
    text = f"{opening}: {figures}, against {percent(finding.elsewhere.value)} {otherwise}"
    where = finding.grouping, finding.group, finding.periods
    show: Literal["complaint", "all"] = "complaint" if finding.share.part else "all"
    return Headline(f"{text}{_doubt(digest, finding.category)}.", finding.category, *where, show)


def _new_complaint(digest: Digest) -> Iterator[Headline]:
    found = digest.uncategorised
    if found.groups and (group := found.groups[0]).is_sure:
        yield Headline(f"A new complaint is like “{group.label}”: {extent_of(group, found)}.", uncategorised=0)


def _uncategorised(digest: Digest) -> Iterator[Headline]:
    found = digest.uncategorised
    place, group = next((item for item in enumerate(found.groups) if not item[1].is_new), (0, None))
    if group and group.reviews >= _FEWEST_TO_NAME:
        text = f"{found.reviews:,} reviews have a complaint that fits no category, most often like “{group.label}”"
        yield Headline(f"{text} ({extent_of(group, found)}).", uncategorised=place)


def _doubt(digest: Digest, category: int) -> str:
    return f", though {doubt}" if (doubt := digest.doubt(category)) else ""
