// Who is at a table, and how to ask others along.
import { stamped } from "../actions.js";
import { html, nothing } from "../dom.js";
import { table as shownTable, state, update } from "../state.js";
import { linkTo, word } from "../words.js";
import { avatar, can, copier, gameNamed, lines, opening, sending, when } from "./parts.js";

function share(table) {
  const text = word("shareText", { game: gameNamed(table.game)?.title ?? table.game });
  const url = linkTo(state.code);
  if (navigator.share) return navigator.share({ text, url }).catch(() => update());
  const scheme = matchMedia("(pointer: coarse)").matches ? "sms" : "mailto";
  open(`${scheme}:?body=${encodeURIComponent(`${text} ${url}`)}`);
}

export function invitation(table) {
  const { code } = state;
  return html`<div class="invitation copyable">
    <img src="web/qr/${code}.svg" width="132" height="132" alt=${word("qr", { code })}>
    <div>
      <p class="code" translate="no">${code}</p>
      <div class="row">
        <button @click=${() => share(table)}>${word("share")}</button>
        ${copier()}
      </div>
    </div>
    <input type="text" readonly aria-label=${word("link")} .value=${linkTo(code)}>
    ${lines(table.ways, "quiet ways")}
  </div>`;
}

function remover(name, handle, isSure) {
  const how = { kind: "plain", label: word("removePlayer", { player: name }) };
  if (isSure) return sending(stamped("kick", handle), word("remove"), how);
  const question = word("sureRemove", { player: name });
  return opening(
    { kind: "confirm", question, yes: how.label, input: stamped("kick", handle) },
    word("remove"),
    how,
  );
}

function entry(person, place, remarks, buttons) {
  return html`<li>${avatar(person, place)}
    <span class="who"><bdi translate="no">${person.name}</bdi><small>${remarks.filter(Boolean).join(" · ")}</small></span>
    ${buttons}</li>`;
}

function seated(table, seat, place) {
  const isYou = place === table.you;
  const isPlaying = table.stage === "playing";
  const remarks = [
    isYou && word("you"),
    place === table.owner && word("owner"),
    seat.remark,
    seat.wins && word("wins", { count: seat.wins }),
  ];
  const isRemovable = can("kick") && !isYou && !(seat.computer && isPlaying);
  const label = word("replacePlayer", { player: seat.name });
  return entry(seat, place, remarks, [
    when(can("replace") && seat.present && !isYou, () =>
      sending(stamped("away", seat.tag), word("replace"), { kind: "plain", label }),
    ),
    when(isRemovable, () => remover(seat.name, seat.tag, seat.computer)),
  ]);
}

export const admitter = ({ name }) =>
  sending(stamped("admit", name), word("admit"), { label: word("admitPlayer", { player: name }) });

function visiting(table, visitor, place) {
  const buttons = [
    visitor.waits && can("admit") ? admitter(visitor) : nothing,
    can("kick") ? remover(visitor.name, visitor.name, false) : nothing,
  ];
  const remarks = [visitor.you && word("you"), word(visitor.waits ? "waits" : "watches")];
  return entry(visitor, table.players.length + place, remarks, buttons);
}

export const people = (table) =>
  html`<ul class="people">
    ${table.players.map((seat, place) => seated(table, seat, place))}
    ${table.visitors.map((visitor, place) => visiting(table, visitor, place))}
  </ul>`;

// The input that adds computer players. Its stamp changes once they sit, so a repeat is refused.
export const computers = (count) => ({
  ...stamped("bot", String(count)),
  stamp: shownTable().computers_stamp,
});

export const computerAdder = () =>
  when(can("bot"), () => sending(computers(1), word("addComputer")));
