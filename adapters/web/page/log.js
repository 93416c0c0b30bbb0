// The log. It follows the news only while its reader is at the end of it.
import { withCardNames } from "./words.js";

const MOST_ENTRIES = 400;
const NEAR = 24;

export const element = Object.assign(document.createElement("div"), { id: "log", tabIndex: 0 });
element.setAttribute("role", "log");

let following = true;
let placed = 0;

// An entry that is too long to see at once is shown from its start.
export function follow() {
  const last = element.lastElementChild;
  if (!following || !last) return;
  const isAnswer = last.childElementCount === 1 || last.childElementCount > 3;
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
export function add(lines, table) {
  if (!lines.some(Boolean)) return;
  const innerHTML = withCardNames(lines.join(""));
  const entry = Object.assign(document.createElement("div"), { innerHTML });
  entry.dataset.table = table;
  element.append(entry);
  if (following && element.childElementCount > MOST_ENTRIES) element.firstElementChild.remove();
  follow();
}

export function resume() {
  following = true;
}

export function clear() {
  element.replaceChildren();
  resume();
}
