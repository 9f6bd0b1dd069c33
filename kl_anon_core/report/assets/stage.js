// The large picture: zooming, panning, drawing a box and picking a mask.
import { $, app, canDecide, changed, isShown, onChange } from "./connection.js";
import { show } from "./player.js";
import { area, around, fitted, holds, outline, paint, pointIn, sized } from "./viewer.js";

const MIN_DRAG = 5; // screen pixels, below which a drag is a click
const FLAG_VIEW = 160, LEAST_VIEW = 24; // pixels of the frame that a view shows at least: round a flag, and ever
const ZOOM_PER_PIXEL = 0.002; // of the wheel's travel
const stage = $("stage"), canvas = stage.previousElementSibling;
let shown = [];

export const flagIn = (frame, event = app.event) =>
  frame.flags.find((flag) => frame.camera === event?.camera && flag.event === event.id);

// What is selected in a frame: a decision's mask, or an event's flag.
export function focusIn(frame) {
  const own = [...frame.drawn, ...frame.removals].find(({ decision }) => decision === app.decision?.id);
  return (own ?? flagIn(frame))?.box;
}

function viewNow() {
  if (app.view !== "flag") return app.view;
  const focus = focusIn(app.frame);
  if (!focus && isShown()) app.view = null; // all of the frame, from when the selection is no longer in it
  return focus && around(focus, FLAG_VIEW);
}

export function toggleZoom() {
  const [width, height] = app.frame.size;
  app.view = app.view ? null : focusIn(app.frame) ? "flag" : [width / 4, height / 4, 0.75 * width, 0.75 * height];
  changed();
}

function pan(view, [x, y]) {
  const scale = (view[2] - view[0]) / canvas.clientWidth;
  app.view = view.map((edge, index) => edge + scale * (index % 2 ? y : x));
  changed();
}

const visible = () => fitted(canvas, app.frame.size, viewNow());

export function nudge([x, y], isResizing) {
  const step = Math.max(1, stage.viewBox.baseVal.height / 60);
  const [left, top, right, bottom] = app.sketch;
  const next = isResizing
    ? [left - x * step, top + y * step, right + x * step, bottom - y * step]
    : [left + x * step, top + y * step, right + x * step, bottom + y * step];
  if (next[2] - next[0] >= 2 && next[3] - next[1] >= 2) app.sketch = next;
  changed();
}

export function listen(onDrawn) {
  stage.oncontextmenu = (event) => event.preventDefault();
  stage.onwheel = (wheel) => {
    wheel.preventDefault();
    if (!app.frame) return;
    const view = visible(), unit = wheel.deltaMode ? 30 : 1, [x, y] = [wheel.deltaX * unit, wheel.deltaY * unit];
    if (wheel.shiftKey) return pan(view, [x + y, 0]);
    if (wheel.altKey || Math.abs(x) > Math.abs(y)) return pan(view, [x, y]);
    const pivot = pointIn(stage, wheel), factor = Math.max(Math.exp(y * ZOOM_PER_PIXEL), LEAST_VIEW / (view[3] - view[1]));
    const next = view.map((edge, index) => pivot[index % 2] + (edge - pivot[index % 2]) * factor);
    app.view = app.frame.size.every((side, axis) => next[axis + 2] - next[axis] >= side) ? null : next;
    changed();
  };
  stage.onpointerdown = (down) => {
    const isPanning = down.button > 0 || app.mode === "spot";
    if (app.isPlaying && !isPanning) show();
    if (isPanning ? !app.frame : !isShown() || app.isBusy) return;
    const from = pointIn(stage, down), view = visible();
    const isDrag = ({ clientX, clientY }) => Math.hypot(clientX - down.clientX, clientY - down.clientY) >= MIN_DRAG;
    stage.setPointerCapture(down.pointerId);
    stage.onpointermove = (move) => {
      if (isPanning) return app.view && pan(view, [down.clientX - move.clientX, down.clientY - move.clientY]);
      const to = pointIn(stage, move);
      app.sketch = isDrag(move) ? [Math.min, Math.max].flatMap((end) => [end(from[0], to[0]), end(from[1], to[1])]) : null;
      changed();
    };
    stage.onpointerup = stage.onpointercancel = (up) => {
      stage.onpointermove = stage.onpointerup = stage.onpointercancel = null;
      if (isPanning) return;
      if (up.type === "pointerup" && app.sketch && isDrag(up) && isShown()) return onDrawn();
      const under = canDecide() ? app.frame.masks.filter(({ box }) => holds(box, from)) : [];
      Object.assign(app, { sketch: null, picked: under.sort((a, b) => area(a.box) - area(b.box))[0]?.row ?? null });
      changed();
    };
  };
}

onChange(() => {
  if (app.mode === "wall") return;
  if (!app.frame) return sized(canvas), stage.replaceChildren(), delete stage.dataset.position;
  const inputs = [app.frame, app.view, app.event, app.decision, app.picked, app.sketch, canvas.clientWidth, canvas.clientHeight];
  if (inputs.every((input, index) => input === shown[index])) return;
  shown = inputs;
  paint(stage, app.frame, { view: viewNow(), flag: flagIn(app.frame), picked: app.picked });
  stage.dataset.position = app.frame.position;
  if (app.sketch) stage.append(outline(app.sketch, "sketch"));
});
