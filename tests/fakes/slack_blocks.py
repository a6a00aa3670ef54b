"""Block Kit as Slack's reference describes it: what it refuses, and what a reader sees."""

from slack_sdk.errors import SlackObjectFormationError
from slack_sdk.models.blocks import Block
from slack_sdk.models.views import View

WEB = ("https://", "http://")
ANY_TEXT, PLAIN = ("plain_text", "mrkdwn"), ("plain_text",)
CARD_TEXTS = {"title": 150, "subtitle": 150, "body": 200, "subtext": 200}
STYLES = {"code": "`", "strike": "~~", "italic": "*", "bold": "**"}


def walk(node):
    """Every block, element and text object, in reading order."""
    if isinstance(node, dict) and "type" in node:
        yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from walk(child)


def pictures_in(blocks):
    return [each["image_url"] for each in walk(blocks) if each["type"] == "image"]


def words_of(block):
    """Rich text is given as Markdown, with nothing escaped."""
    match block:
        case {"type": "markdown", "text": text} | {"type": "section", "text": {"text": text}}:
            return text
        case {"type": "carousel" | "rich_text", "elements": elements}:
            return "\n".join(map(words_of, elements))
        case {"type": "card"}:
            return "\n".join(block[name]["text"] for name in CARD_TEXTS if name in block)
        case {"type": "rich_text_section" | "rich_text_preformatted", "elements": runs}:
            return "".join(map(words_of, runs))
        case {"type": "text" | "link", "text": text}:
            for style, mark in STYLES.items():
                text = f"{mark}{text}{mark}" if block.get("style", {}).get(style) else text
            return f"[{text}]({block['url']})" if "url" in block else text
    return ""


def controls_in(block):
    """What a press on each would report, by its label."""
    controls = {}
    for element in walk(block):
        for option in element.get("options", ()):
            chosen = {"type": element["type"], "action_id": element["action_id"], "selected_option": option}
            controls[option["text"]["text"]] = chosen
        if element["type"] == "button":
            controls[element["text"]["text"]] = element
    return controls


def are_valid(blocks):
    return len(blocks) <= 50 and all(_passes_the_sdk(Block.parse, each) and _is_valid(each) for each in blocks)


def is_valid_modal(view):
    inputs = view["blocks"]
    return (
        _passes_the_sdk(lambda fields: View(**fields), view)
        and view["type"] == "modal"
        and _is_text(view["title"], 24, PLAIN)
        and _is_text(view["submit"], 24, PLAIN)  # which a modal with an input must have
        and len(view.get("private_metadata", "")) <= 3_000
        and len(view.get("callback_id", "")) <= 255
        and 0 < len({each["block_id"] for each in inputs}) == len(inputs) <= 100
        and all(each["type"] == "input" and _is_text(each["label"], 2_000, PLAIN) for each in inputs)
        and all(0 < each["element"].get("max_length", 1) <= 3_000 for each in inputs)
    )


def _passes_the_sdk(parse, fields):
    try:
        return bool((parsed := parse(fields)) and parsed.to_dict())
    except SlackObjectFormationError:
        return False


def _is_valid(node):
    match node:
        case {"type": "markdown", "text": text}:
            return bool(text)
        case {"type": "section", "text": text}:
            return _is_text(text, 3_000)
        case {"type": "context", "elements": elements}:
            return 0 < len(elements) <= 10 and all(_is_text(each, 3_000) for each in elements)
        case {"type": "image", "image_url": url, "alt_text": words}:
            return _is_url(url) and 0 < len(words) <= 2_000
        case {"type": "actions", "elements": elements}:
            return 0 < len(elements) <= 25 and _are_controls(elements)
        case {"type": "carousel", "elements": cards}:
            return 0 < len(cards) <= 10 and all(each["type"] == "card" and _is_valid(each) for each in cards)
        case {"type": "card"}:
            buttons = node.get("actions", [])
            return (
                all(_is_text(node[name], most) for name, most in CARD_TEXTS.items() if name in node)
                and ("hero_image" not in node or _is_valid(node["hero_image"]))
                and len(buttons) <= 3
                and all(each["type"] == "button" for each in buttons)
                and _are_controls(buttons)
            )
        case {"type": "rich_text" | "rich_text_section" | "rich_text_preformatted", "elements": elements}:
            return bool(elements) and all(map(_is_valid, elements))
        case {"type": "text" | "link", "text": text}:
            return bool(text) and node.get("style", {}).keys() <= STYLES.keys()
    return node["type"] in ("divider", "header", "context_actions")


def _are_controls(elements):
    return len({each["action_id"] for each in elements}) == len(elements) and all(map(_is_control, elements))


def _is_control(element):
    match element:
        case {"type": "static_select", "options": options, "placeholder": placeholder}:
            return (
                _is_text(placeholder, 150, PLAIN)
                and 0 < len({each["value"] for each in options}) == len(options) <= 100
                and all(_is_text(each["text"], 75, PLAIN) and len(each["value"]) <= 150 for each in options)
            )
        case {"type": "button", "text": text, "action_id": action}:
            return (
                _is_text(text, 75, PLAIN)
                and len(action) <= 255
                and len(element.get("value", "")) <= 2_000
                and len(element.get("accessibility_label", "")) <= 75
                and element.get("style", "primary") in ("primary", "danger")
                and ("url" not in element or _is_url(element["url"]))
            )
    return False


def _is_text(text, most, kinds=ANY_TEXT):
    return text["type"] in kinds and 0 < len(text["text"]) <= most


def _is_url(url):
    return url.startswith(WEB) and len(url) <= 3_000
