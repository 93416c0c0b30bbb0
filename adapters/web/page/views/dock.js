// A person's own side of the table: their secret, their cards, and what they can do.
import { anywhere, choice, here, stamped } from "../actions.js";
import { html, nothing } from "../dom.js";
import { prefer, recent } from "../state.js";
import { word } from "../words.js";
import { cardRow, marked, picked } from "./hand.js";
import { can, lines, opening, sending, when } from "./parts.js";
import { admitter, computerAdder, computers } from "./people.js";

const BRIEF = 100;
const NO_QUESTION = { text: "", context: "", clues: "", choices: [], others: [], words: null };
const PRIMARY = { kind: "primary" };
const PLAIN = { kind: "plain" };

const row = (...buttons) =>
  when(
    buttons.flat().some((button) => button !== nothing),
    () => html`<div class="row">${buttons}</div>`,
  );

function secret({ prefs }, { layout }) {
  const text = prefs.covered
    ? html`<p><i>${word("secretCovered")}</i></p>`
    : lines(layout.secret, "");
  return html`<div class="secret">${text}
    <button class="plain" @click=${() => prefer("covered", !prefs.covered)}
      >${word(prefs.covered ? "uncover" : "cover")}</button></div>`;
}

const option = ({ label, data, detail, key }) =>
  sending(
    choice(data),
    html`<bdi>${label}</bdi>${when(detail, () => html`<small>${detail}</small>`)}`,
    marked(key),
  );

function choices({ choices, clues, words }, cards) {
  const others = choices.filter(({ card }) => !card);
  const longest = Math.max(0, ...others.map(({ label }) => label.length));
  const isLong = words || longest > 7 || others.some(({ detail }) => detail);
  const size = isLong ? "long" : longest > 3 ? "medium" : "short";
  const ownWords = when(words, () => opening({ kind: "words", ...words }, `${word("ownWords")}…`));
  const labels = cards.map(({ label }) => label);
  return html`<div id="choices" tabindex="-1">
    ${lines(cards.length || words ? "" : clues, "clues")}
    ${when(cards.length, () => cardRow("offered", word("yourMove"), labels, cards))}
    ${when(others.length || words, () => html`<div class="options ${size}">${ownWords}${others.map(option)}</div>`)}
  </div>`;
}

function setSender({ data, least, most, label }) {
  const keys = picked();
  const content = `${label} ${keys.length}/${most}`;
  return keys.length < least
    ? html`<button type="button" disabled>${content}</button>`
    : sending({ ...choice(data), args: keys }, content, PRIMARY);
}

// The host's own question, such as whom to call, goes ahead of the game's.
function questionOf({ playing }, table, pending) {
  if (playing) return NO_QUESTION;
  if (pending?.question) return { ...NO_QUESTION, ...pending, text: pending.question };
  return table?.question ?? { ...NO_QUESTION, text: table?.status };
}

function asking(state, table, pending) {
  const question = questionOf(state, table, pending);
  const { text, context, others } = question;
  const hand = table?.layout.hand ?? [];
  const cards = question.choices.filter(({ card }) => card);
  const areHeld = cards.every(({ label }) => hand.includes(label));
  const hasChoices = question.words || question.choices.length > (areHeld ? cards.length : 0);
  const isIdle = !state.playing && !pending?.question;
  const asides = isIdle && !question.is_begun ? (table?.asides ?? []) : [];
  const buttons = row(
    when(question.set, () => setSender(question.set)),
    [...others, ...asides].map(({ data, label, key }) => sending(choice(data), label, marked(key))),
    when(!state.playing && pending?.question, () => sending(here("nevermind"), word("cancel"))),
  );
  const held = when(hand.length, () =>
    cardRow("hand", word("hand"), hand, areHeld ? cards : [], recent().held),
  );
  return html`<div class="prompt ${isIdle && table?.question ? "mine" : ""}">
      <div aria-live="polite">
        ${lines(context, "quiet")}${lines(text, text?.length > BRIEF ? "asked" : "asked brief")}
      </div>
      ${when(isIdle && can("hint"), () => sending(stamped("hint"), word("hint"), PLAIN))}
      ${when(isIdle && can("nudge"), () => sending(stamped("nudge"), word("nudge"), PLAIN))}
    </div>
    ${when(hasChoices, () => choices(question, areHeld ? [] : cards))}
    ${
      hasChoices
        ? html`<div class="aside">${held}${buttons}</div>`
        : [
            when(
              hand.length,
              () => html`<div class="held" tabindex=${cards.length ? -1 : 0}>${held}</div>`,
            ),
            buttons,
          ]
    }`;
}

const follower = ({ moved_to: code }) =>
  row(when(code, () => sending(anywhere("join", code), word("follow"), PRIMARY)));

function inLobby(table) {
  const start = can("again") ? "again" : "deal";
  return html`${follower(table)}
    ${row(
      computerAdder(),
      when(can("quick"), () => sending(stamped("set", "quick"), word("quick"))),
      when(can("set"), () => opening({ kind: "settings" }, word("settings"))),
    )}
    ${row(
      when(can(start) && !table.short, () => sending(stamped(start), word("deal"), PRIMARY)),
      when(can("bot") && table.short > 1, () => sending(computers(table.short), word("fillSeats"))),
    )}`;
}

const afterGame = (table) =>
  html`${follower(table)}
    ${row(sending(stamped("again"), word("again"), PRIMARY), sending(stamped("lobby"), word("lobby")))}`;

function withoutSeat(table, code) {
  const waits = table.visitors.some((visitor) => visitor.you && visitor.waits);
  return waits
    ? html`<p class="quiet">${word("nextDeal")}</p>`
    : row(sending(anywhere("join", code), word("takeSeat"), PLAIN));
}

function nextSteps({ code, playing }, table) {
  if (playing) return nothing;
  if (table.you === null) return withoutSeat(table, code);
  if (can("back")) {
    const isAway = !table.players[table.you].present;
    return html`${when(isAway, () => html`<p class="quiet">${word("standIn")}</p>`)}
      ${row(sending(here("back"), word("imBack"), PRIMARY))}`;
  }
  if (table.stage === "lobby") return inLobby(table);
  return when(table.stage === "over", () => afterGame(table));
}

function admission({ visitors }) {
  const asker = can("admit") && visitors.find((visitor) => visitor.asks);
  return when(
    asker,
    () =>
      html`<div class="prompt offer"><p>${asker.name}: ${word("waits")}</p>${admitter(asker)}</div>`,
  );
}

const offer = (suggestion) =>
  html`<div class="prompt offer">${lines(suggestion, "suggested")}
    ${sending(here("yes"), word("ok"))}${sending(here("no"), word("no"))}</div>`;

const lastMove = (move) =>
  html`<div class="last" role="group" aria-label=${word("lastMove")} tabindex="0"
    ><b aria-hidden="true">${word("lastMove")}: </b>${move}</div>`;

export function dock(state, table) {
  const { pending: asked, tables } = state.account;
  const pending = table ? asked[state.code] : !tables.length && asked[""];
  if (!table && !pending) return nothing;
  const suggestion = when(pending?.suggestion, () => offer(pending.suggestion));
  if (table?.ending && !pending?.question) return html`${suggestion}${nextSteps(state, table)}`;
  const isMoving = !state.playing && (table?.question?.is_begun || pending);
  const isBetweenMoves = table?.stage === "playing" && !isMoving;
  const { move } = isBetweenMoves ? recent() : {};
  return html`${suggestion}${when(table, () => admission(table))}
    ${when(move, () => lastMove(move))}
    ${when(table?.layout.secret || (state.prefs.covered && table?.layout.hand.length), () => secret(state, table))}
    ${asking(state, table, pending || null)}
    ${when(table, () => nextSteps(state, table))}`;
}
