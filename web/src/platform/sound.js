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
      const tone = context.createOscillator();
      const volume = context.createGain();
      tone.type = "triangle";
      tone.frequency.value = frequency;
      volume.gain.setValueAtTime(0.15, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS * 1.5);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + NOTE_SECONDS * 1.5);
    }
  });
}
