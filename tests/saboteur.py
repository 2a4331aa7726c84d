"""A callback that ends its run at a chosen moment, when the variable SABOTAGE names one."""

import os
import signal

from pytorch_lightning import Callback

OPTION = "--trainer.callbacks+=tests.saboteur.Saboteur"


class Trap:
    def __init__(self, end):
        self.end = end

    def __reduce__(self):
        self.end()


class Saboteur(Callback):
    """SABOTAGE is `HOW:WHEN:SEED`. `kill` is a real SIGKILL, and `raise` the same for a run in the test's process."""

    def strike(self, when):
        how, _, moment = os.environ.get("SABOTAGE", "").partition(":")
        is_spared = os.environ.get("SABOTAGED_RANK", "0") != os.environ.get("LOCAL_RANK", "0")
        if moment == f"{when}:{os.environ['PL_GLOBAL_SEED']}" and not is_spared:
            if how == "kill":
                os.kill(os.getpid(), signal.SIGKILL)
            raise SystemExit(9)

    def on_train_batch_end(self, trainer, model, outputs, batch, index):
        self.strike(f"epoch {trainer.current_epoch} batch {index}")

    def on_save_checkpoint(self, trainer, model, checkpoint):
        if f"saving epoch {trainer.current_epoch}" in os.environ.get("SABOTAGE", ""):
            checkpoint["trap"] = Trap(lambda: self.strike(f"saving epoch {trainer.current_epoch}"))

    def on_test_start(self, trainer, model):
        self.strike("test")
