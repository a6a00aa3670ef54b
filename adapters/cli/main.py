"""The `scoopsie` program. Each command imports what it needs when it runs, so that none pays for another."""

import asyncio
import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, cast

from adapters.cli import collector
from bot.domain.errors import SetupError

if TYPE_CHECKING:
    from bot.settings import Settings

INTERRUPTED = 130


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"scoopsie: {message}. See `{self.prog} --help`.\n")


def main() -> None:
    options = _parser().parse_args(namespace=Namespace(config=None, verbose=False, customer=False, json=False))
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="replace")  # a terminal that lacks a character shows "?"
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "true")  # or it reads every installed package's metadata
    if options.command not in ("eval", "move"):  # the others soon end, or say when they have started
        collector.starting()
    try:
        sys.exit(_start(options))
    except SetupError as error:
        sys.exit(f"scoopsie: {' '.join(str(error).split())}")
    except (KeyboardInterrupt, BrokenPipeError):
        sys.exit(INTERRUPTED)


def _start(options: Namespace) -> int | None:
    if options.command == "init":
        return asyncio.run(_init(options))

    from adapters.cli.platforms import configured
    from bot.settings.load import load_settings
    from bot.settings.logs import start_logging

    settings = load_settings(options.config)
    command = options.command or ("serve" if configured(settings) else "chat")
    is_a_server = command in ("serve", "worker")
    start_logging(settings, "debug" if options.verbose else None if is_a_server else "warning")
    if is_a_server and sys.platform != "win32":  # uvloop spares a busy server CPU, and has no build for Windows
        import uvloop

        return uvloop.run(_run(command, options, settings))
    return asyncio.run(_run(command, options, settings))


async def _init(options: Namespace) -> None:
    from adapters.cli.init import init

    await init(
        options.spec,
        path=options.config or Path("config.toml"),
        yes=options.yes,
        force=options.force,
        public=options.public,
        base_url=options.base_url,
        currency=options.currency,
        key=options.key,
        secret=options.secret,
        storefront=options.storefront,
    )


async def _run(command: str, options: Namespace, settings: "Settings") -> int | None:
    match command:
        case "serve" | "worker":
            from bot.language.embed import start_opening_embedder

            loading = start_opening_embedder(settings.router)
            from adapters.cli import serve

            await (serve.serve if command == "serve" else serve.work)(settings, loading)
        case "chat" | "ask":
            from adapters.cli.chat import chat

            text = " ".join(options.text) if command == "ask" else None
            await chat(settings, text, customer=options.customer, as_json=options.json, verbose=options.verbose)
        case "tools":
            from adapters.cli.tools import list_tools

            await list_tools(settings, as_json=options.json)
        case "call":
            from adapters.cli.tools import call_tool

            await call_tool(settings, options.name, options.args, yes=options.yes)
        case "doctor":
            from adapters.cli.doctor import doctor

            await doctor(settings)
        case "eval":
            from adapters.cli.evaluate import evaluate

            scope = {"router_only": options.router_only, "customer": options.customer, "as_json": options.json}
            return await evaluate(settings, options.cases, threshold=options.threshold, **scope)
        case "move":
            from adapters.cli.move import move

            await move(settings, options.url)
    return None


def _parser() -> Parser:
    common = Parser(add_help=False, argument_default=SUPPRESS)
    common.add_argument(
        "--config", type=Path, metavar="FILE", help="the settings (default: ./config.toml, or the demo)"
    )
    common.add_argument("--verbose", action="store_true", help="show the whole trace")
    parser = Parser(
        "scoopsie",
        description="A shop assistant for Discord, Slack and the web.",
        parents=[common],
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", help="default: serve with a token, else chat")

    def command(name: str, summary: str, **flags: str) -> Parser:
        added = commands.add_parser(name, help=summary, description=summary, parents=[common])
        for flag, meaning in flags.items():
            added.add_argument(f"--{flag.replace('_', '-')}", action="store_true", help=meaning)
        return added

    customer = "as a customer, not as the operator"
    command("serve", "Run each platform that has a token, and the web server")
    command("chat", "Chat in the terminal", customer=customer, json="read and write one JSON object a line")
    command("ask", "Print one answer", customer=customer, json="print it as JSON").add_argument("text", nargs="+")
    command("tools", "List every tool", json="with their parameters, as JSON")
    call = command("call", "Run one tool as the operator", yes="confirm a write")
    call.add_argument("name", help="a tool's name, or METHOD /path")
    call.add_argument("--args", default="{}", metavar="JSON", help="its arguments, as an object")
    init = command("init", "Write a config.toml for a shop", yes="ask nothing", force="overwrite an existing file")
    init.add_argument("spec", nargs="?", metavar="SHOP", help="its address, or an OpenAPI document's path or URL")
    init.add_argument("--key", default="", help="the shop's key (default: $SHOP_KEY); Medusa needs its publishable one")
    init.add_argument("--secret", default="", help="the shop's secret, for orders (default: $SHOP_SECRET)")
    init.add_argument("--storefront", default="", metavar="URL", help="where a Medusa shop's customers check out")
    init.add_argument("--currency", default="", metavar="CODE", help="of an API's prices, if its replies do not say")
    init.add_argument("--public", action="append", default=[], metavar="GLOB", help="open these to customers")
    init.add_argument("--base-url", metavar="URL", help="where the API is")
    command("doctor", "Check the set-up")
    evaluate = command("eval", "Run test questions", customer=customer, json="print JSON", router_only="need no model")
    evaluate.add_argument("cases", type=Path, metavar="CASES.jsonl")
    evaluate.add_argument("--threshold", type=float, default=0.8, help="the share that must pass (default: 0.8)")
    command("worker", "Answer queued messages (PostgreSQL)")
    command("move", "Copy the SQLite database into an empty PostgreSQL one").add_argument("url", help="postgresql://…")
    return parser
