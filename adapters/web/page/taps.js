// Ignores the second half of a double tap, and a tap meant for a control that has just gone.
const SETTLE_MS = 500;
const STEADY = "header, #elsewhere";
const FOR_TYPING = "#composer, input[type=text]";
const { classList } = document.body;
let timer;

export function settle(ms = SETTLE_MS) {
  classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove("settling"), ms);
}

// The header and the bar that leads to another table do not change with the cards, so only a
// double tap is ignored there.
export function guardTaps() {
  let lastTap = -SETTLE_MS;
  const guard = (event) => {
    const isSteady = event.timeStamp - lastTap >= SETTLE_MS && event.target.closest(STEADY);
    if (classList.contains("settling") && !isSteady && !event.target.closest(FOR_TYPING)) {
      event.preventDefault();
      event.stopPropagation();
    } else lastTap = event.timeStamp;
  };
  addEventListener("click", guard, { capture: true });
}
