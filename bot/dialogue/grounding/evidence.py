"""What a model's words may rest on: the data, facts and messages that this turn's audience may hear of."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from bot.dialogue.grounding.amounts import amounts_allowed_by, amounts_in_data, amounts_stated
from bot.dialogue.grounding.claims import deeds_of_a_write, deeds_told
from bot.domain.transcript import Attached, By, Outcome, Status, Turn
from bot.language.figures import in_digits
from bot.language.words import keywords
from bot.present.layout import prices_in, tidy, values_in
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

QUOTED = re.compile("“[^“”]*”")
PLACE_IN_A_LIST = re.compile(r"^\d+\. ", re.MULTILINE)
FIGURE = re.compile(r"(?<![\d.])\d{1,4}(?:\.\d)?(?!\.?\d)")


@dataclass
class Evidence:
    """Each part is worked out only if a sentence needs it."""

    conversation: Conversation
    tools: Mapping[str, Tool]
    facts: Sequence[str]

    @cached_property
    def amounts(self) -> set[Decimal]:
        prose = [*self.facts, *self.conversation.remembered, *(tool.description for tool in self.tools.values())]
        amounts: set[Decimal] = set()
        for turn in self._turns:
            files = [entry.text for entry in turn.entries if isinstance(entry, Attached)]
            prose += files
            for text in _written_by_code(turn):
                amounts |= amounts_stated(text)
            for outcome in _successes(turn):
                amounts |= self._amounts_of(outcome)
        return amounts.union(*map(amounts_allowed_by, prose))

    @cached_property
    def customers_amounts(self) -> set[Decimal]:
        said = [text for turn in self._turns for text in (turn.incoming.text, turn.incoming.quote)]
        return set().union(*map(amounts_allowed_by, said))

    @cached_property
    def words(self) -> frozenset[str]:
        results = [each.result.text for each in _successes(self.conversation.turn)]
        return keywords(*results) | self.words_of_the_shop

    @cached_property
    def words_so_far(self) -> frozenset[str]:
        """Apart from the customer's own, which code quotes back in "we don't have any “…”"."""
        return keywords(*(QUOTED.sub("", text) for text in self._told)) | self.words_of_the_shop

    @cached_property
    def words_of_the_shop(self) -> frozenset[str]:
        """As `words`, without what the catalogue gave."""
        made = [(each, tool) for each, tool in self.made(self.conversation.turn) if not tool.serves]
        return keywords(*self.facts, *(f"{tool.title} {each.result.text}" for each, tool in made))

    @property
    def descriptions(self) -> list[str]:
        """Of the operations that this turn has read."""
        return [tool.description for _, tool in self.made(self.conversation.turn) if tool.operation]

    @cached_property
    def numbers(self) -> set[float]:
        return figures_in("\n".join([*self._told, *(turn.incoming.text for turn in self._turns)]))

    @cached_property
    def digits(self) -> str:
        """In which a phone number can be found, however it is spaced."""
        return only_digits(" ".join([*self._told, *(turn.incoming.text for turn in self._turns)]))

    @cached_property
    def prices(self) -> dict[str, str]:
        """Of the things in an API's results, by name. The latest stands."""
        results = [each.result for turn in self._turns for each, tool in self.made(turn) if tool.operation]
        return {name: price for result in results for name, price in prices_in(tidy(result.data))}

    @cached_property
    def deeds(self) -> set[str]:
        """The kinds of deed that this turn's writes did, or that the records which it read tell of."""
        deeds = set() if self.conversation.cart.lines else {"empty"}
        for outcome, tool in self.made(self.conversation.turn):
            if tool.write:
                deeds |= {"placed", "changed", *deeds_of_a_write(tool.title)}
            if tool.serves:  # a cart and a list of products are no record of an order
                continue
            values = list(values_in(outcome.result.data or []))
            if tool.confidential or outcome.by is not By.ROUTER:
                deeds.update(*map(deeds_told, values))
            if tool.confidential and outcome.result.home and values:  # a record exists, so it was placed
                deeds.add("placed")
        return deeds

    def names_host(self, host: str) -> bool:
        """Whether the operator or a service has, and no call of the model's put it there."""
        outcomes = [each for turn in self._turns for each in _successes(turn)]
        if any(host in str(each.call.arguments).lower() for each in outcomes if each.by is By.MODEL):
            return False
        return bool(re.search(rf"(?<![\w-]){re.escape(host)}(?!\.?[\w-])", " ".join(self._told).lower()))

    def made(self, turn: Turn) -> list[tuple[Outcome, Tool]]:
        """Its calls that succeeded."""
        return [(each, self.tools[each.call.tool]) for each in _successes(turn) if each.call.tool in self.tools]

    @cached_property
    def _told(self) -> list[str]:
        """All that the operator, a service or code has said."""
        results = [each.result.text for turn in self._turns for each in _successes(turn)]
        return [*self.facts, *results, *(text for turn in self._turns for text in _written_by_code(turn))]

    @property
    def _turns(self) -> list[Turn]:
        return [*self.conversation.history, self.conversation.turn]

    def _amounts_of(self, outcome: Outcome) -> set[Decimal]:
        tool, result = self.tools.get(outcome.call.tool), outcome.result
        if tool and tool.serves:  # code wrote it, and its bare numbers are counts and places in a list
            return amounts_stated(result.text)
        echoed = amounts_stated(str(outcome.call.arguments)) if outcome.by is By.MODEL else set()
        return (set(amounts_in_data(result.data)) | amounts_stated(result.note)) - echoed


def only_digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def figures_in(text: str) -> set[float]:
    """Apart from prices and places in a list."""
    return set(map(float, FIGURE.findall(in_digits(PLACE_IN_A_LIST.sub("", text)))))


def _successes(turn: Turn) -> list[Outcome]:
    return [each for each in turn.outcomes if each.result.status is Status.OK]


def _written_by_code(turn: Turn) -> list[str]:
    """A model's earlier answer counts for nothing: in general chat, its amounts were never checked."""
    if turn.reply is None:
        return []
    has_model_words = any(step.by is By.MODEL and not step.calls for step in turn.steps)
    return [turn.reply.card, "" if has_model_words else turn.reply.told]
