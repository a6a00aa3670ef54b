// The page mirrors the journal in #turns, and shows what is not stored yet in #drafts.
// All HTML comes from the server, which has escaped it; what the user types is only ever set as text.

const POLL_MS = 3000;
const PATIENCE_MS = 20_000;
const OFFLINE = "I can't reach the server. Trying again…";

const $ = (selector, root = document) => root.querySelector(selector);
const [turns, drafts, input, trouble] = ["#turns", "#drafts", "textarea", "#trouble"].map((each) => $(each));
const idOf = (turn) => Number(turn.dataset.id);
const stored = (id) => $(`[data-id="${id}"]`, turns);

class Refusal extends Error {}

// The link's key is in a cookie by now. Left in the address bar, it would be copied and shared.
if (new URLSearchParams(location.search).has("key")) history.replaceState(null, "", location.pathname);

// One request at a time, so that messages keep their order and a poll never meets a half-sent turn.
let queue = Promise.resolve();
function inTurn(work) {
  queue = queue.then(work).catch((error) => {
    trouble.textContent = error instanceof Refusal ? error.message : OFFLINE;
  });
  return queue;
}

async function request(query, options) {
  const response = await fetch(`/chat/turns${query}`, options);
  if (response.ok) return response;
  const ours = response.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Refusal(ours ? await response.text() : OFFLINE);
}

const post = (message) =>
  request("", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(message) });

function element(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

const stepIn = (turn, like) => $(`[data-step="${CSS.escape(like.dataset.step)}"]`, turn);

function keepOpenSteps(from, to) {
  for (const step of from.querySelectorAll(".step[open]")) stepIn(to, step)?.toggleAttribute("open", true);
}

// Bring the latest page of turns up to date or, with `before`, add an earlier page. Returns the turns that changed.
async function sync(before = "") {
  const have = [...turns.children].slice(-50).map((turn) => turn.dataset.version);
  const query = new URLSearchParams({ before, have: have.join(" ") });
  const page = await (await request(`?${query}`, { signal: AbortSignal.timeout(PATIENCE_MS) })).json();
  const ids = page.turns.map((turn) => turn.id);
  if (!before) {
    // Earlier pages stay only while they join on to this one: another tab may have reset the conversation.
    const floor = page.earlier && ids.some(stored) ? ids[0] : 0;
    for (const turn of [...turns.children]) if (idOf(turn) >= floor && !ids.includes(idOf(turn))) turn.remove();
  }
  const changed = page.turns.filter((turn) => turn.html).map(({ id, version, html }) => {
    const [turn, old] = [element(html), stored(id)];
    Object.assign(turn.dataset, { id, version });
    if (old) keepOpenSteps(old, turn);
    old?.remove();
    turns.insertBefore(turn, [...turns.children].find((each) => idOf(each) > id) ?? null);
    return turn;
  });
  if (before || !ids.length || idOf(turns.firstElementChild) === ids[0]) $("#earlier").hidden = !page.earlier;
  $("#welcome").hidden = Boolean(turns.children.length || drafts.children.length);
  trouble.textContent = "";
  return changed;
}

async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read; !(read = await reader.read()).done; ) {
    const parts = read.value.split("\n");
    parts[0] = rest + parts[0];
    rest = parts.pop();
    yield* parts.map((line) => JSON.parse(line));
  }
}

// Show a turn's updates as they come, and return the last.
async function follow(response, draft) {
  const [finished, open] = [$(".finished", draft), $(".open", draft)];
  for await (const update of lines(response)) {
    for (const step of (update.steps ?? []).map(element)) {
      const old = stepIn(draft, step);
      step.open = Boolean(old?.open);
      old ? old.replaceWith(step) : $(".steps", draft).append(step);
    }
    if (update.restart || update.done) finished.innerHTML = open.innerHTML = "";
    if (update.finished) finished.insertAdjacentHTML("beforeend", update.finished);
    if (update.open) open.innerHTML = update.open;
    if (update.done) {
      open.innerHTML = update.done.html;
      return update.done;
    }
  }
  throw new Error(OFFLINE);
}

function speak(changed) {
  const said = changed.flatMap((turn) => [...turn.querySelectorAll(".answer, .card.pending")]);
  if (said.length) $("#spoken").textContent = said.map((each) => each.textContent).join(" ");
}

function giveBack(text) {
  if (!text || input.value) return;
  input.value = text;
  fit();
}

function send(message) {
  const draft = $("#draft").content.firstElementChild.cloneNode(true);
  $(".asked", draft).textContent = message.text ?? "";
  for (const note of drafts.querySelectorAll(".note")) note.remove();
  drafts.append(draft);
  $("#welcome").hidden = true;
  $("main").scrollTop = 0;
  return inTurn(async () => {
    let response, done;
    try {
      response = await post(message);
      done = await follow(response, draft);
    } catch (error) {
      // Once the server has the message, a poll will find its answer.
      draft.remove();
      if (!response) giveBack(message.text);
      throw error;
    }
    // A refusal, or the last word of a conversation that is gone, stays as a note until the next message.
    $(".typing", draft).remove();
    draft.dataset.turn = done.turn;
    draft.classList.add("note");
    if (!done.turn && !done.erased) giveBack(message.text);
    if (done.erased) turns.replaceChildren();
    else await sync();
    speak([stored(done.turn) ?? draft]);
    dropStoredNotes();
  });
}

function dropStoredNotes() {
  for (const note of drafts.querySelectorAll(".note")) {
    const turn = stored(note.dataset.turn);
    if (!turn) continue;
    keepOpenSteps(note, turn);
    note.remove();
  }
}

async function poll(first) {
  if (first || !document.hidden) {
    await inTurn(async () => {
      const changed = await sync();
      if (!first) speak(changed);
      dropStoredNotes();
    });
  }
  setTimeout(poll, POLL_MS);
}

function fit() {
  input.style.height = "auto";
  input.style.height = `${input.scrollHeight}px`;
}

// The pressed button is about to go. On a touch screen, focusing the box would raise the keyboard.
function keepFocus() {
  if (matchMedia("(hover: hover)").matches) input.focus();
}

$("#composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = input.value.trim();
  input.value = "";
  fit();
  if (text) send({ text });
});
input.addEventListener("input", fit);
input.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  input.form.requestSubmit();
});
$("#earlier").addEventListener("click", () => inTurn(() => sync(idOf(turns.firstElementChild))));
$("#reset").addEventListener("click", async () => {
  keepFocus();
  await send({ text: "/reset" });
  if (turns.children.length) return; // it was refused, and the note says why
  for (const note of drafts.querySelectorAll(".note")) note.remove();
  $("#welcome").hidden = Boolean(drafts.children.length);
});
$("main").addEventListener("click", async (event) => {
  // The column grows upwards, which can push a step out of view as it opens.
  const step = event.target.closest("summary")?.parentElement;
  if (step) requestAnimationFrame(() => step.scrollIntoView({ block: "nearest" }));
  const button = event.target.closest("button");
  const { say, press, rate } = button?.dataset ?? {};
  if (say || press) keepFocus();
  if (say) send({ text: say });
  if (press) {
    const choices = [...button.parentElement.children];
    for (const each of choices) each.disabled = true;
    await send({ press });
    for (const each of choices) each.disabled = false;
  }
  if (rate) {
    inTurn(async () => {
      await (await post({ press: rate })).text();
      for (const each of button.parentElement.querySelectorAll("button")) each.ariaPressed = each === button;
    });
  }
});
poll(true);
