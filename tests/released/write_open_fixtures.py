"""Writes the fixtures of the first release with SCAN-Open. Run it from a checkout of that: `python PATH/THIS.py OUT`.

It works in /tmp/fixtures, since checkpoints record the paths of their data.
"""

import json
import os
import re
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path.cwd()))

import torch
import transformers

import scan_lightning
from tests import tiny
from tests.cli import only, run

WORK = Path("/tmp/fixtures")
DATA = ["--data.train_file=reviews.jsonl", "--trainer.logger=false", "--trainer.max_epochs=2"]
TEXTS = [
    "Great food but the service was dreadful!",
    "The pasta (cold) wasn't good. Friendly staff, fair prices :)",
    "We waited 40min for a $12.50 salad, e.g. at St. Anne's... 很好吃 😍",
    "The portions were tiny, but the delivery was really fast.",
]
NAMES = ["food", "service", "price", "portion size"]


def write_mpnet(folder):
    torch.manual_seed(0)
    # MPNet takes piece 1 for padding.
    tokenizer = transformers.BertTokenizer(vocab=tiny.bert_tokenizer().get_vocab() | {"[UNK]": 0, "[PAD]": 1})
    tokenizer.save_pretrained(folder)
    config = transformers.MPNetConfig(vocab_size=len(tokenizer), initializer_range=0.3, **tiny.ENCODER_SIZES)
    transformers.MPNetModel(config).save_pretrained(folder)


def write_models():
    for encoder in ("bert", "mpnet"):
        run("fit", "--config=scan_open", f"--name={encoder}", f"--model.encoder={encoder}", *DATA)
        run("export", "--ckpt_path", only(Path("runs", encoder), "best.ckpt"), f"--output=out/scan_open_{encoder}")
    shutil.copy(only(Path("runs/bert"), "best.ckpt"), "out/scan_open.ckpt")
    run("fit", "--config=scan_one_small", "--model.encoder=bert", *DATA)
    shutil.copy(only(Path("runs/scan_one_small"), "best.ckpt"), "out/scan_one.ckpt")


def answers_of(path, names):
    return [item.to_dict() for item in scan_lightning.load(path, int8=False).predict(TEXTS, names)]


def main(out):
    (WORK / "out").mkdir(parents=True)
    os.chdir(WORK)
    os.environ["SCAN_CACHE_DIR"] = "cache"
    rows = tiny.SAMPLE[:40]
    tiny.WORDS[:] = sorted({word for row in rows for word in re.findall(r"\w+|[^\w\s]", row["text"].lower())})
    tiny.ENCODER_SIZES |= {"hidden_size": 8, "intermediate_size": 8, "max_position_embeddings": 64}
    tiny.write_bert(Path("bert"))
    write_mpnet(Path("mpnet"))
    tiny.write_jsonl(Path("reviews.jsonl"), rows)
    write_models()
    answers = {
        path.name: answers_of(path, NAMES[: 3 + ("open" in path.name)]) for path in sorted(Path("out").iterdir())
    }
    Path("out/predictions.json").write_text(json.dumps(answers), encoding="utf-8")
    run("suggest", "--data.predict_file=reviews.jsonl", "--count=6", "--output=out/to_label.xlsx", "--detect", *NAMES)
    shutil.copytree("out", out)
    shutil.rmtree(WORK)


if __name__ == "__main__":
    main(Path(sys.argv.pop()).absolute())
