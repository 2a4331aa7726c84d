from pathlib import Path

import numpy as np
import pytest
import torch

import scan_lightning
from data_modules.open import domains
from data_modules.open.formats import read_tuples
from scan_lightning.inference.difference import compress, expand
from scan_lightning.models import model_from
from scan_lightning.models.calibration import Calibration
from scan_lightning.models.metrics import Outcomes
from scan_lightning.networks.scan_open import lead_of_rivals
from scan_lightning.parsing import ClauseParser
from scan_lightning.records.labels import NOT_MENTIONED, LabelledText
from scan_lightning.storage import read_stored
from scan_lightning.training import pretrain

from ..cli import only, read_json, refusal, run
from ..tiny import CHECKOUT, SAMPLE, TEXTS, write_jsonl

WRITTEN = CHECKOUT / "data_modules/open/written"


@pytest.fixture
def best(trained):
    return trained("scan_open.yaml") / "checkpoints/best.ckpt"


def test_any_names_are_taken_and_a_fine_tuned_answer_does_not_depend_on_the_others(best):
    model = scan_lightning.load(best)
    alone = model.predict(TEXTS[:5], "waiting time")
    together = model.predict(TEXTS[:5], ["寿司", "waiting time", "FOOD"])
    for one, several in zip(alone, together, strict=True):
        assert [aspect.category for aspect in several.aspects] == ["寿司", "waiting time", "food"]
        assert several.aspects[1].detection == pytest.approx(one.aspects[0].detection, abs=2e-4)
    assert "waiting time" not in model.categories


def test_another_word_only_adds_and_a_description_is_read(best):
    model = scan_lightning.load(best)

    def detections(name, said=None):
        return np.array([one.aspects[0].detection for one in model.predict(TEXTS[:20], name, detect={name: said})])

    driver, dasher, courier = map(detections, ("driver", "dasher", "courier"))
    assert (np.maximum(dasher, courier) > driver + 1e-3).any() or (driver > np.minimum(dasher, courier) + 1e-3).any()
    np.testing.assert_allclose(
        detections("driver", ["dasher", "courier"]), np.max([driver, dasher, courier], 0), atol=2e-4
    )
    assert np.abs(detections("driver", {"description": "the staff who bring the food"}) - driver).max() > 1e-3


def test_packing_changes_no_answer(best):
    model = model_from(read_stored(best)).eval()
    inputs = model.collate(model.featurise(ClauseParser().parse([*TEXTS[:9], "good " * 70]), []))
    names = model.tokenizer.names(
        [[("food",)], [("staff", "how the people who work there treat a guest"), ("waiter",)]]
    )
    plain, packed = (
        model.network(inputs, model.network.encode_names(names)),
        model.network.forward_packed(inputs, names),
    )
    torch.testing.assert_close(packed.detection_logits, plain.detection_logits, atol=1e-4, rtol=0)
    torch.testing.assert_close(packed.polarity_logits, plain.polarity_logits, atol=1e-4, rtol=0)


def test_a_model_goes_on_from_another_with_new_categories(best, checkpoint, tmp_path):
    renamed = [{**row, "labels": {f"the {name}": at for name, at in row["labels"].items()}} for row in SAMPLE[:60]]
    options = ["--config=scan_open", f"--data.train_file={write_jsonl(Path('new.jsonl'), renamed)}"]
    still = ["--model.learning_rate=0", "--model.head_learning_rate=0", "--trainer.max_epochs=1"]
    run("fit", *options, f"--model.start_from={best}", *still)
    earlier, later = (scan_lightning.load(path).reader.model for path in (best, only(tmp_path, "best.ckpt")))
    assert later.categories == [f"the {name}" for name in earlier.categories]
    torch.testing.assert_close(later.network.state_dict(), earlier.network.state_dict())
    assert "needs a ScanOpen" in refusal("fit", *options, f"--model.start_from={checkpoint}")


def test_seeds_are_exported_as_their_mean_with_no_score_of_theirs(best, tmp_path):
    options = ["--config=scan_open", f"--model.start_from={best}", "--trainer.max_epochs=1"]
    options.append(f"--data.train_file={write_jsonl(Path('few.jsonl'), SAMPLE[:60])}")
    for seed in (0, 1):
        run("fit", *options, f"--seed_everything={seed}")
    first, second = sorted(tmp_path.rglob("best.ckpt"))
    run("export", f"--ckpt_path={first}", f"--average_with={second}", "--output=mean")
    one, other, mean = (model_from(read_stored(path)).state_dict() for path in (first, second, "mean"))
    assert not torch.equal(one["network.classify.weight"], other["network.classify.weight"])
    torch.testing.assert_close(mean, {name: (one[name] + other[name]) / 2 for name in one}, atol=1e-7, rtol=1e-6)
    assert read_json(Path("mean/model.json"))["trained"]["scores"] == {}
    assert "the mean of 2 models" in Path("mean/README.md").read_text(encoding="utf-8")

    again = ["export", f"--ckpt_path={first}", "--output=mean"]
    assert "fine-tuned from one model" in refusal(*again, f"--average_with={best}")
    run("fit", *options, f"--model.start_from={second}", "--name=later")
    assert "cannot be averaged" in refusal(*again, f"--average_with={only(tmp_path / 'runs/later', 'best.ckpt')}")


def test_a_category_loses_only_to_a_rival_for_the_same_opinion():
    on_opinions = torch.tensor([[[1.0, 0], [1, 0], [0, 1]]])
    leads = lead_of_rivals(torch.tensor([[3.0, 1.0, -2.0]]), on_opinions)
    assert leads[0].tolist() == pytest.approx([0, 2, 0], abs=1e-3)


def test_a_difference_is_small_and_nearly_exact():
    torch.manual_seed(0)
    public = {"changed": torch.randn(64, 128), "frozen": torch.randn(64, 64)}
    weights = public | {"changed": public["changed"] + torch.randn(64, 128) / 100, "bias": torch.randn(5)}
    public, weights = ({name: value.numpy() for name, value in part.items()} for part in (public, weights))
    stored = compress(weights, public)
    assert sum(tensor.nbytes for tensor in stored.values()) < public["changed"].nbytes / 7
    torch.testing.assert_close(expand(stored, public), weights, atol=0.003, rtol=0)


@pytest.mark.parametrize(("texts", "least", "most"), [(4000, 0.3, 0.37), (2, 0.75, 1.1)])
def test_calibration_undoes_overconfidence_as_far_as_there_is_evidence(texts, least, most):
    torch.manual_seed(0)
    polarity, detection = torch.randn(texts, 2, 3), torch.randn(texts, 2)
    drawn = torch.distributions.Categorical(logits=polarity).sample()
    calibration = Calibration()
    calibration.fit(3 * polarity, 3 * detection, drawn.where(detection.sigmoid().bernoulli() > 0, NOT_MENTIONED))
    assert all(least < scale < most for scale in calibration.terms[:2].exp())


def test_a_small_dev_set_does_not_drag_the_threshold_down_and_a_large_one_may():
    def threshold(copies):
        gold, detection = torch.zeros(10 * copies, 1).long(), torch.tensor([[0.9]] * 9 + [[0.12]]).repeat(copies, 1)
        return Outcomes(torch.arange(len(gold)), gold, torch.ones(len(gold), 1, 3), detection).best_threshold(2.0)

    assert (threshold(1), threshold(100)) == (0.5, 0.1)


def test_pretraining_writes_a_starter_that_loads_and_does_not_train_twice(assets, monkeypatch):
    dev = sorted({name for row in SAMPLE for name in row["labels"]}), [LabelledText(**row) for row in SAMPLE[:30]]
    monkeypatch.setattr(pretrain, "training_texts", lambda *_: {"hotels": read_tuples(WRITTEN / "hotels.txt")[:60]})
    monkeypatch.setattr(pretrain, "scored_texts", lambda *_: dev)
    command = ["pretrain", f"--recipe.encoder={assets.bert}", "--recipe.frozen_layers=0", "--recipe.epochs=2"]
    run(*command, "--output=first")
    monkeypatch.setattr(pretrain.Pretraining, "training_step", lambda _self, _batch: pytest.fail("It trained again."))
    run(*command, "--output=again")
    assert read_json(Path("first/model.json")) == read_json(Path("again/model.json"))
    assert "Model-written and model-labelled" in Path("first/README.md").read_text(encoding="utf-8")
    (prediction,) = scan_lightning.load("first", int8=False).predict("The bed was hard.", "bed")
    assert prediction.aspects[0].evidence


def test_pretraining_never_sees_a_benchmarks_text(shared):
    from data_modules.benchmarks import build_benchmark
    from data_modules.corpus import sentence_key

    data_dir = str(shared / "datasets")
    seen = {
        sentence_key(item.text)
        for texts in domains.training_texts(["restaurants"], data_dir).values()
        for item in texts
    }
    assert len(seen) > 1000
    for dataset in ("rest14", "rest_large", "mams", "rest16"):
        splits = build_benchmark(dataset, data_dir).splits.values()
        assert seen.isdisjoint(sentence_key(text.text) for texts in splits for text in texts)


def test_a_dev_set_too_small_to_choose_by_keeps_the_last_epoch_and_the_usual_threshold(assets, tmp_path):
    options = ["--model.epochs=3", "--model.least_steps=0", "--trainer.max_epochs=null", "--model.learning_rate=0"]
    messages = run("fit", *assets.fit_options("scan_open.yaml"), *options, "--model.head_learning_rate=0").err
    assert "too few labels to tell epochs apart" in messages
    assert read_json(only(tmp_path, "metrics.json"))["val/epoch"] == 3
    model = scan_lightning.load(only(tmp_path, "best.ckpt")).reader.model
    _, scale, shift = model.calibration.terms
    assert (model.detection_threshold.logit() - shift) / scale.exp() == pytest.approx(-0.5, abs=1e-3)
