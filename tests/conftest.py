"""xdist's controller imports this before it starts any worker, so torch is imported only where it is used."""

import gc
import os
import shutil
import sys
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
from filelock import FileLock
from hypothesis import settings

import scan_lightning
from scan_lightning.errors import DownloadError

from .cli import only, run
from .warm import warm_python

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


def __getattr__(name):
    if name not in ("BASELINES", "CLASS_OF", "CONFIGS", "EXPLAINING"):
        raise AttributeError(name)
    return getattr(import_module(".shipped", __package__), name)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported stays, and searching it for garbage takes half a second each time."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.fixture(scope="session")
def _common_folder(tmp_path_factory):
    """One for all of xdist's workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


def _made_once(folder, make):
    """The first worker that needs the folder fills it, and any other waits."""
    with FileLock(f"{folder}.lock"):
        if not (done := Path(f"{folder}.done")).exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make()
            done.touch()
    return folder


@pytest.fixture(scope="session", autouse=True)
def _isolated_session(_common_folder):
    import torch

    torch.set_num_threads(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SCAN_CACHE_DIR", str(_common_folder / "cache"))
        patch.setenv("OMP_NUM_THREADS", "1")
        yield


@pytest.fixture(scope="session", autouse=True)
def _pictures_drawn_once():
    """TensorBoard's pictures are two thirds of a tiny run. One that differs only in its numbers is not drawn again."""
    from callbacks import tensorboard_report

    def once_for_each(kind_of, draw):
        def drawing(*args):
            if (kind := repr(kind_of(*args))) not in drawn:
                drawn[kind] = draw(*args)
            return drawn[kind]

        drawn = {}
        return drawing

    def kind_of_betas(words, nodes, betas):
        categories = [caption.rsplit(": ", 2)[0] for caption in betas]
        return words, nodes, categories, [(beta.shape, beta.dtype, np.isfinite(beta).all()) for beta in betas.values()]

    def kind_of_counts(counts):
        return counts.shape, counts.dtype, counts.any(axis=1)

    with pytest.MonkeyPatch.context() as patch:
        for name, kind_of in (("beta_picture", kind_of_betas), ("confusion_picture", kind_of_counts)):
            patch.setattr(tensorboard_report, name, once_for_each(kind_of, getattr(tensorboard_report, name)))
        yield


@pytest.fixture(autouse=True)
def _isolated_test(tmp_path, monkeypatch, request):
    from pytorch_lightning.accelerators import CUDAAccelerator

    if request.path.name != "test_gpu.py":
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
        monkeypatch.setattr(CUDAAccelerator, "is_available", staticmethod(lambda: False))
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PL_GLOBAL_SEED", raising=False)


@pytest.fixture
def cold_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SCAN_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(scope="session")
def shared():
    folder = Path(os.environ.get("SCAN_SHARED_DIR", Path(__file__).resolve().parents[2] / "shared"))
    if not (folder / "datasets").is_dir():
        pytest.skip("needs the benchmarks' source files and reference trees in ../shared, which are not distributed")
    return folder


@pytest.fixture(scope="session")
def _warm_python():
    with warm_python() as program:
        yield program


@pytest.fixture
def warm_starts(request, monkeypatch):
    """`spawn`, sweeps, first stages and ranks start processes that have torch imported. Not for tests of imports."""
    if sys.platform == "linux":
        monkeypatch.setattr(sys, "executable", request.getfixturevalue("_warm_python"))


@pytest.fixture(scope="session")
def assets(_common_folder):
    """Do not change them."""
    from .shipped import Assets

    assets = Assets.in_folder(_common_folder / "assets")
    _made_once(_common_folder / "assets", assets.write)
    return assets


@pytest.fixture(scope="session")
def trained(assets, _common_folder):
    """`trained(config)` is the folder of a finished run, made once through the command line. Do not change it."""

    def run_of(config):
        def fit():
            if assets.first_stage in options:
                shutil.copytree(run_of("scan.yaml").parents[1], root / "scan")
            run("fit", *options, "--trainer.default_root_dir", root, "--skip_finished", "true")

        root, options = _common_folder / f"trained-{Path(config).stem}", assets.fit_options(config)
        return only(_made_once(root, fit) / Path(config).stem, "run.json").parent

    return run_of


@pytest.fixture(scope="session")
def starter():
    try:
        return scan_lightning.load()
    except DownloadError:
        pytest.skip("needs the starter's encoder, from the Hugging Face hub or its cache")


@pytest.fixture(scope="session")
def checkpoint(trained):
    return trained("scan.yaml") / "checkpoints/best.ckpt"


@pytest.fixture(scope="session")
def capable_checkpoint(assets, _common_folder):
    """A SCAN that has learned a handful of sentences by heart, for tests of what it says."""
    root = _common_folder / "capable"
    return only(_made_once(root, lambda: _learn_by_heart(assets, root)), "best.ckpt")


def _learn_by_heart(assets, root):
    from .tiny import write_jsonl

    opinions = {"great": "positive", "awful": "negative", "average": "neutral"}
    rows = [
        {"text": f"The {category} was {word}.", "labels": {category: polarity}}
        for word, polarity in opinions.items()
        for category in ("food", "service", "price")
    ]
    rows += [{"text": "We went there.", "labels": {}}]
    file = write_jsonl(root / "reviews.jsonl", rows)
    splits = [f"--data.{split}_file={file}" for split in ("train", "val", "test")]
    options = ["--model.hidden_size=32", "--model.learning_rate=0.02", "--data.keep_unlabelled=true"]
    schedule = ["--trainer.max_epochs=60", "--trainer.check_val_every_n_epoch=60", "--trainer.logger=false"]
    run("fit", "--config=scan.yaml", *splits, *options, *schedule, f"--data.vectors={assets.vectors}",
        f"--trainer.default_root_dir={root}", "--trainer.accelerator=cpu")  # fmt: skip
