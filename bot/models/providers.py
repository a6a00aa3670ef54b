"""From a [model] table to something that can be asked. Each provider's slow imports wait until it is named."""

import re
from collections.abc import Mapping
from contextlib import AsyncExitStack

from pydantic import ValidationError

from bot.domain.errors import SetupError
from bot.models.model import Model
from bot.models.options import OpenAIOptions, Options
from bot.settings.model import ModelChoice

ALIASES = {"gemini": "google_genai", "google": "google_genai"}
OPENAI_STYLE = {"openai": "https://api.openai.com/v1", "deepseek": "https://api.deepseek.com/v1"}
KEYS = {
    "openai": ("OPENAI_API_KEY",),
    "google_genai": ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
    "anthropic": ("ANTHROPIC_API_KEY",),
    "deepseek": ("DEEPSEEK_API_KEY",),
}
NO_KEY = "none"  # SDKs insist on one


def connect(choice: ModelChoice, table: str, environment: Mapping[str, str], stack: AsyncExitStack) -> Model:
    try:
        return _connect(choice, table, environment, stack)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join([table, "options", *map(str, fault["loc"][:1])])
        raise SetupError(f"{where}: {fault['msg'].splitlines()[0]}. See docs/reference/models.md.") from None
    except (ImportError, ValueError, TypeError) as error:
        cause = str(error).splitlines()[0].rstrip(".")
        raise SetupError(f"{table}: {cause}. docs/reference/models.md lists the providers and options.") from None


def _connect(choice: ModelChoice, table: str, environment: Mapping[str, str], stack: AsyncExitStack) -> Model:
    provider, _, name = choice.name.strip().partition(":")
    provider = ALIASES.get(provider.lower(), provider.lower())
    if not name:
        raise SetupError(f'{table}.name must be provider:model, such as "openai:{choice.name or "gpt-6-luna"}".')
    options = (OpenAIOptions if provider in OPENAI_STYLE else Options).model_validate(choice.options)
    own_url = choice.base_url or options.base_url
    base_url = own_url or (environment.get("OPENAI_BASE_URL", "") if provider == "openai" else "")
    if base_url and not re.match(r"https?://[^/]", base_url, re.IGNORECASE):
        raise SetupError(f"{table}.base_url must start with http:// or https://.")

    variables = KEYS.get(provider, (f"{provider.upper()}_API_KEY",))
    # The provider's key is not for a second server that merely speaks its protocol.
    found = [] if own_url and table != "model" else [each for each in variables if environment.get(each)]
    key = choice.api_key or options.api_key or (environment[found[0]] if found else "")
    key_home = f"{table}.api_key" if choice.api_key or (base_url and not found) else (found or variables)[0]
    if provider in KEYS and not key:
        if not base_url:
            raise SetupError(f"{choice.name} needs a key. Set {key_home} in the environment or in .env.")
        key = NO_KEY

    if isinstance(options, OpenAIOptions):
        from bot.models.dialect import OpenAIStyle
        from bot.models.wire import Wire

        wire = Wire(base_url or OPENAI_STYLE[provider], key, options)
        stack.push_async_callback(wire.close)
        speak, sees = OpenAIStyle(wire, name, options, responses=provider == "openai" and not base_url).ask, True
    else:
        from bot.models.native import Native

        native = Native(provider, name, table, key, base_url, options)
        speak, sees = native.ask, native.sees

    return Model(
        name=f"{provider}:{name}",
        speak=speak,
        key_home=key_home,
        sees=sees if choice.images is None else choice.images,
        stall_seconds=options.timeout or choice.stall_seconds,
        retries=options.max_retries,
        max_tokens=options.cap,
    )
