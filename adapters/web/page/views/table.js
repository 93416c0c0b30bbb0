// What everyone can see: the seats and the piles.
import { html, nothing } from "../dom.js";
import { recent } from "../state.js";
import { word } from "../words.js";
import { back, face } from "./cards.js";
import { countdown } from "./countdown.js";
import { avatar, lines, opening, when } from "./parts.js";
import { results } from "./results.js";

const tally = (kind, count) =>
  count === null
    ? nothing
    : html`<span class="tally ${kind}" role="img" aria-label=${word(kind, { count })}
      title=${word(kind, { count })}>${count}</span>`;

function seat({ playing, mover }, table, player, place) {
  const { count = null, points = null, badges = [] } = table.layout.seats[place] ?? {};
  const wait = playing ? null : table.awaited.find(({ seat }) => seat === place);
  const isAwaited = playing ? place === mover : wait;
  const isRemarkKnown = player.computer && badges.length;
  const remarks = [...badges, !isRemarkKnown && player.remark, wait?.asleep && word("asleep")];
  const content = html`<span class="token" data-seat=${place} translate="no">
      ${avatar(player, place)}${tally("cards", count)}${tally("points", points)}
      ${countdown(table, wait)}
    </span>
    <bdi class="name">${place === table.you ? word("you") : player.name}</bdi>
    ${when(isAwaited, () => html`<span class="unseen">${word("awaited")}</span>`)}
    <small>${remarks.filter(Boolean).join(", ")}</small>`;
  const kind = isAwaited ? "awaited" : table.ending?.winners.includes(place) ? "winner" : "";
  return html`<li class="seat ${kind} ${player.out ? "out" : ""}">${opening({ kind: "clues", seat: place }, content)}</li>`;
}

function pile({ label, count, top }, place) {
  const card = top ? face(top) : count ? back() : html`<span class="face empty"></span>`;
  return html`<figure class="pile">
    <div data-pile=${place} translate="no">${card}${top || !count ? nothing : html`<span class="tally">${count}</span>`}</div>
    <figcaption>${label}</figcaption>
  </figure>`;
}

function middle(table) {
  const { piles, facts } = table.layout;
  return html`<div class="middle">${countdown(table, table)}
    <div class="piles">${piles.map(pile)}</div>${lines(facts, "facts")}</div>`;
}

// Prefers the final scorecard, which says more than the table's ending but is kept for only a day.
function ending({ ending: { winners, verdict, reveal }, you }) {
  const { scorecard } = recent();
  const bare = { title: verdict, lines: reveal, rows: [], has_won: winners.includes(you) };
  return html`<div class="ending">${results(scorecard?.is_ending ? scorecard : bare)}</div>`;
}

const isCrowded = ({ players, layout }) => players.length > 5 || layout.piles.length > 2;

const sceneOf = ({ layout: { scene } }) => (scene === "table" ? "" : `village ${scene}`);

export const felt = (state, table) =>
  html`<section class="felt ${isCrowded(table) ? "crowded" : ""} ${sceneOf(table)}"
    aria-label=${word("theTable")}>
    <ol class="seats">${table.players.map((player, place) => seat(state, table, player, place))}</ol>
    ${table.ending ? ending(table) : middle(table)}
  </section>`;
