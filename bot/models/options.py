"""The `options` of a [model] table."""

from typing import Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, PositiveInt

MAX_TOKENS = 4_096
CAP_NAMES = ("max_tokens", "max_completion_tokens", "max_output_tokens", "max_tokens_to_sample", "num_predict")
# These meant something to LangChain's OpenAI class, and mean nothing to a server.
UNUSED = ("streaming", "output_version", "stream_chunk_timeout", "include_response_headers", "tiktoken_model_name")


class Options(BaseModel):
    """What Scoopsie reads itself, for every provider. The others are passed on."""

    model_config = ConfigDict(extra="allow", frozen=True)

    api_key: str = Field(default="", repr=False)
    base_url: str = ""
    max_retries: NonNegativeInt = 2
    timeout: PositiveFloat | None = None
    max_tokens: PositiveInt | None = Field(default=None, validation_alias=AliasChoices(*CAP_NAMES))

    @property
    def cap(self) -> int:
        return self.max_tokens or MAX_TOKENS

    @property
    def others(self) -> dict[str, Any]:
        return dict(self.model_extra or {})


class OpenAIOptions(Options):
    organization: str | None = None
    openai_proxy: str | None = None
    default_headers: dict[str, str] = {}
    extra_headers: dict[str, str] = {}
    default_query: dict[str, Any] = {}
    use_responses_api: bool | None = None
    stream_usage: bool = True
    disable_streaming: bool | str = False
    temperature: float | None = None
    model_kwargs: dict[str, Any] = {}
    extra_body: dict[str, Any] = {}

    @property
    def body(self) -> dict[str, Any]:
        """What goes into every request as it is."""
        body = {name: value for name, value in self.others.items() if name not in UNUSED}
        if self.temperature is not None:
            body["temperature"] = self.temperature
        return body | self.model_kwargs | self.extra_body
