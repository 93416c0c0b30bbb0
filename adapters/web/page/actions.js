// What a tap does.
import * as log from "./log.js";
import { send } from "./socket.js";
import { state, update } from "./state.js";
import { settle } from "./taps.js";

// One tap at a time: the next is made on the screen that the last one leads to.
export const isBusy = () => !state.online || state.playing || state.pressed !== null;

function tap(key, input) {
  if (isBusy()) return;
  update({ pressed: key, notice: "" });
  settle();
  log.resume();
  send(input);
}

export const press = (data) => tap(data, { press: data });
export const say = (text) => tap(text, { say: text });
export const atTable = (command) => `${state.screen.table.stamp} !${command}`;

export function type(text) {
  update({ pressed: state.pressed ?? "", notice: "" });
  log.resume();
  send({ say: text });
}

export function open(sheet) {
  update({ sheet });
  settle();
}
