"""The guides' commands, as they are printed."""

import csv
import re
import shlex
import shutil
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import scan_lightning
from scan_lightning.inference.analysing import analyse_frame

from ..cli import read_json, refusal, run
from ..tiny import CHECKOUT, SAMPLE


@pytest.fixture
def follow(starter):
    shutil.copytree(CHECKOUT / "docs", "docs")

    def commands_in(page):
        text = (CHECKOUT / page).read_text(encoding="utf-8").replace("\\\n", " ")
        for line in re.findall(r"^\./run (?!tests)(.*)", text, re.MULTILINE):
            words = shlex.split(line, comments=True)
            yield [str(path) for word in words for path in (sorted(Path().glob(word)) if "*" in word else [word])]

    return commands_in


def test_an_export_with_no_categories_becomes_five_sentences_that_find_the_slow_branch(follow):
    _, page, workbook = (run(*command) for command in follow("docs/analysing.md"))
    assert page.out == workbook.out
    summary = read_json(Path("summary.json"))
    costliest, fall, *others = summary["headlines"]
    assert "cost most" in costliest
    assert re.match(r"The average rating fell from 3.76 to 3.25 since 2025-09: what reviews say", fall)
    assert re.match(r"For Station, complaints about .* have risen: .* from 2025-09 on", others[0])
    assert all(text in " ".join(page.out.split()) for text in summary["headlines"])
    assert fall in Path("report.html").read_text(encoding="utf-8")
    assert openpyxl.load_workbook("report.xlsx")["Reviews"].max_row == 241


# The analyst's own scheme, by the sample's categories. Only their corrections can teach what its third name means.
SCHEME = {"food": "food", "staff": "service", "waiting time": "ambience", "price": "price"}


def correct(workbook):
    """As the analyst does with the drop-downs."""
    book, labels = openpyxl.load_workbook(workbook), {row["text"]: row["labels"] for row in SAMPLE}
    header, *rows = book.active.rows
    for text, *cells in rows:
        answers = {name: labels[text.value].get(category) for name, category in SCHEME.items()} | {"checked": "yes"}
        for name, cell in zip(header[1:], cells, strict=True):
            cell.value = answers.get(name.value, cell.value)
    book.save(workbook)


def test_two_rounds_of_checks_teach_the_analysts_scheme_and_correct_the_counts(follow):
    pool = SAMPLE[:300]
    with Path("docs/reviews.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["review"], *([row["text"]] for row in pool)])
    summaries = []
    for command in follow("docs/counts.md"):
        shown = run(*command, "--count=60" if command[0] == "suggest" else "--summary=summary.json")
        if command[0] == "suggest":
            correct(command[command.index("--output") + 1])
        else:
            summaries.append(read_json(Path("summary.json")))
    assert [summary["checks"] for summary in summaries] == [60, 120]
    assert "Complaints, corrected by the checks" in shown.out
    assert "rest on 120 checked texts" in Path("report.html").read_text(encoding="utf-8")
    for name, category in SCHEME.items():
        true = sum(row["labels"].get(category) == "negative" for row in pool)
        estimate = summaries[1]["categories"][name]["estimate"]
        assert abs(estimate["complaints"] - true) < estimate["high"] - estimate["low"] < 2.5 * true
    model, frame = scan_lightning.load(), pd.read_csv("docs/reviews.csv")
    assert analyse_frame(model, frame, checked=["round2.xlsx", "round1.xlsx"])["categories"].keys() == SCHEME.keys()
    untaught = analyse_frame(model.looking_for(detect=list(SCHEME)), frame)["categories"]["waiting time"]
    mentions = sum("ambience" in row["labels"] for row in pool)
    assert abs(summaries[1]["categories"]["waiting time"]["mentions"] - mentions) < abs(untaught["mentions"] - mentions)
    assert "someone's corrections" in refusal("suggest", "--data.predict_file=docs/reviews.csv", "--output=round1.xlsx")


def test_suggest_leaves_out_texts_whose_labels_it_cannot_read_and_passes_on_the_category_set(starter):
    Path("new.csv").write_text("text\nThe soup was cold.\nThe host was kind.\n", encoding="utf-8")
    Path("old.csv").write_text("text,category,polarity\nThe soup was cold.,food,2\n", encoding="utf-8")
    options = ["--data.predict_file=new.csv", "--labelled=old.csv", "--category_set=restaurants", "--output=a.xlsx"]
    assert "--category_set restaurants" in " ".join(run("suggest", *options).err.split())
    assert [cell.value for cell in openpyxl.load_workbook("a.xlsx").active["A"]] == ["text", "The host was kind."]
