"""Verdicts on claims, and the mark of a run that was cut short."""

import shutil
from pathlib import Path

import pytest

from scan_lightning.report import paper
from scan_lightning.report.cells import plus_minus
from scan_lightning.report.claims import Lead, Verdict, judge
from scan_lightning.report.paper import Claim
from scan_lightning.report.table import build_table
from scan_lightning.runs import finished_runs

from ..cli import only, read_json, refusal, run
from ..conftest import CONFIGS
from ..tiny import CHECKOUT
from .test_report import cells, write_run

AHEAD, BEHIND, LEVEL, NEAR, UNKNOWN = (0.01, 0.05), (-0.05, -0.01), (-0.02, 0.0231), (-0.01, 0.012), (None, None)
GOLD = [(index, "positive") for index in range(200)]


@pytest.mark.parametrize(
    ("by_dataset", "needed", "verdict"),
    [
        ([[AHEAD, AHEAD], [AHEAD, AHEAD]], 2, "supported"),
        ([[AHEAD, BEHIND], [AHEAD, AHEAD]], 2, "contradicted"),
        ([[AHEAD, BEHIND], [AHEAD, AHEAD]], 1, "supported"),
        ([[UNKNOWN, BEHIND], [AHEAD, AHEAD]], 2, "contradicted"),
        ([[UNKNOWN, AHEAD], [AHEAD, AHEAD]], 2, "too few runs"),
        ([[UNKNOWN], [BEHIND]], 1, "too few runs"),
        ([[UNKNOWN], [AHEAD]], 1, "supported"),
        ([[LEVEL, AHEAD]], 1, "no effect larger than 2.4"),
        ([[LEVEL, NEAR]], 1, "no effect larger than 1.2"),
        ([[LEVEL, UNKNOWN]], 1, "no effect larger than 2.4"),
        ([[LEVEL], [NEAR], [BEHIND]], 2, "no effect larger than 1.2"),
        ([[LEVEL], [BEHIND], [BEHIND]], 2, "contradicted"),
    ],
)
def test_a_verdict_follows_from_the_intervals(by_dataset, needed, verdict):
    leads = [Lead("rival", str(at), 0, *limits) for at, own in enumerate(by_dataset) for limits in own]
    claim = Claim("", "model", ("rival",), tuple(map(str, range(len(by_dataset)))), needed)
    assert str(Verdict(claim, leads)) == verdict


def write_seeds(name, wrong, seeds=3, **options):
    for seed in range(seeds):
        write_run(name, seed, range(wrong + seed), "mams", GOLD, **options)


def verdict_on(model, *rivals):
    table = build_table(finished_runs(Path("runs")), "accuracy", None)
    return judge([Claim("", model, rivals, ("mams",), 1)], table)[0]


def test_only_enough_finished_runs_decide_a_claim():
    write_seeds("good", 10)
    write_seeds("poor", 60)
    write_seeds("few", 60, seeds=2)
    write_seeds("stopped", 60, best_epoch=9)
    assert (str(verdict_on("good", "poor")), str(verdict_on("poor", "good"))) == ("supported", "contradicted")
    assert verdict_on("good", "poor").leads[0].mean == pytest.approx(0.25)
    assert {str(verdict_on("good", rival)) for rival in ("few", "stopped", "absent")} == {"too few runs"}


def test_the_more_comparisons_the_harder_it_is_for_one_to_contradict():
    write_seeds("model", 18)
    write_seeds("rival", 10)
    assert str(verdict_on("model", "rival")) == "contradicted"
    alone, among_many = (verdict_on("model", "rival", *"abcdefghi"[:others]).leads[0] for others in (0, 9))
    assert among_many.low == alone.low and among_many.high > alone.high


def test_runs_that_a_claim_does_not_name_leave_its_intervals_as_they_are():
    write_seeds("model", 18)
    write_seeds("rival", 10)
    alone = verdict_on("model", "rival").leads
    write_seeds("another", 30, seeds=4)
    claims = [Claim("", "model", (rival,), ("mams",), 1) for rival in ("rival", "another")]
    assert judge(claims, build_table(finished_runs(Path("runs")), "accuracy", None))[0].leads == alone


def test_report_shows_each_verdict_with_its_comparisons():
    write_seeds("scan", 60)
    write_seeds("gcae", 10)
    assert "claim" not in run("report").out
    lines = run("report", "--claims", "--format=markdown").out.splitlines()
    assert "| Our SCAN beats every non-BERT baseline on the hard sets and MAMS | contradicted |" in lines
    assert "| Our SCAN beats w/o tree on four of the five datasets | too few runs |" in lines
    assert any(line.startswith("| gcae | too few runs | too few runs | -25.0 [") for line in lines)
    assert r"\label{tab:test-accuracy-claims}" in run("report", "--claims", "--format=latex").out
    assert "no CSV form" in refusal("report", "--claims", "--format=csv")


def test_the_claims_are_about_shipped_configs():
    names = {name for claim in paper.CLAIMS for name in (claim.model, *claim.rivals)}
    assert {f"{name}.yaml" for name in names} <= set(CONFIGS)


def test_a_row_says_how_it_differs_from_the_model_that_it_is_named_for():
    for name in ("at_lstm", "gcae"):
        write_seeds(name, 10)
    assert "unlike Wang et al.'s formula" in cells()["at_lstm", "mams"]["departures"]
    assert cells()["gcae", "mams"]["departures"] == ""
    write_seeds("scan_no_tree", 10, tree=False, starting_weights="pytorch")
    departures = cells()["scan_no_tree", "mams"]["departures"]
    assert "no BiLSTM" in departures and "zero vectors" in departures and "Glorot" not in departures


def test_a_scan_bert_on_the_earlier_first_stage_is_marked():
    write_seeds("scan_bert", 10)
    assert cells()["scan_bert", "mams"]["departures"] == "first_stage scan.yaml; model.starting_weights glorot"


def test_a_run_that_was_cut_short_is_marked_in_every_form():
    write_seeds("model", 10)
    write_run("model", 3, range(11), "mams", GOLD, best_epoch=9)
    for form in ("terminal", "markdown", "latex"):
        assert "(n=4, 1 cut short)" in run("report", f"--format={form}").out
    assert cells()["model", "mams"]["cut_short"] == "1"
    first, last = (only(Path("runs"), f"seed-{seed}") for seed in (0, 3))
    about = run("compare", first, last).out.splitlines()[:2]
    assert ["cut short" in line for line in about] == [False, True]


def test_fit_the_average_and_the_model_card_say_so_too(assets, tmp_path):
    options = [*assets.fit_options("scan.yaml"), "--trainer.logger=false"]
    for seed in (0, 1):
        fitted = run("fit", *options, "--trainer.max_epochs=1", f"--seed_everything={seed}")
    assert "This run was cut short" in fitted.err and "Seeds cut short: 0, 1" in fitted.out
    assert read_json(only(tmp_path, "average.json"))["cut_short"] == [0, 1]
    run("export", "--ckpt_path", next(tmp_path.rglob("best.ckpt")), "--output=model")
    assert "cut short" in Path("model/README.md").read_text(encoding="utf-8")
    shutil.rmtree("runs")
    assert "cut short" not in run("fit", *options, "--model.learning_rate=0").err


@pytest.fixture(scope="module")
def archived():
    return build_table(finished_runs(CHECKOUT / "results"), "accuracy", None)


@pytest.fixture(scope="module")
def page():
    return (CHECKOUT / "docs/results.md").read_text(encoding="utf-8")


def test_the_docs_give_the_verdicts_of_the_archived_runs(archived, page):
    for verdict in judge(paper.CLAIMS, archived):
        assert f"| {verdict.claim.wording} | {verdict} |" in page
    assert len(page.split()) <= 1500


def cells_of(table, name):
    return [(dataset, cell) for (_, dataset), cell in table.cells.items() if cell.runs[0].record["name"] == name]


@pytest.mark.parametrize("name", ["scan_bert", "scan_bert_ave"])
def test_no_archived_run_of_scan_bert_is_cut_short(archived, name):
    of_model = cells_of(archived, name)
    assert of_model and not any(cell.cut_short for _, cell in of_model)


@pytest.mark.parametrize("name", [name for name in paper.CONFIGS if name != "capsnet_bert"])
def test_the_archive_has_finished_runs_on_every_dataset_and_three_on_rest14(archived, name):
    seeds = dict.fromkeys(paper.DATASETS, 0)
    for dataset, cell in cells_of(archived, name):
        if not cell.cut_short:
            seeds[dataset] = max(seeds[dataset], len(cell.runs))
    assert all(seeds.values()) and seeds["rest14"] >= 3


def as_in_the_docs(cell):
    seeds = f" ({len(cell.runs)})" * (len(cell.runs) > 1)
    return plus_minus(cell.values).replace(" ", "") + seeds + "†" * bool(cell.cut_short)


def variants(table, name, dataset):
    return [as_in_the_docs(cell) for column, cell in cells_of(table, name) if column == dataset]


def row_of(page, start):
    (row,) = (line for line in page.splitlines() if line.startswith(f"| {start}"))
    return [shown.strip() for shown in row.split("|")[2:-1]]


@pytest.mark.parametrize("name", [*paper.CONFIGS, "scan_one_small", "scan_open"])
def test_the_docs_give_the_accuracies_of_the_archived_runs(archived, page, name):
    for dataset, shown in zip(paper.DATASETS, row_of(page, f"`{name}`"), strict=True):
        assert shown in (variants(archived, name, dataset) or [""])


@pytest.mark.parametrize(
    ("title", "name", "dataset"),
    [
        ("SCAN, Rest14", "scan_authors", "rest14"),
        ("SCAN, Rest14-hard", "scan_authors", "rest14_hard"),
        ("LSTM, MAMS", "lstm", "mams"),
        ("TextCNN, MAMS", "textcnn", "mams"),
        ("AT-LSTM, MAMS", "at_lstm", "mams"),
        ("ATAE-LSTM, MAMS", "atae_lstm", "mams"),
        ("GCAE, MAMS", "gcae", "mams"),
        ("CapsNet, MAMS", "capsnet", "mams"),
        ("BERT-pair, MAMS", "bert_pair", "mams"),
        ("CapsNet-BERT, MAMS", "capsnet_bert", "mams"),
    ],
)
def test_the_docs_set_archived_runs_beside_the_published_figures(archived, page, title, name, dataset):
    _, here = row_of(page, f"{title} |")
    assert here in variants(archived, name, dataset)
