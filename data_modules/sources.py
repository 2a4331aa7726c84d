"""Everything that is downloaded, with its pinned address and checksum."""

import tempfile
import zipfile
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock
from huggingface_hub import hf_hub_url

from scan_lightning.errors import UserError
from scan_lightning.parsing.benepar_parser import PAPER_PARSER, find_benepar
from scan_lightning.utils.files import cache_dir
from scan_lightning.utils.terminal import say

from .downloads import Download, fetch

PAPER_VECTORS = "glove.840B"
DATASETS_URL = (
    "https://raw.githubusercontent.com/l294265421/SCAN/d4698ac927332a62b7b05309f93efb05a85e2dae/original_data/absa/"
)
BENEPAR = Download(
    "https://github.com/nikitakit/self-attentive-parser/releases/download/models/benepar_en3.zip",
    "de97297ec17b92f7a40ef2e23fd1b4b8baed02eb8bee3d09b25ac6166ae17996",
    "--data.parser (the unzipped folder)",
)
GLOVE = Download(
    hf_hub_url("stanfordnlp/glove", "glove.840B.300d.zip", revision="1db2080b2d94def6e5b0386a523102f9d8849e9d"),
    "f47355dd5b267bd10f08671e513790690233c76a9ffd73aa915d78f894a8912e",
    "--data.vectors",
)
TERMS = (
    "The benchmarks' labels are the work of the SemEval organisers (Pontiki et al. 2014, 2015, 2016) and of Jiang et "
    "al. 2019 (MAMS); Rest14's dev split is from Tay et al. 2018. MAMS is under Apache-2.0. The SemEval sets have "
    "their own terms of use, which this project's licence does not replace: check them before you use or share them."
)

REST14_SPLITS = "ABSA_DevSplits/dataset/Restaurants_category.pkl"
REST14_TEXTS = "ABSA_DevSplits/dataset/sentence_map.txt"
MAMS_TRAIN, MAMS_VAL, MAMS_TEST = (f"MAMS-for-ABSA/MAMS-ACSA/raw/{split}.xml" for split in ("train", "val", "test"))
TRAIN_2014 = (
    "SemEval-2014-Task-4-REST/origin/SemEval'14-ABSA-TrainData_v2 & AnnotationGuidelines/Restaurants_Train_v2.xml"
)
TEST_2014 = "SemEval-2014-Task-4-REST/origin/ABSA_Gold_TestData/Restaurants_Test_Gold.xml"
TRAIN_2015 = "SemEval-2015-Task-12-REST/origin/ABSA15_RestaurantsTrain/ABSA-15_Restaurants_Train_Final.xml"
TEST_2015 = "SemEval-2015-Task-12-REST/origin/ABSA15_Restaurants_Test.xml"
TRAIN_2016 = "SemEval-2016-Task-5-REST-SB1/origin/ABSA16_Restaurants_Train_SB1_v2.xml"
TEST_2016 = "SemEval-2016-Task-5-REST-SB1/origin/EN_REST_SB1_TEST.xml.gold"
CHECKSUMS = {
    REST14_SPLITS: "9b0f6028e3094fde1bb6ab7459b041b5bf8f784ff16c7de940ec072ec2a4022f",
    REST14_TEXTS: "ba4318e454696730770e01bf3372a5de7b42358dfb44193b7af9fc77acbe2ba3",
    MAMS_TRAIN: "24c6a1a9f769ec5a9a1fc9a63077001339cec65317e3e72cf053d8055ec5f1ac",
    MAMS_VAL: "d4536b0ced8e77f53f88ff1835fcf561e0de02e41a509982f76eb9b8a375b2ed",
    MAMS_TEST: "cc0dc3c5b711653daa9ac886c6517d3ebf8752954b73715692d7765fec4a57f5",
    TRAIN_2014: "223601da1bded6caa4ef9cf91a7007578141ca6d8ed50d5a5c217565f89d2fc5",
    TEST_2014: "f21509cfa37e16534cd5b2da043be487355b64ef48fe8d6aaacaeca6b49cc0fb",
    TRAIN_2015: "813c3bf02cfdce98e1eccac93eca46e0123ebd8a2848a506d18bd3c1be9037df",
    TEST_2015: "9a9570bebda154204bd1261ac53454cefafbd321b541fcc82d663f35b1fb3882",
    TRAIN_2016: "4ad20d6e7b3db590f038aae0de5d010c2e93e8c3028d7b821242fd4d69d2030d",
    TEST_2016: "0a9a22375424fd7dd305abd4a5b8b7c1955f05382c5b6a0b75f85a8152043175",
}


def dataset_file(name: str, data_dir: str | None) -> Path:
    """A verified source file of a benchmark, from `data_dir` or else downloaded."""
    if data_dir is None and not any((cache_dir("datasets") / known).is_file() for known in CHECKSUMS):
        say(TERMS, "yellow")
    return verified_file(name, DATASETS_URL + quote(name), CHECKSUMS[name], data_dir)


def verified_file(name: str, url: str, checksum: str, data_dir: str | None) -> Path:
    if data_dir is None:
        return fetch(Download(url, checksum, "--data.data_dir"), cache_dir("datasets") / name)
    path = Path(data_dir, name)
    if not path.is_file():
        raise UserError(f"--data.data_dir lacks {path}. Put it there, or leave the option out to download it.")
    content = path.read_bytes()
    # A git checkout on Windows turns LF into CRLF, which changes no label.
    if checksum not in (sha256(form).hexdigest() for form in (content, content.replace(b"\r\n", b"\n"))):
        raise UserError(
            f"{path} is not the published file: its SHA-256 differs. Leave out --data.data_dir to download it, or "
            "train on your own version with --data.train_file."
        )
    return path


def ensure_parser(name: str) -> None:
    """Download the paper's parser if that is the one meant and it is not installed."""
    if name != PAPER_PARSER or find_benepar(name):
        return
    parsers = cache_dir("parsers")
    with FileLock(parsers / f"{name}.lock"):
        if find_benepar(name):
            return
        archive = fetch(BENEPAR, parsers / f"{name}.zip")
        with tempfile.TemporaryDirectory(dir=parsers) as scratch, zipfile.ZipFile(archive) as members:
            members.extractall(scratch)
            Path(scratch, name).replace(parsers / name)
        archive.unlink()


def glove_archive() -> Path:
    return fetch(GLOVE, cache_dir("downloads") / "glove.840B.300d.zip")
