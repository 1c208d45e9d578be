"""Serving the review pages to one person, on this machine only."""

import os
import secrets
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from econgrader.base.errors import InputError, refusal
from econgrader.review.desk import Desk
from econgrader.review.pages import PAGES, Page, Visit
from econgrader.text.templates import TEMPLATES

_LOOPBACK = "127.0.0.1"
_LARGEST_FORM = 1_000_000  # bytes
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data:; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # with "no-referrer", our own forms would send no origin
    "Cache-Control": "no-store",
}


class Server:
    """The token leads every path. A cookie would also go to any other port of this machine."""

    def __init__(self, desk: Desk, port: int = 0) -> None:
        try:
            self._socket = socket.create_server((_LOOPBACK, port))
        except OSError as error:
            cause = f"cannot listen on port {port}: {os.strerror(error.errno or 0)}."
            raise refusal(cause, "Leave out --port, and a free one is chosen.") from None
        self._desk, self._home = desk, f"/{secrets.token_urlsafe(24)}/"
        self.url = f"http://{_LOOPBACK}:{self._socket.getsockname()[1]}{self._home}"

    def run(self) -> None:
        """Until interrupted."""
        routes = [Route(self._home + "keys.js", _script)] + [
            Route(self._home + path, self._endpoint(page), methods=["GET", "POST"])
            for path, page in PAGES.items()
        ]
        app = _Guard(Starlette(routes=routes), self._home)
        config = uvicorn.Config(app, log_level="warning", lifespan="off", ws="none")
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([self._socket])

    def _endpoint(self, page: Page) -> Callable[[Request], Awaitable[Response]]:
        # Nothing is awaited while the desk is in use, so requests take their turns.
        async def respond(request: Request) -> Response:
            form = QueryParams(await request.body()) if request.method == "POST" else None
            visit = Visit(self._desk, self._home, request.query_params, form)
            try:
                with self._desk.held(writing=form is not None):
                    return page(visit, **request.path_params)
            except HTTPException as error:
                response = visit.page("problem", error.detail)
                response.status_code = error.status_code
                return response
            except (InputError, OSError) as error:
                return visit.page("problem", str(error))

        return respond


async def _script(request: Request) -> Response:
    return FileResponse(TEMPLATES / "review" / "keys.js", media_type="text/javascript")


class _Guard:
    def __init__(self, app: ASGIApp, home: str) -> None:
        self._app, self._home = app, home.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._refusal(scope) or self._app)(scope, receive, with_headers)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        own = f"http://{host}"
        is_read = scope["method"] in ("GET", "HEAD")
        if not (
            host.partition(":")[0] in (_LOOPBACK, "localhost")  # any port, for an SSH tunnel
            and headers.get("origin", own if is_read else "") == own
            and secrets.compare_digest(scope["path"].encode()[: len(self._home)], self._home)
        ):
            return PlainTextResponse("Open the address that `econgrader review` printed.", 403)
        if not is_read and int(headers.get("content-length", _LARGEST_FORM)) >= _LARGEST_FORM:
            return PlainTextResponse("That form is too large. Go back and shorten it.", 413)
        return None
