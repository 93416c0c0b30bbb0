import { html } from "../dom.js";
import { spoken } from "../words.js";

const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const AS_TEXT = "\ufe0e";

export function face(card) {
  if (!spoken(card)) {
    return html`<span class="face other" translate="no" data-card=${card}><bdi>${card}</bdi></span>`;
  }
  const suit = card.at(-1);
  const pip = SUITS[suit] + AS_TEXT;
  return html`<span class="face ${"DH".includes(suit) ? "red" : ""}" role="img" translate="no"
    aria-label=${spoken(card)} data-card=${card}><b>${card.slice(0, -1)}</b><small>${pip}</small><i>${pip}</i></span>`;
}

export const back = () => html`<span class="face back"></span>`;
