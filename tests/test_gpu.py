"""Each model family on CUDA, against the CPU. They need no download."""

import pytest
import torch
from pytorch_lightning.utilities import move_data_to_device

import scan_lightning
from data_modules.loading import batch_maker
from data_modules.review_data import ReviewData
from data_modules.sampling import BucketSampler
from scan_lightning.parsing import parser_named

from .cli import only, read_json, read_jsonl, run, scores, spawn
from .commands.test_fit import assert_same_weights
from .conftest import EXPLAINING
from .tiny import TEXTS

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
FAMILIES = [
    "scan",
    "scan_bert",
    "scan_one_small",
    "scan_open",
    "atae_lstm",
    "gcae",
    "capsnet",
    "as_capsules",
    "bert_pair",
]
CUDA, CPU = "--trainer.accelerator=cuda", "--trainer.accelerator=cpu"
TOLERANCE = {"32-true": 2e-3, "bf16-mixed": 5e-2}


@pytest.fixture
def fit_options(assets, checkpoint):
    def options(family):
        given = [f"--model.scan_checkpoint={checkpoint}"] * (family == "scan_bert")
        return [*assets.fit_options(f"{family}.yaml"), *given, CUDA]

    return options


@pytest.mark.parametrize("precision", TOLERANCE)
@pytest.mark.parametrize("family", FAMILIES)
def test_a_model_trained_on_cuda_scores_and_predicts_as_on_the_cpu(fit_options, family, precision, tmp_path):
    on_gpu, on_cpu = [CUDA, f"--trainer.precision={precision}"], [CPU]
    run("fit", *fit_options(family), *on_gpu)
    folder = only(tmp_path, "run.json").parent
    assert torch.cuda.get_device_name() in read_json(folder / "run.json")["hardware"]
    model = ["--ckpt_path", folder / "checkpoints/best.ckpt"]
    run("test", *model, *on_cpu, "--trainer.default_root_dir=cpu")
    cpu_loss = read_json(only(tmp_path / "cpu", "metrics.json"))["test/loss"]
    assert scores(folder)["test/loss"] == pytest.approx(cpu_loss, rel=TOLERANCE[precision])
    (tmp_path / "in.txt").write_text("\n".join(TEXTS[:40]), encoding="utf-8")
    answers = []
    for device in (on_gpu, on_cpu):
        run("predict", *model, "--data.predict_file=in.txt", "--output=out.jsonl", "--categories=food", *device)
        answers.append([row["aspects"][0]["probabilities"]["positive"] for row in read_jsonl(tmp_path / "out.jsonl")])
    assert answers[0] == pytest.approx(answers[1], abs=TOLERANCE[precision])


@pytest.mark.parametrize(("allowed", "recorded"), [("0", "32-true"), ("1", "tf32")])
def test_a_sweep_takes_the_gpu_and_records_tf32(assets, allowed, recorded, tmp_path):
    options = [*assets.fit_options("gcae.yaml"), "--trainer.accelerator=auto"]
    spawn("sweep", *options, "--seeds=2", "--jobs=2", TORCH_ALLOW_TF32_CUBLAS_OVERRIDE=allowed)
    records = [read_json(path) for path in tmp_path.rglob("run.json")]
    expected = (f"1 × {torch.cuda.get_device_name()}", recorded)
    assert [(record["hardware"], record["arithmetic"]) for record in records] == [expected] * 2


@pytest.mark.parametrize("family", FAMILIES)
def test_a_training_step_never_waits_for_the_gpu(trained, assets, family):
    model = scan_lightning.load(trained(f"{family}.yaml") / "checkpoints/best.ckpt", device="cuda").reader.model.train()
    data = ReviewData(train_file=str(assets.reviews))
    data.fit_to(model)
    examples = data.examples("train", model.categories)
    share = next(iter(BucketSampler([len(item.tree.offsets) for item in examples], 8, training=True)))
    batch = move_data_to_device(batch_maker(model, examples)[share], model.device)
    torch.cuda.set_sync_debug_mode("error")
    try:
        loss = model.compute_losses(batch)["loss"]
        loss.backward()
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert loss.isfinite()


def leaves(value):
    if isinstance(value, dict):
        value = list(value.values())
    return [leaf for part in value for leaf in leaves(part)] if isinstance(value, list) else [value]


def attention_on(device, checkpoint):
    explanations = scan_lightning.load(checkpoint, device).explain(TEXTS[:20], "food")
    return [weight for one in explanations for sentence in one.sentences for weight in sentence.beta["food"]]


@pytest.mark.parametrize("family", [family for family in FAMILIES if f"{family}.yaml" in EXPLAINING])
def test_evidence_on_cuda_is_that_on_the_cpu(trained, family, tmp_path):
    best = trained(f"{family}.yaml") / "checkpoints/best.ckpt"
    assert attention_on("cuda", best) == pytest.approx(attention_on("cpu", best), abs=TOLERANCE["32-true"])
    for device in ("cuda", "cpu"):
        run("evidence", "--ckpt_path", best, "--sentences=4", f"--device={device}", f"--output={device}.json")
    on_gpu, on_cpu = (leaves(read_json(tmp_path / f"{device}.json")) for device in ("cuda", "cpu"))
    # cuDNN's LSTM multiplies in TF32, and a ratio of two small drops in probability magnifies its rounding.
    assert on_gpu == pytest.approx(on_cpu, rel=1e-2, abs=1e-4)


def test_benepar_finds_the_same_trees_on_cuda(assets):
    on_gpu, on_cpu = (parser_named(str(assets.benepar), device).parse(TEXTS[:20]) for device in ("cuda", "cpu"))
    assert on_gpu == on_cpu


@pytest.mark.parametrize(("before", "after"), [(CUDA, CPU), (CPU, CUDA)])
@pytest.mark.parametrize("family", ["scan", "scan_bert"])
def test_a_run_goes_on_on_the_other_kind_of_device(fit_options, family, before, after, tmp_path):
    run("fit", *fit_options(family), before, "--trainer.default_root_dir=first")
    last = only(tmp_path / "first", "last.ckpt")
    run(
        "fit",
        *fit_options(family),
        after,
        "--ckpt_path",
        last,
        "--trainer.max_epochs=3",
        "--trainer.default_root_dir=on",
    )
    assert read_json(only(tmp_path / "on", "metrics.json"))["train/epochs"] == 3


@pytest.mark.parametrize("family", ["scan", "scan_bert", "scan_one_small"])
def test_a_deterministic_run_repeats_exactly(fit_options, family, tmp_path):
    try:
        for root in ("one", "other"):
            run("fit", *fit_options(family), "--trainer.deterministic=true", f"--trainer.default_root_dir={root}")
    finally:
        torch.use_deterministic_algorithms(False)
    assert_same_weights(*(only(tmp_path / root, "run.json").parent for root in ("one", "other")))


@pytest.mark.skipif(torch.cuda.device_count() < 2, reason="needs two CUDA GPUs")
@pytest.mark.parametrize("family", ["scan", "scan_bert", "scan_one_small"])
def test_two_gpus_train_and_score_as_one_does(fit_options, family, tmp_path):
    spawn("fit", *fit_options(family), "--trainer.devices=2")
    folder = only(tmp_path, "run.json").parent
    assert read_json(folder / "run.json")["hardware"].startswith("2 ×")
    run("test", "--ckpt_path", folder / "checkpoints/best.ckpt", CUDA, "--trainer.default_root_dir=one")
    alone = read_json(only(tmp_path / "one", "metrics.json"))
    assert alone["test/loss"] == pytest.approx(scores(folder)["test/loss"], rel=TOLERANCE["32-true"])
