"""From a [model] table to something that can be asked. Importing this imports LangChain."""

import re
import warnings
from collections.abc import Mapping
from functools import partial
from importlib.util import find_spec
from typing import Any

import aiohttp
from langchain.chat_models import BaseChatModel, init_chat_model
from pydantic import ValidationError

import bot.tools.untraced  # noqa: F401
from bot.domain.errors import SetupError
from bot.models.messages import write_messages, write_tools
from bot.models.model import Model
from bot.models.native import ask_native
from bot.models.partial import PartialAnswer
from bot.models.prompt import Prompt
from bot.settings.model import ModelChoice

ALIASES = {"gemini": "google_genai", "google": "google_genai"}
EXTRAS = {"google_genai": "gemini", "anthropic": "anthropic", "deepseek": "deepseek", "ollama": "ollama"}
KEYS = {
    "openai": ("OPENAI_API_KEY",),
    "google_genai": ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
    "anthropic": ("ANTHROPIC_API_KEY",),
    "deepseek": ("DEEPSEEK_API_KEY",),
}
NO_KEY = "none"  # SDKs insist on one
RETRIES = 2


def connect(choice: ModelChoice, table: str, environment: Mapping[str, str], session: aiohttp.ClientSession) -> Model:
    provider, _, name = choice.name.strip().partition(":")
    provider = ALIASES.get(provider.lower(), provider.lower())
    if not name:
        raise SetupError(f'{table}.name must be provider:model, such as "openai:{choice.name or "gpt-6-luna"}".')
    base_url = choice.base_url or (environment.get("OPENAI_BASE_URL", "") if provider == "openai" else "")
    if base_url and not re.match(r"https?://[^/]", base_url, re.IGNORECASE):
        raise SetupError(f"{table}.base_url must start with http:// or https://.")

    variables = KEYS.get(provider, (f"{provider.upper()}_API_KEY",))
    # The provider's key is not for a second server that merely speaks its protocol.
    found = [] if choice.base_url and table != "model" else [each for each in variables if environment.get(each)]
    key = choice.api_key or choice.options.get("api_key") or (environment[found[0]] if found else "")
    key_home = f"{table}.api_key" if choice.api_key or (base_url and not found) else (found or variables)[0]

    options: dict[str, Any] = {"base_url": base_url} if base_url else {}
    if provider == "openai":
        options |= _openai_options(name, bool(base_url), choice.options)
    else:
        options |= choice.options
    if key and provider == "ollama":
        options.setdefault("client_kwargs", {"headers": {"Authorization": f"Bearer {key}"}})
    elif key or provider in KEYS:
        options["api_key"] = key or NO_KEY
    chat = _create(provider, name, table, options | ({"max_retries": 0} if provider in KEYS else {}))
    if provider in KEYS and not key and not base_url:
        raise SetupError(f"{choice.name} needs a key. Set {key_home} in the environment or in .env.")

    label, speak = f"{provider}:{name}", partial(ask_native, chat)
    if provider in ("openai", "deepseek"):
        speak = _over_the_wire(chat, session)

    async def ask(prompt: Prompt, answer: PartialAnswer) -> None:
        await speak(write_messages(prompt, label), write_tools(prompt), answer)

    sees = (chat.profile or {}).get("image_inputs", True) if choice.images is None else choice.images
    timeout, retries = choice.options.get("timeout"), choice.options.get("max_retries")
    stall_seconds = timeout if isinstance(timeout, int | float) else choice.stall_seconds
    return Model(label, ask, key_home, sees, stall_seconds, retries if isinstance(retries, int) else RETRIES)


def _openai_options(name: str, compatible: bool, given: dict[str, Any]) -> dict[str, Any]:
    if given.get("use_responses_api", not compatible):
        return {"use_responses_api": True, "store": False, "include": ["reasoning.encrypted_content"]} | given
    options = {"use_responses_api": False} | given
    if re.match(r"gpt-(5\.6|6)", name):
        options.setdefault("reasoning_effort", "none")  # on Chat Completions, these take tools no other way
    if "max_tokens" in options and not re.match(r"gpt-[5-9]|o\d", name):
        # LangChain would rename it to max_completion_tokens, which Ollama and others ignore.
        options["extra_body"] = {"max_tokens": options.pop("max_tokens")} | given.get("extra_body", {})
    return options


def _create(provider: str, name: str, table: str, options: dict[str, Any]) -> BaseChatModel:
    if provider in EXTRAS and not find_spec(f"langchain_{provider}"):
        raise SetupError(f"{table}.name needs an extra. In the clone, run: pip install '.[{EXTRAS[provider]}]'")
    try:
        with warnings.catch_warnings(action="ignore"):  # about options that it does not know, and passes on
            chat: BaseChatModel = init_chat_model(name, model_provider=provider, **options)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join([table, "options", *map(str, fault["loc"][:1])])
        raise SetupError(f"{where}: {fault['msg'].splitlines()[0]}. See docs/models.md.") from None
    except (ImportError, ValueError, TypeError) as error:
        cause = str(error).splitlines()[0].rstrip(".")
        raise SetupError(f"{table}: {cause}. docs/models.md lists the providers and options.") from None
    return chat


def _over_the_wire(chat: Any, session: aiohttp.ClientSession) -> "partial[Any]":
    from bot.models.completions import ask_completions  # these import openai, which other providers do without
    from bot.models.responses import ask_responses
    from bot.models.wire import Wire

    return partial(ask_responses if chat.use_responses_api else ask_completions, Wire(chat, session))
