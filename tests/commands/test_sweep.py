import re
import statistics
from pathlib import Path

import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from scan_lightning.storage import read_stored
from scan_lightning.training import sweep
from scan_lightning.training.grid import grid_points

from .. import saboteur
from ..cli import attempt, only, read_json, refusal, run


def test_a_sweep_passes_a_killed_run_and_later_resumes_only_that_one(assets, warm_starts, tmp_path, monkeypatch):
    command = ["sweep", *assets.fit_options("scan.yaml"), saboteur.OPTION, "--seeds=2", "--jobs=2"]
    command += ["--trainer.logger=false"]
    with monkeypatch.context() as patch:
        patch.setenv("SABOTAGE", "kill:epoch 1 batch 1:0")
        first = attempt(*command, "--config=absent.yaml")
    assert first.status == 1
    assert (
        "These failed, and are tried again if you repeat the command: absent.yaml; scan on reviews, seed 0."
        in first.err
    )
    finished = only(tmp_path, "metrics.json")
    written = finished.stat().st_mtime_ns

    second = run(*command)
    group = finished.parents[1]
    assert "Starting scan on reviews, seed 1" not in second.err
    assert finished.stat().st_mtime_ns == written
    assert "resuming from" in (group / "seed-0/log.txt").read_text(encoding="utf-8")
    values = [read_json(group / f"seed-{seed}/metrics.json")["test/pair_f1"] for seed in (0, 1)]
    mean, std = statistics.mean(values), statistics.stdev(values)
    average = read_json(group / "average.json")["metrics"]["test/pair_f1"]
    assert [average["mean"], average["std"], *average["values"]] == pytest.approx([mean, std, *values])
    assert std > 0
    assert f"{100 * mean:.1f} ± {100 * std:.1f}" in second.out
    board = EventAccumulator(str(group / "average")).Reload()
    assert board.Scalars("mean/test/pair_f1")[-1].value == pytest.approx(mean)


def test_each_bert_seed_builds_on_the_scan_of_that_seed(assets, tmp_path):
    for seed in (0, 1):
        run("fit", *assets.fit_options("scan.yaml"), f"--seed_everything={seed}", "--trainer.logger=false")
        run("fit", *assets.fit_options("scan_bert_ave.yaml"), f"--seed_everything={seed}", "--trainer.logger=false")
    scans, berts = (
        [read_stored(path).weights for path in sorted(tmp_path.glob(f"runs/{name}/*/*/*/best.ckpt"))]
        for name in ("scan", "scan_bert_ave")
    )
    same = [[bert["scan.network.attend.query"].equal(scan["network.attend.query"]) for scan in scans] for bert in berts]
    assert same == [[True, False], [False, True]]


def planned(datasets=(), options=()):
    jobs, failures = sweep.plan_jobs(["scan.yaml"], datasets, 2, options)
    assert not failures
    return [job.plan for job in jobs]


def test_a_hard_dataset_shares_its_parents_runs():
    plans = planned(["rest14_hard", "mams", "rest14"])
    assert [(plan.dataset, plan.seed) for plan in plans] == [("rest14", 0), ("mams", 0), ("rest14", 1), ("mams", 1)]


@pytest.mark.parametrize(
    ("option", "same"),
    [
        ("--model.learning_rate=0.01", False),
        ("--trainer.max_epochs=3", False),
        ("--trainer.precision=bf16-mixed", False),
        ("--patience=3", False),
        ("--data.batch_size=8", False),
        ("--data.parser=clauses", False),
        ("--data.splits=by_sentence", False),
        ("--data.parser=benepar_en3", True),
        ("--data.data_dir=elsewhere", True),
        ("--trainer.devices=2", True),
        ("--data.num_workers=2", True),
    ],
)
def test_runs_are_grouped_by_what_changes_their_results(option, same):
    assert (planned(["mams"])[0].group == planned(["mams"], [option])[0].group) == same


def test_an_edited_file_starts_a_new_group(tmp_path):
    groups = []
    for content in ("text,food\nGood.,pos\n", "text,food\nGood.,negative\n"):
        Path("own.csv").write_text(content, encoding="utf-8")
        groups.append(planned(options=["--data.train_file=own.csv"])[0].group)
    assert groups[0] != groups[1]


def test_runs_at_once_get_their_own_gpus(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 4)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "4,5,6,7")
    assert [slot["CUDA_VISIBLE_DEVICES"] for slot in sweep._slots(None, threads=1, devices=2, on_cpu=False)] == [
        "4,5",
        "6,7",
    ]


def test_a_missing_file_fails_before_any_run_starts():
    result = attempt("sweep", "--config=scan.yaml", "--data.train_file=absent.csv")
    assert (result.status, "Cannot read absent.csv" in result.err, "Starting" in result.err) == (1, True, False)


def test_a_sweep_keeps_the_seed_to_itself():
    assert "--seed_everything" in refusal("sweep", "--config=scan.yaml", "--seed_everything=3")


def test_a_sweep_skips_what_an_archive_holds_and_adds_what_it_runs(assets, trained, warm_starts, tmp_path):
    run("report", trained("scan.yaml").parents[1], "--archive=kept")
    result = run("sweep", *assets.fit_options("scan.yaml"), "--seeds=2", "--archive=kept", "--trainer.logger=false")
    assert only(tmp_path / "runs", "metrics.json").parent.name == "seed-1"
    assert sorted(path.parent.name for path in Path("kept").rglob("metrics.json")) == ["seed-0", "seed-1"]
    assert "seeds 0, 1" in result.out
    elsewhere = ["--seeds=2", "--archive=kept", "--trainer.default_root_dir=new"]
    assert "2 of them already finished" in run("sweep", *assets.fit_options("scan.yaml"), *elsewhere).err


def test_a_grid_runs_each_setting_once_and_is_ranked_on_dev_alone(assets, warm_starts, tmp_path):
    grid = ["--grid", "model.learning_rate=0,1e-2,0.01", "--trainer.logger=false"]
    result = run("sweep", *assets.fit_options("scan.yaml"), *grid, "--seeds=1", "--jobs=2")
    dev = {
        read_json(path)["settings"]["model"]["learning_rate"]: read_json(path.with_name("metrics.json"))["val/pair_f1"]
        for path in tmp_path.rglob("run.json")
    }
    assert dev.keys() == {0, 0.01}
    shown = re.findall(r"(\d+\.\d) \(n=1\)", result.out)
    assert shown == [f"{100 * score:.1f}" for score in sorted(dev.values(), reverse=True)]
    assert ("on the dev set" in result.out, "mean ± std (%)" in result.out) == (True, False)


def test_a_grid_is_every_combination_and_its_mistakes_are_named():
    assert grid_points(["a=1,[2,3]", "--b=x"], []) == [["--a=1", "--b=x"], ["--a=[2,3]", "--b=x"]]
    assert "as in model.learning_rate=" in refusal("sweep", "--config=scan", "--grid=model.dropout")
    assert "given twice" in refusal("sweep", "--config=scan", "--grid=patience=1,2", "--patience", "3")
