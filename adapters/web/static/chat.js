// What the visitor does, and what they are told of it.
import { $, focusBox } from "./dom.js";
import { isFramed, tellShop } from "./framed.js";
import { expectAnswer, reveal, toEnd } from "./scroll.js";
import { download, post, Refusal } from "./server.js";
import { drafts, follow, showEarlier, showWelcome, stored, sync, turns } from "./turns.js";

const POLL_MS = 3000;
const HIDDEN_POLL_MS = 30_000;
const [input, trouble, title] = [$("textarea"), $("#trouble"), document.title];

// The link's key is in a cookie by now. Left in the address bar, it would be copied and shared.
if (new URLSearchParams(location.search).has("key")) history.replaceState(null, "", location.pathname);

// A poll is tried again by itself. What the visitor did is not, so its failure shows until something else happens.
const failures = { action: "", poll: "" };

// One request at a time, so that messages keep their order and a poll never meets a half-sent turn.
let queue = Promise.resolve();
function inTurn(kind, work) {
  queue = queue.then(async () => {
    try {
      await work();
      failures[kind] = failures.poll = "";
    } catch (error) {
      failures[kind] = error instanceof Refusal ? error.message : trouble.dataset[kind === "poll" ? "offline" : "unsent"];
    }
    const told = failures.action || failures.poll;
    if (trouble.textContent !== told) trouble.textContent = told;
  });
  return queue;
}

function speak(changed) {
  const said = changed.flatMap((turn) => [...turn.querySelectorAll(".answer, .card.pending")]);
  if (said.length) $("#spoken").textContent = said.map((each) => each.textContent).join(" ");
}

function fit() {
  input.style.height = "auto";
  input.style.height = `${input.scrollHeight}px`;
}

function giveBack(text) {
  if (!text || input.value) return;
  input.value = text;
  fit();
}

function dropNotes() {
  for (const note of drafts.querySelectorAll(".note")) note.remove();
}

// Returns the element that shows the answer, if one came.
async function send(message, staysPut = false) {
  const draft = $("#draft").content.firstElementChild.cloneNode(true);
  $(".asked", draft).textContent = message.text ?? "";
  dropNotes();
  drafts.append(draft);
  showWelcome();
  expectAnswer();
  if (!staysPut) toEnd();
  let answer;
  await inTurn("action", async () => {
    let updates, done;
    try {
      updates = await post(message);
      done = await follow(updates, draft);
    } catch (error) {
      // Once the server has the message, a poll will find its answer.
      draft.remove();
      if (!updates) giveBack(message.text);
      throw error;
    }
    draft.dataset.turn = done.turn;
    draft.classList.add("note");
    if (!done.turn && !done.erased) giveBack(message.text);
    if (done.erased) turns.replaceChildren();
    else await sync().catch(() => {}); // the note has the words, and a poll will bring the rest
    // A refusal, or the last word of a conversation that is gone, stays as a note until the next message.
    $(".typing", draft).remove();
    $(".prose", draft).innerHTML = done.html;
    answer = stored(done.turn) ?? draft;
    speak([answer]);
    reveal(answer);
    tellShop("news");
  });
  return answer;
}

async function press(button, byKeyboard) {
  if (button.ariaDisabled) return;
  button.ariaDisabled = true; // `disabled` would take the focus away
  if (!byKeyboard) focusBox();
  const answer = await send({ press: button.dataset.press }, turns.contains(button));
  button.ariaDisabled = null;
  if (byKeyboard && answer) focusAfter(button, answer);
}

// On the same button if the answer has it again, as with "One more"; else just before the answer's own buttons.
function focusAfter(pressed, answer) {
  const focused = document.activeElement;
  const hasMovedOn = ![pressed, document.body].includes(focused) && !focused.closest(".replaced");
  if (hasMovedOn) return;
  const buttons = [...answer.querySelectorAll("[data-press]")];
  const same = pressed.ariaLabel && buttons.find((each) => each.ariaLabel === pressed.ariaLabel);
  (same || (buttons.length ? answer : input)).focus({ preventScroll: true });
}

function rate(button) {
  inTurn("action", async () => {
    await follow(await post({ press: button.dataset.rate }), $("#draft").content);
    for (const each of button.parentElement.querySelectorAll("button")) each.ariaPressed = each === button;
  });
}

let nextPoll;
async function poll(first) {
  await inTurn("poll", async () => {
    const changed = await sync();
    const news = first ? [] : changed.filter((turn) => $(".answer", turn) && !$(".card:not(.pending)", turn));
    if (!news.length) return;
    if (news.some((turn) => "prompted" in turn.dataset)) failures.action = ""; // it had arrived after all
    speak(news);
    tellShop("news");
    if (document.hidden) document.title = `● ${title}`;
  });
  clearTimeout(nextPoll);
  nextPoll = setTimeout(poll, document.hidden ? HIDDEN_POLL_MS : POLL_MS);
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) poll().then(() => (document.title = title));
});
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
$("#earlier").addEventListener("click", () => inTurn("action", showEarlier));
$("#reset").addEventListener("click", async () => {
  focusBox();
  await send({ text: "/reset" });
  if (turns.children.length) return; // it was refused, and the note says why
  dropNotes();
  showWelcome();
});
addEventListener("submit", async ({ target: form }) => {
  if (!form.dataset.action) return;
  const answer = await send({ press: form.dataset.action, fields: Object.fromEntries(new FormData(form)) });
  if (answer?.dataset.id) form.reset();
});
addEventListener("click", (event) => {
  const link = event.target.closest("a[download]");
  if (link && isFramed) {
    event.preventDefault();
    inTurn("action", () => download(link.pathname));
  }
  const button = event.target.closest("button");
  // The second click of a double click may land on a button that the first has just put there.
  if (!button || event.detail > 1) return;
  if (button.ariaHasPopup) button.nextElementSibling.showModal();
  if (button.type === "reset") button.closest("dialog").close();
  if (button.dataset.press) press(button, event.detail === 0);
  if (button.dataset.rate) rate(button);
  if (button.dataset.say) {
    focusBox();
    send({ text: button.dataset.say });
  }
});
// A picture that the store no longer has leaves no hole.
turns.addEventListener("error", ({ target }) => target.matches(".product img") && target.remove(), true);
poll(true);
