// The lists of events, decisions and leaks, and the strip that spans the selected one.
import { $, app, capital, changed, counted, decide, make, noun, onChange, onPress, say } from "./connection.js";
import { load, show } from "./player.js";
import { flagIn, focusIn } from "./stage.js";
import { around, emptySvg, paint } from "./viewer.js";

const STRIP = 9; // pictures
const STRIP_VIEW = 64; // pixels of the frame that each shows at least
const eventRows = new Map();
let listed = null, marked = [], spanned = "";

export function label(badge, event, prefix = "") {
  badge.className = `badge ${event.decision ? "good" : event.level}`;
  badge.textContent = event.decision ? capital(event.decision) : prefix + event.risk.toFixed(2);
}

// Shows an event, a decision or any other place in the output.
export function select(place, { event = null, decision = null, view = "flag" } = {}) {
  Object.assign(app, { event, decision, view, mode: "frames", isAddingKey: false });
  if (place?.span) return show(place.at, place.camera);
  if (place) say(`${decision?.when ?? "This"} is no longer in the output.`);
  return show();
}

export const selectEvent = (event) => select(event, { event });

export function undo(decision) {
  decide({ kind: "undo", decision: decision?.id }, ({ kind, events }) => {
    const what = { approve: "an approval", draw: "a drawn mask", remove: "a removal", drop: "a drop", undo: "an undo" }[kind];
    say(`Undone: ${what}.${decision?.is_applied ? " Apply to bring the files up to date." : ""}`);
    const reopened = app.mode === "frames" && app.state.events.find((event) => events.includes(event.id) && !event.decision);
    return reopened ? selectEvent(reopened) : show();
  });
}

export function removal({ frames, still_covered }) {
  const rest = still_covered ? ` In ${still_covered} of them another object's mask lies on the same place, and stays.` : "";
  return `Saved: the mask will be removed from ${counted(frames, noun())}.${rest}`;
}

function row(title, place, remark, onShow) {
  const item = make("li"), button = make("button"), { cameras } = app.state;
  const length = place.frames > 1 && counted(place.frames, noun(place.camera));
  const details = [place.when, length, cameras.length > 1 && cameras[place.camera]?.name, remark];
  button.append(make("strong", "", title), make("span", "quiet", details.filter(Boolean).join(" · ")));
  onPress(button, () => app.isBusy || (say(""), onShow()));
  item.append(button);
  return item;
}

function withAction(item, name, action) {
  onPress(item.appendChild(make("button", "", name)), action);
  return item;
}

function list() {
  const { events, decisions, spot_check: { leaks }, version, cameras } = app.state;
  if (version !== listed?.version) {
    eventRows.clear();
    $("events").replaceChildren();
    for (const event of events) {
      const item = row(event.reason, event, "", () => selectEvent(app.state.events.find(({ key }) => key === event.key)));
      item.firstChild.append(make("span"));
      eventRows.set(event.key, $("events").appendChild(item));
    }
    $("camera").replaceChildren(...cameras.map(({ name }, index) => new Option(name, index)));
  }
  for (const event of events) {
    const item = eventRows.get(event.key);
    if (item.dataset.decision === String(event.decision)) continue;
    item.dataset.decision = event.decision;
    item.className = event.decision ? "decided" : "";
    label(item.firstChild.lastChild, event);
  }
  $("decisions").replaceChildren(...decisions.toReversed().map((decision) => {
    const remark = [decision.by, decision.is_applied ? "applied" : "not applied"].filter(Boolean).join(" · ");
    const item = row(decision.deed, decision, remark, () => select(decision, { decision }));
    item.dataset.id = decision.id;
    return withAction(item, "Undo", () => undo(decision));
  }));
  $("leaks").replaceChildren(...leaks.map((one) =>
    withAction(row("Identifiable", one, "", () => select(one)), "Approve", () => decide({ kind: "clear_leak", leak: one.leak }, changed))));
  $("leak-list").hidden = !leaks.length;
  $("no-events").hidden = events.length > 0;
  $("no-decisions").hidden = decisions.length > 0;
  listed = app.state;
}

function mark() {
  const rows = [eventRows.get(app.event?.key), app.decision && $("decisions").querySelector(`[data-id="${app.decision.id}"]`)];
  rows.forEach((item, index) => {
    if (item === marked[index]) return;
    marked[index]?.firstChild.removeAttribute("aria-current");
    item?.firstChild.setAttribute("aria-current", true);
    item?.scrollIntoView({ block: "nearest" });
  });
  marked = rows;
}

async function fillStrip({ camera, span: [first, last] }, turn) {
  const count = Math.min(STRIP, last - first + 1), places = Array.from({ length: count }, (_, at) => Math.round(first + (at * (last - first)) / (count - 1)));
  const buttons = places.map(() => make("button"));
  $("strip").replaceChildren(...buttons);
  for (const [index, button] of buttons.entries()) {
    onPress(button, () => app.isBusy || ((app.view = "flag"), show(places[index], camera)));
    const frame = await load(camera, places[index], "aside");
    if (turn !== spanned) return;
    const svg = emptySvg(), focus = focusIn(frame) ?? app.event?.box;
    button.append(make("canvas"), svg, make("span", "", frame.title.split(" · ").at(-1)));
    paint(svg, frame, { view: focus && around(focus, STRIP_VIEW), flag: flagIn(frame) });
  }
}

onChange(() => {
  if (listed !== app.state) list();
  mark();
  const chosen = app.decision ?? app.event, isLong = app.mode === "frames" && chosen?.span?.[1] > chosen?.span?.[0];
  const key = isLong ? [app.state.version, chosen.camera, chosen.id].join() : "";
  $("strip").hidden = !isLong;
  if (key === spanned) return;
  spanned = key;
  if (isLong) fillStrip(chosen, key).catch(() => {}); // the large picture tells why a frame cannot be shown
});
