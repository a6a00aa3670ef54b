import asyncio

from bot.domain.events import Text
from bot.models.batches import Batches


async def test_the_first_piece_goes_at_once_and_the_next_go_together_though_no_more_follow():
    passed = asyncio.Queue()
    batches = Batches(passed.put_nowait)
    for word in ("We", " have", " two"):
        batches.add(Text(word))
    assert passed.get_nowait() == Text("We") and passed.empty()
    assert await passed.get() == Text(" have two")
    batches.close()
    assert passed.empty()


async def test_what_is_taken_back_is_never_passed_on_and_the_end_does_not_wait():
    passed = []
    batches = Batches(passed.append)
    for piece in (Text("Let"), Text(" me think"), Text("", restart=True), Text("Yes.")):
        batches.add(piece)
    batches.close()
    assert passed == [Text("Let"), Text("", restart=True), Text("Yes.")]
