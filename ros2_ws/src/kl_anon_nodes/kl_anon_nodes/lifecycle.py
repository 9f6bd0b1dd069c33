"""The standard states and services of a managed node."""

from collections.abc import Callable
from functools import partial
from typing import Any

from lifecycle_msgs.msg import State
from lifecycle_msgs.srv import ChangeState
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.lifecycle import LifecycleNodeMixin


class Managed(LifecycleNodeMixin):
    """For a `Node`. It is set up as it starts, so of all states only the active one makes a difference."""

    def offer_lifecycle(self, autostart: bool) -> None:
        LifecycleNodeMixin.__init__(self)
        [change] = (service for service in self.services if service.srv_type is ChangeState)
        change.callback = partial(_change_or_refuse, change.callback)
        if autostart:
            self.trigger_configure()
            self.trigger_activate()

    @property
    def is_active(self) -> bool:
        return self._state_machine.current_state[0] == State.PRIMARY_STATE_ACTIVE


def _change_or_refuse(change: Callable[[Any, Any], Any], request: Any, response: Any) -> Any:
    """rclpy raises if a transition is asked for by a number that the present state lacks, which would end the node."""
    try:
        return change(request, response)
    except rclpy_implementation.RCLError:
        return ChangeState.Response(success=False)
