// Handles the host's frames. The host makes computer players' moves all at once, so the page
// replays them one at a time. Each move's news and the table that it leads to are shown together.
import { dismiss, lookUp } from "./actions.js";
import * as log from "./log.js";
import * as motion from "./motion.js";
import { replayHistory } from "./socket.js";
import { recent, state, table, update } from "./state.js";
import { settle } from "./taps.js";
import { reword } from "./words.js";

const BEAT_MS = 900;
const SHOUT_MS = 2400;
const HURRY_PAST = 10;

// Each table as the host last described it. An update has only the parts that have changed.
let latest = {};
// The steps still to show at this tab's table. An update's last step brings in the whole table.
let queue = [];
let nextBeat = 0;

function pause(ms) {
  const wait = document.hidden ? 0 : queue.length > HURRY_PAST ? ms / 3 : ms;
  return wait > 0 && new Promise((resume) => setTimeout(resume, wait));
}

// Returns a fingerprint of the tappable controls. When it changes, taps are briefly ignored.
function targets() {
  const { computers_stamp, stage, question, layout } = table() ?? {};
  return JSON.stringify([computers_stamp, stage, question, layout?.hand, state.account?.pending]);
}

function guardingTaps(change) {
  const [before, stage] = [targets(), table()?.stage];
  const hadFocus = document.getElementById("dock")?.contains(document.activeElement);
  change();
  update({ sheet: stage === table()?.stage ? state.sheet : null });
  if (before === targets()) return;
  settle();
  for (const box of document.querySelectorAll("#dock, #choices")) box.scrollTo(0, 0);
  if (hadFocus || document.activeElement === document.body) {
    document.getElementById("dock")?.focus({ preventScroll: true });
  }
}

// Logs a step, and updates the last move, scorecard and hint that the page keeps showing.
function note({ code, id, step, hint }, you) {
  const kept = recent(code);
  log.add(step, code, you);
  if (step.mover === null) Object.assign(kept, { move: null, scorecard: null });
  // A wholly private move, such as picking a secret, is not shown as the person's last move.
  const isPublic = step.lines.length > (step.secrets?.length ?? 0);
  if (step.mover === you && you !== null) kept.move = isPublic ? log.drawn(step) : null;
  if (step.scorecard) Object.assign(kept, { move: null, scorecard: { ...step.scorecard, id } });
  if (hint) kept.hint = { keys: hint, question: latest[code]?.question?.id };
}

// A card counts as new until the person's next move, unless the whole hand is new.
function noteHand({ code, step }, you, before, after) {
  const isNewHand = step.mover === null || step.scorecard || !before.length;
  if (isNewHand || step.mover === you) recent(code).held = isNewHand ? after : before;
  if (isNewHand && after.length) recent(code).move = null;
  recent(code).held ??= before;
}

function apply(item) {
  const { code, step, whole, isLast } = item;
  const old = state.tables[code];
  const you = (whole ?? old)?.you;
  note(item, you);
  if (!whole && isLast) return delete state.tables[code];
  if (!whole && !old) return;
  const layout = step.layout ?? ("mover" in step || isLast ? (whole ?? old) : old)?.layout;
  if (layout && "mover" in step) noteHand(item, you, old?.layout.hand ?? [], layout.hand);
  // A deal shows the new game's seats at once, but any ending waits for the update's last step.
  const isDeal = step.mover === null && whole;
  const base = isDeal ? { ...whole, stage: "playing", ending: null } : (old ?? whole);
  state.tables[code] = isLast ? whole : { ...base, layout: layout ?? base.layout };
  const { scorecard } = recent(code);
  if (scorecard?.is_ending && table()?.ending && code === state.code && !document.hidden) {
    dismiss(scorecard);
  }
}

async function perform(item) {
  const { step, whole } = item;
  const before = table();
  const isMove = before && "mover" in step;
  // A move that this person hears nothing of, such as a secret choice, takes no time.
  const isTold = isMove && step.lines.length > 0;
  if (isMove) {
    if (isTold && step.mover !== before.you) await pause(nextBeat - performance.now());
    update({ mover: step.mover });
    await motion.play(step.mover, before.layout, step.layout ?? (whole ?? before).layout);
  }
  if (queue[0] !== item) return;
  queue.shift();
  guardingTaps(() => {
    apply(item);
    state.playing = queue.length > 0;
  });
  // After a rematch starts, a late tap meant for Play again must not land on a move.
  if (before?.ending && !table()?.ending) settle(SHOUT_MS);
  if (isMove && table()) motion.deal(step.mover, before.you, before.layout, table().layout);
  const loud = step.scorecard ? [] : (step.loud ?? []);
  if (loud.length) {
    motion.shout(
      loud.map((place) => step.lines[place]),
      SHOUT_MS,
    );
  }
  if (isTold) nextBeat = performance.now() + (loud.length ? 0.7 * SHOUT_MS : BEAT_MS);
}

let isRunning = false;

async function play() {
  if (isRunning) return;
  isRunning = true;
  try {
    while (queue.length) await perform(queue[0]);
  } finally {
    isRunning = false;
    catchUp();
    update();
  }
  if (state.sheet?.kind === "clues") lookUp({ code: state.code, seat: state.sheet.seat });
  if (!table()) lookUp();
}

function catchUp() {
  queue.forEach(apply);
  queue = [];
  Object.assign(state, { playing: false, mover: null });
}

export function goTo(code) {
  catchUp();
  motion.hush();
  log.show(code);
  update({ code, invitedTo: "", invitation: null, choosing: false, sheet: null, reading: false });
  document.getElementById("stage").scrollTo(0, 0);
  settle();
}

const timed = (parts) => ({ ...parts, receivedAt: performance.now() });

function itemsOf({ id, code, steps, hint }, whole) {
  const all = steps.length ? steps : [{ lines: [] }];
  return all.map((step, n) => ({ code, id, step, hint, whole, isLast: n === all.length - 1 }));
}

function takeAccount(account) {
  const hasErased = state.account && state.account.erasures !== account.erasures;
  state.account = account;
  if (hasErased) replayHistory();
}

function takeUpdate(frame) {
  const { code } = frame;
  if (frame.table) latest[code] = timed({ ...latest[code], ...frame.table });
  else delete latest[code];
  const items = itemsOf(frame, latest[code]);
  const isForThisTab = [state.code, ""].includes(code);
  guardingTaps(() => {
    if (frame.account) takeAccount(frame.account);
    for (const gone of Object.keys(latest).filter((each) => !state.account.tables.includes(each))) {
      delete latest[gone];
      if (gone !== state.code || code !== gone) delete state.tables[gone];
    }
    if (!isForThisTab) items.forEach(apply);
    else state.playing ||= items.some(({ step }) => "mover" in step);
  });
  if (!isForThisTab) return;
  queue.push(...items);
  play();
}

function takeSnapshot({ language, wording, games, account, tables, history, afresh }) {
  const isFirst = !state.account;
  if (wording) reword(language, wording);
  catchUp();
  latest = Object.fromEntries(Object.entries(tables).map(([code, each]) => [code, timed(each)]));
  guardingTaps(() => {
    if (afresh) {
      log.clear();
      Object.assign(state, { recent: {}, account });
    }
    for (const item of history.flatMap((entry) => itemsOf(entry))) {
      note({ ...item, hint: !afresh && item.hint }, tables[item.code]?.you);
    }
    Object.assign(state, { games: games ?? state.games, tables: { ...latest } });
    takeAccount(account);
  });
  const inFocus = account.tables.findLast((code) => code in tables) ?? "";
  if (state.invitedTo in tables) goTo(state.invitedTo);
  else if (isFirst && !state.invitedTo) goTo(state.code || inFocus);
  if (state.invitedTo ? !state.invitation : !table()) lookUp({ code: state.invitedTo });
}

function takeAnswer({ popup, goes_to: code }) {
  if (popup) update({ notice: popup });
  const isElsewhere = code !== state.code || state.invitedTo || state.choosing;
  if (code && isElsewhere) goTo(code);
}

export function receive(frame) {
  if (frame.ack) takeAnswer(frame);
  else if (frame.history) takeSnapshot(frame);
  else takeUpdate(frame);
}
