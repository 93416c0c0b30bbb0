// lit-html, made safe from a browser's own translation. That replaces text nodes, and lit-html
// would go on updating the old ones. So each changing text is the whole content of an element.
import { html as lit, nothing } from "./vendor/lit-html.js";

export { nothing, render } from "./vendor/lit-html.js";

const places = new WeakMap();

// For each value of a template, whether it stands between tags, and not inside one.
function areChildren(strings) {
  let before = "";
  return strings.map((part) => {
    before += part;
    return before.lastIndexOf(">") >= before.lastIndexOf("<");
  });
}

function asElement(value) {
  if (value === "") return nothing;
  const isText = typeof value === "string" || typeof value === "number";
  return isText ? lit`<x-text .textContent=${value}></x-text>` : value;
}

export function html(strings, ...values) {
  if (!places.has(strings)) places.set(strings, areChildren(strings));
  const isChild = places.get(strings);
  return lit(strings, ...values.map((value, place) => (isChild[place] ? asElement(value) : value)));
}
