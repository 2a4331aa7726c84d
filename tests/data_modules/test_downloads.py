"""Downloads, against a server on the loopback address."""

import hashlib
import io
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import unquote

import nltk.data
import pytest

from data_modules import downloads, sources
from data_modules.downloads import Download, fetch
from data_modules.tree_cache import cached_trees
from data_modules.vectors import load_vectors
from scan_lightning.errors import UserError
from scan_lightning.parsing import BeneparParser

BODY = bytes(range(256)) * 4096
SHA256 = hashlib.sha256(BODY).hexdigest()


class Handler(BaseHTTPRequestHandler):
    """Serves `server.body`, misbehaving once for each entry of `server.faults`."""

    def do_GET(self):
        fault = self.server.faults.pop(0) if self.server.faults else None
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        self.server.requests.append((unquote(self.path), start))
        if isinstance(fault, int) or start >= len(self.server.body):
            self.send_error(fault or 416)
            return
        start = 0 if fault == "no ranges" else start
        rest = self.server.body[start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(rest)))
        self.end_headers()
        self.wfile.write({"cut": rest[: 1 << 17], "corrupt": rest[::-1]}.get(fault, rest))

    def log_message(self, *args):
        pass


@pytest.fixture
def server(monkeypatch, cold_cache):
    monkeypatch.setattr(downloads, "FIRST_PAUSE_SECONDS", 0)
    monkeypatch.setattr(nltk.data, "path", [])
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.faults, server.requests = BODY, [], []
        server.url = f"http://127.0.0.1:{server.server_port}/"
        server.download = Download(server.url + "file", SHA256, "--data.local")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        for name, content in files.items():
            members.writestr(name, content)
    return archive.getvalue()


@pytest.mark.parametrize("checksum", [SHA256, None])
def test_cut_off_replies_are_resumed_however_many(server, tmp_path, checksum):
    server.faults = ["cut"] * 7
    assert fetch(replace(server.download, sha256=checksum), tmp_path / "file").read_bytes() == BODY
    assert [start for _, start in server.requests] == [turn << 17 for turn in range(8)]


@pytest.mark.parametrize("faults", [[503, 429], ["corrupt"], ["cut", "no ranges"]])
def test_passing_faults_are_retried(server, tmp_path, faults):
    server.faults = faults
    assert fetch(server.download, tmp_path / "file").read_bytes() == BODY


@pytest.mark.parametrize(
    ("faults", "cause", "requests"), [([404], "404", 1), ([503] * 9, "503", 5), (["corrupt"] * 9, "SHA-256", 5)]
)
def test_a_failure_names_the_address_and_the_option_and_leaves_no_file(server, tmp_path, faults, cause, requests):
    server.faults = list(faults)
    with pytest.raises(UserError, match=rf"(?s){server.url}file.*{cause}.*--data.local"):
        fetch(server.download, tmp_path / "file")
    assert not (tmp_path / "file").exists()
    assert len(server.requests) == requests


def test_a_later_command_resumes_and_a_finished_file_is_not_fetched_again(server, tmp_path):
    server.faults = ["cut", 404]
    with pytest.raises(UserError):
        fetch(server.download, tmp_path / "file")
    for _ in range(2):
        assert fetch(server.download, tmp_path / "file").read_bytes() == BODY
    assert [start for _, start in server.requests] == [0, 1 << 17, 1 << 17]


def test_a_partial_file_that_is_too_long_starts_again(server, tmp_path):
    (tmp_path / "file.partial").write_bytes(BODY + b"extra")
    assert fetch(server.download, tmp_path / "file").read_bytes() == BODY


def test_only_the_first_dataset_download_states_the_terms(server, monkeypatch, capsys):
    monkeypatch.setattr(sources, "DATASETS_URL", server.url)
    monkeypatch.setattr(sources, "CHECKSUMS", dict.fromkeys(sources.CHECKSUMS, SHA256))
    assert sources.dataset_file(sources.TRAIN_2014, None).read_bytes() == BODY
    assert "terms of use" in capsys.readouterr().err
    sources.dataset_file(sources.MAMS_TEST, None)
    assert "terms of use" not in capsys.readouterr().err
    assert [path for path, _ in server.requests] == [f"/{sources.TRAIN_2014}", f"/{sources.MAMS_TEST}"]


def test_a_local_source_file_must_be_the_published_one(tmp_path):
    with pytest.raises(UserError, match=r"--data.data_dir lacks .*test.xml"):
        sources.dataset_file(sources.MAMS_TEST, str(tmp_path))
    (tmp_path / sources.MAMS_TEST).parent.mkdir(parents=True)
    (tmp_path / sources.MAMS_TEST).write_bytes(b"<sentences/>")
    with pytest.raises(UserError, match="not the published file"):
        sources.dataset_file(sources.MAMS_TEST, str(tmp_path))


def test_the_papers_parser_is_installed_whole_or_not_at_all(server, assets, monkeypatch, cold_cache):
    server.body = zipped({f"benepar_en3/{path.name}": path.read_bytes() for path in assets.benepar.iterdir()})
    local = replace(sources.BENEPAR, url=server.url + "en3.zip", sha256=hashlib.sha256(server.body).hexdigest())
    monkeypatch.setattr(sources, "BENEPAR", local)
    server.faults = ["cut", 404] if len(server.body) > 1 << 17 else [404]
    with pytest.raises(UserError, match=r"(?s)en3.zip.*--data.parser"):
        cached_trees(["Good food."], BeneparParser("benepar_en3"))
    assert not (cold_cache / "parsers/benepar_en3").exists()
    assert cached_trees(["Good food."], BeneparParser("benepar_en3"))["Good food."].words == ["Good", "food", "."]


def test_glove_is_read_from_its_archive_and_not_needed_again(server, monkeypatch, cold_cache):
    archive = zipped({"glove.840B.300d.txt": "the 1 2\nfood 3 4\n"})
    pinned = replace(sources.GLOVE, url=server.url + "glove.zip", sha256=hashlib.sha256(archive).hexdigest())
    monkeypatch.setattr(sources, "GLOVE", pinned)
    server.body = b"<html>Sign in to this network</html>"
    with pytest.raises(UserError, match=r"SHA-256|zip file"):
        load_vectors("glove.840B", ["food"], 0)
    server.body, server.requests = archive, []
    assert load_vectors("glove.840B", ["food"], 0).table.tolist() == [[0, 0], [3, 4]]
    (cold_cache / "downloads/glove.840B.300d.zip").unlink()
    assert load_vectors("glove.840B", ["food"], 0).table.tolist() == [[0, 0], [3, 4]]
    assert len(server.requests) == 1
