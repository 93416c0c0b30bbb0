// All that the views are drawn from.
import { keep, recall } from "./storage.js";

const query = new URLSearchParams(location.search);
const codeIn = (name) =>
  query
    .get(name)
    ?.match(/^[a-z]{5}$/i)?.[0]
    .toUpperCase() ?? "";

export const state = {
  // These come from the host. `tables` has each of the person's tables, as far as it has been shown.
  account: null,
  games: [],
  tables: {},
  // The table that this tab is for. It stays after the person has left, for the sake of its log.
  code: codeIn("table"),
  // The code in the link that was followed, until it has been taken up or turned down.
  invitedTo: codeIn("join"),
  // The key in a link that brings someone's seats to this browser.
  seatKey: new URLSearchParams(location.hash.slice(1)).get("seat") ?? "",
  // These have been looked up.
  invitation: null,
  left: [],
  clues: null,
  seatLink: "",
  // The name of the label that says why there is no connection, if there is none.
  fault: "",
  // The control that has been tapped, or "" for typing, until the host has answered.
  pressed: null,
  unsent: [],
  // While news is being played, the table is behind the host's and takes no moves.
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
