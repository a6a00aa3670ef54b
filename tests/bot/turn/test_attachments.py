import pytest

from bot.domain.incoming import Attachment
from tests.fakes.kites import kite_shop


async def send(folder, *attachments):
    async def download(attachment, limit):
        return "\ufeffspar: 120 cm".encode()

    async with kite_shop(folder, ["Read.", "Again."]) as chat:
        chat.live.download = download
        reply = await chat.say("see this", attachments=attachments)
        await chat.say("and now?")
    return reply, chat.model.requests


async def test_a_text_file_joins_the_prompt_and_the_history(tmp_path):
    reply, requests = await send(tmp_path, Attachment("NOTES.TXT", "url", 12, ""))
    assert reply.text == "Read."
    assert all(">spar: 120 cm<" in request.text for request in requests)


@pytest.mark.parametrize(
    ("attachments", "why"),
    [
        ([Attachment("plan.zip", "url", 12, "application/zip")], "only read text files"),
        ([Attachment("big.txt", "url", 50_001, "text/plain")], "larger than 50 KB"),
        ([Attachment("a.txt", "url", 12, "text/plain")] * 5, "at most 4 files"),
    ],
)
async def test_anything_else_gets_a_clear_sentence(tmp_path, attachments, why):
    reply, _ = await send(tmp_path, *attachments)
    assert why in reply.text
