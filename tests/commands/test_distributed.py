"""Real processes over gloo."""

import json
import re
import sys

import pytest

from ..cli import only, read_json, run, scores, spawn
from ..conftest import BASELINES
from ..tiny import CHECKOUT, SAMPLE, write_jsonl
from .test_fit import assert_same_weights


def ranks(count):
    return ["--trainer.accelerator=cpu", f"--trainer.devices={count}"]


def test_two_ranks_learn_what_one_does_and_stop_at_the_same_epoch(assets, tmp_path):
    """One loss has a weight of 0. With 19 in a batch, the last batch of the 96 leaves one rank idle.

    These ranks start cold, so that each imports for itself and has a hash seed of its own.
    """
    options = [
        *assets.fit_options("scan_no_iloss.yaml"),
        "--data.batch_size=19",
        "--trainer.max_epochs=30",
        "--patience=2",
    ]
    run("fit", *options, "--trainer.default_root_dir=one")
    result = spawn("fit", *options, *ranks(2), "--trainer.default_root_dir=two")
    one, two = (only(tmp_path / root, "run.json").parent for root in ("one", "two"))
    assert one.parent.name == two.parent.name
    assert scores(two) == pytest.approx(scores(one), abs=1e-4)
    assert scores(two)["train/epochs"] < 30
    assert_same_weights(one, two, atol=1e-4)
    assert result.out.count("test/accuracy") == 1
    assert "Warning" not in result.err


def test_scan_bert_trains_on_two_ranks_from_a_cold_cache(assets, cold_cache, warm_starts, tmp_path):
    """In mixed precision, with a pooler that gets no gradient, and a first stage that must run only once."""
    options = [*assets.fit_options("scan_bert.yaml"), "--trainer.precision=bf16-mixed"]
    result = spawn("fit", *options, *ranks(2))
    assert re.findall(r"Parsing (\d+) texts", result.err) == ["120"]
    assert result.err.count("is trained first") == 1
    assert sorted(read_json(path)["name"] for path in tmp_path.rglob("run.json")) == ["scan", "scan_bert"]
    assert read_json(only(tmp_path / "runs/scan_bert", "run.json"))["hardware"].startswith("2 ×")
    assert result.out.count("test/accuracy") == 1


def test_scan_one_and_every_baseline_train_and_test_on_two_ranks(assets, trained, warm_starts, tmp_path):
    """One pair of processes runs them all, and here torchrun starts it."""
    configs = ["scan_one_small.yaml", *BASELINES]
    commands = [[str(arg) for arg in ("fit", *assets.fit_options(config), *ranks(2))] for config in configs]
    script = tmp_path / "each.py"
    script.write_text(f"import lightning_cli\nfor args in {json.dumps(commands)}: lightning_cli.main(args)", "utf-8")
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1"]
    spawn("--nproc-per-node=2", script, program=torchrun, PYTHONPATH=str(CHECKOUT))
    for config in configs:
        two = only(tmp_path / "runs" / config.removesuffix(".yaml"), "run.json").parent
        assert read_json(two / "run.json")["hardware"].startswith("2 ×")
        assert scores(two)["test/labels"] == scores(trained(config))["test/labels"]
        if config in ("lstm.yaml", "atae_lstm.yaml", "gcae.yaml"):  # these have no dropout
            assert_same_weights(trained(config), two, atol=1e-4)


@pytest.mark.parametrize(("sentences", "count"), [(1, 2), (3, 2), (40, 3)])
def test_a_checkpoint_scores_the_same_on_any_number_of_ranks(checkpoint, warm_starts, tmp_path, sentences, count):
    own = write_jsonl(tmp_path / "own.jsonl", SAMPLE[200 : 200 + sentences])
    options = ["test", "--ckpt_path", checkpoint, "--data.test_file", own, "--data.batch_size", 1 + sentences // 8]
    run(*options, "--trainer.default_root_dir=one")
    spawn(*options, *ranks(count), "--trainer.default_root_dir=many")
    for name in ("metrics.json", "test_predictions.csv"):
        assert only(tmp_path / "many", name).read_bytes() == only(tmp_path / "one", name).read_bytes()
