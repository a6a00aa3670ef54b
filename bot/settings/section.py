"""What every section of config.toml has in common."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationInfo


class Section(BaseModel):
    # Discord ids are often typed without quotes.
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)


def _from_config_folder(path: Path, info: ValidationInfo) -> Path:
    return Path((info.context or {}).get("folder", "")) / path.expanduser()


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("this text is empty. Write something, or remove it")
    return text


RelativePath = Annotated[Path, AfterValidator(_from_config_folder)]
Words = Annotated[str, AfterValidator(_not_blank)]
