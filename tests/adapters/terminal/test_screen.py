import asyncio
import os
import pty
import re

from tests.chat import DEMO
from tests.fakes.model import Says, call, scripted_model
from tests.program import started


async def test_a_person_edits_a_line_and_sees_the_step_and_the_answer_as_it_streams(tmp_path):
    keyboard, terminal = pty.openpty()
    shown = bytearray()
    asyncio.get_running_loop().add_reader(keyboard, lambda: shown.extend(os.read(keyboard, 65536)))

    async def showing(words):
        async with asyncio.timeout(60):
            while words not in (text := re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", shown.decode(errors="replace"))):
                await asyncio.sleep(0.02)
        return text

    script = [call("getSpecialOffers"), Says(["Two **deals**", " today.\x1b]0;title\x07"], pace=1)]
    async with scripted_model(script) as model:
        (tmp_path / "config.toml").write_text(DEMO + model.config)
        async with started(tmp_path, terminal=terminal, TERM="xterm") as process:
            await showing("\n>")
            os.write(keyboard, b"surprise ne\x7f\x7fme\r")
            assert "today" not in await showing("Two deals")
            assert "✓ Special offers" in await showing("From: Special offers")
            await showing("offers\r\n\r\n")
            os.write(keyboard, b"quit\r")
            assert await process.wait() == 0
    asyncio.get_running_loop().remove_reader(keyboard)
    for end in (keyboard, terminal):
        os.close(end)
    assert model.requests[0].question.endswith("surprise me")
    assert b"\x1b]0;" not in shown
