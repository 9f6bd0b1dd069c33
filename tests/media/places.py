"""A home, and positions east of it."""

import math
from functools import reduce
from operator import xor

HOME = (-3.13921, 101.68693)
HIDDEN = {"hide_place": [(*HOME, 100)], "place_secret": "a secret"}  # all within 100 m goes, and all beyond 200 m stays


def east(metres):
    return HOME[0], HOME[1] + math.degrees(metres / 6_371_000) / math.cos(math.radians(HOME[0]))


def sentence(metres, kind="RMC", has_fix=True):
    (south, south_minutes), (degrees, minutes) = (divmod(abs(value) * 60, 60) for value in east(metres))
    place = f"{south:02.0f}{south_minutes:07.4f},S,{degrees:03.0f}{minutes:07.4f},E"
    body = {
        "RMC": f"GNRMC,120000.00,{'VA'[has_fix]},{place},9.7,90.0,010126,,,A",
        "GGA": f"GPGGA,120000.00,{place},{has_fix:d},08,0.9,54.4,M,46.9,M,,",
        "GLL": f"GPGLL,{place},120000.00,{'VA'[has_fix]}",
    }[kind]
    return f"${body}*{reduce(xor, body.encode()):02X}"
