"""The review page and the report in real Chromium."""

from playwright.sync_api import expect

from tests.bags.bare_files import write_mcap
from tests.review import street
from tests.review.page import drag, pictures_in, press
from tests.review.street import COUNT, PEAK, SIGN, plate, report_of, shows


def test_a_mask_drawn_with_the_mouse_hides_the_whole_track_in_the_new_bag(out, serve, page):
    assert all(shows(rgb, index, plate(index)) for index, rgb in enumerate(pictures_in(out / "drive")))
    page.goto(serve(out).url)
    expect(page.locator("#moment")).to_contain_text(f"frame {PEAK}")
    expect(page.locator("#strip canvas")).to_have_count(9)

    drag(page, plate(PEAK))
    expect(page.locator("#message")).to_contain_text(f"through {COUNT} frames")
    expect(page.locator("#status")).to_have_text("Masked")
    page.click("#apply")
    expect(page.locator("#message")).to_contain_text("Nothing is left to review")

    pictures = pictures_in(out / "drive")
    assert len(pictures) == COUNT and not any(shows(rgb, index, plate(index)) for index, rgb in enumerate(pictures))
    with page.expect_popup() as opened:
        page.click("text=Report")
    expect(opened.value.locator("#verdict h2")).to_have_text("Reviewed: nothing is left open")
    expect(opened.value.locator("#trail")).to_contain_text("Drew a mask")


def test_every_decision_can_be_made_by_keyboard(out, serve, page):
    page.goto(serve(out).url)
    press(page, "a", "Approved")
    press(page, "u", "Undone: an approval")
    press(page, "Shift+X", f"{COUNT} frames will be dropped")
    press(page, "Control+z", "Undone: a drop")
    page.keyboard.press("m")
    press(page, "r", f"removed from {COUNT} frames")
    page.keyboard.press("n")
    expect(page.locator("#draw")).to_be_enabled()
    for key in "d", "Shift+ArrowLeft", "ArrowDown":
        page.keyboard.press(key)
    press(page, "Enter", f"through {COUNT} frames")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#moment")).to_contain_text(f"frame {PEAK + 1}")
    press(page, "x", "1 frame will be dropped")
    page.reload()
    expect(page.locator("#apply")).to_contain_text("Apply 3 decisions")
    press(page, "Control+Enter", "To review: 1 event")

    kept = [index for index in range(COUNT) if index != PEAK + 1]
    for index, rgb in zip(kept, pictures_in(out / "drive"), strict=True):
        assert shows(rgb, index, SIGN) and not shows(rgb, index, plate(index))
    assert [step["kind"] for step in report_of(out)["recordings"][0]["review"]] == ["remove", "draw", "drop"]


def test_names_stay_text_and_the_report_loads_nothing(tmp_path, serve, page):
    topic = '/../../<img src=x onerror="window.ran=1">{{7*7}}</style><script>window.ran=1</script>'
    name, out = '<b onmouseover="ran=1">&amp;.mcap', tmp_path / "out"
    street.run(write_mcap(tmp_path / name, [street.camera(topic), street.camera("/other")]), out)
    assert {path.name for path in tmp_path.iterdir()} == {name, "out"}

    page.goto(serve(out).url)
    expect(page.locator("#events")).to_contain_text(topic)
    expect(page.locator("#camera")).to_contain_text(topic)
    assert page.evaluate("[window.ran, document.querySelectorAll('img, b').length]") == [None, 0]

    asked = []
    page.goto("about:blank")
    page.on("request", lambda request: asked.append(request.url))
    page.goto((out / "report.html").as_uri())
    expect(page.locator("h1")).to_have_text(name)
    expect(page.locator("#timeline")).to_contain_text(topic)
    expect(page.locator("#verdict")).to_have_css("border-left-width", "6px")  # the policy lets its own style in
    assert page.evaluate("[window.ran, document.querySelectorAll('script, b').length]") == [None, 0]
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True, True]
    assert [url for url in asked if not url.startswith("data:")] == [(out / "report.html").as_uri()]
