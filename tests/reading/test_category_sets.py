from pathlib import Path

import pytest

from scan_lightning.errors import UserError
from scan_lightning.reading.category_sets import read_category_set, shipped_sets
from scan_lightning.records.categories import Wording

WRITTEN = "café: [coffee, no]\nwaiting time: wait, queue\n5:\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_value_is_a_name_however_the_file_is_saved(encoding):
    Path("mine.yaml").write_text(WRITTEN, encoding=encoding, newline="\r\n")
    assert read_category_set("mine.yaml") == {
        "café": Wording(("coffee", "no")),
        "waiting time": Wording(("wait", "queue")),
        "5": Wording(),
    }


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("", "list of names"),
        ("[]", "at least one"),
        ("food: [a]\nfood: [b]", "listed twice"),
        ("food: {a: b}", "not a name"),
        ("food: {description: [a, b]}", "not a name"),
        ("food: [a", "line 1"),
    ],
)
def test_a_mistake_names_the_file_and_its_cause(written, cause):
    Path("mine.yaml").write_text(written, encoding="utf-8")
    with pytest.raises(UserError, match=f"mine.yaml.*{cause}"):
        read_category_set("mine.yaml")


def test_the_shipped_sets_read_and_are_offered():
    assert all(len(read_category_set(name)) > 5 for name in shipped_sets())
    with pytest.raises(UserError, match="apps, general, hotels, products, restaurants"):
        read_category_set("hotel")


def test_a_category_takes_a_description_beside_its_words():
    written = (
        "safety:\n  description: >\n    Whether people\n    feel safe\n  words: [crime]\nrent: {description: Cost}\n"
    )
    Path("mine.yaml").write_text(written, encoding="utf-8")
    assert read_category_set("mine.yaml") == {
        "safety": Wording(("crime",), "Whether people feel safe"),
        "rent": Wording((), "Cost"),
    }
