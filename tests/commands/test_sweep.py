import statistics
from pathlib import Path

import pytest
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from data_modules.review_data import ReviewData
from scan_lightning.commands import sweep
from scan_lightning.storage import read_stored

from . import saboteur
from .commands import attempt, only, read_json, refusal, run


def test_a_sweep_passes_a_killed_run_and_later_resumes_only_that_one(assets, tmp_path, monkeypatch):
    command = ["sweep", *assets.fit_options("scan.yaml"), saboteur.OPTION, "--seeds=2", "--jobs=2"]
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
    jobs, failures = sweep.plan_jobs(ReviewData, ["scan.yaml"], datasets, 2, options)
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
    monkeypatch.setattr(sweep.torch.cuda, "device_count", lambda: 4)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "4,5,6,7")
    assert [slot["CUDA_VISIBLE_DEVICES"] for slot in sweep._slots(None, threads=1, devices=2)] == ["4,5", "6,7"]


def test_a_missing_file_fails_before_any_run_starts():
    result = attempt("sweep", "--config=scan.yaml", "--data.train_file=absent.csv")
    assert (result.status, "Cannot read absent.csv" in result.err, "Starting" in result.err) == (1, True, False)


def test_a_sweep_keeps_the_seed_to_itself():
    assert "--seed_everything" in refusal("sweep", "--config=scan.yaml", "--seed_everything=3")
