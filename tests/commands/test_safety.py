"""No answer comes from damaged or wrong input, and a failure ends with a message."""

import errno
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import torch
import yaml

import scan_lightning
from scan_lightning.export.model_card import model_card
from scan_lightning.storage import read_stored
from scan_lightning.training.experiment import Experiment
from scan_lightning.training.planning import plan_of
from scan_lightning.utils.files import fingerprint, write_text

from .. import saboteur
from ..cli import attempt, only, read_json, refusal, run, scores, spawn
from ..tiny import CHECKOUT, SAMPLE, write_jsonl


def zero_some_weights(path):
    content, start = bytearray(path.read_bytes()), path.stat().st_size // 2
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            start = max(
                (item for item in archive.infolist() if "/data/" in item.filename), key=lambda item: item.file_size
            ).header_offset
    content[start + 500 : start + 900] = bytes(400)
    path.write_bytes(content)


def test_zeroed_weights_are_refused(checkpoint, tmp_path):
    copy = Path(shutil.copy(checkpoint, tmp_path))
    run("export", "--ckpt_path", checkpoint, "--output=model")
    for model, weights in ((copy, copy), ("model", Path("model/model.safetensors"))):
        zero_some_weights(weights)
        assert "is damaged" in refusal("explain", "--ckpt_path", model, "--text=Good soup.")


def group_of(*options):
    return plan_of(Experiment(list(map(str, options)))).group


def test_a_local_encoder_counts_by_its_content(assets):
    here, there = (shutil.copytree(assets.bert, f"{place}/encoder") for place in ("here", "there"))
    options = assets.fit_options("bert_pair.yaml", here)
    assert group_of(*options) == group_of(*options, f"--model.encoder={there}")
    before = group_of(*options)
    zero_some_weights(Path(here, "model.safetensors"))
    assert group_of(*options) != before


def test_a_run_that_knew_its_encoder_by_path_still_resumes(assets, monkeypatch, tmp_path):
    command = ["fit", *assets.fit_options("bert_pair.yaml"), saboteur.OPTION, "--trainer.logger=false"]
    with monkeypatch.context() as patch:
        patch.setattr("scan_lightning.training.planning.local_identity", lambda path: path)
        patch.setenv("SABOTAGE", "raise:epoch 1 batch 1:0")
        assert attempt(*command).status == 9
    assert "resuming from" in run(*command).err
    assert only(tmp_path, "run.json").with_name("metrics.json").is_file()


def test_a_first_stage_config_of_the_users_sets_apart_only_the_runs_that_start_with_it():
    before = group_of("--config=scan_bert.yaml"), group_of("--config=lstm.yaml")
    own = yaml.safe_load((CHECKOUT / "configs/scan_first_stage.yaml").read_bytes())
    own["model"]["init_args"] = {"hidden_size": 8}
    Path("scan_first_stage.yaml").write_text(yaml.safe_dump(own), encoding="utf-8")
    assert group_of("--config=scan_bert.yaml") != before[0]
    assert group_of("--config=lstm.yaml") == before[1]


@pytest.fixture
def interrupted(assets, monkeypatch):
    """The command of a run that stopped in epoch 3, with epoch 1 its best."""
    options = ["--trainer.max_epochs=3", "--model.learning_rate=1e-7", "--trainer.logger=false", saboteur.OPTION]
    command = ["fit", *assets.fit_options("scan.yaml"), *options]
    with monkeypatch.context() as patch:
        patch.setenv("SABOTAGE", "raise:epoch 2 batch 1:0")
        assert attempt(*command).status == 9
    return command


def test_the_dev_scores_are_the_tested_models_after_its_best_was_lost(interrupted, tmp_path):
    only(tmp_path, "best.ckpt").unlink()
    assert "best.ckpt is missing" in run(*interrupted).err
    tested = read_stored(only(tmp_path, "best.ckpt")).run["dev_scores"]
    assert tested.items() <= scores(only(tmp_path, "run.json").parent).items()


def test_a_truncated_best_is_refused_before_training(interrupted, tmp_path):
    os.truncate(only(tmp_path, "best.ckpt"), 1000)
    result = attempt(*interrupted)
    assert (result.status, "best.ckpt is damaged" in result.err, "Epoch   3" in result.err) == (1, True, False)


def test_an_export_is_not_scored_on_data_that_nobody_chose(checkpoint):
    run("export", "--ckpt_path", checkpoint, "--output=model")
    assert "names no data" in refusal("test", "--ckpt_path=model")


@pytest.mark.parametrize("left", ["", "\0" * 16])
def test_a_damaged_fingerprint_is_taken_again(assets, cold_cache, left):
    right = fingerprint(assets.reviews)
    only(cold_cache / "fingerprints", "*").write_text(left, encoding="utf-8")
    assert fingerprint(assets.reviews) == right


def test_an_archive_holds_no_folder_of_its_author(trained, tmp_path):
    shutil.copytree(trained("scan.yaml").parent, "runs/scan/group")
    record = read_json(path := only(tmp_path, "run.json"))
    record["settings"]["model"]["encoder"] = "/home/secret/encoder"
    record["settings"]["trainer"]["callbacks"] = [{"init_args": {"dirpath": "~/secret dir/saved"}}]
    record["options"]["model.encoder"] = "google-bert/bert-base-uncased"
    record["command"] = [
        *("--data.train_file", "clients/secret/a.csv", "--data.data_dir=secret/data", "--config=../secret/b.yaml"),
        *('--trainer.logger={"save_dir": "/secret/logs"}', "--model.encoder", "C:\\Users\\secret\\encoder"),
        *("-c", "secret/c.yaml", "--model_module=secret/model.py", "--data.vectors", "secret/vectors.txt"),
    ]
    path.write_text(json.dumps(record), encoding="utf-8")
    run("report", "--archive=kept")
    shared = only(tmp_path / "kept", "run.json").read_text(encoding="utf-8")
    assert "secret" not in shared
    assert all(name in shared for name in ("a.csv", "b.yaml", "google-bert/bert-base-uncased"))


def test_a_model_card_has_no_control_characters(checkpoint):
    description = read_stored(checkpoint).description | {"categories": ["\x1b[31mred\x07"], "trained": {"scores": {}}}
    assert not {"\x1b", "\x07"} & set(model_card(description, 0.5))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_named_by_every_command(assets, checkpoint, cold_cache, monkeypatch):
    def full(path, mode="r", *args, **options):
        return opened(Path("/dev/full") if "w" in mode else path, mode, *args, **options)

    Path("in.txt").write_text("Good soup.", encoding="utf-8")
    opened, model = Path.open, ["--ckpt_path", checkpoint]
    monkeypatch.setattr(Path, "open", full)
    for command in (
        ["fit", *assets.fit_options("scan.yaml")],
        ["prepare", "--data.train_file", assets.reviews, "--data.parser", assets.benepar],
        ["predict", *model, "--data.predict_file=in.txt", "--output=out.csv"],
        ["explain", *model, "--text=Good soup.", "--html=page.html"],
        ["export", *model, "--output=model"],
    ):
        assert "disk is full" in refusal(*command)


def test_a_full_disk_is_found_behind_torchs_own_error(assets, monkeypatch):
    def save(*_):
        raise RuntimeError("unexpected pos 64 vs 0") from OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(torch, "save", save)
    assert "disk is full" in refusal("fit", *assets.fit_options("scan.yaml"))


def test_a_killed_rank_ends_the_run_with_a_message(assets, warm_starts):
    options = [*assets.fit_options("scan.yaml"), saboteur.OPTION, "--trainer.devices=2"]
    variables = {"SABOTAGE": "kill:epoch 0 batch 1:0", "SABOTAGED_RANK": "1", "PYTHONPATH": str(CHECKOUT)}
    result = spawn("fit", *options, check=False, **variables)
    assert result.status != 0
    assert "Traceback" not in result.err
    assert "Another process of this job" in result.err


@pytest.mark.parametrize("device", ["cuda:99", "abacus"])
def test_loading_onto_a_device_that_is_not_there_says_so(checkpoint, device):
    with pytest.raises(scan_lightning.UserError, match=device):
        scan_lightning.load(checkpoint, device=device)


def test_prepare_refuses_the_text_that_fit_would(tmp_path):
    own = write_jsonl(tmp_path / "own.jsonl", [*SAMPLE[:30], {"text": "ok " * 5001, "labels": {"food": "neutral"}}])
    assert "5,001 words" in refusal("prepare", "--data.train_file", own)


def test_a_repeat_clears_the_partial_file_of_a_killed_command_and_not_of_a_live_one(tmp_path):
    script = (
        "import pathlib, sys; from scan_lightning.utils.files import atomic_path\n"
        "with atomic_path(pathlib.Path('out.csv')): print(flush=True); sys.stdin.read()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | {"PYTHONPATH": str(CHECKOUT)}}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as writer:
        writer.stdout.readline()
        write_text(tmp_path / "out.csv", "done")
        assert len(list(tmp_path.iterdir())) == 2
        writer.kill()
    write_text(tmp_path / "out.csv", "done")
    assert [path.name for path in tmp_path.iterdir()] == ["out.csv"]


def test_evidence_does_not_replace_its_input(trained):
    (path := Path("labels.json")).write_text(content := json.dumps(SAMPLE[:20]), encoding="utf-8")
    best = trained("scan.yaml") / "checkpoints/best.ckpt"
    assert "is the input" in refusal("evidence", "--ckpt_path", best, "--data.test_file", path, "--output", path)
    assert path.read_text(encoding="utf-8") == content
