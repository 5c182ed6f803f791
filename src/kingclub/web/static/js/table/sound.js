/** Small synthesised sounds. */

import { isOn } from "./settings.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page make sound only once it has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (isOn("sound")) (audio ??= new AudioContext()).resume().catch(() => {});
  });
}

/** @type {Record<string, (audio: AudioContext) => void>} */
const SOUNDS = {
  card: (audio) => rustle(audio, 0, 0.06, 2400),
  trick: (audio) => rustle(audio, 0, 0.22, 900),
  deal: (audio) => [0, 1, 2, 3, 4, 5].forEach((card) => rustle(audio, card * 0.06, 0.04, 3000)),
  turn: (audio) => tune(audio, [880], 0.12),
  king_costs: (audio) => tune(audio, [311, 294, 277, 196], 0.2),
  king_pays: (audio) => tune(audio, [392, 523, 659, 784], 0.12),
};

/** @param {string} name */
export function sound(name) {
  if (audio?.state === "running" && isOn("sound")) SOUNDS[name](audio);
}

/**
 * @param {AudioContext} audio
 * @param {number} delay
 * @param {number} seconds
 * @param {number} pitch
 */
function rustle(audio, delay, seconds, pitch) {
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.forEach((_, index) => (samples[index] = Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch }))
    .connect(fading(audio, delay, seconds, 0.35));
  noise.start(audio.currentTime + delay);
}

/**
 * @param {AudioContext} audio
 * @param {number[]} pitches
 * @param {number} beat
 */
function tune(audio, pitches, beat) {
  pitches.forEach((frequency, index) => {
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    note.connect(fading(audio, index * beat, beat * 2.5, 0.16));
    note.start(audio.currentTime + index * beat);
    note.stop(audio.currentTime + (index + 2.5) * beat);
  });
}

/**
 * @param {AudioContext} audio
 * @param {number} delay
 * @param {number} seconds
 * @param {number} volume
 */
function fading(audio, delay, seconds, volume) {
  const envelope = new GainNode(audio);
  envelope.gain.setValueAtTime(volume, audio.currentTime + delay);
  envelope.gain.exponentialRampToValueAtTime(0.002, audio.currentTime + delay + seconds);
  envelope.connect(audio.destination);
  return envelope;
}
