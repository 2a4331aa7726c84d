"""Using the app in Chromium. SCAN_SCREENSHOTS names a folder for pictures of its screens."""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 720}
PATIENCE = 120_000  # milliseconds
at_both_widths = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])


class Analyst:
    """A script error, a breach of the page's policy or a request to another server is a problem."""

    def __init__(self, browser, address, size, path):
        self.context = browser.new_context(viewport=size, has_touch=size is PHONE)
        self.tab, self.size, self.problems = self.context.new_page(), size, []
        self.tab.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        self.tab.on("pageerror", lambda error: self.problems.append(error.message))
        self.tab.on("dialog", lambda dialog: self.problems.append(dialog.message))
        self.tab.on("console", lambda said: "Failed to load" in said.text or self.problems.append(said.text))
        self.tab.on("request", lambda sent: address in sent.url or self.problems.append(sent.url))
        self.tab.goto(address + path)
        self.page = self.tab.frame_locator("iframe:not(.behind)")

    def sees(self, name):
        assert self.tab.evaluate("document.documentElement.scrollWidth") <= self.size["width"], name
        if folder := os.environ.get("SCAN_SCREENSHOTS"):
            self.tab.screenshot(path=Path(folder, f"{self.size['width']}-{name}.png"))

    def press(self, label):
        self.tab.get_by_role("button", name=label).first.click()

    def go(self, step):
        self.tab.get_by_role("navigation", name="Steps").get_by_role("link", name=step).click()

    def drop(self, path):
        files = self.tab.evaluate_handle(
            "([name, text]) => { const all = new DataTransfer(); all.items.add(new File([text], name)); return all }",
            [path.name, path.read_text(encoding="utf-8")],
        )
        self.tab.dispatch_event(".drop", "drop", {"dataTransfer": files})

    def answer(self, category, label):
        row = self.tab.get_by_role("radiogroup", name=category, exact=True)
        row.get_by_text(category, exact=True).first.click()
        row.get_by_text(label).click()

    def answer_of(self, category):
        return self.tab.get_by_role("radiogroup", name=category, exact=True).locator("label:has(:checked)")

    def settle(self, key, label, checks):
        """By the keyboard on a desktop, and by touch on a phone."""
        before = self.tab.locator("[data-draw]").get_attribute("data-draw")
        self.tab.keyboard.press(key) if self.size is DESKTOP else self.press(label)
        expect(
            self.tab.locator(f".checking:not([aria-busy]) [data-draw]:not([data-draw='{before}']) .editor")
        ).to_be_visible()
        expect(self.tab.locator("#tally")).to_have_text(f"{checks} checked")

    def names(self):
        return [field.input_value() for field in self.tab.get_by_label("Name", exact=True).all()]


@contextmanager
def visiting(browser, address, size, path=""):
    analyst = Analyst(browser, address, size, path)
    with analyst.context:
        yield analyst
    assert analyst.problems == []
