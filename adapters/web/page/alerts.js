// Letting someone know that it is their turn.
import { prefer, state, update } from "./state.js";
import { word } from "./words.js";

const icon = document.querySelector("link[rel=icon]");
const name = document.title;
let awaitedAt = null;
let audio;

function chime() {
  audio ??= new AudioContext();
  for (const [step, pitch] of [660, 880].entries()) {
    const start = audio.currentTime + 0.12 * step;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0.2 });
    volume.gain.setTargetAtTime(0, start + 0.05, 0.08);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

// Phones show a notification only through a service worker.
const worker = () => navigator.serviceWorker.register("web/notifier.js");

async function notify(table) {
  if (document.hasFocus() || Notification.permission !== "granted") return;
  const title = word("turnAt", { table: table.title });
  (await worker()).showNotification(title, { tag: table.code, icon: icon.href });
}

export const ALERTS = {
  sound: chime,
  ...(navigator.vibrate && { vibration: () => navigator.vibrate([120, 60, 120]) }),
  ...(window.Notification && navigator.serviceWorker && { notification: notify }),
};

export async function choose(alert, wanted) {
  if (alert !== "notification") {
    // Browsers allow either only once a tap has asked for it.
    if (wanted) ALERTS[alert]();
  } else if (wanted && (await Notification.requestPermission()) !== "granted") {
    return update({ notice: word("blocked"), sheet: null });
  } else if (wanted) {
    await worker();
  }
  prefer(alert, wanted);
}

export function announceTurns() {
  if (!state.screen) return;
  const heldBack = state.playing && state.screen.table?.code;
  const turns = state.screen.tables.filter(({ turn, code }) => turn && code !== heldBack);
  const fresh = awaitedAt && turns.find((table) => !awaitedAt.includes(table.code));
  awaitedAt = turns.map((table) => table.code);
  document.title = turns.length ? `● ${word("yourTurn")} · ${name}` : name;
  const image = turns.length ? "web/icon-turn.svg" : "web/icon.svg";
  if (icon.getAttribute("href") !== image) icon.href = image;
  for (const [alert, raise] of Object.entries(ALERTS)) {
    if (fresh && state.prefs[alert]) raise(fresh);
  }
}
