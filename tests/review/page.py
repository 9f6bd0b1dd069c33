"""What a reviewer does on the page."""

from playwright.sync_api import expect

from tests.bags import building as b
from tests.bags.reading import payloads


def on_screen(page, x, y):
    script = "([x, y]) => new DOMPoint(x, y).matrixTransform(document.getElementById('stage').getScreenCTM()).toJSON()"
    point = page.evaluate(script, [x, y])
    return point["x"], point["y"]


def view(page):
    """Left, top, width and height of what is on the screen, in the frame's pixels."""
    return [*map(float, page.get_attribute("#stage", "viewBox").split())]


def ready(page):
    expect(page.locator("#draw")).to_be_enabled()


def press(page, key, then):
    ready(page)
    page.keyboard.press(key)
    expect(page.locator("#message")).to_contain_text(then)
    ready(page)


def go_to(page, position):
    ready(page)
    page.locator("#scrubber").fill(str(position))
    expect(page.locator("#stage")).to_have_attribute("data-position", str(position))
    if page.get_attribute("#zoom", "aria-pressed") == "true":
        page.click("#zoom")


def drag(page, box):
    ready(page)
    page.mouse.move(*on_screen(page, *box[:2]))
    page.mouse.down()
    page.mouse.move(*on_screen(page, *box[2:]), steps=3)
    page.mouse.up()


def apply(page):
    page.click("#apply")
    expect(page.locator("#message")).to_contain_text("Applied")


def pictures_in(bag):
    return [b.decompress(b.deserialise(b.COMPRESSED, data).data) for data in payloads(bag)]
