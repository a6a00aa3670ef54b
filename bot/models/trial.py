"""The conversation that `doctor` holds with a model. Some faults show only once a history is sent back."""

from bot.domain.transcript import By, Step
from bot.models.failure import Failure, Kind
from bot.models.model import Model
from bot.models.partial import Spent
from bot.models.prompt import Message, Prompt, ToolMessage, UserMessage
from bot.tools.tool import Output, Request, Tool, object_schema

FIRST, SECOND = "Call count_stock for tea, and tell me the result.", "Thank you. Say that number again."
MOST_STEPS = 3
NO_CALL = "but did not call the tool that it was asked to. See Local models in docs/reference/models.md"


async def hold_trial(model: Model) -> str:
    first = await _turn(model, [], f"<now>Monday 09:00</now>\n{FIRST}")
    # As in a real conversation, the first message loses what came with it.
    second = await _turn(model, [[UserMessage(FIRST), *first]], SECOND)
    steps = [each for each in (*first, *second) if isinstance(each, Step)]
    outcome = "with a tool call" if any(step.calls for step in steps) else NO_CALL
    return f"{model.name} answered in {steps[0].ms} ms, and held two turns, {outcome}."


async def _turn(model: Model, history: list[list[Message]], question: str) -> list[Message]:
    loop: list[Message] = []
    for _ in range(MOST_STEPS):
        prompt = Prompt("Be brief.", history, [UserMessage(question), *loop], [(_COUNT, _COUNT.parameters)])
        step = await model.ask(prompt, lambda _: None, Spent())
        if not (step.calls or step.text):
            raise Failure(Kind.REFUSED, "its answer was empty")
        loop += [step, *(ToolMessage(call.id, call.tool, "7 in stock") for call in step.calls)]
        if not step.calls:
            return loop
    return [*loop, Step(By.COMMAND, "There are 7.")]


async def _count(_: Request) -> Output:
    return Output()


_COUNT = Tool("count_stock", "Count an item's stock", object_schema(["item"], item={"type": "string"}), _count, "Count")
