"""`fit`, `validate` and `test`, through the command line."""

import csv
import shutil
from pathlib import Path

import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from scan_lightning.storage import read_stored

from .. import saboteur
from ..cli import PROGRAM, attempt, only, read_json, refusal, run, scores, spawn
from ..conftest import CLASS_OF, CONFIGS
from ..tiny import SAMPLE, write_jsonl

FRACTIONS = ["test/accuracy", "test/hard_accuracy", "test/macro_f1", "test/detection_f1", "test/pair_f1"]


def assert_same_weights(one, other, name="last.ckpt", **tolerance):
    weights = (dict(read_stored(folder / "checkpoints" / name).weights) for folder in (one, other))
    torch.testing.assert_close(*weights, **({"atol": 0, "rtol": 0} | tolerance))


@pytest.mark.parametrize("config", CONFIGS)
def test_a_run_leaves_its_files_and_its_checkpoint_alone_gives_its_scores(trained, config, tmp_path):
    folder = trained(config)
    metrics = read_json(folder / "metrics.json")
    with (folder / "test_predictions.csv").open(encoding="utf-8") as file:
        right = [label["gold"] == label["predicted"] for label in csv.DictReader(file)]
    assert (len(right), sum(right) / len(right)) == pytest.approx((metrics["test/labels"], metrics["test/accuracy"]))
    measured = FRACTIONS if CLASS_OF[config].detects else FRACTIONS[:3]
    assert all(0 <= metrics[name] <= 1 if name in measured else metrics[name] is None for name in FRACTIONS)
    assert metrics["train/seconds_per_epoch"] > 0
    assert (folder / "checkpoints/last.ckpt").is_file()
    best = shutil.copy(folder / "checkpoints/best.ckpt", tmp_path)
    for command in ("test", "validate"):
        run(command, "--ckpt_path", best, "--trainer.default_root_dir", command)
        again = scores(only(tmp_path / command, "metrics.json").parent)
        assert again == {name: metrics.get(name) for name in again}


def test_tensorboard_gets_losses_metrics_settings_and_pictures(trained):
    board = EventAccumulator(str(trained("scan.yaml"))).Reload()
    losses = [f"{split}/{name}_loss" for split in ("train", "val") for name in ("detection", "interactive", "polarity")]
    assert {*losses, *FRACTIONS, "val/accuracy"} <= set(board.Tags()["scalars"])
    assert {"val/confusion", "test/confusion", "beta/dev_sentence_1"} <= set(board.Tags()["images"])
    assert len(board.Scalars("val/accuracy")) == 2
    assert b"model.learning_rate" in board.PluginTagToContent("hparams")["_hparams_/session_start_info"]


def test_the_saved_config_repeats_a_run_exactly_in_a_new_folder(trained, tmp_path):
    original = trained("scan.yaml")
    for _ in range(2):
        run("fit", "--config", original / "config.yaml", "--trainer.default_root_dir", tmp_path)
    for name in ("seed-0", "seed-0.2"):
        repeat = tmp_path / "scan" / original.parent.name / name
        assert scores(repeat) == scores(original)
        assert_same_weights(repeat, original)
    assert read_json(only(tmp_path, "average.json"))["seeds"] == [0]


def test_the_command_line_overrides_a_checkpoints_data(trained, checkpoint, tmp_path):
    before = scores(trained("scan.yaml"))
    own = write_jsonl(tmp_path / "own.jsonl", SAMPLE[200:203])
    run("test", "--ckpt_path", checkpoint, "--data.test_file", own, "--trainer.default_root_dir", "own")
    assert read_json(only(tmp_path / "own", "metrics.json"))["test/labels"] == sum(
        len(row["labels"]) for row in SAMPLE[200:203]
    )
    assert "dataset: sample" in run("test", "--ckpt_path", checkpoint, "--data.dataset", "sample").err
    assert scores(trained("scan.yaml")) == before


def test_a_finished_run_continues_from_its_checkpoint_alone(assets, trained, tmp_path):
    shutil.copytree(trained("scan.yaml").parents[1], tmp_path / "moved/scan")
    last = only(tmp_path / "moved", "last.ckpt")
    assert "Epoch   2" not in run("fit", "--ckpt_path", last, "--trainer.max_epochs", 4).err
    run("fit", *assets.fit_options("scan.yaml"), "--trainer.max_epochs", 4)
    unbroken = only(tmp_path / "runs", "run.json").parent
    continued = tmp_path / "moved/scan" / unbroken.parent.name / "seed-0"
    assert scores(continued) == scores(unbroken)
    assert_same_weights(continued, unbroken)


def test_a_run_that_changes_its_settings_midway_takes_them_and_is_kept_apart(checkpoint, tmp_path):
    last = checkpoint.with_name("last.ckpt")
    run(
        "fit",
        "--ckpt_path",
        last,
        "--trainer.max_epochs=3",
        "--model.learning_rate=0.5",
        "--trainer.default_root_dir=new",
    )
    assert torch.load(only(tmp_path, "last.ckpt"))["optimizer_states"][0]["param_groups"][0]["lr"] == 0.5
    assert "continues" in read_json(only(tmp_path, "run.json"))["settings"]


@pytest.mark.parametrize(
    ("config", "sabotage"),
    [
        ("scan.yaml", "kill:saving epoch 2:0"),
        ("scan.yaml", "raise:epoch 2 batch 1:0"),
        ("scan.yaml", "raise:test:0"),
        ("scan_bert.yaml", "raise:epoch 2 batch 1:0"),
    ],
)
def test_a_killed_run_resumes_to_the_end_of_an_unbroken_one(
    assets, checkpoint, warm_starts, config, sabotage, tmp_path, monkeypatch
):
    # At this rate the weights move but dev accuracy cannot, so epoch 1 stays the best and patience ends epoch 4.
    options = [*assets.fit_options(config), "--trainer.max_epochs=9", "--patience=3", "--model.learning_rate=1e-7"]
    options += [
        saboteur.OPTION,
        "--trainer.logger=false",
        *[f"--model.scan_checkpoint={checkpoint}"] * ("bert" in config),
    ]
    run("fit", *options, "--trainer.default_root_dir=unbroken")
    with monkeypatch.context() as patch:
        patch.setenv("SABOTAGE", sabotage)
        assert (spawn("fit", *options, check=False) if "kill" in sabotage else attempt("fit", *options)).status in (
            9,
            -9,
        )
    resumed = run("fit", *options).err
    assert "resuming from" in resumed
    assert "Epoch   2" not in resumed
    folders = [only(tmp_path / root, "run.json").parent for root in ("runs", "unbroken")]
    assert scores(folders[0]) == scores(folders[1])
    assert (scores(folders[0])["train/epochs"], scores(folders[0])["val/epoch"]) == (4, 1)
    for name in ("best.ckpt", "last.ckpt"):
        assert_same_weights(*folders, name)
    assert sorted(path.name for path in (folders[0] / "checkpoints").iterdir()) == ["best.ckpt", "last.ckpt"]


def test_a_warm_run_is_quiet_and_touches_no_parser_no_vectors_and_no_locale(assets, tmp_path):
    """With this flag, opening a file without naming its encoding is a warning."""
    options = [*assets.fit_options("scan.yaml"), "--data.parser", assets.benepar]
    run("prepare", "--with_vectors", *(f"--data.{name}={value}" for name, value in
        {"train_file": assets.reviews, "vectors": assets.vectors, "parser": assets.benepar}.items()))  # fmt: skip
    spy = (
        "import runpy, sys; sys.argv.pop(0); sys.path.insert(0, sys.argv[0].rpartition('lightning_cli')[0]);"
        "sys.addaudithook(lambda event, args: event == 'open' and print('opened', args[0]));"
        "runpy.run_path(sys.argv[0], run_name='__main__')"
    )
    result = spawn("fit", *options, program=[PROGRAM[0], "-X", "warn_default_encoding", "-c", spy, PROGRAM[1]])
    opened = {Path(line.removeprefix("opened ")) for line in result.out.splitlines()}
    assert assets.reviews in opened
    assert not {assets.vectors, assets.benepar / "benepar_model.bin"} & opened
    assert not [path for path in opened if path.parent.parent.name in ("benepar", "spacy")]
    # Other libraries leave out the encoding too, but must not warn of anything else.
    warnings = [line for line in result.err.splitlines() if "Warning" in line or "site-packages" in line]
    assert not [line for line in warnings if not ("site-packages" in line and "encoding" in line.lower())]


@pytest.mark.parametrize(
    "option",
    [
        "--trainer.precision=bf16-mixed",
        "--trainer.fast_dev_run=true",
        "--trainer.enable_checkpointing=false",
        "--trainer.limit_val_batches=0",
        "--trainer.val_check_interval=0.5",
        "--trainer.num_sanity_val_steps=1",
        "--trainer.callbacks+=TQDMProgressBar",
        "--data.num_workers=1",
        "--model.gat_activation=sigmoid",
    ],
)
def test_usual_options_work(assets, option):
    assert "test/accuracy" in run("fit", *assets.fit_options("scan.yaml"), option, "--trainer.max_epochs=1").out


@pytest.mark.parametrize(
    ("option", "named"),
    [
        ("--config=scann.yaml", "scan_bert.yaml"),
        ("--data.dataset=rest15", "rest14_hard"),
        ("--data.dataset=mams", "not both"),
        ("--data.train_file=absent.csv", "absent.csv"),
        ("--data.parser=benepar_xx9", "--data.parser"),
        ("--data.vectors=absent.vec", "--data.vectors"),
        ("--data.batch_size=0", "--data.batch_size"),
        ("--model.heads=7", "--model.heads"),
        ("--model.hidden_size=0", "--model.hidden_size"),
        ("--model.colour=red", "colour"),
        ("--trainer.accelerator=cuda", "--trainer"),
        ("--ckpt_path=absent.ckpt", "absent.ckpt"),
    ],
)
def test_a_mistake_is_named(assets, option, named):
    assert named in refusal("fit", *assets.fit_options("scan.yaml"), option)


def test_a_command_without_its_model_says_what_to_give():
    assert "--config scan.yaml" in refusal("fit")
    assert "--ckpt_path" in refusal("test")


@pytest.mark.parametrize(("limit", "whole"), [("1", False), ("1.0", True)])
def test_a_limit_of_1_is_one_batch_and_of_1_point_0_is_all(assets, tmp_path, limit, whole):
    run("fit", *assets.fit_options("scan.yaml"), "--trainer.max_epochs=1", f"--trainer.limit_train_batches={limit}")
    assert (torch.load(only(tmp_path, "last.ckpt"))["global_step"] > 1) == whole
    assert str(read_json(only(tmp_path, "run.json"))["settings"]["trainer"]["limit_train_batches"]) == limit
