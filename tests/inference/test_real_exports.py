"""Exports in the shapes that analysts bring, from the file to the answer."""

import datetime
import json
import shutil
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import scan_lightning
from scan_lightning.inference.languages import languages_of, readable_languages
from scan_lightning.inference.public_encoder import public_folder, public_spec
from scan_lightning.storage import MULTILINGUAL

from ..cli import read_jsonl, refusal, run
from ..reading.samples import USER_FILES

EXPORTS = USER_FILES / "exports"
SENTENCES = read_jsonl(EXPORTS / "sentences.jsonl")
SPANISH = (EXPORTS / "spanish.csv").read_text(encoding="utf-8").splitlines()[1:]


@pytest.fixture
def english_only(starter, tmp_path):
    """The option for the starter without its second model."""
    folder = shutil.copytree(starter.stored.path, tmp_path / "english", ignore=shutil.ignore_patterns(MULTILINGUAL))
    return "--ckpt_path", folder


def verdicts(prediction):
    return {aspect.category: aspect.verdict for aspect in prediction.aspects}


def predicted(*options):
    """The rows, and all that was printed."""
    result = run("predict", "--output", "out.jsonl", "--data.predict_file", *options)
    return read_jsonl(Path("out.jsonl")), " ".join((result.err + result.out).split())


def complaints(row):
    return {aspect["category"] for aspect in row["aspects"] if aspect["polarity"] == "negative"}


@pytest.mark.parametrize("case", SENTENCES, ids=lambda case: case["kind"])
def test_a_sentence_gets_its_labels_and_quotes_the_users_own_text(starter, case):
    text = case["text"]
    (explanation,) = starter.explain(text, detect=case["categories"])
    assert (explanation.prediction.text, verdicts(explanation.prediction)) == (text, case["labels"])
    for item in (item for aspect in explanation.prediction.aspects for item in aspect.evidence):
        assert all(text[quote.start : quote.end] == quote.text for quote in (item, item.target, item.opinion) if quote)
        assert any(sentence.words[0][0] <= item.start < sentence.words[-1][1] for sentence in explanation.sentences)


def test_a_mended_text_gets_the_scores_of_the_clean_one(starter):
    clean, garbled = starter.predict(["The soup wasn't tasty.", "The soup wasnâ€™t tasty."], detect=["food"])
    assert replace(garbled.aspects[0], evidence=[]) == replace(clean.aspects[0], evidence=[])


def test_a_score_is_quoted_as_the_opinion(starter):
    (item,) = starter.predict("We came at 6. Food: 1/5", detect=["food"])[0].aspects[0].evidence
    assert (item.text, item.target.text, item.opinion.text, item.polarity) == ("Food: 1/5", "Food", "1/5", "negative")


def test_a_statement_under_a_heading_keeps_its_own_opinion(starter):
    (prediction,) = starter.predict("Cons: The staff were lovely but the bed was awful.", detect=["staff", "bed"])
    assert verdicts(prediction) == {"staff": "positive", "bed": "negative"}


def test_columns_for_and_against_are_read_alike_by_the_command_and_from_a_frame(starter):
    path = EXPORTS / "liked_disliked.csv"
    rows, _ = predicted(path, "--category_set", "hotels", "--data.text_column", "liked", "disliked")
    assert list(map(complaints, rows[:4])) == [{"food and drink"}, {"room"}, {"price"}, {"location"}]
    assert [row.get("error") for row in rows] == [None] * 7
    for columns in (None, ["liked", "disliked"], "disliked"):
        frame = starter.predict_frame(pd.read_csv(path), columns, category_set="hotels")
        assert frame["food and drink_polarity"][0] == frame["price_polarity"][2] == "negative"


def test_a_frames_identifiers_are_not_its_texts(starter):
    frame = pd.read_csv(EXPORTS / "id_as_text.csv").rename(columns={"id_review": "review"})
    assert starter.predict_frame(frame, category_set="restaurants")["food_polarity"][0] == "positive"


def test_several_files_are_counted_together_and_each_cause_of_a_failed_row_is_shown(english_only):
    files = [EXPORTS / name for name in ("placeholders.csv", "spanish.csv", "worded_dates.csv", "bracketed_cells.csv")]
    rows, shown = predicted(*files, *english_only, "--group_by", "file", "--date_column", "date", "--period", "month")
    assert [index for index, row in enumerate(rows) if "error" not in row] == [1, 7, *range(16, 25)]
    assert "run from 2025-01-12 to 2025-06-25" in shown
    assert "14 could not be analysed" in shown
    assert "In 8 rows, first in row 9: the text is not English (it seems to be in Spanish)" in shown
    assert "In 6 rows, first in row 1: the text has no words of the reviewer's" in shown


def test_a_review_that_is_in_two_exports_counts_once(starter):
    for name in ("a.csv", "b.csv"):
        Path(name).write_text("id,[Review],other text\n7,Cold soup.,x\n", encoding="utf-8")
    rows, shown = predicted("a.csv", "b.csv", "--data.text_column", "[Review]")
    assert ([row["file"] for row in rows], "1 repeated" in shown) == (["a.csv", "b.csv"], True)


def test_none_of_several_inputs_is_replaced():
    for name in ("a.csv", "b.csv"):
        Path(name).write_text("review\nFine.\n", encoding="utf-8")
    assert "b.csv" in refusal("predict", "--data.predict_file", "a.csv", "b.csv", "--output", "b.csv")
    assert Path("b.csv").read_text(encoding="utf-8") == "review\nFine.\n"


def test_what_the_model_cannot_read_is_not_suggested_for_labelling(english_only):
    files = EXPORTS / "placeholders.csv", EXPORTS / "spanish.csv"
    result = run("suggest", *english_only, "--data.predict_file", *files, "--output", "next.xlsx")
    assert "2 of the 2 texts" in result.err


def test_parquet_columns_come_through_as_they_are(starter):
    table = pa.table(
        {
            "day": [datetime.date(2025, 3, 4), None],
            "time": pa.array([1_741_089_600_123_456_789, 0], pa.timestamp("ns", "Europe/Paris")),
            "paid": [Decimal("12.50"), Decimal("0.10")],
            "tags": [["late", "cold"], []],
            "who": [{"name": "Ann", "visits": 2}, None],
            "hash": [b"\xff\x00", b""],
            "stars": pa.array([1, None], pa.int8()),
            "branch": pa.array(["Quay", "Mill"]).dictionary_encode(),
        }
    )
    pq.write_table(table.append_column("review", [["Cold soup.", None]]), "in.parquet", row_group_size=1)
    Path("more.csv").write_text("review,id\nGood soup.,7\n", encoding="utf-8")
    run("predict", "--data.predict_file", "in.parquet", "more.csv", "--output", "out.parquet")
    written = pq.read_table("out.parquet")
    assert written.select(table.column_names).slice(0, 2).equals(pq.read_table("in.parquet").drop_columns("review"))
    assert written.select(["day", "tags", "id"]).to_pylist()[2] == {"day": None, "tags": None, "id": "7"}


def test_only_a_model_known_to_read_english_alone_leaves_other_languages_out(starter):
    stored = starter.stored
    tokenizer = public_spec(public_folder(stored.description["difference_from"])).tokenizer
    with_german = json.loads(tokenizer)
    with_german["model"]["vocab"]["nicht"] = with_german["model"]["vocab"].pop("[unused0]")

    def readable(tokenizer, **recorded):
        assets = {"origins": {"start_from": "starter"}, "encoder": {"tokenizer": tokenizer}}
        description = stored.description | {"difference_from": None, "assets": assets}
        description.pop("languages", None)
        return readable_languages(replace(stored, description=description | recorded))

    assert readable(tokenizer, languages=["en"]) == ["en"]
    assert readable(tokenizer, languages=["es"]) == ["en", "es"]
    assert readable(tokenizer) is None
    assert readable(json.dumps(with_german), languages=["en"]) is None


def test_a_stray_text_teaches_no_language():
    english = ["The soup was cold."] * 100
    assert (languages_of(english + SPANISH[:1]), languages_of(english + SPANISH)) == (["en"], ["en", "es"])


def test_a_trained_model_records_its_languages_and_gets_the_same_repairs(capable_checkpoint):
    model = scan_lightning.load(capable_checkpoint)
    assert model.stored.description["languages"] == ["en"]
    spanish, replied = model.predict([SPANISH[0], "The food was awful. Owner response: The price was great."])
    assert (spanish.error, verdicts(replied)) == (None, {"food": "negative"})
