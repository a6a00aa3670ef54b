"""The text of a PDF. A small file can take any amount of time and memory, so a process of its own reads it."""

import subprocess
import sys
from enum import IntEnum
from io import BytesIO

SECONDS = 15
MEMORY_BYTES = 500_000_000


class Fault(IntEnum):
    """Each is also the status that the reading process ends with."""

    LOCKED = 10
    NO_TEXT = 11
    BROKEN = 12
    TOO_LONG = 13
    TOO_COMPLEX = 14


class Unreadable(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def text_of_pdf(content: bytes, text_bytes: int, seconds: float = SECONDS) -> str:
    """All of its text, if that is at most `text_bytes` of UTF-8. It blocks, for at most `seconds`."""
    command = [sys.executable, "-P", __file__, str(text_bytes), str(int(seconds) + 1)]
    try:
        reading = subprocess.run(
            command, input=content, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        raise Unreadable(Fault.TOO_COMPLEX) from None
    if reading.returncode:
        raise Unreadable(Fault(reading.returncode) if reading.returncode in list(Fault) else Fault.TOO_COMPLEX)
    return reading.stdout.decode()


def _extract(content: bytes, text_bytes: int) -> bytes | Fault:
    from pypdf import PdfReader
    from pypdf.errors import FileNotDecryptedError, LimitReachedError

    text = b""
    try:
        for page in PdfReader(BytesIO(content)).pages:
            text += page.extract_text().replace("\0", "").strip().encode(errors="replace") + b"\n\n"
            if len(text.strip()) > text_bytes:
                return Fault.TOO_LONG
    except FileNotDecryptedError:
        return Fault.LOCKED
    except (LimitReachedError, MemoryError):
        return Fault.TOO_COMPLEX
    except Exception:  # a damaged file may raise anything
        return Fault.BROKEN
    return text.strip() or Fault.NO_TEXT


def _read_in_this_process(text_bytes: int, seconds: int) -> None:
    if sys.platform == "linux":
        from resource import RLIMIT_AS, RLIMIT_CPU, setrlimit

        setrlimit(RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
        setrlimit(RLIMIT_CPU, (seconds, seconds))  # it ends even if the bot is killed meanwhile
    text = _extract(sys.stdin.buffer.read(), text_bytes)
    if isinstance(text, Fault):
        sys.exit(text)
    sys.stdout.buffer.write(text)


if __name__ == "__main__":
    _read_in_this_process(int(sys.argv[1]), int(sys.argv[2]))
