"""What is particular to the baselines. test_model_contract.py has what holds of every model."""

import itertools
import re
from pathlib import Path

import pytest
import torch
import transformers
from pytorch_lightning import Trainer
from torch import nn

import scan_lightning
from data_modules.review_data import ReviewData
from scan_lightning.inputs.encoders import fetch_encoder
from scan_lightning.inputs.pieces import PairTokenizer
from scan_lightning.models import Scan
from scan_lightning.models.baselines import BertSingle, Lstm
from scan_lightning.models.baselines.base import EncoderFeatures, collate_frames
from scan_lightning.models.baselines.on_encoders import SentenceTokenizer, StatementTokenizer
from scan_lightning.networks.baselines.bert import CapsNetBertNetwork
from scan_lightning.networks.baselines.capsules import CapsuleRouting, margin_loss
from scan_lightning.networks.baselines.category_aware import GcaeNetwork
from scan_lightning.networks.baselines.layers import BiRecurrent, Words
from scan_lightning.parsing import FlatParser
from scan_lightning.parsing.reviews.placeholders import is_placeholder
from scan_lightning.report.paper import CONFIGS as PAPER_CONFIGS

from ..cli import only, read_json, read_jsonl, refusal, run, spawn
from ..conftest import BASELINES, CLASS_OF, CONFIGS
from ..tiny import AWKWARD_TEXTS, CHECKOUT


def test_the_papers_protocol_has_every_model_but_ours():
    assert sorted(f"{name}.yaml" for name in PAPER_CONFIGS) == [
        name for name in CONFIGS if not name.startswith(("scan_o", "scan_first_stage"))
    ]
    assert len(BASELINES) == 13


@pytest.mark.parametrize("config", BASELINES)
def test_a_baseline_judges_any_text_and_says_what_it_cannot_do(trained, config):
    predictor = scan_lightning.load(trained(config) / "checkpoints/best.ckpt")
    texts = [text for text in AWKWARD_TEXTS if not is_placeholder(text)]
    for prediction in predictor.predict([*texts, "\u200b", "Good soup. " * 200], ["food"]):
        (aspect,) = prediction.aspects
        assert (aspect.evidence, aspect.detection is not None) == ([], CLASS_OF[config].detects)
        assert 0.333 <= aspect.confidence <= 1
    with pytest.raises(scan_lightning.UserError, match="cannot explain"):
        predictor.explain("Good soup.", ["food"])
    if config in ("as_capsules.yaml", "m_at_lstm.yaml"):
        assert predictor.predict("Good soup.")[0].error is None
    else:
        with pytest.raises(scan_lightning.UserError, match="cannot detect"):
            predictor.predict("Good soup.")


def test_the_commands_say_so_too(trained, assets):
    options = ["--ckpt_path", trained("gcae.yaml") / "checkpoints/best.ckpt", "--data.predict_file", assets.reviews]
    assert "Gcae is a baseline that cannot explain" in refusal("explain", *options, "--categories=food")
    assert "--categories" in refusal("predict", *options, "--output=out.jsonl")
    assert not Path("out.jsonl").exists()
    run("predict", *options, "--output=out.jsonl", "--categories=food")
    assert read_jsonl(Path("out.jsonl"))[0]["aspects"][0]["detection"] is None


def test_no_tree_is_parsed_whatever_the_parser(assets, cold_cache, tmp_path):
    run("fit", *assets.fit_options("lstm.yaml"), "--data.parser=benepar_en3")
    assert read_json(only(tmp_path, "run.json"))["parser"] == "none"
    data = ReviewData(train_file=str(assets.reviews), vectors=str(assets.vectors), parser="benepar_en3")
    trainer = Trainer(accelerator="cpu", max_epochs=1, logger=False, enable_checkpointing=False)
    trainer.fit(Lstm(hidden_size=8), data)
    assert not (cold_cache / "trees").exists()
    labels = sum(len(text.labels) for text in data.corpus.splits["train"])
    assert trainer.global_step == -(-labels // 32), "a training example is one label"


def test_one_data_module_serves_models_of_different_needs_in_turn(assets):
    def fitted(model, data):
        trainer = Trainer(accelerator="cpu", max_steps=1, logger=False, enable_checkpointing=False)
        trainer.fit(model, data)
        return data.run_settings(), dict(data.hparams), data.examples("train", model.categories)

    fresh, reused = (ReviewData(train_file=str(assets.reviews), vectors=str(assets.vectors)) for _ in range(2))
    fitted(BertSingle(str(assets.bert)), reused)
    settings, options, examples = fitted(Scan(hidden_size=8), reused)
    assert (settings, options, examples) == fitted(Scan(hidden_size=8), fresh)
    assert any(example.tree.phrases for example in examples)


@pytest.mark.parametrize("config", ["capsnet.yaml", "m_at_lstm.yaml"])
def test_trained_vectors_change_only_for_words_that_were_seen(trained, config, checkpoint):
    model = scan_lightning.load(trained(config) / "checkpoints/best.ckpt").reader.model
    changed = (model.embed.weight != scan_lightning.load(checkpoint).reader.model.network.embed.weight).any(dim=1)
    assert 0.1 < changed.float().mean() < 0.6
    assert not changed[0]


@pytest.mark.parametrize("family", ["bert", "roberta"])
def test_the_inputs_are_what_the_encoders_own_tokenizer_makes(assets, family):
    folder, text = getattr(assets, family), "good soup"
    spec, own = fetch_encoder(str(folder), "")[1], transformers.AutoTokenizer.from_pretrained(folder)
    (tree,) = FlatParser().parse([text])
    cases = {
        SentenceTokenizer: (0, [text]),
        StatementTokenizer: (1, ["the polarity of the aspect food is negative .", text]),
    }
    for kind, (frame, parts) in cases.items():
        spec = type(spec)(spec.config, spec.tokenizer, 512)
        tokenizer = kind(spec, ["food"])
        rows, expected = tokenizer.collate([(tokenizer.split(tree), frame)], 2), own(*parts)
        assert rows.ids[0].tolist() == expected["input_ids"]
        assert family != "bert" or rows.segments[0].tolist() == expected["token_type_ids"]


@pytest.mark.parametrize("kind", [nn.LSTM, nn.GRU])
def test_the_bidirectional_layer_is_pytorchs_on_each_sentence_alone(kind):
    torch.manual_seed(0)
    ours, theirs = BiRecurrent(3, 4, kind), kind(3, 4, bidirectional=True)
    backward = {f"{name}_reverse": weight for name, weight in ours.backward.cell.state_dict().items()}
    theirs.load_state_dict(ours.onward.cell.state_dict() | backward)
    words = Words(torch.randn(3, 5, 3), torch.tensor([5, 1, 3]))
    for read, vectors, length in zip(ours(words).states, *words, strict=True):
        torch.testing.assert_close(read[:length], theirs(vectors[:length])[0])


def test_gcae_is_its_equations_with_pytorchs_convolution():
    torch.manual_seed(0)
    network, vectors = GcaeNetwork(torch.randn(2, 3), filters=4), torch.randn(1, 2, 3)
    padded, features = nn.functional.pad(vectors.mT, (0, 3)), []
    for size, layer in zip((3, 4, 5), network.content_and_gate, strict=True):
        content, gate = nn.functional.conv1d(padded, layer.weight.view(8, size, 3).mT, layer.bias)[0].T.chunk(2, dim=1)
        features += [(content.tanh() * (gate + network.category_gate(network.category.weight[1])).relu()).amax(dim=0)]
    logits = network(Words(vectors, torch.tensor([2])), torch.tensor([1]))
    torch.testing.assert_close(logits[0], network.classify(torch.cat(features)))


def test_capsule_routing_and_its_loss_are_their_equations():
    def squash(vector):
        return vector * vector.norm() / (1 + vector.norm() ** 2)

    torch.manual_seed(0)
    route, states, category = CapsuleRouting(6, 2, torch.randn(3, 4), dropout=0), torch.randn(5, 6), torch.randn(2)
    words, wanted = [squash(route.word_capsule(state)) for state in states], squash(route.category_capsule(category))
    weights = torch.stack([route.relevance(wanted) @ word for word in words]).softmax(dim=0)
    routes = [
        torch.stack([word @ route.agreement(squash(guide)) for guide in route.guides]).softmax(0) for word in words
    ]
    lengths = [
        squash(5 * sum(u * w[j] * p for u, w, p in zip(weights, routes, words, strict=True))).norm() for j in range(3)
    ]
    logits = route(Words(states.unsqueeze(0), torch.tensor([5])), category.unsqueeze(0))
    torch.testing.assert_close(logits[0].exp(), torch.stack(lengths))
    loss = margin_loss(torch.tensor([0.7, 0.05, 0.4]).log(), torch.tensor([True, False, False]))
    assert loss.item() == pytest.approx(0.2**2 + 0.6 * 0.3**2)


def test_capsnet_bert_routes_the_first_segment_by_the_mean_of_the_second(assets):
    torch.manual_seed(0)
    encoder, spec = fetch_encoder(str(assets.bert), "")
    own = transformers.AutoTokenizer.from_pretrained(assets.bert)
    texts, categories = ["good soup", "the soup was good but the staff were rude"], ["food", "service and staff"]
    tokenizer, network = PairTokenizer(spec, categories), CapsNetBertNetwork(encoder, torch.randn(3, 4), 0).eval()
    features = [
        EncoderFeatures(tokenizer.split(tree), [0, 1], len(tree.offsets), 0) for tree in FlatParser().parse(texts)
    ]
    in_one_batch = network(collate_frames(tokenizer, 1, features).rows)
    for logits, pair in zip(in_one_batch, itertools.product(texts, categories), strict=True):
        alone = own(*pair, return_tensors="pt")
        states, second = encoder(**alone).last_hidden_state, alone["token_type_ids"][0] == 1
        sentence = Words(states[:, ~second], (~second).sum(dim=0, keepdim=True))
        torch.testing.assert_close(logits, network.route(sentence, states[:, second].mean(dim=1))[0])


def test_the_model_on_the_docs_page_works_with_the_commands_once_its_module_is_named(assets, warm_starts, tmp_path):
    page = (CHECKOUT / "docs/adding-a-model.md").read_text(encoding="utf-8")
    for language, name in (("python", "gated_mean.py"), ("yaml", "gated_mean.yaml")):
        (tmp_path / name).write_text(re.search(rf"```{language}\n(.*?)```", page, re.DOTALL)[1], encoding="utf-8")
    data = ["--data.train_file", assets.reviews, "--data.vectors", assets.vectors, "--trainer.max_epochs=1"]
    spawn("fit", "--config=gated_mean.yaml", "--model_module=gated_mean", *data)
    best, trained = only(tmp_path, "best.ckpt"), read_json(only(tmp_path, "metrics.json"))
    predict = ["predict", "--data.predict_file", assets.reviews, "--categories=food", "--output=out.jsonl"]
    (tmp_path / "asking.yaml").write_text("model_module: gated_mean.py", encoding="utf-8")
    for command in (["test"], [*predict, "--config=asking.yaml"]):
        assert "--model_module" in refusal(*command, "--ckpt_path", best)
    # Not in this process, where the class would stay known to other tests.
    commands = [["export", f"--ckpt_path={best}", "--output=model"], ["test", f"--ckpt_path={best}"]]
    commands += [[*map(str, predict), "--ckpt_path=model"]]
    for command in commands:
        spawn(*command, "--model_module=gated_mean.py")
    assert read_json(only(tmp_path / "runs/evaluations", "metrics.json"))["test/accuracy"] == trained["test/accuracy"]
    assert '"food"' in (tmp_path / "out.jsonl").read_text(encoding="utf-8")
    assert "cannot import 'absent'" in refusal("test", "--model_module=absent")
