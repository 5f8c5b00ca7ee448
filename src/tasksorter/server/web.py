"""The web application: its routes, its background tasks and its error responses."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from tasksorter import __version__
from tasksorter.errors import GameError
from tasksorter.protocol.api import API, Health
from tasksorter.server.refusals import RefusedError
from tasksorter.server.routes import accounts, boards, classes, cloud, duels
from tasksorter.server.services import Services
from tasksorter.server.teach import routing
from tasksorter.server.teach.site import Site

_SWEEP_SECONDS = 600
_LONGEST_MESSAGE = 400
_REFUSALS = (GameError, HTTPException, RequestValidationError, ClientDisconnect, SQLAlchemyError)
_log = logging.getLogger(__name__)


def create_app(services: Services, site: Site | None = None) -> FastAPI:
    @asynccontextmanager
    async def running(_: FastAPI) -> AsyncIterator[None]:
        tasks = [
            asyncio.create_task(c) for c in (services.matches.tick_forever(), _sweep(services))
        ]
        yield
        for task in tasks:
            task.cancel()

    app = FastAPI(lifespan=running, openapi_url=None, redirect_slashes=False)
    app.state.services = services
    # `include_router` would build each route again during the first request, which is slow.
    for part in (classes, accounts, cloud, boards, duels):
        app.router.routes.extend(part.router.routes)
    app.router.routes.extend(routing.routes(services, site or Site()))
    for kind in _REFUSALS:
        app.add_exception_handler(kind, _refuse)

    @app.get("/health")
    def health() -> Health:
        services.database.rows(select(1))
        return Health(service="task-sorter", status="ok", api=API, version=__version__)

    return app


async def _sweep(services: Services) -> None:
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        try:
            await run_in_threadpool(services.sweep)
        except SQLAlchemyError as error:
            _log.warning("The database failed: %s", error)


async def _refuse(_: Request, error: Exception) -> JSONResponse:
    refusal = _as_refusal(error)
    headers = {"Retry-After": str(refusal.wait_seconds)} if refusal.wait_seconds else {}
    if refusal.status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    problem = {"error": refusal.code, "message": str(refusal)[:_LONGEST_MESSAGE]}
    status = error.status_code if isinstance(error, HTTPException) else refusal.status
    return JSONResponse(problem, status, headers)


def _as_refusal(error: Exception) -> RefusedError:
    match error:
        case RefusedError():
            return error
        case SQLAlchemyError():
            _log.warning("The database failed: %s", error)
            return RefusedError("unavailable", "The server cannot use its database just now.")
        case HTTPException() | RequestValidationError():  # FastAPI validates only the path
            return RefusedError("not-found", "The server has no such route.")
    return RefusedError("bad-request", str(error))
