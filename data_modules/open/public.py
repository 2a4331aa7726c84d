"""The public datasets of other domains, from their pinned addresses. Their labels are their authors' work."""

import ast
import json
import re
from collections.abc import Iterator
from itertools import accumulate, product
from pathlib import Path
from typing import Any

from scan_lightning.records.labels import POLARITIES
from scan_lightning.records.opinions import MarkedOpinion, MarkedText
from scan_lightning.records.predictions import Span

from ..sources import verified_file

_REPOSITORIES = {
    "MEMD-ABSA": "NUSTM/MEMD-ABSA/34dd1d96d716e076c6b3ac5cea35505a726155ba",
    "OATS-ABSA": "RiTUAL-UH/OATS-ABSA/2089631462f06fc0d0ac07186fa65236e19784ce",
    "M-ABSA": "swaggy66/M-ABSA/cb3121a91b23bde670762f1d7a57d3f5f0c6bbbb",
    "ABSA-BERT-pair": "HSLCY/ABSA-BERT-pair/7d238eb8c772946b9e572373c144b11151e4187f",
    "AC-MIMLLN": "l294265421/AC-MIMLLN/f62e71a1d7f3f6a6d2c3ec469570a171db4300a4",
}
MEMD = {"books": "Books", "clothing": "Clothing", "laptops": "Laptop", "restaurants": "Restaurant"}
_OATS = {"groceries": "amazon_ff", "courses": "coursera"}
PUBLIC_DOMAINS = (*MEMD, *_OATS, "phones", "neighbourhoods")
_MEMD_POLARITIES = dict(zip(("POS", "NEG", "NEU"), POLARITIES, strict=True))
# These sources were cut into words, and "do n't" has other pieces than the "don't" that people write.
_CLITIC = re.compile(r"n't|'(s|m|d|re|ve|ll)", re.IGNORECASE)


def open_file(name: str, data_dir: str | None) -> Path:
    """`name` starts with its repository's. Under `data_dir`, it is in the folder `open`."""
    lines = Path(__file__).with_name("SHA256SUMS").read_text(encoding="utf-8").splitlines()
    checksums = {path: checksum for checksum, path in map(str.split, lines)}
    repository, _, inner = name.partition("/")
    url = f"https://raw.githubusercontent.com/{_REPOSITORIES[repository]}/{inner}"
    return verified_file(f"open/{name}", url, checksums[name], data_dir)


def read_public(domain: str, split: str, data_dir: str | None) -> list[MarkedText]:
    """`split` is `train`, `dev` or `test`."""
    if domain in MEMD:
        path = open_file(f"MEMD-ABSA/MEMD_ABSA_Dataset/{MEMD[domain]}/{split.title()}.json", data_dir)
        return list(map(_from_memd, json.loads(path.read_bytes())))
    if domain == "neighbourhoods":
        path = open_file(f"ABSA-BERT-pair/data/sentihood/sentihood-{split}.json", data_dir)
        return list(_from_sentihood(json.loads(path.read_bytes())))
    folder = f"OATS-ABSA/data/{_OATS[domain]}/quads" if domain in _OATS else "M-ABSA/data/phone/en"
    return read_tuples(open_file(f"{folder}/{split}.txt", data_dir))


def _from_memd(record: dict[str, Any]) -> MarkedText:
    words = [word if _CLITIC.fullmatch(word) else f" {word}" for word in record["raw_words"].split()]
    words[0] = words[0].lstrip()
    ends = [0, *accumulate(map(len, words))]

    def span(marked: dict[str, Any]) -> Span | None:
        start, end = marked["from"], marked["to"]
        return (ends[start] + words[start].startswith(" "), ends[end]) if 0 <= start < end <= len(words) else None

    opinions = (
        MarkedOpinion(
            item["category"].lower(), _MEMD_POLARITIES[item["sentiment"]], span(item["aspect"]), span(item["opinion"])
        )
        for item in record["quadruples"]
    )
    return MarkedText("".join(words), tuple(opinions))


def _from_sentihood(records: list[dict[str, Any]]) -> Iterator[MarkedText]:
    """Only the sentences about one place, since a category has one polarity here."""
    for record in records:
        if "LOCATION2" not in record["text"]:
            opinions = (
                MarkedOpinion(item["aspect"], item["sentiment"].lower(), None, None) for item in record["opinions"]
            )
            yield MarkedText(record["text"].replace("LOCATION1", "Hillside").strip(), tuple(opinions))


def read_tuples(path: Path) -> list[MarkedText]:
    """Lines of `text####[[target, category, polarity, opinion], ...]`, perhaps without the opinion."""
    texts = []
    for line in filter(None, path.read_text(encoding="utf-8").split("\n")):
        text, _, labels = line.rpartition("####")
        opinions = (
            MarkedOpinion(category.lower(), polarity, *_nearest_pair(text, target, words[0] if words else "NULL"))
            for target, category, polarity, *words in ast.literal_eval(labels)
            if polarity in POLARITIES
        )
        texts.append(MarkedText(text, tuple(dict.fromkeys(opinions))))
    return texts


def _nearest_pair(text: str, target: str, words: str) -> tuple[Span | None, Span | None]:
    """These files give no offsets. Of repeated words, the target and opinion that lie closest are meant."""
    pairs = product(_places(text, target), _places(text, words))
    return min(pairs, key=lambda pair: abs(pair[0][0] - pair[1][0]) if pair[0] and pair[1] else 0)


def _places(text: str, words: str) -> list[Span | None]:
    """Whole words if there are any. Some of OATS's are cut by a letter."""
    if words.strip() in ("", "NULL"):
        return [None]
    inner = re.escape(words.strip())
    found = list(re.finditer(rf"(?<!\w){inner}(?!\w)", text)) or list(re.finditer(inner, text))
    return [match.span() for match in found] or [None]
