// A person's own side of the table: their secret, their cards, and what they can do.
import { prefer } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { word } from "../words.js";
import { cardRow } from "./hand.js";
import { can, command, lines, opening, pressing, saying } from "./parts.js";
import { admitter, computerAdder } from "./people.js";

const BRIEF = 100;

const row = (...buttons) =>
  buttons.flat().some((button) => button !== nothing)
    ? html`<div class="row">${buttons}</div>`
    : nothing;
const when = (condition, content) => (condition ? content() : nothing);

function secret({ prefs }, table) {
  const text = prefs.covered
    ? html`<p class="covered">${word("secretCovered")}</p>`
    : lines(table.secret, "");
  return html`<div class="secret">${text}
    <button class="plain" @click=${() => prefer("covered", !prefs.covered)}
      >${word(prefs.covered ? "uncover" : "cover")}</button></div>`;
}

function option({ label, data, detail }) {
  const gist = detail
    ?.split(label)
    .at(-1)
    .replace(/^[^\p{L}\p{N}]+/u, "");
  return pressing(data, html`<bdi>${label}</bdi>${when(gist, () => html`<small>${gist}</small>`)}`);
}

function action({ data, label }) {
  const [, name, cost] = label.match(/^(.+) \((.+)\)$/) ?? [label, label];
  return pressing(data, html`${name}${when(cost, () => html` <small>${cost}</small>`)}`);
}

function choices(question, cards, table) {
  const others = question.choices.filter((choice) => !choice.card);
  const longest = Math.max(...others.map(({ label }) => label.length));
  const size =
    others.some(({ detail }) => detail) || longest > 9 ? "long" : longest > 3 ? "medium" : "short";
  const clues = cards.length || question.words ? "" : table?.seats[question.about]?.clues;
  return html`<div id="choices" tabindex="-1">
    ${lines(clues, "clues")}
    ${when(cards.length, () =>
      cardRow(
        "offered",
        word("yourMove"),
        cards.map(({ label }) => label),
        cards,
      ),
    )}
    ${when(others.length, () => html`<div class="options ${size}">${others.map(option)}</div>`)}
  </div>`;
}

function asking({ screen, playing }, table) {
  const question = playing ? null : screen.question;
  const hand = table?.hand ?? [];
  const cards = question?.choices.filter((choice) => choice.card) ?? [];
  const areHeld = cards.every(({ label }) => hand.includes(label));
  const hasChoices = question && question.choices.length > (areHeld ? cards.length : 0);
  // A game that lays out its seats has shown all that a prompt's context would.
  const isLaidOut = table?.seats[0]?.count !== null || question?.context === table.facts;
  const isAsked = !playing && table?.seats[table.you]?.awaited;
  const text = playing ? "" : question?.text || table?.status;
  return html`<div class="prompt ${isAsked ? "mine" : ""}">
      <div aria-live="polite">
        ${lines(isLaidOut ? "" : question?.context, "quiet")}${lines(text, text?.length > BRIEF ? "asked" : "asked brief")}
      </div>
      ${when(isAsked && table.hints, () => command("hint", word("hint"), { kind: "plain" }))}
      ${when(!isAsked && !playing && table && can("nudge") && table.seats[table.you].present, () => command("nudge", word("nudge"), { kind: "plain" }))}
    </div>
    ${when(hasChoices, () => choices(question, areHeld ? [] : cards, table))}
    <div class=${hasChoices ? "aside" : "held"}>
      ${when(hand.length, () => cardRow("hand", word("hand"), hand, areHeld ? cards : []))}
      ${row(
        question?.actions.map(action) ?? [],
        when(question?.droppable, () => saying("nevermind", word("cancel"))),
      )}
    </div>`;
}

function inLobby(table) {
  const start = can("again") ? "again" : "deal";
  return html`${row(
    computerAdder(table),
    when(can("set"), () => opening({ kind: "settings" }, word("settings"))),
  )}
    ${row(
      when(can(start) && !table.short, () => command(start, word("deal"), { kind: "primary" })),
      when(can("bot") && table.short > 1, () =>
        pressing(`${table.computers_stamp} bot ${table.short}`, word("fillSeats")),
      ),
    )}`;
}

function afterGame(table) {
  return html`${row(when(table.moved_to, () => saying(`join ${table.moved_to}`, word("follow"), { kind: "primary" })))}
    ${row(command("again", word("again"), { kind: "primary" }), command("lobby", word("lobby")))}`;
}

function withoutSeat(table) {
  const waits = table.visitors.some((visitor) => visitor.you && visitor.waits);
  return waits
    ? html`<p class="quiet">${word("nextDeal")}</p>`
    : row(saying(`join ${table.code}`, word("takeSeat"), { kind: "plain" }));
}

function nextSteps(table) {
  if (table.you === null) return withoutSeat(table);
  if (!table.seats[table.you].present) {
    return html`<p class="quiet">${word("standIn")}</p>${row(command("back", word("imBack"), { kind: "primary" }))}`;
  }
  if (table.phase === "lobby") return inLobby(table);
  if (table.phase === "over") return afterGame(table);
  const asker = table.visitors.find((visitor) => visitor.asks);
  return when(
    asker && can("admit"),
    () => html`<div class="prompt"><p>${asker.name}: ${word("waits")}</p>${admitter(asker)}</div>`,
  );
}

export function dock(state, table) {
  const { suggestion, question } = state.screen;
  if (!table && (state.screen.table || !(question || suggestion))) return nothing;
  if (table?.ending && !question && !suggestion) return state.playing ? nothing : nextSteps(table);
  return html`${when(suggestion, () => html`<div class="prompt offer"><p>${suggestion}</p>${saying("ok", word("ok"))}${saying("no", word("no"))}</div>`)}
    ${when(table?.secret, () => secret(state, table))}
    ${asking(state, table)}
    ${when(table && !state.playing, () => nextSteps(table))}`;
}
