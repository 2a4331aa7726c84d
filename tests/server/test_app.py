"""The app's requests, with the starter."""

import gzip
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

import scan_lightning
from scan_lightning.inference.onnx_reader import OnnxReader

from ..cli import read_json, refusal, run
from .running import HEADER, REVIEWS, serving, write_export

NAMES = ["food", "staff", "waiting time"]
CHECKS = 12


def check(client, count):
    """By a rule of the test's own, which the model does not know."""
    for _ in range(count):
        card = client.ask("POST", "draws")
        answers = card["answers"] | {"3": "negative" if "wait" in card["text"].lower() else None}
        client.ask("PUT", f"draws/{card['draw']}", {"answers": answers})


def start(client, rows=REVIEWS[:60]):
    client.add(write_export(Path("march.csv"), rows))
    client.ask("PUT", "categories", [{"name": name} for name in NAMES])
    return client.settled()


def estimates(project):
    return {category["name"]: category["estimate"] for category in project["results"]["categories"]}


def download(client, name):
    response = client.get(f"/app/downloads/{name}")
    assert response.ok, response.text
    Path(name).write_bytes(response.content)
    return Path(name)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("empty.csv", b""),
        ("report.pdf", b"%PDF-1.7"),
        ("broken.xlsx", b"PK\x03\x04 nothing"),
        ("cut.json", b'[{"text": "a"'),
    ],
)
def test_a_bad_file_gets_the_command_lines_message(api, name, content):
    Path(name).write_bytes(content)
    api.upload(name, content)
    expected = refusal("predict", f"--data.predict_file={name}", "--output=out.csv")
    assert f"Error: {api.refusal('POST', 'preview', {})}".split() == expected.split()
    api.ask("DELETE", "upload")


def test_a_files_name_is_only_shown_and_its_ending_still_tells_its_format(api):
    api.upload("../..\\up/<b>März.JSONL.gz", gzip.compress(json.dumps({"review": "The soup was cold."}).encode()))
    path = api.desk.upload.path
    assert (api.ask("GET", "state")["upload"], path.name) == ("<b>März.JSONL.gz", "export.jsonl.gz")
    assert api.ask("POST", "preview", {})["firstTexts"] == ["The soup was cold."]
    api.ask("DELETE", "upload")
    assert not path.parent.exists()


def test_a_refused_choice_of_columns_makes_no_project_and_can_be_put_right(starter):
    rows = [["01/02/25", "A", "5", "The soup was very good."], ["03/04/25", "B", "1", "The soup was very cold."]]
    with serving(starter) as client:
        client.upload("a.csv", write_export(Path("a.csv"), rows).read_bytes())
        assert "order is ambiguous" in client.refusal("POST", "exports", {"roles": {"date": "date"}})
        assert not Path("scan-projects").exists()
        client.ask("POST", "exports", {"roles": {"date": "date", "date_order": "dmy"}})
        assert client.settled()["reviews"] == 2


def test_the_downloads_have_the_apps_figures_and_the_command_line_takes_them(starter):
    with serving(starter) as client:
        start(client)
        assert "Check some texts" in client.refusal("GET", "downloads/labels.csv")
        client.ask("DELETE", f"draws/{client.ask('POST', 'draws')['draw']}")
        check(client, CHECKS)
        project = client.settled()
        labels, model, workbook = (download(client, name) for name in ("labels.csv", "taught-model.zip", "report.xlsx"))
        taught = client.desk.workspace.results.model
    options = ["--data.predict_file=march.csv", "--detect", *NAMES, "--output=out.jsonl", "--summary=summary.json"]
    run("predict", *options, f"--checked={labels}")
    for name, counted in read_json(Path("summary.json"))["categories"].items():
        assert estimates(project)[name]["low"] <= counted["estimate"]["complaints"] <= estimates(project)[name]["high"]
    zipfile.ZipFile(model).extractall()
    texts = [row[-1] for row in REVIEWS[100:105]]
    assert (
        scan_lightning.load("taught-model").predict(texts)
        == taught.predict(texts)
        != starter.predict(texts, detect=NAMES)
    )
    book = openpyxl.load_workbook(workbook)
    rows = [row for sheet in book for row in sheet.iter_rows(values_only=True)]
    for name, estimate in estimates(project).items():
        assert any({name, estimate["complaints"], estimate["low"], estimate["high"]} <= set(row) for row in rows)
    assert book["Reviews"].max_row == 61


def test_a_mend_changes_the_answers_and_is_not_a_check(starter):
    with serving(starter) as client:
        before = start(client, REVIEWS[:20])["results"]["categories"][2]["complaints"]
        assert client.ask("GET", "reviews/0")["answers"]["3"] is None
        mend = client.ask("PUT", "reviews/0", {"answers": {"3": "negative"}})
        project = client.settled()
        assert (project["checks"], project["taughtBy"], client.desk.workspace.results.counts.checks) == (0, 1, 0)
        header, first = openpyxl.load_workbook(download(client, "report.xlsx"))["Reviews"].iter_rows(
            max_row=2, values_only=True
        )
        assert first[header.index("waiting time_polarity")] == "negative"
        client.ask("DELETE", f"checks/{mend}")
        assert client.settled()["results"]["categories"][2]["complaints"] == before


def test_next_month_only_the_new_reviews_are_encoded_and_every_check_still_counts(starter, monkeypatch):
    with serving(starter) as client:
        start(client)
        check(client, CHECKS)
        before = client.settled()
    encoded, encode = [], OnnxReader._encode

    def counting(self, texts, word_counts):
        encoded.extend(count for count in word_counts if count > 1)
        return encode(self, texts, word_counts)

    monkeypatch.setattr(OnnxReader, "_encode", counting)
    with serving(starter) as client:
        assert estimates(client.settled()) == estimates(before)
        assert not encoded
        reordered = [[*row[::-1], at] for at, row in enumerate(reversed(REVIEWS[30:70]))]
        client.add(write_export(Path("april.csv"), reordered, [*HEADER[::-1], "row"]))
        after = client.settled()
        assert [(one["rows"], one["new"]) for one in after["exports"]] == [(60, 60), (40, 10)]
        assert 0 < len(encoded) <= 10 * 3
        assert {one["checks"] for one in estimates(after).values()} == {CHECKS}
        check(client, 1)
        assert client.desk.workspace.latest_results().ledger.draws[CHECKS + 1].among == 70


def test_a_category_that_is_added_later_is_asked_about_alone(starter):
    with serving(starter) as client:
        start(client, REVIEWS[:20])
        check(client, 2)
        client.ask("PUT", "categories", [{"name": "dishes", "earlier": [1]}, {"name": "view"}])
        assert client.settled()["incomplete"] == 2
        card = client.ask("POST", "draws?revisiting=true")
        assert (card["draw"], card["asked"]) == (1, [4])
        client.ask("PUT", "draws/1", {"answers": {"4": None}})
        assert (client.settled()["incomplete"], client.settled()["checks"]) == (1, 2)
        assert [one["checks"] for one in client.ask("GET", "categories")["known"]] == [2, 2, 2, 1]


def test_projects_keep_apart_and_a_stale_tab_cannot_write_into_another(starter):
    with serving(starter) as client:
        first = start(client, REVIEWS[:20])
        client.ask("PUT", "project", {"name": None})
        client.add(write_export(Path("other.csv"), REVIEWS[20:40]))
        assert (
            client.put("/app/categories", json=[{"name": "a"}], headers={"X-Project": first["id"]}).status_code == 409
        )
        assert client.ask("GET", "state")["projects"] == {"project-1": "march.csv", "project-2": "other.csv"}
        assert "not among" in client.refusal("PUT", "project", {"name": ".."})
        client.ask("PUT", "project", {"name": "project-1"})
    with serving(starter) as client:
        client.desk.offer_file(Path("march.csv"))
        assert (client.settled()["id"], client.desk.upload) == (first["id"], None)
