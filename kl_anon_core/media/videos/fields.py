"""Interlaced video, in which the even and the odd rows of a frame, its two fields, show two moments."""

from enum import IntEnum
from fractions import Fraction

import av
import cv2
import numpy as np
from av.filter import Graph

_BLOCK_ROWS, _BLOCK_COLUMNS, _COLUMN_STEP = 16, 4, 4  # combing is sought in 16x16 pixels, at every fourth column
_COMB_LEVELS = 12  # of 255; lower finds fainter combing, and has more progressive frames searched twice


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


def is_combed(samples: np.ndarray, bits: int) -> bool:
    """Whether rows differ somewhere far more from the next than from the one after, as moving fields make them."""
    down, across = (samples.shape[0] - 2) // _BLOCK_ROWS, samples.shape[1] // (_COLUMN_STEP * _BLOCK_COLUMNS)
    if down < 1 or across < 1:
        return False
    columns = samples[: down * _BLOCK_ROWS + 2, ::_COLUMN_STEP][:, : across * _BLOCK_COLUMNS]
    rows = np.ascontiguousarray(columns >> (bits - 8) if bits > 8 else columns, np.uint8)
    near, far = (
        cv2.absdiff(rows[:-2], other).reshape(down, _BLOCK_ROWS, -1).sum(axis=1, dtype=np.int16)
        for other in (rows[1:-1], rows[2:])
    )
    excess = cv2.resize(near - 2 * far, (across, down), interpolation=cv2.INTER_AREA)
    return bool(excess.max() > _COMB_LEVELS * _BLOCK_ROWS)


def keep_field(samples: np.ndarray, first_row: int) -> None:
    """Limits each row of the other field to the range of its neighbours, so that what stands still stays sharp."""
    own, other = samples[first_row::2], samples[1 - first_row :: 2]
    if len(own):
        padded = np.concatenate([own[:1]] * first_row + [own, own[-1:]])
        above, below = padded[: len(other)], padded[1 : len(other) + 1]
        np.clip(other, np.minimum(above, below), np.maximum(above, below), out=other)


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
