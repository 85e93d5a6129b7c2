// Short sounds, made on the spot. They are off until asked for.

import { setting } from "./settings.js";

/** Each is a waveform and its notes, in hertz. @type {Record<string, [OscillatorType, number[]]>} */
const TUNES = {
  step: ["sine", [196, 247]],
  take: ["triangle", [659, 880]],
  bump: ["triangle", [131, 98]],
  hurt: ["sawtooth", [220, 147]],
  good: ["triangle", [523, 659, 784]],
  lose: ["triangle", [330, 294, 262, 196]],
  win: ["triangle", [523, 659, 784, 1047, 784, 1047]],
};
const SECONDS_TO_A_NOTE = 0.09;

/** @type {AudioContext | undefined} */
let speaker;

export const hasSound = () => setting("sound") === "on";

/** @param {string | null | undefined} name */
export function sound(name) {
  if (!name || !hasSound()) return;
  speaker ??= new AudioContext();
  const [type, notes] = TUNES[name];
  for (const [index, frequency] of notes.entries()) {
    const start = speaker.currentTime + index * SECONDS_TO_A_NOTE;
    const end = start + 2.5 * SECONDS_TO_A_NOTE;
    const [note, fade] = [new OscillatorNode(speaker, { type, frequency }), new GainNode(speaker)];
    fade.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(fade).connect(speaker.destination);
    note.start(start);
    note.stop(end);
  }
}
