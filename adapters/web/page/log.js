// The log of this tab's table. It scrolls to new entries only while the reader is at its end.
import { withCardNames } from "./words.js";

const MOST_ENTRIES = 400;
const NEAR = 24;

export const element = Object.assign(document.createElement("div"), { id: "log", tabIndex: 0 });
element.setAttribute("role", "log");

let entries = [];
let shown = "";
let following = true;
let placed = 0;

// An entry that belongs to no table is shown in every tab.
const belongs = (entry) => [shown, ""].includes(entry.dataset.table);

// Scrolls to the newest entry. An answer that is too long to see at once is shown from its start.
export function follow() {
  const last = element.lastElementChild;
  if (!following || !last) return;
  const isAnswer = !last.dataset.move;
  const isLong = isAnswer && last.offsetHeight > element.clientHeight;
  element.scrollTop = isLong ? last.offsetTop : element.scrollHeight;
  placed = element.scrollTop;
}

element.addEventListener("scroll", () => {
  const fromEnd = element.scrollHeight - element.scrollTop - element.clientHeight;
  following = fromEnd < NEAR || (following && Math.abs(element.scrollTop - placed) < 2);
});
new ResizeObserver(follow).observe(element);

// The host has escaped these lines.
export function drawn({ lines, secrets = [] }) {
  const innerHTML = withCardNames(lines.join(""));
  const entry = Object.assign(document.createElement("div"), { innerHTML });
  for (const place of secrets) entry.children[place].classList.add("private");
  return entry;
}

// Adds a step. Another player's move with private lines for the reader is shown like an answer.
export function add(step, code, you) {
  if (!step.lines.length) return;
  const entry = drawn(step);
  const isAtYou = step.secrets && ![you, null].includes(step.mover);
  Object.assign(entry.dataset, { table: code, move: "mover" in step && !isAtYou ? "yes" : "" });
  entries.push(entry);
  if (belongs(entry)) element.append(entry);
  if (following && entries.length > MOST_ENTRIES) entries.shift().remove();
}

export const endsWithMove = () => Boolean(element.lastElementChild?.dataset.move);

export function resume() {
  following = true;
}

export function show(code) {
  shown = code;
  element.replaceChildren(...entries.filter(belongs));
  resume();
}

export function clear() {
  entries = [];
  show(shown);
}
