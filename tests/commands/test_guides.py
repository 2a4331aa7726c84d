"""The guides' commands, as they are printed."""

import re
import shlex
import shutil
from pathlib import Path

import openpyxl
import pytest

import scan_lightning

from ..cli import only, read_json, refusal, run
from ..tiny import CHECKOUT


@pytest.fixture
def follow(starter):
    shutil.copytree(CHECKOUT / "docs", "docs")

    def commands_in(page):
        text = (CHECKOUT / page).read_text(encoding="utf-8").replace("\\\n", " ")
        for line in re.findall(r"^\./run (?!tests)(.*)", text, re.MULTILINE):
            words = shlex.split(line, comments=True)
            yield [str(path) for word in words for path in (sorted(Path().glob(word)) if "*" in word else [word])]

    return commands_in


def test_an_export_becomes_a_page_and_a_workbook_that_find_the_slow_branch(follow):
    page, workbook = (run(*command) for command in follow("docs/analysing.md"))
    assert page.out == workbook.out
    findings = re.search(r"```text\n(Findings.*?)```", Path("docs/analysing.md").read_text(encoding="utf-8"), re.DOTALL)
    assert re.findall(r"^\S+: .*", findings[1], re.MULTILINE) == re.findall(r"^\S+: .*\.$", page.out, re.MULTILINE)
    assert "Station: complaints about waiting time have risen." in page.out
    assert "waiting time" in Path("report.html").read_text(encoding="utf-8")
    assert openpyxl.load_workbook("report.xlsx")["Reviews"].max_row == 241


def test_the_labelling_loop_goes_round_twice(follow):
    for command in follow("docs/own-data.md"):
        # Smaller and shorter than the guide's, and with the model's answers left uncorrected.
        fewer = {"suggest": ["--count=30"], "fit": ["--trainer.max_epochs=1", "--trainer.limit_train_batches=1"]}
        run(*command, *fewer.get(command[0], []))
    first, second = (openpyxl.load_workbook(f"round{number}.xlsx").active for number in (1, 2))
    texts = [{cell.value for cell in sheet["A"][1:]} for sheet in (first, second)]
    assert [len(part) for part in texts] == [30, 30]
    assert texts[0].isdisjoint(texts[1])
    assert "not labelled yet" in first.data_validations.dataValidation[0].formula1
    assert "someone's corrections" in refusal("suggest", "--data.predict_file=docs/reviews.csv", "--output=round1.xlsx")
    assert read_json(only(Path("runs/round2"), "run.json"))["settings"]["source"].keys() >= {"train", "train_2"}
    (answer,) = scan_lightning.load("my-model").predict("The battery died in an hour.", detect=["battery", "screen"])
    assert [(aspect.category, aspect.polarity) for aspect in answer.aspects] == [("battery", "negative")]


def test_suggest_leaves_out_texts_whose_labels_it_cannot_read_and_passes_on_the_category_set(starter):
    Path("new.csv").write_text("text\nThe soup was cold.\nThe host was kind.\n", encoding="utf-8")
    Path("old.csv").write_text("text,category,polarity\nThe soup was cold.,food,2\n", encoding="utf-8")
    options = ["--data.predict_file=new.csv", "--labelled=old.csv", "--category_set=restaurants", "--output=a.xlsx"]
    assert "--model.category_set restaurants" in " ".join(run("suggest", *options).err.split())
    assert [cell.value for cell in openpyxl.load_workbook("a.xlsx").active["A"]] == ["text", "The host was kind."]
