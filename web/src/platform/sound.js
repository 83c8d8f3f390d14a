// Plays the game's sounds, which are short notes made by the browser's oscillator.

import { attempt } from "./attempt.js";
import { setting } from "./settings.js";

const NOTE_SECONDS = 0.09;
const TICK_MILLISECONDS = 8;

/** @type {AudioContext | undefined} */
let context;

/**
 * Plays short notes one after another, with a brief vibration, if the sound is on.
 * @param {number[]} pitches In Hz.
 */
export function play(pitches) {
  if (setting("sound") !== "on" || document.hidden) return;
  attempt(() => navigator.vibrate(TICK_MILLISECONDS));
  attempt(() => {
    context ??= new AudioContext();
    context.resume();
    for (const [index, frequency] of pitches.entries()) {
      const start = context.currentTime + index * NOTE_SECONDS;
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
