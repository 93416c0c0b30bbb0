// A covered secret is also hidden where the log or a prompt repeats it.
import { state } from "./state.js";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// A watcher's screen may be shared, so it shows nothing from the tables where they play.
function hideOtherTables() {
  const table = state.screen?.table;
  for (const entry of all("#log > div")) {
    entry.hidden = table?.you === null && ![table.code, ""].includes(entry.dataset.table);
  }
}

export function cover() {
  hideOtherTables();
  const secret = document.createElement("div");
  secret.innerHTML = (state.prefs.covered && state.screen?.table?.secret) || "";
  const words = secret.textContent.replace(/\.$/, "");
  const cards = all(".card", secret).map((card) => card.textContent);
  for (const line of all("#log p")) {
    line.classList.toggle("masked", Boolean(words) && line.textContent.includes(words));
  }
  for (const card of all(".asked .card")) {
    card.classList.toggle("masked", cards.includes(card.textContent));
  }
}
