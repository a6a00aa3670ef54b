"""Any JSON as Markdown that reads well on a phone. Every text in it stays text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from bot.locale import gettext, marked
from bot.present.layout_values import MONEY, exactly, label, plain, worded
from bot.present.markdown import escape
from bot.present.parts import shortened
from store_api.names import spelt_out

NOTHING = marked("I found nothing.")
DEEPEST = 4  # below this, a path in the label stands in for indentation
FACTS_IN_A_LINE = 8
BLURB_CHARACTERS = 300
PICTURES = 4

NAMES = ("name", "title", "display name", "full name", "label", "headline", "subject", "question")
BLURBS = ("short description", "summary", "description", "details", "snippet", "overview", "comment", "text", "answer")
LINKS = ("permalink", "link", "url", "web url", "html url", "product url")
WRAPPERS = ("data", "items", "results", "result", "records", "value", "content", "edges", "node", "nodes", "rendered")
FOR_MACHINES = re.compile(r"links?|meta ?data|href|self|etag|typename|object|relationships|.* gmt")
PAGING = re.compile(
    r"success|ok|meta|count|total (?:count|items|results|pages)|pages?|per page|page (?:size|info)|current page|limit"
    r"|offset|skip|pagination|paging|has (?:more|next)|(?:next|prev|previous)(?: page| cursor| url)?|cursor"
)
KEY_FACTS = re.compile(r"stock|availab|status|state|total|price|allerg|contain|diet|rating|quantity|size")
PICTURE_KEY = re.compile(r"image|photo|picture|thumbnail|poster|cover|avatar")
URL = re.compile(r"https?://[^\s<>()\\]+")


def lay_out(data: Any, note: str = "", *, whole: bool = False) -> str:
    """With `whole`, every value is shown exactly. Otherwise, what a customer has no use for is left out."""
    if whole:
        body = "\n".join(_outline(data)) if isinstance(data, dict | list) and data else exactly(data)
    elif isinstance(data, str):
        body = _prose(data)
    else:
        body = "\n\n".join(_sections(tidy(data), "", 0))
    return "\n\n".join(filter(None, [body, escape(plain(note))])) or gettext(NOTHING)


def _prose(text: str) -> str:
    """Several lines are quoted, so that none can pass for the bot's own."""
    lines = [escape(line.strip()) for line in text.strip().splitlines()]
    return "\n".join(f"> {line}".rstrip() for line in lines) if len(lines) > 1 else "".join(lines)


def _outline(data: dict[str, Any] | list[Any], depth: int = 0, path: str = "") -> Iterator[str]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data, 1):
        name = path + (label(key) if isinstance(key, str) else gettext("No. {number}", number=key))
        line = f"{'  ' * depth}- {name}:"
        if not (isinstance(value, dict | list) and value):
            yield f"{line} {exactly(value)}"
        elif isinstance(value, list) and not any(isinstance(each, dict | list) or "," in str(each) for each in value):
            yield f"{line} {', '.join(map(exactly, value))}"
        elif isinstance(key, int) and not path and (facts := _on_one_line(value)):
            yield f"{'  ' * depth}- {facts}"
        elif depth < DEEPEST:
            yield line
            yield from _outline(value, depth + 1)
        else:
            yield from _outline(value, depth, f"{name} › ")


def _on_one_line(record: Any) -> str:
    """A line of an order, unless it has parts of its own or a value that would blur where the next begins."""
    facts = [fact.removeprefix("- ") for fact in _outline(record)]
    is_flat = isinstance(record, dict) and len(facts) == len(record) and "·" not in "".join(facts)
    return " · ".join(facts) if is_flat else ""


def tidy(data: Any) -> Any:
    """The same data without its envelopes, its blank values and its keys for machines."""
    if isinstance(data, list):
        return [each for each in map(tidy, data) if each not in (None, "", {})]
    if not isinstance(data, dict):
        return data
    if isinstance(data.get("attributes"), dict):
        data = {key: value for key, value in data.items() if key not in ("attributes", "type")} | data["attributes"]
    kept = {}
    for key, value in data.items():
        for_machines = FOR_MACHINES.fullmatch(spelt_out(key)) and not (key == "link" and isinstance(value, str))
        if not for_machines and (value := tidy(value)) not in (None, "", {}):
            kept[key] = value
    content = {
        key: value
        for key, value in kept.items()
        if not (PAGING.fullmatch(spelt_out(key)) or (key == "status" and value in ("ok", "success", 200)))
    }
    # Beside a page number, or equal to the number of items, a total is a count and no price.
    counts_items = any(isinstance(each, list) and len(each) == kept.get("total") for each in kept.values())
    if len(content) < len(kept) or counts_items:
        content = {key: value for key, value in content.items() if not (key == "total" and type(value) is int)}
    if len(content) == 1:
        ((key, value),) = content.items()
        if isinstance(value, dict | list) or key == "rendered":
            return value if key in WRAPPERS else content
    return kept


def name_key(record: dict[str, Any]) -> str:
    """The key of what a record is called, if it has one."""
    keys = {spelt_out(key): key for key, value in record.items() if isinstance(value, str)}
    own = [key for words, key in keys.items() if re.fullmatch(r"(?:product|item|\w+(?= title)) (?:name|title)", words)]
    return next((keys[name] for name in NAMES if name in keys), own[0] if own else "")


def id_key(record: dict[str, Any]) -> str:
    """The key of a record's own id: `id`, or a first key such as `order_id`."""
    keys = [key for key, value in record.items() if type(value) in (int, str)]
    own = [key for key in keys if key.lower() in ("id", "_id")]
    own += [key for key in keys[:1] if re.search(r"\b(?:id|number|sku|code|reference)$", spelt_out(key))]
    return own[0] if own else ""


def lists_in(data: Any, key: str = "") -> Iterator[tuple[str, list[Any]]]:
    """The lists of a tidied result, each with its key. An item's own lists are not among them."""
    if isinstance(data, list):
        groups = [each for each in data if isinstance(each, dict) and _is_group(each)]
        if groups and len(groups) == len(data):
            for each in groups:
                yield from ((each[name_key(each)], items) for items in each.values() if isinstance(items, list))
        else:
            yield key, data
    elif isinstance(data, dict) and not id_key(data):
        for name, value in data.items():
            yield from lists_in(value, name)


def values_in(data: Any) -> Iterator[str]:
    """Every value, however deep, as text."""
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from values_in(each)
    else:
        yield str(data)


def prices_in(data: Any, currency: str = "") -> Iterator[tuple[str, str]]:
    """The name of each thing in a tidied result that has a price, with that price as Markdown."""
    if isinstance(data, list):
        for each in data:
            yield from prices_in(each, currency)
    elif isinstance(data, dict):
        record = _read(data, currency, brief=True)
        if name_key(data) and (price := record.price or dict(record.facts).get("Price")):
            yield plain(data[name_key(data)]), price
        yield from prices_in(list(record.nested.values()), record.currency)


def _is_group(record: dict[str, Any]) -> bool:
    """Whether it is only a heading over other items, as a menu's section is."""
    inner = [value for value in record.values() if isinstance(value, list)]
    named = len(inner) == 1 and all(isinstance(each, dict) and name_key(each) for each in inner[0])
    return bool(named and name_key(record) and record.keys() & {"items", "products", "dishes"})


@dataclass
class _Record:
    """An object, sorted into what is shown where. All of it is Markdown but `nested`."""

    title: str = ""
    price: str = ""
    blurb: str = ""
    picture: str = ""
    currency: str = ""
    facts: list[tuple[str, str]] = field(default_factory=list)
    nested: dict[str, Any] = field(default_factory=dict)

    @property
    def heading(self) -> str:
        return " — ".join(filter(None, [self.title, self.price]))


def _read(data: dict[str, Any], currency: str, *, brief: bool) -> _Record:
    rest = dict(data)
    record = _Record(currency=_take_currency(rest) or currency)
    keys = {spelt_out(key): key for key, value in data.items() if isinstance(value, str)}
    if name := plain(rest.pop(name_key(data), "")):
        record.title = f"**{escape(name)}**"
        if link := next((keys[each] for each in LINKS if each in keys and URL.fullmatch(data[keys[each]])), ""):
            record.title = f"[{record.title}]({rest.pop(link)})"
        rest.pop("slug", None)
        own_id = str(data.get("id", ""))
        if brief and (len(own_id) > 20 or spelt_out(own_id) == spelt_out(name)):
            rest.pop("id", None)
    elif (key := id_key(data)) in rest:
        kind = label(key).removesuffix("ID").removesuffix(" number").strip()
        record.title = f"**{f'{kind} ' if kind else '#'}{escape(plain(rest.pop(key)))}**"
    if blurbs := [keys[each] for each in BLURBS if keys.get(each) in rest]:
        text = plain(rest.pop(blurbs[0]))
        record.blurb = escape(shortened(text, BLURB_CHARACTERS) if brief else text)
        rest = {key: value for key, value in rest.items() if not (brief and key == "description")}

    for key, value in rest.items():
        if PICTURE_KEY.search(key.lower()) and (url := _picture(value)):
            record.picture = record.picture or f"![]({url})"
        elif (fact := _fact(key, value, record.currency)) is None:
            record.nested[key] = value
        elif fact[0] == "Price" and record.title and record.currency and not record.price:
            record.price = fact[1]
        elif fact[1] and key != "price_html":
            record.facts.append(fact)
    if record.currency != currency and not record.nested and not _shows_money(record):
        record.facts.append((gettext("Currency"), record.currency))
    return record


def _take_currency(record: dict[str, Any]) -> str:
    """A code in lower case is left alone: APIs that write it so tend to count in cents."""
    for key in ("currency", "currency_code", "currencyCode"):
        if re.fullmatch("[A-Z]{3}", str(record.get(key))):
            return str(record.pop(key))
    return ""


def _shows_money(record: _Record) -> bool:
    shown = record.price + "".join(value for _, value in record.facts)
    return bool(re.search(f"[$€£]|{record.currency}", shown))


def _picture(value: Any) -> str:
    if isinstance(value, list):
        return _picture(value[0]) if value else ""
    if isinstance(value, dict):
        return next(filter(None, map(_picture, value.values())), "")
    return value if isinstance(value, str) and URL.fullmatch(value) else ""


def _fact(key: str, value: Any, currency: str) -> tuple[str, str] | None:
    """A label and a value, for whatever fits on a line."""
    if isinstance(value, list):
        parts = [_fact(key, each, currency) for each in value]
        fits = all(parts) and not any(isinstance(each, str) and len(each) > 60 for each in value)
        return (label(key), ", ".join(part[1] for part in parts if part)) if fits else None
    if not isinstance(value, dict):
        return worded(key, value, currency)
    inner = dict(value)
    currency = _take_currency(inner) or currency
    if inner.keys() in ({"amount"}, {"value"}) and (len(inner) < len(value) or MONEY.search(spelt_out(key))):
        amount = _fact("price", inner.popitem()[1], currency)
        return amount and (label(key), amount[1])
    if (name := name_key(inner)) and inner.keys() <= {name, "id", "slug"} and key not in WRAPPERS:
        return label(key), escape(plain(inner[name]))
    return None


def _sections(data: Any, currency: str, depth: int, title: str = "") -> Iterator[str]:
    """Paragraphs: a list is a line for each item, and an object is a line for each fact."""
    heading = [f"**{title}**"] if title else []
    if isinstance(data, list) and data:
        yield "\n".join(heading + _items(data, currency, 0))
    elif isinstance(data, dict) and (depth >= DEEPEST or _is_keyed_list(data)):
        yield "\n".join(heading + [line for key in data for line in _item(data[key], currency, 0, label(key))])
    elif isinstance(data, dict):
        record = _read(data, currency, brief=False)
        facts = [f"- {name}: {value}" for name, value in record.facts]
        if facts and not record.title:
            facts += [f"- {label(key)}: {exactly(None)}" for key, value in data.items() if value == []]
        if lines := list(filter(None, [record.heading, record.blurb, *facts])):
            yield "\n".join(heading + lines)
        for key, value in record.nested.items():
            name = "" if key in WRAPPERS and not lines else label(key)
            subtitle = name if lines else " › ".join(filter(None, [title, name]))
            yield from _sections(value, record.currency, depth + 1, subtitle)
        if record.picture:
            yield record.picture
    elif data not in (None, []):
        yield ": ".join([*heading, worded("", data, currency)[1]])


def _is_keyed_list(data: dict[str, Any]) -> bool:
    """Whether its keys are the names of items that are all alike."""
    shapes = {frozenset(value) if isinstance(value, dict) else None for value in data.values()}
    return len(data) > 1 and len(shapes) == 1 and None not in shapes


def _items(items: list[Any], currency: str, depth: int) -> list[str]:
    return [
        line
        for n, each in enumerate(items)
        for line in _item(each, currency, depth, pictured=not depth and n < PICTURES)
    ]


def _item(data: Any, currency: str, depth: int, name: str = "", *, pictured: bool = False) -> list[str]:
    indent = "  " * min(depth, DEEPEST)
    lead = f"{name}: " if name else ""
    if isinstance(data, list):
        if fact := _fact("", data, currency):
            return [f"{indent}- {lead}{fact[1]}"]
        if not name:
            return _items(data, currency, depth)
        return [f"{indent}- {name}:", *_items(data, currency, depth + 1)]
    if not isinstance(data, dict):
        return [f"{indent}- {lead}{worded('', data, currency)[1]}"]

    record = _read(data, currency, brief=True)
    facts = record.facts
    if len(facts) > FACTS_IN_A_LINE:
        facts = sorted(facts, key=lambda fact: not KEY_FACTS.search(fact[0].lower()))[:FACTS_IN_A_LINE]
    shown = [key if value == exactly(True) else f"{key}: {value}" for key, value in facts]
    line = lead + " · ".join(filter(None, [record.heading, *shown]))
    picture = f" {record.picture}" if pictured and record.picture else ""
    first, *more = [each for each in (line.rstrip(), record.blurb) if each] or [""]
    lines = [f"{indent}- {first}{picture}", *(f"{indent}  {each}" for each in more)] if first or picture else []
    below = depth + 1 if lines else depth
    return lines + [
        each for key, value in record.nested.items() for each in _item(value, record.currency, below, label(key))
    ]
