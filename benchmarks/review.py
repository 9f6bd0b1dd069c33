"""How quickly the review page plays and steps, in Chromium.

    python benchmarks/review.py OUT             # an output of your own
    python benchmarks/review.py OUT --hour DIR  # its video, repeated into one hour for each of three cameras

The second needs ffmpeg, an OUT that holds one video, and room in the new folder DIR for three hours of that.
"""

import argparse
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path
from threading import Thread

import numpy as np
from playwright.sync_api import Page, sync_playwright

from kl_anon_core.review.server import ReviewServer
from kl_anon_core.review.session import open_review
from kl_anon_core.store.layout import ledger_of, ledgers_in
from kl_anon_core.store.ledger import Ledger

CAMERAS, SECONDS = 3, 3600
PLAYED, STEPS = 120, 20
PRESS = """async ([key, goal]) => {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const isThere = () => key === " " ? stage.dataset.position >= goal : stage.dataset.position == goal;
    await new Promise((resolve) => new MutationObserver((_, observer) => isThere() && resolve(observer.disconnect()))
        .observe(stage, { attributeFilter: ["data-position"] }));
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""


def write_hour(out: Path, folder: Path) -> None:
    [path] = ledgers_in(out)
    with closing(Ledger(path)) as ledger:
        name, stamps = ledger.facts()["name"], [one.verdict.id.stamp_ns for one in ledger.verdicts()]
    count = len(stamps)
    length_ns = round((stamps[-1] - stamps[0]) * count / (count - 1))
    repeats = -(-SECONDS * 10**9 // length_ns)
    (folder / "ledger").mkdir(parents=True)
    names = [f"camera{number}{Path(name).suffix}" for number in range(CAMERAS)]
    command = ["ffmpeg", "-v", "error", "-stream_loop", str(repeats - 1), "-i", out / name, "-c", "copy"]
    subprocess.run([*command, folder / names[0]], check=True)
    for new in names:
        if new != names[0]:
            (folder / new).hardlink_to(folder / names[0])
        with closing(sqlite3.connect(shutil.copy(path, ledger_of(folder, new)))) as database, database:
            database.execute("UPDATE facts SET value = replace(value, ?, ?)", (f'"{name}"', f'"{new}"'))
            database.execute("DELETE FROM facts WHERE name IN ('source', 'digest')")
            database.execute("UPDATE frames SET stream = ?, still = NULL", (new,))
            query = """INSERT INTO frames SELECT stream, number + ?, stamp_ns + ?, name, width, height, detections,
                       masks, verdict, still FROM frames WHERE stream = ? AND number < ?"""
            database.executemany(query, [(turn * count, turn * length_ns, new, count) for turn in range(1, repeats)])


def go_to(page: Page, position: int) -> None:
    page.locator("#scrubber").fill(str(position))
    page.wait_for_selector(f"#stage[data-position='{position}']", state="attached")


def measure(page: Page, count: int) -> None:
    session = page.context.browser.new_browser_cdp_session()

    def cpu_ms() -> np.ndarray:
        browser = sum(one["cpuTime"] for one in session.send("SystemInfo.getProcessInfo")["processInfo"])
        return 1000 * np.array([time.process_time(), browser])

    def cost(before: np.ndarray, frames: int) -> str:
        return "CPU for each: {:.0f} ms in the server, {:.0f} ms in the browser".format(*(cpu_ms() - before) / frames)

    start = max(count // 2 - PLAYED, 1)
    played = min(PLAYED, count - 1 - start)
    for speed in 1, 4:
        go_to(page, start)
        page.select_option("#speed", str(speed))
        before = cpu_ms()
        rate = 1000 * played / page.evaluate(PRESS, [" ", start + played])
        print(f"Playing at {speed}x: {rate:.1f} frames/s. {cost(before, played)}")
    for name, key, step in ("forwards", "ArrowRight", 1), ("back", "ArrowLeft", -1):
        go_to(page, start := (2 + step) * count // 4)
        before, times = cpu_ms(), []
        for turn in range(1, STEPS + 1):
            times.append(page.evaluate(PRESS, [key, start + step * turn]))
            page.wait_for_timeout(100)
        print(f"A step {name}: median {np.median(times):.0f} ms, longest {max(times):.0f} ms. {cost(before, STEPS)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("--hour", type=Path, metavar="DIR")
    arguments = parser.parse_args()
    if arguments.hour and not arguments.hour.exists():
        write_hour(arguments.out, arguments.hour)
    start = time.process_time()
    with open_review(arguments.hour or arguments.out) as review, ReviewServer(review) as server:
        print(f"Opening: {time.process_time() - start:.1f} s of CPU")
        Thread(target=server.serve_forever, daemon=True).start()
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.set_default_timeout(120_000)
            page.goto(server.url)
            page.wait_for_selector("#draw:enabled")
            measure(page, int(page.get_attribute("#scrubber", "max")) + 1)
        server.shutdown()


if __name__ == "__main__":
    main()
