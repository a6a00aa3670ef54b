export const $ = (selector, root = document) => root.querySelector(selector);

// All HTML comes from the server, which has escaped it; what the user types is only ever set as text.
export function element(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

// On a touch screen, focusing the box would raise the keyboard.
export function focusBox() {
  if (matchMedia("(hover: hover)").matches) $("textarea").focus();
}
