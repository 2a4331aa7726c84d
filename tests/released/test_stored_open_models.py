"""What the first release with SCAN-Open wrote must open whole, and give what it gave then."""

from pathlib import Path

import pytest

import scan_lightning
from scan_lightning.parsing import ClauseParser
from scan_lightning.reading.labels.labelled import read_labelled
from scan_lightning.reading.options import ReadOptions

from ..cli import assert_holds, read_json, run
from .test_stored_files import RELEASE as EARLIER

RELEASE = Path(__file__).with_name("882f8a3")
PREDICTIONS = read_json(RELEASE / "predictions.json")


def assert_answers_as_it_did(model, name):
    then = PREDICTIONS[name]
    now = model.predict([item["text"] for item in then], [aspect["category"] for aspect in then[0]["aspects"]])
    assert_holds([item.to_dict() for item in now], then)


@pytest.mark.parametrize("name", PREDICTIONS)
def test_a_stored_model_predicts_what_it_did(name):
    assert_answers_as_it_did(scan_lightning.load(RELEASE / name), name)


def test_a_stored_model_cuts_other_languages_as_it_did():
    text = "服务很好"
    (then,), (now,) = (
        one.parse([text]) for one in (scan_lightning.load(RELEASE / "scan_open_bert").parser, ClauseParser())
    )
    assert list(then.words) == list(text) != list(now.words)


@pytest.mark.parametrize("name", ["scan_open_bert", "scan_open.ckpt"])
def test_a_stored_model_takes_the_mean_of_a_categorys_words(name):
    model = scan_lightning.load(RELEASE / name)

    def detection(*words):
        return model.predict("The waiter was rude.", words[0], detect={words[0]: words[1:]})[0].aspects[0].detection

    assert detection("waiter", "wine") == pytest.approx(detection("wine", "waiter"), abs=2e-4)
    assert detection("waiter", "wine") not in (detection("waiter"), detection("wine"))


@pytest.mark.parametrize("start", ["--ckpt_path={}/scan_open.ckpt", "--model.start_from={}/scan_open_mpnet"])
def test_a_stored_scan_open_trains_on(start):
    options = ["--trainer.max_epochs=3", "--trainer.logger=false", f"--data.train_file={EARLIER / 'reviews.jsonl'}"]
    config = ["--config=scan_open"] * ("start_from" in start)
    assert "Epoch   3" in run("fit", *config, start.format(RELEASE), *options).err


def test_a_workbook_from_suggest_is_read_with_its_labels():
    texts = read_labelled(RELEASE / "to_label.xlsx", ReadOptions(keep_unlabelled=True)).texts
    assert len(texts) == 6
    assert {"food", "service"} <= {name for text in texts for name in text.labels}
