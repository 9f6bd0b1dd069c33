// The spot check: asks about one random frame of the output after another.
import { $, app, canDecide, changed, counted, decide, noun, onChange, onPress, say, settle } from "./connection.js";
import { show } from "./player.js";

const target = () => $("target").value / 100;

export function showSample() {
  const { next, figures } = app.state.spot_check;
  Object.assign(app, { mode: "spot", event: null, decision: null, view: null });
  if (figures) $("target").value = Number((100 * figures.target_bound).toPrecision(6));
  if (!next) return changed();
  settle();
  return show(next[1], next[0]);
}

function answer(is_leak) {
  decide({ kind: "answer", is_leak }, () => {
    say(is_leak ? "Saved as a leak. It is listed on the left, to be corrected." : "");
    return showSample();
  });
}

onPress($("clean"), () => answer(false));
onPress($("leak"), () => answer(true));
onPress($("take-back"), () => decide({ kind: "take_back_answer" }, showSample));
onPress($("start-check"), () => {
  const seed = $("seed").value === "" ? null : Number($("seed").value);
  if ($("target").reportValidity() && $("seed").reportValidity()) decide({ kind: "start_check", target: target(), seed }, showSample);
});
$("target").onchange = () => {
  if (!app.state.spot_check.figures || !$("target").reportValidity()) return;
  $("target").blur();
  decide({ kind: "aim_check", target: target() }, changed);
};

function described({ sample_size, frames_sampled_from, leaks, bound, more_frames_needed, seed }) {
  const tooFew = sample_size + more_frames_needed > frames_sampled_from ? ", which is more than there are" : "";
  return [
    `Checked: ${sample_size} of ${counted(frames_sampled_from, noun())}, with seed ${seed}.`,
    sample_size && `Leaks: ${leaks}. With 95% confidence the leak rate is at most ${bound}.`,
    more_frames_needed ? `Your bound needs ${counted(more_frames_needed, `more ${noun()}`)} without a leak${tooFew}.` : "Your bound is reached.",
  ].filter(Boolean).join("\n");
}

onChange(() => {
  if (app.mode !== "spot") return;
  const { next, figures } = app.state.spot_check;
  $("spot-figures").textContent = figures ? described(figures) : "";
  $("start-check").textContent = figures ? "Start a new check" : "Start";
  $("clean").disabled = $("leak").disabled = !next || !canDecide() || next[0] !== app.camera || next[1] !== app.position;
  $("take-back").disabled = !figures?.sample_size || app.isBusy;
});
