// Pieces that several views use.
import { isBusy, keyOf, open, submit, tap } from "../actions.js";
import { html, nothing } from "../dom.js";
import { state, table } from "../state.js";
import { withCardNames, word } from "../words.js";

// The host has escaped these lines.
export const lines = (markup, kind) =>
  markup ? html`<div class=${kind} .innerHTML=${withCardNames(markup)}></div>` : nothing;

export const when = (condition, content) => (condition ? content() : nothing);

// A button that sends `input`. While busy it stays focusable, so that a keyboard keeps its place.
export function sending(input, content, { kind = "", label = nothing, ...more } = {}) {
  return html`<button type="button" class=${kind} aria-label=${label} @click=${() => tap(input)}
    aria-disabled=${isBusy()} aria-busy=${state.pressed === keyOf(input)}
    aria-description=${more.description || nothing}
    aria-pressed=${more.chosen ?? nothing} tabindex=${more.tabIndex ?? nothing}>${content}</button>`;
}

export const opening = (sheet, content, { kind = "", label = nothing } = {}) =>
  html`<button type="button" class=${kind} aria-label=${label} aria-haspopup="dialog"
    @click=${() => open(sheet)}>${content}</button>`;

export const can = (name) => table()?.actions.includes(name);
export const gameNamed = (name) => state.games.find((game) => game.name === name);

export function avatar({ name, computer }, place) {
  const initial = computer ? html`<span class="robot"></span>` : [...name][0];
  return html`<span class="avatar hue-${place % 6}" translate="no" aria-hidden="true">${initial}</span>`;
}

// Calls back with the form's one text field, and the button that sent it.
export const submitting = (act) => (event) => {
  event.preventDefault();
  act(event.target.querySelector("input"), event.submitter);
};

// Words that have been typed into a sheet are still there if it is closed and opened again.
const drafts = new Map();
const draftKey = () => [state.code, state.sheet?.kind, state.sheet?.data].join();

// Sends an input. The sheet stays open, with its draft, until the host accepts it or is offline.
export function sendAndClose(input) {
  const [{ sheet }, key] = [state, draftKey()];
  const closeIt = () => {
    drafts.delete(key);
    if (state.sheet === sheet) open(null);
  };
  submit(input, ({ refused }) => refused || closeIt());
  if (state.fault) closeIt();
}

// A form for some words. `inputFor` makes the input that sends them.
export function wordsForm(label, button, inputFor, { value = "", limit, showsLimit = true }) {
  const send = (field) => state.pressed === "" || sendAndClose(inputFor(field.value));
  return html`<form class="row end" @submit=${submitting(send)}>
    <label class="field">${word(label)}
      ${when(showsLimit, () => html`<small>${word("upTo", { count: limit })}</small>`)}
      <input type="text" required maxlength=${limit} autocomplete="off"
        .value=${drafts.get(draftKey()) ?? value} @input=${({ target }) => drafts.set(draftKey(), target.value)}></label>
    <button class="primary">${word(button)}</button>
  </form>`;
}

async function copy({ currentTarget: button }) {
  const field = button.closest(".copyable").querySelector("input");
  field.select();
  // There is no clipboard API over plain http, as on a home network.
  await (navigator.clipboard?.writeText(field.value) ?? document.execCommand("copy"));
  button.textContent = word("copied");
  setTimeout(() => Object.assign(button, { textContent: word("copy") }), 3000);
}

// A button that copies the text field inside its nearest ancestor with the class "copyable".
export const copier = () => html`<button @click=${copy} .textContent=${word("copy")}></button>`;
