"""Quality, size and CPU time of rewriting videos with nothing masked, for each preset and CRF.

python benchmarks/video_quality.py VIDEO... [--presets ultrafast veryfast] [--crf 17 24]
"""

import argparse
import tempfile
import time
from itertools import product
from pathlib import Path

import av
import numpy as np

from kl_anon_core.frames import Redacted
from kl_anon_core.media.videos.pixels import stored_planes
from kl_anon_core.media.videos.video import Video
from kl_anon_core.settings import Settings


def luma_psnr(first: Path, second: Path) -> np.ndarray:
    """In decibels, for each frame."""
    values = []
    with av.open(str(first)) as one, av.open(str(second)) as other:
        for pair in zip(one.decode(video=0), other.decode(video=0), strict=True):
            before, after = (stored_planes(frame)[0].samples.astype(np.float32) for frame in pair)
            peak = 2 ** pair[0].format.components[0].bits - 1
            values.append(10 * np.log10(peak**2 / max(np.mean((before - after) ** 2), 1e-3)))
    return np.array(values)


def main() -> None:
    defaults = Settings()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", nargs="+", type=Path)
    parser.add_argument("--presets", nargs="+", default=[defaults.video_preset])
    parser.add_argument("--crf", nargs="+", type=int, default=[defaults.video_crf])
    asked = parser.parse_args()
    print("| Video | Preset | CRF | Mean PSNR | Worst frame | Size against the input | CPU ms a frame |")
    print("|---" * 7 + "|")
    for path in asked.videos:
        for preset, crf in product(asked.presets, asked.crf):
            video = Video(path, Settings(video_preset=preset, video_crf=crf))
            with tempfile.TemporaryDirectory() as folder:
                start = time.process_time()
                video.rewrite(Path(folder), lambda frame: Redacted(frame.id, frame.picture, np.empty((0, 4), np.int32)))
                seconds, output = time.process_time() - start, Path(folder) / path.name
                psnr, size = luma_psnr(path, output), output.stat().st_size / path.stat().st_size
            figures = f"{psnr.mean():.1f} dB | {psnr.min():.1f} dB | {size:.2f} | {1000 * seconds / len(psnr):.0f}"
            print(f"| {path.name} | {preset} | {'unset' if crf is None else crf} | {figures} |")


if __name__ == "__main__":
    main()
