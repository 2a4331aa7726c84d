"""The categories that the app finds, and the complaints that fit none, in Chromium."""

import re
from pathlib import Path

from playwright.sync_api import expect

from .analyst import at_both_widths, visiting
from .running import REVIEWS, serving, write_export


@at_both_widths
def test_the_found_categories_are_reshaped_and_a_group_of_complaints_becomes_one(browser, starter, size):
    with serving(starter) as client:
        client.add(write_export(Path("march.csv"), REVIEWS[:40]))
        with visiting(browser, f"http://127.0.0.1:{client.port}/", size) as analyst:
            reshape_the_found_categories(analyst)
            make_a_category_of_a_group(analyst)


def reshape_the_found_categories(analyst):
    tab = analyst.tab
    cards = tab.locator(".category")
    expect(tab.locator(".lead")).to_contain_text("found in your reviews")
    expect(cards.first.locator("mark").first).to_be_visible()
    analyst.sees("found")
    first, second, *rest = analyst.names()
    cards.nth(1).get_by_role("button", name="Merge").click()
    analyst.sees("merge")
    cards.nth(1).get_by_role("button", name=first, exact=True).click()
    assert analyst.names() == [first, *rest]
    cards.first.get_by_role("button", name="Split").click()
    expect(cards.first).not_to_contain_text("Looking for narrower")
    analyst.sees("split")
    cards.first.get_by_role("button", name=second, exact=True).click()
    assert analyst.names() == [first, second, *rest]
    cards.first.get_by_role("button", name="Drop").click()
    analyst.press("Undo")
    assert analyst.names() == [first, second, *rest]
    for _ in [second, *rest]:
        cards.last.get_by_role("button", name="Drop").click()
    tab.get_by_label("Name", exact=True).fill("parking")
    tab.get_by_label("Other words").fill("")
    analyst.press("Analyse with this category")


def make_a_category_of_a_group(analyst):
    make = analyst.page.get_by_role("button", name="Make it a category").first
    make.scroll_into_view_if_needed()
    analyst.sees("uncategorised")
    make.click()
    expect(analyst.tab.locator("#toast")).to_contain_text("Made the category")
    name = re.search("“(.*)”", analyst.tab.locator("#toast").inner_text())[1]
    expect(analyst.page.locator("a.chart-name bdi", has_text=name)).to_be_visible()
    analyst.go("Categories")
    expect(analyst.tab.locator(".category")).to_have_count(2)
    assert analyst.names() == ["parking", name]
