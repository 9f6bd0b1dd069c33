"""Tells from its name whether a class in a label file is a plate, a face, a head or none of them."""

import re

OTHER = "other"
KINDS = ("plate", "face", "head", OTHER)

_NOT_A_PERSONS = r"(?!.*\b(clock|watch|signal|traffic|sign|shower|dog|cat|animal|dinner|steel|name)\b)"
# The last word decides: a "car plate" is a plate, but "plate text" and a "head light" are not.
_PATTERNS = {
    "plate": r"(.* )?((number|num|licen[cs]e|car|vehicle|reg\w*)?plates?( number| no)?|lp)|licen[cs]es?",
    "face": r"(.* )?(human)?faces?( mask)?",
    "head": r"(.* )?((human)?heads?|(no)?helmets?( on| off)?|hard ?hats?)",
}


def kind_of(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    words = " ".join(re.findall(r"[^\W\d_]+", spaced.lower()))
    # A "rider with helmet" is a whole rider, while "without helmet" is a bare head.
    subject = re.split(r"(?<=\w) (?:with|without|wearing) |(?<=rider|erson|biker) no ", words)[0]
    return next(
        (kind for kind, pattern in _PATTERNS.items() if re.fullmatch(_NOT_A_PERSONS + f"({pattern})", subject)), OTHER
    )
