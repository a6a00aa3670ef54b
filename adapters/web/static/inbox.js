// Keeps the inbox up to date. Only what is marked data-live is replaced, so a reply that is being typed stays.
const POLL_MS = 3000;
const form = document.querySelector("#answer");
const scroller = document.querySelector(".scroller");
let latestRequest = 0;

function say(id, text) {
  Object.assign(document.getElementById(id), { textContent: text, hidden: !text });
}

function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const wasAtTheEnd = scroller && scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  document.title = fresh.title;
  for (const part of fresh.querySelectorAll("[data-live]")) {
    const old = document.getElementById(part.id);
    if (old && old.innerHTML !== part.innerHTML) old.replaceChildren(...part.childNodes);
  }
  if (wasAtTheEnd) scroller.scrollTop = scroller.scrollHeight;
  return fresh;
}

async function refresh() {
  const request = ++latestRequest;
  try {
    const response = await fetch(location.href);
    const html = await response.text();
    if (response.status === 401) return say("stale", "You are signed out. Reload the page to sign in again.");
    if (!response.ok && response.status !== 404) throw new Error(html);
    if (request === latestRequest) show(html);
    say("stale", "");
  } catch {
    say("stale", "The server is not answering, so this page may be out of date.");
  }
}

async function poll() {
  await refresh();
  setTimeout(poll, POLL_MS);
}

async function submit(event) {
  event.preventDefault();
  const { answer, name, once } = form.elements;
  if (!name.reportValidity() || form.ariaBusy === "true") return;
  const action = event.submitter?.getAttribute("formaction") ?? form.action;
  const sent = answer.value;
  form.ariaBusy = "true";
  try {
    const response = await fetch(action, { method: "POST", body: new URLSearchParams(new FormData(form)) });
    const text = await response.text();
    if (response.status === 401) return say("fault", "You are signed out. Reload the page; your reply is kept.");
    if (!response.ok) return say("fault", text);
    if (action.endsWith("/release")) return location.assign(response.url);
    if (action.endsWith("/reply") && answer.value.startsWith(sent)) answer.value = answer.value.slice(sent.length);
    keepDraft();
    latestRequest++;
    once.value = show(text).querySelector("[name=once]").value;
    scroller.scrollTop = scroller.scrollHeight;
    say("fault", "");
  } catch {
    say("fault", "That may not have been sent. Try again: it will not be sent twice.");
  } finally {
    form.ariaBusy = "false";
  }
}

function keepDraft() {
  sessionStorage.setItem(location.pathname, form.elements.answer.value);
}

if (form) {
  const { answer } = form.elements;
  answer.value ||= sessionStorage.getItem(location.pathname) ?? "";
  answer.addEventListener("input", keepDraft);
  answer.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
  form.addEventListener("submit", submit);
  scroller.scrollTop = scroller.scrollHeight;
}
setTimeout(poll, POLL_MS);
