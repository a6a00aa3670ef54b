"""What holds for any commands, and for any conversation."""

from dataclasses import replace
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from bot.dialogue.reduce import reduce
from bot.domain.commands import Add, Adjust, Affirm, Ask, CheckOut, Coupon, Deny, Look, Pick, Remove, Set, Show, Start
from bot.domain.state import CART, THING, DialogueState, Line, Option, Question
from tests.bot.dialogue.customer import ICE_CREAM, Customer, indexed, is_receipt, lines_in, link_in
from tests.bot.dialogue.shops import OUTFITTER, shop
from tests.fakes.shops import read_catalogue, woocommerce

# Few of each, so that commands often meet the same line and lines often become alike.
IDS = st.integers(1, 5)
OPTIONS = st.sampled_from([Option("tea", "Tea"), Option("bun", "Bun")])
VALUES = st.fixed_dictionaries(
    {}, optional={"size": st.sampled_from("SL"), "extras": st.lists(st.sampled_from(["jam", "ice"]), unique=True)}
)
ADD = st.builds(Add, st.builds(Line, thing=OPTIONS, quantity=st.integers(0, 3), values=VALUES))
EDITS = st.one_of(
    ADD,
    st.builds(Set, st.builds(Line, st.just(0) | IDS, st.none() | OPTIONS, st.integers(0, 3), VALUES)),
    st.builds(Adjust, IDS, st.integers(-3, 3)),
    st.builds(Remove, IDS),
    st.builds(Pick, OPTIONS),
)
COMMANDS = st.one_of(
    ADD,
    EDITS,
    st.builds(Start, st.sampled_from([CART, "booking"])),
    st.builds(Ask, st.builds(Question, st.just("Which?"), st.sampled_from([THING, "size"]), IDS)),
    st.builds(Show, st.just(0)),
    st.builds(Coupon, st.just("TEN")),
    st.just(CheckOut()),
    st.just(Look(())),
)
HISTORIES = st.lists(COMMANDS, min_size=4, max_size=25)


def steps(commands):
    """Yield (before, command, after), with the new line ids and turn numbers that the bot would give."""
    state, added = reduce(DialogueState(), Start(CART)), 0
    for turn, command in enumerate(commands, 1):
        if isinstance(command, Add):
            added += 1
            command = Add(replace(command.line, id=added))
        command = Show(turn) if isinstance(command, Show) else command
        before, state = state, reduce(state, command)
        yield before, command, state


def state_after(commands):
    return list(steps(commands))[-1][-1]


@given(HISTORIES)
def test_a_card_that_can_be_confirmed_shows_its_task_as_it_is_now(commands):
    shown = {}
    for _, command, state in steps(commands):
        if isinstance(command, Show):
            shown[command.turn] = (state.tasks[-1].lines, state.tasks[-1].details)
        for task in state.tasks:
            assert all(shown[card] == (task.lines, task.details) for card in task.cards)


@given(HISTORIES, EDITS | st.builds(Coupon, st.just("TEN")))
def test_after_an_edit_only_a_new_card_can_be_confirmed(commands, edit):
    edited = reduce(state_after(commands), Show(100), edit)
    assert edited.tasks[-1].cards == ()
    assert reduce(edited, Affirm(100)) == edited
    assert reduce(edited, Show(101), Affirm(101)).tasks == edited.tasks[:-1]


@given(HISTORIES, st.sampled_from([Affirm, Deny]), st.integers(1, 25))
def test_an_answer_ends_only_the_task_whose_card_it_is_for(commands, answer, card):
    state = state_after(commands)
    assert list(reduce(state, answer(card)).tasks) == [task for task in state.tasks if card not in task.cards]


def line_named(command, task):
    match command:
        case Add(line) | Set(line):
            return line.id
        case Adjust(number) | Remove(number):
            return number
        case Pick() if task.question:
            return task.question.line
    return None


@given(HISTORIES)
def test_no_command_loses_a_line_that_it_did_not_name(commands):
    for before, command, after in steps(commands):
        for task in before.tasks:
            named = line_named(command, task) if task is before.tasks[-1] else None
            kept = {line.id: line for line in after.task(task.form).lines}
            for line in (line for line in task.lines if line.id != named):
                # It may have grown, if the named line has become the same and joined it.
                assert (kept[line.id].thing, kept[line.id].values) == (line.thing, line.values)
                assert kept[line.id].count >= line.count


@given(HISTORIES)
def test_adding_raises_the_count_by_what_was_added(commands):
    def count(state):
        return sum(line.count for line in state.tasks[-1].lines)

    for before, command, after in steps(commands):
        if isinstance(command, Add):
            assert count(after) == count(before) + command.line.count


ANYWHERE = """yes|yes|yes please|no|cancel|never mind|help|checkout|cart|add one more|one less|make it 3|make it 0|
2|1.5|the second one|remove it|remove the first one|I'll take two|how much is that?|empty my cart|where is my order?|
thanks|use coupon TRAIL10|a@b.co|not that one|and|?|the cheapest|same again|two of each|cancel my last order|reset"""
IN_THE_DEMO = """two scoops of vanilla|a chocolate and a strawberry|three scoops|a mango with sprinkles|in a cone|
I meant strawberry|remove the vanilla|no sprinkles|when do you close?|how much is the mint chip?|waffle|
which toppings are there?|anything but chocolate|make one of them chocolate|I want to leave a review|
a vanilla and when do you open?"""
IN_THE_KITCHEN = """two bread knives|a linen apron|got any mugs?|red|medium|green|large, black|a chef's knife|20 cm|
a copper saucepan|5 kitchen scales|swap it for a paring knife|remove the apron|two red mugs and one blue|order 45"""
AT_THE_OUTFITTER = """2 blue mugs and a hoodie|order a mug|red|book a table|tomorrow|7.30pm|twelve|send a gift|m|Leeds|
track parcel AB-1|what about York?|trains to York|do you have mugs?|remove the hoodie|under $50|upload my design"""


def conversations(wordings, number):
    """Half of the messages are about the shop's own goods."""
    random = Random(0)
    kinds = [[text.strip() for text in each.split("|")] for each in (ANYWHERE, wordings)]
    return [[random.choice(random.choice(kinds)) for _ in range(12)] for _ in range(number)]


async def test_an_order_that_is_placed_is_the_one_on_the_last_card(tmp_path):
    placed = 0
    async with indexed(tmp_path, ICE_CREAM + "[limits]\nmessages_per_minute = 100") as chat:
        for texts in conversations(IN_THE_DEMO, 20):
            ann, on_card = Customer(chat), None
            for text in [*texts, "checkout", "yes"]:
                reply = await ann.say(text)
                if is_receipt(reply) and "is placed" in reply.told:
                    assert await ann.elsewhere(channel="orders").last_order() == on_card, texts
                    placed += 1
                on_card = lines_in(reply) if reply.card else on_card
    assert placed >= 8


async def test_a_checkout_link_holds_what_its_bill_shows(tmp_path):
    links = 0
    async with woocommerce.running(read_catalogue()) as store, indexed(tmp_path, store.config) as chat:
        names = {
            stock.sku: (item.title, *stock.options.values()) for item in store.catalogue for stock in item.variants
        }
        for texts in conversations(IN_THE_KITCHEN, 15):
            reply = await Customer(chat).say(*texts, "checkout")
            if link := link_in(reply):
                basket = [(count, *names[sku]) for sku, count in (await store.basket(link)).items()]
                assert sorted(basket) == sorted(lines_in(reply)), texts
                links += 1
    assert links >= 5


async def test_a_plain_api_is_sent_only_what_the_last_card_held(tmp_path):
    async with shop(tmp_path, OUTFITTER) as chat:
        for texts in conversations(AT_THE_OUTFITTER, 15):
            ann, on_card = Customer(chat), []
            for text in [*texts, "a@b.co", "yes"]:
                chat.requests.clear()
                reply = await ann.say(text)
                written = [sent for label, sent in chat.requests if label.startswith("POST")]
                assert written == (on_card if is_receipt(reply) else []), texts
                on_card = await ann.waiting() if reply.card else on_card
