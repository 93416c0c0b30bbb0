// A row of cards. It is one stop for Tab, and the arrow keys move within it.
import { choice, isBusy } from "../actions.js";
import { html, nothing } from "../dom.js";
import { recent, state, table, update } from "../state.js";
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

// Returns the classes and description that mark a choice as hinted, or as a newly drawn card.
export function marked(key, isNew = false) {
  const { hint } = recent();
  const isHinted = hint?.question === table()?.question?.id && hint?.keys.includes(key);
  const marks = [isHinted && "hinted", isNew && "drawn"].filter(Boolean);
  return { kind: marks.join(" "), description: marks.map((mark) => word(mark)).join(", ") };
}

// The cards that have been picked for a question that takes a set of them.
export function picked() {
  const { question, keys } = state.picks ?? {};
  const { id, set } = table()?.question ?? {};
  return set && question === `${id} ${set.data}` ? keys : [];
}

// Picking is local, and can be undone until the set is sent. One card too many replaces the last.
function toggle(key) {
  const { id, set } = table().question;
  const others = picked().filter((each) => each !== key);
  const keys = others.length < picked().length ? others : [...others.slice(0, set.most - 1), key];
  if (!isBusy()) update({ picks: { question: `${id} ${set.data}`, keys } });
}

const pickable = ({ key }, card, { kind, description, tabIndex }) =>
  html`<button type="button" class=${kind} tabindex=${tabIndex} aria-description=${description || nothing}
    aria-pressed=${picked().includes(key)} @click=${() => toggle(key)}>${face(card)}</button>`;

export function cardRow(id, label, cards, choices, held = cards) {
  const first = cards.find((card) => choices.some((each) => each.label === card));
  const shown = (card) => {
    const offered = choices.find((each) => each.label === card);
    const marks = marked(offered?.key, !held.includes(card));
    if (!offered) {
      return html`<span class="${first ? "unwanted" : ""} ${marks.kind}">${face(card)}</span>`;
    }
    const tabIndex = card === first ? 0 : -1;
    if (table().question?.set) return pickable(offered, card, { ...marks, tabIndex });
    return sending(choice(offered.data), face(card), { ...marks, tabIndex });
  };
  return html`<div id=${id} class="cards-row ${cards.length > MANY ? "many" : ""}"
    role=${first ? "toolbar" : "group"} aria-label=${label} @keydown=${step}>${cards.map(shown)}</div>`;
}
