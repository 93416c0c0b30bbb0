// The menu, and the sheets for stats, renaming, another device and talk.
import { anywhere, here, open, stamped } from "../actions.js";
import { ALERTS, choose } from "../alerts.js";
import { html } from "../dom.js";
import { goTo } from "../news.js";
import { ask } from "../socket.js";
import { state, update } from "../state.js";
import { languages, word } from "../words.js";
import { can, copier, opening, sendAndClose, sending, when, wordsForm } from "./parts.js";

const LONGEST_TALK = 120;
const LONGEST_NAME = 24;

const group = (title, ...items) =>
  html`<section class="group"><h3>${word(title)}</h3>${items}</section>`;
const sure = (question, yes, input, more = "") =>
  opening(
    { kind: "confirm", question: `${word(question)} ${more}`, yes: word(yes), input },
    word(yes),
    {
      kind: "danger",
    },
  );

function newTable() {
  update({ choosing: true, invitedTo: "", invitation: null });
  open(null);
}

// Returns buttons for the person's other tables, and for those that they left and could rejoin.
export function otherTables() {
  const entry = ([code, { title, question }]) =>
    html`<button class="wide ${question ? "dot" : ""}" @click=${() => goTo(code)}
      ><bdi>${title}</bdi>${when(question, () => html`<small>${word("yourTurn")}</small>`)}</button>`;
  const wayBack = ({ code, title }) =>
    sending(anywhere("join", code), word("backTo", { table: title }), { kind: "wide" });
  return [
    ...Object.entries(state.tables)
      .filter(([code]) => code !== state.code)
      .map(entry),
    ...state.left.filter(({ code }) => !(code in state.tables)).map(wayBack),
  ];
}

function thisTable(table) {
  const hasHeir =
    table.owner === table.you && table.players.filter((each) => each.present).length > 1;
  const away = html`<button @click=${() => sendAndClose(here("away"))}
    >${word("away")}${when(hasHeir, () => html`<small>${word("handsOver")}</small>`)}</button>`;
  return group(
    "thisTable",
    opening({ kind: "invite" }, word("invite")),
    opening({ kind: "seats" }, word("seats")),
    when(can("set"), () => opening({ kind: "settings" }, word("settings"))),
    when(can("away"), () => away),
    table.you === null
      ? sending(here("leave"), word("stopWatching"))
      : sure("sureLeave", "leave", stamped("leave"), hasHeir ? word("handsOver") : ""),
    when(can("close"), () => sure("sureClose", "closeTable", stamped("close"))),
  );
}

function alert(prefs, name) {
  return html`<label class="switch">${word(name)}
    <input type="checkbox" .checked=${Boolean(prefs[name])} @change=${({ target }) => choose(name, target.checked)}></label>`;
}

function offerLink() {
  update({ seatLink: "" });
  open({ kind: "device" });
  ask({ link: true }, ({ link }) => update({ seatLink: link }));
}

export function menu({ account, prefs }, table) {
  const tongue = ([code, name]) =>
    sending(anywhere("lang", code), html`<span lang=${code} translate="no">${name}</span>`, {
      chosen: code === document.documentElement.lang,
    });
  const another = html`<button @click=${newTable}>${word("newTable")}</button>`;
  const device = html`<button aria-haspopup="dialog" @click=${offerLink}>${word("otherDevice")}</button>`;
  return html`${when(table, () => [thisTable(table), group("yourTables", otherTables(), another)])}
    ${group(
      "alerts",
      Object.keys(ALERTS).map((name) => alert(prefs, name)),
    )}
    ${group("language", html`<div class="options">${languages.map(tongue)}</div>`)}
    ${group(
      "aboutYou",
      opening({ kind: "stats" }, word("stats")),
      opening({ kind: "rename" }, word("rename")),
      when(account.name || table, () => device),
      sure("sureForget", "forget", anywhere("forget", "me")),
    )}`;
}

export function stats({ games, account }) {
  const record = (name) => ({ won: account.won[name] ?? 0, played: account.played[name] ?? 0 });
  const entry = ({ name, title }) =>
    html`<dt>${title}</dt><dd>${word("record", record(name))}</dd>`;
  return html`<dl class="stats">${games.map(entry)}</dl>`;
}

export const device = ({ seatLink }) =>
  html`<p>${word("linkAdvice")}</p>
    <div class="row end copyable">
      <input type="text" readonly aria-label=${word("seatLink")} .value=${seatLink}>${copier()}
    </div>`;

export const rename = ({ account }) =>
  wordsForm("yourName", "save", (name) => here("name", name), {
    value: account.name,
    limit: LONGEST_NAME,
    showsLimit: false,
  });

export function talk() {
  const remark = (name) =>
    html`<button @click=${() => sendAndClose(here("say", word(name)))}>${word(name)}</button>`;
  return html`<div class="options long">${["cheer", "groan", "taunt", "goodGame"].map(remark)}</div>
    ${wordsForm("ownWords", "send", (words) => here("say", words), { limit: LONGEST_TALK })}`;
}
