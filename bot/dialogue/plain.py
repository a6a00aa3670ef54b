"""What the rules say to a message that fills no form: a fact, small talk, a complaint, or that they cannot help."""

from dataclasses import replace

from bot.dialogue.requests import LONGEST_REQUEST
from bot.dialogue.steps import saying
from bot.domain.transcript import Step
from bot.language.answers import asks_to_wait, plain_answer
from bot.locale import gettext, marked, translated
from bot.locale.formats import number
from bot.routing import Passage, Route
from bot.settings import Persona
from bot.tools.commands import Commands
from bot.tools.conversation import Conversation

PLEASANTRIES = {"thanks": marked("You're welcome!"), "goodbye": marked("Goodbye, and see you soon!")}
COMPLAINTS = ("complain", "return", "returns")  # intents
ABOUT_THE_SHOP = ("hours", "locations", "contact", "policy", "shipping", "payment", "loyalty")
NO_FACT = "To teach me, use the console's Teach page, or `[[answers]]` in config.toml."
NOT_KNOWN = marked("Sorry, I don't have that information.")
A_PERSON = marked("Say `human` to reach a person.")
NO_MODEL = "Open chat needs a language model. To add one, set `OPENAI_API_KEY`, or `[model]` in config.toml."


def quoted(fact: Passage) -> Step:
    if not fact.source:
        return saying(fact.text)
    return replace(saying("\n".join(f"> {line}" for line in fact.text.splitlines())), passages=(fact.source,))


def plain_reply(
    conversation: Conversation, route: Route, persona: Persona, commands: Commands, has_model: bool
) -> Step:
    if route.chat == "greeting" or not (conversation.text.strip() or conversation.turn.incoming.attachments):
        return saying(translated(persona.greeting))
    if len(conversation.text) > LONGEST_REQUEST and not has_model:
        sorry = gettext(
            "Sorry, that is too long for me. Please keep to {most} characters.", most=number(LONGEST_REQUEST)
        )
        return replace(saying(sorry), unanswered=True)
    if route.chat in PLEASANTRIES:
        return saying(gettext(PLEASANTRIES[route.chat]))
    if plain_answer(conversation.text):
        return saying(gettext("All right. Is there anything else that I can do for you?"))
    if asks_to_wait(conversation.text):
        return saying(gettext("Take your time."))
    if route.chat == "identity":
        description = translated(persona.description).rstrip(".")
        return saying(gettext("I'm {name}, {description}. I'm a bot.", name=persona.name, description=description))
    if route.intent in COMPLAINTS:
        sentences = [
            gettext("I'm sorry to hear that.") if route.intent == "complain" else "",
            gettext("Refunds and returns take a member of staff."),
            "" if commands.handoff.offered else gettext("Please get in touch with the shop's staff directly."),
        ]
        return replace(saying(" ".join(filter(None, sentences))), unanswered=True)

    if route.intent in ABOUT_THE_SHOP:
        advice = NO_FACT if conversation.rights.operator and not has_model else ""
        return replace(saying(gettext(NOT_KNOWN), advice), unanswered=True)

    abilities = commands.abilities(conversation)
    if route.chat == "help" and abilities:
        return saying(gettext("Ask me in your own words. I can help with:") + f"\n{abilities}")
    sorry = (
        gettext("Sorry, I can't answer that just now. Please try again later.")
        if has_model
        else gettext("Sorry, I can't help with that.")
    )
    advice = NO_MODEL if conversation.rights.operator and not has_model else ""
    instead = abilities and gettext("I can help with:") + f"\n{abilities}"
    return replace(saying(sorry, instead, advice), unanswered=True)
