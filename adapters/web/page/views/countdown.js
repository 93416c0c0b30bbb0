// An element that counts down to `until`, a `performance.now()` time. It never rounds up.
import { html, nothing } from "../dom.js";

const URGENT_SECONDS = 20;

const unit = (count, name) =>
  count.toLocaleString(document.documentElement.lang, {
    style: "unit",
    unit: name,
    unitDisplay: "narrow",
  });

class Countdown extends HTMLElement {
  #until = 0;
  #timer;

  set until(time) {
    this.#until = time;
    this.#draw();
  }

  connectedCallback() {
    this.#timer = setInterval(() => this.#draw(), 500);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  #draw() {
    const left = Math.max(0, Math.floor((this.#until - performance.now()) / 1000));
    const minutes = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const hours = unit(Math.floor(left / 3600), "hour");
    const andMinutes = `${hours} ${unit(Math.floor(left / 60) % 60, "minute")}`;
    this.textContent = left < 3600 ? minutes : left < 10 * 3600 ? andMinutes : hours;
    this.toggleAttribute("urgent", left <= URGENT_SECONDS);
  }
}

customElements.define("count-down", Countdown);

export const countdown = (table, wait) =>
  wait && wait.seconds !== null
    ? html`<count-down .until=${table.receivedAt + 1000 * wait.seconds}></count-down>`
    : nothing;
