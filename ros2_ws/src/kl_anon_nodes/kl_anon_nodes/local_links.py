"""Links between the nodes of one process, which pass on pictures without serialising or copying them."""

from collections import defaultdict
from collections.abc import Callable
from copy import copy
from typing import Any


class LocalLink:
    """Stands in for a publisher and its subscriptions."""

    def __init__(self) -> None:
        self.subscribers: list[Callable[[Any], None]] = []

    def publish(self, message: Any) -> None:
        """A stage writes only to the ticket and to the message's own fields, so each gets a copy of those."""
        for take in self.subscribers:
            own = copy(message)
            if hasattr(own, "ticket"):
                own.ticket = copy(own.ticket)
            take(own)

    def get_subscription_count(self) -> int:
        return len(self.subscribers)


LocalLinks = defaultdict[str, LocalLink]  # by topic
