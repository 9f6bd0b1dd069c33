"""rosbag2's metadata.yaml. The storage files are the truth; this is brought into line with them, in its own version."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import yaml

from kl_anon_core.media.bags.storage.base import Digest
from kl_anon_core.media.bags.topics import Topic

Description = dict[str, Any]

_ROOT = "rosbag2_bagfile_information"
_MAX_BYTES = 1 << 24
_PORTABLE_VERSION = 5  # Humble's, which later versions read too
_NAMED_QOS_VERSION = 9  # from here on, QoS policies are words, in a list instead of a string


class _MetadataLoader(yaml.SafeLoader):
    """YAML 1.1 would turn a topic called `on`, or custom data such as 007 and 12:30, into something else."""

    yaml_implicit_resolvers: ClassVar[dict] = {}  # type: ignore[misc]


for _tag, _pattern in {"int": r"-?(0|[1-9]\d{0,19})", "bool": "true|false", "null": "~|null|"}.items():
    _MetadataLoader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"({_pattern})$"), None)


@dataclass(frozen=True)
class Written:
    """One finished storage file."""

    name: str
    topics: dict[int, Topic]
    digest: Digest


def _load(text: str | bytes) -> Any:
    try:
        return yaml.load(text, _MetadataLoader) if len(text) <= _MAX_BYTES else None
    except (yaml.YAMLError, RecursionError, ValueError):
        return None


def parse(text: str | bytes) -> Description | None:
    """None if the text is no description of a bag. The copy inside a storage file has no root key."""
    loaded = _load(text)
    found = loaded.get(_ROOT, loaded) if isinstance(loaded, dict) else None
    return found if isinstance(found, dict) and isinstance(found.get("version"), int) else None


def read(path: Path) -> Description | None:
    with path.open("rb") as file:
        return parse(file.read(_MAX_BYTES + 1))


def dump(description: Description, is_embedded: bool = False) -> str:
    content = description if is_embedded else {_ROOT: description}
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=1 << 30)


def _list(description: Description, key: str) -> list:
    return found if isinstance(found := description.get(key), list) else []


def _entries(description: Description) -> list[dict[str, Any]]:
    entries = _list(description, "topics_with_message_count")
    return [entry for entry in entries if isinstance(entry, dict) and isinstance(entry.get("topic_metadata"), dict)]


def _text(value: Any) -> str:
    return str(value) if isinstance(value, str | int) else ""


def listed_files(description: Description) -> list[str]:
    return [path for path in _list(description, "relative_file_paths") if isinstance(path, str)]


def stated_counts(description: Description) -> Counter[str]:
    counts: Counter[str] = Counter()
    for entry in _entries(description):
        if isinstance(entry.get("message_count"), int):
            counts[_text(entry["topic_metadata"].get("name"))] += entry["message_count"]
    return counts


def blank(
    storage: str, topics: Collection[Topic], packs_files: bool = False, packs_messages: bool = False
) -> Description:
    """For a bag that has no description, in the oldest version that can hold its QoS."""
    has_named_qos = any(re.search(r"reliability: *[a-z]", topic.qos) for topic in topics)
    mode = "FILE" if packs_files else "MESSAGE" if packs_messages else ""
    start = {"version": _NAMED_QOS_VERSION if has_named_qos else _PORTABLE_VERSION, "storage_identifier": storage}
    start |= {"compression_format": "zstd" if mode else "", "compression_mode": mode}
    return start | ({"custom_data": None, "ros_distro": ""} if has_named_qos else {})


def restate(description: Description, files: list[Written], dropped: Collection[str] = ()) -> Description:
    """The description with the topics, counts, times and file names of what was written. All else stays."""
    counts: Counter[tuple[str, str]] = Counter()
    topics: dict[tuple[str, str], Topic] = {}
    for file in files:
        for channel, topic in file.topics.items():
            topics.setdefault((topic.name, topic.type), topic)
            counts[topic.name, topic.type] += file.digest.counts[channel]
    described = {}
    for entry in _entries(description):
        name, type = (_text(entry["topic_metadata"].get(key)) for key in ("name", "type"))
        if name not in dropped:
            # The two may spell a type differently. A topic that the files do not mention is an empty one.
            alike = [key for key in topics if key[0] == name and key not in described]
            described[(name, type) if (name, type) in topics or not alike else alike[0]] = entry["topic_metadata"]
    for key, topic in topics.items():
        if key not in described:
            described[key] = _describe_topic(topic, description["version"])
    restated = description | _span([file.digest for file in files])
    restated["topics_with_message_count"] = [
        {"topic_metadata": metadata, "message_count": counts[key]} for key, metadata in described.items()
    ]
    # Before version 4, paths began with the folder's own name, which readers strip.
    folders = [path.rpartition("/")[0] for path in listed_files(description) if description["version"] < 4]
    prefix = f"{folders[0]}/" if folders and folders[0] else ""
    restated["relative_file_paths"] = [prefix + file.name for file in files]
    if description["version"] >= _PORTABLE_VERSION:
        restated["files"] = [{"path": file.name} | _span([file.digest]) for file in files]
    return restated


def _span(digests: list[Digest]) -> Description:
    times = [time for digest in digests for time in (digest.start_ns, digest.end_ns) if time is not None] or [0]
    return {
        "starting_time": {"nanoseconds_since_epoch": min(times)},
        "duration": {"nanoseconds": max(times) - min(times)},
        "message_count": sum(digest.counts.total() for digest in digests),
    }


def _describe_topic(topic: Topic, version: int) -> dict[str, Any]:
    qos = (_load(topic.qos) or []) if version >= _NAMED_QOS_VERSION else topic.qos
    described = {"name": topic.name, "type": topic.type, "serialization_format": topic.serialization}
    return described | {"offered_qos_profiles": qos, "type_description_hash": topic.type_hash}
