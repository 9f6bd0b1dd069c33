"""Times `kl-anon run --profile fast` beside deface, as whole commands, on clips joined into one video and on one photo.

python -m benchmarks.peer CLIP... --deface DEFACE

The clips must be of one size, and are played at 30 FPS. The photo is their first frame. DEFACE is the program of that
name, in an environment of its own that has onnxruntime. Each time is a median, and the two programs take turns.
"""

import argparse
import json
import shutil
import statistics
import tempfile
from pathlib import Path

import av

from benchmarks.breadth import KL_ANON, measure


def join(clips: list[Path], video: Path, photo: Path) -> int:
    """Gives the number of frames."""
    count = 0
    with av.open(video, "w") as joined:
        stream = joined.add_stream("libx264", 30, options={"crf": "20", "preset": "veryfast"})
        for clip in clips:
            with av.open(clip) as container:
                for frame in container.decode(video=0):
                    if not count:
                        stream.codec_context.width, stream.codec_context.height = frame.width, frame.height
                        frame.to_image().save(photo, quality=92)
                    joined.mux(stream.encode(av.VideoFrame.from_ndarray(frame.to_ndarray(format="yuv420p"), "yuv420p")))
                    count += 1
        joined.mux(stream.encode())
    return count


def compare(source: Path, frames: int, deface: Path, repeats: int) -> None:
    out, ours, theirs = source.with_name("out"), [], []
    for _ in range(repeats):
        shutil.rmtree(out, ignore_errors=True)
        ours.append(measure(*KL_ANON, "run", source, "-o", out, "--profile", "fast"))
        if json.loads((out / "qc_summary_report.json").read_bytes())["counts"]["frames"] != frames:
            raise SystemExit("not every frame was written")
        theirs.append(measure(deface, "--backend", "onnxrt", source, "-o", source.with_stem("defaced")))
    seconds = [statistics.median(time for time, _ in runs) for runs in (ours, theirs)]
    for name, time, runs in zip(("kl-anon", "deface"), seconds, (ours, theirs), strict=True):
        every, peak = ", ".join(f"{time:.2f}" for time, _ in runs), max(megabytes for _, megabytes in runs)
        print(f"{source.name}, {name}: {time:.2f} s ({every}), {frames / time:.1f} frames/s, {peak:.0f} MB")
    print(f"{source.name}: {seconds[1] / seconds[0]:.2f} times deface's speed on {frames} frames", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clips", nargs="+", type=Path)
    parser.add_argument("--deface", type=Path, required=True)
    parser.add_argument("--repeats", type=int, default=3, help="of the video; the photo gets three times as many")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        video, photo = Path(work, "video.mp4"), Path(work, "photo.jpg")
        frames = join(given.clips, video, photo)
        compare(photo, 1, given.deface.absolute(), 3 * given.repeats)  # which also warms the caches
        compare(video, frames, given.deface.absolute(), given.repeats)


if __name__ == "__main__":
    main()
