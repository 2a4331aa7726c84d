"""`POST /predict`: its answers, and its batches."""

import asyncio
import json
import multiprocessing
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

import scan_lightning
from scan_lightning import UserError
from scan_lightning.server.api import batching
from scan_lightning.server.api.batching import Batcher, Overloaded
from scan_lightning.server.api.workers import Workers

from .running import REVIEWS, Client, serving

TEXTS = [row[-1] for row in REVIEWS[:24]]


def records(model, texts, **options):
    return [prediction.to_dict() for prediction in model.predict(texts, **options)]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"category_set": "restaurants"},
        {"categories": ["food"]},
        {"detect": {"wait": ["queue"], "fish": {"words": ["cod"]}}},
    ],
)
def test_the_records_are_those_of_predict(api, starter, options):
    texts = [*TEXTS[:2], "", "Half an emoji \ud83d and cold soup."]
    answer = api.post("/predict", json={"texts": texts, **options}).json()
    assert answer == records(starter, texts, **options)
    assert answer[2]["error"] == "the text is empty"


def test_clients_at_once_each_get_their_own_answer(api, starter):
    asked = [{"texts": [text], "detect": [["food", "staff"], ["view"]][at % 2]} for at, text in enumerate(TEXTS)]

    def send(body):
        with Client(api.port) as client:
            return client.post("/predict", json=body).json()

    with ThreadPoolExecutor(12) as clients:
        assert list(clients.map(send, asked)) == [records(starter, **body) for body in asked]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"texts": "one"}, "texts: Input should be a valid list"),
        ({"texts": [5]}, "texts.0"),
        ({"texts": ["a"] * 1001}, "at most 1000"),
        ({"texts": ["a"], "detects": ["b"]}, "detects"),
        ({"texts": ["a"], "detect": [" "]}, "name is empty"),
        ({"texts": ["a"], "category_set": "own.yaml"}, "category_set takes one of"),
    ],
)
def test_a_bad_request_is_told_its_fault(api, body, cause):
    Path("own.yaml").write_text("[food]", encoding="utf-8")
    response = api.post("/predict", json=body)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


def test_health_and_the_description_cover_the_api_and_nothing_of_the_app(api, starter):
    assert api.get("/health").json().items() >= {"status": "ok", "categories": starter.categories}.items()
    description = api.get("/openapi.json").json()
    assert description["paths"].keys() == {"/predict", "/health"}
    assert api.post("/predict", json=description["components"]["schemas"]["PredictRequest"]["examples"][0]).ok
    assert "Content-Type" in api.post("/predict", data={"texts": "a"}).json()["detail"]


def test_an_overload_is_a_429_that_says_when_to_come_back(api, monkeypatch):
    monkeypatch.setattr(batching, "MOST_WAITING_REQUESTS", 0)
    response = api.post("/predict", json={"texts": ["a"]})
    assert (response.status_code, response.headers["retry-after"]) == (429, "1")


def test_a_model_that_cannot_be_taught_has_the_api_and_leaves_no_project(checkpoint):
    with serving(model := scan_lightning.load(checkpoint)) as client:
        assert client.post("/predict", json={"texts": TEXTS[:1]}).json() == records(model, TEXTS[:1])
        assert client.ask("GET", "state")["obstacle"] == client.refusal("POST", "preview", {})
    assert not list(Path().iterdir())


class Echo:
    lanes = 1

    def __init__(self):
        self.batches = []

    def expect_more(self):
        pass

    async def answer(self, texts, question):
        self.batches.append(texts)
        await asyncio.sleep(0)
        for text, fault in {"bad": UserError("bad"), "fatal": BrokenExecutor()}.items():
            if text in texts:
                raise fault
        return [question + text for text in texts]


def at_once(*requests):
    async def send():
        batcher = Batcher(workers)
        return await asyncio.gather(*(batcher.answer(*request) for request in requests), return_exceptions=True)

    workers = Echo()
    return asyncio.run(send()), workers.batches


def test_those_that_wait_share_a_batch_only_with_the_same_question():
    answers, batches = at_once((["a"], "1"), (["b", "c"], "1"), (["d"], "2"), ([], "1"), (["e"], "1"))
    assert batches == [["a"], ["b", "c", "e"], ["d"]]
    assert answers == [["1a"], ["1b", "1c"], ["2d"], [], ["1e"]]


def test_one_requests_fault_is_its_own_and_a_lost_worker_is_a_503():
    (_, before, bad, after, lost), _ = at_once(*(([text], "1") for text in ("a", "b", "bad", "c")), (["fatal"], "2"))
    assert (before, type(bad), after, lost.status) == (["1b"], UserError, ["1c"], 503)


@pytest.mark.parametrize(("limit", "most"), [("MOST_WAITING_REQUESTS", 2), ("MOST_WAITING_CHARACTERS", 4)])
def test_past_the_limit_requests_are_refused_and_the_rest_answered(monkeypatch, limit, most):
    monkeypatch.setattr(batching, limit, most)
    answers, _ = at_once(*(([text], "") for text in ("aa", "bb", "cc", "dd")))
    assert answers[:3] == [["aa"], ["bb"], ["cc"]]
    assert (type(answers[3]), answers[3].status) == (Overloaded, 429)


def test_processes_answer_alike_and_the_thread_takes_over_if_one_ends(starter, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "2")
    question, others = (
        json.dumps({"detect": ["food"], "categories": None, "category_set": None}),
        multiprocessing.active_children(),
    )

    async def use(workers):
        workers.expect_more()
        await workers._starting
        lanes, in_process = workers.lanes, await workers.answer(TEXTS[:3], question)
        for process in set(multiprocessing.active_children()) - set(others):
            process.kill()
        with pytest.raises(BrokenExecutor):
            await workers.answer(TEXTS[:3], question)
        assert (lanes, workers.lanes) == (2, 1)
        assert in_process == await workers.answer(TEXTS[:3], question)
        workers.close()

    asyncio.run(use(Workers(starter)))
