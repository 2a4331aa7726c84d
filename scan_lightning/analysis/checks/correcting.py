"""From files of checks to corrected counts, with a guard against checks that are not the random part that was drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

import numpy as np

from ...reading.wording import counted
from ...records.draws import Drawn, Ticket
from ...records.predictions import VERDICTS
from ..tally import COMPLAINTS
from .estimates import CheckedCounts, complaints_in_labels, estimate_counts
from .intervals import margins
from .pool import Pool
from .returned import Checks
from .weights import weights_of

# Up to this share of skipped rows is not worth a word.
_FEW_SKIPPED = 0.1
# Some forty totals are tried, and a sound sample should all but never fail one.
_Z_OF_SELECTION = 3.6


def corrected_counts(
    checks: Checks,
    pool: Pool,
    categories: Sequence[str],
    verdicts: np.ndarray,
    lengths: np.ndarray,
    is_unseen: bool = True,
) -> CheckedCounts:
    """
    Args:
        verdicts: [rows, categories], places in `VERDICTS` or -1. A checked row's are of a model that did not see it.
        lengths: [rows], of the texts.
        is_unseen: False if that cannot be vouched for. The checks then count alone, and do not score the model.
    """
    labels = {pool.places[mark]: text for mark, text in checks.labels.items() if mark in pool.places}
    done = [ticket for ticket in checks.tickets if ticket.mark in checks.labels and ticket.mark in pool.places]
    if not done:
        return CheckedCounts(notes=checks.notes)
    notes = list(checks.notes)
    rounds = [list(own) for _, own in groupby(done, key=lambda ticket: ticket.first_turn)]
    skipped = sum(max(own[-1].turn + 1 - own[0].first_turn - len(own), 0) for own in rounds)
    if skipped > _FEW_SKIPPED * len(done) and _looks_picked(_draws(done, pool), pool, verdicts, lengths):
        unbroken = [ticket for own in rounds[:1] for ticket in _before_the_first_gap(own)]
        notes.append(
            f"The checked rows are not like the {skipped:,} that were skipped or deleted among them, as when a file is "
            f"sorted before it is checked. Only the {len(unbroken):,} before the first gap can correct the counts. "
            "Check the rest, or draw again."
        )
        done = unbroken
    elif skipped > _FEW_SKIPPED * len(done):
        notes.append(
            f"{counted(skipped, 'row')} among the checked ones had no yes, or had been deleted. The counts hold only "
            "if that had nothing to do with what they say, or with whether they needed correcting."
        )
    complains = np.isin(verdicts, COMPLAINTS) & is_unseen
    counts = estimate_counts(pool, categories, complains, complains, _draws(done, pool), labels)
    if not is_unseen:
        unscored = {name: one._replace(recall=None) for name, one in counts.by_category.items()}
        counts = replace(counts, by_category=unscored)
    if set_aside := max((ticket.set_aside for ticket in done), default=0):
        undrawn = sorted(labels.keys() - {pool.places.get(ticket.mark) for ticket in checks.tickets})
        errors = complaints_in_labels([labels[place] for place in undrawn], categories) - complains[undrawn]
        # The rounds that could still draw these texts speak for them already.
        part = np.mean([ticket.set_aside > 0 for ticket in done])
        counts = _shifted(
            counts, dict(zip(categories, part * pool.copies[undrawn] @ np.nan_to_num(errors), strict=True))
        )
        if (missing := set_aside - len(undrawn)) > 0:
            notes.append(
                f"{counted(missing, 'labelled text')} had no chance to be drawn, and count as the model reads them. "
                "Give their file with the checks to count them as they are labelled."
            )
    return replace(counts, notes=[*notes, *counts.notes])


def _draws(tickets: Sequence[Ticket], pool: Pool) -> list[Drawn]:
    """A draw from before the export grew cannot say which rows it was among, so it only accounts for its own text."""
    latest = max((ticket.among for ticket in tickets), default=0)
    return [
        Drawn(pool.places[ticket.mark], ticket.chance * (ticket.among == latest), ticket.turn, len(pool.copies))
        for ticket in tickets
    ]


def _before_the_first_gap(tickets: Sequence[Ticket]) -> Iterator[Ticket]:
    return (ticket for _, ticket in takewhile(lambda item: item[1].turn <= item[0], enumerate(tickets)))


def _looks_picked(drawn: list[Drawn], pool: Pool, verdicts: np.ndarray, lengths: np.ndarray) -> bool:
    """Whether the checks fail to give known totals: of the model's own answers, and of long and short texts."""
    weights, places = weights_of(drawn, pool.copies), [item.place for item in drawn]
    complains, is_long = np.isin(verdicts, COMPLAINTS), lengths > np.median(lengths)
    kinds = np.column_stack([complains.any(axis=1), (verdicts >= 0).any(axis=1), is_long])
    known = np.column_stack([kinds, ~kinds, complains, verdicts == VERDICTS.index("positive")]) * pool.copies[:, None]
    for values in known.T if weights.covered else ():
        total = weights.total @ values[places]
        below, above = margins(values[places], weights.by_chance, 0.0, _Z_OF_SELECTION)
        if not total - below <= values.sum() <= total + above:
            return True
    return False


def _shifted(counts: CheckedCounts, shifts: dict[str, float]) -> CheckedCounts:
    moved = {
        name: one._replace(**{end: max(getattr(one, end) + round(shifts[name]), 0) for end in one._fields[:3]})
        for name, one in counts.by_category.items()
    }
    return replace(counts, by_category=moved)
