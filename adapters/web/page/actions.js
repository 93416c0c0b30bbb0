// What a tap does.
import * as log from "./log.js";
import { ask, send } from "./socket.js";
import { prefer, recent, state, table, update } from "./state.js";
import { settle } from "./taps.js";

const DISMISSALS_KEPT = 20;

// One tap at a time: the next is made on the screen that the last one leads to.
export const isBusy = () => Boolean(state.fault) || state.playing || state.pressed !== null;

// An input that is sent whenever it is made, since it holds words that must not be lost.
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

// The inputs that controls send. A stamped one is refused if the table has been dealt again.
export const choice = (data) => ({ press: data });
export const anywhere = (command, ...args) => ({ command, args });
export const here = (command, ...args) => ({ command, args, table: table() ? state.code : "" });
export const stamped = (command, ...args) => ({ ...here(command, ...args), stamp: table().stamp });

export const lookUp = (look = {}) => ask({ look }, ({ found }) => update(found));

export function open(sheet) {
  update({ sheet, notice: "" });
  settle();
}

// An ending that the table itself shows needs no sheet.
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
