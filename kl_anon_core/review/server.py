"""Offers a review to a browser on this machine. No request names a file, so none can reach one."""

import json
import logging
import re
import secrets
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Literal

from pydantic import BaseModel, FiniteFloat, ValidationError

from kl_anon_core.errors import KlAnonError
from kl_anon_core.report.page import ASSETS
from kl_anon_core.review import views
from kl_anon_core.review.session import Session
from kl_anon_core.store.corrections import Decision, DecisionKind
from kl_anon_core.store.layout import PAGE, inside

MAX_REQUEST_BYTES = 4096
_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")  # any port, as a tunnel may have its own
_FRAME = re.compile(r"(frame|picture)/([0-9]{1,9})/([0-9]{1,12})")
_HTML, _CSS, _SCRIPT = (f"text/{kind}; charset=utf-8" for kind in ("html", "css", "javascript"))
_FILES = {"": _HTML, "review.js": _SCRIPT, "viewer.js": _SCRIPT, "base.css": _CSS, "review.css": _CSS}
_FRAMING = "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_POLICY = f"default-src 'self'; img-src 'self' data:; {_FRAMING}"
_REPORT_POLICY = f"default-src 'none'; img-src data:; style-src 'unsafe-inline'; {_FRAMING}"
_HEADERS = {
    "Cache-Control": "no-store",  # a missed face must not outlive the review in a browser's cache
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
log = logging.getLogger(__name__)


class _Request(BaseModel):
    kind: DecisionKind | Literal["apply", "stop"]
    version: int  # of the page's view; positions shift when dropped frames leave the output
    camera: int = 0
    position: int = 0
    event: str | None = None
    box: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat] = (0, 0, 0, 0)
    row: int = -1


class ReviewServer(ThreadingHTTPServer):
    def __init__(self, session: Session, port: int = 0) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            raise KlAnonError(f"cannot listen on port {port}: {error}; choose another with --port") from error
        self.session, self.token, self.version = session, secrets.token_urlsafe(24), 0
        self.url = f"http://127.0.0.1:{self.server_port}/{self.token}/"

    def state(self) -> views.Json:
        return views.overall(self.session) | {"version": self.version}

    def handle_decision(self, request: _Request) -> Decision | None:
        session = self.session
        if request.version != self.version:
            raise KlAnonError("the output has changed since this page was loaded; reload it")
        match request.kind:
            case DecisionKind.APPROVE:
                return session.approve(request.camera, request.event or "")
            case DecisionKind.DRAW:
                return session.draw(request.camera, request.position, request.box, request.event)
            case DecisionKind.REMOVE:
                return session.remove(request.camera, request.position, request.row)
            case DecisionKind.DROP:
                return session.drop(request.camera, request.position, request.event)
            case DecisionKind.UNDO:
                return session.undo()
        session.apply()
        self.version += 1
        return None


class _Handler(BaseHTTPRequestHandler):
    server: ReviewServer
    timeout = 30  # seconds for which a silent connection holds a thread

    def do_GET(self) -> None:
        self._answer(self._get)

    def do_POST(self) -> None:
        self._answer(self._post)

    def log_message(self, format: str, *args: Any) -> None:
        """Each line would hold the token."""

    def _answer(self, route: Any) -> None:
        host, (token, slash, name) = self.headers["Host"] or "", self.path[1:].partition("?")[0].partition("/")
        own = f"http://{host}"
        if not _HOST.fullmatch(host) or self.headers.get("Origin", own) != own:
            return self._refuse(HTTPStatus.FORBIDDEN, "only this machine's own review page is answered")
        if not (slash and secrets.compare_digest(token.encode(), self.server.token.encode())):
            return self._refuse(HTTPStatus.FORBIDDEN, "open the whole address that kl-anon review printed")
        try:
            return route(name)
        except (KlAnonError, OSError) as error:
            return self._refuse(HTTPStatus.CONFLICT, str(error))
        except Exception as error:
            log.warning("A request failed: %r", error)
            return self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, f"it failed ({type(error).__name__}: {error})")

    def _get(self, name: str) -> None:
        session, found = self.server.session, _FRAME.fullmatch(name)
        if name in _FILES:
            self._send((ASSETS / (name or "review.html")).read_bytes(), _FILES[name])
        elif name == PAGE:
            self._send(inside(session.folder, PAGE).read_bytes(), _HTML, policy=_REPORT_POLICY)
        elif name == "progress":
            self._send_json({"frames": session.progress})
        elif found and found[1] == "picture":
            self._send(session.picture(int(found[2]), int(found[3])), "image/jpeg")
        elif found or name == "state":
            with session.lock:
                view = views.frame(session, int(found[2]), int(found[3])) if found else self.server.state()
            self._send_json(view)
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "there is no such page")

    def _post(self, name: str) -> None:
        length = self.headers["Content-Length"] or ""
        if name != "decide" or self.headers.get_content_type() != "application/json":
            return self._refuse(HTTPStatus.NOT_FOUND, "there is no such action")
        if not re.fullmatch("[0-9]{1,9}", length) or int(length) > MAX_REQUEST_BYTES:
            return self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"a request has at most {MAX_REQUEST_BYTES} bytes")
        try:
            request = _Request.model_validate_json(self.rfile.read(int(length)))
        except ValidationError:
            return self._refuse(HTTPStatus.BAD_REQUEST, "the request is malformed")
        if request.kind == "stop":
            self.server.session.stop_following = True
            return self._send_json({})
        with self.server.session.lock:
            done = self.server.handle_decision(request)
            told = done and {"kind": done.kind, "frames": len(done.frames), "events": done.events}
            state = self.server.state()
        return self._send_json({"done": told, "state": state})

    def _refuse(self, status: HTTPStatus, why: str) -> None:
        self._send_json({"error": why}, status)

    def _send_json(self, value: object, status: HTTPStatus = HTTPStatus.OK) -> None:
        self._send(json.dumps(value).encode(), "application/json", status)

    def _send(self, body: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK, policy: str = _POLICY) -> None:
        own = {"Content-Type": kind, "Content-Length": str(len(body)), "Content-Security-Policy": policy}
        with suppress(ConnectionError):  # the page has moved on to another frame
            self.send_response(status)
            for name, value in (_HEADERS | own).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)
