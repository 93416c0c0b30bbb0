// Before a table: picking a game, or following an invitation.
import { isBusy, say, type } from "../actions.js";
import { dropLink } from "../screen.js";
import { look } from "../socket.js";
import { state, update } from "../state.js";
import { settle } from "../taps.js";
import { html, nothing } from "../vendor/lit-html.js";
import { word } from "../words.js";
import { back, face } from "./cards.js";
import { avatar, can, opening, saying, submitting } from "./parts.js";

const ART = [
  ["7H", "", "KS"],
  ["9C", "10D", "JS"],
  ["", "AH", ""],
];

const fan = (place) =>
  html`<div class="fan" aria-hidden="true">${ART[place % ART.length].map((card) => (card ? face(card) : back()))}</div>`;

// Each of a form's buttons holds a command, which the name completes.
function enter(field, button) {
  const name = field?.value.trim() ?? "";
  if (!field || name) return say(`${button.value} ${name}`.trim());
  update({ notice: word("needsName") });
  field.focus();
}

const nameField = ({ name }) =>
  name
    ? nothing
    : html`<label class="field">${word("yourName")}
        <input type="text" maxlength="24" autocomplete="given-name" enterkeyhint="done"></label>`;

const submit = (value, content, { kind = "primary", label = nothing } = {}) =>
  html`<button class=${kind} value=${value} aria-label=${label} aria-disabled=${isBusy()}
    aria-busy=${Boolean(state.pressed?.startsWith(value))}>${content}</button>`;

function tile(game, place) {
  const values = { ...game, game: game.title };
  return html`<li class="tile">
    ${fan(place)}
    <div>
      <h3>${game.title}</h3>
      <p>${game.blurb}</p>
      <p class="quiet">${word(game.fewest === game.most ? "playersExactly" : "players", values)}</p>
    </div>
    <div class="row">
      ${submit(`new ${game.name}`, word("play"), { label: word("playGame", values) })}
      ${opening({ kind: "rules", game: game.name }, word("rules"), { label: word("rulesOf", values) })}
    </div>
  </li>`;
}

function lookUp(field) {
  const code = field.value.toUpperCase();
  update({ code });
  settle();
  look(code);
}

const codeForm = (label) =>
  html`<form class="row end" @submit=${submitting(lookUp)}>
    <label class="field">${word(label)}
      <input type="text" class="code" required pattern="[A-Za-z]{5}" maxlength="5"
        placeholder="BKTRW" title=${word("code")} autocomplete="off" autocapitalize="characters"></label>
    <button>${word("go")}</button>
  </form>`;

// Enter in the name field must not pick the first game.
const nowhere = html`<button hidden disabled></button>`;

export function home({ screen, choosing }) {
  return html`<div class="column">
    <p class="tagline">${word("tagline")}</p>
    ${choosing && screen.table ? html`<button @click=${() => update({ choosing: false })}>${word("backToGame")}</button>` : nothing}
    ${!screen.table && can("back") ? saying("back", word("backToGame"), { kind: "primary" }) : nothing}
    <form @submit=${submitting(enter)}>
      ${nowhere}${nameField(screen)}
      <h2>${word("pickGame")}</h2>
      <ul class="tiles">${screen.games.map(tile)}</ul>
    </form>
    ${codeForm("haveCode")}
  </div>`;
}

function elsewhere() {
  dropLink();
  update({ choosing: true });
  settle();
}

function watch({ code }) {
  const name = document.querySelector("#stage input")?.value.trim();
  if (isBusy()) return;
  if (name) type(`/name ${name}`);
  type(`/watch ${code}`);
}

const ownTable = (kind) =>
  html`<button type="button" class=${kind} @click=${elsewhere}>${word("ownTable")}</button>`;

function noTable({ problem }) {
  return html`<div class="column invited">
    ${fan(2)}
    <h2>${word("noTable")}</h2>
    <p class="problem">${problem}</p>
    ${codeForm("otherCode")}${ownTable("primary")}
  </div>`;
}

export function invited({ screen, invitation }) {
  const { code, owner, title, problem, joinable, watchable } = invitation;
  if (!title) return noTable(invitation);
  return html`<form class="column invited" @submit=${submitting(enter)}>
    ${fan(0)}
    <h2>${owner ? word("ownersTable", { player: owner }) : word("aTable", { code })}</h2>
    <p><strong>${title}</strong><br>${invitation.blurb}</p>
    <ul class="company" aria-label=${word("atTheTable")}>
      ${invitation.players.map((name, place) => html`<li>${avatar({ name }, place)}<bdi>${name}</bdi></li>`)}</ul>
    ${problem ? html`<p class="problem">${problem}</p>` : nothing}
    ${joinable ? html`${nameField(screen)}${submit(`join ${code}`, word("join"))}` : nothing}
    ${watchable ? html`<button type="button" @click=${() => watch(invitation)}>${word("watch")}</button>` : nothing}
    ${ownTable(joinable ? "plain" : "primary")}
  </form>`;
}
