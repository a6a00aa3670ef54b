// In the widget, the chat talks to the shop's page. The content policy lets only web.embed_origins be that page.
import { $, focusBox } from "./dom.js";

export const isFramed = Boolean($("#close"));
let shop; // its origin

export const tellShop = (message) => isFramed && parent.postMessage(message, "*");

// The visitor's token, the customer's signed identity, and the page that they are on.
export async function askShop() {
  const { port1, port2 } = new MessageChannel();
  parent.postMessage("visit", "*", [port2]);
  const { visitor, customer, page } = await new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
  port1.close();
  shop = new URL(page.url).origin;
  const cut = (text, length) => text.slice(0, length).toWellFormed();
  return { visitor, customer, page: { url: cut(page.url, 2000), title: cut(page.title, 300), product: cut(page.product, 300) } };
}

if (isFramed) {
  $("#close").addEventListener("click", () => tellShop("close"));
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.isComposing && !$("dialog[open], :popover-open")) tellShop("close");
  });
  addEventListener("message", (event) => event.source === parent && event.data === "opened" && focusBox());
  // The conversation follows the customer round the shop, so the shop's own pages need no new tab.
  addEventListener("click", (event) => {
    const link = event.target.closest("a[target]");
    if (link && link.origin === shop) link.target = "_top";
  });
}
