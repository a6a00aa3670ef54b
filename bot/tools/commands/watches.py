"""List a customer's watches and stop one. The dialogue begins them, also when a model calls `watch`."""

from collections.abc import Sequence

from bot.domain.parts import Part, Watching
from bot.domain.state import Option
from bot.domain.watch import Awaited, Watched
from bot.language.words import keywords
from bot.locale import gettext, marked
from bot.present.markdown import escape
from bot.present.parts import numbered
from bot.tools.commands.command import Command
from bot.tools.conversation import Conversation
from bot.tools.tool import Output, Request, Tool, object_schema

WATCH = "watch"
EVERY_ONE = ("all", "everything")


def part_for(watches: Sequence[Watched]) -> Watching:
    return Watching(tuple(Option(each.name, _label(each)) for each in watches))


def _label(watched: Watched) -> str:
    match watched.awaited:
        case Awaited.ORDER:
            return gettext("Order {number}", number=watched.subject)
        case Awaited.STOCK:
            return gettext("{product}, back in stock", product=watched.title)
        case Awaited.PRICE:
            return gettext("{product}, at a lower price", product=watched.title)


async def stop(conversation: Conversation, name: str) -> str:
    conversation.hide()
    if stopped := await conversation.storage.watches.remove(conversation.user.id, name):
        return gettext("I've stopped watching: {watch}.", watch=escape(_label(stopped)))
    return gettext("That watch has ended already.")


async def _own(conversation: Conversation) -> tuple[Option, ...]:
    return part_for(await conversation.storage.watches.of(conversation.user.id)).watches


async def stop_buttons(conversation: Conversation) -> tuple[Part, ...]:
    return (Watching(own),) if (own := await _own(conversation)) else ()


async def _list(conversation: Conversation, _: str) -> str:
    conversation.hide()
    if not (own := await _own(conversation)):
        return gettext("You have no watches. I can tell you when an order ships, a product is back, or a price drops.")
    listed = numbered([each.label for each in own])
    return "\n\n".join([gettext("I'm watching for you:"), listed, gettext("Say `unwatch 1` to stop the first.")])


async def _unwatch(conversation: Conversation, which: str) -> str:
    own, which = await _own(conversation), which.lower().strip("#.! ")
    if own and which in EVERY_ONE:
        return "\n".join([await stop(conversation, each.value) for each in own])
    # A number counts in the list as it was shown, though a watch may have ended since.
    places = {str(place): each for place, each in enumerate(_last_listed(conversation) or own, 1)}
    found = [places[which]] if which in places else [each for each in own if keywords(which) <= keywords(each.label)]
    if len(found) == 1:
        return await stop(conversation, found[0].value)
    unclear = [gettext("I can't tell which watch that is.")] if own else []
    return "\n\n".join([*unclear, await _list(conversation, "")])


def _last_listed(conversation: Conversation) -> tuple[Option, ...]:
    for turn in reversed(conversation.earlier):
        if turn.reply and (shown := turn.reply.part(Watching)):
            is_a_list = any(each.call.tool == "/watches" for each in turn.outcomes)
            return shown.watches if is_a_list else ()
    return ()


async def _pass_on(request: Request) -> Output:
    return Output(note="Passed to the shop. The customer is shown the outcome.")


LIST = Command(
    "watches",
    marked("List what you are waiting to hear of"),
    _list,
    r"(?:(?:list|show)(?: me)? )?my (?:watches|alerts|watch ?list)|watches|what (?:am i|are you) watching(?: for me)?",
)
STOP = Command(
    "unwatch",
    marked("Stop one watch"),
    _unwatch,
    r"(?:unwatch|stop watch(?:ing)?|stop (?:telling|notifying) me about)(?: (.{1,200}))?"
    r"|(?:stop|cancel) (?:(all) (?:of )?)?(?:my |the |that )?(?:watch(?:es)?|alerts?|notifications?)",
    argument="watch",
    listed=False,
)

TOOL = Tool(
    WATCH,
    "Notify the user later of an order's progress, a restock or a price drop.",
    object_schema(
        ["event"],
        event={"enum": [each.value for each in Awaited]},
        item={"type": "string", "description": "Product, options and price limit, or order number"},
    ),
    _pass_on,
    title=marked("Tell you when it happens"),
    public=True,
    serves=(WATCH,),
    when=lambda conversation: True,
)
