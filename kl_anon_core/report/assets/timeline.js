// A camera from its first frame to its last: events above, decisions in the middle, masks below.
import { $, app, ask, cameraNow, changed, complain, onChange } from "./connection.js";
import { show } from "./player.js";
import { sized } from "./viewer.js";

const TONES = { approve: "--good", draw: "--accent", remove: "--high", drop: "--ink", undo: "--low" };
let loaded = null, masks = [], drawn = [];

function draw() {
  const canvas = $("lanes"), context = sized(canvas), { width, height } = canvas, { frames } = cameraNow();
  const style = getComputedStyle(canvas), peak = Math.max(...masks, 1);
  const bar = ([first, last], tone, top, tall) => {
    context.fillStyle = style.getPropertyValue(tone);
    const [left, right] = [first - 0.5, last + 0.5].map((at) => (at / Math.max(frames - 1, 1)) * width);
    context.fillRect(left, top * height, Math.max(right - left, 2), tall * height);
  };
  const own = (items) => items.filter(({ camera, span }) => camera === app.camera && span);
  context.fillStyle = "#9db8d6";
  masks.forEach((count, at) => context.fillRect((at * width) / masks.length, height, width / masks.length + 0.5, (-0.42 * height * count) / peak));
  const events = own(app.state.events).reverse();
  for (const { span } of events.filter(({ decision }) => decision)) bar(span, "--good", 0.18, 0.12);
  for (const { span, level } of events.filter(({ decision }) => !decision)) bar(span, `--${level}`, 0.05, 0.25);
  for (const { span, kind } of own(app.state.decisions)) if (kind !== "approve") bar(span, TONES[kind], 0.39, 0.08);
  for (const { span, kind } of own(app.decision ? [app.decision] : [])) bar(span, TONES[kind], 0.33, 0.2);
}

async function load() {
  const key = (loaded = `${app.state.version}/${app.camera}`), told = await ask(`timeline/${app.camera}`);
  if (key !== loaded) return;
  masks = told.masks;
  $("section").replaceChildren(...told.sections.map((name, index) => new Option(name, index)));
  $("section").hidden = told.sections.length < 2;
  changed();
}

onChange(() => {
  if (!cameraNow()) return;
  if (loaded !== `${app.state.version}/${app.camera}`) $("section").replaceChildren(), load().catch(complain);
  Object.assign($("scrubber"), { max: cameraNow().frames - 1, value: app.position });
  const inputs = [app.state, app.decision, app.mode, masks, innerWidth];
  if (inputs.some((input, index) => input !== drawn[index])) draw();
  drawn = inputs;
});

$("scrubber").oninput = () => show(Number($("scrubber").value));
