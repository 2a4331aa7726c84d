"""The page for a file of reviews, in a browser."""

import pytest

from .records import MARKUP, explanation, failure, figure_three, long_sentence, mixed_review, no_mention


def labels(page, selector):
    return page.locator(selector).evaluate_all("bars => bars.map(bar => bar.getAttribute('aria-label'))")


def test_the_chart_covers_every_row(open_page):
    page = open_page(*[figure_three()] * 4, mixed_review(), no_mention(), *[failure()] * 25, overview=True)
    assert labels(page, "a.bar") == ["food: 4 positive", "food: 1 mixed", "service: 4 negative"]
    four, one, other_four = (bar.bounding_box()["width"] for bar in page.locator(".bar svg").all())
    assert (one, other_four) == pytest.approx((four / 4, four), abs=1)
    assert page.inner_text("#totals .quiet") == "5 mentioned a category\n1 mentioned none\n25 could not be analysed"
    assert page.locator("a.fact strong").all_inner_texts() == ["food", "service"]
    assert page.inner_text("#absent") == "Never mentioned: price"
    page.click("#failures summary")
    assert page.inner_text("#failures p") == "These are the first 20."
    assert page.locator("#failures li").first.inner_text().strip() == "Review 7: The text is empty."


def test_from_a_bar_to_its_phrases_to_a_tree_and_back_by_keyboard(open_page):
    page = open_page(figure_three(0.6), mixed_review(), figure_three(0.8), overview=True)
    page.focus("a.bar.negative")
    page.keyboard.press("Enter")
    assert page.inner_text("#extent") == "All 2 reviews, the surest first."
    assert page.locator(".phrases mark").all_inner_texts() == ["the service was dreadful"] * 2
    assert page.inner_text(".context") == "Great food but the service was dreadful!"
    assert page.is_hidden(".chart")

    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert page.inner_text(".inside h3") == "Inside “the service was dreadful”"
    assert page.inner_text("article h2") == "Review 3"

    page.go_back()
    assert page.inner_text(".phrases a:focus .source").startswith("Review 3 · 80% sure")
    page.go_back()
    assert page.get_attribute(".bar:focus", "aria-label") == "service: 2 negative"


def test_a_list_that_is_cut_says_so(open_page):
    page = open_page(*[figure_three()] * 1060, overview=True)
    page.click("a.bar.positive")
    assert page.inner_text("#extent") == (
        "1,060 reviews. To stay small enough to send, this page lists the 50 that the model is surest of."
    )
    assert page.locator(".phrases li").count() == 50


def test_a_long_review_is_listed_as_an_excerpt_and_says_which_trees_it_lacks(open_page):
    text, phrases, opinions = long_sentence()
    page = open_page(explanation((text, phrases, {}), (text, phrases, opinions), (text, phrases, {})), overview=True)
    page.click("a.bar")
    words = text.split()
    assert page.inner_text(".context") == " ".join(["…", *words[185:], *words[:14], "…"])
    page.click(".phrases a")
    assert page.inner_text(".reasons > .notice") == "To keep this page small, it has the trees of 1 of the 3 sentences."
    assert page.inner_text(".inside h3") == "Inside “word196 word197 word198 word199”"


def test_a_hundred_long_names_fit_a_phone_and_can_be_searched(open_page):
    names = [
        f"{stem}{number}"
        for stem in ("Kundendienst" * 8, "جودة الطعام ", "服务态度" * 12, "Menu ")
        for number in range(25)
    ]
    review = explanation(("Fine", [], dict.fromkeys(names, ("neutral", (0, 1)))), categories=names)
    page = open_page(review, overview=True, categories=names, width=360)
    assert page.locator("a.bar").count() == 100
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.fill("#find", "menu 24")
    assert labels(page, "a.bar:visible") == ["Menu 24: 1 neutral"]
    page.click("a.bar:visible")
    page.click(".phrases a")
    assert page.inner_text('.verdict[aria-pressed="true"] strong') == "Menu 24"
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_markup_stays_text_in_the_chart_and_its_lists(open_page):
    names = [MARKUP, f"unused {MARKUP}"]
    review = explanation((MARKUP, [], {MARKUP: ("positive", (0, 1))}), categories=names)
    page = open_page(review, failure(MARKUP + "\ud83d", MARKUP), overview=True, categories=names)
    visible = MARKUP.replace("\x1b", "\ufffd")
    assert labels(page, "a.bar") == [f"{visible}: 1 positive"]
    assert page.text_content("#failures li") == f"Review 2: {visible} {visible}\ufffd"
    page.click("a.bar")
    assert page.text_content(".context") == visible
    assert page.locator("img").count() == 0


def test_an_overview_of_nothing(open_page):
    assert (
        open_page(overview=True).inner_text("#overview .notice") == "No review mentions any of the model’s categories."
    )
