// Everything that is not a move.
import { open, type } from "../actions.js";
import { ALERTS, choose } from "../alerts.js";
import { dropLink } from "../screen.js";
import { update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { languages, word } from "../words.js";
import { can, opening, saying, submitting } from "./parts.js";

const group = (title, ...items) =>
  html`<section class="group"><h3>${word(title)}</h3>${items}</section>`;
const sure = (question, yes, command) =>
  opening({ kind: "confirm", question: word(question), yes: word(yes), command }, word(yes), {
    kind: "danger",
  });

function sayAndClose(text) {
  type(`/${text}`);
  open(null);
}

function newTable() {
  dropLink();
  update({ choosing: true });
  open(null);
}

function tables({ tables, table }) {
  const entry = ({ code, title, standing, turn }) => {
    const content = html`<bdi>${title}</bdi><small>${standing}</small>`;
    return saying(`use ${code}`, content, { kind: turn ? "dot" : "", chosen: code === table.code });
  };
  const several = tables.length > 1 ? tables.map(entry) : nothing;
  return group(
    "yourTables",
    several,
    html`<button @click=${newTable}>${word("newTable")}</button>`,
  );
}

function thisTable({ table }) {
  const hasHeir =
    table.seats[table.you]?.owner && table.seats.filter((seat) => seat.present).length > 1;
  const away = html`<button @click=${() => sayAndClose(`${table.code} /away`)}
    >${word("away")}${hasHeir ? html`<small>${word("handsOver")}</small>` : nothing}</button>`;
  return group(
    "thisTable",
    opening({ kind: "invite" }, word("invite")),
    opening({ kind: "seats" }, word("seats")),
    can("set") ? opening({ kind: "settings" }, word("settings")) : nothing,
    can("away") ? away : nothing,
    table.you === null
      ? saying("leave", word("stopWatching"))
      : sure("sureLeave", "leave", "leave"),
    can("close") ? sure("sureClose", "closeTable", "close") : nothing,
  );
}

function alert(prefs, name) {
  return html`<label class="switch">${word(name)}
    <input type="checkbox" .checked=${Boolean(prefs[name])} @change=${({ target }) => choose(name, target.checked)}></label>`;
}

export function menu({ screen, prefs }) {
  const tongue = ([code, name]) =>
    saying(`lang ${code}`, html`<span lang=${code}>${name}</span>`, {
      chosen: code === screen.language,
    });
  return html`${screen.table ? [thisTable(screen), tables(screen)] : nothing}
    ${group(
      "alerts",
      Object.keys(ALERTS).map((name) => alert(prefs, name)),
    )}
    ${group("language", html`<div class="options">${languages.map(tongue)}</div>`)}
    ${group(
      "aboutYou",
      opening({ kind: "stats" }, word("stats")),
      opening({ kind: "rename" }, word("rename")),
      opening(
        { kind: "confirm", question: word("sureForget"), yes: word("forget"), text: "forget me" },
        word("forget"),
        { kind: "danger" },
      ),
    )}`;
}

export const stats = ({ games }) =>
  html`<dl class="stats">${games.map((game) => html`<dt>${game.title}</dt><dd>${word("record", game)}</dd>`)}</dl>`;

function oneField(label, button, command, { value = "", most }) {
  return html`<form class="row end" @submit=${submitting((field) => sayAndClose(`${command} ${field.value}`))}>
    <label class="field">${word(label)}<input type="text" required maxlength=${most} .value=${value}></label>
    <button class="primary">${word(button)}</button>
  </form>`;
}

export const rename = ({ name }) => oneField("yourName", "save", "name", { value: name, most: 24 });

export function talk() {
  const remark = (name) =>
    html`<button @click=${() => sayAndClose(`say ${word(name)}`)}>${word(name)}</button>`;
  return html`<div class="options long">${["cheer", "groan", "taunt", "goodGame"].map(remark)}</div>
    ${oneField("ownWords", "send", "say", { most: 120 })}`;
}
