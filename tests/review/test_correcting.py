"""In real Chromium: what the page says was done is true of the output."""

import re
from threading import Thread

import pytest
from playwright.sync_api import expect

from kl_anon_core import cli
from kl_anon_core.detections import Flag
from kl_anon_core.review.server import ReviewServer
from tests.review import square, street
from tests.review.page import apply, drag, go_to, on_screen, pictures_in, press, ready, view
from tests.review.square import BEHIND, COUNT, POSTER, head, neighbour, shows, walker
from tests.review.street import report_of


def open_in(out, box_at):
    return [index for index, rgb in enumerate(pictures_in(out / "drive")) if shows(rgb, index, box_at(index))]


def flag_on_neighbour(index):
    return [Flag("possible_head", neighbour(index), 0.9 - index / 100, 2)]


@pytest.mark.parametrize("found", [square.weak_sightings, lambda _: []], ids=["sighted", "unseen"])
def test_a_drawn_mask_stops_where_it_is_unsure_and_goes_on_from_a_key_box(tmp_path, serve, page, found):
    out = square.run(tmp_path, found)
    page.goto(serve(out).url)
    go_to(page, 3)
    drag(page, walker(3))
    expect(page.locator("#message")).to_contain_text("following became unsure")
    last = int(re.search(r"after frame (\d+)", page.inner_text("#message"))[1])
    assert 8 <= last < BEHIND[0]
    expect(page.locator("#strip span").last).to_have_text(f"frame {last}")
    apply(page)
    assert min(open_in(out, walker)) > last and len(open_in(out, neighbour)) == COUNT

    go_to(page, 25)
    page.keyboard.press("b")
    drag(page, walker(25))
    expect(page.locator("#message")).to_contain_text(re.compile(rf"through {COUNT} frames, \d+ of them interpolated"))
    apply(page)
    assert open_in(out, walker) == [] and len(open_in(out, neighbour)) == COUNT


def test_a_removed_mask_leaves_none_of_its_tracks_and_takes_no_passer_by_along(tmp_path, serve, page):
    def passer(index):
        return 240 + 4 * index, 150, 270 + 4 * index, 180

    def found(index):
        second = [head((303, 152, 333, 184), 7)] * (5 <= index < 12)
        return [head(POSTER, 5 if index < 20 else 6), *second, head(passer(index), 8)]

    out = square.run(tmp_path, found)
    page.goto(serve(out).url)
    ready(page)
    page.mouse.click(*on_screen(page, 315, 165))
    press(page, "r", f"removed from {COUNT} frames")
    expect(page.locator("#message")).to_contain_text("another object's mask lies on the same place")
    apply(page)
    pictures = pictures_in(out / "drive")
    assert all(shows(pictures[index], index, POSTER) for index in (*range(7), *range(24, COUNT)))
    assert not shows(pictures[15], 15, POSTER) and report_of(out)["counts"]["masks"] == COUNT


def test_every_command_report_and_page_gives_one_verdict(tmp_path, serve, page):
    out = square.run(tmp_path, count=4)
    review = ["review", str(out), "--strict"]
    page.goto(serve(out).url)
    expect(page.locator("#verdict")).to_have_text("Nothing is left to review.")
    drag(page, POSTER)
    expect(page.locator("#verdict")).to_have_text("Not in the output yet: 1 decision.")
    assert cli.main(review) == 3 and report_of(out)["verdict"] == "review_required"
    assert "not in the files yet: 1 decision" in (out / "report.html").read_text()
    press(page, "x", "1 frame will be dropped")
    apply(page)
    assert cli.main(review) == 0 and report_of(out)["verdict"] == "high_confidence"
    assert report_of(out)["verdict_counts"]["lost_pictures"] == 0


def test_an_event_stays_open_until_it_is_covered_or_approved(tmp_path, serve, page):
    def flags(index):
        return [Flag("possible_head", POSTER, 0.9), Flag("dense_crowd", (60, 50, 150, 120), 0.6)]

    page.goto(serve(square.run(tmp_path, flags=flags, count=1, photos=True)).url)
    for count, box in enumerate([(292, 150, 300, 158), (311, 161, 319, 169), (300, 150, 314, 180)], 1):
        drag(page, box)
        expect(page.locator("#decisions li")).to_have_count(count)
        expect(page.locator("#message")).to_contain_text("The event stays open")
    drag(page, (314, 150, 330, 180))
    expect(page.locator("#status")).to_have_text("Masked")
    page.locator("#decisions li").nth(1).get_by_text("Undo").click()  # the other half
    expect(page.locator("#status")).to_contain_text("Risk")
    page.locator("#events button").last.click()
    drag(page, walker(0))
    expect(page.locator("#decisions li")).to_have_count(4)
    expect(page.locator("#tally")).to_have_text("0 of 2 events decided")


def test_decisions_land_on_the_photo_on_the_screen_and_the_reports_name_it(tmp_path, serve, page):
    out = square.run(tmp_path, flags=lambda index: flag_on_neighbour(index) * (index != 1), count=6, photos=True)
    page.goto(serve(out).url)
    ready(page)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#moment")).to_have_text("p1.png")
    expect(page.locator("#approve")).to_be_disabled()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#moment")).to_have_text("p2.png")
    for button, then in ("#approve", "p3.png"), ("#drop", "p4.png"):
        page.dblclick(button, delay=60)
        expect(page.locator("#moment")).to_have_text(then)
    drag(page, neighbour(4))
    expect(page.locator("#message")).to_contain_text("1 photo")
    assert "frame" not in page.inner_text("body").lower()
    apply(page)

    expect(page.locator("#tally")).to_have_text("3 of 5 events decided")
    [recording] = report_of(out)["recordings"]
    assert (recording["counts"]["decided_events"], recording["counts"]["events"]) == (3, 2)
    done = [(step["kind"], *step["photos"]) for step in recording["review"]]
    assert done == [("approve", "p2.png"), ("drop", "p3.png"), ("draw", "p4.png")]
    page.goto((out / "report.html").as_uri())
    expect(page.locator("#trail tr").nth(2)).to_contain_text("p3.png")
    for section in "verdict", "spot-check", "timeline", "events", "trail":
        assert "frame" not in page.inner_text(f"#{section}").lower()


def test_a_held_arrow_moves_the_picture_and_the_zoom_lets_go(tmp_path, serve, page):
    page.goto(serve(square.run(tmp_path, flags=lambda index: flag_on_neighbour(index) * (index == 0))).url)
    ready(page)
    assert view(page)[2] < street.WIDTH
    hold = """async () => {
        const seen = new Set(), stage = document.getElementById("stage"), slider = document.getElementById("scrubber");
        let ahead = 0;
        while (stage.dataset.position < 12) {
            const held = { key: "ArrowRight", repeat: true, bubbles: true };
            document.body.dispatchEvent(new KeyboardEvent("keydown", held));
            ahead = Math.max(ahead, slider.value - stage.dataset.position);
            await new Promise((resolve) => setTimeout(resolve));
            seen.add(Number(stage.dataset.position));
        }
        return [ahead, [...seen].filter(Boolean)];
    }"""
    assert page.evaluate(hold) == [1, [*range(1, 13)]]
    assert view(page)[2] >= street.WIDTH


def test_the_title_is_whole_and_an_outdated_tab_explains_itself(out, serve, browser):
    server, page = serve(out), browser.new_page(viewport={"width": 1280, "height": 720})
    page.goto(server.url)
    expect(page.locator("#reason")).to_have_text("Vehicle with no plate mask")
    cut = "[...document.querySelectorAll('html, h1, h2, li strong')].filter(e => e.scrollWidth > e.clientWidth).length"
    assert page.evaluate(cut) == 0

    server.shutdown()
    server.server_close()
    with ReviewServer(server.session, server.server_port) as restarted:
        Thread(target=restarted.serve_forever, args=[0.02], daemon=True).start()
        page.keyboard.press("a")
        expect(page.locator("#message")).to_contain_text("earlier start")
        page.reload()
        expect(page.locator("h1")).to_have_text("kl-anon review")
        expect(page.locator("p")).to_contain_text("Open the address that it printed last")
        restarted.shutdown()
    page.close()


def test_it_plays_pauses_for_drawing_and_zooms_with_the_wheel(tmp_path, serve, page):
    out = square.run(tmp_path)
    page.goto(serve(out).url)
    ready(page)
    watch = """() => new MutationObserver(() => (window.seen ??= new Set()).add(Number(stage.dataset.position)))
        .observe(stage, { attributeFilter: ["data-position"] })"""
    page.evaluate(watch)
    page.keyboard.press("3")
    page.keyboard.press("Space")
    expect(page.locator("#stage")).to_have_attribute("data-position", str(COUNT - 1))
    assert page.evaluate("[...seen].filter(Boolean)") == [*range(1, COUNT)]

    ready(page)
    page.mouse.move(*on_screen(page, 315, 165))
    page.mouse.wheel(0, -600)
    expect(page.locator("#zoom")).to_have_attribute("aria-pressed", "true")
    left, _, width, _ = view(page)
    assert width < street.WIDTH / 2 and left < POSTER[0] < POSTER[2] < left + width
    page.mouse.down(button="middle")
    page.mouse.move(*on_screen(page, 325, 165))
    page.mouse.up(button="middle")
    assert view(page)[0] == pytest.approx(left - 10, abs=1)

    page.keyboard.press("1")
    page.keyboard.press("Space")
    page.mouse.move(*on_screen(page, *POSTER[:2]))
    page.mouse.down()
    expect(page.locator("#play")).to_contain_text("Play")
    page.mouse.move(*on_screen(page, *POSTER[2:]), steps=3)
    page.mouse.up()
    expect(page.locator("#message")).to_contain_text(f"through {COUNT} frames")
    apply(page)
    assert open_in(out, lambda _: POSTER) == []


def test_the_wall_removes_keeps_and_restores_with_one_key_and_stores_no_crop(tmp_path, serve, page):
    def found(index):
        return [head(POSTER, 5, 0.3), head(neighbour(index), 2), *square.weak_sightings(index)[1:]]

    out = square.run(tmp_path, found, count=8)
    before = street.contents(out)
    page.goto(serve(out).url)
    ready(page)
    page.keyboard.press("w")
    expect(page.locator("#masked-tiles button")).to_contain_text(["Head 0.30", "Head 0.90"])
    expect(page.locator("#rejected-tiles button")).to_contain_text(["Head 0.15"])
    expect(page.locator("#wall img[src]")).to_have_count(3)
    poster = page.locator("#wall img").first.screenshot()
    assert square.b.decompress(poster)[40:70, 40:70].std() > 80  # its stripes, which the output hides
    assert street.contents(out) == before

    for key, outcome in ("r", "Removed"), ("c", "Kept visible"), ("r", "Masked"):
        expect(page.locator("#toggle-tile")).to_be_enabled()
        page.keyboard.press(key)
        expect(page.locator("#wall [aria-current] .badge")).to_have_text(outcome)
        expect(page.locator("#toggle-tile")).to_be_enabled()
        page.keyboard.press("ArrowRight")
    apply(page)
    assert open_in(out, walker) == [] and len(open_in(out, neighbour)) == len(open_in(out, lambda _: POSTER)) == 8
    expect(page.locator("#wall .badge")).to_have_text(["Removed", "Kept visible", "Masked"])
    assert "Kept visible, with consent" in (out / "report.html").read_text()


def test_any_decision_is_shown_and_undone_after_apply(tmp_path, serve, page):
    out = square.run(tmp_path, lambda _: [head(POSTER, 5)], flag_on_neighbour, count=6)
    before = pictures_in(out / "drive")
    page.goto(serve(out).url)
    press(page, "a", "Approved")
    page.keyboard.press("m")
    press(page, "r", "removed")
    go_to(page, 2)
    drag(page, walker(2))
    expect(page.locator("#decisions li")).to_have_count(3)
    go_to(page, 4)
    press(page, "x", "dropped")
    apply(page)
    assert len(pictures_in(out / "drive")) == 5

    page.get_by_text("Drew a mask").first.click()
    expect(page.locator("#moment")).to_contain_text("frame 2")
    for deed in "Removed a mask", "Dropped", "Approved as it is", "Drew a mask":
        ready(page)
        page.locator("#decisions li").filter(has=page.get_by_text(deed, exact=True)).get_by_text("Undo").click()
        expect(page.locator("#decisions")).to_contain_text(f"Undone: {deed.lower()}")
    apply(page)
    assert all((one == other).all() for one, other in zip(before, pictures_in(out / "drive"), strict=True))
    [recording] = report_of(out)["recordings"]
    assert [step["kind"] for step in recording["review"]] == ["undo"] * 4 and not recording["counts"][
        "messages_left_out"
    ]
    assert {event["reason"] for event in recording["events"] if not event["decision"]} == {
        "possible_head",
        "frame_restored",
    }


def test_a_spot_check_bounds_the_leak_rate_and_a_leak_holds_the_output_back(tmp_path, serve, page):
    out = square.run(tmp_path)
    page.goto(serve(out).url)
    ready(page)
    page.keyboard.press("s")
    page.fill("#target", "20")
    page.fill("#seed", "7")
    page.click("#start-check")
    for count, key in enumerate("nnynn", 1):
        expect(page.locator("#clean")).to_be_enabled()
        assert view(page)[2] >= street.WIDTH
        page.keyboard.press(key)
        expect(page.locator("#spot-figures")).to_contain_text(f"Checked: {count} of {COUNT} frames")
    expect(page.locator("#spot-figures")).to_contain_text("at most 65.8%")
    assert cli.main(["review", str(out), "--strict"]) == 3

    page.click("#leaks strong")
    expect(page.locator("#drop")).to_be_visible()
    press(page, "x", "dropped")
    apply(page)
    check = report_of(out)["spot_check"]
    assert [check[name] for name in ("seed", "sample_size", "leaks", "more_frames_needed")] == [7, 5, 1, 17]
    assert check["leaking_frames"][0]["frame"] == report_of(out)["recordings"][0]["review"][0]["first_frame"]
    assert report_of(out)["verdict"] == "high_confidence" and check["is_current"]
    page.goto((out / "report.html").as_uri())
    expect(page.locator("#spot-check")).to_contain_text("at most 65.8%")
    expect(page.locator("#spot-check")).to_contain_text("A bound of 20% needs 17 more frames")
