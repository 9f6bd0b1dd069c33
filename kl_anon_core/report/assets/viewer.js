// Draws a frame with its boxes into an SVG element whose units are the frame's pixels.

const MIN_VIEW = 160; // pixels of the frame that a zoomed view shows at least

function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

export function outline([left, top, right, bottom], kind) {
  return shape("rect", { x: left, y: top, width: right - left, height: bottom - top, class: kind });
}

export const area = ([left, top, right, bottom]) => (right - left) * (bottom - top);
export const centre = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];
export const holds = ([left, top, right, bottom], [x, y]) => left <= x && x <= right && top <= y && y <= bottom;

// The part of a frame round `focus` that fills the element, or all of it.
function viewBox(svg, [width, height], focus) {
  if (!focus) return [0, 0, width, height];
  const aspect = svg.clientWidth / svg.clientHeight || 1;
  const tall = Math.max(MIN_VIEW, 1.7 * (focus[3] - focus[1]), (1.7 * (focus[2] - focus[0])) / aspect);
  const extent = [Math.min(tall * aspect, width), Math.min(tall, height)];
  const corner = centre(focus).map((middle, axis) =>
    Math.min(Math.max(middle - extent[axis] / 2, 0), [width, height][axis] - extent[axis]));
  return [...corner, ...extent];
}

export function paint(svg, frame, { focus, flag, picked }) {
  const [width, height] = frame.size;
  svg.setAttribute("viewBox", viewBox(svg, frame.size, focus).join(" "));
  svg.classList.toggle("dropped", frame.dropped);
  svg.replaceChildren(
    shape("image", { href: frame.picture.src, width, height, preserveAspectRatio: "none" }),
    ...frame.masks.map((mask) =>
      outline(mask.box, `mask${mask.removed ? " removed" : ""}${mask.row === picked ? " picked" : ""}`)),
    ...frame.drawn.map((box) => outline(box, "drawn")),
    ...frame.flags.map((one) => outline(one.box, one === flag ? "flag current" : "flag")),
  );
}

export function pointIn(svg, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  return [x, y];
}

export function emptySvg() {
  return shape("svg", {});
}
