// Requests to the server.
import { $ } from "./dom.js";
import { askShop, isFramed } from "./framed.js";

const PATIENCE_MS = 30_000; // of silence; a running turn sends a line every ten seconds

export class Refusal extends Error {}

let refusedCustomer;

async function credentials() {
  if (!isFramed) return { headers: {} };
  const { visitor, customer, page } = await askShop();
  const isRefused = customer === refusedCustomer;
  $("#guest").hidden = !isRefused;
  return { page, headers: { "Scoopsie-Visitor": visitor, "Scoopsie-Customer": isRefused ? "" : encodeURI(customer) }, customer };
}

async function request(path, signal, message) {
  const { headers, page, customer } = await credentials();
  const body = message && JSON.stringify({ ...message, page });
  if (body) headers["Content-Type"] = "application/json";
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body, signal });
  if (response.ok) return response;
  if (response.status === 401 && headers["Scoopsie-Customer"]) {
    // From now on they are a guest. What they sent as a customer is not sent as one who is not.
    refusedCustomer = customer;
    if (!body) return request(path, signal);
  }
  const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
  throw isOurs ? new Refusal(await response.text()) : new Error(response.statusText);
}

export const get = (path) => request(path, AbortSignal.timeout(PATIENCE_MS));

// Send a text or a press. Once the server has taken it, this returns the updates to its draft.
export async function post(message) {
  const giveUp = new AbortController();
  let timer;
  function wait() {
    clearTimeout(timer);
    timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  }
  wait();
  return lines(await request("/chat/turns", giveUp.signal, message), wait);
}

async function* lines(response, onData) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read; !(read = await reader.read()).done; ) {
    onData();
    const parts = read.value.split("\n");
    parts[0] = rest + parts[0];
    rest = parts.pop();
    yield* parts.map((line) => JSON.parse(line));
  }
}

// A plain link would not carry the widget's headers.
export async function download(path) {
  const response = await get(path);
  const name = response.headers.get("Content-Disposition").split('"')[1];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
}
