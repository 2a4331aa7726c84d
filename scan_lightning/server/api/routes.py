"""`POST /predict` and `GET /health`."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from ...errors import UserError
from ...reading.category_sets import shipped_sets
from ...records.limits import MAX_CATEGORY_NAMES
from ...records.predictions import Prediction
from ..replies import refusal
from .batching import Overloaded

# Of the requests and answers, which a release may add to without raising it.
VERSION = "1"
MOST_TEXTS = 1_000
_RETRY = {"Retry-After": "1"}

Name = Annotated[str, Field(max_length=200)]
Names = Annotated[list[Name], Field(max_length=MAX_CATEGORY_NAMES)]


class Wording(BaseModel):
    """What is said of a category beside its name."""

    model_config = ConfigDict(extra="forbid")
    words: Names = []
    description: str = Field("", max_length=1_000)


class PredictRequest(BaseModel):
    """With no categories named, the model looks for its own."""

    model_config = ConfigDict(
        extra="forbid",
        json_schema_extra={
            "examples": [{"texts": ["Tiny portions, but the delivery was fast."], "detect": ["delivery", "portions"]}]
        },
    )
    texts: list[str] = Field(max_length=MOST_TEXTS, description=f"Sentences or whole reviews, up to {MOST_TEXTS:,}.")
    detect: Names | dict[Name, Names | Wording | None] | None = Field(
        None, description="The categories to look for: names, or each name with other words for it."
    )
    category_set: str | None = Field(None, description=f"A shipped set: {', '.join(shipped_sets())}.")
    categories: Names | None = Field(None, description="Give the polarity of these, mentioned or not.")


class Health(BaseModel):
    """`waiting` counts the requests that no worker has taken yet."""

    status: Literal["ok"]
    model: str
    categories: list[str]
    waiting: int


class Refusal(BaseModel):
    """The cause and the remedy."""

    detail: str


_RESPONSES: dict[int | str, dict[str, Any]] = {
    200: {"model": list[Prediction], "description": "A record for each text, in order."},
    413: {"model": Refusal, "description": "The body is too large."},
    422: {"model": Refusal, "description": "The request is not as described, or the model lacks a category."},
    429: {"model": Refusal, "description": "Too much is waiting. Repeat the request after `Retry-After` seconds."},
    503: {"model": Refusal, "description": "A worker ended. Repeat the request."},
}

router = APIRouter()


@router.post("/predict", responses=_RESPONSES, summary="Analyse texts")
async def predict(asked: PredictRequest, request: Request) -> Response:
    """A text that cannot be analysed, such as an empty one, gets a record with an `error`."""
    # Elsewhere this may also be a path, which no request may name.
    if asked.category_set is not None and asked.category_set not in shipped_sets():
        raise UserError(f"category_set takes one of: {', '.join(shipped_sets())}. Give your own in `detect`.")
    try:
        records = await request.app.state.batcher.answer(asked.texts, asked.model_dump_json(exclude={"texts"}))
    except Overloaded as overload:
        return refusal(overload.status, str(overload), _RETRY)
    return Response(f"[{','.join(records)}]", media_type="application/json")


@router.get("/health", summary="See that the model is loaded")
async def health(request: Request) -> Health:
    """`categories` are those that are looked for when a request names none."""
    desk, waiting = request.app.state.desk, request.app.state.batcher.waiting
    return Health(status="ok", model=desk.model_name, categories=desk.model.answered_categories, waiting=waiting)
