"""The analyst's steps in Chromium."""

import re
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from .analyst import DESKTOP, PHONE, at_both_widths, visiting
from .running import REVIEWS, Command, write_export

MARKUP = "<img src=x onerror=alert(1)>"
FIRST = [*REVIEWS[:59], ["20/03/2025", MARKUP, "1", f"The soup was cold and salty {MARKUP} and we sent it back."]]


def drop_in_an_export(analyst):
    tab = analyst.tab
    expect(tab.get_by_role("heading", name="Start with your reviews")).to_be_visible()
    analyst.sees("start")
    tab.locator("#file").set_input_files({"name": f"{MARKUP}.csv", "mimeType": "text/csv", "buffer": b"%PDF-1.7"})
    expect(tab.get_by_role("alert").first).to_contain_text(f"{MARKUP}.csv is a PDF file.")
    analyst.sees("bad-file")
    analyst.press("Choose another file")
    analyst.drop(write_export(Path("march.csv"), FIRST))
    for column, use in {"review": "text", "branch": "group", "date": "date", "stars": "rating"}.items():
        expect(tab.get_by_label(f"Use of {column}")).to_have_value(use)
    analyst.sees("columns")
    analyst.press("Continue")


def choose_categories(analyst):
    tab = analyst.tab
    analyst.press("restaurants")
    expect(tab.get_by_role("listitem", name="food", exact=True).locator("mark")).to_have_count(3)
    analyst.sees("categories")
    tab.get_by_role("listitem", name="drinks").get_by_role("button", name="Drop").click()
    analyst.press("Add a category")
    tab.keyboard.type("soup")
    expect(tab.get_by_role("listitem", name="soup").locator("mark").first).to_contain_text(
        re.compile("soup", re.IGNORECASE)
    )
    analyst.sees("typed")
    analyst.press("Analyse with these 11 categories")
    expect(tab.get_by_role("progressbar")).to_be_visible()
    analyst.sees("progress")
    expect(analyst.page.locator("#totals")).to_contain_text("60")
    analyst.sees("results")


def check_texts(analyst):
    tab = analyst.tab
    tab.get_by_role("link", name="Check texts").click()
    first = tab.locator("blockquote").inner_text()
    analyst.sees("check")
    if analyst.size is DESKTOP:
        tab.keyboard.type("2b")
    else:
        analyst.answer("menu", "Both")
    analyst.settle("Enter", "Save", checks=1)
    analyst.settle("u", "Undo", checks=0)
    expect(analyst.answer_of("menu")).to_have_text("Both")
    assert tab.locator("blockquote").inner_text() == first
    analyst.settle("s", "Skip", checks=0)
    for checks in range(1, 6):
        analyst.settle("Enter", "Save", checks)


def kill_and_restart(analyst, command):
    tab = analyst.tab
    unsaved = tab.locator("blockquote").inner_text()
    command.kill()
    analyst.press("Save")
    expect(tab.locator("#trouble")).to_contain_text("not running")
    analyst.sees("stopped")
    command.start()
    expect(tab.locator("#trouble")).to_be_hidden()
    tab.reload()
    expect(tab.locator("#tally")).to_have_text("5 checked")
    assert tab.locator("blockquote").inner_text() == unsaved


def check_until_there_are_intervals(analyst):
    tab = analyst.tab
    for checks in range(6, 11):
        analyst.settle("Enter", "Save", checks)
    expect(tab.locator("#counts [data-category=food] .figure")).to_have_text(re.compile(r"\d+ \(\d+–\d+\)"))
    expect(tab.locator(".checking mark, .checking:not(:has(.mentioned))").first).to_be_visible()
    analyst.sees("checked")


def mend_a_phrase(analyst):
    tab, page = analyst.tab, analyst.page
    analyst.go("Results")
    # The page from before the checks shows until the new one is made.
    expect(page.locator("body")).to_contain_text("taught by 10 checked texts")
    page.get_by_role("link", name=re.compile(r"^food: \d+ positive")).click()
    analyst.sees("phrases")
    page.get_by_role("button", name="Wrong?").first.click()
    expect(analyst.answer_of("food")).to_have_text("Praise")
    analyst.answer("food", "Not mentioned")
    analyst.sees("mend")
    number = re.search(r"\d+", tab.locator("#mending").inner_text())[0]
    mended = page.locator(".phrases li", has_text=re.compile(rf"Review {number}\b"))
    assert mended.count() > 0
    analyst.press("Save")
    expect(mended).to_have_count(0)
    expect(tab.locator(".strip")).to_contain_text("your 10 checks")
    analyst.sees("mended")


def download_everything(analyst):
    analyst.go("Download")
    analyst.sees("download")
    for name in ("report.html", "report.xlsx", "labels.csv", "taught-model.zip"):
        with analyst.tab.expect_download() as download:
            analyst.press(f"Download {name}")
        download.value.save_as(download.value.suggested_filename)
    assert "What the reviews say" in Path("report.html").read_text(encoding="utf-8")
    assert "xl/workbook.xml" in zipfile.ZipFile("report.xlsx").namelist()
    assert Path("labels.csv").read_text(encoding="utf-8").count(",yes") >= 10
    assert "taught-model/model.json" in zipfile.ZipFile("taught-model.zip").namelist()


def add_next_months_export(analyst):
    analyst.go("Reviews")
    analyst.drop(write_export(Path("april.csv"), REVIEWS[40:80]))
    expect(analyst.tab.get_by_label("Use of review")).to_have_value("text")
    analyst.sees("further")
    analyst.press("Add to this project")
    expect(analyst.page.locator("#totals")).to_contain_text("81")
    expect(analyst.tab.locator(".strip")).to_contain_text("your 10 checks")
    analyst.go("Reviews")
    expect(analyst.tab.locator("#exports")).to_contain_text("21 new reviews, and 19 already here")
    analyst.sees("exports")


@at_both_widths
def test_the_six_steps_with_a_kill_in_the_middle(browser, starter, size):
    (command := Command()).start()
    try:
        with visiting(browser, command.address, size) as analyst:
            drop_in_an_export(analyst)
            choose_categories(analyst)
            check_texts(analyst)
            kill_and_restart(analyst, command)
            check_until_there_are_intervals(analyst)
            mend_a_phrase(analyst)
            download_everything(analyst)
            add_next_months_export(analyst)
    finally:
        command.kill()


def test_the_apis_page_tries_a_call(browser, api):
    with visiting(browser, f"http://127.0.0.1:{api.port}/", PHONE, "docs") as reader:
        reader.press("Send")
        expect(reader.tab.locator("pre").first).to_contain_text('"aspects"')
        reader.sees("docs")
