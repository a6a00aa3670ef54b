"""The [apis.*] sections. docs/reference/apis.md describes every key."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from bot.settings.section import Section

PLACEHOLDER = re.compile(r"\{user\.(key|id|platform_id|email|name)\}")


def _template(value: Any) -> Any:
    """A misspelt placeholder would be sent as it stands, the same for every user."""
    if wrong := re.search(r"(?i)\{\s*user[\w. ]*\}", PLACEHOLDER.sub("", str(value))):
        known = "{user.key}, {user.id}, {user.platform_id}, {user.email} or {user.name}"
        raise ValueError(f"{wrong[0]} is unknown. Use {known}")
    return value


Text = Annotated[str, AfterValidator(_template)]
Bind = dict[str, Annotated[Any, AfterValidator(_template)]]
Styles = dict[str, Literal["repeat", "comma", "space", "pipe", "brackets", "json"]]  # by argument, or "*"


class Credentials(Section):
    api_key: str | dict[str, str] = Field(default="", repr=False)
    token: str = Field(default="", repr=False)
    username: str = ""
    password: str = Field(default="", repr=False)
    client_id: str = ""
    client_secret: str = Field(default="", repr=False)
    token_url: str = ""
    scopes: tuple[str, ...] = ()


class Login(Section):
    client_id: str
    client_secret: str = Field(default="", repr=False)
    client_auth: Literal["client_secret_basic", "client_secret_post"] = "client_secret_basic"
    authorize_url: str = ""
    token_url: str = ""
    revoke_url: str = ""
    scopes: tuple[str, ...] | None = None
    operations: tuple[str, ...] = ("*",)


class Keep(Section):
    operations: tuple[str, ...]
    header: str = ""
    field: str = ""
    set_by: tuple[str, ...] = ()
    argument: str = ""
    days: PositiveFloat = 30
    checkout: str = ""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not (self.header or (self.field and self.argument)):
            raise ValueError("say where the value travels: header, or field and argument")
        if self.field and not self.set_by:
            raise ValueError("with field, list in set_by the operations whose responses hold it")
        return self


class Owner(Section):
    field: str
    equals: Text = ""
    ask: Annotated[str, Field(pattern=r"^[A-Za-z0-9_]{0,64}$")] = ""
    attempts: PositiveInt = 5
    via: str = ""

    @model_validator(mode="after")
    def _proves_something(self) -> Self:
        if not (self.equals or self.ask) or (self.equals and not set(PLACEHOLDER.findall(self.equals)) - {"name"}):
            raise ValueError('set equals to an identity such as "{user.email}", or ask to what the user must supply')
        return self


class OperationSettings(Section):
    title: str = ""
    description: str = ""
    examples: tuple[str, ...] = ()
    fields: tuple[str, ...] | None = None
    where: dict[str, Any] = Field(default_factory=dict)  # by field, the values that a record may have
    offer: tuple[str, ...] | None = None
    bind: Bind = Field(default_factory=dict)
    owner: Owner | None = None
    hide: bool = False
    write: bool | None = None
    confirm: bool | None = None
    idempotent: bool | None = None
    answer_in_public: bool = False
    direct: bool = False
    always: bool = False
    cache_seconds: NonNegativeFloat | None = None
    styles: Styles = Field(default_factory=dict)
    arguments: dict[str, str | dict[str, Any]] = Field(default_factory=dict)  # in place of the document's
    name: str = ""  # for an API with no document


class ApiSettings(Section):
    spec: str = ""
    base_url: str = ""
    headers: dict[str, Text] = Field(default_factory=dict, repr=False)
    auth: Credentials = Field(default_factory=Credentials)
    public: tuple[str, ...] = ()
    bind: Bind = Field(default_factory=dict)
    styles: Styles = Field(default_factory=dict)
    operations: dict[str, OperationSettings] = Field(default_factory=dict)
    keep: dict[str, Keep] = Field(default_factory=dict)
    login: Login | None = None
    idempotent: bool | None = None
    cache_seconds: NonNegativeFloat | None = None
    pages: PositiveInt = 10
    timeout_seconds: PositiveFloat | None = None
    response_megabytes: PositiveFloat = 16
