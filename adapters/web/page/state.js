// All that the views are drawn from.
const query = new URLSearchParams(location.search);
const linked = query.get("join") ?? "";

export const state = {
  screen: null,
  online: true,
  // The code in the link that was followed, until it has been taken up or turned down.
  code: /^[a-z]{5}$/i.test(linked) ? linked.toUpperCase() : "",
  invitation: null,
  // The button that has been pressed, or "" for typing, until the screen shows what came of it.
  pressed: null,
  unsent: [],
  // While news is being played, the screen is behind the table and takes no moves.
  playing: false,
  mover: null,
  notice: "",
  sheet: null,
  choosing: false,
  reading: false,
  prefs: JSON.parse(localStorage.prefs ?? "{}"),
};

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
  localStorage.prefs = JSON.stringify({ ...state.prefs, [name]: value });
  update({ prefs: JSON.parse(localStorage.prefs) });
}
