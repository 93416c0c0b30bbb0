// A row of cards. It is one stop for Tab, and the arrow keys move within it.
import { choice } from "../actions.js";
import { html } from "../dom.js";
import { recent, table } from "../state.js";
import { word } from "../words.js";
import { face } from "./cards.js";
import { sending } from "./parts.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
export const MANY = 12;

function step(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const place = buttons.indexOf(event.target);
  const next = { Home: 0, End: -1 }[event.key] ?? (place + STEPS[event.key]) % buttons.length;
  if (Number.isNaN(next)) return;
  event.preventDefault();
  buttons.at(next).focus();
}

// How a choice stands out: as the hinted one, or as a card that is new since the last move.
export function marked(key, isNew = false) {
  const { hint } = recent();
  const isHinted = hint?.question === table()?.question?.id && hint?.keys.includes(key);
  const marks = [isHinted && "hinted", isNew && "drawn"].filter(Boolean);
  return { kind: marks.join(" "), description: marks.map((mark) => word(mark)).join(", ") };
}

export function cardRow(id, label, cards, choices, held = cards) {
  const first = cards.find((card) => choices.some((each) => each.label === card));
  const shown = (card) => {
    const offered = choices.find((each) => each.label === card);
    const marks = marked(offered?.key, !held.includes(card));
    if (!offered) {
      return html`<span class="${first ? "unwanted" : ""} ${marks.kind}">${face(card)}</span>`;
    }
    const tabIndex = card === first ? 0 : -1;
    return sending(choice(offered.data), face(card), { ...marks, tabIndex });
  };
  return html`<div id=${id} class="cards-row ${cards.length > MANY ? "many" : ""}"
    role=${first ? "toolbar" : "group"} aria-label=${label} @keydown=${step}>${cards.map(shown)}</div>`;
}
