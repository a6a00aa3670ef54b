"""The conversation's rules: they turn a message into commands with no model, and carry out anyone's commands."""

from dataclasses import dataclass, replace
from functools import cached_property

from bot.dialogue.calling_off import call_off, of_the_placed_order
from bot.dialogue.operations import Forms, SureForms, fill, go_on, plain_order
from bot.dialogue.operations.results import Asked, present
from bot.dialogue.plain import A_PERSON, COMPLAINTS, plain_reply, quoted
from bot.dialogue.questions import menu, picked
from bot.dialogue.reduce import reduce
from bot.dialogue.requests import LONGEST_REQUEST, requests_in
from bot.dialogue.shopping import Shop, carry_out
from bot.dialogue.shopping.ahead import Ahead, sent_ahead
from bot.dialogue.shopping.from_model import meant_by
from bot.dialogue.shopping.hearing import ShopMessage, hear
from bot.dialogue.shopping.presses import meant_by_press
from bot.dialogue.shopping.queries import enquiry
from bot.dialogue.shopping.sure import edit_left_undone, is_settled_by_its_words, sure_step
from bot.dialogue.shopping.understand import Meant, for_the_cart, may_be_a_need, meaning, plain_meaning
from bot.dialogue.shopping.viewing import notice_the_page
from bot.dialogue.steps import asking, joined, saying
from bot.domain.commands import Cancel, Pick, Start
from bot.domain.presses import Press, Verb, nth
from bot.domain.state import CART, Option, Task
from bot.domain.transcript import By, Call, Status, Step
from bot.language.answers import plain_answer
from bot.locale import gettext, marked, ngettext, translated
from bot.routing import Passage, Route, Router
from bot.settings import Persona
from bot.tools.commands import Commands
from bot.tools.conversation import Conversation

WHICH_TOOL = "?"  # the form of a task that only asks what a message was for
COMMAND_INTENTS = {"human": "/human", "forget": "/forget", "export": "/export"}
NO_PROBLEM = marked("No problem. What else can I do for you?")
FETCHED_SO_FAR = marked("I can't put this into words just now, but here is what I found:")


@dataclass(frozen=True)
class Rules:
    persona: Persona
    forms: Forms
    router: Router
    commands: Commands
    shop: Shop | None
    has_model: bool


class Dialogue:
    """One turn of a conversation."""

    def __init__(self, rules: Rules, conversation: Conversation) -> None:
        self._rules, self._conversation, self._text = rules, conversation, conversation.text.strip()
        self._heard: ShopMessage | None = None
        self._sure_forms = SureForms(rules.forms, conversation)
        self.ahead = Ahead()

    @cached_property
    def _requests(self) -> list[str]:
        return requests_in(self._text)

    @property
    def has_several_requests(self) -> bool:
        return len(self._requests) > 1

    @cached_property
    def _taught(self) -> Passage | None:
        """The operator wrote it for this very message, so it goes before whatever the rules would make of that."""
        return self._rules.router.index.taught.word_for_word(self._text)

    @property
    def _has_a_form_open(self) -> bool:
        return any(task.question or task.cards for task in self._conversation.state.tasks[-1:] if task.form != CART)

    async def at_once(self) -> Step | None:
        """The step for a message that needs neither the router nor a model: an answer to a menu, or a plain edit."""
        await notice_the_page(self._rules.shop, self._conversation)
        press = self._conversation.turn.incoming.pressed
        if press and press.verb is not Verb.PICK:
            return await self._answer_press(press)
        task = next((each for each in reversed(self._conversation.state.tasks) if each.question), None)
        if task and (step := await self._answer_question(task)):
            return step
        if press:
            self._conversation.hide()
            return saying(gettext("That choice is no longer open."))
        placed = "" if self._taught else of_the_placed_order(self._conversation)
        if placed == "keep":
            return saying(gettext(NO_PROBLEM))
        if placed == "remove" and (step := await call_off(self._rules.forms, self._conversation)):
            return step
        is_for_a_form = task and self._rules.forms.usable(task.form, self._conversation)
        is_for_the_shop = self._rules.shop and not (self.has_several_requests or is_for_a_form or self._taught)
        if is_for_the_shop and (meant := plain_meaning(await self._hear(self._text))):
            return await self._carry_out(meant)
        if is_for_the_shop and await self._needs_no_router() and (step := await self.if_sure(Route())):
            return step
        if plain_answer(self._text) == "cancel" and not (self._rules.has_model or placed):
            return saying(gettext(NO_PROBLEM))
        return None

    async def _needs_no_router(self) -> bool:
        """Only a taught answer could take such a message from the shop."""
        return is_settled_by_its_words(await self._hear(self._text)) and not self._rules.router.index.taught.has_answers

    async def route(self, text: str = "") -> Route:
        goods = (await self._hear(text or self._text)).goods if self._rules.shop else ()
        return await self._rules.router.route(self._conversation, goods)

    def command_meant(self, route: Route) -> Step | None:
        """A chat command in the customer's own words. Those that matter are confirmed before they act."""
        name = COMMAND_INTENTS.get(route.intent)
        if not name or route.tool or route.fact or plain_answer(self._text):  # "forget it" only means never mind
            return None
        return Step(By.COMMAND, calls=(Call(name),))

    async def if_sure(self, route: Route) -> Step | None:
        """The step for a message that a model could only get wrong, or put into other words."""
        incoming = self._conversation.turn.incoming
        has_more_to_read = incoming.attachments or incoming.quote
        if self._taught or has_more_to_read:
            return None
        if not self._rules.shop:
            return await self._sure_forms.step(route, self._text, not self.has_several_requests)
        if self._has_a_form_open:  # the rules go on with one that they began
            return await go_on(self._rules.forms, self._conversation, route, self._text)
        message = await self._hear(self._text)
        return await sure_step(self._rules.shop, self._conversation, message, route, not self.has_several_requests)

    async def send_ahead(self, route: Route) -> None:
        """For a model: what the catalogue has for the message, so that a question takes one call."""
        if shop := self._rules.shop:
            self.ahead = await sent_ahead(shop, self._conversation, await self._hear(self._text), route)

    async def edits_left_undone(self, route: Route, is_claimed: bool) -> Step | None:
        """A small model often answers an order with words alone. `is_claimed` says that those tell of an edit."""
        if self._taught:
            return None
        if not self._rules.shop:
            return await self._sure_forms.order_left_undone(route, self._requests, is_claimed)
        if self._has_a_form_open:
            return None
        if is_claimed or not self.has_several_requests:
            edit = await self._carry_out(edit_left_undone(await self._hear(self._text), route, is_claimed))
            if edit or not self.has_several_requests:
                return edit
        steps = []
        for request in self._requests:
            message = await self._hear(request)
            is_talk = not message.mood and message.has("unknown")  # "I'm one of those tea people" orders no tea
            if not (is_talk or message.has("ask")):
                steps.append(await self._carry_out(edit_left_undone(message, Route(), is_claimed=False)))
        return joined(edits) if (edits := list(filter(None, steps))) else None

    async def begin_form(self, route: Route) -> Step | None:
        """For the operation that the router is sure of, where a model has only talked."""
        tool, turn = route.tool, self._conversation.turn
        if not tool or tool.serves or self.has_several_requests or any(step.by is not By.ROUTER for step in turn.steps):
            return None
        return await fill(self._rules.forms, self._conversation, Task(tool.name), self._text)

    async def after_model(self) -> Step | None:
        """Carry out the model's calls of the shop's tools. Code words the reply, so the model is not asked again."""
        rounds, shop = self._conversation.turn.rounds(), self._rules.shop
        if not (shop and rounds and rounds[-1][0].by is By.MODEL):
            return None
        step, results = rounds[-1]
        tools = self._rules.forms.tools
        calls = [call for call in step.calls if results[call.id].status is Status.OK and tools[call.tool].serves]
        return await self._carry_out(await meant_by(calls, shop, self._conversation)) if calls else None

    async def step(self, route: Route) -> Step:
        """The whole answer, with no model."""
        step = self._so_far() or joined(await self._answer_each(route))
        if step.unanswered and self._rules.commands.handoff.offered:
            return replace(step, text=f"{step.text}\n\n{gettext(A_PERSON)}")
        return step

    def _so_far(self) -> Step | None:
        """End a turn in which something was done, or which a model began."""
        tools = self._rules.forms.tools
        made = [(each, tools[each.call.tool]) for each in self._conversation.turn.outcomes if each.call.tool in tools]
        fetched = {}
        for outcome, tool in made:
            if outcome.by is By.USER or (tool.write and outcome.result.status in (Status.OK, Status.UNKNOWN)):
                return saying()  # the turn writes the receipt
            if outcome.by is By.DIRECT and (tool.write or tool.confirm != "never"):
                return replace(saying(present(outcome.result, tool, Asked())[0]), unanswered=True)
            if outcome.by is By.MODEL and outcome.result.status is Status.OK and not tool.when:
                fetched[outcome.call.signature] = present(outcome.result, tool, Asked())[0]
        return saying(gettext(FETCHED_SO_FAR), *fetched.values()) if fetched else None

    async def _answer_each(self, route: Route) -> list[Step]:
        if self._taught:
            return [quoted(self._taught)]
        has_asked = any(task.question and task.form != CART for task in self._conversation.state.tasks[-1:])
        if has_asked or not self.has_several_requests:
            return [await self._answer(self._text, route) or self._plain_reply(route)]
        steps = []
        for request in self._requests:
            self._conversation.request = request
            steps.append(await self._answer(request, await self.route(request)))
        self._conversation.request = ""
        return list(filter(None, steps)) or [self._plain_reply(route)]

    async def _answer(self, text: str, route: Route) -> Step | None:
        conversation, forms = self._conversation, self._rules.forms
        meant = meaning(await self._hear(text), route) if self._rules.shop and len(text) <= LONGEST_REQUEST else None
        if (self._has_a_form_open or not meant) and (step := await go_on(forms, conversation, route, text)):
            return step
        if meant:
            return await self._carry_out(meant)
        tool = (not self._rules.shop and plain_order(forms, route, text)) or route.tool
        if tool and not tool.serves:
            return await fill(forms, conversation, Task(tool.name), text)
        is_a_need = self._rules.shop and (not route.fact or route.intent == "complain")  # "my feet get cold" is one
        if is_a_need and (step := await self._nearest_products(text, route)):
            return step
        if route.fact:
            return quoted(route.fact)
        if route.choices and route.intent not in COMPLAINTS:
            return self._which_tool(route, text)
        return None

    async def _nearest_products(self, text: str, route: Route) -> Step | None:
        """A need can be put in any words, so a message that nothing else claims is tried on the catalogue."""
        message, state = await self._hear(text), self._conversation.state
        if not may_be_a_need(message, route):
            return None
        step = await self._carry_out(Meant([enquiry(message)]))
        if step and any(found.cards for found in step.found):
            return step
        self._conversation.state = state
        return None

    def _plain_reply(self, route: Route) -> Step:
        rules = self._rules
        return plain_reply(self._conversation, route, rules.persona, rules.commands, rules.has_model)

    def _which_tool(self, route: Route, text: str) -> Step:
        conversation = self._conversation
        if any(tool.confidential for tool in route.choices):
            conversation.hide_outside_staff_channel()
        lead = ngettext(
            "I'm not sure that I follow. Is this what you mean?",
            "I'm not sure that I follow. Which of these do you mean?",
            len(route.choices),
        )
        question = menu(lead, [Option(tool.name, translated(tool.title)) for tool in route.choices])
        conversation.state = reduce(conversation.state, Start(WHICH_TOOL, conversation.turn.created, afresh=True))
        return asking(conversation, replace(question, request=text))

    async def _answer_press(self, press: Press) -> Step:
        conversation, shop = self._conversation, self._rules.shop
        if press.verb is Verb.HUMAN:
            conversation.hide()
            return Step(By.COMMAND, calls=(Call(COMMAND_INTENTS["human"]),))
        if shop and (step := await self._carry_out(await meant_by_press(press, shop, conversation))):
            return step
        conversation.hide()
        return saying(gettext("That button no longer works."))

    async def _answer_question(self, task: Task) -> Step | None:
        """A pick from its menu, or giving it up. Any other answer is read like any message."""
        conversation, forms, question = self._conversation, self._rules.forms, task.question
        assert question
        tool = forms.usable(task.form, conversation)
        slot = tool and forms.of(tool).slot(question.slot)
        takes_a_no = bool(slot and slot.kind == "flag") or any(
            each.label.lower() in ("no", "none") for each in question.options
        )
        answer = plain_answer(self._text)
        gives_up = answer == "cancel" or (answer == "no" and not takes_a_no)
        option = self._pressed(task) or picked(self._text, question)
        was_just_asked = any(turn.asks for turn in conversation.earlier[-1:])
        only_agrees = answer == "yes" and not takes_a_no and question.options and was_just_asked
        if not (gives_up or option or only_agrees):
            return None
        if task.private:
            conversation.hide()
        conversation.state = reduce(conversation.state, Start(task.form, conversation.turn.created))
        if only_agrees and not option:
            return asking(conversation, question)
        if not option or task.form == WHICH_TOOL:
            conversation.state = reduce(conversation.state, Cancel())
        if not option:
            return saying(gettext(NO_PROBLEM))
        if task.form == WHICH_TOOL:
            return await self._answer(question.request, Route(tool=forms.tools.get(option.value)))
        if task.form == CART and question.request:
            return await self._carry_out(for_the_cart(await self._hear(question.request), chosen=option.value))
        if task.form == CART:
            return await self._carry_out(Meant([Pick(option)]))
        if tool and question.request:
            return await fill(forms, conversation, replace(task, question=None), question.request, chosen=option.value)
        return await fill(forms, conversation, reduce(conversation.state, Pick(option)).tasks[-1], "") if tool else None

    def _pressed(self, task: Task) -> Option | None:
        """A button counts only while its question is the one that is open."""
        incoming, question = self._conversation.turn.incoming, task.question
        asked = next((turn for turn in self._conversation.earlier if turn.id == incoming.pressed_turn), None)
        if not (question and asked and asked.dialogue) or question not in [
            each.question for each in asked.dialogue.tasks
        ]:
            return None
        return nth(question.options, incoming.pressed.number) if incoming.pressed else None

    async def _hear(self, text: str) -> ShopMessage:
        assert self._rules.shop
        if self._heard is None or self._heard.text != text:
            self._heard = await hear(self._rules.shop, self._conversation, text)
        return self._heard

    async def _carry_out(self, meant: Meant | None) -> Step | None:
        if not (meant and self._rules.shop):
            return None
        self._heard = None
        return await carry_out(self._rules.shop, self._conversation, meant.commands, meant.notes)
