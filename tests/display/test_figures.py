"""The headlines, costs, corrected counts and other complaints, on the page, in the workbook and in the terminal."""

import io
from dataclasses import replace
from functools import cache

import openpyxl
import pytest
from rich.console import Console

from scan_lightning.analysis.as_data import summary_data
from scan_lightning.analysis.checks.estimates import CheckedCounts, Estimate
from scan_lightning.display.files.output_file import prediction_file
from scan_lightning.display.terminal.digest import render_digest
from scan_lightning.records.predictions import Explanation

from ..analysis.rated import rated_digest, rated_reviews
from .pages import choose, said, write_page
from .records import evidence

ODD = "=a <b>match</b> stick in the curry"


@cache
def reviews():
    """June has a complaint that is new, and fits no category."""
    odd = []
    for number in range(12):
        row, prediction = said(f"No. {number}. {ODD}", branch="Harbour", date="2025-06-12", stars="2")
        odd.append((row, replace(prediction, uncategorised=[evidence(row.text, ODD, "negative")])))
    return rated_reviews()[:600] + odd


def checked_digest(filled=False):
    digest = rated_digest(reviews(), filled=filled)
    estimates = {
        "price": Estimate(250, 201, 312, 0.45, None, 100, 240),
        "food": Estimate(99, 70, 140, 0.9, 0.8, 100, 210),
    }
    digest.checked = CheckedCounts(100, estimates)
    return digest


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    digest, (rows, predictions) = checked_digest(), zip(*reviews(), strict=True)
    explanations = [Explanation(prediction, []) for prediction in predictions]
    path = write_page(tmp_path_factory.mktemp("figures") / "page.html", explanations, True, digest=digest, rows=rows)
    return path, digest, summary_data(digest)


def cells(page, selector):
    return [row.split("\t") for row in page.locator(f"{selector} tbody tr").all_inner_texts()]


def test_the_page_opens_with_sentences_that_each_lead_to_their_evidence(visit, written):
    path, _, summary = written
    page = visit(path)
    assert page.locator("main > section").first.locator("li").all_inner_texts() == summary["headlines"]
    page.evaluate("() => { navigator.clipboard.writeText = async text => { window.copied = text } }")
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("copied").splitlines()[1] == f"2. {summary['headlines'][1]}"
    page.get_by_role("link", name="The average rating fell").click()
    page.wait_for_selector("#view .phrases")
    assert page.url.endswith("#category=delivery&from=2025-05-01&show=complaint")
    assert page.locator("#headlines:visible, #drivers:visible, #counts:visible, #uncategorised:visible").count() == 0
    page.go_back()
    choose(page, branch="Station")
    page.get_by_role("link", name="A new complaint").click()
    group = page.locator("#uncategorised details[open]")
    assert f"New “{ODD}” 12 reviews in 2025-06, against none before" in group.inner_text()
    group.get_by_role("button", name="Read 11 more reviews").click()
    assert group.locator("li").count() == 12
    group.locator("li a").last.click()
    assert ODD in page.wait_for_selector("article").inner_text()


def test_the_costs_follow_the_chosen_group_and_the_chart_shows_how_often_against_how_much(visit, written):
    path, _, summary = written
    page = visit(path)
    first = summary["drivers"][0]
    figures = f"{first['stars']:.2f} ({first['low']:.2f} to {first['high']:.2f})", f"{first['share']:.0%}"
    assert cells(page, ".costs")[0][:3] == ["delivery", *figures]
    spots = {
        name: page.locator(f".cost-chart a:has-text('{name}') circle").bounding_box() for name in ("delivery", "price")
    }
    assert (spots["delivery"]["x"] < spots["price"]["x"], spots["delivery"]["y"] < spots["price"]["y"]) == (True, True)
    page.click("#rating-change summary")
    assert [row[0] for row in cells(page, "#rating-change")][::3] == ["delivery", "Everything else"]
    assert cells(page, "#counts")[0] == [
        "price",
        "250 (201–312)",
        str(summary["categories"]["price"]["complaints"]),
        "45% low",
        "–",
        "240",
    ]
    assert "Take care with price" in page.inner_text("#drivers")
    choose(page, branch="Station")
    assert cells(page, ".costs")[0][0] == "food"
    assert (page.is_visible("#counts"), page.is_visible("#whole-file")) == (False, True)
    page = visit(path, "#from=2025-05-01")
    assert not page.is_visible("#drivers")


def test_the_figures_fit_a_phone(visit, written):
    page = visit(written[0], width=340)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    assert page.locator(".cost-chart").bounding_box()["width"] > 280


def test_the_workbook_and_the_terminal_show_the_same_figures(written):
    path, digest, summary = written
    with prediction_file(path := path.with_suffix(".xlsx"), ["branch", "date", "stars"], checked_digest()) as write:
        for review in reviews():
            write(*review)
    book = openpyxl.load_workbook(path, read_only=True)
    sheets = {title: list(book[title].values) for title in book.sheetnames if title != "Reviews"}
    assert set(summary["headlines"]) < {row[0] for row in sheets["Summary"] if row}
    assert sheets["Corrected counts"][1][2:] == (250, 201, 312, 0.45, None, 100, 240, "the model's precision is low")
    assert sheets["Costs"][1][7:10] == pytest.approx(
        [summary["drivers"][0][end] for end in ("stars", "low", "high")], abs=1e-4
    )
    assert {row[0] for row in sheets["Costs"] if row} > {"All reviews", "Station"}
    assert sheets["Rating change"][1][0] == "delivery"
    assert sheets["Other complaints"][1][:4] == (ODD, 12, 12, "new")
    assert book["Other complaints"]["A2"].data_type == "s"
    Console(file=(shown := io.StringIO()), width=80).print(render_digest(digest))
    terminal = " ".join(shown.getvalue().split())
    assert all(text in terminal for text in summary["headlines"])
    assert "250 201–312 45% low – 240" in terminal
    assert "12 reviews have a complaint that fits no category." in terminal
    assert summary["uncategorised_complaints"] == 12
