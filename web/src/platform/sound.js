import { attempt } from "./attempt.js";
import { setting } from "./settings.js";

const NOTE_SECONDS = 0.09;
const TICK_MILLISECONDS = 8;

/** @type {AudioContext | undefined} */
let context;

/** Short notes, one after the other, with a tick of vibration. @param {number[]} pitches In Hz. */
export function play(pitches) {
  if (setting("sound") !== "on" || document.hidden) return;
  attempt(() => navigator.vibrate(TICK_MILLISECONDS));
  attempt(() => {
    context ??= new AudioContext();
    context.resume();
    for (const [place, frequency] of pitches.entries()) {
      const start = context.currentTime + place * NOTE_SECONDS;
      const end = start + NOTE_SECONDS * 1.5;
      const tone = new OscillatorNode(context, { type: "triangle", frequency });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(0.15, start);
      volume.gain.exponentialRampToValueAtTime(0.001, end);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(end);
    }
  });
}
