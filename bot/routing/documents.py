"""A PDF as Markdown, for the knowledge."""

from hashlib import sha256

from bot.language.pdf import Unreadable, text_of_pdf
from bot.language.pdf_faults import PDF_FAULTS
from bot.present.markdown import escape
from bot.routing.kept import Kept, keep, recall

TEXT_BYTES = 500_000
HEADING_WORDS = 8
ENDS = (".", "!", "?")


def read_pdf(content: bytes, retry: bool = False) -> Kept:
    """Its text or its fault. Each file is read once, unless it had a fault and `retry` is set."""
    name = f"pdf {sha256(content).hexdigest()}"
    kept = recall(name)
    if kept.text or (kept.fault and not retry):
        return kept
    try:
        kept = Kept(_with_headings(text_of_pdf(content, TEXT_BYTES)))
    except Unreadable as error:
        kept = Kept(fault=PDF_FAULTS[error.fault].format(kilobytes=TEXT_BYTES // 1000))
    keep(name, kept)
    return kept


def _with_headings(text: str) -> str:
    """A PDF marks none. One is taken to be a short line that stands between two sentences."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    written = []
    for before, line, after in zip(["", *lines[:-1]], lines, [*lines[1:], ""], strict=True):
        is_short = 0 < len(line.split()) <= HEADING_WORDS and not line.endswith((".", "!", ","))
        opens = (not before or before.endswith(ENDS)) and line[:1].isupper()
        leads_on = after[:1].isupper() and (after.endswith(ENDS) or len(after.split()) > HEADING_WORDS)
        written.append(f"# {escape(line)}" if is_short and opens and leads_on else escape(line))
    return "\n".join(written)
