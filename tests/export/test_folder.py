"""Sharing a model, and loading one from a stranger."""

import json
import shutil
import sys
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest
import torch

import scan_lightning
from scan_lightning.inference.predictor import Predictor

from ..cli import PROGRAM, assert_holds, attempt, only, read_json, refusal, run, spawn
from ..conftest import CONFIGS
from ..tiny import CHECKOUT, TEXTS


@pytest.mark.parametrize("config", CONFIGS)
def test_an_export_predicts_as_its_checkpoint_and_carries_its_scores(trained, config, assets):
    best = trained(config) / "checkpoints/best.ckpt"
    run("export", "--ckpt_path", best, "--output=model")
    assert sorted(path.name for path in Path("model").iterdir()) == ["README.md", "model.json", "model.safetensors"]
    exported, original = scan_lightning.load("model"), scan_lightning.load(best)
    analyse = Predictor.explain if original.reader.explains else Predictor.predict
    answers, expected = (list(map(asdict, analyse(model, TEXTS[:9], ["food"]))) for model in (exported, original))
    # An exported SCAN-Open runs on other libraries, which round otherwise.
    assert_holds(answers, expected) if "open" in config else np.testing.assert_equal(answers, expected)
    metrics = read_json(trained(config) / "metrics.json")
    card = Path("model/README.md").read_text(encoding="utf-8")
    assert f"| {100 * metrics['val/accuracy']:.1f} | {100 * metrics['test/accuracy']:.1f} |" in card
    assert str(assets.reviews.parent) not in card + Path("model/model.json").read_text(encoding="utf-8")


def test_the_card_does_not_give_one_checkpoint_anothers_test_scores(assets, tmp_path):
    run("fit", *assets.fit_options("scan.yaml"), "--model.learning_rate=0", "--trainer.logger=false")
    run("export", "--ckpt_path", only(tmp_path, "last.ckpt"), "--output=model")
    assert "No test scores" in Path("model/README.md").read_text(encoding="utf-8")


def test_a_moved_export_works_offline_with_an_empty_cache_and_only_the_core_package(assets, tmp_path):
    parser, encoder = shutil.copytree(assets.benepar, "parser"), shutil.copytree(assets.bert, "encoder")
    for config in ("scan.yaml", "scan_bert.yaml"):
        run("fit", *assets.fit_options(config, encoder), "--data.parser", parser, "--trainer.logger=false")
    best = only(tmp_path / "runs/scan_bert", "best.ckpt")
    before = [item.to_dict() for item in scan_lightning.load(best).predict(TEXTS[:9], ["food", "price"])]
    run("export", "--ckpt_path", best, "--output=model")
    assert {path.suffix for path in Path("model").rglob("*.*")} == {".json", ".safetensors", ".md"}
    for folder in (parser, encoder, "runs"):
        shutil.rmtree(folder)
    Path("model").rename("moved")
    shutil.copytree(CHECKOUT / "scan_lightning", "scan_lightning")
    script = (
        "import json, sys, scan_lightning; sys.modules.update(data_modules=None, callbacks=None);"
        "predictions = scan_lightning.load('moved').predict(sys.argv[1:], ['food', 'price']);"
        "print(json.dumps([prediction.to_dict() for prediction in predictions]))"
    )
    empty = {"SCAN_CACHE_DIR": str(tmp_path / "empty"), "HF_HOME": str(tmp_path / "empty"), "HF_HUB_OFFLINE": "1"}
    assert json.loads(spawn(*TEXTS[:9], program=[PROGRAM[0], "-c", script], **empty).out) == before


def test_an_export_replaces_only_an_earlier_export(checkpoint):
    for _ in range(2):
        run("export", "--ckpt_path", checkpoint, "--output=model")
    Path("model/notes.txt").write_text("mine", encoding="utf-8")
    assert "holds notes.txt" in refusal("export", "--ckpt_path", checkpoint, "--output=model")
    assert Path("model/notes.txt").read_text(encoding="utf-8") == "mine"
    assert "test/accuracy" in run("test", "--ckpt_path=model", "--data.dataset=sample").out


@pytest.mark.parametrize("form", ["safetensors", "onnx"])
def test_an_export_never_replaces_the_model_that_it_is_made_from(trained, form):
    run("export", "--ckpt_path", trained("scan_open.yaml") / "checkpoints/best.ckpt", "--output=model")
    assert "is the input" in refusal("export", "--ckpt_path=model", f"--format={form}", "--output=./model/")
    assert scan_lightning.load("model").categories


def test_a_newer_or_damaged_model_is_refused_by_name(checkpoint):
    def refused(path):
        return refusal("explain", "--text=Good.", "--ckpt_path", path)

    Path("half.ckpt").write_bytes(checkpoint.read_bytes()[:9999])
    torch.save({"state_dict": {}}, "other.ckpt")
    assert "half.ckpt is damaged" in refused("half.ckpt")
    assert "not a SCAN Lightning model" in refused("other.ckpt")
    assert "checkpoints/best.ckpt" in refused(checkpoint.parents[1])
    run("export", "--ckpt_path", checkpoint, "--output=model")
    description = read_json(Path("model/model.json"))
    for change, message in [
        ({"format_version": 3}, "format version 3"),
        ({"categories": ["one"]}, "Cannot load model"),
    ]:
        Path("model/model.json").write_text(json.dumps(description | change), encoding="utf-8")
        assert message in refused("model")


class Payload:
    def __reduce__(self):
        return Path.touch, (Path("executed").absolute(),)


NAMED_CLASS = {"class_path": "planted.Thing"}


@pytest.mark.parametrize(
    "plant",
    [
        lambda stored: stored.update(extra=Payload()),
        lambda stored: stored["scan_lightning"].update({"class": "planted.Thing"}),
        lambda stored: stored["scan_lightning"]["settings"].update(NAMED_CLASS),
        lambda stored: stored["hyper_parameters"].update(_class_path="planted.Thing", _instantiator="planted.Thing"),
        lambda stored: stored["datamodule_hyper_parameters"].update(NAMED_CLASS),
        lambda stored: stored["datamodule_hyper_parameters"].update(polarity_codes=NAMED_CLASS),
        lambda stored: stored["datamodule_hyper_parameters"].update(polarity_codes={"1": NAMED_CLASS}),
        lambda stored: stored["scan_lightning_run"]["settings"]["trainer"].update(
            callbacks=NAMED_CLASS, profiler="planted.Thing"
        ),
    ],
)
def test_nothing_that_a_checkpoint_names_is_imported_or_run(checkpoint, plant, tmp_path, monkeypatch):
    Path("planted.py").write_text("open('executed', 'w').close()\nclass Thing: ...", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    stored = torch.load(checkpoint)
    plant(stored)
    torch.save(stored, "stranger.ckpt")
    for command in (["fit"], ["test"], ["explain", "--text=Good."], ["export", "--output=model"]):
        assert attempt(*command, "--ckpt_path=stranger.ckpt").status in (0, 1)
    assert not Path("executed").exists()
    assert "planted" not in sys.modules


def test_an_encoders_stored_config_cannot_ask_for_code(trained):
    run("export", "--ckpt_path", trained("scan_bert.yaml") / "checkpoints/best.ckpt", "--output=model")
    description = read_json(Path("model/model.json"))
    asking = {
        "auto_map": {"AutoModel": "planted.Thing"},
        "_attn_implementation_internal": "eager",
        "attn_implementation": "eager",
    }
    description["assets"]["encoder"]["config"] |= asking
    Path("model/model.json").write_text(json.dumps(description), encoding="utf-8")
    config = scan_lightning.load("model").reader.model.network.encoder.config
    assert (config._attn_implementation, getattr(config, "auto_map", None)) == ("sdpa", None)
