"""The API and the app, as one ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from . import static
from .api import routes as api
from .api.batching import Batcher
from .api.workers import Workers
from .guard import Access, Guard
from .replies import HANDLERS, Reply
from .routes import categories, checks, results, reviews
from .work.desk import Desk


def create_app(desk: Desk, access: Access, upload_bytes: int) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.batcher = Batcher(workers := Workers(desk.model))
        yield
        workers.close()

    app = FastAPI(
        title="SCAN Lightning",
        description="Which categories each review mentions, how it feels about each, and which phrase says so.",
        version=api.VERSION,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        default_response_class=Reply,
        exception_handlers=HANDLERS,
        # No setting of the environment may send reviews or errors elsewhere.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.desk, app.state.upload_bytes = desk, upload_bytes
    app.add_middleware(Guard, access=access, upload_bytes=upload_bytes)
    app.include_router(api.router)
    app.include_router(static.router)
    for screen in (reviews, categories, checks, results):
        app.include_router(screen.router, prefix="/app", include_in_schema=False)
    return app
