// The wall: one thumbnail for each masked object, and one for each candidate that was not masked.
import { $, app, ask, cameraNow, changed, clamp, complain, counted, decide, make, noun, onChange, onPress, say } from "./connection.js";
import { removal, select, undo } from "./lists.js";
import { around } from "./viewer.js";

const TILE_VIEW = 240; // pixels of the frame that are shown round a tile's object
let tiles = [], buttons = [], current = 0, built = "", told = null;
const section = () => Number($("section").value);
const address = () => `${app.camera}/${section()}`;

function button(tile, index) {
  const element = make("button"), score = tile.score === null ? "estimated" : tile.score.toFixed(2);
  const details = noun() === "photo" ? tile.when : `${tile.when} · ${counted(tile.frames, "frame")}`;
  element.append(Object.assign(make("img"), { alt: "" }), make("span", "", `${tile.what} ${score}`), make("span", "quiet", noun() === "photo" ? tile.when : counted(tile.frames, "frame")), make("span", "badge"));
  element.onclick = () => choose(index);
  element.ondblclick = () => $("open-tile").click();
  element.title = details;
  element.tabIndex = -1;
  return element;
}

async function build(key) {
  [built, tiles, buttons, current] = [key, [], [], 0];
  $("masked-title").textContent = "Reading the ledger…";
  for (const id of ["masked-tiles", "rejected-title", "rejected-tiles"]) $(id).replaceChildren();
  const place = address(), loaded = (await ask(`wall/${place}`)).tiles;
  if (key !== built) return;
  [tiles, buttons] = [loaded, loaded.map(button)];
  const masked = tiles.filter(({ is_masked }) => is_masked).length;
  $("masked-title").textContent = `${counted(masked, "masked object")}, least sure and largest first`;
  $("rejected-title").textContent = `${counted(tiles.length - masked, "candidate")} without a mask, surest and largest first`;
  buttons.forEach((element, index) => $(index < masked ? "masked-tiles" : "rejected-tiles").append(element));
  badge();
  choose(0);
  for (let since = 0, isGoing = true; isGoing; ) {
    const [made, hasMore] = await ask(`thumbnails/${place}/${since}`);
    if (key !== built) return;
    for (const [index, data] of made) buttons[index].firstChild.src = `data:image/jpeg;base64,${data}`;
    [since, isGoing] = [since + made.length, hasMore];
    while (app.mode !== "wall" && key === built) await new Promise((resolve) => setTimeout(resolve, 200));
  }
}

function badge() {
  tiles.forEach(({ outcome, is_masked }, index) =>
    Object.assign(buttons[index].lastChild, { textContent: outcome, hidden: !outcome, className: `badge ${is_masked ? "high" : "good"}` }));
}

let isRefreshing = false;
async function refresh() {
  isRefreshing = true;
  try {
    const key = built, loaded = (await ask(`wall/${address()}`)).tiles;
    if (key === built && buttons.length) (tiles = loaded), badge();
  } finally {
    isRefreshing = false;
    changed();
  }
}

function choose(index) {
  buttons[current]?.removeAttribute("aria-current");
  current = clamp(index, 0, Math.max(tiles.length - 1, 0));
  buttons[current]?.setAttribute("aria-current", true);
  buttons[current]?.scrollIntoView({ block: "nearest" });
  changed();
}

export function move([x, y]) {
  choose(current + x + y * getComputedStyle($("masked-tiles")).gridTemplateColumns.split(" ").length);
}

function act(kind) {
  const { position, row } = tiles[current];
  decide({ kind, position, row, section: section() }, (done) => {
    say(kind === "restore" ? `Saved: it will be masked in ${counted(done.frames, noun())}.` : removal(done));
  }, kind === "restore" ? "Following the object (Escape ends one direction)" : "");
}

onPress($("toggle-tile"), () => {
  const { decision, is_masked } = tiles[current];
  decision ? undo(app.state.decisions.find(({ id }) => id === decision)) : act(is_masked ? "remove" : "restore");
});
onPress($("keep-tile"), () => act("keep"));
onPress($("open-tile"), () => {
  const { position, box, row, is_masked } = tiles[current];
  select({ camera: app.camera, at: position, span: true }, { view: around(box, TILE_VIEW) });
  app.picked = is_masked ? row : null;
});
$("section").onchange = () => ($("section").blur(), changed());

onChange(() => {
  if (app.mode !== "wall" || !cameraNow()) return;
  const key = `${app.state.version}/${address()}`, isNew = told !== app.state;
  told = app.state;
  if (key !== built) build(key).catch(complain);
  else if (isNew) refresh().catch(complain);
  const tile = tiles[current], isFree = tile && !app.isBusy && !isRefreshing, canRemove = !cameraNow().add_only;
  $("toggle-label").textContent = tile?.decision ? "Undo" : tile?.is_masked === false ? "Restore: mask it" : "Remove its mask";
  $("toggle-tile").disabled = !isFree || (tile.is_masked && !tile.decision && !canRemove);
  $("keep-tile").disabled = !isFree || !tile.is_masked || Boolean(tile.decision) || !canRemove;
  $("open-tile").disabled = !isFree;
});
