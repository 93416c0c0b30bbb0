// Animations: flying cards, and the banner that announces a call or other big news.
import { render } from "./dom.js";
import { back, face } from "./views/cards.js";

const FLIGHT_MS = 380;
const MOST_DEALT = 5;
const still = matchMedia("(prefers-reduced-motion: reduce)");

const find = (selector) => document.querySelector(selector);
const seatAt = (seat) => find(`[data-seat="${seat}"]`);
const inHand = (card) => find(`#hand [data-card="${CSS.escape(card)}"]`);

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `${x + width / 2}px ${y + height / 2}px`;
}

async function fly(card, from, to, delay = 0) {
  if (!from || !to || still.matches || document.hidden) return;
  const flier = Object.assign(document.createElement("div"), { className: "flier", inert: true });
  render(card ? face(card) : back(), flier);
  document.body.append(flier);
  const path = {
    translate: [centre(from), centre(to)],
    rotate: ["-14deg", "0deg"],
    opacity: [1, 1],
  };
  flier.animate(path, { duration: FLIGHT_MS, delay, easing: "ease-out", fill: "forwards" });
  // A hidden tab stops animations, but not timers.
  await new Promise((landed) => setTimeout(landed, delay + FLIGHT_MS));
  flier.remove();
}

// Runs before the table is redrawn, and flies a pile's new top card there from its player.
export function play(seat, before, after) {
  const place = after.piles.findIndex(({ top }, n) => top && top !== before.piles[n]?.top);
  if (place < 0) return;
  const { top } = after.piles[place];
  return fly(top, inHand(top) ?? seatAt(seat), find(`[data-pile="${place}"]`));
}

// Runs after the redraw. New cards fly from the stock, or from the mover if the stock is unchanged.
export function deal(mover, you, before, after) {
  const stock = after.piles.findIndex((pile) => !pile.top);
  const isDrawn = stock >= 0 && after.piles[stock].count !== before.piles[stock]?.count;
  const from = isDrawn || mover === null ? find(`[data-pile="${stock}"]`) : seatAt(mover);
  const drawn = after.hand.filter((card) => !before.hand.includes(card));
  for (const [n, card] of drawn.slice(0, MOST_DEALT).entries())
    fly(card, from, inHand(card), 70 * n);
  for (const [seat, { count }] of after.seats.entries()) {
    const more = seat === you ? 0 : count - (before.seats[seat]?.count ?? count);
    for (let n = 0; n < Math.min(more, MOST_DEALT); n++) fly("", from, seatAt(seat), 70 * n);
  }
}

export const hush = () => find(".shout")?.remove();

// Shows a banner. It is hidden from screen readers, since the log has the same lines.
export function shout(lines, ms) {
  hush();
  const innerHTML = lines.join("");
  const banner = Object.assign(document.createElement("div"), { className: "shout", innerHTML });
  banner.setAttribute("aria-hidden", "true");
  find(".felt")?.append(banner);
  setTimeout(() => banner.remove(), ms);
}
