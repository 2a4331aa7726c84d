import datetime
from collections import Counter

import pytest

from scan_lightning.analysis.breakdown import Grouping
from scan_lightning.analysis.survey import MAX_GROUPS, survey_rows
from scan_lightning.errors import UserError
from scan_lightning.records.predictions import InputRow

from .exports import export

FOURTH_OF_MARCH = datetime.date(2025, 3, 4)


def rows_of(values):
    return [InputRow("Good.", {"column": value}) for value in values]


def timeline_of(*values, **options):
    return survey_rows(rows_of(values), ["column"], date_column="column", **options).breakdown.timeline


@pytest.mark.parametrize(
    ("written", "telling"),
    [
        ("2025-03-04", "25/03/2025"),
        ("2025-03-04T23:59:00-08:00", "25/03/2025"),
        ("04/03/2025", "25/03/2025"),
        ("3/4/25 1:15 PM", "3/25/25 9:00 AM"),
        ("04.03.2025 13:15", "25.03.2025 09:00"),
        ("Tue 04-03-2025", "Tue 25-03-2025"),
        (" March 4th, 2025 ", ""),
        ("4-Mar-25", ""),
        ("Tue Mar 04 20:19:24 +0000 2025", ""),
        ("20250304", "25/03/2025"),
        (45720, ""),
        ("45720,75", ""),
        (1741089600, ""),
        (1741089600000.0, ""),
        (1741089600000000, ""),
        ("Tue Mar 04 2025 10:11:12 GMT+0100 (Central European Standard Time)", ""),
        ("Reviewed in the United States on March 4, 2025", ""),
        ("2025年3月4日", ""),
        ("Reviewed 4 March 2025", ""),
        ("Date of experience: March 04, 2025", ""),
        ("5 stars, written 4th of March 2025 by Ann (edited)", ""),
        ("Posted Mar. 4, 2025 · stayed 2 nights in February 2025", ""),
        ("Submitted: 04/03/2025 (verified)", "Submitted: 25/03/2025"),
        ("['4 March 2025']", ""),
        ("[2025-03-04 10:00]", ""),
        ("['45720']", ""),
        ({"$date": "2025-03-04T10:00:00Z"}, ""),
    ],
)
def test_dates_as_exports_write_them(written, telling):
    assert timeline_of(written, telling).date(rows_of([written])[0]) == FOURTH_OF_MARCH


def test_an_ambiguous_date_is_refused_until_the_order_is_given():
    with pytest.raises(UserError, match=r"'04/03/2025' could be 2025-03-04 or 2025-04-03.*--date_order"):
        timeline_of("04/03/2025", "05/03/2025")
    assert timeline_of("04/03/2025", "05/03/2025", date_order="dmy").dates["04/03/2025"] == FOURTH_OF_MARCH
    assert timeline_of("04/03/2025", "05/03/2025", date_order="mdy").dates["04/03/2025"] == datetime.date(2025, 4, 3)


@pytest.mark.parametrize("form", ["%y/%m/%d", "%d/%m/%y", "%m/%d/%y", "%y-%m-%d %H:%M", "%y.%m.%d.", "on %d.%m.%y"])
@pytest.mark.parametrize(("first", "days"), [("2025-01-01", 360), ("2024-02-10", 18), ("2014-06-01", 2000)])
def test_a_column_with_years_of_two_digits_is_read_rightly_or_refused(form, first, days):
    dates = [datetime.date.fromisoformat(first) + datetime.timedelta(day) for day in range(0, days, days // 100 + 1)]
    written = [date.strftime(form) for date in dates]
    assert timeline_of(*written).dates == dict(zip(written, dates, strict=True))


def test_a_year_that_may_come_first_or_last_is_asked_about():
    with pytest.raises(UserError, match=r"'24/01/25' could be 2025-01-24 or 2024-01-25.*ymd"):
        timeline_of("24/01/25", "25/02/24")


@pytest.mark.parametrize("order", [None, "dmy", "mdy"])
def test_a_column_is_never_read_two_ways(order):
    with pytest.raises(UserError, match=r"more than one order.*25/"):
        timeline_of("04/03/2025", "25/03/2025", "03/25/2025", date_order=order)


def test_an_order_that_the_column_contradicts_is_refused():
    with pytest.raises(UserError, match=r"dmy, but '03/25/2025'.*cannot be read day first.*fits mdy"):
        timeline_of("03/04/2025", "03/25/2025", date_order="dmy")


def test_one_slip_among_many_dates_is_reported_as_unread():
    timeline = timeline_of(*["25/03/2025", "04/03/2025"] * 100, "03/25/2025")
    assert timeline.dates["04/03/2025"] == FOURTH_OF_MARCH
    assert "1 could not be read, such as '03/25/2025'" in timeline.notes[1]


def test_what_is_no_date_is_counted_and_never_filled_in_from_today():
    timeline = timeline_of("2025-03-04", "2 weeks ago", "5", "March", "31/02/2025", "1900-01-01", "12:30", "", None)
    assert list(timeline.dates) == ["2025-03-04"]
    assert "2 blank and 6 could not be read, such as '2 weeks ago'" in timeline.notes[1]
    with pytest.raises(UserError, match=r"No date could be read in the column 'column'. It has 'Harbour'"):
        timeline_of("Harbour")


@pytest.mark.parametrize(
    ("last", "unit", "first_label", "count"),
    [
        ("2025-03-10", "day", "2025-03-04", 7),
        ("2025-05-04", "week", "2025-03-03", 9),
        ("2026-03-04", "month", "2025-03", 13),
        ("2030-03-04", "quarter", "2025-Q1", 21),
        ("2040-03-04", "year", "2025", 16),
    ],
)
def test_the_period_suits_the_span(last, unit, first_label, count):
    periods = timeline_of("2025-03-04", last).periods
    assert (periods.unit, periods.labels[0], len(periods.labels)) == (unit, first_label, count)


def test_neither_a_stray_year_nor_dates_without_days_upset_the_period():
    periods = timeline_of(*["2025-01-10", "2025-06-10"] * 100, "2052-06-10").periods
    assert periods.labels[-2:] == ["2025-06", "2052-06"]
    assert timeline_of("March 2025", "April 2025").periods.labels == ["2025-03", "2025-04"]
    with pytest.raises(UserError, match="longer --period"):
        timeline_of("2020-01-10", "2025-06-10", period="day")


def test_spellings_of_a_group_are_one_and_numbers_keep_their_order():
    rows = rows_of(["old town", "Old Town", " Old\xa0Town ", None, "", 10, "2", 2.0, "2.0", "Ｏld Town."])
    (grouping,) = survey_rows(rows, ["column"], group_by=["Column"]).breakdown.groupings
    assert grouping.names == ["2", "10", "Old Town", "(blank)"]
    assert list(map(grouping.place, rows)) == [2, 2, 2, 3, 3, 1, 0, 0, 0, 2]


def test_a_missing_column_and_one_of_identifiers_are_refused():
    with pytest.raises(UserError, match=r"--group_by names 'shop'.*Choose from: 'column'"):
        survey_rows([], ["column"], group_by=["shop"])
    with pytest.raises(UserError, match="2,001 different values"):
        survey_rows(rows_of(range(MAX_GROUPS + 1)), ["column"], group_by=["column"])


def test_given_no_option_the_columns_that_would_suit_are_named():
    rows = [
        InputRow(row.text, row.columns | {"id": 45000 + number, "star rating": number % 5, "site": "web"})
        for number, (row, _) in enumerate(export(300))
    ]
    note, offer = survey_rows(rows, list(rows[0].columns)).notes
    assert note.endswith("would suit: --group_by branch --date_column date")
    assert offer.endswith("--rating_column 'star rating'")
    assert survey_rows(rows, list(rows[0].columns), group_by=["branch"]).notes == [offer]


def test_versions_of_an_app_are_offered_as_groups_and_not_as_dates():
    (note,) = survey_rows(rows_of(["5.12.3", "6.1.2"] * 30), ["column"]).notes
    assert note.endswith("--group_by column")


@pytest.mark.parametrize(
    "names",
    [
        ["-1", "0", "1", "2", "2.5", "9,5", "10"],
        ["1 star", "2 stars", "10 stars"],
        ["2/10", "9.5/10", "10/10"],
        ["★☆☆", "★★☆", "★★★"],
        ["One star", "Two stars", "Three stars", "Four stars", "Five stars"],
        ["Terrible", "Poor", "Average", "Very good", "Excellent"],
        ["7", "Airport", "Store 9", "Store 10", "Store 1,000", "(blank)"],
    ],
)
def test_groups_are_in_the_order_that_a_reader_would_put_them_in(names):
    cells = Counter(name.replace("(blank)", "") for name in sorted(names, reverse=True))
    assert Grouping.of("column", cells).names == names
