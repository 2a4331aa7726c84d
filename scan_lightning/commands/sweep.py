"""`sweep`: configs × datasets × seeds, a process for each."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from pytorch_lightning import LightningDataModule

from ..errors import UserError
from ..runs import RunPlan, is_finished
from ..terminal import say
from .experiment import Experiment
from .processes import start_fit

PAPER_CONFIGS = [
    *("scan", "scan_no_iloss", "scan_no_tree", "scan_bert", "scan_bert_ave"),
    *("lstm", "textcnn", "bilstm_attn", "at_lstm", "atae_lstm", "gcae", "capsnet", "as_capsules", "m_at_lstm"),
    *("bert_single", "bert_pair", "bert_pair_qa_b", "capsnet_bert"),
]
# The two hard sets are scored by their parents' runs.
PAPER_DATASETS = ["rest14", "rest_large", "mams"]
LOG_FILE = "log.txt"
_POLL_SECONDS = 0.2
_LOG_LINES_SHOWN = 5


@dataclass(frozen=True)
class Job:
    plan: RunPlan
    args: list[str]
    devices: int

    def __str__(self) -> str:
        return f"{self.plan.name} on {self.plan.dataset}, seed {self.plan.seed}"


def plan_jobs(
    data_class: type[LightningDataModule],
    configs: Sequence[str],
    datasets: Sequence[str],
    seeds: int,
    fit_args: Sequence[str],
) -> tuple[list[Job], list[str]]:
    """The runs, first seeds first so that a table fills evenly, and what could not be planned."""
    if any(arg.partition("=")[0] in ("--seed_everything", "--ckpt_path") for arg in fit_args):
        raise UserError("A sweep sets each run's seed and resumes it. Leave out --seed_everything and --ckpt_path.")
    groups: dict[Path, Job] = {}
    failures = []
    for config in configs:
        for choice in [[f"--data.dataset={dataset}"] for dataset in datasets] or [[]]:
            try:
                job = _plan_job(data_class, ["--config", config, *fit_args, *choice])
                groups.setdefault(job.plan.group, job)
            except UserError as error:
                failures.append(" ".join([config, *choice]))
                say(f"Cannot run {failures[-1]}: {error}", "red")
    jobs = [
        Job(replace(job.plan, seed=seed), [*job.args, f"--seed_everything={seed}"], job.devices)
        for seed in range(seeds)
        for job in groups.values()
    ]
    return jobs, failures


def _plan_job(data_class: type[LightningDataModule], args: list[str]) -> Job:
    experiment = Experiment("fit", "", data_class, args)
    data = experiment.datamodule
    if data.dataset != data.training_dataset:
        # The parent's run scores the hard sentences too.
        return _plan_job(data_class, [*args, f"--data.dataset={data.training_dataset}"])
    devices = experiment.config.trainer.devices
    if not (str(devices).isdigit() and int(devices) > 0):
        raise UserError("In a sweep, --trainer.devices is the number of devices for each run.")
    return Job(experiment.plan(), args, int(devices))


def run_sweep(
    jobs: Sequence[Job], at_once: int | None, threads: int, program: Path, report_average: Callable[[Path], None]
) -> list[str]:
    """Run what has not finished, print each group's average, and return the runs that failed."""
    waiting = [job for job in jobs if not is_finished(job.plan.folder)]
    slots = _slots(at_once, threads, max((job.devices for job in jobs), default=1))
    say(f"{len(jobs)} runs, {len(jobs) - len(waiting)} of them already finished. Running {len(slots)} at a time.")
    running: dict[int, tuple[Job, subprocess.Popen[bytes]]] = {}
    failures = []
    # Turn a kill into an exception, so that the runs are stopped with the sweep.
    previous_handler = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        while waiting or running:
            for slot, variables in enumerate(slots):
                if slot in running and running[slot][1].poll() is not None:
                    job, process = running.pop(slot)
                    if not _report_end(job, process.returncode):
                        failures.append(str(job))
                if slot not in running and waiting:
                    job = waiting.pop(0)
                    running[slot] = job, _start(job, program, variables)
            time.sleep(_POLL_SECONDS)
    finally:
        signal.signal(signal.SIGTERM, previous_handler)
        for _, process in running.values():
            process.terminate()
    for group in dict.fromkeys(job.plan.group for job in jobs):
        report_average(group)
    return failures


def _slots(at_once: int | None, threads: int, devices: int) -> list[dict[str, str]]:
    """The environment of each run that goes at once: its threads, and its own GPUs where there are any."""
    variables = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS"), str(threads))
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    gpus = [visible.split(",")[gpu] if visible else str(gpu) for gpu in range(torch.cuda.device_count())]
    shares = [",".join(gpus[start : start + devices]) for start in range(0, len(gpus) - devices + 1, devices)]
    if shares:
        turns = range(at_once or len(shares))
        return [variables | {"CUDA_VISIBLE_DEVICES": shares[turn % len(shares)]} for turn in turns]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return [variables] * (at_once or max(cores // (threads * devices), 1))


def _start(job: Job, program: Path, variables: dict[str, str]) -> subprocess.Popen[bytes]:
    say(f"Starting {job}")
    try:
        job.plan.folder.mkdir(parents=True, exist_ok=True)
        with (job.plan.folder / LOG_FILE).open("ab") as log:
            return start_fit(program, job.args, log, variables)
    except OSError as error:
        raise UserError(f"Cannot start a run in {job.plan.folder}: {error.strerror}.") from error


def _report_end(job: Job, exit_status: int) -> bool:
    if is_finished(job.plan.folder):
        say(f"Finished {job}", "green")
        return True
    log = job.plan.folder / LOG_FILE
    ending = log.read_text(encoding="utf-8", errors="replace").splitlines()[-_LOG_LINES_SHOWN:]
    say("\n  ".join([f"Failed {job}, with exit status {exit_status}. {log} ends:", *ending]), "red")
    return False
