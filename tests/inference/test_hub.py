"""Models by their name on the Hugging Face hub, which here is a small server on this machine."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from scan_lightning.utils.hub import is_hub_name

from ..cli import refusal, spawn
from ..light import light_python
from ..tiny import CHECKOUT

COMMIT = "a" * 40
FILES = {path.name: path.read_bytes() for path in (CHECKOUT / "tests/released/882f8a3/scan_open_bert").iterdir()}
OTHERS = {"modeling.py": b"raise SystemExit", "pytorch_model.bin": b"pickled"}
SCRIPT = """
from scan_lightning import UserError
from scan_lightning.storage import read_stored
for name in ("owner/model@v1", "owner/missing"):
    try:
        print(read_stored(name).description["class"])
    except UserError as error:
        print(error)
"""


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        path, files = self.path.partition("?")[0], FILES | OTHERS
        self.server.asked.append(path)
        if path == "/api/models/owner/model/revision/v1":
            content = json.dumps({"id": "owner/model", "sha": COMMIT, "siblings": [{"rfilename": at} for at in files]})
        elif path == f"/api/models/owner/model/tree/{COMMIT}":
            content = json.dumps(
                [{"type": "file", "path": at, "size": len(files[at]), "oid": _tag(files[at])} for at in files]
            )
        else:
            content = files.get(path.removeprefix(f"/owner/model/resolve/{COMMIT}/"), b"")
        content = content.encode() if isinstance(content, str) else content
        self.send_response(200 if content else 404)
        headers = {"X-Repo-Commit": COMMIT, "ETag": _tag(content)} if content else {"X-Error-Code": "RepoNotFound"}
        for name, value in (headers | {"Content-Length": len(content)}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


def _tag(content):
    return hashlib.sha1(content).hexdigest()


def test_a_name_fetches_only_a_models_own_kinds_of_file(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "HF_HUB_OFFLINE": "0", "no_proxy": "127.0.0.1"}
        own = {"HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path), "HF_TOKEN": "", "HF_HUB_DISABLE_TELEMETRY": "1"}
        found, missing = spawn(program=light_python(SCRIPT), **hub, **own).out.splitlines()
        server.shutdown()
    assert found == "ScanOpen"
    assert "at owner/missing, and the Hugging Face hub has none" in missing
    assert {Path(path).name for path in server.asked if "/resolve/" in path} == set(FILES)


@pytest.mark.parametrize("given", ["runs/mine", "other/best.ckpt", "./a/b", "a/b/c", "mine", "~/mine", Path("a/b")])
def test_what_looks_like_a_path_is_never_looked_for_on_the_hub(given):
    Path("runs").mkdir()
    assert is_hub_name("a/b")
    assert not is_hub_name(given)


def test_a_mistyped_path_is_refused_at_once():
    Path("models").mkdir()
    message = refusal("explain", "--ckpt_path=models/mien", "--text=Good.")
    assert "There is no checkpoint or exported model at" in message
    assert "hub" not in message
