// What a tap does.
import * as log from "./log.js";
import { send } from "./socket.js";
import { state, update } from "./state.js";
import { settle } from "./taps.js";

// One tap at a time: the next is made on the screen that the last one leads to.
export const isBusy = () => !state.online || state.playing || state.pressed !== null;

const typed = (text) => ({ say: text, table: state.screen?.table?.code });

function tap(key, input) {
  if (isBusy()) return;
  update({ pressed: key, notice: "" });
  settle();
  log.resume();
  send(input);
}

export const press = (data) => tap(data, { press: data });
// A control's command starts with a slash, so that it is never taken for a player's own words.
export const say = (text) => tap(text, typed(`/${text}`));
export const atTable = (command) => `${state.screen.table.stamp} !${command}`;

export function type(text) {
  update({ pressed: state.pressed ?? "", notice: "" });
  log.resume();
  send(typed(text));
}

export function open(sheet) {
  update({ sheet });
  settle();
}
