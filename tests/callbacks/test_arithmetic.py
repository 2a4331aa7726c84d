"""A CPU with bf16 is simulated: any CPU can compute in it, slowly."""

import pytest
import torch

from callbacks import arithmetic
from scan_lightning.models import AspectModel

from ..cli import only, read_json, run
from ..released.test_stored_files import DATA, RELEASE


@pytest.fixture
def passes(monkeypatch):
    """Each kind of forward pass that is made, as (training, in bf16)."""
    seen, forward = set(), AspectModel.forward

    def recording(model, inputs):
        seen.add((model.training, torch.is_autocast_enabled("cpu")))
        return forward(model, inputs)

    monkeypatch.setattr(AspectModel, "forward", recording)
    monkeypatch.setattr(arithmetic, "_LEAST_WIDTH", 8)
    monkeypatch.setattr(arithmetic, "multiplies_in_bf16", lambda: True)
    return seen


@pytest.mark.parametrize(
    ("config", "options", "taken"),
    [
        ("scan_one_small.yaml", [], "bf16-mixed"),
        ("scan_one_small.yaml", ["--trainer.precision=32-true"], "32-true"),
        ("scan.yaml", [], "32-true"),
    ],
)
def test_an_encoder_trains_in_bf16_and_is_scored_in_fp32(assets, passes, tmp_path, config, options, taken):
    run("fit", *assets.fit_options(config), *options)
    assert passes == {(True, taken == "bf16-mixed"), (False, False)}
    assert read_json(only(tmp_path, "run.json"))["arithmetic"] == taken


def test_the_arithmetic_does_not_set_runs_apart_and_is_kept_on_resuming(assets, passes, tmp_path, monkeypatch):
    run("fit", *assets.fit_options("scan_one_small.yaml"))
    passes.clear()
    run("fit", "--ckpt_path", only(tmp_path, "last.ckpt"), "--trainer.max_epochs=3", "--trainer.accelerator=cpu")
    assert (True, False) not in passes
    monkeypatch.setattr(arithmetic, "multiplies_in_bf16", lambda: False)
    assert "already finished" in run("fit", *assets.fit_options("scan_one_small.yaml"), "--skip_finished=true").err


def test_a_run_that_began_in_fp32_goes_on_so(passes):
    checkpoint = RELEASE / "checkpoints/scan_one_small.ckpt"
    run("fit", "--ckpt_path", checkpoint, *DATA, "--trainer.max_epochs=3", "--trainer.accelerator=cpu")
    assert passes == {(True, False), (False, False)}
