"""Teaching, and the store of encoded texts under it. The tiny models' weights are random, so nothing cancels out."""

import contextlib
import json
import pickle
import shutil
from dataclasses import asdict, replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import torch

import scan_lightning
from scan_lightning import UserError
from scan_lightning.export.standalone import Standalone
from scan_lightning.inference.loading import Loading, require_light
from scan_lightning.inference.onnx_reader import OnnxReader
from scan_lightning.inference.teaching.encoded import EncodedTexts
from scan_lightning.inference.teaching.labels import label_table, merged
from scan_lightning.models import ScanOpen
from scan_lightning.models.torch_reader import TorchReader
from scan_lightning.parsing import ClauseParser
from scan_lightning.parsing.pieces import tokenizer_from_json
from scan_lightning.records.labels import LabelledText
from scan_lightning.records.predictions import VERDICTS
from scan_lightning.storage import read_stored

from .. import tiny
from ..cli import assert_holds, read_json, refusal, run, spawn
from ..light import LIGHT_PROGRAM
from .test_onnx_reader import exported

NAMES = {"food": ["soup", "main course"], "service": [], "price": []}
LABELLED = [LabelledText(row["text"], row["labels"]) for row in tiny.SAMPLE[:40]]
LABELS = dict(enumerate(LABELLED))
SPANISH = "La comida estaba muy buena, pero el servicio fue demasiado lento."
ODD = ["", "Pros: price, staff\nCons: the wait. The room was good but small", "Food: 1/5 Service: 5/5", SPANISH]
TEXTS = [*tiny.TEXTS[:40], " ".join(tiny.TEXTS[40:44]), tiny.TEXTS[0], *ODD]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """An exported SCAN-Open, with one of another family as its reader for other languages."""
    root = tmp_path_factory.mktemp("teaching")
    with contextlib.chdir(root):
        for family, name, languages in (("bert", "own", ["en"]), ("mpnet", "own/multilingual", ["en", "es"])):
            exported(family)
            description = read_json(Path("model/model.json")) | {"languages": languages}
            description["assets"] |= {"rivalry": 0.0 if name == "own" else 2.0, "origins": {}}
            Path("model/model.json").write_text(json.dumps(description), encoding="utf-8")
            Path("model").rename(name)
    return root / "own"


@pytest.fixture(scope="module")
def model(folder):
    return scan_lightning.load(folder).looking_for(detect=NAMES)


@pytest.fixture(scope="module")
def texts(model):
    texts = EncodedTexts(model)
    texts.add(TEXTS[:30])
    texts.scores(model)
    texts.add(TEXTS[30:])
    return texts


@pytest.fixture(scope="module")
def taught(model, texts):
    return texts.teach(model, LABELS | {len(TEXTS) - 1: LabelledText("", {"FOOD": "positive"})})


def detections(model, text, **asked):
    return model.explain(text, **asked)[0].sentences[0].detection


def with_threshold(model, threshold):
    other = model.looking_for(detect=NAMES)
    other.reader.threshold = threshold
    return other


def test_the_store_gives_exactly_what_explain_does(model, taught, texts):
    for one in (model, taught, taught.looking_for(["price"], ["drinks"]), model.looking_for(detect=["обслуживание"])):
        assert list(texts.explanations(one)) == list(one._analyse_all(TEXTS, with_attention=True))
    assert list(texts.explanations(taught, [41, 2, 2])) == taught.explain([TEXTS[41], TEXTS[2], TEXTS[2]])


def test_a_texts_answer_is_the_same_bit_for_bit_among_others(taught):
    assert taught.explain(TEXTS) == [taught.explain(text)[0] for text in TEXTS]


def test_the_scores_have_the_verdicts_of_predict(model, taught, texts):
    seen = set()
    for one in (model, taught, with_threshold(model, 0.0)):
        scores, predictions = texts.scores(one), one.predict(TEXTS)
        tables = [
            {name: VERDICTS[at] for name, at in zip(NAMES, row, strict=True) if at >= 0} for row in scores.verdicts
        ]
        assert tables == [{aspect.category: aspect.verdict for aspect in item.aspects} for item in predictions]
        assert scores.readable.tolist() == [item.error is None for item in predictions]
        assert (scores.complaint <= scores.mention).all()
        assert scores.mention[0] == pytest.approx(list(detections(one, TEXTS[0]).values()), abs=1e-5)
        assert texts.scores(one, [7, 3]).complaint == pytest.approx(scores.complaint[[7, 3]])
        seen |= set(scores.verdicts.ravel().tolist())
    assert {-1, VERDICTS.index("mixed")} < seen


def test_names_can_be_tried_and_targets_listed_without_the_encoder(taught, texts):
    logits = texts.detection(taught, [1, 0])
    assert (logits[1] > 0).tolist() == [at > taught.reader.threshold for at in detections(taught, TEXTS[0]).values()]
    targets = list(texts.targets())
    assert targets
    assert all(target.text in TEXTS[texts.sentences[target.sentence].place] for target in targets)
    examples = [one for own in texts.examples(with_threshold(taught, 1e-6), count=2).values() for one in own]
    assert len(examples) == 6
    assert all(TEXTS[place][phrase.start : phrase.end] == phrase.text for place, phrase in examples)


def test_teaching_fits_the_labels_and_leaves_the_first_model_and_other_categories_alone(model, taught, texts):
    is_mentioned = label_table(LABELLED, list(NAMES)) >= 0
    before, after = (np.abs(texts.scores(one, range(40)).mention - is_mentioned).mean() for one in (model, taught))
    assert after < before
    assert model.stored.lessons is None
    assert detections(taught, TEXTS[0], detect="drinks") == detections(model, TEXTS[0], detect="drinks")
    assert texts.teach(model, {}) is model


def test_a_later_lesson_keeps_the_categories_that_it_does_not_speak_of(taught):
    later = taught.teach(TEXTS[:2], [{"drinks": "negative", "price": None}, {"drinks": "Mixed"}])
    assert later.categories == [*NAMES, "drinks"]
    for text in (TEXTS[5], SPANISH):
        assert detections(later, text, detect=list(NAMES)) == detections(taught, text)
    assert later.reader.lessons.on("Drinks").texts == 2


def test_a_checked_texts_scores_owe_nothing_to_its_own_label(model, texts):
    flipped = LABELS | {3: LabelledText("", dict.fromkeys(NAMES, "negative"))}
    (first, scores), (_, others) = texts.cross_fitted(model, LABELS), texts.cross_fitted(model, flipped)
    assert scores.complaint[3].tolist() == others.complaint[3].tolist()
    assert scores.complaint[40].tolist() == texts.scores(first).complaint[40].tolist() != others.complaint[40].tolist()


def test_each_reader_learns_from_its_own_languages(model):
    spanish = model.teach([SPANISH], [{"food": "positive"}])
    assert detections(spanish, SPANISH)["food"] > detections(model, SPANISH)["food"]
    assert detections(spanish, TEXTS[0]) == detections(model, TEXTS[0])


def test_the_cache_saves_encoding_and_mends_itself(model, texts, tmp_path, monkeypatch):
    EncodedTexts(model, tmp_path / "kept").add(TEXTS)
    smaller, larger = sorted(Path("kept").rglob("*.safetensors"), key=lambda path: path.stat().st_size)
    assert TEXTS[0].encode() not in larger.read_bytes()
    smaller.write_bytes(smaller.read_bytes()[:-9])
    encoded, steps, encode = [], [], OnnxReader.word_states
    monkeypatch.setattr(OnnxReader, "word_states", lambda reader, trees: encoded.extend(trees) or encode(reader, trees))
    again = EncodedTexts(model, tmp_path / "kept")
    again.add(TEXTS, lambda *step: steps.append(step))
    assert ([tree.text for tree in encoded], steps) == ([SPANISH], [(len(TEXTS), len(TEXTS))])
    assert list(again.explanations(model)) == list(texts.explanations(model))


def test_a_saved_model_needs_nothing_of_its_source_and_holds_no_text(folder):
    start = scan_lightning.load(shutil.copytree(folder, "start"))
    taught = start.teach([*TEXTS[:9], SPANISH], [text.labels for text in LABELLED[:10]], detect=NAMES)
    expected = taught.explain(TEXTS)
    assert pickle.loads(pickle.dumps(taught)).explain(TEXTS) == expected
    taught.save("mine")
    shutil.rmtree("start")
    assert scan_lightning.load("mine").explain(TEXTS) == expected
    assert scan_lightning.load("mine").explain(TEXTS[0], detect="FOOD") == taught.explain(TEXTS[0], detect="food")
    content = b"".join(path.read_bytes() for path in Path("mine").rglob("*.*"))
    assert not [text for text in (*TEXTS[:9], SPANISH, str(folder)) if text.encode() in content]
    assert read_json(Path("mine/model.json"))["format_version"] == 2
    assert "| food | soup, main course | 10 |" in Path("mine/README.md").read_text(encoding="utf-8")


def test_torch_and_both_exports_give_a_taught_models_answers(taught):
    taught.save("mine")
    light, heavy = scan_lightning.load("mine", int8=False), scan_lightning.load("mine", int8=False)
    heavy.readers.own = TorchReader(read_stored("mine"), "cpu", int8=False)
    answers = [[asdict(item) for item in one.explain(TEXTS[:9], ["price", "drinks", "food"])] for one in (light, heavy)]
    assert_holds(*answers)
    run("export", "--ckpt_path=mine", "--output=again")
    assert scan_lightning.load("again").explain(TEXTS) == taught.explain(TEXTS)
    # What `--format onnx` traces. The tracing itself is slow, and has its own tests.
    tokenizer = tokenizer_from_json(read_stored("again").description["assets"]["encoder"]["tokenizer"])
    pieces = tokenizer.encode("the food was good", add_special_tokens=False)
    detection = Standalone(heavy.reader.model, tokenizer)(torch.tensor(pieces.ids), torch.tensor(pieces.word_ids))[0]
    assert_holds(detection.tolist(), list(detections(light, "the food was good").values()))


@pytest.mark.parametrize(("languages", "family"), [(["en"], "bert"), (["es"], "mpnet")])
def test_fit_starts_from_the_lessons_of_the_reader_for_its_texts(taught, languages, family):
    taught.save("mine")
    model = ScanOpen(start_from="mine")
    settings = model.run_settings()
    model.build(SimpleNamespace(categories=list(NAMES), parser=ClauseParser(), languages=lambda: languages))
    assert (model.transformer.config.model_type, model.run_settings()) == (family, settings)
    assert model.describe()["assets"]["lessons"]["texts"] == (40 if family == "bert" else 1)
    assert model.wordings["food"].other_words == ("soup", "main course")


def test_the_command_teaches_in_the_light_half(folder):
    file = tiny.write_jsonl(Path("labels.jsonl"), tiny.SAMPLE[:40])
    options = ["teach", "--data.train_file", file, "--ckpt_path", folder, "--output=mine"]
    said = spawn(*options, "--detect", "Food", "parking", program=LIGHT_PROGRAM).err
    assert "No label is of 'parking'" in said
    assert "Left out the labels of" in said
    assert list(read_stored("mine").lessons.by_category) == ["food"]
    run(*options)
    assert set(read_stored("mine").categories) == {name for text in LABELLED for name in text.labels}
    assert "No label is of the categories to teach" in refusal(*options, "--detect", "parking")
    Path("mine/notes.txt").write_text("mine", encoding="utf-8")
    assert "holds notes.txt" in refusal(*options)


def test_a_frames_summary_counts_the_taught_models_answers(taught, texts):
    summary = taught.analyse(pd.DataFrame({"text": TEXTS[:9]}), detect="food")
    assert (summary["reviews"], list(summary["categories"])) == (9, ["food"])
    assert summary["categories"]["food"]["mentions"] == (texts.scores(taught, range(9)).verdicts[:, 0] >= 0).sum()


def test_a_file_says_nothing_of_the_categories_that_only_another_has():
    first = [LabelledText("a", {"food": "positive"}), LabelledText("b", {"food": "neutral"})]
    texts = merged([first, [LabelledText("b", {"Price": "negative"})]])
    assert label_table(texts, ["food", "price"]).tolist() == [[0, -2], [-2, 1]]


@pytest.mark.parametrize(
    ("given", "labels", "cause"),
    [
        ("Good.", {"food": "positive"}, "a list of texts"),
        (["Good."], [], "1 texts and 0"),
        (["Good."], ["positive"], "Text 1 must be"),
        (["Good."], [{"food": "great"}], "'great'"),
        (["Good."], [{}], "no label"),
        ([" "], [{"food": "positive"}], "None of the labelled texts"),
    ],
)
def test_bad_labels_are_refused_by_name(model, given, labels, cause):
    with pytest.raises(UserError, match=cause):
        model.teach(given, labels)


def test_a_model_that_cannot_be_taught_says_what_to_do(model):
    stored = model.stored
    other = replace(stored, description=stored.description | {"class": "Scan"})
    for unfit, remedy in ((other, "`fit`"), (replace(stored, checksum=""), "`export`")):
        with pytest.raises(UserError, match=remedy):
            require_light(unfit)
    with pytest.raises(UserError, match="Only a model that `teach` gave"):
        model.save("mine")
    with pytest.raises(ValueError, match="another model"):
        EncodedTexts(model).scores(type(model)(Loading(stored, int8=False)))


def test_the_starter_does_not_unlearn_praise_from_texts_that_only_complain(starter):
    things, faults = (
        ("fees", "prices", "charges", "rates", "costs"),
        ("too high", "unfair", "absurd", "hidden", "steep"),
    )
    complaints = [f"{start} {thing} are {fault}." for start in ("The", "Your") for thing in things for fault in faults]
    taught = starter.teach(complaints, [{"price": "negative"}] * len(complaints))
    for text, polarity in (("Prices are fair.", "positive"), ("The fees are outrageous.", "negative")):
        assert [(one.category, one.verdict) for one in taught.predict(text)[0].aspects] == [("price", polarity)]
