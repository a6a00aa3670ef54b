"""`scoopsie init`: write a config for a shop's address, for an OpenAPI document, or for the demo."""

import sys
from importlib.resources import files
from pathlib import Path

from dotenv import dotenv_values, set_key

from adapters.cli.init_address import identify
from adapters.cli.init_api import config_for_api
from adapters.cli.init_shop import config_for_shop
from adapters.cli.init_text import ask
from bot.domain.errors import SetupError


async def init(
    spec: str | None,
    *,
    path: Path,
    yes: bool,
    force: bool,
    public: list[str],
    base_url: str | None,
    currency: str = "",
    key: str = "",
    secret: str = "",
    storefront: str = "",
) -> None:
    asks = not yes and sys.stdin.isatty()
    if path.exists() and not force:
        force = asks and ask(f"{path} exists. Overwrite it? [y/N] ").lower() in ("y", "yes")
        if not force:
            raise SetupError(f"{path} exists. Pass --force to overwrite it, or --config for another name.")
    found = await identify(spec.strip()) if spec else None
    is_api = found is not None and found.kind == "openapi"
    if (public or base_url or currency) and not is_api:
        raise SetupError("--public, --base-url and --currency are for an API of your own. Name its OpenAPI document.")
    if (key or secret or storefront) and (is_api or not found):
        raise SetupError("--key, --secret and --storefront go with the address of a WooCommerce or Medusa shop.")

    secrets: dict[str, str] = {}
    if not found:
        text = (files("store_api.demo") / "config.toml").read_text(encoding="utf-8")
    elif is_api:
        text = await config_for_api(found.address, path, asks, public, base_url or "", currency)
    else:
        text, secrets = await config_for_shop(found, path.parent, asks, key, secret, storefront)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if secrets:
            _save(secrets, path.with_name(".env"), force)
        with path.open("w" if force else "x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {error.strerror}. Choose another place with --config.") from None
    print(f"Wrote {path}. Look it over, then run `scoopsie doctor` and `scoopsie chat --customer`.")


def _save(secrets: dict[str, str], file: Path, force: bool) -> None:
    saved = dotenv_values(file)
    for name, value in secrets.items():
        if saved.get(name) not in (None, "", value) and not force:
            raise SetupError(f"{file} has another {name}. Pass --force to replace it.")
    file.touch(mode=0o600)
    file.chmod(0o600)
    for name, value in secrets.items():
        set_key(file, name, value)
    print(f"Saved {' and '.join(secrets)} in {file}, which only you can read.")
