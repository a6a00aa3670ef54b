"""The [router], [knowledge] and [[answers]] sections."""

from typing import Annotated

from pydantic import AfterValidator, Field, model_validator
from yarl import URL

from bot.settings.section import RelativePath, Section, Words
from store_api.transfer import is_usable


class RouterSettings(Section):
    embeddings: bool = True  # false ranks by keywords alone, and downloads nothing
    folder: RelativePath | None = None  # holds the embedding model, in place of the download
    sample: bool = True  # index what a few public reads return


def _public_address(address: str) -> str:
    if not is_usable(address):
        raise ValueError("must be a whole address, such as https://shop.example/returns")
    if URL(address).user or URL(address).password:
        raise ValueError("cannot hold a login, since customers are shown the address")
    return address


Address = Annotated[str, AfterValidator(_public_address)]


class KnowledgeSettings(Section):
    folder: RelativePath | None = None
    pages: tuple[Address, ...] = ()
    sitemap: Address | None = None
    max_pages: int = Field(default=50, ge=1, le=500)

    @model_validator(mode="after")
    def _within_the_limit(self) -> "KnowledgeSettings":
        if len(self.pages) > self.max_pages:
            raise ValueError(f"lists over {self.max_pages} pages. List fewer, or raise max_pages")
        return self

    @property
    def listed(self) -> tuple[str, ...]:
        """Only the hosts of these are fetched."""
        return (*self.pages, self.sitemap) if self.sitemap else self.pages


class Answer(Section):
    questions: tuple[Words, ...] = Field(min_length=1)
    text: Words  # Markdown
