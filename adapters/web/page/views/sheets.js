// The page's only dialog element, and the sheets that it can show.
import { choice, close, isBusy, lookUp, tap, undismissedScorecard } from "../actions.js";
import { html, nothing } from "../dom.js";
import { table as shownTable, state, update } from "../state.js";
import { word } from "../words.js";
import { settings } from "./lobby.js";
import { device, menu, rename, stats, talk } from "./menu.js";
import { gameNamed, lines, when, wordsForm } from "./parts.js";
import { computerAdder, invitation, people } from "./people.js";
import { results } from "./results.js";

// A watcher's scorecard closes after this long, since their screen may be shared and unattended.
const WATCHERS_MS = 15_000;

function confirm({ question, yes, input }) {
  const agree = () => {
    tap(input);
    close();
  };
  return html`<p>${question}</p>
    <div class="row">
      <button @click=${close}>${word("cancel")}</button>
      <button class="danger" aria-disabled=${isBusy()} @click=${() => isBusy() || agree()}>${yes}</button>
    </div>`;
}

function clues({ players, layout }, seat) {
  const { count = null, points = null, badges = [] } = layout.seats[seat] ?? {};
  const tallies = Object.entries({ cards: count, points }).filter(([, each]) => each !== null);
  const facts = [...tallies.map(([kind, count]) => word(kind, { count })), ...badges];
  const body = html`<p class="quiet">${[...facts, players[seat].remark].filter(Boolean).join(" · ")}</p>
    ${state.clues === "" ? word("noClues") : lines(state.clues, "prose")}`;
  return [word("cluesFor", { player: players[seat].name }), body];
}

const ownWords = ({ question, data, limit }) =>
  html`${lines(question, "prose")}
    ${wordsForm("ownWords", "send", (words) => ({ ...choice(data), args: [words] }), { limit })}`;

const scorecard = (card) =>
  html`${results(card)}<button class="primary" @click=${close}>${word("carryOn")}</button>`;

// Each function takes the table and the sheet, and returns a title and a body.
const SHEETS = {
  menu: (table) => [word("menu"), menu(state, table)],
  rules: (table, { game }) => [
    word("rules"),
    lines((game ? gameNamed(game) : table.setup).rules, "prose"),
  ],
  settings: (table) => [word("settings"), settings(state, table)],
  invite: (table) => [word("invite"), invitation(table)],
  seats: (table) => [word("seats"), [people(table), computerAdder()]],
  clues: (table, { seat }) => clues(table, seat),
  talk: () => [word("talk"), talk()],
  words: (_, how) => [word("ownWords"), ownWords(how)],
  stats: () => [word("stats"), stats(state)],
  rename: () => [word("rename"), rename(state)],
  device: () => [word("otherDevice"), device(state)],
  confirm: (_, how) => [how.yes, confirm(how)],
};

function content({ sheet }, card) {
  if (sheet) return SHEETS[sheet.kind](shownTable(), sheet);
  return card ? [word("results"), scorecard(card)] : ["", nothing];
}

export function sheet(state) {
  const [title, body] = content(state, undismissedScorecard());
  return html`<dialog aria-labelledby="sheet-title" @close=${({ target }) => target.open || !shown || close()}
    @keydown=${({ key }) => key === "Escape" && !state.sheet && close()}
    @click=${({ target, currentTarget }) => target === currentTarget && state.sheet && close()}>
    <div class="top"><h2 id="sheet-title">${title}</h2>
      <button class="plain" @click=${close}>${word(state.sheet?.kind === "confirm" ? "cancel" : "close")}</button></div>
    ${when(state.sheet && state.notice, () => html`<p class="problem" role="alert">${state.notice}</p>`)}
    <div class="body" tabindex="0" role="group" aria-labelledby="sheet-title">${body}</div>
  </dialog>`;
}

let shown = null;

function onOpening(opened) {
  if (opened.kind === "menu") lookUp();
  if (opened.kind === "clues") {
    update({ clues: null });
    lookUp({ code: state.code, seat: opened.seat });
  }
  if (!opened.kind && shownTable()?.you === null) {
    setTimeout(() => shown === opened && close(), WATCHERS_MS);
  }
}

// Opens or closes the dialog to match the state. Returns true if a sheet is open.
export function syncSheet() {
  const wanted = state.sheet ?? undismissedScorecard() ?? null;
  if (shown === wanted) return Boolean(shown);
  shown = wanted;
  const dialog = document.querySelector("dialog");
  if (!shown) {
    dialog.close();
    return false;
  }
  // A scorecard opens unasked, so it is not modal: taps on the header or the bar must still work.
  if (dialog.matches(":modal") !== Boolean(shown.kind)) dialog.close();
  if (!dialog.open) dialog[shown.kind ? "showModal" : "show"]();
  dialog.querySelector(shown.kind === "words" ? "input" : ".body").focus();
  dialog.querySelector(".body").scrollTo(0, 0);
  onOpening(shown);
  return true;
}
