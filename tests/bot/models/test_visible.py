import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.models.visible import Visible
from tests.bot.models.asking import shown


def show(pieces):
    events = []
    visible = Visible(events.append)
    for piece in pieces:
        visible.add(piece)
    return visible.finish(), events


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("<think>secret</think>\n\nWe open at nine.", "We open at nine."),
        ("<THINK>secret</THINK>Yes", "Yes"),
        ("<think>secret <tool_call>secret</tool_call> secret</think>Yes", "Yes"),
        ('Looking.<tool_call>{"name": "secret"}</tool_call>', "Looking."),
        ("Yes<think>secret, and never closed", "Yes"),
        ("1 < 2, <b>bold</b> and <thing> <", "1 < 2, <b>bold</b> and <thing> <"),
        ("Models write `<think>` and `</think>` around it.", "Models write `<think>` and `</think>` around it."),
        ("Use `ls`<think>secret</think>.", "Use `ls`."),
        ("Hi \ud83d\ude00 and \ud83d alone", "Hi 😀 and \ufffd alone"),
    ],
)
def test_markup_is_never_shown_wherever_the_stream_is_split(text, answer):
    for pieces in [list(text), *([text[:cut], text[cut:]] for cut in range(len(text)))]:
        final, events = show(pieces)
        assert final == "".join(event.text for event in events) == answer


def test_a_closing_tag_with_no_opener_takes_back_all_before_it():
    final, events = show(["They want ", "hours.</thi", "nk> At nine."])
    assert final == shown(events) == "At nine."


def test_text_is_shown_before_the_stream_ends():
    events = []
    Visible(events.append).add("Hello <thi")
    assert shown(events) == "Hello "


@given(st.lists(st.sampled_from(["<", "/", "think", ">", "<think>", "</think>", "`", " ", "a", "\ud83d", "\ude00"])))
def test_the_answer_does_not_depend_on_how_it_was_split(pieces):
    final, events = show(pieces)
    assert final == show(["".join(pieces)])[0] == shown(events).rstrip()
