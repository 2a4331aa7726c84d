"""The public datasets of other domains, from their pinned addresses. Their labels are their authors' work."""

import json
from functools import cache
from pathlib import Path

from scan_lightning.records.opinions import MarkedText

from ..sources import verified_file
from .formats import from_memd, from_sentihood, read_dmaste, read_m_absa, read_mgan, read_tuples

_REPOSITORIES = {
    "MEMD-ABSA": "NUSTM/MEMD-ABSA/34dd1d96d716e076c6b3ac5cea35505a726155ba",
    "OATS-ABSA": "RiTUAL-UH/OATS-ABSA/2089631462f06fc0d0ac07186fa65236e19784ce",
    "M-ABSA": "swaggy66/M-ABSA/cb3121a91b23bde670762f1d7a57d3f5f0c6bbbb",
    "MGAN": "hsqmlzno1/MGAN/5005452fb4bd4ff4d9fa9986f890ce3cddf0f923",
    "DMASTE": "NJUNLP/DMASTE/1be462cd7dd1479b314cc85234a59e8bc7cdf89b",
    "oposum": "stangelid/oposum/da41cc88422aa7afcc5e2f287ffb52b6b901a04f",
    "ABSA-BERT-pair": "HSLCY/ABSA-BERT-pair/7d238eb8c772946b9e572373c144b11151e4187f",
    "AC-MIMLLN": "l294265421/AC-MIMLLN/f62e71a1d7f3f6a6d2c3ec469570a171db4300a4",
}
MEMD = {"books": "Books", "clothing": "Clothing", "laptops": "Laptop", "restaurants": "Restaurant"}
_OATS = {"groceries": "amazon_ff", "courses": "coursera"}
_M_ABSA = {"phones": "phone", "laptops": "laptop", "groceries": "food", "courses": "coursera"}
MGAN = {"yelp_hotels": "hotel", "yelp_restaurants": "restaurant", "yelp_salons": "beautyspa"}
DMASTE = {
    f"amazon_{kind}": kind for kind in ("beauty", "book", "electronics", "fashion", "grocery", "home", "pet", "toy")
}
# Those whose sentences have dev and test sets with categories.
SCORED_DOMAINS = (*MEMD, *_OATS, "neighbourhoods")
PUBLIC_DOMAINS = (*SCORED_DOMAINS, "phones", *MGAN, *DMASTE)
TRANSLATED_INTO = ("es", "fr", "de", "nl", "pt", "zh", "ja", "ru", "tr", "ar")
# A translation is named as in `phones@es`. The courses are only for measuring.
TRANSLATED_DOMAINS = tuple(f"{name}@{code}" for name in _M_ABSA if name != "courses" for code in TRANSLATED_INTO)
SCORED_TRANSLATIONS = tuple(f"courses@{code}" for code in ("es", "fr", "de", "nl", "zh", "ja"))


@cache
def _checksums() -> dict[str, str]:
    lines = Path(__file__).with_name("SHA256SUMS").read_text(encoding="utf-8").splitlines()
    return {path: checksum for checksum, path in map(str.split, lines)}


def open_file(name: str, data_dir: str | None) -> Path:
    """`name` starts with its repository's. Under `data_dir`, it is in the folder `open`."""
    repository, _, inner = name.partition("/")
    url = f"https://raw.githubusercontent.com/{_REPOSITORIES[repository]}/{inner}"
    return verified_file(f"open/{name}", url, _checksums()[name], data_dir)


def read_public(domain: str, split: str, data_dir: str | None) -> list[MarkedText]:
    """`split` is `train`, `dev` or `test`. MGAN and DMASTE are only trained on, and are read whole."""
    original, _, language = domain.partition("@")
    if language or domain == "phones":
        return read_m_absa(open_file(f"M-ABSA/data/{_M_ABSA[original]}/{language or 'en'}/{split}.txt", data_dir))
    if domain in MEMD:
        path = open_file(f"MEMD-ABSA/MEMD_ABSA_Dataset/{MEMD[domain]}/{split.title()}.json", data_dir)
        return list(map(from_memd, json.loads(path.read_bytes())))
    if domain in MGAN:
        return read_mgan(open_file(f"MGAN/data/{MGAN[domain]}/test.txt", data_dir))
    if domain in DMASTE:
        names = [name for name in _checksums() if name.startswith(f"DMASTE/dataset/{DMASTE[domain]}/")]
        return [sentence for name in names for sentence in read_dmaste(open_file(name, data_dir))]
    if domain == "neighbourhoods":
        path = open_file(f"ABSA-BERT-pair/data/sentihood/sentihood-{split}.json", data_dir)
        return list(from_sentihood(json.loads(path.read_bytes())))
    return read_tuples(open_file(f"OATS-ABSA/data/{_OATS[domain]}/quads/{split}.txt", data_dir))
