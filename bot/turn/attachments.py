"""What comes with a message: images for a model that can see, text files, PDFs, and the thread that it stands in."""

import asyncio
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from mimetypes import guess_type

from aiohttp import ClientResponse

from bot.domain.events import Outlet, Unavailable, Undeliverable
from bot.domain.incoming import Attachment
from bot.domain.transcript import Attached
from bot.language.pdf import Unreadable, text_of_pdf
from bot.language.pdf_faults import PDF_FAULTS
from bot.locale import gettext, ngettext
from bot.models import Models
from bot.present.markdown import escape
from bot.settings import Limits
from bot.tools.conversation import Conversation
from store_api.transfer import TooLarge, read_body

IMAGES = ("image/png", "image/jpeg", "image/gif", "image/webp")
TEXTS = ("text/", "application/json", "application/xml", "application/yaml")
PDF = "application/pdf"
PDF_READERS = ThreadPoolExecutor(2, "pdf")  # threads of their own, so that only other PDFs wait for them
PDF_WAIT_SECONDS = 45


async def read_attachments(conversation: Conversation, outlet: Outlet, models: Models | None, limits: Limits) -> None:
    """Images stay out of the journal, so a resumed turn fetches them again."""
    turn = conversation.turn
    files = []
    for number, attachment in enumerate(turn.incoming.attachments):
        try:
            if number >= limits.attachments:
                raise _too_many(limits.attachments)
            files.append(await _read(attachment, conversation, outlet, models, limits))
        except (Undeliverable, Unavailable) as reason:
            refusal = gettext("I could not read {name}: {reason}.", name=escape(attachment.name), reason=reason)
            files.append(Attached(attachment.name, refusal=refusal))
    if not turn.entries:
        turn.entries += files


async def read_thread(conversation: Conversation, outlet: Outlet) -> None:
    """Other people's words stay out of the journal, so that `forget` need not look for them in this user's turns."""
    incoming = conversation.turn.incoming
    if incoming.place.in_thread and not (incoming.place.direct or incoming.press):
        with suppress(Undeliverable, Unavailable):
            conversation.thread = await outlet.read_thread(incoming)


async def _read(
    attachment: Attachment, conversation: Conversation, outlet: Outlet, models: Models | None, limits: Limits
) -> Attached:
    kind = (attachment.media_type or guess_type(attachment.name)[0] or "").partition(";")[0].strip().lower()
    image, pdf = kind in IMAGES, kind == PDF
    if not (image or pdf or kind.startswith(TEXTS)):
        raise Undeliverable(gettext("I can only read text files, PDFs and PNG, JPEG, GIF or WebP images"))
    if models is None or (image and not models.sees):
        raise Undeliverable(gettext("that takes a model that can see") if image else gettext("that takes a model"))
    limit = limits.image_bytes if image or pdf else limits.text_file_bytes  # a PDF is mostly fonts and pictures
    if attachment.size > limit:
        raise _too_large(limit)
    content = await outlet.download(attachment, limit)
    if image:
        conversation.images.append(f"data:{kind};base64,{b64encode(content).decode()}")
        return Attached(attachment.name, "(an image)")
    if pdf:
        return Attached(attachment.name, await _read_pdf(content, limits.text_file_bytes))
    return Attached(attachment.name, content.decode("utf-8-sig", "replace"))


async def _read_pdf(content: bytes, text_bytes: int) -> str:
    try:
        async with asyncio.timeout(PDF_WAIT_SECONDS):
            return await asyncio.wrap_future(PDF_READERS.submit(text_of_pdf, content, text_bytes))
    except TimeoutError:
        raise Undeliverable(gettext("I have too many PDFs to read just now")) from None
    except Unreadable as error:
        raise Undeliverable(gettext(PDF_FAULTS[error.fault], kilobytes=text_bytes // 1000)) from None


async def read_at_most(response: ClientResponse, limit: int) -> bytes:
    """For an outlet's download: the size that a platform declares is not trusted."""
    try:
        return await read_body(response, limit)
    except TooLarge:
        raise _too_large(limit) from None


def _too_large(limit: int) -> Undeliverable:
    return Undeliverable(gettext("it is larger than {kilobytes} KB", kilobytes=limit // 1000))


def _too_many(limit: int) -> Undeliverable:
    return Undeliverable(
        ngettext("I read at most {count} file in a message", "I read at most {count} files in a message", limit)
    )
