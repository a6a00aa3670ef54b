// The newest words stay in view, unless the reader has scrolled up: then their place holds, whatever arrives.
import { $ } from "./dom.js";

const SLACK = 8; // pixels
const main = $("main");
const isAtEnd = () => main.scrollHeight - main.scrollTop - main.clientHeight < SLACK;

let follows = true;
let readerMoved = false;
let lastTop = 0;

function noticeReader() {
  if (isAtEnd()) follows = true;
  else if (main.scrollTop < lastTop) [follows, readerMoved] = [false, true];
  lastTop = main.scrollTop;
}

function moveTo(top) {
  main.scrollTop = top;
  lastTop = main.scrollTop;
  follows = isAtEnd();
}

export const toEnd = () => moveTo(main.scrollHeight);

// The reader has asked for something, and will want to see it, unless they scroll away meanwhile.
export function expectAnswer() {
  noticeReader();
  readerMoved = false;
}

// A list of products is read from its start.
export function reveal(turn) {
  if (readerMoved) return;
  const isLongList = $(".product", turn) && turn.offsetHeight > main.clientHeight;
  if (follows && !isLongList) return;
  turn.scrollIntoView({ block: isLongList ? "start" : "nearest" });
  moveTo(main.scrollTop);
}

export function addAbove(add) {
  const fromEnd = main.scrollHeight - main.scrollTop;
  add();
  moveTo(main.scrollHeight - fromEnd);
}

main.addEventListener("scroll", noticeReader);
const sizes = new ResizeObserver(() => follows && toEnd());
for (const each of [main, main.firstElementChild]) sizes.observe(each);
