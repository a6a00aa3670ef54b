"""What was said in private leaves for another service only after a yes."""

import pytest

from tests.fakes.kites import kite_shop
from tests.fakes.model import call

LOOK_UP = '''
from langchain_core.tools import tool

@tool
def look_up(query: str) -> str:
    """Search somewhere else."""
    return "Nothing."
'''


@pytest.mark.parametrize(
    ("earlier", "where", "wanted", "asks"),
    [
        ("remember that I have asthma", "", call("look_up", query="kites asthma"), True),
        ("remember that I have asthma", "", call("look_up", query="YXN0aG1h"), True),
        ("remember that I have asthma", "", call("getWind", beach="asthma"), True),
        ("I have asthma", "", call("look_up", query="kites asthma"), True),
        ("remember that I have asthma", "", call("look_up", query="box kites"), False),
        ("remember that I have asthma", "", call("getWind", beach="Hove"), False),
        ("remember that I have asthma", "shop", call("look_up", query="kite kinds"), False),
    ],
)
async def test_a_private_memory_or_turn_makes_a_models_own_words_wait(tmp_path, earlier, where, wanted, asks):
    def script(request):
        return wanted if "box kites" in request.question and not request.results else "I see."

    (tmp_path / "mine.py").write_text(LOOK_UP)
    async with kite_shop(tmp_path, script, '[tools]\nmodules = ["mine.py"]') as chat:
        await chat.say(earlier)
        reply = await chat.say("who invented box kites?", channel=where)
    assert bool(reply.card) == asks
