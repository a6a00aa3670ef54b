"""`scoopsie doctor`: check each part, and say how to fix each fault."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack
from functools import partial

from adapters.cli.check_knowledge import check_knowledge
from adapters.cli.check_store import check_store
from adapters.cli.platforms import TOKENS, platforms
from adapters.cli.tools import reach
from adapters.contract import Finding, Platform
from adapters.terminal.session import printable
from bot.app import open_all_tools
from bot.domain.errors import SetupError
from bot.models import open_models
from bot.settings import Settings
from bot.settings.logs import redact
from bot.storage.database import Database, StorageError
from bot.storage.personal import sweep

Check = Callable[[Settings], AsyncIterator[Finding]]


async def doctor(settings: Settings) -> None:
    used = platforms(settings)
    checks: dict[str, Check] = {"database": _database, "model": _model, "store": check_store, "tools": _tools}
    checks |= {"knowledge": check_knowledge}
    checks |= {name: partial(_platform, name, used.get(name)) for name in TOKENS}
    faults = []
    for part, check in checks.items():
        findings = []
        try:
            async for finding in check(settings):
                findings.append(finding)
        except SetupError as error:
            findings.append(Finding(False, str(error)))
        for finding in findings:
            print(f"{'ok   ' if finding.ok else 'FAULT'} {part:8} {printable(redact(finding.text, settings.secrets))}")
        if not all(finding.ok for finding in findings):
            faults.append(part)
    if faults:
        raise SetupError(f"Faults in: {', '.join(faults)}. Each line above says how to fix its own.")


async def _database(settings: Settings) -> AsyncIterator[Finding]:
    database = Database(settings.database.url, settings.folder)
    try:
        await sweep(database, retention_days=None)  # the most harmless write that there is
        yield Finding(True, f"{database.file or database.url} takes writes")
    except StorageError as error:
        yield Finding(False, f"It takes no writes: {error}. Check its permissions and its disk.")
    finally:
        await database.close()


async def _model(settings: Settings) -> AsyncIterator[Finding]:
    async with open_models(settings) as models:
        checked = await models.check() if models else [(True, "None: direct answers. Set OPENAI_API_KEY for one.")]
        for ok, text in checked:
            yield Finding(ok, text)


async def _tools(settings: Settings) -> AsyncIterator[Finding]:
    async with AsyncExitStack() as stack:
        apis, tools = await open_all_tools(settings, stack)
        for ok, text in await apis.check():
            yield Finding(ok, text)
        yield Finding(True, reach(tools))


async def _platform(name: str, platform: Platform | None, settings: Settings) -> AsyncIterator[Finding]:
    for finding in await platform.check(settings) if platform else [Finding(True, f"Off: no {TOKENS[name][0]}")]:
        yield finding
