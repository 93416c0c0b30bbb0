// Wraps lit-html to survive a browser's page translation, which replaces the text nodes that
// lit-html would go on updating. So each changing text is set as the whole content of an element.
import { html as lit, nothing } from "./vendor/lit-html.js";

export { nothing, render } from "./vendor/lit-html.js";

const places = new WeakMap();

// Returns, for each value of a template, true if it stands between tags and not inside one.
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
