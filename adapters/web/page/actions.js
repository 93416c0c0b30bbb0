// What a tap does.
import * as log from "./log.js";
import { ask, send } from "./socket.js";
import { prefer, recent, state, table, update } from "./state.js";
import { settle } from "./taps.js";

const DISMISSALS_KEPT = 20;

// True while taps are ignored, so that each tap is made on the screen that the last one led to.
export const isBusy = () => Boolean(state.fault) || state.playing || state.pressed !== null;

// Sends an input even while the page is busy, since it may hold typed words that must not be lost.
export function submit(input, onAnswer) {
  update({ pressed: state.pressed ?? "", notice: "" });
  log.resume();
  send(input, onAnswer);
}

export function tap(input) {
  if (isBusy()) return;
  update({ pressed: keyOf(input) });
  settle();
  submit(input);
}

export const keyOf = (input) => JSON.stringify(input);

// These build the inputs that controls send. A stamped input is refused after a new deal.
export const choice = (data) => ({ press: data });
export const anywhere = (command, ...args) => ({ command, args });
export const here = (command, ...args) => ({ command, args, table: table() ? state.code : "" });
export const stamped = (command, ...args) => ({ ...here(command, ...args), stamp: table().stamp });

export const lookUp = (look = {}) => ask({ look }, ({ found }) => update(found));

export function open(sheet) {
  update({ sheet, notice: "" });
  settle();
}

// Returns the scorecard to show in a sheet, if any. An ending that the table shows needs none.
export function undismissedScorecard() {
  const { scorecard } = recent();
  const isInView = scorecard?.is_ending && table()?.ending;
  const isDismissed = state.prefs.dismissed?.includes(scorecard?.id);
  return isInView || isDismissed || state.invitedTo ? null : scorecard;
}

export function dismiss({ id }) {
  const dismissed = state.prefs.dismissed ?? [];
  if (!dismissed.includes(id)) prefer("dismissed", [...dismissed, id].slice(-DISMISSALS_KEPT));
}

export function close() {
  const scorecard = undismissedScorecard();
  if (!state.sheet && scorecard) dismiss(scorecard);
  open(null);
}
