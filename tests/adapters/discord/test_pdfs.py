"""PDFs that a customer attaches, from the platform's file server to the model's prompt."""

import zlib
from io import BytesIO

import pytest
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from bot.language.pdf import Fault, Unreadable, text_of_pdf


def named(**entries):
    return DictionaryObject(
        {
            NameObject(f"/{key}"): NameObject(value) if isinstance(value, str) else value
            for key, value in entries.items()
        }
    )


def writing(text):
    return b"BT /F 12 Tf 20 700 Td (%s) Tj ET" % text.encode("cp1252")


def pdf(*pages, password=None, padding=0):
    writer, file = PdfWriter(), BytesIO()
    font = named(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", Encoding="/WinAnsiEncoding")
    for drawing in pages:
        page, stream = writer.add_blank_page(595, 842), StreamObject()
        stream.set_data(zlib.compress(drawing))
        stream.update(named(Filter="/FlateDecode"))
        page.update(named(Resources=named(Font=named(F=font))))
        page.replace_contents(stream)
    writer.add_attachment("padding", bytes(padding))
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    writer.write(file)
    return file.getvalue()


ENDLESS = writing("") * 1_000_000  # under 100 KB in the file


@pytest.mark.parametrize("kind", [{"padding": 300_000}, {"password": ""}], ids=["large", "locked only for editing"])
async def test_every_page_reaches_the_prompt(bot, discord, model, kind):
    content = pdf(writing("Two crème cones"), writing("Total 9.50"), **kind)
    await discord.reply(discord.dm("read it", files=[("receipt.pdf", content, "application/pdf")]))
    assert "Two crème cones\n\nTotal 9.50" in model.requests[0].question


@pytest.mark.parametrize(
    ("make", "told"),
    [
        (lambda: pdf(writing("secret"), password="open"), "locked with a password"),
        (lambda: pdf(b"0 0 100 100 re f"), "may be a scan"),
        (lambda: pdf(writing("secret"))[:200], "damaged"),
        (lambda: pdf(*[writing("secret " * 1000)] * 8), "more than 50 KB of text"),
        (lambda: pdf(writing("secret"), padding=5_000_000), "larger than"),
    ],
)
async def test_one_that_cannot_be_read_gets_the_reason(bot, discord, model, make, told):
    await discord.reply(discord.dm("read it", files=[("a.pdf", make(), "application/pdf")]), told)
    assert "secret" not in model.requests[0].question


def test_reading_is_given_up_when_its_time_is_over():
    with pytest.raises(Unreadable) as raised:
        text_of_pdf(pdf(ENDLESS), 50_000, seconds=1)
    assert raised.value.fault is Fault.TOO_COMPLEX
