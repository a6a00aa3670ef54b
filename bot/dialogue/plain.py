"""What the rules say to a message that fills no form: a fact, small talk, a complaint, or that they cannot help."""

from dataclasses import replace

from bot.dialogue.requests import LONGEST_REQUEST
from bot.dialogue.steps import saying
from bot.domain.transcript import Step
from bot.language.answers import asks_to_wait, plain_answer
from bot.routing import Passage, Route
from bot.settings import Persona
from bot.tools.commands import Commands
from bot.tools.conversation import Conversation

PLEASANTRIES = {"thanks": "You're welcome!", "goodbye": "Goodbye, and see you soon!"}
COMPLAINTS = ("complain", "return", "returns")  # intents
ABOUT_THE_SHOP = ("hours", "locations", "contact", "policy", "shipping", "payment", "loyalty")
NO_FACT = "To teach me, add it to `[[answers]]` in config.toml."
A_PERSON = "Say `human` to reach a person."
NO_MODEL = "Open chat needs a language model. To add one, set `OPENAI_API_KEY`, or `[model]` in config.toml."


def quoted(fact: Passage) -> Step:
    if not fact.source:
        return saying(fact.text)
    return replace(saying("\n".join(f"> {line}" for line in fact.text.splitlines())), passages=(fact.source,))


def plain_reply(
    conversation: Conversation, route: Route, persona: Persona, commands: Commands, has_model: bool
) -> Step:
    if route.chat == "greeting" or not (conversation.text.strip() or conversation.turn.incoming.attachments):
        return saying(persona.greeting)
    if len(conversation.text) > LONGEST_REQUEST and not has_model:
        return replace(
            saying(f"Sorry, that is too long for me. Please keep to {LONGEST_REQUEST:,} characters."), unanswered=True
        )
    if route.chat in PLEASANTRIES:
        return saying(PLEASANTRIES[route.chat])
    if plain_answer(conversation.text):
        return saying("All right. Is there anything else that I can do for you?")
    if asks_to_wait(conversation.text):
        return saying("Take your time.")
    if route.chat == "identity":
        return saying(f"I'm {persona.name}, {persona.description.rstrip('.')}. I'm a bot.")
    if route.intent in COMPLAINTS:
        sorry = "I'm sorry to hear that. " if route.intent == "complain" else ""
        ending = "" if commands.handoff.offered else " Please get in touch with the shop's staff directly."
        return replace(saying(f"{sorry}Refunds and returns take a member of staff.{ending}"), unanswered=True)

    if route.intent in ABOUT_THE_SHOP and not has_model:
        advice = NO_FACT if conversation.rights.operator else ""
        return replace(saying("Sorry, I don't have that information.", advice), unanswered=True)

    abilities = commands.abilities(conversation)
    if route.chat == "help" and abilities:
        return saying(f"Ask me in your own words. I can help with:\n{abilities}")
    sorry = (
        "Sorry, I can't answer that just now. Please try again later."
        if has_model
        else "Sorry, I can't help with that."
    )
    advice = NO_MODEL if conversation.rights.operator and not has_model else ""
    return replace(saying(sorry, abilities and f"I can help with:\n{abilities}", advice), unanswered=True)
