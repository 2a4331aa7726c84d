"""Who is answered, and how the server starts."""

import http.client
import re
from contextlib import closing

import pytest

from scan_lightning import UserError
from scan_lightning.server.guard import Access
from scan_lightning.server.listening import listen
from scan_lightning.server.static import _FILES

from ..cli import refusal
from .running import UPLOAD_BYTES, serving

TOKEN = "a-token-for-the-tests"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9000"}, 200),
        ({"Host": "[::1]:9000", "Origin": "http://[::1]:9000"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example:9000"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Host": "localhost:9000", "Origin": "http://localhost:9001"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 403),
    ],
)
def test_only_requests_for_this_machine_and_from_its_own_pages_are_answered(api, headers, status):
    assert api.get("/app/state", headers=headers).status_code == status
    assert api.post("/predict", json={"texts": []}, headers=headers).status_code == status


def test_a_link_on_another_site_opens_the_app_but_a_frame_does_not(api):
    for destination, status in {"document": 200, "iframe": 403}.items():
        assert (
            api.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": destination}).status_code == status
        )


def test_every_address_but_this_machines_own_gets_a_token():
    assert [Access.on(host, None).token for host in ("127.0.0.1", "localhost", "::1")] == [None] * 3
    tokens = {Access.on(host, None).token for host in ("0.0.0.0", "::", "", "192.0.2.7", "desk.example")}
    assert len(tokens) == 5
    assert min(map(len, tokens)) >= 32
    with pytest.raises(UserError, match="at least 16"):
        Access.on("0.0.0.0", "short")


def test_the_token_is_taken_from_a_header_or_once_from_the_link(starter):
    with serving(starter, access=Access(token=TOKEN)) as client:
        paths = ("/", "/health", "/app/state", "/openapi.json", "/?token=wrong-é", f"/app/state?token={TOKEN}")
        assert {client.get(path).status_code for path in paths} == {401}
        assert client.get("/health", headers={"Authorization": f"Bearer {TOKEN}", "Host": "desk.example"}).ok
        opened = client.get(f"/?token={TOKEN}", allow_redirects=False)
        assert (opened.headers["location"], "HttpOnly" in opened.headers["set-cookie"]) == ("/", True)
        assert client.get("/app/state").ok
        assert client.delete("/app/upload", headers={"Origin": "http://other.example"}).status_code == 403


@pytest.mark.parametrize(("method", "path"), [("PUT", "/app/upload?name=a.csv"), ("POST", "/predict")])
def test_a_body_past_the_limit_is_refused_before_any_of_it_is_sent(api, method, path):
    with closing(http.client.HTTPConnection("127.0.0.1", api.port, timeout=60)) as connection:
        connection.request(method, path, headers={"Content-Length": str(10**10)})
        response = connection.getresponse()
        assert (response.status, b"over the limit" in response.read()) == (413, True)


def test_an_upload_that_declares_no_length_is_cut_off_at_the_limit(api):
    assert api.put("/app/upload?name=a.csv", data=iter([b"a" * (UPLOAD_BYTES + 1)])).status_code == 413
    assert api.ask("GET", "state")["upload"] is None


def test_the_pages_load_only_the_servers_own_files(api):
    for path in ("/", "/docs"):
        page = api.get(path)
        assert "default-src 'self'" in page.headers["content-security-policy"]
        assert all(api.get(f"/{link}").ok for link in re.findall(r'(?:src|href)="([^"]+)"', page.text))
    scripts = "".join(file.read_text(encoding="utf-8") for name, file in _FILES.items() if name.endswith(".js"))
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|srcdoc|document\.write", scripts)
    assert api.get("/assets/static.py").status_code == 404


def test_a_busy_port_is_refused_if_it_was_asked_for_and_otherwise_gives_way():
    with listen("127.0.0.1", 0, False) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal("serve", f"--port={port}", "--browser=false")
        with listen("127.0.0.1", port, or_any=True) as other:
            assert other.getsockname()[1] != port


def test_a_second_server_on_a_project_names_the_first(api):
    message = refusal("serve", "--port=0", "--browser=false", "--project", api.desk.workspace.folder)
    assert f"already open at http://127.0.0.1:{api.port}/" in message
