// A table before its deal.
import { stamped } from "../actions.js";
import { html, nothing } from "../dom.js";
import { word } from "../words.js";
import { sending } from "./parts.js";
import { invitation, people } from "./people.js";

export function lobby(_, table) {
  return html`<div class="column wide">
    <section class="panel"><h2>${word("invite")}</h2>${invitation(table)}</section>
    <section class="panel"><h2>${word("seats")}</h2>${people(table)}</section>
  </div>`;
}

function choice(title, name, now, values) {
  const button = ([value, label]) =>
    sending(stamped("set", name, value), label, { chosen: value === now });
  return html`<fieldset><legend>${title}</legend><div class="options">${values.map(button)}</div></fieldset>`;
}

export function settings({ games }, table) {
  const isDealt = table.stage === "playing";
  const titles = games.map(({ name, title }) => [name, title]);
  const open = table.setup.settings.filter((setting) => !isDealt || setting.in_mid_game);
  return html`${isDealt ? nothing : choice(word("game"), "game", table.game, titles)}
    ${open.map(({ title, name, now, values }) => choice(title, name, now, values))}`;
}
