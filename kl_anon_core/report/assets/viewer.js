// Draws a frame into a canvas, and its boxes into an SVG element on top whose units are the frame's pixels.
import { clamp } from "./connection.js";

const SURROUNDINGS = 1.7; // a view round a box spans this many times the box
const COARSE = 3; // a picture's pixels for each of the screen's, from which it is worth smoothing
const painted = new WeakMap(); // what each canvas shows

function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

export function outline([left, top, right, bottom], kind) {
  return shape("rect", { x: left, y: top, width: right - left, height: bottom - top, class: kind });
}

export const emptySvg = () => shape("svg", {});
export const area = ([left, top, right, bottom]) => (right - left) * (bottom - top);
export const centre = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];
export const holds = ([left, top, right, bottom], [x, y]) => left <= x && x <= right && top <= y && y <= bottom;

// A box with its surroundings, at least `least` pixels of the frame wide and high.
export function around(box, least) {
  const middle = centre(box), half = [0, 1].map((axis) => Math.max(least, SURROUNDINGS * (box[axis + 2] - box[axis])) / 2);
  return [-1, 1].flatMap((side) => middle.map((at, axis) => at + side * half[axis]));
}

// The smallest box of the element's shape that holds `view`, moved into the frame as far as it fits.
export function fitted(element, size, view) {
  const room = [element.clientWidth || 1, element.clientHeight || 1];
  const scaleFor = ([left, top, right, bottom]) => Math.max((right - left) / room[0], (bottom - top) / room[1]);
  const whole = [0, 0, ...size], scale = Math.min(scaleFor(view ?? whole), scaleFor(whole));
  const extent = room.map((pixels) => pixels * scale);
  const corner = centre(view ?? whole).map((middle, axis) => {
    const spare = size[axis] - extent[axis];
    return spare < 0 ? spare / 2 : clamp(middle - extent[axis] / 2, 0, spare);
  });
  return [...corner, ...corner.map((at, axis) => at + extent[axis])];
}

export function sized(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((pixels) => Math.round(pixels * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  painted.delete(canvas);
  context.clearRect(0, 0, width, height);
  return context;
}

export function paint(svg, frame, { view, flag, picked }) {
  const canvas = svg.previousElementSibling, [left, top, right, bottom] = fitted(canvas, frame.size, view);
  const place = [left, top, right, bottom, canvas.clientWidth].join(), last = painted.get(canvas);
  if (last?.picture !== frame.picture || last.place !== place) {
    const context = sized(canvas), zoom = canvas.width / (right - left);
    context.imageSmoothingQuality = frame.picture.width > COARSE * frame.size[0] * zoom ? "medium" : "low";
    context.drawImage(frame.picture, -left * zoom, -top * zoom, frame.size[0] * zoom, frame.size[1] * zoom);
    painted.set(canvas, { picture: frame.picture, place });
  }
  canvas.classList.toggle("dropped", frame.dropped);
  svg.setAttribute("viewBox", [left, top, right - left, bottom - top].join(" "));
  svg.replaceChildren(
    ...frame.masks.map((mask) =>
      outline(mask.box, `mask${mask.removed ? " removed" : ""}${mask.row === picked ? " picked" : ""}`)),
    ...frame.drawn.map((one) => outline(one.box, `drawn${one.is_key ? " key" : one.is_interpolated ? " interpolated" : ""}`)),
    ...frame.flags.map((one) => outline(one.box, one === flag ? "flag current" : "flag")),
  );
}

export function pointIn(svg, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  return [x, y];
}
