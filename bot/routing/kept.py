"""Text that is slow to get, kept on disk. Several processes may share it, and the bot works without it."""

import json
import logging
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from bot.language.cache import cache_folder

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Kept:
    text: str = ""
    fault: str = ""  # why it could not be read, the last time that it was tried
    due: float = 0  # when to read it again


def recall(name: str) -> Kept:
    try:
        return Kept(**json.loads(_file(name).read_bytes()))
    except (OSError, ValueError, TypeError):
        return Kept()


def keep(name: str, kept: Kept) -> None:
    file = _file(name)
    draft = file.with_name(uuid4().hex)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps(asdict(kept)), encoding="ascii")
        draft.replace(file)
    except OSError as error:
        log.warning("Knowledge must be read again at each start, because %s cannot be written: %s", file.parent, error)


def _file(name: str) -> Path:
    return cache_folder() / "knowledge" / f"{sha256(name.encode(errors='replace')).hexdigest()}.json"
