"""Everything that is counted over a file. The terminal, the page and the workbook all show one of these."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ..reading.wording import counted
from ..records.labels import Polarity
from ..records.predictions import InputRow, Prediction
from .checks.estimates import CheckedCounts, Estimate
from .costs.drivers import FEWEST_COMPLAINTS, FEWEST_RATED, Drivers, drivers_of
from .coverage import uneven_groups
from .findings import Finding, Findings, find
from .particulars import is_catch_all
from .repeats import Repeats
from .shares import FEWEST_TO_JUDGE, percent
from .summary import PolaritySummary
from .survey import Survey
from .tally import Placing, Tally
from .themes import Meanings, Theme
from .uncategorised import Uncategorised

COMPLAINTS_MEAN = "A complaint is a negative or mixed mention. Ranges are 95% intervals."
# Closer than this to the share elsewhere, the like-for-like share would only be one more number to read.
_LEAST_ADJUSTMENT = 0.02
_MOST_FROM_MIX = 3
_UNCORRECTED = "These counts are the model's own. No checks have corrected them, and the ranges leave out its mistakes."
_HOW_TO_CHECK = " To correct them, check some texts, in the app or with the suggest command."
_COST_MEANS = (
    "A cost is the rise in the rating if that complaint went away, and the rest of each review stayed as it is. It is "
    "an association, not proof, and the complaints that the model misses make it too small."
)
_WHY_NO_COST = f"That takes {FEWEST_COMPLAINTS} rated complaints, which do not always come with another."


class Digest:
    """Counts predictions, and puts what it finds into words.

    Args:
        survey: What a first pass found in the file. Without it there are no groups or periods.
        named: The caller named the categories, so every prediction has them all, mentioned or not.
        meanings: Without it, recurring phrases are put together only by their words.
    """

    def __init__(
        self,
        categories: Sequence[str],
        survey: Survey | None = None,
        named: bool = False,
        meanings: Meanings | None = None,
    ) -> None:
        self.survey = survey or Survey()
        self.named = named
        self.breakdown = self.survey.breakdown
        self.summary = PolaritySummary(categories)
        self.tally = Tally(categories, self.breakdown, meanings)
        self.repeats = Repeats()
        timeline = self.breakdown.timeline
        self.uncategorised = Uncategorised(
            self.breakdown.periods, meanings, timeline.periods.unit if timeline else None
        )
        self.categories = self.tally.categories
        self.checked: CheckedCounts | None = None

    def add(self, row: InputRow, prediction: Prediction) -> Placing | None:
        """None for a row that is left out of the counts: one with an error, or a repeat."""
        for name in ("findings", "drivers"):
            vars(self).pop(name, None)
        if not prediction.error and self.repeats.add(row, self.summary.rows + 1):
            self.summary.add_repeat()
            return None
        self.summary.add(prediction)
        if placing := self.tally.add(row, prediction):
            self.uncategorised.add(prediction, self.summary.rows, placing.period)
        return placing

    @cached_property
    def findings(self) -> Findings:
        return find(self.tally)

    @cached_property
    def drivers(self) -> Drivers | None:
        verdicts = [place for place, name in enumerate(self.categories) if is_catch_all(name)]
        return drivers_of(self.tally, left_out=verdicts) if self.breakdown.scale else None

    @property
    def estimates(self) -> dict[str, Estimate]:
        return self.checked.by_category if self.checked else {}

    def recurring(self, polarity: Polarity) -> dict[str, list[Theme]]:
        """By category, the most mentioned first."""
        themes: dict[str, list[Theme]] = {category: [] for category, _ in self.summary.mentioned()}
        for theme in self.tally.themes.recurring().values():
            if theme.polarity == polarity:
                themes[self.categories[theme.category]].append(theme)
        return {category: found for category, found in themes.items() if found}

    def subject(self, finding: Finding) -> str:
        return "All reviews" if finding.grouping is None else self.group_name(finding.grouping, finding.group)

    def group_name(self, number: int, group: int) -> str:
        grouping = self.breakdown.groupings[number]
        name = grouping.names[group]
        # A name such as "5" or "no" says nothing without its column.
        is_telling = len(self.breakdown.groupings) == 1 and len(name) > 3 and not name[0].isdigit()
        return name if is_telling else f"{grouping.column} {name}"

    def headline(self, finding: Finding) -> str:
        complaints = f"complaints about {self.categories[finding.category]}"
        if finding.periods is None:
            return f"{'more' if finding.is_worse else 'fewer'} {complaints} than the rest"
        if self._lasts(finding.periods):
            return f"{complaints} have {'risen' if finding.is_worse else 'fallen'}"
        return f"{complaints} {'peaked' if finding.is_worse else 'dipped'}"

    def times(self, finding: Finding) -> tuple[str, str]:
        """When it holds, with a space in front, and what it is set against."""
        if finding.periods is None:
            return "", "elsewhere"
        if self._lasts(finding.periods):
            return f" from {self.breakdown.period_name(finding.periods[0])} on", "before"
        return f" {self.breakdown.when(finding.periods)}", "at other times"

    def base_of(self, finding: Finding) -> str:
        return "the reviews about it" if finding.base == "mentions" else "reviews"

    def figures(self, finding: Finding) -> str:
        (when, otherwise), share, elsewhere = self.times(finding), finding.share, finding.elsewhere
        matters = abs(finding.expected - elsewhere.value) >= _LEAST_ADJUSTMENT
        fairly = f" Like for like, {percent(finding.expected)} would be expected." * matters
        caution = f" Take care: {doubt}." if (doubt := self.doubt(finding.category)) else ""
        return (
            f"{percent(share.value)} of {self.base_of(finding)}{when} ({share.part:,} of {share.whole:,}), against "
            f"{percent(elsewhere.value)} {otherwise} ({elsewhere.part:,} of {elsewhere.whole:,}).{fairly}{caution}"
        )

    def doubt(self, category: int) -> str | None:
        """A clause for whatever rests on the model's complaints about a category, if too many of them are wrong."""
        name = self.categories[category]
        if (estimate := self.estimates.get(name)) and estimate.is_imprecise and estimate.precision is not None:
            return f"the model's precision on {name} is low: {percent(estimate.precision)} of its complaints held up"
        return None

    def basis(self) -> list[str]:
        """What the counts rest on."""
        notes = self.checked.notes if self.checked else []
        if not (self.checked and self.estimates):
            return [*notes, _UNCORRECTED + _HOW_TO_CHECK * (not self.checked)]
        corrected = f"The corrected counts rest on {counted(self.checked.checks, 'checked text')}, and their 95% "
        return [corrected + "intervals include the model's mistakes. Every other figure is the model's own.", *notes]

    def cost_notes(self) -> list[str]:
        if not self.breakdown.scale:
            return []
        if not self.drivers:
            return [f"It takes {FEWEST_RATED} rated reviews to say what a complaint costs."]
        costed = {self.categories[cost.category] for cost in self.drivers.overall.costs}
        verdicts = ", ".join(filter(is_catch_all, self.categories))
        lacking = ", ".join(name for name in self.categories if name not in costed and not is_catch_all(name))
        return [
            _COST_MEANS,
            *[f"No cost can be told for {lacking}. {_WHY_NO_COST}"] * bool(lacking),
            *[f"What is said of {verdicts} only repeats the rating, so it is left out."] * bool(verdicts),
        ]

    def sentence(self, finding: Finding) -> str:
        return f"{self.subject(finding)}: {self.headline(finding)}. {self.figures(finding)}"

    def _lasts(self, periods: tuple[int, int]) -> bool:
        return periods[1] == len(self.breakdown.periods) - 1

    def assurance(self) -> str:
        """What the findings, or the lack of any, can be taken to mean."""
        return " ".join([self._sureness(), *self._fairness()])

    def _sureness(self) -> str:
        if not (self.breakdown.compared or self.breakdown.timeline):
            return "Findings need a column of groups, such as the branch, or one of dates."
        if not self.findings.comparisons:
            return (
                f"There is too little to compare: that takes two groups or periods of {FEWEST_TO_JUDGE} reviews each."
            )
        if not self.findings.found:
            return (
                "Nothing stands out by more than chance would explain. A small difference takes more reviews to show."
            )
        return (
            "Each finding holds like for like: among reviews of a similar length, a change within the same groups, and "
            "a group's difference within the same dates. Chance alone would give any in at most one file in twenty."
        )

    def _fairness(self) -> Iterator[str]:
        for change, column in self.findings.from_mix[:_MOST_FROM_MIX]:
            yield (
                f"{self.subject(change)}: {self.headline(change)}, but mainly because the mix of {column} changed, so "
                "that is no finding."
            )
        for number, grouping in enumerate(self.breakdown.groupings):
            if grouping.is_rating:
                yield f"Low ratings always come with complaints, so {grouping.column} has no findings."
            elif self.breakdown.timeline and (
                uneven := uneven_groups(self.tally.reviews(number, True), grouping.names)
            ):
                group, first, last = uneven[0]
                dates = " to ".join(dict.fromkeys(self.breakdown.periods[at] for at in (first, last)))
                yield (
                    f"The groups of {grouping.column} cover different dates: most reviews of {grouping.names[group]} "
                    f"are from {dates}. The findings allow for that, and the plain shares do not."
                )
