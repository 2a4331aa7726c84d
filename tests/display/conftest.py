import shutil

import pytest

from .pages import chain_of_branches, write_export, write_page


@pytest.fixture(scope="package")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="The page is tested through Playwright.")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("The page is tested in Chromium, and there is none on PATH.")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-quic", "--disable-background-networking"]
        )


@pytest.fixture(scope="package")
def tab(browser):
    page = browser.new_page()
    page.set_default_timeout(60_000)
    return page


@pytest.fixture
def visit(tab):
    """Open a page's file. A script error, a breach of its policy or any further request fails the test."""
    opened, problems = set(), []
    listeners = {
        "pageerror": lambda error: problems.append(error.message),
        "console": lambda message: problems.append(message.text),
        "request": lambda request: request.url in opened or problems.append(request.url),
    }

    def open_file(path, address="", width=1100):
        opened.add(path.as_uri())
        tab.set_viewport_size({"width": width, "height": 800})
        tab.emulate_media(media="null", color_scheme="light")
        tab.goto("about:blank")
        tab.goto(path.as_uri() + address)
        tab.wait_for_selector("main.ready")
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield open_file
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert problems == []


@pytest.fixture
def open_page(visit, tmp_path):
    def write_and_open(*explanations, width=1100, **options):
        return visit(write_page(tmp_path / "page.html", explanations, **options), width=width)

    return write_and_open


@pytest.fixture
def open_export(visit, tmp_path):
    def write_and_open(reviews, width=1100, address="", **options):
        return visit(write_export(tmp_path / "page.html", reviews, **options), address, width)

    return write_and_open


@pytest.fixture(scope="package")
def chain_page(tmp_path_factory):
    return write_export(tmp_path_factory.mktemp("chain") / "page.html", chain_of_branches())
