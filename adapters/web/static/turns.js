// #turns mirrors the journal, and #drafts shows what is not stored yet.
import { $, element } from "./dom.js";
import { addAbove } from "./scroll.js";
import { get } from "./server.js";

export const [turns, drafts] = [$("#turns"), $("#drafts")];
export const stored = (id) => $(`[data-id="${id}"]`, turns);

const idOf = (turn) => Number(turn.dataset.id);
const oldestFirst = () => [...turns.children].sort((one, other) => idOf(one) - idOf(other));
const stepIn = (turn, like) => $(`[data-step="${CSS.escape(like.dataset.step)}"]`, turn);

export function showWelcome() {
  $("#welcome").hidden = Boolean(turns.children.length || drafts.children.length);
}

// Bring the latest page of turns up to date, and return those that changed.
export async function sync() {
  const page = await read("");
  const ids = page.turns.map((turn) => turn.id);
  // Earlier pages stay only while they join on to this one: another tab may have reset the conversation.
  const floor = page.earlier && ids.some(stored) ? ids[0] : 0;
  for (const turn of oldestFirst()) if (idOf(turn) >= floor && !ids.includes(idOf(turn))) turn.remove();
  const changed = add(page);
  if (!ids.length || idOf(oldestFirst()[0]) === ids[0]) $("#earlier").hidden = !page.earlier;
  showWelcome();
  return changed;
}

export async function showEarlier() {
  const page = await read(idOf(oldestFirst()[0]));
  addAbove(() => {
    add(page);
    $("#earlier").hidden = !page.earlier;
  });
}

async function read(before) {
  const have = oldestFirst().slice(-50).map((turn) => turn.dataset.version);
  return (await get(`/chat/turns?${new URLSearchParams({ before, have: have.join(" ") })}`)).json();
}

function add(page) {
  const changed = page.turns.filter((turn) => turn.html).map(({ id, version, html }) => {
    const turn = element(html);
    Object.assign(turn.dataset, { id, version });
    const old = stored(id) ?? $(`.note[data-turn="${id}"]`, drafts);
    for (const step of old?.querySelectorAll(".step[open]") ?? []) stepIn(turn, step)?.toggleAttribute("open", true);
    old?.remove();
    turns.append(turn);
    return turn;
  });
  if (changed.length) arrange();
  return changed;
}

// A place holds a turn, and the replies that have replaced it since. Only its last reply shows.
function arrange() {
  const all = oldestFirst();
  const placeOf = new Map();
  for (const turn of all) {
    const place = placeOf.get(Number(turn.dataset.replaces)) ?? [];
    place.push(turn);
    placeOf.set(idOf(turn), place);
  }
  const places = [...new Set(placeOf.values())];
  places.flat().forEach((turn, at) => turns.children[at] === turn || turns.insertBefore(turn, turns.children[at]));
  const latest = all.findLast((turn) => "prompted" in turn.dataset);
  for (const place of places) {
    for (const turn of place) {
      turn.classList.toggle("replaced", turn !== place.at(-1));
      turn.classList.toggle("latest", turn === latest);
    }
  }
}

// Show a turn's updates as they come, and return the last.
export async function follow(updates, draft) {
  const [finished, open] = [$(".finished", draft), $(".open", draft)];
  for await (const update of updates) {
    for (const step of (update.steps ?? []).map(element)) {
      const old = stepIn(draft, step);
      step.open = Boolean(old?.open);
      old ? old.replaceWith(step) : $(".steps", draft).append(step);
    }
    if (update.done) return update.done;
    if (update.restart) finished.innerHTML = open.innerHTML = "";
    if (update.finished) finished.insertAdjacentHTML("beforeend", update.finished);
    if (update.open) open.innerHTML = update.open;
  }
  throw new Error("The answer broke off.");
}
