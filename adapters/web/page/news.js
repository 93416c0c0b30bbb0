// The host makes computer players' moves at once. Here they are played one at a time, and the
// screen that follows from them is held back until they have been seen.
import * as log from "./log.js";
import * as motion from "./motion.js";
import { show } from "./screen.js";
import { look, replayHistory } from "./socket.js";
import { state, update } from "./state.js";

const BEAT_MS = 900;
const SHOUT_MS = 1700;
const HURRY_PAST = 10;

const queue = [];
// Messages up to this id are history, which is not played. Until a screen says, all of them are.
let history = Infinity;
let newest = 0;
let lastBeat = -Infinity;
let looking = false;

const isLoud = (line) => line.startsWith('<p class="loud"');

function pause(ms) {
  const wait = document.hidden ? 0 : queue.length > HURRY_PAST ? ms / 3 : ms;
  return wait > 0 && new Promise((resume) => setTimeout(resume, wait));
}

function stepsOf({ news, beats, table }) {
  const lines = news.split("\n");
  const steps = [[0, null, "", null], ...beats];
  return steps.map(([start, seat, card, to], place) => {
    return { lines: lines.slice(start, steps[place + 1]?.[0]), seat, card, to, table };
  });
}

async function perform({ lines, seat, card, to, table }) {
  if (seat !== null) {
    if (seat !== state.screen.table?.you) await pause(lastBeat + BEAT_MS - performance.now());
    lastBeat = performance.now();
    update({ mover: seat });
    await motion.move(seat, card, to);
  }
  log.add(lines, table);
  update();
  const loud = lines.filter(isLoud);
  for (const line of loud) {
    const dismiss = motion.shout(line);
    await pause(SHOUT_MS / Math.sqrt(loud.length));
    dismiss();
  }
}

async function play() {
  update({ playing: true });
  if (state.screen.table.phase !== "playing") look("");
  try {
    for (; queue.length; queue.shift()) await perform(queue[0]);
  } finally {
    queue.length = 0;
    refresh();
  }
}

function refresh() {
  if (looking || queue.length) return;
  looking = true;
  look(state.invitation?.title || !state.invitation ? state.code : "");
}

function takeMessage(message) {
  newest = message.id;
  const steps = stepsOf(message);
  const isInView = message.id > history && message.table === state.screen.table?.code;
  const isShow = steps.length > 1 || steps[0].lines.some(isLoud);
  const whole = { lines: message.news.split("\n"), seat: null, table: message.table };
  if (queue.length) {
    queue.push(...(isInView ? steps : [whole]));
  } else if (isInView && isShow) {
    queue.push(...steps);
    play();
  } else {
    log.add(whole.lines, whole.table);
    update();
    refresh();
  }
}

function takeScreen(screen) {
  looking = false;
  if (!screen.games) return;
  // The first moves of a game need its table to be played on, though it already shows them made.
  const isJustDealt = screen.table?.phase === "playing" && state.screen?.table?.phase !== "playing";
  if (queue.length) return isJustDealt && show({ ...screen, isAhead: true });
  if (screen.cursor < newest) return refresh();
  const hasErased = state.screen && state.screen.erasures !== screen.erasures;
  if (history === Infinity || hasErased) history = screen.cursor;
  if (hasErased) {
    log.clear();
    replayHistory();
  }
  show(screen);
}

export function receive(frame) {
  if (frame.opened) {
    looking = false;
    newest = 0;
    refresh();
  } else if (frame.screen) {
    takeScreen(frame.screen);
  } else if (frame.id) {
    takeMessage(frame);
  } else if (frame.ack === "ping") {
    // Someone without a seat is sent no news of the table that they are waiting for.
    if (state.code || state.screen?.table?.you === null) refresh();
  } else if (frame.ack) {
    if (frame.popup) update({ notice: frame.popup });
    refresh();
  }
}
