"""What must hold of every shipped config's model."""

import numpy as np
import pytest
import torch
from lightning_utilities import apply_to_collection
from pytorch_lightning.utilities import move_data_to_device

import scan_lightning
from data_modules.loading import batch_maker
from data_modules.sampling import BucketSampler, Share
from scan_lightning.models import model_classes
from scan_lightning.parsing import ClauseParser
from scan_lightning.records.labels import NOT_MENTIONED, LabelledText
from scan_lightning.records.trees import Example
from scan_lightning.storage import read_stored

from ..conftest import CONFIGS
from ..tiny import SAMPLE

ROWS = SAMPLE[:11]


@pytest.fixture(params=CONFIGS)
def path(request, trained):
    return trained(request.param) / "checkpoints/best.ckpt"


@pytest.fixture
def model(path):
    return scan_lightning.load(path).reader.model


def maker_of(model, rows=ROWS):
    trees = ClauseParser().parse([row["text"] for row in rows])
    return batch_maker(model, [Example(LabelledText(**row), tree) for row, tree in zip(rows, trees, strict=True)])


def whole(maker):
    return maker[Share(np.arange(len(maker.features)), slice(None), 1)]


def gradients(model, batch):
    trainable = [weight for weight in model.parameters() if weight.requires_grad]
    return torch.autograd.grad(model.compute_losses(batch)["loss"], trainable)


def test_every_model_class_has_a_config(trained):
    stored = {read_stored(trained(config) / "checkpoints/best.ckpt").description["class"] for config in CONFIGS}
    assert stored == model_classes().keys()


def test_padding_and_batch_neighbours_change_no_output(model):
    trees = ClauseParser().parse(["ok", *(row["text"] for row in ROWS)])
    every = range(len(model.categories))
    together = model.read(model.featurise(trees, [every] * len(trees)))
    for tree, reading in zip(trees, together, strict=True):
        (alone,) = model.read(model.featurise([tree], [every]))
        torch.testing.assert_close(tuple(alone), tuple(reading), atol=1e-5, rtol=0)


def test_every_trainable_weight_gets_a_gradient(model):
    assert all(gradient.abs().sum() > 0 for gradient in gradients(model.train(), whole(maker_of(model))))


@pytest.mark.parametrize("labels", [{"food": "positive"}, {}])
def test_no_weight_is_unused_in_a_batch_that_lacks_categories(model, labels):
    """`autograd.grad` raises for a weight outside the graph, as DDP would."""
    batch = whole(maker_of(model, [{"text": "ok", "labels": labels}]))
    assert all(gradient.isfinite().all() for gradient in gradients(model.train(), batch))


@pytest.mark.parametrize("ranks", [2, 3, 12])
def test_the_mean_of_the_ranks_gradients_is_one_devices_gradient(model, ranks):
    maker = maker_of(model)
    lengths = [item.words for item in maker.features]
    shares = [next(iter(BucketSampler(lengths, 16, True, rank=rank, ranks=ranks))) for rank in range(ranks)]
    each = [gradients(model, maker[share]) for share in shares]
    means = tuple(torch.stack(parts).mean(0) for parts in zip(*each, strict=True))
    torch.testing.assert_close(means, gradients(model, whole(maker)), atol=1e-5, rtol=1e-4)


def test_a_step_reads_no_value_back_from_the_device(model):
    """Meta tensors have no values, so `.item()`, boolean indexing or packing by length would raise."""
    batch = move_data_to_device(whole(maker_of(model)), "meta")
    assert all(gradient.is_meta for gradient in gradients(model.to("meta").train(), batch))


def test_mixed_precision_gives_nearly_the_same_loss_and_finite_gradients(model):
    batch = whole(maker_of(model))
    with torch.autocast("cpu", torch.bfloat16):
        loss = model.compute_losses(batch)["loss"]
    loss.backward()
    assert loss.item() == pytest.approx(model.compute_losses(batch)["loss"].item(), rel=0.02)
    assert all(weight.grad.isfinite().all() for weight in model.parameters() if weight.requires_grad)


def test_the_output_depends_on_the_category_exactly_when_it_should(model):
    trees = ClauseParser().parse([row["text"] for row in ROWS])
    # In double precision, since a barely trained encoder tells two names apart by less than a float's rounding.
    features = model.featurise(trees, [range(len(model.categories))] * len(trees))
    inputs = apply_to_collection(
        model.collate(features), torch.Tensor, lambda x: x.double() if x.is_floating_point() else x
    )
    logits = model.double()(inputs).polarity_logits
    assert ((logits - logits[:, :1]).abs().max() > 1e-10) == model.sees_category


def test_a_tiny_set_can_be_overfitted(model):
    """A model that sees the category must also give two of them opposite polarities in one sentence."""
    rows = [
        {"text": "great food", "labels": {"food": "positive"}},
        {"text": "rude waiter", "labels": {"service": "negative"}},
        {"text": "it costs ten", "labels": {"price": "neutral"}},
    ]
    if model.sees_category:
        rows += [{"text": "bad soup but nice staff", "labels": {"food": "negative", "service": "positive"}}]
    batch = whole(maker_of(model, rows))
    gold = batch.targets.polarities
    torch.manual_seed(0)
    # At 0.01, a tiny BERT can settle where it has not learned the last sentence.
    optimizer = torch.optim.Adam([weight for weight in model.parameters() if weight.requires_grad], lr=0.003)
    for _ in range(400):
        if ((model(batch.inputs).polarity_logits.argmax(dim=-1) == gold) | (gold == NOT_MENTIONED)).all():
            return
        optimizer.zero_grad()
        loss = model.compute_losses(batch)["loss"]
        loss.backward()
        optimizer.step()
    pytest.fail(f"400 steps did not learn four sentences, and left a loss of {loss:.3f}")


def test_lightnings_own_loader_gives_the_same_model(model, path):
    reloaded = type(model).load_from_checkpoint(path).eval()
    batch = whole(maker_of(reloaded))
    torch.testing.assert_close(reloaded(batch.inputs), model(batch.inputs), atol=0, rtol=0)
