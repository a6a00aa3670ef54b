"""Whether a reply that came as a success is one. Many services answer 200, and refuse in the body."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from store_api.names import identifies_a_record, spelt_out
from store_api.reasons import DEEPEST, ERROR_KEYS, LONGEST, MESSAGE_KEYS, WRAPPER_KEYS
from store_api.sentence import Sentence

SUCCESS_KEYS = ("success", "is success", "successful", "succeeded", "ok")
EFFECT_KEYS = ("accepted", "created", "placed", "added", "saved", "updated")
STATE_KEYS = ("result", "status", "done", "deleted")  # beside an id, false is only how that record stands
STATUS_KEYS = ("status", "result", "outcome", "state", "ack")
CODE_KEYS = ("status", "status code", "code")
FAULT_KEYS = (*ERROR_KEYS, "error message", "error code", "has error", "has errors", "is error", "failed")
ENVELOPE = {*SUCCESS_KEYS, *STATUS_KEYS, *CODE_KEYS, *FAULT_KEYS, *MESSAGE_KEYS, "timestamp", "request id", "trace"}
YES, NO = ("true", "1", "yes", "y", "ok"), ("false", "0", "no", "n")
NO_FAULT = ("", "0", "false", "no", "none", "null", "ok", "success", "no error", "no errors")
NOTICES = ("0", "info", "notice")  # Shopware lists "Discount added" among a cart's errors, at level 0

FAILURE = r"errors?|fail(?:s|ed|ure)?|declined|denied|refused|rejected|unsuccessful|invalid|unable"
FAILED = re.compile(rf"\b(?:{FAILURE})\b")
CUES = re.compile(
    rf"\b(?:(?P<bad>{FAILURE}|sold out|out of stock|unavailable|insufficient|exceed(?:s|ed)|expired|forbidden)"
    r"|(?P<negation>not|no|none|nothing|never|cannot|\w{2,6}n t|sorry|already|too (?:many|late))"
    r"|(?P<doubt>maybe|unknown|unclear|pending|queued|processing|partial(?:ly)?|try again|timed out|timeout)"
    r"|(?P<good>ok|okay|true|yes|done|success(?:ful|fully)?|succeeded|thanks?|complete|created|added|placed|saved"
    r"|updated|changed|deleted|removed|cancell?ed|sent|received|accepted|confirmed|completed|submitted|posted"
    r"|booked|reserved|registered|recorded|applied|(?:un)?subscribed))\b"
)
CLAUSE_END = re.compile(r"[.,;!]\s")
REFERENCE = re.compile(r"(?=\D*\d)[\w#-]{1,64}")  # a bare id, such as A-1042
STEM = 5  # letters that "rejected" shares with "rejectReview"


class Verdict(Enum):
    DONE = "done"
    REFUSED = "refused"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class Asked:
    """The write that was sent. A reply may echo its action, as "rejected" does `rejectReview`, or its arguments."""

    action: str = ""
    arguments: Mapping[str, Any] = field(default_factory=dict)

    def wanted(self, word: str) -> bool:
        return len(word) > STEM and word[:STEM] in self.action.lower()

    def sent(self, value: Any) -> bool:
        return isinstance(value, str) and value in self.arguments.values()


def verdict_on(body: Any, asked: Asked, *, words_must_confirm: bool) -> Verdict:
    """Judge a write's reply. With `words_must_confirm`, words alone are unclear unless they say that it was done."""
    if flags := set(_flags(body, asked, 0)):
        is_contradicted = flags == {Verdict.DONE} and _has_failed_status(_unwrapped(body), asked)
        return Verdict.UNCLEAR if is_contradicted else _agreed(flags)
    otherwise = Verdict.UNCLEAR if words_must_confirm else Verdict.DONE
    body = _unwrapped(body)
    if isinstance(body, dict):
        return _on_record(body, asked, otherwise)
    if body in (0, -1, "0", "-1"):
        return otherwise
    if isinstance(body, str) and body.strip() and not asked.sent(body):
        return _on_words(body, asked) or (Verdict.DONE if REFERENCE.fullmatch(body.strip()) else otherwise)
    return Verdict.DONE


def is_only_an_error(body: Any) -> bool:
    """Whether a read failed. Real data may have `errors` or a `status` too, so the reply must hold nothing else."""
    if not isinstance(body, dict):
        return False
    filled = {key: value for key, value in _by_key(body).items() if value not in (None, "", [], {})}
    says_why = bool(filled.keys() & {*FAULT_KEYS, *MESSAGE_KEYS})
    if _flag(filled.get("success")) is Verdict.REFUSED and not _has_an_id(filled):
        return says_why or bool(filled.keys() & set(WRAPPER_KEYS))
    is_refusal = set(_own_flags(filled, Asked())) == {Verdict.REFUSED} or filled.get("status") in ("error", "fail")
    return says_why and is_refusal and filled.keys() <= ENVELOPE


def unclear(reason: str) -> str:
    """What a user is told of an UNCLEAR reply."""
    if reason:
        return Sentence("The answer does not say whether this was done. It was: “{answer}”", answer=reason)
    return Sentence("The answer does not say whether this was done.")


def _agreed(verdicts: set[Verdict]) -> Verdict:
    return next(iter(verdicts)) if len(verdicts) == 1 else Verdict.UNCLEAR


def _by_key(record: dict[str, Any]) -> dict[str, Any]:
    return {spelt_out(key): value for key, value in record.items()}


def _wrapped(record: dict[str, Any]) -> list[Any]:
    """What stands inside a wrapper such as {"data": ...} or {"order": ...}."""
    return [
        value
        for key, value in record.items()
        if spelt_out(key) in WRAPPER_KEYS or (len(record) == 1 and isinstance(value, dict))
    ]


def _unwrapped(body: Any) -> Any:
    for _ in range(DEEPEST):
        if not (isinstance(body, dict) and len(body) == 1 and _wrapped(body)):
            break
        body = _wrapped(body)[0]
    return body


def _flags(body: Any, asked: Asked, depth: int) -> Iterator[Verdict]:
    """What the body says outright: `false`, `success`, `errors`."""
    if depth > DEEPEST:
        return
    if body is False or body == "false":
        yield Verdict.REFUSED
    elif isinstance(body, list):  # of a batch; where only some items were refused, the whole is unclear
        for each in body:
            if isinstance(each, dict):
                yield from set(_flags(each, asked, depth + 1)) or {Verdict.DONE}
    elif isinstance(body, dict):
        own = {key: value for key, value in body.items() if (key, value) not in asked.arguments.items()}
        yield from _own_flags(_by_key(own), asked)
        for inner in _wrapped(own):
            found = set(_flags(inner, asked, depth + 1))
            if not (isinstance(inner, list) and found == {Verdict.DONE}):  # a list of plain records proves nothing
                yield from found


def _own_flags(record: dict[str, Any], asked: Asked) -> Iterator[Verdict]:
    yield from (_flag(record[key]) for key in SUCCESS_KEYS if key in record)
    has_an_id = _has_an_id(record)
    if any(_is_a_fault(record.get(key), 0) for key in FAULT_KEYS):
        did_some = not has_an_id and any(record.get(key) for key in EFFECT_KEYS)
        yield Verdict.UNCLEAR if did_some else Verdict.REFUSED
    if not has_an_id and (record.keys() <= ENVELOPE or record.keys() & set(MESSAGE_KEYS)):
        codes = [str(record.get(key)) for key in CODE_KEYS]
        yield from (Verdict.REFUSED for code in codes if re.fullmatch(r"4\d\d", code))
        yield from (Verdict.UNCLEAR for code in codes if re.fullmatch(r"5\d\d", code))
    keys = [*EFFECT_KEYS, *(key for key in STATE_KEYS if not has_an_id or asked.wanted(key))]
    effects = [record[key] for key in keys if isinstance(record.get(key), bool)]
    if effects and not any(effects) and "success" not in record:
        yield Verdict.UNCLEAR if has_an_id else Verdict.REFUSED


def _has_an_id(record: dict[str, Any]) -> bool:
    return any(
        identifies_a_record(key) and spelt_out(key) not in ENVELOPE and value not in (None, "")
        for key, value in record.items()
    )


def _flag(value: Any) -> Verdict:
    """Read a `success` field. It may hold a message, such as "Added to your cart", or a count or list of successes."""
    text = str(value).lower()
    if text in NO:
        return Verdict.REFUSED
    if isinstance(value, str) and text not in YES:
        return _on_words(value, Asked()) or Verdict.UNCLEAR
    return Verdict.DONE if value else Verdict.UNCLEAR


def _is_a_fault(value: Any, depth: int) -> bool:
    if depth > DEEPEST:
        return True
    if isinstance(value, dict):
        is_a_notice = str(value.get("level", value.get("severity"))).lower() in NOTICES
        return not is_a_notice and _is_a_fault(list(value.values()), depth)
    if isinstance(value, list):
        return any(_is_a_fault(each, depth + 1) for each in value)
    return str(value).strip().lower() not in NO_FAULT


def _has_failed_status(record: Any, asked: Asked) -> bool:
    statuses = _texts(record, STATUS_KEYS, asked) if isinstance(record, dict) else []
    return any(not asked.wanted(found[0]) for each in statuses if (found := FAILED.search(spelt_out(each[:LONGEST]))))


def _texts(record: dict[str, Any], keys: tuple[str, ...], asked: Asked) -> list[str]:
    values = [value for key, value in record.items() if spelt_out(key) in keys]
    return [value for value in values if isinstance(value, str) and value and not asked.sent(value)]


def _on_record(record: dict[str, Any], asked: Asked, otherwise: Verdict) -> Verdict:
    """Judge a record that says nothing outright, by its status and its message."""
    statuses, messages = _texts(record, STATUS_KEYS, asked), _texts(record, MESSAGE_KEYS, asked)
    has_failed = _has_failed_status(record, asked)
    content = {
        key: value for key, value in record.items() if value not in (None, "") and spelt_out(key) not in ENVELOPE
    }
    if _has_an_id(record):  # something was made or changed, and "pending" is only where it stands
        if _by_key(record).get("status") == "error":
            return Verdict.REFUSED
        is_doubted = has_failed or any(_on_words(each, asked) is Verdict.REFUSED for each in messages)
        return Verdict.UNCLEAR if is_doubted else Verdict.DONE
    if has_failed:
        return Verdict.REFUSED
    if verdicts := {verdict for each in statuses + messages if (verdict := _on_words(each, asked))}:
        return _agreed(verdicts)
    return otherwise if (statuses or messages) and not content else Verdict.DONE


def _on_words(text: str, asked: Asked) -> Verdict | None:
    """None where they tell nothing. The first cue decides, unless a later one goes against it."""
    clauses = [_cues(clause, asked) for clause in CLAUSE_END.split(text[:LONGEST])]
    cues = [cue for clause in clauses for cue in clause]
    if not cues:
        return None
    if cues[0] == "good":
        return Verdict.UNCLEAR if "bad" in cues else Verdict.DONE
    is_contradicted = any(clause[:1] == ["good"] for clause in clauses)
    return Verdict.UNCLEAR if cues[0] == "doubt" or is_contradicted else Verdict.REFUSED


def _cues(clause: str, asked: Asked) -> list[str]:
    return ["good" if asked.wanted(cue[0]) else str(cue.lastgroup) for cue in CUES.finditer(spelt_out(clause))]
