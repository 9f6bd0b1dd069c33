// The review page: decisions about the picture on the screen, the modes and the keyboard.
import { $, app, ask, cameraNow, canDecide, changed, complain, counted, decide, isShown, noun, onChange, onPress, say, settle, take } from "./connection.js";
import { label, removal, select, selectEvent, undo } from "./lists.js";
import { play, show, step } from "./player.js";
import { showSample } from "./spot.js";
import { flagIn, focusIn, listen, nudge, toggleZoom } from "./stage.js";
import "./timeline.js";
import { centre } from "./viewer.js";
import { move } from "./wall.js";

const isOnScreen = ({ camera, span }) => camera === app.frame?.camera && span?.[0] <= app.frame.position && app.frame.position <= span[1];
const eventOnScreen = () => (app.event && isOnScreen(app.event) ? app.event : null);
const pickedMask = () => app.frame?.masks.find(({ row }) => row === app.picked);

function nextOpen() {
  const { events } = app.state, from = events.indexOf(app.event) + 1;
  return [...events.slice(from), ...events.slice(0, from)].find((event) => !event.decision && event.span);
}

function moveOn(text) {
  const next = nextOpen();
  say(next ? text : `${text} Every event is decided: apply to bring the files up to date.`, { lasting: !next });
  settle();
  return next ? selectEvent(next) : show();
}

function spanOf({ frames, ends, interpolated }) {
  if (noun() === "photo") return `Saved: the mask is in ${counted(frames, "photo")}.`;
  const stops = ends.map(({ side, frame, why }) => ` It stops ${side} frame ${frame}: ${why}.`).join("");
  const advice = ends.some(({ is_open }) => is_open) ? " Look there with [ and ], and add a key box if the object goes on." : "";
  return `Saved: the mask follows the object through ${counted(frames, "frame")}${interpolated ? `, ${interpolated} of them interpolated` : ""}.${stops}${advice}`;
}

function hide() {
  const order = { kind: "draw", box: app.sketch, event: app.event?.id, decision: app.isAddingKey ? app.decision.id : null };
  decide(order, ({ id }) => {
    app.decision = app.state.decisions.find((one) => one.id === id);
    const isUnsure = noun() === "frame" && app.decision.ends.some(({ is_open }) => is_open);
    const rest = eventOnScreen() && !app.event.decision ? " The event stays open until all of it is covered, or you approve it." : "";
    say(spanOf(app.decision) + rest, { tone: isUnsure ? "warning" : "", lasting: true });
    app.view = app.view === "flag" && !eventOnScreen() ? null : app.view;
    return show();
  }, "Following the object (Escape ends one direction)");
}

function uncover(kind) {
  decide({ kind, row: app.picked }, (done) => {
    app.decision = app.state.decisions.find(({ id }) => id === done.id);
    say(removal(done), { lasting: done.still_covered > 0 });
    return show();
  });
}

function drop(event) {
  decide({ kind: "drop", event }, ({ frames, events }) => {
    const text = `Saved: ${noun() === "photo" ? app.frame.title : counted(frames, "frame")} will be dropped.`;
    if (events.includes(app.event?.id)) return moveOn(text);
    say(text);
    return show();
  });
}

const actions = {
  approve: () => decide({ kind: "approve", event: app.event.id }, () => moveOn("Approved and saved.")),
  draw() {
    if (app.sketch) return hide();
    const { x, y, width, height } = $("stage").viewBox.baseVal;
    const own = app.isAddingKey ? focusIn(app.frame) : flagIn(app.frame)?.box;
    app.sketch = own ? [...own] : [x + 0.4 * width, y + 0.4 * height, x + 0.6 * width, y + 0.6 * height];
    changed();
  },
  "key-box": () => ((app.isAddingKey = !app.isAddingKey), say(""), changed()),
  pick() {
    const [x, y] = centre(flagIn(app.frame)?.box ?? [0, 0, ...app.frame.size]);
    const distance = ({ box }) => Math.hypot(centre(box)[0] - x, centre(box)[1] - y);
    const order = app.frame.masks.toSorted((a, b) => distance(a) - distance(b)).map(({ row }) => row);
    app.picked = order[(order.indexOf(app.picked) + 1) % order.length];
    changed();
  },
  remove: () => uncover("remove"),
  keep: () => uncover("keep"),
  drop: () => drop(),
  "drop-event": () => drop(app.event.id),
  undo: () => undo(),
  apply() {
    show();
    decide({ kind: "apply" }, () => {
      say(`Applied: the files and reports are up to date. ${app.state.verdict.obstacles.join(" ") || "Nothing is left to review."}`, { lasting: true });
      if (app.mode === "spot") return showSample();
      return app.mode === "frames" && nextOpen() ? selectEvent(nextOpen()) : show();
    }, "Rendering the output again");
  },
  play: () => (say(""), app.isPlaying ? show() : play()),
  zoom: toggleZoom,
  outlines: () => ($("outlines").ariaPressed = !document.body.classList.toggle("plain")),
  "to-frames": () => ((app.mode = "frames"), say(""), show()),
  "to-wall": () => ((app.mode = "wall"), say(""), show()),
  "to-spot": () => (say(""), show(), showSample()),
};
for (const [id, action] of Object.entries(actions)) onPress($(id), action);

// A photo is a case of its own, so the selection goes along to the one on the screen.
function followPhoto() {
  if (app.mode !== "frames" || noun() !== "photo" || !isShown() || eventOnScreen()) return;
  const here = app.state.events.filter(isOnScreen);
  app.event = here.find(({ decision }) => !decision) ?? here[0] ?? null;
}

function title() {
  if (app.mode === "wall") return "Wall";
  if (app.mode === "frames") return eventOnScreen()?.reason ?? (app.decision && isOnScreen(app.decision) ? app.decision.deed : `All ${noun()}s`);
  const { next, figures } = app.state.spot_check;
  return next ? "Is anything identifiable visible?" : figures ? `Every ${noun()} has been checked` : "Start a spot check on the left";
}

function hint() {
  const addOnly = cameraNow()?.add_only, mask = pickedMask();
  if (app.mode === "wall") return `Arrows choose a thumbnail. ${addOnly || "These are cut from the source and show what the masks hide; they are stored nowhere."}`;
  if (app.mode === "spot") return `Answer yes for any face or number plate that could be recognised or read. The wheel zooms, and dragging pans.${app.state.pending ? " This is the output as it is: apply your decisions first." : ""}`;
  if (app.sketch) return "Arrows move the box, Shift and arrows resize it. Enter hides the object, Escape cancels.";
  if (app.isAddingKey) return `Go to a ${noun()} where the mask is off its object or has ended, and drag over the object there. Escape cancels.`;
  if (mask && !addOnly) return `Selected mask: ${mask.what}. Removing it uncovers its object everywhere, which you check after applying.`;
  const following = noun() === "frame" ? ": the mask follows it both ways" : "";
  return `Drag over a missed face or plate${following}. ${addOnly || "Click a false mask to select it."} ← and → step, by ten with Shift. The wheel zooms; drag with it, or with the right button, to pan.`;
}

onChange(() => {
  followPhoto();
  const { state, frame } = app, event = eventOnScreen(), isFree = canDecide(), mask = pickedMask(), canRemove = !cameraNow()?.add_only;
  const texts = {
    name: state.name, reason: title(), hint: hint(), moment: frame?.title ?? "",
    tally: `${state.verdict.decided_events} of ${counted(state.events.length, "event")} decided`,
    verdict: state.verdict.obstacles.join("\n") || "Nothing is left to review.",
    dropped: `This ${noun()} will be dropped`,
    "drop-label": `Drop ${noun()}`, "play-label": app.isPlaying ? "Pause" : "Play",
    "apply-label": state.pending ? `Apply ${counted(state.pending, "decision")}` : "Nothing to apply",
  };
  for (const [id, text] of Object.entries(texts)) if ($(id).textContent !== text) $(id).textContent = text;
  const enabled = {
    approve: isFree && event && !event.decision, "drop-event": isFree && event && !event.decision,
    draw: isFree, drop: isFree && !frame.dropped, pick: isFree && frame.masks.length && canRemove,
    "key-box": !app.isBusy && app.decision?.kind === "draw" && app.decision.camera === app.camera,
    remove: isFree && mask && !mask.removed && canRemove, keep: isFree && mask && !mask.removed && canRemove,
    apply: state.pending && !app.isBusy, undo: state.pending && !app.isBusy, zoom: frame,
    ...Object.fromEntries(["play", "scrubber", "camera", "to-frames", "to-wall", "to-spot"].map((id) => [id, cameraNow() && !app.isBusy])),
  };
  for (const [id, isEnabled] of Object.entries(enabled)) $(id).toggleAttribute("disabled", !isEnabled);
  const pressed = { zoom: app.view, "key-box": app.isAddingKey, "to-frames": 0, "to-wall": 0, "to-spot": 0, [`to-${app.mode}`]: 1 };
  for (const [id, isPressed] of Object.entries(pressed)) $(id).ariaPressed = Boolean(isPressed);
  const hidden = { dropped: !frame?.dropped, status: !event || app.mode !== "frames", camera: state.cameras.length < 2, "drop-event": noun() === "photo" };
  for (const [id, isHidden] of Object.entries(hidden)) $(id).toggleAttribute("hidden", isHidden);
  if (event) label($("status"), event, "Risk ");
  $("camera").value = app.camera;
  $("verdict").className = state.verdict.obstacles.length ? "medium" : "good";
  document.body.classList.toggle("busy", app.isBusy);
  document.body.dataset.mode = app.mode;
}, { isLayout: true });

const ANYWHERE = { u: "undo", p: "to-frames", w: "to-wall", s: "to-spot" };
const BUTTON_KEYS = {
  frames: { a: "approve", d: "draw", b: "key-box", m: "pick", r: "remove", delete: "remove", c: "keep", x: "drop", z: "zoom", o: "outlines", " ": "play" },
  wall: { r: "toggle-tile", delete: "toggle-tile", c: "keep-tile", enter: "open-tile" },
  spot: { y: "leak", n: "clean", backspace: "take-back", z: "zoom" },
};
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1], k: [0, -1], j: [0, 1] };

// These give false for a key that means nothing here.
function pressInFrames(key, { shiftKey, repeat }) {
  const arrow = ARROWS[key], { events } = app.state, chosen = app.decision ?? app.event;
  if (arrow && app.sketch) return nudge(arrow, shiftKey);
  if (arrow?.[0]) return step(arrow[0] * (shiftKey ? 10 : 1), repeat);
  if (arrow) return selectEvent(events[events.indexOf(app.event) + arrow[1]] ?? app.event);
  if (repeat) return false;
  if (key === "enter" && app.sketch) return $("draw").click();
  if (key === "x" && shiftKey) return $("drop-event").click();
  if (key === "n") return say(""), selectEvent(nextOpen() ?? app.event);
  if ("[]".includes(key) && chosen?.span) return (app.view = "flag"), show(chosen.span["[]".indexOf(key)], chosen.camera);
  if ("1234".includes(key)) return ($("speed").value = key), $("speed").onchange();
  return false;
}

function press(event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return key === "enter" ? $("apply").click() : key === "z" && $("undo").click();
  if (key === "escape") return say(""), Object.assign(app, { picked: null, sketch: null, isAddingKey: false }), changed();
  if (app.mode === "frames" && pressInFrames(key, event) !== false) return true;
  if (app.mode === "wall" && key in ARROWS) return move(ARROWS[key]);
  const button = BUTTON_KEYS[app.mode][key] ?? ANYWHERE[key];
  return Boolean(button) && (event.repeat || $(button).click()); // a held key must not decide what nobody has looked at
}

document.addEventListener("keydown", (event) => {
  if (app.isBusy && event.key === "Escape") ask("decide", { kind: "stop", version: app.state.version });
  const isOwn = event.target.matches("select, input[type=number]") || (event.target.matches("a, button:not(.tiles *)") && [" ", "Enter"].includes(event.key) && !event.ctrlKey && !app.sketch);
  if (app.state && !app.isBusy && !event.altKey && !isOwn && press(event) !== false) event.preventDefault();
});
listen(hide);
$("speed").onchange = () => ($("speed").blur(), app.isPlaying && play());
$("camera").onchange = () => {
  Object.assign(app, { event: null, decision: null, view: null, isAddingKey: false });
  $("camera").blur();
  show(0, Number($("camera").value));
};
new ResizeObserver(changed).observe($("screen"));

try {
  take(await ask("state"));
  const first = nextOpen() ?? app.state.events.find(({ span }) => span);
  await (first ? selectEvent(first) : select());
} catch (error) {
  complain(error);
}
