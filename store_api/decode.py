"""A body's bytes as text, in the encoding that it declares."""

import codecs
import re

MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
XML_DECLARATION = re.compile(rb"""\s{0,100}<\?xml[^>]{0,100}?encoding=["']([\w.-]{1,40})["']""")
# Servers that say Latin-1 send Windows' euro signs and curly quotes. The rest are Python's own, and no charsets.
READ_AS = {"iso8859-1": "cp1252", "ascii": "utf-8"} | dict.fromkeys(
    ("idna", "punycode", "undefined", "unicode-escape", "raw-unicode-escape"), "utf-8"
)


def decoded(body: bytes, charset: str | None = None) -> str:
    """A byte order mark counts first, then the `charset` of the header, then XML's own declaration."""
    marked = next((encoding for mark, encoding in MARKS.items() if body.startswith(mark)), None)
    in_xml = XML_DECLARATION.match(body)
    # A declaration that can be read as ASCII is not in UTF-16, though .NET often says so.
    declared = in_xml[1].decode() if in_xml and not in_xml[1].lower().startswith(b"utf") else None
    try:
        name = codecs.lookup(marked or charset or declared or "utf-8").name
        return body.decode(READ_AS.get(name, name), errors="replace")
    except (LookupError, ValueError):  # such as MySQL's utf8mb4
        return body.decode("utf-8", errors="replace")
