"""`predict`, `explain` and `scan_lightning.load`."""

import csv
import os
import shutil
import signal
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest

import scan_lightning
from scan_lightning.inference.phrases import PhraseChooser
from scan_lightning.inference.predictor import Predictor
from scan_lightning.records.limits import MAX_TEXT_CHARACTERS
from scan_lightning.utils.outputs import output_path

from ..cli import attempt, only, read_json, read_jsonl, refusal, run
from ..conftest import EXPLAINING
from ..tiny import AWKWARD_TEXTS, SAMPLE, write_jsonl


@pytest.fixture(scope="module")
def capable(capable_checkpoint):
    return scan_lightning.load(capable_checkpoint)


def verdicts(prediction):
    return {aspect.category: aspect.polarity for aspect in prediction.aspects}


def test_only_the_mentioned_categories_are_returned_unless_some_are_named(capable):
    praise, nothing = capable.predict(["The food was great.", "We went there."])
    assert (verdicts(praise), verdicts(nothing)) == ({"food": "positive"}, {})
    price, food = capable.predict("The food was great.", categories=["Price", "food"])[0].aspects
    assert (price.category, food) == ("price", praise.aspects[0])
    assert price.detection < 0.5 < food.detection
    with pytest.raises(scan_lightning.UserError, match=r"no category 'wine'.*food, price, service"):
        capable.predict("Good.", ["wine"])


def test_a_long_review_is_read_whole_and_says_where_it_both_praises_and_faults(capable):
    review = "The food was great. The price was average. " + "We went there. " * 400 + "The food was awful."
    food, price = capable.predict([review])[0].aspects
    assert (food.mixed, price.mixed, price.polarity) == (True, False, "neutral")
    assert {(item.polarity, item.start > 6000) for item in food.evidence} == {("positive", False), ("negative", True)}


def test_a_complaint_counts_beside_any_number_of_neutral_mentions_and_a_mixed_review_leans(capable):
    neutral, good, bad = (f"The food was {word}. " for word in ("average", "great", "awful"))
    texts = [3 * neutral + bad, 3 * neutral + 2 * good + bad, 3 * neutral + good + 2 * bad, 2 * neutral]
    food = [prediction.aspects[0] for prediction in capable.predict(texts)]
    assert [aspect.verdict for aspect in food] == ["negative", "mixed", "mixed", "neutral"]
    assert [aspect.polarity for aspect in food] == ["negative", "positive", "negative", "neutral"]
    assert [aspect.score for aspect in food] == pytest.approx([-1, 1 / 3, -1 / 3, 0], abs=0.15)


def test_named_categories_count_only_where_they_are_detected(capable_checkpoint):
    Path("in.txt").write_text("The food was great.\nWe went there.\n", encoding="utf-8")
    options = ["--ckpt_path", capable_checkpoint, "--data.predict_file=in.txt", "--categories", "food", "price"]
    summary = run("predict", *options, "--output=out.jsonl").out
    assert "Never mentioned: price" in summary and "2 rows: 1 mentioned no category" in summary
    rows = read_jsonl(Path("out.jsonl"))
    assert [[aspect["mentioned"] for aspect in row["aspects"]] for row in rows] == [[True, False], [False, False]]


def test_a_frame_comes_back_flat_with_its_index_and_is_refused_by_predict(capable):
    columns = {"branch": ["a", "b", "c"], "Review": ["The food was awful.", None, "We went there."], "error": [1, 2, 3]}
    frame = pd.DataFrame(columns, index=pd.Index([7, 7, 2], name="id"))
    answers = capable.predict_frame(frame)
    assert answers.index.equals(frame.index) and answers.index.name == "id"
    assert list(answers.columns[:5]) == ["branch", "Review", "input_error", "food_polarity", "food_score"]
    assert answers["food_polarity"].fillna("").tolist() == ["negative", "", "not mentioned"]
    assert answers["error"].notna().tolist() == [False, True, False]
    assert capable.predict_frame(frame["Review"])["food_score"].equals(answers["food_score"])
    assert capable.predict_frame(frame[:0]).columns.equals(answers.columns)
    unnamed = frame.rename(columns={"Review": "said"})
    assert capable.predict_frame(unnamed)["food_score"].equals(answers["food_score"])
    with pytest.raises(scan_lightning.UserError, match=r"text_column.*'branch', 'said'"):
        capable.predict_frame(unnamed.assign(also=frame["Review"].to_numpy()))
    with pytest.raises(scan_lightning.UserError, match=r"DataFrame.*predict_frame"):
        capable.predict(frame)


def test_an_export_is_broken_down_by_one_command_and_a_bad_date_stops_it_first(capable_checkpoint):
    rows = [f"Station,0{month}/02/2025,The food was {'awful' if month > 4 else 'great'}." for month in range(1, 9)]
    Path("in.csv").write_text("\n".join(["branch,date,text", *rows * 5]), encoding="utf-8")
    options = ["--data.predict_file=in.csv", "--group_by=branch", "--date_column=date"]
    assert "--date_order" in refusal("predict", "--ckpt_path=never-loaded", *options, "--output=out.xlsx")
    options += ["--ckpt_path", capable_checkpoint, "--date_order=mdy"]
    finding = "complaints about food have risen"
    assert finding in run("predict", *options, "--output=out.xlsx").out
    assert openpyxl.load_workbook("out.xlsx")["By branch and month"].max_row == 1 + 8
    assert finding in run("explain", *options, "--html=page.html").out
    assert finding in Path("page.html").read_text(encoding="utf-8")
    assert "--data.predict_file" in refusal("explain", "--text=Good.", "--group_by=branch")


def test_the_tuned_threshold_decides_what_is_detected(checkpoint):
    predictor = scan_lightning.load(checkpoint)
    assert predictor.reader.threshold == pytest.approx(
        read_json(checkpoint.parents[1] / "metrics.json")["detection_threshold"]
    )
    (every,) = predictor.predict("Good soup.", predictor.categories)
    ranked = sorted(every.aspects, key=lambda aspect: aspect.detection)
    predictor.reader.threshold = (ranked[2].detection + ranked[3].detection) / 2

    assert verdicts(predictor.predict("Good soup.")[0]).keys() == {aspect.category for aspect in ranked[3:]}


def test_unusable_inputs_get_a_reason_and_keep_their_place(capable):
    predictions = capable.predict(iter([" ", None, "a " * MAX_TEXT_CHARACTERS, "The food was great."]))
    reasons = [
        "the text is empty",
        "None is not a text",
        "the text has 100,000 characters, and the limit is 50,000",
        None,
    ]
    assert [prediction.error for prediction in predictions] == reasons
    assert verdicts(predictions[-1]) == {"food": "positive"}
    assert capable.predict([]) == []


def test_evidence_is_the_phrase_that_gathers_the_attention():
    words = ["Great", "food", "but", "service", "was", "dreadful", "!"]
    nodes = [(word, word + 1) for word in range(7)] + [(0, 2), (0, 7), (3, 6)]

    def chosen(weights):
        beta = np.array([weights.get(node, 0.0) for node in nodes])
        return [(node, round(weight, 2)) for node, weight in PhraseChooser(nodes, words).choose(beta)]

    assert chosen({(1, 2): 0.7, (0, 2): 0.2, (2, 3): 0.1}) == [((0, 2), 0.9)]
    assert chosen({(6, 7): 0.4, (5, 6): 0.3, (3, 4): 0.3}) == [((3, 6), 0.6)]
    assert chosen({(0, 1): 0.6, (2, 3): 0.4}) == [((0, 2), 0.6)]
    without_tree = PhraseChooser(nodes[:7], words).choose(np.array([0.4, 0, 0, 0, 0, 0.6, 0]))
    assert without_tree == [((5, 6), 0.6), ((0, 1), 0.4)]


@pytest.mark.parametrize("config", EXPLAINING)
def test_an_explanation_holds_the_prediction_and_every_attention(trained, config):
    predictor, text = scan_lightning.load(trained(config) / "checkpoints/best.ckpt"), "Good soup, slow waiter. Cheap!"
    (explanation,) = predictor.explain(text, ["food"])
    assert [explanation.prediction] == predictor.predict(text, ["food"])
    assert sum("food" in sentence.sentiment_alpha for sentence in explanation.sentences) >= 1
    for sentence in explanation.sentences:
        assert [sum(beta) for beta in sentence.beta.values()] == pytest.approx([1] * (1 if "open" in config else 5))
        for alphas in (sentence.detection_alpha, *sentence.sentiment_alpha.values()):
            assert [len(alpha) for alpha in alphas] == [end - start for start, end in sentence.nodes]
            assert [sum(alpha) for alpha in alphas] == pytest.approx([1] * len(sentence.nodes))


@pytest.mark.parametrize("parser", ["clauses", "benepar"])
def test_awkward_texts_go_through_fit_and_predict_with_both_kinds_of_encoder(assets, parser, tmp_path):
    texts = [*AWKWARD_TEXTS, "\u200b", "[SEP] \x1b[31m red"]
    labelled = [{"text": text, "labels": {"food": "positive"}} for text in texts]
    own = write_jsonl(tmp_path / "own.jsonl", labelled + SAMPLE[:20])
    data = [f"--data.{split}_file={own}" for split in ("train", "val", "test")]
    data += ["--data.parser", assets.benepar if parser == "benepar" else parser]
    source = write_jsonl(tmp_path / "texts.jsonl", [{"text": text} for text in texts])
    for config in ("scan", "scan_one", "scan_bert"):
        run("fit", *assets.fit_options(f"{config}.yaml"), *data)
        model = ["--ckpt_path", only(tmp_path / "runs" / config, "best.ckpt"), "--data.predict_file", source]
        run("predict", *model, "--output=out.jsonl", "--categories", "food", "service")
        rows = read_jsonl(tmp_path / "out.jsonl")
        assert [(row["text"], len(row["aspects"])) for row in rows] == [
            (text, 2 * (text.strip() not in ("", "N/A"))) for text in texts
        ]
        for row in rows:
            assert ("error" in row) == (not row["aspects"])
            for aspect in row["aspects"]:
                assert 1 / 3 <= aspect["confidence"] <= 1
                assert aspect["evidence"]
                assert all(row["text"][item["start"] : item["end"]] == item["text"] for item in aspect["evidence"])
    (broken,) = scan_lightning.load(model[1]).predict("half an emoji \ud83d", ["food"])
    assert broken.aspects[0].evidence[0].text in broken.text
    listing = run("explain", *model, "--categories=food").out
    assert "<script>alert(1)</script> tasty soup" in listing
    assert "\x1b" not in listing
    run("explain", *model, "--categories=food", "--html=page.html")
    assert "<script>alert" not in Path("page.html").read_text(encoding="utf-8")


def test_a_table_comes_back_with_its_columns_a_row_for_each_row_and_a_summary(capable_checkpoint):
    Path("in.csv").write_text("id;Review\n7;The food was great.\n8;\n=9+1;The price was awful.\n", encoding="utf-8")
    summary = run("predict", "--ckpt_path", capable_checkpoint, "--data.predict_file=in.csv", "--output=out.csv").out
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [
            (row["id"], row["food_polarity"], row["price_polarity"], bool(row["error"])) for row in csv.DictReader(file)
        ]
    assert rows == [
        ("7", "positive", "not mentioned", False),
        ("8", "", "", True),
        ("'=9+1", "not mentioned", "negative", False),
    ]
    assert all(word in summary for word in ("food", "price", "positive", "negative"))


def test_a_failure_leaves_the_earlier_output_and_the_input_as_they_were(checkpoint, monkeypatch):
    Path("in.jsonl").write_text('{"text": "Good soup."}\n' * 600, encoding="utf-8")
    with output_path(Path("out.jsonl")) as earlier:
        earlier.write_text("earlier", encoding="utf-8")
    options = ["predict", "--ckpt_path", checkpoint, "--data.predict_file=in.jsonl"]
    assert "is the input file" in refusal(*options, "--output=in.jsonl")
    assert ".csv, .xlsx or .parquet" in refusal(*options, "--output=out.ods")
    assert "--data.predict_file" in refusal(*options[:-1], "--output=out.jsonl")
    analyse = Predictor.answer

    def terminated_after_one_chunk(self, rows, *rest):
        if len(rows) == 512:
            os.kill(os.getpid(), signal.SIGTERM)
        return analyse(self, rows, *rest)

    monkeypatch.setattr(Predictor, "answer", terminated_after_one_chunk)
    assert attempt(*options, "--output=out.jsonl").status == 143
    assert Path("out.jsonl").read_text(encoding="utf-8") == "earlier"
    assert sorted(path.name for path in Path().iterdir()) == ["in.jsonl", "out.jsonl"]


@pytest.mark.parametrize(
    ("command", "option", "name"), [("predict", "output", "in.csv"), ("explain", "html", "in.html")]
)
def test_the_input_is_not_replaced_under_a_name_in_the_home_folder(checkpoint, monkeypatch, command, option, name):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(Path.cwd()))
    Path(name).write_text("text\nGood soup.\n", encoding="utf-8")
    result = attempt(command, "--ckpt_path", checkpoint, f"--data.predict_file=~/{name}", f"--{option}=~/{name}")
    assert Path(name).read_text(encoding="utf-8") == "text\nGood soup.\n"
    assert "is the input file" in result.err


@pytest.mark.parametrize("text", ["Food: great", "null", "5", "[red]hot[/red]", "{a: b}", "- fine", "${oc.env:HOME}"])
def test_explain_takes_its_text_as_typed(checkpoint, text):
    assert run("explain", "--ckpt_path", checkpoint, f"--text={text}").out.startswith(text)


def test_a_parser_is_never_swapped_unasked(assets, tmp_path):
    parser = shutil.copytree(assets.benepar, tmp_path / "parser")
    run("fit", *assets.fit_options("scan.yaml"), "--data.parser=parser", "--trainer.logger=false")
    explain = ["explain", "--ckpt_path", only(tmp_path, "best.ckpt"), "--text=Good soup."]
    (parser / "special_tokens_map.json").write_text("{}", encoding="utf-8")
    assert "has changed since" in refusal(*explain)
    shutil.rmtree(parser)
    assert "--data.parser" in refusal(*explain)
    assert "Good soup." in run(*explain, "--data.parser", assets.benepar).out
