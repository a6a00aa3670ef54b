"""The [tools] section."""

from typing import Literal, Self

from pydantic import Field, PositiveFloat, model_validator

from bot.settings.section import RelativePath, Section


class WeatherSettings(Section):
    unit: Literal["celsius", "fahrenheit"] = "celsius"
    geocoding_url: str = ""  # left empty, both are Open-Meteo's own
    forecast_url: str = ""


class SearchSettings(Section):
    searxng_url: str = ""  # if set, it is used in place of Serper
    serper_url: str = "https://google.serper.dev/search"
    results: int = Field(default=5, ge=1, le=20)


class McpSettings(Section):
    command: str = ""
    args: tuple[str, ...] = ()
    env: dict[str, str] = Field(default_factory=dict, repr=False)
    url: str = ""
    headers: dict[str, str] = Field(default_factory=dict, repr=False)
    public: tuple[str, ...] = ()
    prefix: str = ""
    start_seconds: PositiveFloat = 30

    @model_validator(mode="after")
    def _has_one_transport(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("set either command or url")
        return self


class ToolOptions(Section):
    """What the operator says of one tool. Whatever is left out stays as the tool has it."""

    title: str | None = None
    description: str | None = None
    examples: tuple[str, ...] | None = None
    public: bool | None = None
    answer_in_public: bool | None = None
    write: bool | None = None
    confirm: bool | None = None
    direct: bool | None = None
    always: bool | None = None
    timeout: PositiveFloat | None = None
    local: bool = False
    hidden: bool = False


class ToolSettings(Section):
    enabled: tuple[Literal["weather", "search", "text"], ...] = ()
    modules: tuple[RelativePath, ...] = ()
    weather: WeatherSettings = Field(default_factory=WeatherSettings)
    search: SearchSettings = Field(default_factory=SearchSettings)
    mcp: dict[str, McpSettings] = Field(default_factory=dict)
    options: dict[str, ToolOptions] = Field(default_factory=dict)
