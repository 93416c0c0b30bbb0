// The connection. It may die without closing, so silence counts as a break.
import { update } from "./state.js";
import { language, reword } from "./words.js";

const PING_MS = 10_000;
const PATIENCE_MS = 5000;
const LONGEST_RETRY_MS = 5000;
const REFUSALS = [1003, 1009];

// Inputs are kept until acknowledged, and sent again after a break or a reload.
// The host takes each id only once.
const unsent = new Map(JSON.parse(sessionStorage.unsent ?? "[]"));
let socket;
let receive;
let cursor = 0;
let retryMs = 250;
let overdue;

function remember() {
  sessionStorage.unsent = JSON.stringify([...unsent]);
  update({ unsent: [...unsent.values()] });
}

function expectAnswer() {
  overdue ??= setTimeout(lose, PATIENCE_MS);
}

function transmit(frame) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(frame));
  expectAnswer();
}

export function send(input) {
  const frame = { id: crypto.getRandomValues(new Uint32Array(3)).join("-"), ...input };
  unsent.set(frame.id, frame);
  remember();
  transmit(frame);
}

export const look = (code) => transmit({ id: "look", look: code, language: language() });
const ping = () => transmit({ id: "ping", ping: true });

function hangUp() {
  clearTimeout(overdue);
  overdue = null;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function lose() {
  hangUp();
  update({ online: false });
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  setTimeout(() => socket || open(), retryMs);
}

function hear({ data }) {
  clearTimeout(overdue);
  overdue = null;
  const frame = JSON.parse(data);
  if (frame.id) cursor = frame.id;
  if (frame.wording) reword(frame.screen.language, frame.wording);
  if (unsent.delete(frame.ack)) remember();
  if (unsent.size) expectAnswer();
  receive(frame);
}

function open() {
  const url = new URL(`web/socket?after=${cursor}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  expectAnswer();
  socket.onmessage = hear;
  socket.onclose = ({ code }) => {
    // The oldest input is the one that was refused, and would be again at every try.
    if (REFUSALS.includes(code) && unsent.delete(unsent.keys().next().value)) remember();
    lose();
  };
  socket.onopen = () => {
    retryMs = 250;
    update({ online: true });
    unsent.forEach(transmit);
    receive({ opened: true });
  };
}

export function replayHistory() {
  hangUp();
  cursor = 0;
  open();
}

export function connect(listener) {
  receive = listener;
  remember();
  open();
  setInterval(ping, PING_MS);
  document.addEventListener("visibilitychange", ping);
  addEventListener("offline", lose);
}
