"""The page for an export with groups and dates, in a browser."""

import base64
import gzip
import json
import re
from collections import Counter
from dataclasses import replace

import openpyxl
import pytest

from scan_lightning.display.answers import to_file
from scan_lightning.records.predictions import VERDICTS, Explanation

from ..analysis.exports import empty_digest, export, review, rise_at_the_station
from .pages import labels
from .records import CATEGORIES, MARKUP
from .test_tables import records

REVIEWS = export(600, rise_at_the_station)


def complaints(branch, category, since=""):
    return [
        number
        for number, (row, prediction) in enumerate(REVIEWS, 1)
        if row.columns["branch"] == branch and row.columns["date"] >= since
        for aspect in prediction.aspects
        if aspect.category == category and aspect.verdict in ("negative", "mixed")
    ]


@pytest.mark.parametrize("width", [1100, 360])
def test_the_terminal_page_workbook_and_jsonl_give_the_same_counts(open_export, tmp_path, capsys, width):
    # Each review also has the answer for a category that was named and not mentioned, which must count nowhere.
    def with_undetected(prediction):
        absent = [name for name in CATEGORIES if name not in {aspect.category for aspect in prediction.aspects}]
        _, named = review(dict.fromkeys(absent, "negative"))
        extra = [replace(aspect, mentioned=False, evidence=[]) for aspect in named.aspects]
        return replace(prediction, aspects=prediction.aspects + extra)

    reviews = [(row, with_undetected(prediction)) for row, prediction in REVIEWS]
    for name in ("out.jsonl", "out.xlsx"):
        with to_file(tmp_path / name, ["branch", "date"], empty_digest(reviews, named=True)) as deliver:
            for row, prediction in reviews:
                deliver(row, Explanation(prediction, []))
    lines = map(json.loads, (tmp_path / "out.jsonl").read_bytes().splitlines())
    mentions = [
        (line["branch"], line["date"][:7], item["category"], "mixed" if item["mixed"] else item["polarity"])
        for line in lines
        for item in line["aspects"]
        if item["mentioned"]
    ]
    assert len(mentions) == sum(len(prediction.aspects) for _, prediction in REVIEWS)
    totals = Counter(mention[2:] for mention in mentions)

    terminal, book = capsys.readouterr().out, openpyxl.load_workbook(tmp_path / "out.xlsx")
    page = open_export(reviews, width, named=True)
    summary = {row[0]: row[2:6] for row in book["Summary"].iter_rows(values_only=True)}
    for category in CATEGORIES:
        counts = [totals[category, verdict] for verdict in VERDICTS]
        assert re.search(rf"^{category} +{' +'.join(map(str, counts))} ", terminal, re.MULTILINE)
        assert list(summary[category]) == counts
    assert set(labels(page, "a.bar")) == {f"{name}: {count} {verdict}" for (name, verdict), count in totals.items()}
    silent = sum(not prediction.aspects for _, prediction in REVIEWS)
    assert f"{silent} mentioned no category" in terminal and f"{silent} with no category" in page.inner_text("#totals")

    in_cells = {
        (row["branch"], row["month"], row["category"], verdict): row[verdict]
        for row in records(book["By branch and month"])
        for verdict in VERDICTS
        if row[verdict]
    }
    in_rows = Counter(
        (row["branch"], row["month"], category, row[f"{category}_polarity"])
        for row in records(book["Reviews"])
        for category in CATEGORIES
        if row[f"{category}_mentioned"]
    )
    assert in_cells == in_rows == Counter(mentions)

    def described(row, base):
        share = int(100 * row["complaints"] / row[base] + 0.5)
        return f"{row['complaints']} of {row[base]} reviews {'about it ' * (base == 'mentions')}complain ({share}%)"

    by_branch = records(book["By branch"])
    for base in ("reviews", "mentions"):
        in_grid = {f"{row['branch']}, {row['category']}: {described(row, base)}" for row in by_branch}
        assert in_grid <= set(labels(page, ".grid a"))
        in_charts = {f"{row['month']}: {described(row, base)}" for row in records(book["By month"])}
        assert in_charts == set(labels(page, "#trend svg a"))
        if base == "reviews":
            page.click("#measure")
    ranges = {
        "{}–{}%".format(*(int(100 * row[f"interval {end}"] + 0.5) for end in ("from", "to"))) for row in by_branch
    }
    assert ranges <= set(page.locator(".range").all_text_contents())
    assert f"{by_branch[0]['category']} {by_branch[0]['complaints']}/{by_branch[0]['mentions']}" in terminal
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_it_opens_on_the_findings_and_each_leads_to_its_phrases_and_their_reviews(open_export):
    page = open_export(REVIEWS)
    assert page.locator("h2").all_inner_texts()[:4] == [
        "In short",
        "Findings",
        "Complaints by branch",
        "Complaints by month",
    ]
    page.click("text=Station: complaints about service have risen")
    expected = complaints("Station", "service", since="2025-09")
    assert page.inner_text("#extent") == f"{len(expected)} reviews, the clearest first."
    assert page.inner_text("#scope") == "branch: Station · from 2025-09"
    assert set(page.locator(".phrases mark").all_inner_texts()) == {"slow service", "a rude waiter"}
    page.click(f".phrases a:has-text('Review {expected[0]} ')")
    assert page.inner_text("article h2") == f"Review {expected[0]}"
    assert page.inner_text(".details") == f"branch: Station · {REVIEWS[expected[0] - 1][0].columns['date']}"


def test_the_filters_combine_and_survive_a_reload(open_export):
    page = open_export(REVIEWS)
    for label, option in {"branch": "Harbour", "From": "2025-04", "Category": "food", "Show": "Complaints"}.items():
        page.get_by_label(label, exact=True).select_option(label=option)
    expected = complaints("Harbour", "food", since="2025-04")
    assert page.locator(".phrases li").count() == len(expected)
    page.get_by_label("Words").fill("FRIES cold")
    page.wait_for_url(re.compile("words="))
    page.reload()
    cold = [number for number in expected if "cold" in REVIEWS[number - 1][0].text]
    assert 1 < len(cold) < len(expected)
    assert page.inner_text("#extent") == f"{len(cold)} reviews, the clearest first."


def test_a_cell_a_column_and_a_recurring_phrase_each_list_what_they_count(open_export):
    page = open_export(REVIEWS)
    for selector in (".grid td a", ".grid td:last-child a", "#trend svg a", "#recurring .chip.negative"):
        link = page.locator(selector).first
        label = link.get_attribute("aria-label") or link.inner_text()
        count = re.search(r"(\d+)( of |$)", label)[1]
        link.click()
        assert page.inner_text("#extent").startswith(f"{count} review"), label
        page.go_back()


def test_columns_that_were_not_chosen_stay_out_of_the_file(open_export):
    page = open_export(REVIEWS, date_column=None)
    everything = page.content() + gzip.decompress(base64.b64decode(page.text_content("#data"))).decode()
    assert ("Harbour" in everything, "example.com" in everything, "2025-" in everything) == (True, False, False)


def test_markup_in_a_group_stays_text_and_a_group_of_three_comes_last(open_export):
    verdicts = {
        MARKUP: ["negative"] * 20 + ["positive"] * 20,
        "Harbour": ["positive"] * 40,
        "Airport": ["negative"] * 3,
    }
    reviews = [review({"food": verdict}, **{MARKUP: name}) for name in verdicts for verdict in verdicts[name]]
    page = open_export(reviews, width=360, group_by=[MARKUP], date_column=None)
    visible = MARKUP.replace("\x1b", "\ufffd")
    assert page.locator(".grid tbody th").all_text_contents() == [visible, "Harbour", "Airport"]
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360
