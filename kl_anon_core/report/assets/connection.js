// What the review page's parts share: its state, and the way to the server. Names only ever become text nodes.

export const $ = (id) => document.getElementById(id);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const SETTLING_MS = 350; // after a decision, in which a second press is taken for a slip of the finger

export const app = {
  state: null, // as the server last told it
  mode: "frames",
  camera: 0, position: 0, // that are wanted
  frame: null, // the one on the screen
  event: null, decision: null, // the selected one of either
  picked: null, // the row of a mask
  sketch: null, // a box that is being drawn
  isAddingKey: false, // the sketch belongs to the selected decision's mask
  view: null, // the part of the frame that is zoomed to: a box, "flag", or null for all of it
  isPlaying: false, isBusy: false, isSettling: false,
};

const painters = [];
// What changes the layout goes first, as pictures are drawn to the size that they have.
export const onChange = (painter, { isLayout = false } = {}) => painters[isLayout ? "unshift" : "push"](painter);
export const changed = () => app.state && painters.forEach((painter) => painter());

export const cameraNow = () => app.state.cameras[app.camera];
export const noun = (camera = app.camera) => app.state.cameras[camera]?.noun ?? "frame";
export const isShown = () => app.frame?.camera === app.camera && app.frame.position === app.position;
// A decision is about what is on the screen, so it waits until that is the frame that was asked for.
export const canDecide = () => isShown() && !app.isPlaying && !app.isBusy && !app.isSettling;

export function make(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

let messageTimer;
export function say(text, { tone = "", lasting = Boolean(tone) } = {}) {
  clearTimeout(messageTimer);
  Object.assign($("message"), { textContent: text, hidden: !text, className: tone });
  if (!lasting) messageTimer = setTimeout(() => ($("message").hidden = true), 4000);
}

export const complain = (error) => say(capital(error.message), { tone: "fault" });

export async function request(path, order) {
  const options = order && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(order) };
  const response = await fetch(path, options).catch(() => {
    throw new Error("kl-anon review has stopped. Earlier decisions are saved; start it again to go on");
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

export const ask = async (path, order) => (await request(path, order)).json();

export function take(state) {
  app.state = state;
  app.camera = clamp(app.camera, 0, Math.max(state.cameras.length - 1, 0));
  app.event = state.events.find(({ key }) => key === app.event?.key) ?? null;
  app.decision = state.decisions.find(({ id }) => id === app.decision?.id) ?? null;
}

// Sends one order, and then calls `after` with what was done. Long work shows its progress as `doing`.
export async function decide(order, after, doing = "") {
  if (app.isBusy) return;
  app.isBusy = true;
  changed();
  let isWaiting = true;
  const watch = doing && setInterval(async () => {
    const { frames } = await ask("progress").catch(() => ({}));
    if (isWaiting) say(`${doing}: ${counted(frames ?? 0, noun())}…`, { lasting: true });
  }, 400);
  try {
    const { done, state } = await ask("decide", { version: app.state.version, camera: app.camera, position: app.position, ...order });
    isWaiting = false;
    take(state);
    await after(done);
  } catch (error) {
    complain(error);
  } finally {
    isWaiting = false;
    clearInterval(watch);
    Object.assign(app, { isBusy: false, sketch: null, isAddingKey: false });
    changed();
  }
}

// For when the page has moved on by itself, to a picture that nobody has looked at yet.
export function settle() {
  app.isSettling = true;
  setTimeout(() => {
    app.isSettling = false;
    changed();
  }, SETTLING_MS);
}

// The second click of a double click does nothing.
export function onPress(button, action) {
  button.onclick = ({ detail }) => {
    if (detail) button.blur(); // or Space and Enter would press it again
    if (detail < 2) action();
  };
}
