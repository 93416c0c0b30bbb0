// The state from which every view is drawn.
import { keep, recall } from "./storage.js";

const query = new URLSearchParams(location.search);
const codeIn = (name) =>
  query
    .get(name)
    ?.match(/^[a-z]{5}$/i)?.[0]
    .toUpperCase() ?? "";

export const state = {
  // The next three come from the host. `tables` is as of the last step shown, so it may lag.
  account: null,
  games: [],
  tables: {},
  // The code of this tab's table. It is kept after the person leaves, so that the log stays.
  code: codeIn("table"),
  // The table code from an invitation link, until the person accepts or declines.
  invitedTo: codeIn("join"),
  // The key in a link that brings someone's seats to this browser.
  seatKey: new URLSearchParams(location.hash.slice(1)).get("seat") ?? "",
  // The next four hold the host's answers to queries.
  invitation: null,
  left: [],
  clues: null,
  seatLink: "",
  // The name of the label that says why there is no connection, if there is none.
  fault: "",
  // Until the host answers: the key of the tapped control, or "" for typed text. Otherwise null.
  pressed: null,
  unsent: [],
  // True while moves are being replayed. The table then lags the host's, and accepts no moves.
  playing: false,
  mover: null,
  // By table: the person's last move, the hand before it, any hint, and the latest scorecard.
  recent: {},
  // The cards picked so far, and the question that they are for.
  picks: null,
  notice: "",
  sheet: null,
  choosing: false,
  reading: false,
  prefs: recall("localStorage", "prefs", {}),
};

export const table = () => state.tables[state.code];

export function recent(code = state.code) {
  state.recent[code] ??= {};
  return state.recent[code];
}

const listeners = [];

export function onChange(listener) {
  listeners.push(listener);
  listener();
}

export function update(changes = {}) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

export function prefer(name, value) {
  const prefs = { ...state.prefs, [name]: value };
  keep("localStorage", "prefs", prefs);
  update({ prefs });
}

// Covering a secret in one tab covers it in all.
addEventListener("storage", () => update({ prefs: recall("localStorage", "prefs", {}) }));
