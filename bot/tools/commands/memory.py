"""What a user asks to have remembered. Only their own message can save a memory: no model and no response can."""

from bot.present.markdown import escape
from bot.storage.memories import Memory
from bot.tools.commands.command import Command
from bot.tools.conversation import Conversation
from bot.tools.tool import Output, Request, Tool, object_schema

MOST_MEMORIES = 30
LONGEST_MEMORY = 300


async def remember(conversation: Conversation, text: str) -> str:
    if not text or len(text) > LONGEST_MEMORY:
        return f"Tell me what to remember in {LONGEST_MEMORY} characters or fewer: `remember that …`"
    # A turn that runs again after a crash may have saved its own already.
    others = [memory for memory in conversation.memories if memory.turn != conversation.turn.id]
    if len(others) >= MOST_MEMORIES:
        return f"I keep {MOST_MEMORIES} memories at most. Say `memories` to see them, and delete one first."
    told = "" if conversation.turn.private else conversation.turn.incoming.place.channel
    if not any(memory.text == text and memory.told == told for memory in conversation.memories):
        await conversation.storage.memories.add(conversation.user.id, Memory(conversation.turn.id, text, told))
    return f"I'll remember: {escape(text)}\n\nSay `memories` to see or delete what I have saved."


async def memories(conversation: Conversation, _: str) -> str:
    conversation.hide()
    lines = [f"{number}. {escape(memory.text)}" for number, memory in enumerate(conversation.memories, 1)]
    if not lines:
        return "I have no memories of you. Say `remember that …` to save one."
    return "\n".join(["I remember:", "", *lines, "", "Say `forget 1` to delete the first."])


async def forget_one(conversation: Conversation, which: str) -> str:
    conversation.hide()
    wanted = which.lower().rstrip(".!")
    found = [
        memory
        for number, memory in enumerate(conversation.memories, 1)
        if (wanted == str(number) if wanted.isdigit() else wanted in memory.text.lower())
    ]
    if len(found) != 1:
        return f"I can't tell which memory that is. {await memories(conversation, '')}"
    await conversation.storage.memories.remove(conversation.user.id, found[0])
    return f"Forgotten: {escape(found[0].text)}"


async def recall(request: Request) -> Output:
    return Output([memory.text for memory in request.conversation.memories])


COMMANDS = [
    Command(
        "remember",
        "Save something about you",
        remember,
        r"(?:(?:can|could) you (?:please )?)?(?:remember|keep in mind|don't forget)(?: that|:) (.*[^?])"
        r"|remember,? ((?:I|I'm|I’m|my|we|our)\b.*[^?])",
        argument="fact",
    ),
    Command(
        "memories",
        "List what is remembered about you",
        memories,
        r"(?:(?:list|show)(?: me)? )?(?:my |your )?memories|what do you remember(?: about me)?",
    ),
    Command(
        "unremember",
        "Delete one memory",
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
    title="Your saved memories",
    public=True,
    personal=True,
    when=lambda conversation: len(conversation.remembered) < len(conversation.memories),
)
