// Wording from the host.

const given = JSON.parse(document.getElementById("given").textContent);

export const word = (name, values = {}) =>
  given.words[name].replace(/\{(\w+)\}/g, (_, blank) => values[blank]);
export const spoken = (card) => Object.hasOwn(given.cards, card) && given.cards[card];
export const linkTo = (code) => given.link + code;
export const languages = Object.entries(given.languages);

export function reword(language, wording) {
  Object.assign(given, wording);
  document.documentElement.lang = language;
}

// Adds each card's spoken name. Players cannot forge `data-name`, as the host escapes their quotes.
export const withCardNames = (markup) =>
  markup.replace(/data-name="(\w+)"/g, (_, card) => `aria-label="${spoken(card)}"`);
