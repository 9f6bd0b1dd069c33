"""An interlaced video of a face that moves far between its two fields."""

import av
import numpy as np

from kl_anon_core import geometry
from kl_anon_core.demo import sample_frames, sample_parts
from tests.media.scenes import add_video, encode_frames

_SHIFT = 160


def write_interlaced(path):
    """Its path, and a test of whether masks hide the face in both fields."""
    [scene], face = sample_frames(1), np.array(sample_parts(0)[0])
    woven = scene.copy()
    woven[1::2] = np.roll(scene, _SHIFT, axis=1)[1::2]
    with av.open(str(path), "w") as container:
        stream = add_video(container, "prores", "yuv422p10le", size=scene.shape[1::-1])
        encode_frames(container, stream, range(3), lambda _: woven)
    faces = face + np.outer([0, _SHIFT], [1, 0, 1, 0])
    return path, lambda masks: bool((geometry.share_inside(faces, masks).max(axis=1, initial=0) > 0.8).all())
