// The one dialog, and what can be in it.
import { atTable, isBusy, open, press, say } from "../actions.js";
import { state } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { word } from "../words.js";
import { settings } from "./lobby.js";
import { menu, rename, stats, talk } from "./menu.js";
import { gameNamed, lines } from "./parts.js";
import { computerAdder, invitation, people } from "./people.js";

function confirm({ question, yes, command, text }) {
  const agree = () => {
    if (command) press(atTable(command));
    else say(text);
    open(null);
  };
  return html`<p>${question}</p>
    <div class="row">
      <button @click=${() => open(null)}>${word("cancel")}</button>
      <button class="danger" aria-disabled=${isBusy()} @click=${() => isBusy() || agree()}>${yes}</button>
    </div>`;
}

function clues({ name, clues, badges, count, points }) {
  const tallies = Object.entries({ cards: count, points }).filter(([, each]) => each !== null);
  const facts = [...tallies.map(([kind, count]) => word(kind, { count })), ...badges];
  const body = html`<p class="quiet">${facts.join(" · ")}</p>${clues ? lines(clues, "prose") : word("noClues")}`;
  return [word("cluesFor", { player: name }), body];
}

// Each gives a title and a body.
const SHEETS = {
  menu: () => [word("menu"), menu(state)],
  rules: ({ table }, { game }) => [
    word("rules"),
    lines((game ? gameNamed(game) : table).rules, "prose"),
  ],
  settings: (screen) => [word("settings"), settings(screen)],
  invite: ({ table }) => [word("invite"), invitation(table)],
  seats: ({ table }) => [word("seats"), [people(table), computerAdder(table)]],
  clues: ({ table }, { seat }) => clues(table.seats[seat]),
  talk: () => [word("talk"), talk()],
  stats: (screen) => [word("stats"), stats(screen)],
  rename: (screen) => [word("rename"), rename(screen)],
  confirm: (_, how) => [how.yes, confirm(how)],
};

export function sheet({ screen, sheet, notice }) {
  const [title, body] = sheet ? SHEETS[sheet.kind](screen, sheet) : ["", nothing];
  return html`<dialog aria-labelledby="sheet-title" @close=${({ target }) => target.open || !state.sheet || open(null)}
    @click=${({ target, currentTarget }) => target === currentTarget && open(null)}>
    <div class="top"><h2 id="sheet-title">${title}</h2>
      <button class="plain" @click=${() => open(null)}>${word("close")}</button></div>
    ${sheet && notice ? html`<p class="problem" role="alert">${notice}</p>` : nothing}
    <div class="body" tabindex="0" role="group" aria-labelledby="sheet-title">${body}</div>
  </dialog>`;
}

let shown = null;

export function syncSheet() {
  if (shown === state.sheet) return;
  shown = state.sheet;
  const dialog = document.querySelector("dialog");
  if (!shown) return dialog.close();
  if (!dialog.open) dialog.showModal();
  dialog.querySelector(".body").focus();
  dialog.querySelector(".body").scrollTo(0, 0);
}
