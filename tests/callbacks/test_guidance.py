import itertools
import re
import shlex
import signal
from types import SimpleNamespace

import pytest
from pytorch_lightning.callbacks import timer

from callbacks import guidance

from .. import saboteur
from ..cli import attempt, run


@pytest.mark.parametrize(
    ("step_seconds", "options", "expected"),
    [
        (1, [], "about 3 s, and the shortest possible run, of 2 epochs, 6 s.\n"),
        (
            100,
            ["--trainer.max_epochs=3", "--patience=1"],
            "about 5 min, and the shortest possible run, of 2 epochs, 10",
        ),
        (2000, [], "3.3 h. To shorten it, use a GPU or: --trainer.max_epochs, --patience"),
    ],
)
def test_fit_says_once_how_long_it_will_take(assets, monkeypatch, step_seconds, options, expected):
    monkeypatch.setattr(guidance, "time", SimpleNamespace(perf_counter=itertools.count(0, step_seconds).__next__))
    messages = run("fit", *assets.fit_options("scan.yaml"), "--trainer.logger=false", *options).err
    assert expected in messages
    assert messages.count("An epoch will take") == 1


def advised(messages, purpose):
    return shlex.split(re.search(f"{purpose}: scan-lightning (.*)", messages)[1])


@pytest.mark.parametrize("epoch", [0, 1])
def test_after_ctrl_c_the_advice_works(assets, monkeypatch, epoch):
    def interrupt(_saboteur, when):
        if when == f"epoch {epoch} batch 1":
            raise KeyboardInterrupt

    command = ["fit", *assets.fit_options("scan.yaml"), saboteur.OPTION, "--trainer.logger=false"]
    with monkeypatch.context() as patch:
        patch.setattr(saboteur.Saboteur, "strike", interrupt)
        patch.setattr(signal, "signal", lambda *_: None)  # Lightning would leave this process deaf to Ctrl-C
        stopped = attempt(*command)
    assert stopped.status == 130
    if epoch:
        assert "test/accuracy" in run(*advised(stopped.err, "best epoch so far")).out
    assert ("repeat the command" in stopped.err) == ("resuming from" in run(*command).err) == bool(epoch)


def test_after_max_time_the_advice_works(assets, monkeypatch):
    monkeypatch.setattr(timer, "time", SimpleNamespace(monotonic=itertools.count().__next__))
    options = [*assets.fit_options("scan.yaml"), "--trainer.max_epochs=4", "--trainer.max_time=00:00:00:05"]
    messages = run("fit", *options).err
    assert "Epoch   3" not in messages
    assert "test/accuracy" in run(*advised(messages, "best epoch so far")).out
    resumed = run(*advised(messages, "To resume")).err
    assert ("Epoch   1" in resumed, "Epoch   4" in resumed, "Stopped by" in resumed) == (False, True, False)
