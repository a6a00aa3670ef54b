"""What the fake Discord refuses in a message, by the real one's documented limits and in its shape of error."""

import re

FILE_BYTES = 10 * 2**20
INVALID_BODY = 50035
ROW, BUTTON, SELECT, TEXT_INPUT = 1, 2, 3, 4
SECTION, WORDS, THUMBNAIL, GALLERY, SEPARATOR, CONTAINER, LABEL = 9, 10, 11, 12, 14, 17, 18
IN_A_CONTAINER = {ROW, SECTION, WORDS, GALLERY, SEPARATOR}
# Only the scheme and the length are documented. Discord is reported to refuse a space, or a host with no dot, too.
IMAGE_URL = re.compile(r"https?://[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?|attachment://\S+")


class Refusal(Exception):
    def __init__(self, code, errors=None):
        self.code, self.errors = code, errors


def require(condition, code):
    if not condition:
        raise Refusal(code)
    return condition


def walk(components):
    """Each component, and all that it holds."""
    for each in components:
        yield each
        inner = [each[key] for key in ("accessory", "component") if key in each]
        yield from walk([*each.get("components", ()), *inner])


def pictures_in(components):
    holders = [holder for each in walk(components) for holder in each.get("items", [each])]
    return [holder["media"]["url"] for holder in holders if "media" in holder]


def check_modal(modal):
    labels = modal["components"]
    require(_sized(modal["title"], 45) and _sized(modal["custom_id"], 100) and 1 <= len(labels) <= 5, INVALID_BODY)
    for label in labels:
        require(label["type"] == LABEL and _sized(label["label"], 45), INVALID_BODY)
        box = label["component"]
        require(box["type"] == TEXT_INPUT and box["style"] in (1, 2) and not box.get("label"), INVALID_BODY)
        require(1 <= box.get("max_length", 1) <= 4000, INVALID_BODY)
    _check_ids(labels)


def _length(text):
    return len(text.encode("utf-16-le")) // 2


def _sized(text, most):
    return bool(text.strip()) and len(text) <= most


def _check_ids(components):
    ids = [each["custom_id"] for each in walk(components) if "custom_id" in each]
    require(len(set(ids)) == len(ids) and all(_sized(id, 100) for id in ids), INVALID_BODY)


def _is_well_formed(component):
    kind, inside = component["type"], [each["type"] for each in component.get("components", ())]
    if kind == ROW:
        return inside == [SELECT] or (set(inside) == {BUTTON} and len(inside) <= 5)
    if kind == BUTTON:
        return _sized(component["label"], 80) and "custom_id" in component
    if kind == SELECT:
        options = component["options"]
        are_sized = all(_sized(each["label"], 100) and _sized(each["value"], 100) for each in options)
        are_distinct = len({each["value"] for each in options}) == len(options)
        return are_sized and are_distinct and 1 <= len(options) <= 25 and len(component.get("placeholder", "")) <= 150
    if kind == SECTION:
        return set(inside) == {WORDS} and len(inside) <= 3 and component["accessory"]["type"] in (BUTTON, THUMBNAIL)
    if kind == CONTAINER:
        return bool(inside) and set(inside) <= IN_A_CONTAINER
    if kind == GALLERY:
        return 1 <= len(component["items"]) <= 10
    if kind == THUMBNAIL:
        return len(component.get("description") or "") <= 1024
    return kind == SEPARATOR or (kind == WORDS and _sized(component["content"], 4000))


def _check_drawn(content, embeds, components):
    if content or embeds:
        error = {"code": "MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2", "message": "Not with that flag."}
        raise Refusal(INVALID_BODY, {"content" if content else "embeds": {"_errors": [error]}})
    everything = list(walk(components))
    require(all(each["type"] in {CONTAINER, *IN_A_CONTAINER} for each in components), INVALID_BODY)
    require(
        len(everything) <= 40 and sum(_length(each.get("content", "")) for each in everything) <= 4000, INVALID_BODY
    )
    require(all(len(url) <= 2048 and IMAGE_URL.fullmatch(url) for url in pictures_in(components)), INVALID_BODY)


def check_message(content, embeds, rows, files, is_drawn):
    if is_drawn:
        _check_drawn(content, embeds, rows)
    else:
        require(len(rows) <= 5 and all(row["type"] == ROW for row in rows), INVALID_BODY)
    require(_length(content) <= 2000 and len(embeds) <= 10, INVALID_BODY)
    require(all(map(_is_well_formed, walk(rows))), INVALID_BODY)
    _check_ids(rows)
    require(all(len(file[1]) <= FILE_BYTES for file in files), 40005)
    require(content or embeds or files or rows, 50006)
    require(all(len(embed.get("description", "")) <= 4096 for embed in embeds), INVALID_BODY)
    urls = {str(number): embed["image"]["url"] for number, embed in enumerate(embeds) if "image" in embed}
    if invalid := [number for number, url in urls.items() if len(url) > 2048 or not IMAGE_URL.fullmatch(url)]:
        error = {"_errors": [{"code": "URL_TYPE_INVALID_URL", "message": "Not a well formed URL."}]}
        raise Refusal(INVALID_BODY, {"embeds": {number: {"image": {"url": error}} for number in invalid}})
