"""What the review page may ask a session to do."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import BaseModel, Field, FiniteFloat

from kl_anon_core.errors import KlAnonError
from kl_anon_core.review.session import Session
from kl_anon_core.store.corrections import Decision


class OrderKind(StrEnum):
    APPROVE = auto()
    DRAW = auto()
    REMOVE = auto()
    KEEP = auto()  # visible, as its person has consented
    RESTORE = auto()  # a rejected candidate
    DROP = auto()
    UNDO = auto()
    APPLY = auto()
    STOP = auto()  # following
    START_CHECK = auto()
    AIM_CHECK = auto()
    ANSWER = auto()
    TAKE_BACK_ANSWER = auto()
    CLEAR_LEAK = auto()


class Order(BaseModel):
    kind: OrderKind
    version: int  # of the page's view; positions shift when dropped frames leave the output
    camera: int = 0
    position: int = 0
    event: str | None = None
    box: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat] = (0, 0, 0, 0)
    row: int = -1
    section: Annotated[int, Field(ge=0)] = 0  # of the wall
    decision: int | None = None  # to undo, or to add a key box to
    target: Annotated[float, Field(ge=1e-6, lt=1)] = 0.01
    seed: Annotated[int, Field(ge=0, lt=2**53)] | None = None
    is_leak: bool = False
    leak: tuple[str, str, int] = ("", "", 0)


def carry_out(order: Order, session: Session) -> Decision | None:
    """Gives the decision that it has taken or undone."""
    camera, position = order.camera, order.position
    match order.kind:
        case OrderKind.APPROVE:
            return session.approve(camera, order.event or "")
        case OrderKind.DRAW:
            return session.draw(camera, position, order.box, order.event, order.decision)
        case OrderKind.REMOVE | OrderKind.KEEP:
            return session.remove(camera, position, order.row, has_consent=order.kind == OrderKind.KEEP)
        case OrderKind.RESTORE:
            for candidate in session.wall(camera, order.section).rejected:
                if candidate.best[:2] == (position, order.row):
                    return session.restore(camera, candidate)
            raise KlAnonError("there is no such candidate")
        case OrderKind.DROP:
            return session.drop(camera, position, order.event)
        case OrderKind.UNDO:
            return session.undo(order.decision)
        case OrderKind.APPLY:
            session.apply()
        case OrderKind.START_CHECK:
            session.sampler.start(order.target, order.seed)
        case OrderKind.AIM_CHECK:
            session.sampler.aim(order.target)
        case OrderKind.ANSWER:
            session.sampler.answer((camera, position), order.is_leak, session.reviewer)
        case OrderKind.TAKE_BACK_ANSWER:
            session.sampler.take_back()
        case OrderKind.CLEAR_LEAK:
            session.sampler.clear(*order.leak)
    return None
