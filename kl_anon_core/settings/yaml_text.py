"""Reads YAML without guessing types, so that `no`, `010` and `1e-2` reach a validator as they were written."""

import re
from typing import Any

import yaml


class _Loader(yaml.BaseLoader):
    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key.value, str):
                if key.value in seen:
                    raise ValueError(f"line {key.start_mark.line + 1} gives {key.value} a second time")
                seen.add(key.value)
        return super().construct_mapping(node, deep)


_Loader.add_implicit_resolver("!null", re.compile(r"(~|null|Null|NULL|)$"), [*"~nN", ""])
_Loader.add_constructor("!null", lambda *_: None)


def parse_yaml(data: bytes) -> Any:
    """Mappings, lists, text and None. Any fault is a `ValueError` of one line."""
    try:
        documents = [document for document in yaml.load_all(data, _Loader) if document is not None]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        advice = "; put * in quotes" if "alias" in str(error) else ""
        advice += "; the file holds no-break spaces, which YAML takes for letters" if b"\xc2\xa0" in data else ""
        raise ValueError(f"line {line} is not valid YAML: {error.problem}{advice}") from error
    except yaml.YAMLError as error:
        raise ValueError("it is not text in UTF-8") from error
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error
    if len(documents) > 1:
        raise ValueError("it holds several YAML documents; remove the --- between them")
    return documents[0] if documents else None
