// Brings frames onto the screen: one at a time, or playing.
import { $, app, ask, cameraNow, changed, clamp, complain, isShown, request } from "./connection.js";

const KEPT_PICTURES = 12;
const CLIP = 6, BUFFERED = 18; // frames in one request, and ahead of the one on the screen
const MOST_RATE = 31; // pictures a second; beyond that, playing shows every second or third frame
const AHEAD = { 1: [1], [-1]: [-1, -6] }; // frames fetched early, by direction; going back needs a seek now and then
const PHOTO_RATE = 1;
const pictures = new Map();
let isLoading = false, direction = 1, isOutdated = false, playing = null;

function pictureAt(kind, camera, position) {
  const key = `${app.state.version}/${camera}/${position}`;
  const picture = pictures.get(key) ?? request(`${kind}/${camera}/${position}`).then((answer) => answer.blob()).then(createImageBitmap);
  if (kind === "aside") return picture;
  pictures.delete(key);
  pictures.set(key, picture);
  picture.catch(() => pictures.delete(key));
  if (pictures.size > KEPT_PICTURES) pictures.delete(pictures.keys().next().value);
  return picture;
}

export async function load(camera, position, kind = "picture") {
  const [told, picture] = await Promise.all([ask(`frame/${camera}/${position}`), pictureAt(kind, camera, position)]);
  return { ...told, picture };
}

// Only one frame is on its way at a time, and each that arrives is shown, so a held key never leaves the picture behind.
export async function show(position = app.position, camera = app.camera) {
  playing = null;
  app.isPlaying = false;
  if (!app.state.cameras.length) return app.frame = null, changed();
  position = clamp(position, 0, app.state.cameras[camera].frames - 1);
  if (position !== app.position || camera !== app.camera) app.picked = app.sketch = null;
  direction = Math.sign(position - app.position) || direction;
  Object.assign(app, { camera, position });
  isOutdated = true;
  changed();
  if (isLoading) return;
  isLoading = true;
  try {
    while (isOutdated) {
      isOutdated = false;
      const frame = await load(app.camera, app.position);
      if (app.isPlaying) return;
      app.frame = frame;
      changed();
    }
    for (const next of app.mode === "frames" ? AHEAD[direction].map((frames) => app.position + frames) : []) {
      if (next >= 0 && next < cameraNow().frames) pictureAt("picture", app.camera, next).catch(() => {});
    }
  } catch (error) {
    app.frame = null;
    complain(error);
    changed();
  } finally {
    isLoading = false;
  }
}

export function step(frames, isHeld) {
  if (!isHeld || isShown() || !isLoading) show(app.position + frames);
}

async function clip(camera, position, count, stride) {
  const bytes = new Uint8Array(await (await request(`clip/${camera}/${position}/${count}/${stride}`)).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const frames = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return frames.map((told) => ({ ...told, picture: createImageBitmap(new Blob([bytes.subarray(end, (end += told.bytes))])) }));
}

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Where frames cannot be read quickly enough it plays more slowly, and leaves out no more than the speed asks for.
export async function play() {
  const { camera } = app, { frames, noun, rate } = cameraNow(), turn = (playing = {}), queue = [];
  const wanted = (noun === "photo" ? PHOTO_RATE : rate) * $("speed").value, stride = Math.ceil(wanted / MOST_RATE);
  let next = app.position + 1 < frames ? app.position + 1 : 0, isFilling = true, due = 0;
  Object.assign(app, { isPlaying: true, picked: null, sketch: null, view: app.view === "flag" ? null : app.view });
  changed();
  (async () => {
    while (turn === playing && next < frames) {
      const count = Math.min(noun === "photo" ? 1 : CLIP, Math.ceil((frames - next) / stride));
      if (queue.length >= BUFFERED) await pause(20);
      else queue.push(...(await clip(camera, next, count, stride))), (next += count * stride);
    }
  })().catch(complain).finally(() => (isFilling = false));
  while (turn === playing && (isFilling || queue.length)) {
    const frame = queue.shift();
    if (!frame) {
      await pause(5);
      continue;
    }
    frame.picture = await frame.picture;
    const interval = (1000 * stride) / wanted;
    due = Math.max(due + interval, performance.now() - interval);
    await pause(due - performance.now());
    if (turn !== playing) return;
    Object.assign(app, { frame, position: frame.position });
    changed();
  }
  if (turn === playing) show(next < frames ? app.position : frames - 1);
}
