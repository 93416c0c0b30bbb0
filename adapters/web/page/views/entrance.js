// Before a table: picking a game, or following an invitation.
import { anywhere, isBusy, keyOf, lookUp, submit as sendNow, tap } from "../actions.js";
import { html, nothing } from "../dom.js";
import { goTo } from "../news.js";
import { state, table, update } from "../state.js";
import { settle } from "../taps.js";
import { word } from "../words.js";
import { back, face } from "./cards.js";
import { otherTables } from "./menu.js";
import { avatar, opening, submitting, when } from "./parts.js";

const ART = [
  ["7H", "", "KS"],
  ["9C", "10D", "JS"],
  ["8C", "8H", "8S"],
  ["5D", "5S", ""],
  ["2H", "QS", "AH"],
  ["", "AH", ""],
];

const fan = (place) =>
  html`<div class="fan" aria-hidden="true">${ART[place % ART.length].map((card) => (card ? face(card) : back()))}</div>`;

// Sends the pressed button's command, with the typed name, if any, as its last argument.
function enter(field, button) {
  const name = field?.value.trim() ?? "";
  if (!field || name) return tap(anywhere(button.name, button.value, ...(name ? [name] : [])));
  update({ notice: word("needsName") });
  field.focus();
}

const nameField = ({ name }) =>
  name
    ? nothing
    : html`<label class="field">${word("yourName")}
        <input type="text" maxlength="24" autocomplete="given-name" enterkeyhint="done"></label>`;

const submit = (command, value, content, { kind = "primary", label = nothing } = {}) =>
  html`<button class=${kind} name=${command} value=${value} aria-label=${label}
    aria-disabled=${isBusy()} aria-busy=${state.pressed === keyOf(anywhere(command, value))}>${content}</button>`;

function tile(game, place) {
  const values = { ...game, game: game.title };
  return html`<li class="tile">
    ${fan(place)}
    <div>
      <h3>${game.title}</h3>
      <p>${game.blurb}</p>
      <p class="quiet">${word(game.fewest === game.most ? "playersExactly" : "players", values)}<br>${game.length}</p>
    </div>
    <div class="row">
      ${submit("new", game.name, word("play"), { label: word("playGame", values) })}
      ${opening({ kind: "rules", game: game.name }, word("rules"), { label: word("rulesOf", values) })}
    </div>
  </li>`;
}

function tryCode(field) {
  const code = field.value.toUpperCase();
  if (code in state.tables) return goTo(code);
  update({ invitedTo: code });
  settle();
  lookUp({ code });
}

const codeForm = (label) =>
  html`<form class="row end" @submit=${submitting(tryCode)}>
    <label class="field">${word(label)}
      <input type="text" class="code" required pattern="[A-Za-z]{5}" maxlength="5"
        placeholder="BKTRW" title=${word("code")} autocomplete="off" autocapitalize="characters"></label>
    <button>${word("go")}</button>
  </form>`;

// Enter in the name field must not pick the first game.
const nowhere = html`<button hidden disabled></button>`;

export function home({ account, games }) {
  return html`<div class="column">
    <p class="tagline">${word("tagline")}</p>
    ${when(table(), () => html`<button @click=${() => goTo(state.code)}>${word("backToGame")}</button>`)}
    ${otherTables()}
    <form @submit=${submitting(enter)}>
      ${nowhere}${nameField(account)}
      <h2>${word("pickGame")}</h2>
      <ul class="tiles">${games.map(tile)}</ul>
    </form>
    ${codeForm("haveCode")}
  </div>`;
}

function elsewhere() {
  update({ choosing: true, invitedTo: "", invitation: null });
  settle();
}

function watch({ code }) {
  const name = document.querySelector("#stage input")?.value.trim();
  if (isBusy()) return;
  if (name) sendNow(anywhere("name", name));
  sendNow(anywhere("watch", code));
}

const ownTable = (kind) =>
  html`<button type="button" class=${kind} @click=${elsewhere}>${word("ownTable")}</button>`;

function noTable({ problem }) {
  return html`<div class="column invited">
    ${fan(ART.length - 1)}
    <h2>${word("noTable")}</h2>
    <p class="problem">${problem}</p>
    ${codeForm("otherCode")}${ownTable("primary")}
  </div>`;
}

export function invited({ account, invitation }) {
  const { code, owner, title, problem, joinable, watchable } = invitation;
  if (!title) return noTable(invitation);
  return html`<form class="column invited" @submit=${submitting(enter)}>
    ${fan(0)}
    <h2>${owner ? word("ownersTable", { player: owner }) : word("aTable", { code })}</h2>
    <p><strong>${title}</strong><br>${invitation.blurb}</p>
    <ul class="company" aria-label=${word("atTheTable")}>
      ${invitation.players.map((name, place) => html`<li>${avatar({ name }, place)}<bdi>${name}</bdi></li>`)}</ul>
    ${problem ? html`<p class="problem">${problem}</p>` : nothing}
    ${joinable ? html`${nameField(account)}${submit("join", code, word("join"))}` : nothing}
    ${watchable ? html`<button type="button" @click=${() => watch(invitation)}>${word("watch")}</button>` : nothing}
    ${ownTable(joinable ? "plain" : "primary")}
  </form>`;
}

// A seat link is redeemed only on a tap, so that a link preview does not use it up.
async function takeSeat() {
  const answer = await fetch("web/seat", { method: "POST", body: state.seatKey }).catch(() => null);
  if (answer?.status === 410) return update({ seatKey: "", notice: word("linkSpent") });
  if (!answer?.ok) return update({ notice: word("offline") });
  update({ seatKey: "", code: "" });
  location.reload();
}

export function takeOver({ account, tables }) {
  const warning = word("replaces", { player: account.name });
  return html`<div class="column invited">
    ${fan(1)}
    <p>${word("takeOverAdvice")}</p>
    ${when(Object.keys(tables).length, () => html`<p class="problem">${warning}</p>`)}
    <button class="primary" @click=${takeSeat}>${word("takeOver")}</button>
    <button class="plain" @click=${() => update({ seatKey: "" })}>${word("cancel")}</button>
  </div>`;
}
