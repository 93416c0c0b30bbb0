// The second half of a double tap, or a tap that was meant for what has just gone, does nothing.
const SETTLE_MS = 500;
const { classList } = document.body;
let timer;

export function settle(ms = SETTLE_MS) {
  classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove("settling"), ms);
}

export function guardTaps() {
  const guard = (event) => {
    if (!classList.contains("settling") || event.target.closest("#composer, input[type=text]"))
      return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", guard, { capture: true });
}
