// A scored hand, or the end of a game or of a table.
import { html } from "../dom.js";
import { word } from "../words.js";
import { lines, when } from "./parts.js";

function scores([headings, ...rows]) {
  const row = ([name, ...cells]) =>
    html`<tr><th scope="row"><bdi>${name}</bdi></th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table>`;
}

export const results = (card) =>
  html`<div class="results">
    ${when(card.has_won, () => html`<h2>${word("youWin")}</h2>`)}
    ${lines(card.title, "verdict")}${lines(card.lines, "why")}
    ${when(card.rows.length, () => scores(card.rows))}
  </div>`;
