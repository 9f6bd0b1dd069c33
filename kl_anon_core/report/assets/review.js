// The review page. Names from recordings only ever become text nodes.
import { area, centre, emptySvg, holds, outline, paint, pointIn } from "./viewer.js";

const $ = (id) => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const NEIGHBOURS = [-6, -3, -1, 0, 1, 3, 6];
const KEPT_PICTURES = 40;
const MIN_DRAG = 5; // screen pixels, below which a drag is a click

let state; // the cameras and events, as the server last told them
let selected = null; // an event
let camera = 0, position = 0;
let frame = null; // the one on the screen; decisions are about this one, and wait until there is one
let picked = null; // the row of a mask
let sketch = null; // a box that is being drawn
let isZoomed = true, isBusy = false;
let showing = 0, messageTimer;
const pictures = new Map();
const rows = new Map();

function make(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function say(text, { fault = false, lasting = fault } = {}) {
  clearTimeout(messageTimer);
  Object.assign($("message"), { textContent: text, hidden: !text, className: fault ? "fault" : "" });
  if (!lasting) messageTimer = setTimeout(() => ($("message").hidden = true), 4000);
}

async function ask(path, order) {
  const options = order && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(order) };
  const response = await fetch(path, options).catch(() => {
    throw new Error("kl-anon review has stopped. Earlier decisions are saved; start it again to go on");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

async function load(camera, position) {
  const address = `picture/${camera}/${position}?${state.version}`;
  const picture = pictures.get(address) ?? Object.assign(new Image(), { src: address });
  pictures.delete(address);
  // A picture that cannot be read is asked for again, to learn why.
  const [told] = await Promise.all([ask(`frame/${camera}/${position}`), picture.decode().catch(() => ask(address))]);
  pictures.set(address, picture);
  if (pictures.size > KEPT_PICTURES) pictures.delete(pictures.keys().next().value);
  return { ...told, camera, position, picture };
}

const flagIn = (frame) => frame.flags.find(({ event }) => frame.camera === selected?.camera && event === selected.id);

// The frames in the strip: the next ones, and further ones that reach to both ends of a long event.
function neighbours() {
  const places = NEIGHBOURS.map((step) => position + step);
  if (selected?.camera !== camera) return places;
  const [first, last] = selected.span, halfway = (end) => Math.round((end + selected.at) / 2);
  if (first < places[0] && halfway(first) < position - 1) places.splice(0, 2, first, Math.max(halfway(first), first + 1));
  if (last > places[6] && halfway(last) > position + 1) places.splice(5, 2, Math.min(halfway(last), last - 1), last);
  return places;
}

function lookAt(frame) {
  const flag = flagIn(frame);
  return { flag, focus: isZoomed && selected?.camera === frame.camera ? (flag ?? selected).box : null };
}

function repaint() {
  if (frame) {
    paint($("stage"), frame, { ...lookAt(frame), picked });
    if (sketch) $("stage").append(outline(sketch, "sketch"));
    $("moment").textContent = frame.title;
  }
  const isOpen = frame && selected && !selected.decision, addOnly = state.cameras[camera]?.add_only;
  const mask = frame?.masks.find(({ row }) => row === picked);
  $("dropped").hidden = !frame?.dropped;
  $("reason").textContent = selected?.reason ?? "All frames";
  $("status").hidden = !selected;
  if (selected) label($("status"), selected, "Risk ");
  $("approve").disabled = $("drop-event").disabled = !isOpen;
  $("draw").disabled = !frame;
  $("drop").disabled = !frame || frame.dropped;
  $("pick").disabled = !frame?.masks.length || Boolean(addOnly);
  $("remove").disabled = !mask || mask.removed || Boolean(addOnly);
  $("zoom").ariaPressed = isZoomed;
  $("hint").textContent = sketch
    ? "Arrows move the box, Shift and arrows resize it. Enter hides the object, Escape cancels."
    : mask && !addOnly
      ? `Selected mask: ${mask.what}. Removing it uncovers its whole track, which you check after applying.`
      : `Drag over a missed face or plate: the mask follows it both ways. ${addOnly || "Click a false mask to select it."}`;
}

async function show(newPosition = position) {
  if (!state.cameras.length) return repaint();
  const last = state.cameras[camera].frames - 1, turn = ++showing;
  position = Math.min(Math.max(newPosition, 0), last);
  frame = picked = sketch = null;
  $("camera").value = camera;
  Object.assign($("scrubber"), { max: last, value: position });
  repaint();
  try {
    const loaded = await load(camera, position);
    if (turn !== showing) return;
    frame = loaded;
    $("stage").dataset.position = position;
    repaint();
    const places = neighbours(), buttons = places.map((place) => neighbour(place, last));
    $("strip").replaceChildren(...buttons);
    for (const [index, button] of buttons.entries()) {
      const near = button.disabled ? null : await load(loaded.camera, places[index]);
      if (turn !== showing) return;
      if (near) paint(button.firstChild, near, lookAt(near));
    }
  } catch (error) {
    if (turn !== showing) return;
    if (!frame) $("stage").replaceChildren();
    say(capital(error.message), { fault: true });
  }
}

function neighbour(place, last) {
  const button = Object.assign(make("button"), { disabled: place < 0 || place > last, onclick: () => show(place) });
  button.title = place === position ? "This frame" : `${counted(Math.abs(place - position), "frame")} ${place < position ? "earlier" : "later"}`;
  button.ariaCurrent = place === position;
  button.append(emptySvg());
  if (place !== position && !button.disabled) button.append(make("span", "", `${place < position ? "−" : "+"}${Math.abs(place - position)}`));
  return button;
}

function label(badge, event, prefix = "") {
  badge.className = `badge ${event.decision ? "good" : event.level}`;
  badge.textContent = event.decision ? capital(event.decision) : prefix + event.risk.toFixed(2);
}

const keyOf = (event) => event && `${event.camera}/${event.id}`;

function select(event) {
  rows.get(keyOf(selected))?.firstChild.removeAttribute("aria-current");
  selected = event ?? null;
  if (!event) return show();
  const row = rows.get(keyOf(event));
  row.firstChild.ariaCurrent = true;
  row.scrollIntoView({ block: "nearest" });
  camera = event.camera;
  return show(event.at);
}

function eventRow(event) {
  const row = make("li"), button = make("button");
  const place = state.cameras.length > 1 ? ` · ${state.cameras[event.camera].name}` : "";
  const details = make("span", "quiet", `${event.when} · ${counted(event.frames, "frame")}${place}`);
  button.append(make("strong", "", event.reason), details, make("span"));
  button.onclick = () => select(state.events.find((one) => keyOf(one) === keyOf(event)));
  row.append(button);
  return row;
}

function take(told) {
  const isNew = told.version !== state?.version;
  state = told;
  if (isNew) {
    rows.clear();
    $("events").replaceChildren();
    for (const event of state.events) rows.set(keyOf(event), $("events").appendChild(eventRow(event)));
    $("camera").replaceChildren(...state.cameras.map(({ name }, index) => new Option(name, index)));
    camera = Math.max(Math.min(camera, state.cameras.length - 1), 0);
  }
  for (const event of state.events) {
    const row = rows.get(keyOf(event));
    if (row.dataset.decision === String(event.decision)) continue;
    row.dataset.decision = event.decision;
    row.className = event.decision ? "decided" : "";
    label(row.firstChild.lastChild, event);
  }
  selected = state.events.find((event) => keyOf(event) === keyOf(selected)) ?? null;
  const decided = state.events.filter((event) => event.decision).length;
  $("name").textContent = state.name;
  $("no-events").hidden = state.events.length > 0;
  Object.assign($("decided"), { max: state.events.length || 1, value: state.events.length ? decided : 1 });
  $("tally").textContent = `${decided} of ${counted(state.events.length, "event")} decided`;
  $("apply-label").textContent = state.pending ? `Apply ${counted(state.pending, "decision")}` : "Nothing to apply";
  $("apply").disabled = $("undo").disabled = !state.pending;
}

function nextOpen() {
  const from = state.events.indexOf(selected) + 1;
  return [...state.events.slice(from), ...state.events.slice(0, from)].find((event) => !event.decision);
}

// Sends one decision, and then calls `after` with what was done. Long work shows its progress.
async function decide(order, doing, after) {
  if (isBusy) return;
  isBusy = true;
  document.body.classList.add("busy");
  const watch = setInterval(async () => {
    const { frames } = await ask("progress").catch(() => ({}));
    if (isBusy && doing) say(`${doing}: ${counted(frames ?? 0, "frame")}…`, { lasting: true });
  }, 400);
  try {
    const answer = await ask("decide", { version: state.version, camera, position, ...order });
    take(answer.state);
    after(answer.done);
  } catch (error) {
    sketch = null;
    repaint();
    say(capital(error.message), { fault: true });
  } finally {
    clearInterval(watch);
    isBusy = false;
    document.body.classList.remove("busy");
  }
}

function moveOn(text) {
  const next = nextOpen();
  say(next ? text : `${text} Every event is decided: apply to bring the files up to date.`, { lasting: !next });
  next ? select(next) : show();
}

function hide(box) {
  decide({ kind: "draw", box, event: selected?.id }, "Following the object (Escape ends one direction)", ({ frames, events }) => {
    const rest = selected?.decision && events.length ? " Check the neighbouring frames, then press N for the next event." : "";
    say(`Saved: the mask follows the object through ${counted(frames, "frame")}.${rest}`, { lasting: Boolean(rest) });
    show();
  });
}

function drop(event) {
  decide({ kind: "drop", event }, "", ({ frames }) => {
    const text = `Saved: ${counted(frames, "frame")} will be dropped.`;
    if (selected?.decision === "dropped") return moveOn(text);
    say(text);
    show();
  });
}

const actions = {
  approve: () => decide({ kind: "approve", event: selected.id }, "", () => moveOn("Approved and saved.")),
  draw() {
    if (sketch) return hide(sketch);
    const [width, height] = frame.size;
    const around = (flagIn(frame) ?? { box: [0.4 * width, 0.4 * height, 0.6 * width, 0.6 * height] }).box;
    sketch = [...around];
    repaint();
  },
  pick() {
    const [x, y] = centre((flagIn(frame) ?? { box: [0, 0, ...frame.size] }).box);
    const distance = ({ box }) => Math.hypot(centre(box)[0] - x, centre(box)[1] - y);
    const order = frame.masks.toSorted((a, b) => distance(a) - distance(b)).map(({ row }) => row);
    picked = order[(order.indexOf(picked) + 1) % order.length];
    repaint();
  },
  remove: () => decide({ kind: "remove", row: picked }, "", ({ frames }) => {
    say(`Saved: the mask will be removed from ${counted(frames, "frame")}.`);
    show();
  }),
  drop: () => drop(),
  "drop-event": () => drop(selected.id),
  undo: () => decide({ kind: "undo" }, "", ({ kind, events }) => {
    say(`Undone: ${{ approve: "an approval", draw: "a drawn mask", remove: "a removal", drop: "a drop" }[kind]}.`);
    const reopened = state.events.find((event) => events.includes(event.id) && !event.decision);
    reopened ? select(reopened) : show();
  }),
  apply: () => decide({ kind: "apply" }, "Rendering the output again", () => {
    const left = state.events.filter((event) => !event.decision).length;
    say(`Applied: the files and reports are up to date. ${left ? `${counted(left, "event")} left to review.` : "Nothing is left to review."}`, { lasting: true });
    select(selected ?? nextOpen());
  }),
  zoom() {
    isZoomed = !isZoomed;
    show();
  },
  outlines() {
    $("outlines").ariaPressed = !document.body.classList.toggle("plain");
  },
};
for (const [id, action] of Object.entries(actions)) $(id).onclick = action;

const BUTTON_KEYS = { a: "approve", d: "draw", m: "pick", r: "remove", delete: "remove", x: "drop", u: "undo", z: "zoom", o: "outlines" };
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1], k: [0, -1], j: [0, 1] };

function nudge([x, y], isResizing) {
  const step = Math.max(1, $("stage").viewBox.baseVal.height / 60);
  const [left, top, right, bottom] = sketch;
  const next = isResizing
    ? [left - x * step, top + y * step, right + x * step, bottom - y * step]
    : [left + x * step, top + y * step, right + x * step, bottom + y * step];
  if (next[2] - next[0] >= 2 && next[3] - next[1] >= 2) sketch = next;
  repaint();
}

// Gives false for a key that means nothing here.
function press({ key, shiftKey, ctrlKey, metaKey, repeat }) {
  key = key.toLowerCase();
  const arrow = ARROWS[key];
  if (ctrlKey || metaKey) return key === "enter" ? $("apply").click() : key === "z" && $("undo").click();
  if (arrow && sketch) return nudge(arrow, shiftKey);
  if (arrow?.[0]) return show(position + arrow[0] * (shiftKey ? 10 : 1));
  if (arrow) return select(state.events[state.events.indexOf(selected) + arrow[1]] ?? selected);
  if (repeat) return false; // a held key must not decide what nobody has looked at
  if (key === "enter" && sketch) return hide(sketch);
  if (key === "n") return say(""), select(nextOpen() ?? selected);
  if (key === "escape") return say(""), (picked = sketch = null), repaint();
  return key in BUTTON_KEYS && $(key === "x" && shiftKey ? "drop-event" : BUTTON_KEYS[key]).click();
}

document.addEventListener("keydown", (event) => {
  if (isBusy && event.key === "Escape") ask("decide", { kind: "stop", version: state.version });
  if (state && !isBusy && !event.altKey && event.target !== $("camera") && press(event) !== false) event.preventDefault();
});

$("stage").onpointerdown = (down) => {
  if (!frame || isBusy || down.button) return;
  const stage = $("stage"), from = pointIn(stage, down);
  const isDrag = ({ clientX, clientY }) => Math.hypot(clientX - down.clientX, clientY - down.clientY) >= MIN_DRAG;
  stage.setPointerCapture(down.pointerId);
  stage.onpointermove = (move) => {
    const to = pointIn(stage, move);
    sketch = isDrag(move) ? [Math.min, Math.max].flatMap((end) => [end(from[0], to[0]), end(from[1], to[1])]) : null;
    repaint();
  };
  stage.onpointerup = stage.onpointercancel = (up) => {
    stage.onpointermove = stage.onpointerup = stage.onpointercancel = null;
    if (up.type === "pointerup" && sketch && isDrag(up)) return hide(sketch);
    sketch = null;
    picked = frame?.masks.filter(({ box }) => holds(box, from)).sort((a, b) => area(a.box) - area(b.box))[0]?.row ?? null;
    repaint();
  };
};
$("scrubber").oninput = () => show(Number($("scrubber").value));
$("camera").onchange = () => {
  [camera, position] = [Number($("camera").value), 0];
  $("camera").blur();
  select(null);
};
window.onresize = () => state && repaint();

try {
  take(await ask("state"));
  await select(nextOpen() ?? state.events[0]);
} catch (error) {
  say(capital(error.message), { fault: true });
}
