"""`report --baseline` and `compare`, against the scores that the runs themselves recorded."""

import csv
import io
import shutil
from pathlib import Path

import pytest

from scan_lightning.records.metric_names import METRIC_TITLES
from scan_lightning.report.comparison import compare_runs
from scan_lightning.utils.files import write_text

from ..cli import read_json, refusal, run
from ..released.test_stored_files import RELEASE
from ..tiny import write_jsonl


@pytest.fixture
def pair(trained):
    return [shutil.copytree(trained(f"{name}.yaml"), Path("runs", name)) for name in ("scan", "scan_one_small")]


def reported(*options):
    return {row["model"]: row for row in csv.DictReader(io.StringIO(run("report", "--format=csv", *options).out))}


@pytest.mark.parametrize("metric", METRIC_TITLES)
def test_a_difference_is_that_of_the_recorded_scores_in_every_metric(pair, metric):
    a, b = (read_json(folder / "metrics.json")[f"test/{metric}"] for folder in pair)
    row = reported("--baseline=scan", f"--metric={metric}")["scan_one_small"]
    assert float(row["difference"]) == pytest.approx(b - a, abs=1e-5)
    assert float(row["low"]) <= float(row["difference"]) <= float(row["high"])


def test_a_run_that_kept_no_detections_is_not_compared_on_them(pair):
    (pair[0] / "test_detections.jsonl").unlink()
    assert "did not keep what they detected" in " ".join(
        run("report", "--baseline=scan", "--metric=pair_f1").out.split()
    )
    assert compare_runs(*pair).metric == "accuracy"


def test_dev_scores_are_ranked(pair):
    dev = {folder.name: read_json(folder / "metrics.json")["val/pair_f1"] for folder in pair}
    rows = reported("--split=val", "--metric=pair_f1")
    assert {name: float(row["mean"]) for name, row in rows.items()} == pytest.approx(dev, abs=1e-5)
    assert [dev[name] for name in rows] == sorted(dev.values(), reverse=True)
    assert "Leave out --split" in refusal("report", "--split=val", "--baseline=scan")


def test_compare_agrees_with_each_runs_scores_by_category(pair):
    _, *gaps = compare_runs(*pair).gaps()
    for folder, side in zip(pair, ("of_a", "of_b"), strict=True):
        rows = csv.DictReader((folder / "by_category.csv").read_text(encoding="utf-8-sig").splitlines())
        recorded = {row["category"]: float(row["pair_f1"]) for row in rows if row["labels"] != "0"}
        assert {gap.category: getattr(gap, side) for gap in gaps} == pytest.approx(recorded, abs=1e-4)


def test_compare_lists_what_only_one_run_has_right():
    texts = ["=Nice soup [b]", "Slow staff", "We went"]
    runs = {"a": ("positive", [["food"], [], ["food"]]), "b": ("negative", [["food"], ["staff"], []])}
    for name, (soup, detected) in runs.items():
        labels = f"index,category,gold,predicted\n0,food,positive,{soup}\n1,staff,negative,negative\n"
        write_text(Path(name, "test_predictions.csv"), labels)
        write_jsonl(Path(name, "test_texts.jsonl"), [{"index": at, "text": text} for at, text in enumerate(texts)])
        write_jsonl(
            Path(name, "test_detections.jsonl"), [{"index": at, "detected": of} for at, of in enumerate(detected)]
        )
    assert "=Nice soup [b]" in run("compare", "a", "b", "--output=only.csv").out
    assert Path("only.csv").read_text(encoding="utf-8-sig").splitlines()[1:] == [
        "A,0,'=Nice soup [b],food,positive,negative",
        "B,1,Slow staff,staff,negative,not mentioned",
        "B,2,We went,food,not mentioned,mentioned",
    ]


def test_compare_takes_a_released_run_and_names_what_it_cannot_compare(pair):
    assert "Only A is right: 0" in run("compare", RELEASE / "finished", RELEASE / "finished").out
    assert "different texts or labels" in refusal("compare", pair[0], RELEASE / "finished")
    assert "holds 2 runs" in refusal("compare", "runs", pair[0] / "checkpoints/best.ckpt")
    assert "no tested run" in refusal("compare", "absent", pair[0])
