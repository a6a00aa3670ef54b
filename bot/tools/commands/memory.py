"""What a user asks to have remembered. Only their own message can save a memory: no model and no response can."""

from bot.locale import gettext, marked
from bot.present.markdown import escape
from bot.storage.memories import Memory
from bot.tools.commands.command import Command
from bot.tools.conversation import Conversation
from bot.tools.tool import Output, Request, Tool, object_schema

MOST_MEMORIES = 30
LONGEST_MEMORY = 300


async def remember(conversation: Conversation, text: str) -> str:
    if not text or len(text) > LONGEST_MEMORY:
        return gettext("Tell me what to remember in {most} characters or fewer: `remember that …`", most=LONGEST_MEMORY)
    # A turn that runs again after a crash may have saved its own already.
    others = [memory for memory in conversation.memories if memory.turn != conversation.turn.id]
    if len(others) >= MOST_MEMORIES:
        return gettext(
            "I keep {most} memories at most. Say `memories` to see them, and delete one first.", most=MOST_MEMORIES
        )
    told = "" if conversation.turn.private else conversation.turn.incoming.place.channel
    if not any(memory.text == text and memory.told == told for memory in conversation.memories):
        await conversation.storage.memories.add(conversation.user.id, Memory(conversation.turn.id, text, told))
    return gettext("I'll remember: {memory}\n\nSay `memories` to see or delete what I have saved.", memory=escape(text))


async def memories(conversation: Conversation, _: str) -> str:
    conversation.hide()
    lines = [f"{number}. {escape(memory.text)}" for number, memory in enumerate(conversation.memories, 1)]
    if not lines:
        return gettext("I have no memories of you. Say `remember that …` to save one.")
    return "\n".join([gettext("I remember:"), "", *lines, "", gettext("Say `forget 1` to delete the first.")])


async def forget_one(conversation: Conversation, which: str) -> str:
    conversation.hide()
    wanted = which.lower().rstrip(".!")
    found = [
        memory
        for number, memory in enumerate(conversation.memories, 1)
        if (wanted == str(number) if wanted.isdigit() else wanted in memory.text.lower())
    ]
    if len(found) != 1:
        return " ".join([gettext("I can't tell which memory that is."), await memories(conversation, "")])
    await conversation.storage.memories.remove(conversation.user.id, found[0])
    return gettext("Forgotten: {memory}", memory=escape(found[0].text))


async def recall(request: Request) -> Output:
    return Output([memory.text for memory in request.conversation.memories])


COMMANDS = [
    Command(
        "remember",
        marked("Save something about you"),
        remember,
        r"(?:(?:can|could) you (?:please )?)?(?:remember|keep in mind|don't forget)(?: that|:) (.*[^?])"
        r"|remember,? ((?:I|I'm|I’m|my|we|our)\b.*[^?])",
        argument="fact",
    ),
    Command(
        "memories",
        marked("List what is remembered about you"),
        memories,
        r"(?:(?:list|show)(?: me)? )?(?:my |your )?memories|what do you remember(?: about me)?",
    ),
    Command(
        "unremember",
        marked("Delete one memory"),
        forget_one,
        r"/?(?:forget (?:memory )?|delete memory )#?(\d+)|/?forget that (.+)",
        argument="memory",
        listed=False,
    ),
]

RECALL = Tool(
    "recall_memories",
    "Read what this user has asked you to remember. Call it when their needs or tastes matter.",
    object_schema(),
    recall,
    title=marked("Your saved memories"),
    public=True,
    personal=True,
    when=lambda conversation: len(conversation.remembered) < len(conversation.memories),
)
