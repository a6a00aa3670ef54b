"""What comes with a message: images for a model that can see, text files, and the thread that it stands in."""

from base64 import b64encode
from contextlib import suppress
from mimetypes import guess_type

from aiohttp import ClientResponse

from bot.domain.events import Outlet, Unavailable, Undeliverable
from bot.domain.incoming import Attachment
from bot.domain.transcript import Attached
from bot.models import Models
from bot.present.markdown import escape
from bot.settings import Limits
from bot.tools.conversation import Conversation
from store_api.transfer import TooLarge, read_body

IMAGES = ("image/png", "image/jpeg", "image/gif", "image/webp")
TEXTS = ("text/", "application/json", "application/xml", "application/yaml")


async def read_attachments(conversation: Conversation, outlet: Outlet, models: Models | None, limits: Limits) -> None:
    """Images stay out of the journal, so a resumed turn fetches them again."""
    turn = conversation.turn
    files = []
    for number, attachment in enumerate(turn.incoming.attachments):
        try:
            if number >= limits.attachments:
                raise Undeliverable(f"I read at most {limits.attachments} files in a message")
            files.append(await _read(attachment, conversation, outlet, models, limits))
        except (Undeliverable, Unavailable) as reason:
            files.append(Attached(attachment.name, refusal=f"I could not read {escape(attachment.name)}: {reason}."))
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
    image = kind in IMAGES
    if not image and not kind.startswith(TEXTS):
        raise Undeliverable("I can only read text files and PNG, JPEG, GIF or WebP images")
    if models is None or (image and not models.sees):
        raise Undeliverable("that takes a model that can see" if image else "that takes a model")
    limit = limits.image_bytes if image else limits.text_file_bytes
    if attachment.size > limit:
        raise _too_large(limit)
    content = await outlet.download(attachment, limit)
    if image:
        conversation.images.append(f"data:{kind};base64,{b64encode(content).decode()}")
        return Attached(attachment.name, "(an image)")
    return Attached(attachment.name, content.decode("utf-8-sig", "replace"))


async def read_at_most(response: ClientResponse, limit: int) -> bytes:
    """For an outlet's download: the size that a platform declares is not trusted."""
    try:
        return await read_body(response, limit)
    except TooLarge:
        raise _too_large(limit) from None


def _too_large(limit: int) -> Undeliverable:
    return Undeliverable(f"it is larger than {limit // 1000:,} KB")
