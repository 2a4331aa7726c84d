"""A command replaces only its own earlier output."""

import shutil
from pathlib import Path

import openpyxl
import pytest

from scan_lightning.errors import UserError
from scan_lightning.utils.outputs import output_path

from ..cli import refusal, run


@pytest.fixture
def commands(trained, checkpoint):
    Path("in.txt").write_text("The food was great.", encoding="utf-8")
    folder = shutil.copytree(trained("scan.yaml"), "runs/scan")
    model = ["--ckpt_path", checkpoint]
    predict = ["predict", *model, "--data.predict_file=in.txt", "--output"]
    return {
        **dict.fromkeys(("out.jsonl", "out.csv", "out.xlsx", "out.parquet"), predict),
        "out.html": ["explain", *model, "--text=Great food", "--html"],
        "summary.json": ["explain", *model, "--text=Great food", "--summary"],
        "only.csv": ["compare", folder, folder, "--output"],
        "table.md": ["report", "--output"],
        "curves.csv": ["report", "--curves"],
        "evidence.json": ["evidence", *model, "--sentences=1", "--output"],
    }


def test_an_output_is_replaced_until_someone_changes_it(commands):
    for name, command in commands.items():
        for _ in range(2):
            run(*command, name)
        edited = Path(name).read_bytes() + b"\n"
        Path(name).write_bytes(edited)
        assert "may hold someone's work" in refusal(*command, name), name
        assert Path(name).read_bytes() == edited


def test_a_labelled_workbook_is_kept(commands):
    run(*commands["out.xlsx"], "round1.xlsx")
    book = openpyxl.load_workbook("round1.xlsx")
    book["Reviews"]["B2"] = "negative"
    book.save("round1.xlsx")
    refusal(*commands["out.xlsx"], "round1.xlsx")
    assert openpyxl.load_workbook("round1.xlsx")["Reviews"]["B2"].value == "negative"


def test_an_edit_while_the_command_runs_loses_neither_file():
    path = Path("out.csv")
    with pytest.raises(UserError, match=r"Wrote out-2\.csv"), output_path(path) as scratch:
        scratch.write_bytes(b"answers")
        path.write_bytes(b"notes")
    assert (path.read_bytes(), Path("out-2.csv").read_bytes()) == (b"notes", b"answers")


def test_an_export_is_replaced_until_its_card_is_edited(checkpoint):
    export = ["export", "--ckpt_path", checkpoint, "--output=model"]
    for _ in range(2):
        run(*export)
    Path("model/README.md").write_text("My notes", encoding="utf-8")
    assert "holds README.md" in refusal(*export)
    assert Path("model/README.md").read_text(encoding="utf-8") == "My notes"
