"""The bot, put together from its settings."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from bot.dialogue import Rules
from bot.dialogue.operations import Forms
from bot.dialogue.shopping import Shop
from bot.domain.errors import SetupError
from bot.domain.events import Outlet, Reply
from bot.domain.incoming import Incoming
from bot.language.embed import Embedder, start_opening_embedder
from bot.models import Models, open_models
from bot.routing import Indexer, open_indexer
from bot.routing.site.pages import following_the_site
from bot.settings import Settings
from bot.shop.catalogue import open_catalogue
from bot.shop.open import open_store
from bot.shop.tools import placing, with_shop_tools
from bot.storage import Storage, personal
from bot.storage.bookmarks import Bookmarks
from bot.storage.database import Database, StorageError
from bot.storage.journal import Journal
from bot.teaching import Teacher
from bot.tools.apis import Apis, open_apis
from bot.tools.commands import Commands
from bot.tools.commands.handoff_inbox import Inbox
from bot.tools.gate import Gate
from bot.tools.load import open_tools
from bot.tools.tool import Tool
from bot.turn.accept import Acceptor
from bot.turn.advance import Advancer
from bot.turn.answer import Answerer
from bot.turn.runner import DRAIN_SECONDS, Runner
from bot.turn.watcher import Watcher

log = logging.getLogger(__name__)

RECOVER_SECONDS = 30
SWEEP_SECONDS = 3600


class Bot:
    """What adapters see: they add an outlet, and pass each message to `accept`."""

    def __init__(
        self,
        settings: Settings,
        database: Database,
        apis: Apis,
        tools: list[Tool],
        indexer: Indexer,
        models: Models | None,
        shop: Shop | None,
    ) -> None:
        self.settings, self.database, self.apis, self.models = settings, database, apis, models
        self.indexer, self.router = indexer, indexer.router
        self.catalogue = tools  # what the operator has configured, without the bot's own commands
        self.journal, self.storage = Journal(database), Storage(database)
        self.outlets: dict[str, Outlet] = {}
        self.commands = Commands(settings, tools, apis, self.announce)
        self.inbox = Inbox(settings, self.journal, self.announce)
        self.shop = shop
        for_checkout = [placing(shop.store, tools)] if shop else []
        every = by_name([*tools, *self.router.tools, *self.commands.tools, *for_checkout])
        gate = Gate(every, settings)
        forms = Forms(every, gate, settings.synonyms)
        rules = Rules(settings.persona, forms, self.router, self.commands, shop, has_model=models is not None)
        self.teacher = Teacher(settings, self.storage.lessons, indexer, rules)
        self.answerer = Answerer(settings, every, models, rules, gate)
        self.advance = Advancer(self.answerer, self.journal, self.storage, self.outlets).advance
        self.runner = Runner(self.advance)
        self.wake: Callable[[Incoming], None] = self._wake_here

        def wake(incoming: Incoming) -> None:
            self.wake(incoming)  # looked up each time: with workers, it is replaced after this

        self._acceptor = Acceptor(settings, self.journal, self.outlets, self.commands, self.runner, wake)
        self.watcher = shop and Watcher(settings, shop, self.journal, self.storage, self.outlets, wake)

    async def accept(self, incoming: Incoming) -> bool:
        """Return whether the platform may be told that the message has arrived. The reply goes to its outlet."""
        return await self._acceptor.accept(incoming)

    async def announce(self, incoming: Incoming, reply: Reply) -> None:
        """Send a reply that no message asked for, as surely as any other."""
        await self.journal.announce(incoming, reply)
        self.wake(incoming)

    async def recover(self) -> None:
        """Take up what other processes left unfinished, on the platforms that this one can reply to."""
        for conversation, runs in (await self.journal.unfinished(self.outlets)).items():
            self.runner.wake(conversation, runs)

    async def keep_recovering(self) -> None:
        """At once, and then for what a terminal beside this process queues for staff."""
        while True:
            with suppress(StorageError):
                await self.recover()
            await asyncio.sleep(RECOVER_SECONDS)

    def _wake_here(self, incoming: Incoming) -> None:
        if incoming.place.platform in self.outlets:
            self.runner.wake(incoming.conversation)


@asynccontextmanager
async def open_bot(settings: Settings, loading: asyncio.Future[Embedder] | None = None) -> AsyncIterator[Bot]:
    async with AsyncExitStack() as stack:
        database = Database(settings.database.url, settings.folder)
        stack.push_async_callback(database.close)
        apis, tools = await open_all_tools(settings, stack)
        loading = loading or start_opening_embedder(settings.router)
        stack.callback(loading.cancel)
        models = await stack.enter_async_context(open_models(settings))
        embedder = await loading
        shop = None
        if store := await stack.enter_async_context(open_store(settings, apis, Bookmarks(database))):
            catalogue = await stack.enter_async_context(open_catalogue(store, settings, embedder))
            shop = Shop(store, catalogue, settings.synonyms)
        indexer = await stack.enter_async_context(open_indexer(settings, tools, apis, embedder))
        await stack.enter_async_context(following_the_site(settings, indexer))
        bot = Bot(settings, database, apis, tools, indexer, models, shop)
        await bot.teacher.refresh()
        stack.callback(asyncio.create_task(bot.teacher.keep_up()).cancel)
        stack.callback(asyncio.create_task(_sweep(database, settings)).cancel)
        if bot.commands.handoff.offered:
            stack.callback(asyncio.create_task(bot.inbox.keep_noticing_missed()).cancel)
        stack.push_async_callback(bot.runner.drain, DRAIN_SECONDS)
        yield bot


async def open_all_tools(settings: Settings, stack: AsyncExitStack) -> tuple[Apis, list[Tool]]:
    """Every configured tool. It needs no model and no database, and calls no operation."""
    apis = await stack.enter_async_context(open_apis(settings))
    tools = [*apis.tools, *await stack.enter_async_context(open_tools(settings))]
    tools = with_shop_tools(tools, settings)
    by_name(tools)  # for its check
    for name, group in settings.staff.items():
        for glob in group.operations:
            if not any(tool.matches([glob]) for tool in tools):
                raise SetupError(
                    f'staff.{name}.operations: "{glob}" matches nothing. `scoopsie tools` lists the names.'
                )
    return apis, tools


def by_name(tools: Iterable[Tool]) -> dict[str, Tool]:
    named: dict[str, Tool] = {}
    for tool in tools:
        if named.setdefault(tool.name, tool) is not tool:
            raise SetupError(f"Two tools are named {tool.name}. Rename or hide one of them.")
    return named


async def _sweep(database: Database, settings: Settings) -> None:
    while True:
        try:
            await personal.sweep(database, settings.database.retention_days)
            await database.scrub()  # also of what an earlier process erased while a backup was reading
        except StorageError as error:
            log.warning("Old data could not be deleted: %s", error)
        await asyncio.sleep(SWEEP_SECONDS)
