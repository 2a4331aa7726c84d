"""Several rounds of labels as one training set."""

from collections import Counter
from pathlib import Path

import openpyxl

from data_modules.review_data import ReviewData
from scan_lightning.display.files.label_file import LabelRow, write_label_file
from scan_lightning.reading.labels.labelled import read_labelled
from scan_lightning.records.labels import LabelledText

from ..cli import run
from ..tiny import SAMPLE, write_jsonl


def corpus_of(*files):
    return ReviewData(train_file=[str(write_jsonl(Path(f"{at}.jsonl"), rows)) for at, rows in enumerate(files)]).corpus


def test_a_cell_can_say_that_it_is_not_labelled_yet():
    Path("labels.csv").write_text(
        "text,food,delivery\nGood soup.,positive,Not labelled yet\nCame late.,,negative\nHm.,unlabeled,\n",
        encoding="utf-8",
    )
    texts = read_labelled(Path("labels.csv")).texts
    assert [(text.labels, text.unlabelled) for text in texts] == [
        ({"food": "positive"}, {"delivery"}),
        ({"delivery": "negative"}, set()),
    ]


def test_a_later_file_moves_no_text_to_another_split():
    before, after = corpus_of(SAMPLE[:100]), corpus_of(SAMPLE[:100], SAMPLE[80:200])
    for split, size in (("train", 160), ("val", 20), ("test", 20)):
        assert after.splits[split][: len(before.splits[split])] == before.splits[split]
        assert len(after.splits[split]) == size


def test_a_later_file_corrects_labels_and_says_nothing_of_the_categories_that_it_lacks():
    old = [{"text": f"Meal {number}.", "labels": {"food": "positive", "price": "neutral"}} for number in range(5)]
    old += [{"text": f"Bill {number}.", "labels": {"price": "negative"}} for number in range(5)]
    new = [{"text": "Meal 0.", "labels": {"Food": "negative"}}, {"text": "Late.", "labels": {"delivery": "negative"}}]
    corpus = corpus_of(old, new)
    texts = {text.text: (text.labels, text.unlabelled) for split in corpus.splits.values() for text in split}
    assert texts["Meal 0."] == ({"food": "negative", "price": "neutral"}, set())
    assert texts["Bill 0."] == ({"price": "negative"}, {"delivery"})
    assert texts["Late."] == ({"delivery": "negative"}, {"price"})
    assert any("Too few labels" in note and "delivery (1)" in note for note in corpus.notes)


def test_the_command_line_takes_several_files_and_warns_of_one_that_it_drops():
    a, b = write_jsonl(Path("a.jsonl"), SAMPLE[:50]), write_jsonl(Path("b é.jsonl"), SAMPLE[50:100])
    assert '"train": {"sentences": 80' in run("prepare", "--json", "--data.train_file", a, b).out
    assert "a.jsonl is dropped" in run("prepare", "--data.train_file", a, f"--data.train_file={b}").err


def label_sheet(categories, cells):
    rows = [LabelRow(LabelledText(f"Visit {at}.", {}), checked=True) for at in range(20)]
    write_label_file(path := Path("round.xlsx"), categories, rows)
    book = openpyxl.load_workbook(path)
    for row in range(2, 22):
        for column, cell in enumerate(cells, 2):
            book.active.cell(row, column, cell)
    book.save(path)
    return path


def test_a_label_sheets_categories_may_have_any_names_and_one_with_no_label_is_named():
    read = read_labelled(label_sheet(["class", "text", "score", "hygiene"], ["positive", "negative", "positive"]))
    assert read.texts[0].text == "Visit 0."
    assert read.texts[0].labels == {"class": "positive", "text": "negative", "score": "positive"}
    assert "no text has a label of 'hygiene'" in " ".join(read.notes)


def test_a_label_sheet_joins_a_file_that_needs_options():
    rows = "".join(f"Meal {at}.,food,negative\n" for at in range(20))
    Path("own.csv").write_text(f"Said,bucket,verdict\n{rows}", encoding="utf-8")
    files = ["own.csv", str(label_sheet(["food"], ["positive"]))]
    data = ReviewData(train_file=files, text_column="Said", category_column="bucket", polarity_column="verdict")
    labels = Counter(text.labels["food"] for split in data.corpus.splits.values() for text in split)
    assert labels == {"positive": 20, "negative": 20}


def test_a_test_file_that_lacks_a_category_is_pointed_out():
    data = ReviewData(test_file=str(label_sheet(["food"], ["positive"])))
    assert "has no label of hygiene" in data.source.select(["test"], ["food", "hygiene"]).notes[-1]
    assert "has no label" not in data.source.select(["test"], ["food"]).notes[-1]
