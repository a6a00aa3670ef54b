"""The embedding model: fetched once, then run on one thread."""

import asyncio
import logging
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from zlib import crc32

import numpy as np

from bot.domain.errors import SetupError
from bot.language.cache import cache_folder, remembered
from bot.language.words import Floats
from bot.settings.routing import RouterSettings

log = logging.getLogger(__name__)

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
TOKENIZER, WEIGHTS = "tokenizer.json", "onnx/model_quantized.onnx"
MOST_TOKENS = 128
REACH_SECONDS = 4
VECTORS_KEPT = 1000


class Embedder:
    """With no model, every text is the zero vector, like no other: keywords then rank alone."""

    identity = ""

    def embed(self, text: str) -> Floats:
        return np.zeros(1, np.float32)

    def embed_all(self, texts: Sequence[str]) -> Floats:
        return np.zeros((len(texts), 1), np.float32)


class MiniLM(Embedder):
    def __init__(self, folder: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # or it reports to its makers
        from onnxruntime import InferenceSession, SessionOptions  # type: ignore[import-untyped]
        from tokenizers import Tokenizer, Truncation

        tokenizer = Tokenizer.from_file(folder / TOKENIZER)
        tokenizer.padding, tokenizer.truncation = None, Truncation(MOST_TOKENS)
        self._tokenizer = tokenizer.compile()
        options = SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = InferenceSession(folder / WEIGHTS, options, providers=["CPUExecutionProvider"])
        self._recent = lru_cache(VECTORS_KEPT)(self._run)  # the router and the catalogue may read the same message
        probe = self._run("Another model would give this another vector.")
        self.identity, self._width = str(crc32(probe.tobytes())), len(probe)

    def embed(self, text: str) -> Floats:
        return self._recent(text)

    def embed_all(self, texts: Sequence[str]) -> Floats:
        return np.array(remembered(self.identity, texts, self._run), np.float32).reshape(-1, self._width)

    def _run(self, text: str) -> Floats:
        # One text a run: the model quantises a whole batch together, so a text's vector would depend on its company.
        ids = np.array([self._tokenizer.encode(text.encode(errors="replace").decode()).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector: Floats = self._session.run(None, inputs)[0][0].sum(axis=0)
        vector /= np.linalg.norm(vector)
        vector.flags.writeable = False  # its callers share it
        return vector


def start_opening_embedder(settings: RouterSettings) -> asyncio.Future[Embedder]:
    """On a thread, which begins at once. So the model loads while the rest of the program is imported."""
    return asyncio.get_running_loop().run_in_executor(None, open_embedder, settings)


def open_embedder(settings: RouterSettings) -> Embedder:
    if not settings.embeddings or not (folder := settings.folder or fetch_model()):
        return Embedder()
    try:
        return MiniLM(folder)
    except Exception as error:  # onnxruntime's errors have no common base
        if settings.folder:
            raise SetupError(
                f"router.folder: {folder} holds no usable model. Put {TOKENIZER} and {WEIGHTS} from {REPOSITORY} there."
            ) from error
        log.warning("Ranking by keywords alone: the embedding model in %s will not load. Delete that folder.", folder)
        return Embedder()


def fetch_model() -> Path | None:
    """The model's folder, downloaded if this machine lacks it; None, and a line in the log, if it cannot be had."""
    note = cache_folder() / "model.txt"  # spares later starts the import of the hub's client
    try:
        folder = Path(note.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        folder = cache_folder()
    if (folder / WEIGHTS).is_file() and (folder / TOKENIZER).is_file():
        return folder
    try:
        folder = _download()
    except Exception as error:  # whatever the hub's client and its transport raise
        log.warning(
            "Ranking by keywords alone: the embedding model could not be downloaded (%s). "
            "The next start tries again; or set router.folder.",
            type(error).__name__,
        )
        return None
    with suppress(OSError):
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(str(folder), encoding="utf-8")
    return folder


def _download() -> Path:
    import huggingface_hub as hub

    found = [hub.try_to_load_from_cache(REPOSITORY, name) for name in (TOKENIZER, WEIGHTS)]
    if not all(isinstance(path, str) for path in found):
        # A download retries for a long time, so first see whether anything answers.
        hub.get_hf_file_metadata(hub.hf_hub_url(REPOSITORY, TOKENIZER), timeout=REACH_SECONDS)
        print(f"Downloading the embedding model, {REPOSITORY} (23 MB), once.", file=sys.stderr)
        found = [hub.hf_hub_download(REPOSITORY, name) for name in (TOKENIZER, WEIGHTS)]  # with a bar, on a terminal
    return Path(str(found[0])).parent
