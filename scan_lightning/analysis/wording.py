"""Costs, changes of the rating and groups of complaints, in words."""

from collections.abc import Sequence

from ..reading.wording import counted
from .breakdown import Breakdown
from .costs.change import Change, Part
from .costs.drivers import Cost
from .costs.scale import Scale
from .uncategorised import ComplaintGroup, Uncategorised

_CAUSES_NAMED = 2


def with_range(figure: Cost | Part, scale: Scale) -> str:
    return f"{scale.number(figure.stars)} ({scale.number(figure.low)} to {scale.number(figure.high)})"


def change_sentence(change: Change, breakdown: Breakdown, categories: Sequence[str]) -> str:
    scale = breakdown.scale
    assert scale
    subject, before, after = scale.subject.capitalize(), *map(scale.level, (change.mean_before, change.mean_after))
    first, last = change.after
    if change.before[0] == change.before[1] and first == last:
        earlier, later = f"{before} {breakdown.when(change.before)}", f"{after} {breakdown.when(change.after)}"
    else:
        since = breakdown.when(change.after) if first == last else f"since {breakdown.period_name(first)}"
        earlier, later = before, f"{after} {since}"
    if not change.is_clear:
        return f"{subject} went from {earlier} to {later}, which chance alone could do."
    moved = f"{subject} {'fell' if change.stars < 0 else 'rose'} from {earlier} to {later}"
    if not (causes := change.causes[:_CAUSES_NAMED]):
        return f"{moved}, and no one category accounts for that."
    first_cause, *others = ((categories[part.category], scale.number(abs(part.stars))) for part in causes)
    rest = "".join(f", and {name} for {stars}" for name, stars in others)
    part = f"a {'fall' if change.stars < 0 else 'rise'} of {first_cause[1]} {scale.unit}"
    return f"{moved}: what reviews say about {first_cause[0]} accounts for {part}{rest}."


def uncategorised_title(found: Uncategorised) -> str:
    return (
        "New complaints, and those that fit no category"
        if any(one.is_new for one in found.groups)
        else "Complaints that fit no category"
    )


def uncategorised_note(found: Uncategorised) -> str:
    has = f"{counted(found.reviews, 'review')} {'has' if found.reviews == 1 else 'have'}"
    grouped = "Like ones are grouped by meaning." * any(group.reviews > 1 for group in found.groups)
    return " ".join(filter(None, [f"{has} a complaint that fits no category.", grouped, found.advice()]))


def extent_of(group: ComplaintGroup, found: Uncategorised) -> str:
    about = "about " * found.is_sampled
    if not group.is_new:
        return f"{about}{counted(group.reviews, 'review')}"
    before = f"{group.reviews - group.in_latest:,}" if group.reviews > group.in_latest else "none"
    under = f", mostly counted under {group.category}" if group.category else ""
    return f"{about}{counted(group.in_latest, 'review')} in {found.latest}, against {before} before{under}"
