"""Settings that leave places and times out of a recording."""

import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator, ValidationInfo, field_validator

from kl_anon_core.settings.section import Section

_MIN_METRES, _MAX_METRES = 10, 1_000_000  # a smaller place is lost in a receiver's error
_CLOCK = re.compile(r"(?:(\d+):)?(\d+):([0-5]\d(?:\.\d+)?)")
_MAX_SECONDS = 10**10  # so that nanoseconds stay within what a bag's clock holds


class Circle(NamedTuple):
    """On the earth."""

    latitude: float
    longitude: float
    metres: float  # its radius


def _circle(given: Any) -> Circle:
    try:
        latitude, longitude, metres = map(float, given.split(",") if isinstance(given, str) else given)
    except (TypeError, ValueError):
        raise ValueError("write each place as LAT,LON,METRES in decimal degrees, such as 3.139,101.687,500") from None
    if not (abs(latitude) <= 90 and abs(longitude) <= 180):
        raise ValueError("the latitude comes first and is within ±90, and the longitude is within ±180")
    if not _MIN_METRES <= metres <= _MAX_METRES:
        raise ValueError(f"the radius is in metres, from {_MIN_METRES} to {_MAX_METRES:,}")
    return Circle(latitude, longitude, metres)


def _circles(given: Any) -> tuple[Circle, ...]:
    """One place needs no list round it."""
    is_list = isinstance(given, list | tuple) and not any(isinstance(item, int | float) for item in given)
    return tuple(sorted({*map(_circle, given if is_list else [given])}))


def _seconds(given: Any) -> Any:
    if isinstance(given, str) and (clock := _CLOCK.fullmatch(given.strip())):
        return 3600 * int(clock[1] or 0) + 60 * int(clock[2]) + float(clock[3])
    return given


def _as_text(circles: tuple[Circle, ...]) -> list[str]:
    """ROS parameters hold no lists of lists."""
    return [",".join(map(str, circle)) for circle in circles]


Seconds = Annotated[float, Field(ge=0, le=_MAX_SECONDS), BeforeValidator(_seconds)]


class CutSettings(Section):
    """Places and times"""

    hide_place: Annotated[tuple[Circle, ...], PlainValidator(_circles), PlainSerializer(_as_text)] = ()
    """LAT,LON,METRES: leave out all that was recorded within this circle. Up to twice that radius may go too."""
    place_secret: Annotated[str, Field(repr=False)] = ""
    """Decides how each hidden place is shifted. If unset, that of the output folder, or else this user's random one."""
    trim: tuple[Seconds, Seconds] = (0, 0)
    """START,END: leave out this many seconds at the start and at the end of each recording."""
    from_: Seconds | None = None
    """Leave out what comes before this time, in seconds or H:MM:SS from the start of each recording."""
    to: Seconds | None = None
    """Leave out what comes from this time on, in seconds or H:MM:SS from the start of each recording."""

    @field_validator("to")
    @classmethod
    def _follows_from(cls, to: float | None, others: ValidationInfo) -> float | None:
        if to is not None and to <= (others.data.get("from_") or 0):
            raise ValueError("it must be later than from")
        return to

    @property
    def cuts_times(self) -> bool:
        return any(self.trim) or bool(self.from_) or self.to is not None

    @property
    def has_cuts(self) -> bool:
        return self.cuts_times or bool(self.hide_place)


NO_CUTS = {name: field.default for name, field in CutSettings.model_fields.items()}


def without_secrets(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Stored settings as a report may show them: with only the number of hidden places."""
    public = {name: value for name, value in stored.items() if name != "place_secret"}
    return public | ({"hide_place": len(stored["hide_place"])} if "hide_place" in stored else {})


@cache
def users_secret() -> str:
    """The same for all of a user's outputs, as several shifts of one place would average out."""
    import platformdirs

    file, secret = platformdirs.user_config_path("kl-anon") / "place_secret", secrets.token_hex()
    with suppress(OSError):  # without a home folder, each output gets its own
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)
        with file.open("a+", errors="replace") as stream:  # of runs that start at once, the first to append decides
            if not file.stat().st_size:
                print(secret, file=stream, flush=True)
            stream.seek(0)
            return stream.readline().strip() or secret
    return secret
