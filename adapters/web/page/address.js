// Keeps this tab's table in the URL, and makes the browser's Back button close a sheet (a dialog).
import { close } from "./actions.js";
import { state } from "./state.js";

let hasSheet = false;

function wanted() {
  const query = state.invitedTo ? `?join=${state.invitedTo}` : state.code && `?table=${state.code}`;
  return location.pathname + query + (state.seatKey && `#seat=${state.seatKey}`);
}

// A sheet gets one entry of its own in the history, which the next sheet uses again.
export function syncAddress(isSheetOpen) {
  hasSheet = isSheetOpen;
  if (hasSheet && !history.state?.forSheets) history.pushState({ forSheets: true }, "");
  if (wanted() !== location.pathname + location.search + location.hash) {
    history.replaceState(history.state, "", wanted());
  }
}

addEventListener("popstate", () => {
  // A link to a seat may be opened in a tab that has this page already.
  if (location.hash.startsWith("#seat=")) location.reload();
  else if (hasSheet) close();
  else if (!history.state?.forSheets) history.back();
});
