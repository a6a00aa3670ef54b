// The launcher, and the frame that it opens. Until then nothing else is loaded, and nothing is stored.
(() => {
  const ORIGINS = {{ origins | tojson }};
  const LABEL = {{ gettext("Chat with {name}", name=persona.name) | tojson }};
  const UNREAD = {{ gettext("New message from {name}", name=persona.name) | tojson }};
  const LANGUAGE = {{ locale | tojson }};
  const SMALL = "(max-width: 520px), (max-height: 480px)";
  const STYLE = `
    :host { all: initial; }
    button, dialog { position: fixed; z-index: 2147483000; inset: auto 20px 20px auto; margin: 0; padding: 0; border: 0; }
    button { width: 56px; height: 56px; border-radius: 50%; background: #c2255c; box-shadow: 0 4px 16px #0004; cursor: pointer; }
    button:focus-visible { outline: 3px solid #fff; box-shadow: 0 0 0 6px #272023; }
    button::before { content: ""; position: absolute; inset: 17px 15px; border-radius: 11px 11px 11px 2px; background: #fff; }
    .unread::after { content: ""; position: absolute; inset: 0 0 40px 40px; border: 2px solid #fff; border-radius: 50%; background: #1d7548; }
    dialog { bottom: 88px; width: 400px; height: min(680px, 100dvh - 108px); max-width: none; max-height: none; border-radius: 16px; box-shadow: 0 8px 40px #0005; overflow: hidden; }
    iframe { display: block; width: 100%; height: 100%; border: 0; }
    @media ${SMALL} { dialog { z-index: 2147483001; inset: 0; width: 100%; height: 100dvh; border-radius: 0; } }
    @media print { button, dialog { display: none; } }`;

  const script = document.currentScript;
  const home = new URL(script.src).origin;
  if (!ORIGINS.includes(location.origin)) return console.warn(`Scoopsie: add "${location.origin}" to web.embed_origins.`);
  if (window.scoopsieWidget) return;

  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const host = (window.scoopsieWidget = make("scoopsie-widget", { lang: LANGUAGE }));
  const launcher = make("button", { type: "button", ariaLabel: LABEL, ariaExpanded: false, ariaHasPopup: "dialog" });
  const panel = make("dialog", { ariaLabel: LABEL });
  const frame = make("iframe", { title: LABEL, src: `${home}/embed`, referrerPolicy: "no-referrer" });
  const tell = (message) => frame.contentWindow?.postMessage(message, home);

  // The shop's own storage, since a frame may be refused any. Without it, a conversation lasts for one page.
  function stored(kind, name, value) {
    try {
      if (value !== undefined) window[kind].setItem(`scoopsie-${name}`, value);
      return window[kind].getItem(`scoopsie-${name}`);
    } catch {
      return value;
    }
  }

  function newToken() {
    const bytes = crypto.getRandomValues(new Uint8Array(32));
    return btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  }

  // Read afresh for each request, so a shop that never reloads can change its address and its attributes.
  let visitor;
  function visit() {
    visitor = stored("localStorage", "visitor") || stored("localStorage", "visitor", visitor ?? newToken());
    const { customer = "", product = "" } = script.dataset;
    return { visitor, customer, page: { url: location.href, title: document.title, product } };
  }

  function mark(isUnread) {
    launcher.classList.toggle("unread", isUnread);
    launcher.ariaLabel = isUnread ? UNREAD : LABEL;
  }

  function open(byHand) {
    if (!frame.isConnected) {
      panel.append(frame);
      if (byHand) frame.addEventListener("load", () => tell("opened"));
    }
    // On a phone it covers the page, which must then be out of the keyboard's reach too.
    if (matchMedia(SMALL).matches) panel.showModal();
    else panel.open = true;
    launcher.ariaExpanded = true;
    stored("sessionStorage", "open", "yes");
    mark(false);
    if (!byHand) return;
    frame.focus();
    tell("opened");
  }

  launcher.addEventListener("click", () => (panel.open ? panel.close() : open(true)));
  panel.addEventListener("close", () => {
    launcher.ariaExpanded = false;
    stored("sessionStorage", "open", "");
    launcher.focus();
  });
  addEventListener("message", ({ source, origin, data, ports }) => {
    if (origin !== home || source !== frame.contentWindow) return;
    if (data === "visit") ports[0].postMessage(visit());
    if (data === "close") panel.close();
    if (data === "news") mark(!panel.open);
  });

  function start() {
    const root = host.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet(); // which, unlike a style element, the shop's content policy need not allow
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    root.append(launcher, panel);
    document.body.append(host);
    if (stored("sessionStorage", "open") && !matchMedia(SMALL).matches) open(false);
  }
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
  else start();
})();
