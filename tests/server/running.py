"""Servers for the tests, each on a port of its own on this machine."""

import csv
import re
import subprocess
import threading
import time
from contextlib import closing, contextmanager

import requests

from scan_lightning.server.application import create_app
from scan_lightning.server.guard import Access
from scan_lightning.server.listening import listen, server_for
from scan_lightning.server.work.desk import Desk

from ..light import LIGHT_PROGRAM
from ..tiny import CHECKOUT

with (CHECKOUT / "docs/reviews.csv").open(encoding="utf-8", newline="") as _file:
    HEADER, *REVIEWS = csv.reader(_file)
UPLOAD_BYTES = 100_000


def write_export(path, rows, header=HEADER):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


class Client(requests.Session):
    """It makes the requests that the screens make."""

    def __init__(self, port):
        super().__init__()
        self.port, self.trust_env = port, False

    def request(self, method, path, **options):
        return super().request(method, f"http://127.0.0.1:{self.port}{path}", **{"timeout": 120} | options)

    def ask(self, method, path, body=None):
        response = self.request(method, f"/app/{path}", json=body)
        assert response.ok, response.text
        return response.json()

    def refusal(self, method, path, body=None):
        response = self.request(method, f"/app/{path}", json=body)
        assert response.status_code in (409, 422), response.text
        return response.json()["detail"]

    def upload(self, name, content):
        assert self.put("/app/upload", params={"name": name}, data=content).ok

    def add(self, path):
        """With the columns that it guesses."""
        self.upload(path.name, path.read_bytes())
        guess = self.ask("POST", "preview", {})
        self.ask("POST", "exports", {"text_columns": guess["textColumns"], "roles": guess["roles"]})

    def settled(self):
        while (project := self.ask("GET", "state")["project"])["isBusy"]:
            time.sleep(0.05)
        assert project["fault"] is None
        return project


@contextmanager
def serving(model, project=None, access=None):
    with listen("127.0.0.1", 0, False) as listener:
        port = listener.getsockname()[1]
        with closing(Desk(model, project, f"http://127.0.0.1:{port}/")) as desk, Client(port) as client:
            server = server_for(create_app(desk, access or Access(), UPLOAD_BYTES))
            (thread := threading.Thread(target=server.run, args=[[listener]])).start()
            client.desk = desk
            try:
                yield client
            finally:
                server.should_exit = True
                thread.join()


class Command:
    """`serve` in a process of its own, with only the light requirements. It starts again on the port that it had."""

    def __init__(self, *args):
        self.args, self.port = args, 0

    def start(self):
        command = [*LIGHT_PROGRAM, "serve", *map(str, self.args), "--browser=false", f"--port={self.port}"]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8")
        said = ""
        while not (found := re.search(r"The app is at (http://127\.0\.0\.1:(\d+)/)", said)):
            line = self.process.stderr.readline()
            assert line, said
            said += line
        self.address, self.port = found[1], int(found[2])

    def kill(self):
        self.process.kill()
        assert "Traceback" not in self.process.communicate()[1]
