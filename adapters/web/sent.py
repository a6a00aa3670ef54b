"""What the chat's page sends: a text, or a press with the answers to its form."""

from aiohttp import web
from pydantic import BaseModel, Field, ValidationError

from bot.domain.presses import Verb, read_press
from bot.present.controls import form_for


class SentPage(BaseModel, defer_build=True):
    """The shop's page that the widget is on."""

    url: str = Field(default="", max_length=2000)
    title: str = Field(default="", max_length=300)
    product: str = Field(default="", max_length=300)


class Sent(BaseModel, defer_build=True):
    text: str = ""
    press: str = ""
    fields: dict[str, str] = {}
    page: SentPage | None = None


async def read_sent(request: web.Request) -> Sent:
    if request.content_type != "application/json":  # which no form on another site can send
        raise web.HTTPUnsupportedMediaType(text="Send JSON.")
    try:
        sent = Sent.model_validate_json(await request.read())
    except ValidationError:
        sent = Sent()
    press = read_press(sent.press)
    if bool(sent.text.strip()) == bool(sent.press) or (sent.press and (not press or press.verb is Verb.OPEN)):
        raise web.HTTPBadRequest(text="Send either a text or a press.")
    form = form_for(sent.press)
    longest = {field.name: field.characters for field in form.fields} if form else {}
    if any(name not in longest or len(value) > longest[name] for name, value in sent.fields.items()):
        raise web.HTTPBadRequest(text="Send only the fields of this press's form, each within its length.")
    return sent
