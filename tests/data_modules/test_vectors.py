import bz2
import gzip
import lzma
import tracemalloc

import pytest
import torch

from data_modules.vector_files import read_vectors
from data_modules.vectors import load_vectors
from scan_lightning.errors import UserError

from .test_downloads import zipped


def read(tmp_path, content, needed, general_words=0, name="vectors.txt"):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return {word: row.tolist() for word, row in read_vectors(tmp_path / name, set(needed), general_words).items()}


@pytest.mark.parametrize("space", [" ", "\u00a0"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_key_with_spaces_does_not_take_the_row_of_its_first_part(tmp_path, space, order):
    lines = [". 1 2", f".{space}.{space}. 8 9", f"at{space}5 8 9"][::order]
    assert read(tmp_path, "\n".join(["the 0 0", *lines]), [".", "at"], 9) == {"the": [0, 0], ".": [1, 2]}


def test_a_lower_case_entry_wins_and_another_case_stands_in(tmp_path):
    content = "Food 1 1\nfood 2 2\nFOOD 3 3\nYelp 4 4\nYELP 5 5\n"
    assert read(tmp_path, content, ["food", "yelp"]) == {"food": [2, 2], "yelp": [4, 4]}


def test_the_most_frequent_words_are_kept_beside_the_datas(tmp_path):
    assert list(read(tmp_path, "the 1 1\nof 2 2\nrare 3 3\nsoup 4 4\n", ["soup"], 2)) == ["the", "of", "soup"]


@pytest.mark.parametrize(
    ("name", "encode"),
    [
        ("fasttext.vec", lambda text: b"2 2\n" + text.replace(b"\n", b" \n")),
        ("windows.txt", lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n") + b"\r\n"),
        ("a.txt.gz", gzip.compress),
        ("a.txt.bz2", bz2.compress),
        ("a.txt.xz", lzma.compress),
        ("a.zip", lambda text: zipped({"a.txt": text})),
    ],
)
def test_every_form_reads_the_same(tmp_path, name, encode):
    content = encode("café 1 -2\n很 3e-1 4\n".encode())
    assert read(tmp_path, content, ["很"], 9, name) == {"café": [1, -2], "很": pytest.approx([0.3, 4])}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "", "does not start with a word vector"),
        ("a.txt", "the 1 2\nfood 3\n", "line 2 is not a word and 2 numbers"),
        ("a.txt", "the 1 2\nfood nan 3\n", "line 2 is not a word and 2 numbers"),
        ("a.txt.gz", gzip.compress(b"the 1 2\n" * 999, mtime=0)[:-20], "Cannot read the vectors"),
        ("a.zip", zipped({"50d.txt": "", "100d.txt": ""}), "holds 2 files"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, content, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, content, ["food"], name=name)


def test_the_file_is_not_held_in_memory(tmp_path):
    (tmp_path / "big.txt").write_bytes(b"".join(b"w%d%s\n" % (row, b" 0.12345" * 100) for row in range(10_000)))
    tracemalloc.start()
    vectors = read_vectors(tmp_path / "big.txt", {"w9999"}, 10)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(vectors) == 11
    assert peak < (tmp_path / "big.txt").stat().st_size / 10


def test_a_changed_file_is_read_again_and_unknown_words_are_zero(tmp_path):
    for value in (1, 22):
        (tmp_path / "a.txt").write_text(f"n't {value} 0\n", encoding="utf-8")
        vocabulary, table = load_vectors(str(tmp_path / "a.txt"), ["N’T"], 0)
        assert table[vocabulary.encode(["N’T", "unheard"])[:, 0]].tolist() == [[value, 0], [0, 0]]


def test_an_encoders_table_has_a_vector_for_any_word(assets):
    vocabulary, table = load_vectors(str(assets.bert), [], 0)
    rows = vocabulary.encode(["Food", "zqx", "\u200b"])
    assert (rows > 0).sum(axis=1).tolist() == [1, 3, 0]
    assert torch.equal(table[0], torch.zeros(16))


def test_a_missing_file_is_not_taken_for_a_hub_model():
    with pytest.raises(UserError, match=r"no file glove.txt.*--data.vectors"):
        load_vectors("glove.txt", [], 0)
