// Tells a guest that it is their turn: by a buzz where the browser can, and by the app's chime.

import { recall, remember } from "./store.js";

let audio = null;
let chime = null;
let touched = false;

export function soundIsOn() {
  return recall("sound") ?? true;
}

export function toggleSound() {
  remember("sound", !soundIsOn());
  unlockSignals();
  signalTurn();
}

/** Browsers allow sound and vibration only once this has been called during a tap. */
export function unlockSignals() {
  touched = true;
  if (audio || !soundIsOn()) return;
  audio = new AudioContext();
  // Having run during a tap, it may be resumed at any time. Left running, it drains the battery.
  audio.resume().then(() => audio.suspend(), () => {});
}

async function loadChime() {
  const response = await fetch("static/sounds/turn.wav");
  return audio.decodeAudioData(await response.arrayBuffer());
}

export async function signalTurn() {
  if (!touched) return;
  navigator.vibrate?.([70, 60, 70]);
  if (!soundIsOn() || !audio) return;
  try {
    chime ??= await loadChime();
    await audio.resume();
  } catch {
    return; // The link has just gone, or a call has the speaker. The next turn tries again.
  }
  const source = new AudioBufferSourceNode(audio, { buffer: chime });
  source.connect(audio.destination);
  source.onended = () => audio.suspend();
  source.start();
}
