"""Topics that are recorded beside the cameras, each treated as the plan of a bag would treat it."""

import re
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from threading import Lock

from ament_index_python import get_package_share_directory
from rclpy.node import Node

from kl_anon_core.media.bags import Topic, TopicVerdict, describe_qos, judge
from kl_anon_core.media.bags.verdict import BLANKED
from kl_anon_core.media.recording import Account, Action, Treatment, WithheldError
from kl_anon_core.settings import Settings
from kl_anon_nodes.follower import Follower, message_class

COPIED = (Action.COPY, Action.COPY_UNINSPECTED)
_DEPTH = 1000
_MAX_WAITING_BYTES = 256 << 20
_MESSAGE_OVERHEAD = 256
_PICTURES = "it holds pictures, which are recorded only from a camera"


class SideTopics:
    def __init__(self, node: Node, names: tuple[str, ...], settings: Settings) -> None:
        self.verdicts: dict[str, TopicVerdict] = {}
        self._settings = settings
        self._lock = Lock()
        self._waiting: deque[tuple[Follower, bytes, int]] = deque()
        self._room = _MAX_WAITING_BYTES
        self._overflow: Counter[str] = Counter()
        topics = dict.fromkeys(map(node.resolve_topic_name, names))
        self._followers = [Follower(node, topic, _DEPTH, self._take) for topic in topics]

    def arrived(self, account: Account) -> Iterator[tuple[Topic, bytes, int]]:
        """The messages since the last call that may be written, with their times. The others are counted."""
        with self._lock:
            waiting, overflow = self._waiting, self._overflow
            self._waiting, self._overflow, self._room = deque(), Counter(), _MAX_WAITING_BYTES
        for name, count in overflow.items():
            account.tallies[name].read += count
            account.tallies[name].left_out["the disk was too slow"] += count
        for follower, payload, arrived_ns in waiting:
            verdict = self.verdicts.get(follower.topic) or self._judge(follower, payload)
            tally = account.tallies[follower.topic]
            tally.read += 1
            try:
                if verdict.action not in COPIED:
                    raise WithheldError(verdict.note)
                payload = bytes(verdict.cleaned(payload))
            except WithheldError as error:
                tally.left_out[str(error)] += 1
            else:
                yield verdict.topic, payload, arrived_ns

    def treatments(self) -> list[Treatment]:
        return [
            verdict.treatment()
            if (verdict := self.verdicts.get(follower.topic))
            else Treatment(follower.topic, follower.type, Action.DROP, 0, follower.fault or "no message arrived")
            for follower in self._followers
        ]

    def fault(self) -> str:
        refused = [name for name, verdict in self.verdicts.copy().items() if verdict.note == _PICTURES]
        faults = [f"{name} is not recorded: {_PICTURES}" for name in refused]
        return "; ".join(faults + [follower.fault for follower in self._followers if follower.fault])

    def _take(self, follower: Follower, payload: bytes, arrived_ns: int) -> None:
        with self._lock:
            if self._room > 0:
                self._room -= len(payload) + _MESSAGE_OVERHEAD
                self._waiting.append((follower, payload, arrived_ns))
            else:
                self._overflow[follower.topic] += 1

    def _judge(self, follower: Follower, first: bytes) -> TopicVerdict:
        qos = describe_qos(publisher.qos_profile for publisher in follower.publishers)
        verdict = judge(
            Topic(follower.topic, follower.type, definition(follower.type), qos=qos), [first], self._settings
        )
        if verdict.action is Action.REDACT and verdict.is_cloud:  # no detector looks at it here
            verdict = replace(verdict, action=Action.COPY, note=BLANKED)
        elif verdict.action in (Action.REDACT, Action.REFUSE):
            verdict = replace(verdict, action=Action.DROP, note=_PICTURES, identifies="")
        self.verdicts[follower.topic] = verdict
        return verdict


def definition(type: str) -> bytes:
    """An installed type's .msg text, followed by that of every type in it. Empty if one has no such file."""
    names, texts = [type.replace("/msg/", "/")], list[str]()
    for name in names:
        package, *_, kind = name.split("/")
        try:
            text = Path(get_package_share_directory(package), "msg", f"{kind}.msg").read_text(encoding="utf-8")
        except (LookupError, OSError):
            return b""
        texts.append(f"{'=' * 80}\nMSG: {name}\n{text}" if texts else text)
        inner = re.findall(r"\w+/\w+", " ".join(message_class(name).get_fields_and_field_types().values()))
        names += [other for other in dict.fromkeys(inner) if other not in names]
    return "\n".join(texts).encode()
