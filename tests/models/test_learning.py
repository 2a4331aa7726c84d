"""Each family learns something that holds on new sentences, and that cannot be had without the category."""

import itertools
import json
import random

import pytest

from ..cli import only, read_json, run
from ..conftest import CLASS_OF
from ..tiny import write_jsonl

WORDS = {
    "food": (["soup", "pasta", "steak"], {"positive": ["delicious", "tasty"], "negative": ["bland", "soggy"]}),
    "service": (["waiter", "staff", "host"], {"positive": ["friendly", "polite"], "negative": ["rude", "slow"]}),
}
# Every sentence praises one category and faults the other, so ignoring the category gets exactly half right.
FLOOR = 0.9
UNTIL_DEV_IS_RIGHT = {
    "class_path": "EarlyStopping",
    "init_args": {"monitor": "val/accuracy", "mode": "max", "stopping_threshold": 0.99, "patience": 99},
}


def clauses(category, polarity):
    nouns, opinions = WORDS[category]
    return [f"the {noun} was {opinion}" for noun in nouns for opinion in opinions[polarity]]


def contrasts():
    rows = [
        {"text": " but ".join(order), "labels": {"food": food, "service": service}}
        for food, service in itertools.permutations(["positive", "negative"])
        for pair in itertools.product(clauses("food", food), clauses("service", service))
        for order in itertools.permutations(pair)
    ]
    random.Random(0).shuffle(rows)
    return rows


def held_out_accuracy(assets, config, folder, *options):
    rows = contrasts()
    splits = {"train": rows[:96], "val": rows[96:114], "test": rows[114:]}
    files = [f"--data.{name}_file={write_jsonl(folder / f'{name}.jsonl', part)}" for name, part in splits.items()]
    recipe = ["--trainer.max_epochs=24", "--trainer.check_val_every_n_epoch=8", "--data.batch_size=16"]
    recipe += [f"--trainer.callbacks+={json.dumps(UNTIL_DEV_IS_RIGHT)}"]
    quiet = ["--trainer.logger=false", f"--trainer.default_root_dir={folder / config}"]
    run("fit", *assets.fit_options(config), *files, *recipe, "--model.learning_rate=0.01", *quiet, *options)
    return read_json(only(folder / config, "metrics.json"))["test/accuracy"]


@pytest.mark.parametrize(
    ("config", "options"),
    [
        ("scan_one_small", ["--model.learning_rate=0.003", "--model.head_learning_rate=0.02", "--data.batch_size=8"]),
        ("capsnet", ["--model.dropout=0.1"]),
        *((config, []) for config in ("atae_lstm", "gcae", "as_capsules", "bert_pair", "capsnet_bert")),
    ],
)
def test_a_model_that_sees_the_category_beats_the_floor(assets, config, options, tmp_path):
    assert held_out_accuracy(assets, f"{config}.yaml", tmp_path, *options) > FLOOR


def test_scan_open_learns_what_names_that_say_nothing_mean(starter, tmp_path):
    """It needs a real encoder: an untrained one reads all names alike."""
    rows = [{**row, "labels": {"one": row["labels"]["food"], "two": row["labels"]["service"]}} for row in contrasts()]
    splits = {"train": rows[:96], "val": rows[96:114], "test": rows[114:]}
    files = [f"--data.{name}_file={write_jsonl(tmp_path / f'{name}.jsonl', part)}" for name, part in splits.items()]
    run("test", "--ckpt_path=starter", files[-1], "--trainer.default_root_dir=before")
    quick = ["--trainer.max_epochs=6", "--trainer.check_val_every_n_epoch=6", "--trainer.enable_checkpointing=false"]
    run("fit", "--config=scan_open", *files, *quick, "--trainer.logger=false", "--trainer.default_root_dir=after")
    before, after = (read_json(only(tmp_path / when, "metrics.json"))["test/accuracy"] for when in ("before", "after"))
    assert before < FLOOR < after


def test_scan_and_the_bert_models_built_on_it_beat_the_floor(assets, tmp_path):
    often = "--trainer.check_val_every_n_epoch=4"
    assert held_out_accuracy(assets, "scan.yaml", tmp_path, often) > FLOOR
    first_stage = f"--model.scan_checkpoint={only(tmp_path, 'best.ckpt')}"
    for config in ("scan_bert.yaml", "scan_bert_ave.yaml"):
        assert held_out_accuracy(assets, config, tmp_path, first_stage, often) > FLOOR


def test_a_model_that_ignores_the_category_fails_it(assets, tmp_path):
    """One shows that the floor can be failed. test_model_contract.py shows which others ignore the category."""
    assert not any(CLASS_OF[config].sees_category for config in ("lstm.yaml", "bert_single.yaml"))
    assert held_out_accuracy(assets, "lstm.yaml", tmp_path) == pytest.approx(0.5)
