import inspect
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
import torch
import yaml
from hypothesis import settings
from pytorch_lightning.accelerators import CUDAAccelerator

import scan_lightning
from scan_lightning.errors import DownloadError
from scan_lightning.models import model_classes

from . import tiny
from .cli import only, run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

CLASS_OF = {
    path.name: model_classes()[yaml.safe_load(path.read_bytes())["model"]["class_path"]]
    for path in sorted((tiny.CHECKOUT / "configs").glob("*.yaml"))
}
# A base config differs from its small one in the encoder, so the two are tested with different families.
CONFIGS = list(CLASS_OF)
EXPLAINING = [config for config, model in CLASS_OF.items() if model.explains]
BASELINES = [config for config in CONFIGS if config not in EXPLAINING]


@pytest.fixture(scope="session", autouse=True)
def _isolated_session(tmp_path_factory):
    torch.set_num_threads(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SCAN_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("OMP_NUM_THREADS", "1")
        yield


@pytest.fixture(autouse=True)
def _isolated_test(tmp_path, monkeypatch, request):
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
    folder = Path(os.environ.get("SCAN_SHARED_DIR", tiny.CHECKOUT.parent / "shared"))
    if not (folder / "datasets").is_dir():
        pytest.skip("needs the benchmarks' source files and reference trees in ../shared, which are not distributed")
    return folder


@dataclass(frozen=True)
class Assets:
    reviews: Path
    vectors: Path
    bert: Path
    roberta: Path
    benepar: Path
    first_stage: Path

    def fit_options(self, config, encoder=None):
        """The options that make any shipped config train in a second, offline."""
        options = ["--config", config, "--data.train_file", self.reviews, "--data.vectors", self.vectors]
        options += ["--trainer.max_epochs", 2, "--trainer.accelerator", "cpu"]
        encoder = encoder or (self.roberta if config in ("scan_one.yaml", "scan_open_base.yaml") else self.bert)
        small = {"encoder": encoder, "hidden_size": 16, "filters": 16}
        taken = inspect.signature(CLASS_OF[config]).parameters
        options += [f"--model.{name}={value}" for name, value in small.items() if name in taken]
        return [*options, "--first_stage", self.first_stage] if "scan_checkpoint" in taken else options


@pytest.fixture(scope="session")
def assets(tmp_path_factory):
    folder = tmp_path_factory.mktemp("assets")
    first_stage = yaml.safe_load((tiny.CHECKOUT / "configs/scan.yaml").read_bytes())
    first_stage["model"]["init_args"] = {"hidden_size": 16}
    first_stage["trainer"]["max_epochs"] = 2
    (folder / "small_scan.yaml").write_text(yaml.safe_dump(first_stage), encoding="utf-8")
    return Assets(
        tiny.write_jsonl(folder / "reviews.jsonl", tiny.SAMPLE[:120]),
        tiny.write_vectors(folder / "vectors.txt"),
        tiny.write_bert(folder / "bert"),
        tiny.write_roberta(folder / "roberta"),
        tiny.write_t5_benepar(folder / "benepar"),
        folder / "small_scan.yaml",
    )


@pytest.fixture(scope="session")
def trained(assets, tmp_path_factory):
    """`trained(config)` is the folder of a finished run, made once through the command line. Do not change it."""
    root = tmp_path_factory.mktemp("trained")

    @cache
    def run_of(config):
        run("fit", *assets.fit_options(config), "--trainer.default_root_dir", root, "--skip_finished", "true")
        return only(root / Path(config).stem, "run.json").parent

    def with_first_stage(config):
        run_of("scan.yaml")
        return run_of(config)

    return with_first_stage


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
def capable_checkpoint(assets, tmp_path_factory):
    """A SCAN that has learned a handful of sentences by heart, for tests of what it says."""
    root = tmp_path_factory.mktemp("capable")
    opinions = {"great": "positive", "awful": "negative", "average": "neutral"}
    rows = [
        {"text": f"The {category} was {word}.", "labels": {category: polarity}}
        for word, polarity in opinions.items()
        for category in ("food", "service", "price")
    ]
    rows += [{"text": "We went there.", "labels": {}}]
    file = tiny.write_jsonl(root / "reviews.jsonl", rows)
    splits = [f"--data.{split}_file={file}" for split in ("train", "val", "test")]
    options = ["--model.hidden_size=32", "--model.learning_rate=0.02", "--data.keep_unlabelled=true"]
    schedule = ["--trainer.max_epochs=60", "--trainer.check_val_every_n_epoch=60", "--trainer.logger=false"]
    run("fit", "--config=scan.yaml", *splits, *options, *schedule, f"--data.vectors={assets.vectors}",
        f"--trainer.default_root_dir={root}", "--trainer.accelerator=cpu")  # fmt: skip
    return only(root, "best.ckpt")
