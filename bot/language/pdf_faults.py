"""Why a PDF cannot be read, in words."""

from bot.language.pdf import Fault
from bot.locale import marked

PDF_FAULTS = {
    Fault.LOCKED: marked("it is locked with a password"),
    Fault.NO_TEXT: marked("it has no text in it, so it may be a scan"),
    Fault.BROKEN: marked("it is damaged, or is not a PDF"),
    Fault.TOO_LONG: marked("it has more than {kilobytes} KB of text"),
    Fault.TOO_COMPLEX: marked("it takes too much time or memory to read"),
}
