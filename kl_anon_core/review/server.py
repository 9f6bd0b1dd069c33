"""Offers a review to a browser on this machine. No request names a file, so none can reach one."""

import json
import logging
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Timer
from typing import Any

from pydantic import ValidationError

from kl_anon_core.errors import KlAnonError
from kl_anon_core.report.page import ASSETS
from kl_anon_core.review import views
from kl_anon_core.review.orders import Order, OrderKind, carry_out
from kl_anon_core.review.session import Session
from kl_anon_core.store.layout import PAGE, inside

MAX_REQUEST_BYTES = 4096
_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")  # any port, as a tunnel may have its own
_VIEW = re.compile(r"([a-z]+)((?:/[0-9]{1,12}){1,4})")
_HTML, _CSS, _SCRIPT = (f"text/{kind}; charset=utf-8" for kind in ("html", "css", "javascript"))
_SCRIPTS = "review", "connection", "viewer", "stage", "player", "timeline", "lists", "wall", "spot"
_FILES = {"": _HTML, "base.css": _CSS, "review.css": _CSS} | {f"{name}.js": _SCRIPT for name in _SCRIPTS}
_MOST_IN_CLIP = 16  # frames
_QUIET_SECONDS = 1.5  # after a decision, until the reports follow; writing them for each would hold the reviewer up
_OUTDATED = (
    "This address is incomplete, or belongs to an earlier start of kl-anon review. "
    "Open the address that it printed last. Your decisions are saved."
)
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


class ReviewServer(ThreadingHTTPServer):
    def __init__(self, session: Session, port: int = 0) -> None:
        self._reporter = Timer(_QUIET_SECONDS, self._write_reports)
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            raise KlAnonError(f"cannot listen on port {port}: {error}; choose another with --port") from error
        self.session, self.token, self.version = session, secrets.token_urlsafe(24), 0
        self.url = f"http://127.0.0.1:{self.server_port}/{self.token}/"

    def state(self) -> views.Json:
        return views.overall(self.session) | {"version": self.version}

    def carry_out(self, order: Order) -> views.Json:
        """Gives what was done, and the state that follows."""
        if order.version != self.version:
            raise KlAnonError("the output has changed since this page was loaded; reload it")
        done = carry_out(order, self.session)
        self.version += order.kind == OrderKind.APPLY
        self._reporter.cancel()
        self._reporter = Timer(_QUIET_SECONDS, self._write_reports)
        self._reporter.daemon = True
        self._reporter.start()
        return {"done": done and views.done(self.session, done), "state": self.state()}

    def server_close(self) -> None:
        self._reporter.cancel()
        super().server_close()

    def _write_reports(self) -> None:
        try:
            self.session.write_reports()
        except (KlAnonError, OSError) as error:
            log.warning("The reports could not be written: %s", error)


class _Handler(BaseHTTPRequestHandler):
    server: ReviewServer
    disable_nagle_algorithm = True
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
            return self._refuse(HTTPStatus.FORBIDDEN, _OUTDATED)
        try:
            return route(name)
        except (KlAnonError, OSError) as error:
            return self._refuse(HTTPStatus.CONFLICT, str(error))
        except Exception as error:
            log.warning("A request failed: %r", error)
            return self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, f"it failed ({type(error).__name__}: {error})")

    def _get(self, name: str) -> None:
        session = self.server.session
        if name in _FILES:
            return self._send((ASSETS / (name or "review.html")).read_bytes(), _FILES[name])
        if name == PAGE:
            inside(session.folder, PAGE)
            session.write_reports()
            return self._send((session.folder / PAGE).read_bytes(), _HTML, policy=_REPORT_POLICY)
        found = _VIEW.fullmatch(name)
        match (found[1], *map(int, found[2].split("/")[1:])) if found else (name,):
            case ("progress",):
                return self._send_json({"frames": session.progress})
            case "picture", int(camera), int(position):
                return self._send(session.picture(camera, position), "image/jpeg")
            case "aside", int(camera), int(position):
                return self._send(session.picture_aside(camera, position), "image/jpeg")
            case "clip", int(camera), int(position), int(count), int(stride) if 0 < count <= _MOST_IN_CLIP and stride:
                return self._send_clip(camera, range(position, position + count * stride, stride))
            case "thumbnails", int(camera), int(section), int(since):
                with session.lock:
                    wall = session.wall(camera, section)
                return self._send_json(wall.thumbnails(since))
            case ("state",):
                return self._send_view(self.server.state)
            case "frame", int(camera), int(position):
                return self._send_view(lambda: views.frame(session, camera, position))
            case "timeline", int(camera):
                return self._send_view(lambda: views.timeline(session, camera))
            case "wall", int(camera), int(section):
                return self._send_view(lambda: views.wall(session, camera, section))
        return self._refuse(HTTPStatus.NOT_FOUND, "there is no such page")

    def _send_view(self, view: Callable[[], views.Json]) -> None:
        with self.server.session.lock:
            told = view()
        self._send_json(told)

    def _send_clip(self, camera: int, positions: range) -> None:
        """A line of JSON with the frames' views and their pictures' lengths, and then those pictures."""
        session = self.server.session
        with session.lock:
            told = [views.frame(session, camera, position) for position in positions]
        pictures = [session.picture(camera, position, is_playing=True) for position in positions]
        head = json.dumps([view | {"bytes": len(picture)} for view, picture in zip(told, pictures, strict=True)])
        self._send(b"".join([head.encode(), b"\n", *pictures]), "application/octet-stream")

    def _post(self, name: str) -> None:
        length = self.headers["Content-Length"] or ""
        if name != "decide" or self.headers.get_content_type() != "application/json":
            return self._refuse(HTTPStatus.NOT_FOUND, "there is no such action")
        if not re.fullmatch("[0-9]{1,9}", length) or int(length) > MAX_REQUEST_BYTES:
            return self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"a request has at most {MAX_REQUEST_BYTES} bytes")
        try:
            order = Order.model_validate_json(self.rfile.read(int(length)))
        except ValidationError:
            return self._refuse(HTTPStatus.BAD_REQUEST, "the request is malformed")
        if order.kind == OrderKind.STOP:
            self.server.session.stop_following = True
            return self._send_json({})
        return self._send_view(lambda: self.server.carry_out(order))

    def _refuse(self, status: HTTPStatus, why: str) -> None:
        if "text/html" not in self.headers.get("Accept", ""):
            return self._send_json({"error": why}, status)
        page = f"<!doctype html><title>kl-anon review</title><h1>kl-anon review</h1><p>{escape(why)}"
        return self._send(page.encode(errors="replace"), _HTML, status)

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
