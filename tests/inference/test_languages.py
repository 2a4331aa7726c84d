"""Which reader takes which text, and when the second one is fetched."""

import multiprocessing
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pytest

from scan_lightning.errors import DownloadError
from scan_lightning.inference import routing
from scan_lightning.inference.loading import Loading
from scan_lightning.inference.public_encoder import MULTILINGUAL_ENCODER, SMALL_ENCODER
from scan_lightning.inference.reader import Reader
from scan_lightning.records.categories import Wording
from scan_lightning.storage import DESCRIPTION_FILE, MULTILINGUAL, StoredModel

ENGLISH, SPANISH, TAMIL = "The soup was cold.", "La sopa estaba fría.", "உணவு மிகவும் மோசமாக இருந்தது"
OPENINGS, OFFLINE = Path("openings"), Path("offline")


class NamedReader(Reader):
    def __init__(self, encoder, categories=()):
        self.encoder, self.categories = encoder, list(categories)

    def read(self, sentences, asked):
        raise NotImplementedError

    def taught(self, lessons):
        raise NotImplementedError

    def looking_for(self, categories):
        return NamedReader(self.encoder, categories)

    def meanings(self, phrases):
        return np.array([self.encoder])


@dataclass(frozen=True)
class NotedLoading(Loading):
    """It notes each opening of the second model in a file, which forked processes share."""

    def open(self):
        encoder = self.stored.description["difference_from"]["encoder"]
        if encoder == MULTILINGUAL_ENCODER:
            with OPENINGS.open("ab") as file:
                file.write(b"x")
            if OFFLINE.exists():
                raise DownloadError("Cannot fetch it.\nCheck the network.")
        return NamedReader(encoder)


def stored(path, encoder):
    base = {"encoder": encoder, "revision": "0"}
    return StoredModel(path, {"class": "ScanOpen", "categories": ["food"], "assets": {}, "difference_from": base}, {})


@pytest.fixture
def first(tmp_path, monkeypatch):
    (tmp_path / MULTILINGUAL).mkdir()
    (tmp_path / MULTILINGUAL / DESCRIPTION_FILE).touch()
    monkeypatch.setattr(routing, "read_stored", lambda path: stored(path, MULTILINGUAL_ENCODER))
    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", lambda *_, **__: OPENINGS.exists() > OFFLINE.exists())
    return stored(tmp_path, SMALL_ENCODER)


@pytest.fixture
def readers(first):
    return routing.Readers(NotedLoading(first))


def test_the_second_model_is_fetched_once_and_only_for_a_text_that_it_can_read(readers, capsys):
    assert readers.for_text(ENGLISH) is readers.own
    assert "it seems to be in Tamil" in readers.for_text(TAMIL)
    assert readers.meanings(["sopa fría"], are_english=False) is None
    assert not OPENINGS.exists()
    other = readers.looking_for({"staff": Wording()})
    assert (readers.for_text(SPANISH).categories, other.for_text("不错").categories) == (["food"], ["staff"])
    assert [other.for_text(text).encoder for text in (SPANISH, ENGLISH)] == [MULTILINGUAL_ENCODER, SMALL_ENCODER]
    assert [readers.meanings(["a"], english)[0] for english in (False, True)] == [MULTILINGUAL_ENCODER, SMALL_ENCODER]
    assert (OPENINGS.read_bytes(), capsys.readouterr().err.count("Downloading")) == (b"x", 1)


@pytest.mark.parametrize(
    ("name", "wording", "encoder"),
    [
        ("Sauberkeit", Wording(), MULTILINGUAL_ENCODER),
        ("wifi", Wording(description="Si la conexión funciona en la habitación"), MULTILINGUAL_ENCODER),
        ("ambiance", Wording(), SMALL_ENCODER),
        ("price", Wording(other_words=("precio",)), SMALL_ENCODER),
    ],
)
def test_one_foreign_category_sends_english_to_the_second_model(readers, name, wording, encoder):
    assert readers.looking_for({"food": Wording(), name: wording}).for_text(ENGLISH).encoder == encoder


def test_a_trained_model_keeps_the_names_and_languages_that_it_learned(first):
    learned = {"categories": ["comida"], "languages": ["en", "es"], "assets": {"origins": {"start_from": "starter"}}}
    readers = routing.Readers(NotedLoading(replace(first, description=first.description | learned)))
    encoders = [readers.for_text(text).encoder for text in (ENGLISH, SPANISH, "Très bien")]
    assert encoders == [SMALL_ENCODER, SMALL_ENCODER, MULTILINGUAL_ENCODER]


def test_offline_english_is_still_read_and_the_rest_is_told_why_not(readers):
    OFFLINE.touch()
    assert readers.for_text(SPANISH).endswith("needs a second model. Cannot fetch it. Check the network.")
    assert readers.for_text(ENGLISH) is readers.own
    assert "the category 'comida' is not English" in readers.looking_for({"comida": Wording()}).for_text(ENGLISH)
    assert OPENINGS.read_bytes() == b"x"


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_forked_workers_announce_the_download_once(readers, capfd):
    OFFLINE.touch()
    workers = [multiprocessing.get_context("fork").Process(target=readers.for_text, args=[SPANISH]) for _ in range(2)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert (OPENINGS.read_bytes(), capfd.readouterr().err.count("Downloading")) == (b"xx", 1)


def test_a_model_with_no_second_refuses_other_languages_and_takes_any_names(tmp_path):
    readers = routing.Readers(NotedLoading(stored(tmp_path, SMALL_ENCODER))).looking_for({"comida": Wording()})
    assert readers.for_text(SPANISH).endswith("(it seems to be in Spanish), and the model reads only English")
    assert readers.for_text(ENGLISH) is readers.own


def test_the_starter_reads_each_language_and_quotes_the_text(starter):
    texts = [
        "La comida estaba deliciosa, pero el servicio fue muy lento.",
        "Das Essen war sehr lecker, aber der Service war furchtbar.",
        "La nourriture était délicieuse, mais le service était très lent.",
        "食物很好吃，但是服务很差。",
        "料理は美味しかったですが、サービスは最悪でした。",
    ]
    *others, english = starter.predict([*texts, ENGLISH], detect=["food", "service"])
    if "Cannot fetch" in (others[0].error or ""):
        pytest.skip(others[0].error)
    assert english == starter.predict(ENGLISH, detect=["food", "service"])[0]
    for text, prediction in zip(texts, others, strict=True):
        assert {one.category: one.verdict for one in prediction.aspects} == {"food": "positive", "service": "negative"}
        quotes = [item for aspect in prediction.aspects for item in aspect.evidence]
        assert all(text[item.start : item.end] == item.text != text for item in quotes)
