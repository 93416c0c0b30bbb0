// The WebSocket to the host. It can die without closing, so a missing answer counts as a break.
import { state, update } from "./state.js";
import { keep, recall } from "./storage.js";

const PING_MS = 10_000;
const PATIENCE_MS = 5000;
const LONGEST_RETRY_MS = 5000;
const REFUSALS = [1003, 1009];

// Inputs are kept until acknowledged, and sent again after a break or a reload.
// The host takes each id only once.
const unsent = new Map(recall("sessionStorage", "unsent", []));
const answers = new Map();
let socket;
let receive;
let cursor = 0;
let retryMs = 250;
let overdue;
// How many times in a row the host has answered over HTTP, while its socket would not open.
let blocked = 0;

function remember() {
  keep("sessionStorage", "unsent", [...unsent]);
  update({ unsent: [...unsent.values()], ...(!unsent.size && { pressed: null }) });
}

function expectAnswer() {
  overdue ??= setTimeout(lose, PATIENCE_MS);
}

function transmit(frame) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(frame));
  expectAnswer();
}

function numbered(input, onAnswer) {
  const frame = { id: crypto.getRandomValues(new Uint32Array(3)).join("-"), ...input };
  if (onAnswer) answers.set(frame.id, onAnswer);
  return frame;
}

export function send(input, onAnswer) {
  const frame = numbered(input, onAnswer);
  unsent.set(frame.id, frame);
  remember();
  transmit(frame);
}

// Sends a query, which unlike an input is not sent again after a break.
export const ask = (question, onAnswer) => transmit(numbered(question, onAnswer));
const ping = () => ask({ ping: true });

function hangUp() {
  clearTimeout(overdue);
  overdue = null;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

async function whyNot() {
  try {
    const answer = await fetch("web/why", { method: "POST", signal: AbortSignal.timeout(3000) });
    const { refusal } = await answer.json();
    // A host that has only just restarted can look blocked too, so wait for the third try.
    return refusal || (++blocked > 2 ? "noSockets" : "offline");
  } catch {
    blocked = 0;
    return "offline";
  }
}

async function lose() {
  hangUp();
  update({ fault: state.fault || "offline" });
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  setTimeout(() => socket || open(), retryMs);
  const fault = await whyNot();
  if (socket?.readyState !== WebSocket.OPEN) update({ fault });
}

function hear({ data }) {
  clearTimeout(overdue);
  overdue = null;
  const frame = JSON.parse(data);
  cursor = frame.id ?? frame.history?.at(-1)?.id ?? (frame.afresh ? 0 : cursor);
  receive(frame);
  answers.get(frame.ack)?.(frame);
  answers.delete(frame.ack);
  if (unsent.delete(frame.ack)) remember();
  if (unsent.size) expectAnswer();
}

function open() {
  const url = new URL(`web/socket?after=${cursor}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  url.hash = "";
  socket = new WebSocket(url);
  expectAnswer();
  socket.onmessage = hear;
  socket.onclose = ({ code }) => {
    // The host refused the oldest unsent input, so drop it, or every reconnection would fail.
    if (REFUSALS.includes(code) && unsent.delete(unsent.keys().next().value)) remember();
    lose();
  };
  socket.onopen = () => {
    retryMs = 250;
    blocked = 0;
    update({ fault: "" });
    unsent.forEach(transmit);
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
