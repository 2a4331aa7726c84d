"""The page as a manager prints it."""

import re
import shutil
import subprocess

import pytest

from .pages import CHAIN_BRANCHES, CHAIN_CATEGORIES, choose, in_chain, said

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="Printed pages are read with pdftotext.")


def printed(page):
    command = ["pdftotext", "-layout", "-", "-"]
    return subprocess.run(command, input=page.pdf(format="A4"), capture_output=True, check=True).stdout.decode()


def test_a4_has_every_cell_of_the_grid_and_every_chart_and_the_screen_is_left_as_it_was(visit, chain_page):
    page = visit(chain_page)
    on_screen = page.inner_html("#view")
    grid, charts = re.split("Complaints by branch|Complaints by month|Opinion by category", printed(page))[1:3]
    assert [name for name in (*CHAIN_CATEGORIES, *CHAIN_BRANCHES) if name not in grid] == []
    cells = [
        "{} of {}".format(*in_chain(category, branch)) for category in CHAIN_CATEGORIES for branch in CHAIN_BRANCHES
    ]
    found = re.findall(r"\d+ of \d+", grid)
    assert len(found) == len(cells) + len(CHAIN_BRANCHES) and set(cells) <= set(found)
    assert [name for name in CHAIN_CATEGORIES if name not in charts] == []
    assert page.inner_html("#view") == on_screen


def test_paper_has_the_findings_that_the_screen_folds_away(open_export):
    branches = ["Harbour", "Station", "Airport", "Market", "Castle", "Meadow"]
    reviews = [
        said(f"{number}", *[(f"topic{place}", f"{number}", "negative" if other == branch else "positive")
                            for place, other in enumerate(branches)], branch=branch)
        for number, branch in enumerate(branches * 20)
    ]  # fmt: skip
    page = open_export(reviews, date_column=None)
    assert page.locator("#findings li:visible").count() == 4
    assert len(re.findall(r"complaints about topic\d", printed(page).partition("Findings")[2])) == len(branches)


def test_paper_says_what_was_chosen_and_where_a_list_stops(visit, chain_page):
    page = visit(chain_page)
    choose(page, branch="Harbour", Category="price")
    assert "Only branch: Harbour · about price" in printed(page)
    choose(page, Show="Complaints")
    assert f"These are the first 50 of {in_chain('price', 'Harbour')[0]}." in printed(page)
