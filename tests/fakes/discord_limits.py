"""What the fake Discord refuses in a message, by the real one's documented limits and in its shape of error."""

import re

FILE_BYTES = 10 * 2**20
INVALID_BODY = 50035
# Only the scheme and the length are documented. Discord is reported to refuse a space, or a host with no dot, too.
IMAGE_URL = re.compile(r"https?://[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?|attachment://\S+")


class Refusal(Exception):
    def __init__(self, code, errors=None):
        self.code, self.errors = code, errors


def require(condition, code):
    if not condition:
        raise Refusal(code)
    return condition


def check_message(content, embeds, rows, files):
    buttons = [button for row in rows for button in row["components"]]
    require(len(content.encode("utf-16-le")) // 2 <= 2000 and len(embeds) <= 10, INVALID_BODY)
    require(len(rows) <= 5 and all(1 <= len(row["components"]) <= 5 for row in rows), INVALID_BODY)
    require(all(1 <= len(each["label"]) <= 80 and 1 <= len(each["custom_id"]) <= 100 for each in buttons), INVALID_BODY)
    require(len({button["custom_id"] for button in buttons}) == len(buttons), INVALID_BODY)
    require(all(len(file[1]) <= FILE_BYTES for file in files), 40005)
    require(content or embeds or files or rows, 50006)
    require(all(len(embed.get("description", "")) <= 4096 for embed in embeds), INVALID_BODY)
    urls = {str(number): embed["image"]["url"] for number, embed in enumerate(embeds) if "image" in embed}
    if invalid := [number for number, url in urls.items() if len(url) > 2048 or not IMAGE_URL.fullmatch(url)]:
        error = {"_errors": [{"code": "URL_TYPE_INVALID_URL", "message": "Not a well formed URL."}]}
        raise Refusal(INVALID_BODY, {"embeds": {number: {"image": {"url": error}} for number in invalid}})
