"""Real benepar, on tiny models in the layouts of the published ones."""

import random
import runpy
import shutil
import sys
import warnings
from unittest.mock import Mock

import nltk.data
import pytest
import torch

from scan_lightning.errors import UserError
from scan_lightning.parsing import BeneparParser

from .. import tiny
from ..cli import read_jsonl
from .test_parsing import assert_well_formed


@pytest.fixture(scope="module")
def t5(assets):
    return BeneparParser(str(assets.benepar))


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    return BeneparParser(str(tiny.write_bert_benepar(tmp_path_factory.mktemp("bert_benepar"))))


@pytest.fixture(params=["t5", "bert"])
def parser(request):
    return request.getfixturevalue(request.param)


def test_start_and_stop_vectors_come_from_the_positions_that_benepar_was_trained_with(t5, bert):
    """T5's decoder reads [pad, a, eos] and BERT [cls, a, sep]; the known bad fix starts T5 at 1."""
    for parser in (t5, bert):
        assert parser.model.retokenizer(["a"], [False])["words_from_tokens"] == [0, 1, 2]


def test_a_bert_model_with_stored_position_ids_loads_its_weights(bert):
    stored = torch.load(bert.folder / "benepar_model.bin", weights_only=True)
    assert stored.pop("pretrained_model.embeddings.position_ids") is not None
    torch.testing.assert_close(dict(bert.model.state_dict()), dict(stored))


def test_a_model_with_only_spiece_parses(t5):
    names = ["benepar_model.bin", "config.json", "special_tokens_map.json", "spiece.model", "tokenizer_config.json"]
    assert sorted(path.name for path in t5.folder.iterdir()) == names
    assert any(len(tree.phrases) > 2 for tree in t5.parse(tiny.TEXTS[:10]))


@pytest.mark.parametrize("text", ["", " \n", "\u200b", "good food \u200b", "\ue000 \ue000", "good \x00 \ud83d food"])
def test_an_empty_text_or_deleted_word_ends_no_batch(parser, text, capsys):
    odd, ordinary = parser.parse([text, tiny.TEXTS[0]])
    assert_well_formed(odd, text)
    assert ordinary == parser.parse([tiny.TEXTS[0]])[0]
    assert "could not parse" not in capsys.readouterr().err


@pytest.mark.parametrize("text", ["the soup was fine " * 140, "q7z9x" * 600, "zq7x9jk3vw " * 100], ids=len)
def test_too_many_words_or_pieces_end_no_batch(parser, text, capsys):
    assert_well_formed(parser.parse([text])[0], text)
    assert "could not parse" not in capsys.readouterr().err


def test_a_sentence_that_benepar_fails_on_goes_flat_and_spares_the_rest(t5, monkeypatch, capsys):
    texts = ["this one trips it up", *tiny.TEXTS[:3]]
    expected, encode = t5.parse(texts[1:]), t5.model.encode
    monkeypatch.setattr(t5.model, "encode", lambda item: next(iter(())) if "trips" in item.words else encode(item))
    flat, *others = t5.parse(texts)
    assert (flat.phrases, others) == (((0, 5),), expected)
    assert "could not parse 'this one trips it up'" in capsys.readouterr().err


def test_brackets_stay_brackets(t5):
    assert t5.parse(["wine ( red ) [ sic ] { ok }"])[0].words == "wine ( red ) [ sic ] { ok }".split()  # noqa: SIM905


def test_parsing_is_silent_and_stays_on_the_cpu(assets, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    parser = BeneparParser(str(assets.benepar))
    assert parser.model.device.type == "cpu"
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        parser.parse(tiny.TEXTS[:2])
    assert not caught


def test_a_model_on_nltks_path_is_found_and_known_by_its_content(t5, tmp_path, monkeypatch):
    shutil.copytree(t5.folder, tmp_path / "nltk_data/models/benepar_xx2")
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path / "nltk_data")])
    assert BeneparParser("benepar_xx2").identity == t5.identity


def test_a_missing_or_damaged_model_names_the_option(t5, tmp_path):
    with pytest.raises(UserError, match=r"no parser 'benepar_xx9'.*--data.parser"):
        BeneparParser("benepar_xx9").parse(["good food"])
    damaged = shutil.copytree(t5.folder, tmp_path / "damaged")
    (damaged / "benepar_model.bin").write_bytes(b"half a download")
    with pytest.raises(UserError, match=r"not a usable benepar model.*--data.parser"):
        BeneparParser(str(damaged)).parse(["good food"])


def test_the_stand_in_gives_the_trees_of_stock_benepar_on_old_transformers(shared, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        for name in ("spacy", "wordfreq"):  # only the script's other half needs them
            patch.setitem(sys.modules, name, Mock())
        runpy.run_path(str(shared / "standin/make_assets.py"))["build_parser"](tmp_path / "standin")
    rows = random.Random(0).sample(read_jsonl(shared / "reference/standin_trees.jsonl"), 200)
    trees = BeneparParser(str(tmp_path / "standin")).parse([row["text"] for row in rows])
    same = [
        (tree.words, list(map(list, tree.phrases))) == (row["words"], row["phrases"])
        for tree, row in zip(trees, rows, strict=True)
    ]
    assert sum(same) / len(same) >= 0.995
