import asyncio

from bot.domain.events import Text
from bot.turn.batches import Batches


async def test_the_first_piece_goes_at_once_and_the_next_go_together_though_no_more_follow():
    passed = asyncio.Queue()
    batches = Batches(passed.put_nowait, 0.01)
    for word in ("We", " have", " two"):
        batches.add(Text(word))
    assert passed.get_nowait() == Text("We") and passed.empty()
    assert await passed.get() == Text(" have two")
    batches.close()
    assert passed.empty()


async def test_what_is_taken_back_is_never_passed_on():
    passed = asyncio.Queue()
    batches = Batches(passed.put_nowait, 0.01)
    for piece in (Text("Let"), Text(" me think"), Text("", restart=True), Text("Yes.")):
        batches.add(piece)
    assert [await passed.get() for _ in range(3)] == [Text("Let"), Text("", restart=True), Text("Yes.")]


async def test_nothing_is_passed_on_after_the_end():
    passed = []
    batches = Batches(passed.append, 0.001)
    for word in ("We", " have"):
        batches.add(Text(word))
    batches.close()
    await asyncio.sleep(0.01)
    assert passed == [Text("We")]
