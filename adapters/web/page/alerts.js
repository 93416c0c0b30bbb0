// Letting someone know that it is their turn.
import { prefer, state, table, update } from "./state.js";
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

async function notify({ code, title }) {
  if (document.hasFocus() || Notification.permission !== "granted") return;
  const text = word("turnAt", { table: title });
  (await worker()).showNotification(text, { tag: code, icon: icon.href });
}

export const ALERTS = {
  sound: chime,
  ...(navigator.vibrate && { vibration: () => navigator.vibrate([120, 60, 120]) }),
  ...(window.Notification && navigator.serviceWorker && { notification: notify }),
};

export async function choose(alert, wanted) {
  if (alert !== "notification") {
    // Browsers allow sound or vibration only after a tap has triggered it once.
    if (wanted) ALERTS[alert]();
  } else if (wanted && (await Notification.requestPermission()) !== "granted") {
    return update({ notice: word("blocked"), sheet: null });
  } else if (wanted) {
    await worker();
  }
  prefer(alert, wanted);
}

export function announceTurns() {
  if (!state.account) return;
  const turns = Object.entries(state.tables)
    .filter(([code, { question }]) => question && !(state.playing && code === state.code))
    .map(([code, { title }]) => ({ code, title }));
  const fresh = awaitedAt && turns.find(({ code }) => !awaitedAt.includes(code));
  awaitedAt = turns.map(({ code }) => code);
  const own = table()?.title ?? name;
  const turn = awaitedAt.includes(state.code)
    ? word("yourTurn")
    : turns.length && word("turnAt", { table: turns[0].title });
  document.title = turn ? `● ${turn} · ${own}` : own;
  const wanted = turns.length ? "web/icon-turn.svg" : "web/icon.svg";
  if (icon.getAttribute("href") !== wanted) icon.setAttribute("href", wanted);
  for (const [alert, raise] of fresh ? Object.entries(ALERTS) : []) {
    if (state.prefs[alert]) raise(fresh);
  }
}
