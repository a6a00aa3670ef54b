import pytest

from bot.app import open_bot
from bot.domain.errors import SetupError
from bot.routing.knowledge import MOST_BYTES, PASSAGE_CHARACTERS, read_knowledge
from tests.chat import Chat
from tests.fakes.model import scripted_model
from tests.fakes.outfitter import needs_the_model, outfitter

CARE = """\
---
title: Care
---
# Care

## Repairs
We patch torn flysheets within a week.

```
# not a heading
```

## Storage

Dry your tent before you put it away, or mildew will grow.
"""
QUESTION = "how should I store my tent?"


def test_a_file_is_cut_at_its_headings(tmp_path):
    (tmp_path / "care.md").write_text(CARE)
    repairs, storage = read_knowledge(tmp_path)
    assert repairs.text == "**Care: Repairs**\n\nWe patch torn flysheets within a week.\n\n```\n# not a heading\n```"
    assert (storage.source, storage.heading) == ("care.md", "Care: Storage")


def test_files_as_people_save_them_give_the_same_passages(tmp_path):
    (tmp_path / "care.md").write_text(CARE)
    plain = [each.text for each in read_knowledge(tmp_path)]
    (tmp_path / "care.md").unlink()
    (tmp_path / "CARE.MD").write_bytes(f"\ufeff{CARE}\n\n".replace("\n", "\r\n").encode())
    (tmp_path / "._CARE.MD").write_bytes(b"\xff\xfe")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG")
    assert [each.text for each in read_knowledge(tmp_path)] == plain


def test_a_long_text_is_split_with_no_word_lost(tmp_path):
    words = [f"word{n}" for n in range(2000)]
    (tmp_path / "long.txt").write_text(" ".join(words))
    passages = [each.text for each in read_knowledge(tmp_path)]
    assert " ".join(passages).split() == words
    assert max(map(len, passages)) <= PASSAGE_CHARACTERS


def test_each_part_of_a_long_table_has_its_columns(tmp_path):
    (tmp_path / "sizes.md").write_text("| Tent | Sleeps |\n|---|---|\n" + "| Zephyr | 2 |\n" * 200)
    passages = [each.text for each in read_knowledge(tmp_path)]
    assert len(passages) > 1
    assert all(text.startswith("| Tent | Sleeps |\n|---|---|\n| Zephyr") for text in passages)
    assert "".join(passages).count("Zephyr") == 200


@pytest.mark.parametrize(
    ("content", "said"),
    [(None, "is not a folder"), (b"caf\xe9", "not UTF-8"), (b"a" * (MOST_BYTES + 1), "over 2 MB")],
    ids=["missing", "encoding", "size"],
)
def test_a_fault_is_named(tmp_path, content, said):
    if content:
        (tmp_path / "notes.txt").write_bytes(content)
    with pytest.raises(SetupError, match=said):
        read_knowledge(tmp_path if content else tmp_path / "missing")


async def test_a_direct_answer_quotes_the_passage_with_its_source():
    needs_the_model()
    async with outfitter(knowledge={"care.md": CARE}) as settings, open_bot(settings) as bot:
        reply = await Chat(bot).say(QUESTION)
    assert "mildew" in reply.text
    assert "flysheets" not in reply.text
    assert [source.label for source in reply.sources] == ["care.md"]


async def test_the_model_is_given_the_passage_and_none_for_chat():
    needs_the_model()
    async with (
        scripted_model(["Hello.", "Dry it."]) as model,
        outfitter(model.config, knowledge={"care.md": CARE}) as settings,
        open_bot(settings) as bot,
    ):
        chat = Chat(bot)
        await chat.say("hello")
        await chat.say(QUESTION)
    assert "care.md" not in model.requests[0].text
    assert '<fact source="care.md">**Care: Storage**' in model.requests[1].question
