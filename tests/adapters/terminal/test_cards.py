import asyncio
import json
import os
import pty

from tests.chat import DEMO
from tests.fakes.model import Says, call, scripted_model
from tests.program import run, started


async def test_a_yes_that_is_typed_before_the_card_is_shown_is_dropped(tmp_path):
    keyboard, terminal = pty.openpty()
    shown = bytearray()
    asyncio.get_running_loop().add_reader(keyboard, lambda: shown.extend(os.read(keyboard, 65536)))

    async def until(condition):
        async with asyncio.timeout(60):
            while not condition():
                await asyncio.sleep(0.02)

    order = call("placeOrder", lines=[{"flavour": "Vanilla"}])
    async with scripted_model([Says(calls=order.calls, delay=0.5)]) as model:
        (tmp_path / "config.toml").write_text(DEMO + model.config)
        async with started(tmp_path, terminal=terminal, TERM="xterm") as process:
            await until(lambda: b">" in shown)
            os.write(keyboard, b"surprise me\r")
            await until(lambda: model.requests)
            os.write(keyboard, b"yes\r")
            await until(lambda: b">" in shown.partition(b"to cancel")[2])
            os.write(keyboard, b"no\r")
            await until(lambda: b"Cancelled" in shown or b"Done" in shown)
            os.write(keyboard, b"quit\r")
            await process.wait()
    asyncio.get_running_loop().remove_reader(keyboard)
    for end in (keyboard, terminal):
        os.close(end)
    assert b"Done" not in shown


async def test_a_refusal_says_that_a_card_still_waits(tmp_path):
    (tmp_path / "config.toml").write_text('store.kind = "demo"\nlimits.messages_per_minute = 1')
    typed = "".join(json.dumps({"text": text}) + "\n" for text in ("two scoops of vanilla", "yes"))
    refusal = json.loads((await run(tmp_path, "chat", "--json", typed=typed)).stdout.splitlines()[-1])
    assert ("faster" in refusal["reply"], refusal["pending"]) == (True, True)
