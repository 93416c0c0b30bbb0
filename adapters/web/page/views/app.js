// The frame of the page, and which view goes in it.
import { choice, submit, undismissedScorecard } from "../actions.js";
import { html, nothing } from "../dom.js";
import * as log from "../log.js";
import { goTo } from "../news.js";
import { table as shownTable, state, update } from "../state.js";
import { word } from "../words.js";
import { countdown } from "./countdown.js";
import { dock } from "./dock.js";
import { home, invited, takeOver } from "./entrance.js";
import { MANY } from "./hand.js";
import { lobby } from "./lobby.js";
import { can, gameNamed, opening, submitting, when } from "./parts.js";
import { sheet } from "./sheets.js";
import { felt } from "./table.js";

const VIEWS = { loading: () => nothing, takeOver, invited, home, lobby, table: felt };
const short = matchMedia("(max-height: 520px) and (max-width: 559px)");
const small = matchMedia("(max-height: 680px) and (max-width: 559px)");
for (const size of [short, small]) size.addEventListener("change", () => update());

function viewOf({ account, seatKey, invitedTo, invitation, choosing }) {
  if (!account || (invitedTo && !invitation)) return "loading";
  if (seatKey) return "takeOver";
  if (invitation) return "invited";
  if (!shownTable() || choosing) return "home";
  return shownTable().stage === "lobby" ? "lobby" : "table";
}

function header({ account }, table) {
  const title = table && (gameNamed(table.game)?.title ?? table.game);
  return html`<header>
    <div><h1 class=${table ? "" : "brand"}>${title ?? "facedown"}</h1>
      ${when(table, () => html`<p>${table.title}</p>`)}</div>
    ${when(table?.setup.rules, () => opening({ kind: "rules" }, word("rules")))}
    ${when(account, () => opening({ kind: "menu" }, word("menu")))}
  </header>`;
}

function elsewhere({ tables }, table, isTight) {
  const found = Object.entries(tables).find(([, each]) => each.question && each !== table);
  if (!found) return nothing;
  const [code, other] = found;
  const wait = other.seconds ? other : other.awaited.find(({ seat }) => seat === other.you);
  return html`<nav id="elsewhere" class=${isTight && table?.question ? "slim" : ""}>
    <button @click=${() => goTo(code)}>${countdown(other, wait)}${word("turnAt", { table: other.title })}</button>
  </nav>`;
}

function type(field) {
  const say = field.value;
  if (!say.trim()) return;
  field.value = "";
  // The host takes free text as an answer only once the move is begun, so begin it first.
  const { words, is_begun } = shownTable()?.question ?? {};
  if (words && !is_begun) submit(choice(words.data));
  submit({ say, table: shownTable() ? state.code : "" }, ({ refused }) => {
    if (!refused || field.value) return;
    field.value = say;
    field.select();
  });
}

function composer(table, hasLogButton) {
  const words = table?.question?.words;
  const placeholder = words ? word("wordsUpTo", { count: words.limit }) : word("typeHere");
  return html`<form id="composer" @submit=${submitting(type)}>
    ${when(table && can("say"), () => opening({ kind: "talk" }, word("talk")))}
    ${when(hasLogButton, () => logButton(false))}
    <input type="text" aria-label=${word("message")} placeholder=${placeholder} maxlength="1600"
      autocomplete="off" autocapitalize="off" enterkeyhint="send">
    <button>${word("send")}</button>
  </form>`;
}

function read(reading) {
  log.resume();
  update({ reading });
}

const logButton = (reading) =>
  html`<button type="button" class="expand" aria-expanded=${reading}
    aria-label=${word(reading ? "hideLog" : "showLog")} @click=${() => read(!reading)}></button>`;

function journal({ reading, unsent, fault }, isFolded) {
  log.element.setAttribute("aria-label", word("log"));
  const wordsOf = ({ say, command, args }) => say ?? (command === "say" ? args[0] : "");
  const waiting = fault ? unsent.map(wordsOf).filter(Boolean) : [];
  return html`<div id="journal">
    ${log.element}
    ${waiting.map((words) => html`<p class="unsent">${word("sending")} <bdi>${words}</bdi></p>`)}
    ${when(!isFolded, () => logButton(reading))}
  </div>`;
}

export function app(state) {
  const view = viewOf(state);
  const table = ["lobby", "table"].includes(view) ? shownTable() : null;
  const tight = short.matches || (small.matches && table?.layout.hand.length > MANY);
  // On a small screen a question hides the log, unless the log ends with an answer or with talk.
  const collapsed =
    tight && table?.question && !state.reading && !state.fault && log.endsWithMove();
  const modes = {
    reading: state.reading,
    covered: state.prefs.covered,
    tight,
    collapsed,
  };
  const classes = [view, ...Object.keys(modes).filter((mode) => modes[mode])];
  return html`${header(state, table)}
    <p id="notice" role="alert">${state.fault ? word(state.fault) : state.notice}</p>
    ${elsewhere(state, table, tight)}
    <main class=${classes.join(" ")} aria-busy=${state.playing || state.pressed !== null}
      ?inert=${undismissedScorecard()}>
      <div id="stage" tabindex=${table?.ending ? 0 : -1}>${VIEWS[view](state, table)}</div>
      ${journal(state, collapsed)}
      <section id="dock" aria-label=${word("yourMove")} tabindex="-1"
        >${view === "loading" ? nothing : dock(state, table)}</section>
      ${when(!["invited", "takeOver"].includes(view), () => composer(table, collapsed))}
    </main>
    ${sheet(state)}`;
}
