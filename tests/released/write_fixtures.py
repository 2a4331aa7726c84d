"""Writes a release's fixtures. Run it from a checkout of that release: `python PATH/write_fixtures.py OUT`.

It works in /tmp/fixtures, since checkpoints record the paths of their data.
"""

import importlib
import inspect
import json
import os
import re
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path.cwd()))

import scan_lightning
from tests import tiny
from tests.commands import attempt, only, run

WORK = Path("/tmp/fixtures")
FAMILIES = {
    "scan": ["--model.hidden_size=8"],
    "scan_bert": ["--model.encoder=bert", "--model.scan_checkpoint=out/checkpoints/scan.ckpt"],
    "scan_bert_ave": ["--model.encoder=bert", "--model.scan_checkpoint=out/checkpoints/scan.ckpt"],
    "scan_one_small": ["--model.encoder=bert"],
    "atae_lstm": ["--model.hidden_size=8"],
    "m_at_lstm": ["--model.hidden_size=8"],
    "bert_pair": ["--model.encoder=bert"],
}
DATA = ["--data.train_file=reviews.jsonl", "--data.vectors=vectors.txt", "--trainer.logger=false"]
TEXTS = ["Great food but the service was dreadful!", "The pasta (cold) was bad. Friendly staff, fair prices."]


def write_models():
    answers = {}
    for name, options in FAMILIES.items():
        run("fit", "--config", name, *DATA, *options, "--trainer.max_epochs=2")
        path = shutil.copy(only(Path("runs", name), "best.ckpt"), f"out/checkpoints/{name}.ckpt")
        model = scan_lightning.load(path)
        answers[name] = [item.to_dict() for item in model.predict(TEXTS, model.categories)]
    Path("out/predictions.json").write_text(json.dumps(answers), encoding="utf-8")
    run("export", "--ckpt_path=out/checkpoints/scan_one_small.ckpt", "--output=out/export")
    shutil.copytree("runs/scan", "out/finished/scan")


def write_unfinished_run():
    """The same run as the finished one, stopped in its second epoch."""
    from callbacks.history import History

    def stop(_callback, trainer, *_):
        if trainer.current_epoch == 1:
            sys.exit(9)

    History.on_train_batch_end = stop
    options = [*DATA, *FAMILIES["scan"], "--trainer.max_epochs=2", "--trainer.default_root_dir=out/unfinished"]
    assert attempt("fit", "--config=scan", *options).status == 9


def arguments(function):
    return [f"{item.name}{'' if item.default is item.empty else '='}" for item in parameters(function)]


def parameters(function):
    return inspect.signature(function).parameters.values()


def public_names(checkout):
    """For each module, what it defines or exports, with the arguments of functions, classes and methods."""
    paths = [
        path for name in ("scan_lightning", "data_modules", "callbacks") for path in (checkout / name).rglob("*.py")
    ]
    names = {}
    for path in sorted([*paths, checkout / "lightning_cli.py"]):
        name = ".".join(path.relative_to(checkout).with_suffix("").parts).removesuffix(".__init__")
        module, source = importlib.import_module(name), path.read_text(encoding="utf-8")
        own = re.findall(r"^(?:def |class )?([A-Za-z]\w*)(?:\(|:| =)", source, re.MULTILINE)
        own += [part for line in re.findall(r"^([A-Z_, ]+) =", source, re.MULTILINE) for part in line.split(", ")]
        found = names[name] = {}
        for key in sorted({*own, *getattr(module, "__all__", ())} & vars(module).keys()):
            value = getattr(module, key)
            if key.startswith("_"):
                continue
            is_ours = getattr(value, "__module__", "").partition(".")[0] == name.partition(".")[0]
            has_signature = is_ours and callable(value) and not key.endswith("Error")
            found[key] = arguments(value) if has_signature else None
            for member, method in vars(value).items() if is_ours and inspect.isclass(value) else ():
                if not member.startswith("_"):
                    found[f"{key}.{member}"] = arguments(method) if inspect.isfunction(method) else None
    return names


def main(out):
    checkout = Path.cwd()
    (WORK / "out/checkpoints").mkdir(parents=True)
    os.chdir(WORK)
    os.environ["SCAN_CACHE_DIR"] = "out/cache"
    rows = tiny.SAMPLE[:40]
    tiny.WORDS[:] = sorted({word for row in rows for word in re.findall(r"\w+|[^\w\s]", row["text"].lower())})
    tiny.ENCODER_SIZES |= {"hidden_size": 8, "intermediate_size": 8, "max_position_embeddings": 64}
    tiny.write_bert(Path("bert"))
    for path in (tiny.write_jsonl(Path("reviews.jsonl"), rows), tiny.write_vectors(Path("vectors.txt"))):
        shutil.copy(path, "out")
    lines = (f"{json.dumps(module)}: {json.dumps(found)}" for module, found in public_names(checkout).items())
    Path("out/public_names.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    write_models()
    write_unfinished_run()
    shutil.copytree("out", out, ignore=shutil.ignore_patterns("*.lock", "fingerprints", "average"))
    shutil.rmtree(WORK)


if __name__ == "__main__":
    main(Path(sys.argv.pop()).absolute())
