"""Whole reviews are learned from, and scored, a sentence at a time."""

import csv
import random
from collections import Counter

import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import scan_lightning
from data_modules.loading import batch_maker
from scan_lightning.parsing import ClauseParser
from scan_lightning.records.labels import labelled_text
from scan_lightning.records.trees import Example

from ..cli import only, read_json, read_jsonl, run, scores, spawn
from ..tiny import SAMPLE, write_jsonl
from .test_learning import WORDS, clauses
from .test_model_contract import gradients, whole

DETECTING = ["scan.yaml", "scan_bert.yaml", "scan_one_small.yaml", "scan_open.yaml", "as_capsules.yaml"]
REVIEWS = [
    {
        "text": " ".join(row["text"] for row in rows),
        "labels": {name: at for row in rows for name, at in row["labels"].items()},
    }
    for rows in (SAMPLE[start : start + 1 + start % 4] for start in range(200, 350, 5))
]


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def assert_scored_as_predicted(path, reviews, folder):
    file = write_jsonl(folder / "whole.jsonl", reviews)
    run("test", "--ckpt_path", path, "--data.test_file", file)
    metrics = only(folder / "runs/evaluations", "metrics.json")
    categories = [row["category"] for row in read_csv(metrics.with_name("by_category.csv"))]
    run("predict", "--ckpt_path", path, "--data.predict_file", file, "--output=out.jsonl", "--detect", *categories)
    answers = [
        {item["category"]: item["polarity"] for item in row["aspects"]} for row in read_jsonl(folder / "out.jsonl")
    ]
    pairs = list(zip(answers, (row["labels"] for row in reviews), strict=True))
    right = sum(len(found.items() & gold.items()) for found, gold in pairs)
    assert right > 0
    assert read_json(metrics)["test/pair_f1"] == pytest.approx(2 * right / sum(len(a) + len(b) for a, b in pairs))
    expected = [
        (place, name, gold.get(name, "not mentioned"), found.get(name, "not mentioned"))
        for place, (found, gold) in enumerate(pairs)
        for name in {*found, *gold}
        if found.get(name) != gold.get(name)
    ]
    errors = read_csv(metrics.with_name("errors.csv"))
    assert sorted((int(row["index"]), row["category"], row["gold"], row["predicted"]) for row in errors) == sorted(
        expected
    )
    return errors, read_csv(metrics.with_name("by_category.csv"))


@pytest.mark.parametrize("config", DETECTING)
def test_the_test_score_and_errors_are_those_of_predicts_output(trained, config, tmp_path):
    errors, by_category = assert_scored_as_predicted(trained(config) / "checkpoints/best.ckpt", REVIEWS, tmp_path)
    confidences = [float(row["confidence"]) for row in errors]
    assert confidences == sorted(confidences, reverse=True)
    assert all(row["evidence"].split(" | ")[0] in row["text"] for row in errors)
    assert all(row["evidence"] for row in errors) == (config != "as_capsules.yaml")
    counts = Counter((row["category"], row["error"].replace(" ", "_")) for row in errors)
    for row in by_category:
        assert all(int(row[kind]) == counts[row["category"], kind] for kind in ("missed", "invented", "wrong_polarity"))


def test_a_reviews_labels_teach_which_sentence_carries_them(assets, tmp_path):
    chance, rows = random.Random(0), {}
    while len(rows) < 150:
        labels = {
            name: chance.choice(["positive", "negative"]) for name in chance.sample(list(WORDS), chance.randint(1, 2))
        }
        sentences = [*(chance.choice(clauses(*label)) for label in labels.items()), "we went there", "it was late"]
        text = " ".join(f"{sentence.capitalize()}." for sentence in chance.sample(sentences, len(sentences)))
        rows[text] = {"text": text, "labels": labels}
    options = ["--trainer.max_epochs=12", "--data.batch_size=8", "--model.learning_rate=0.01", "--trainer.logger=false"]
    file = write_jsonl(tmp_path / "whole.jsonl", rows.values())
    messages = run("fit", *assets.fit_options("scan.yaml"), f"--data.train_file={file}", *options).err
    assert "dev category and polarity F1" in messages
    sentences = ["The soup was bland.", "The host was polite.", "It was late."]
    answers = scan_lightning.load(only(tmp_path, "best.ckpt")).predict(sentences)
    found = [[(aspect.category, aspect.polarity) for aspect in answer.aspects] for answer in answers]
    assert found == [[("food", "negative")], [("service", "positive")], []]


def batch_of(model, unlabelled, by_sentence=True):
    trees = ClauseParser().parse([row["text"] for row in REVIEWS[:6]])
    labels = [{name: at for name, at in row["labels"].items() if name != "price"} for row in REVIEWS[:6]]
    examples = [Example(labelled_text(tree.text, of, unlabelled), tree) for tree, of in zip(trees, labels, strict=True)]
    return whole(batch_maker(model, examples, by_sentence))


@pytest.mark.parametrize("by_sentence", [True, False])
def test_a_cell_that_is_not_labelled_yet_teaches_nothing_where_a_blank_does(checkpoint, by_sentence):
    model = scan_lightning.load(checkpoint).reader.model
    model.loss_weights = (1.0, 0.0, 1.0)  # iLoss takes no labels
    bias = dict(model.named_parameters())["network.detect.bias"]
    for unlabelled in ([], ["price"]):
        (gradient,) = torch.autograd.grad(model.compute_losses(batch_of(model, unlabelled, by_sentence))["loss"], bias)
        assert [name for name, one in zip(model.categories, gradient, strict=True) if one == 0] == unlabelled


@pytest.mark.parametrize("config", DETECTING)
def test_a_step_on_reviews_has_finite_gradients_for_every_weight(trained, config):
    model = scan_lightning.load(trained(config) / "checkpoints/best.ckpt").reader.model.train()
    assert all(gradient.isfinite().all() for gradient in gradients(model, batch_of(model, ["price"])))


def test_two_ranks_train_on_reviews_and_score_them_as_one_does(assets, warm_starts, tmp_path):
    options = [*assets.fit_options("scan_open.yaml"), f"--data.train_file={write_jsonl(tmp_path / 'r.jsonl', REVIEWS)}"]
    spawn("fit", *options, "--data.batch_size=5", "--data.held_out=0.3", "--trainer.devices=2")
    folder = only(tmp_path, "run.json").parent
    run("test", "--ckpt_path", folder / "checkpoints/best.ckpt")
    again = only(tmp_path / "runs/evaluations", "metrics.json").parent
    assert scores(again).items() <= scores(folder).items()
    assert read_csv(again / "errors.csv") == read_csv(folder / "errors.csv")


def test_the_epoch_is_chosen_by_the_whole_job_and_tensorboard_shows_the_details(trained):
    folder = trained("scan_one_small.yaml")
    board = EventAccumulator(str(folder)).Reload()
    best = max(event.value for event in board.Scalars("val/pair_f1"))
    assert read_json(folder / "metrics.json")["val/pair_f1"] == pytest.approx(best)
    assert len({event.value for event in board.Scalars("train/learning_rate")}) > 5
    assert len(board.Scalars("train/step_loss")) > 2 * len(board.Scalars("train/loss"))
    food = next(row for row in read_csv(folder / "by_category.csv") if row["category"] == "food")
    assert board.Scalars("test_pair_f1_by_category/food")[0].value == pytest.approx(float(food["pair_f1"]), abs=1e-4)


def test_runs_are_ranked_on_dev_by_what_chose_their_epochs(trained):
    table = ["report", trained("scan_one_small.yaml"), "--split=val", "--format=csv"]
    assert run(*table).out == run(*table, "--metric=pair_f1").out != run(*table, "--metric=accuracy").out
