"""One model on several cores, devices and machines."""

import multiprocessing
import os
import pickle
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
import psutil
import pytest

import scan_lightning
from scan_lightning.inference import loading, workers
from scan_lightning.inference.predictor import Predictor
from scan_lightning.inference.workers import answer_rows
from scan_lightning.records.predictions import InputRow
from scan_lightning.utils import cores

from ..cli import PROGRAM, attempt, read_jsonl, refusal, run, spawn
from ..released.test_stored_open_models import RELEASE
from ..tiny import CHECKOUT, TEXTS

EXPORT = RELEASE / "scan_open_bert"
# Three chunks, and a row that cannot be analysed.
ROWS = [*TEXTS, "", *TEXTS[:400]]
forking = pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")


@pytest.fixture
def predict(monkeypatch):
    """The command, on a machine with two cores."""
    Path("in.txt").write_text("\n".join(ROWS) + "\n", encoding="utf-8")
    monkeypatch.delenv("OMP_NUM_THREADS")
    monkeypatch.setattr(cores, "machine_cores", lambda: 2)
    return ["predict", "--data.predict_file=in.txt", "--categories=food"]


@forking
@pytest.mark.parametrize("model", [EXPORT, RELEASE / "scan_one.ckpt"])
def test_all_cores_are_used_unasked_and_give_the_file_that_one_does(predict, model, monkeypatch):
    analyse = Predictor.answer
    monkeypatch.setattr(Predictor, "answer", lambda *args: Path(f"{os.getpid()}.pid").touch() or analyse(*args))
    run(*predict, "--ckpt_path", model, "--output=two.jsonl")
    assert len({int(path.stem) for path in Path().glob("*.pid")} - {os.getpid()}) == 2
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    run(*predict, "--ckpt_path", model, "--output=one.jsonl")
    assert len(list(Path().glob("*.pid"))) == 3
    assert [row["text"] for row in read_jsonl(Path("two.jsonl"))] == ROWS
    assert Path("two.jsonl").read_bytes() == Path("one.jsonl").read_bytes()


def test_threads_give_what_one_does(monkeypatch):
    model = scan_lightning.load(EXPORT, int8=True)
    alone = model.predict(TEXTS[:300], "food")
    monkeypatch.setenv("OMP_NUM_THREADS", "3")
    assert model.predict(TEXTS[:300], "food") == alone


def test_several_devices_each_open_the_model_and_answer_in_order():
    """As GPUs do, in fresh processes."""
    model, rows = scan_lightning.load(EXPORT).looking_for(["food", "decor"]), list(map(InputRow, ROWS))
    assert list(answer_rows(model, rows, False, ["cpu:0", "cpu:1"])) == list(answer_rows(model, rows, False))


@forking
def test_a_worker_that_dies_ends_the_command_with_a_message_and_no_file(predict, monkeypatch):
    monkeypatch.setattr(workers._Worker, "start", lambda *_: os._exit(9))
    assert "A worker has ended" in refusal(*predict, "--ckpt_path", EXPORT, "--output=out.jsonl")
    assert list(Path().iterdir()) == [Path("in.txt")]


@forking
def test_a_command_that_is_stopped_does_not_wait_for_its_workers_chunks(predict, monkeypatch):
    command = os.getpid()

    def analyse(*_):
        if os.getpid() != command:
            # The second to start sends the signal, once.
            try:
                Path("first.busy").touch(exist_ok=False)
            except FileExistsError:
                os.kill(command, signal.SIGTERM)
            time.sleep(30)
            Path("finished").touch()

    monkeypatch.setattr(Predictor, "answer", analyse)
    assert attempt(*predict, "--ckpt_path", EXPORT, "--output=out.jsonl").status == 143
    assert [path.name for path in Path().iterdir() if path.suffix != ".busy"] == ["in.txt"]
    assert not multiprocessing.active_children()


@forking
def test_the_workers_of_a_killed_command_end_too():
    Path("in.txt").write_text("\n".join(TEXTS * 100), encoding="utf-8")
    command = [*PROGRAM, "predict", f"--ckpt_path={EXPORT}", "--data.predict_file=in.txt", "--output=out.jsonl"]
    with psutil.Popen(command, env=os.environ | {"OMP_NUM_THREADS": "2"}, stderr=subprocess.PIPE) as process:
        while len(process.children()) < 2:
            assert process.poll() is None
        process.kill()
        # The pipe ends only when every process that holds it has.
        process.communicate(timeout=60)
    assert not Path("out.jsonl").exists()


@pytest.mark.parametrize(("quota", "expected"), [("150000 100000", 2), ("max 100000", 8)])
def test_a_containers_quota_limits_the_cores(monkeypatch, quota, expected):
    Path("cpu.max").write_text(quota, encoding="utf-8")
    monkeypatch.setattr(cores, "_CONTAINER_QUOTA", Path("cpu.max"))
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    assert cores.machine_cores() == expected


def test_a_gpu_that_is_not_there_is_named(predict):
    assert "no cuda device" in refusal(*predict, "--ckpt_path", EXPORT, "--output=o.csv", "--trainer.accelerator=cuda")


@pytest.mark.parametrize("name", ["scan_open_bert", "scan_open.ckpt"])
def test_a_pickled_model_needs_no_folder_and_opens_once_when_it_is_used(name, monkeypatch):
    shutil.copytree(RELEASE, "models")
    model, texts = scan_lightning.load(f"models/{name}"), [*TEXTS[:5], "[SEP] good"]
    expected, pickled = model.predict(texts, ["food", "decor"]), pickle.dumps(model)
    shutil.rmtree("models")
    opened, open_reader = [], loading.Loading.open
    monkeypatch.setattr(loading.Loading, "open", lambda self: opened.append(self) or open_reader(self))
    copy = pickle.loads(pickled)
    assert not opened
    assert [copy.predict(texts, ["food", "decor"]) for _ in range(2)] == [expected] * 2
    assert len(opened) == 1


def test_the_docs_example_maps_the_starter_over_parquet_files_on_a_cluster(starter):
    page = (CHECKOUT / "docs/predicting.md").read_text(encoding="utf-8")
    example = next(code for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL) if "dask" in code)
    cluster = 'Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)'
    Path("example.py").write_text(example.replace("Client()", cluster), encoding="utf-8")
    reviews = pd.read_csv(CHECKOUT / "docs/reviews.csv")[:60]
    Path("reviews").mkdir()
    for start in range(0, 60, 20):
        reviews[start : start + 20].to_parquet(f"reviews/{start}.parquet", index=False)
    spawn(program=[sys.executable, "example.py"], PYTHONPATH=str(CHECKOUT))
    answers, expected = pd.read_parquet("answers"), starter.predict_frame(reviews, category_set="restaurants")
    assert len(list(Path("answers").iterdir())) == 3
    pd.testing.assert_frame_equal(answers.reset_index(drop=True), expected, check_dtype=False)
