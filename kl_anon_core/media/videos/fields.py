"""Reads and sets the field order of interlaced video."""

from enum import IntEnum
from fractions import Fraction

import av
from av.filter import Graph


class FieldOrder(IntEnum):
    """FFmpeg's values. The crossed ones differ from the first two only in how a container stores the fields."""

    TOP_FIRST = 2
    BOTTOM_FIRST = 3
    TOP_FIRST_CROSSED = 4
    BOTTOM_FIRST_CROSSED = 5

    @property
    def is_top_first(self) -> bool:
        return self in (FieldOrder.TOP_FIRST, FieldOrder.TOP_FIRST_CROSSED)


def field_order(stream: av.VideoStream, frame: av.VideoFrame) -> FieldOrder | None:
    """What the frame says, or else its container. None for progressive video."""
    declared = next((order for order in FieldOrder if order == stream.codec_context.field_order), None)
    if not frame.interlaced_frame:
        return declared
    # PyAV does not show a frame's field order, but this filter passes a frame or not by it.
    is_top_first = bool(_filtered(frame, "select", "eq(interlace_type,TOPFIRST)"))
    if declared and declared.is_top_first == is_top_first:
        return declared
    return FieldOrder.TOP_FIRST if is_top_first else FieldOrder.BOTTOM_FIRST


def flagged(frame: av.VideoFrame, order: FieldOrder) -> av.VideoFrame:
    """Encoders take the field order from each frame."""
    return _filtered(frame, "setfield", "tff" if order.is_top_first else "bff")[0]


def _filtered(frame: av.VideoFrame, name: str, argument: str) -> list[av.VideoFrame]:
    graph = Graph()
    graph.threads = 1
    source = graph.add(
        "buffer",
        video_size=f"{frame.width}x{frame.height}",
        pix_fmt=frame.format.name,
        time_base=str(frame.time_base or Fraction(1)),
        colorspace=str(frame.colorspace),
        range=str(frame.color_range),
    )
    graph.link_nodes(source, graph.add(name, argument), graph.add("buffersink")).configure()
    graph.vpush(frame)
    try:
        return [graph.vpull()]
    except av.BlockingIOError:
        return []
