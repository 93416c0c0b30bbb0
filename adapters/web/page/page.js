// The page has no game logic. It draws the tables that the host describes, and animates the news.
import { syncAddress } from "./address.js";
import { announceTurns } from "./alerts.js";
import { render } from "./dom.js";
import { follow } from "./log.js";
import { receive } from "./news.js";
import { connect } from "./socket.js";
import { onChange, state } from "./state.js";
import { guardTaps } from "./taps.js";
import { app } from "./views/app.js";
import { syncSheet } from "./views/sheets.js";

onChange(() => {
  render(app(state), document.body);
  syncAddress(syncSheet());
  follow();
  document.querySelector(".last")?.scrollTo(0, 1e4);
});
onChange(announceTurns);
guardTaps();
connect(receive);
