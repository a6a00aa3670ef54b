from contextlib import asynccontextmanager

import pytest
from aiohttp import web

from bot.domain.errors import SetupError
from tests.bot.dialogue.shops import steered
from tests.chat import chatting
from tests.fakes.model import call, scripted_model
from tests.fakes.server import serving

PLACES = {"amsterdam": (52.37, "The Netherlands"), "oslo": (59.91, "Norway")}
PAGE = ("Kite history", "https://kites.test/history", "Kites are *old*.")


async def geocode(request):
    name = request.query["name"]
    latitude, country = PLACES.get(name.lower(), (None, None))
    found = [{"name": name.title(), "latitude": latitude, "longitude": 4.89, "country": country}]
    return web.json_response({"results": found} if latitude else {"generationtime_ms": 1})


async def forecast(request):
    heat = 86.0 if request.query["temperature_unit"] == "fahrenheit" else 30.0
    values = {"weather_code": 63, "temperature_2m_min": heat - 10}
    current = {name: values.get(name, heat) for name in request.query["current"].split(",")}
    daily = {name: [values.get(name, heat)] * 2 for name in request.query["daily"].split(",")}
    return web.json_response({"current": current, "daily": daily | {"time": ["2027-07-01", "2027-07-02"]}})


async def serper(request):
    if request.headers.get("X-API-KEY") != "serper-key":
        return web.json_response({"message": "Unauthorized."}, status=403)
    return web.json_response({"organic": [dict(zip(("title", "link", "snippet"), PAGE, strict=True))]})


async def searxng(request):
    assert request.query["format"] == "json"
    return web.json_response({"results": [dict(zip(("title", "url", "content"), PAGE, strict=True))] * 30})


async def maintenance(request):
    return web.Response(text="<html>Back soon</html>", content_type="text/html")


@asynccontextmanager
async def services():
    requests = []

    @web.middleware
    async def record(request, handler):
        requests.append(dict(request.query) | (await request.json() if request.can_read_body else {}))
        return await handler(request)

    app = web.Application(middlewares=[record])
    app.add_routes([web.get("/places", geocode), web.get("/forecast", forecast), web.get("/html", maintenance)])
    app.add_routes([web.post("/serper", serper), web.get("/search", searxng)])
    async with serving(app) as url:
        yield url, requests


def weather(url, forecast="forecast"):
    urls = f'geocoding_url = "{url}/places"\nforecast_url = "{url}/{forecast}"'
    return f'[tools]\nenabled = ["weather"]\n[tools.weather]\n{urls}\n'


async def test_the_weather_asks_for_a_place_with_no_model(tmp_path):
    async with services() as (url, requests), chatting(tmp_path, weather(url)) as chat:
        assert "Which place?" in (await chat.say("Is it hot today?")).text
        assert requests == []
        text = (await chat.say("I'm in Amsterdam")).text
    assert text.startswith("**Amsterdam, The Netherlands**\n- Now: 30.0 °C, rain")
    assert "- Friday: 20.0 to 30.0 °C, rain" in text
    assert "Open-Meteo.com (CC BY 4.0)" in text


async def test_the_weather_asks_for_a_place_with_a_model(tmp_path):
    script = [call("weather"), "Where are you?", call("weather", place="Amsterdam"), "Yes: 30 degrees."]
    async with (
        services() as (url, _),
        scripted_model(script) as model,
        chatting(tmp_path, weather(url) + model.config) as chat,
    ):
        assert (await chat.say("Is it hot today?")).text == "Where are you?"
        reply = await chat.say("I'm in Amsterdam")
    assert "Missing required arguments: place" in model.requests[2].text
    assert "30.0 °C" in model.requests[3].text
    assert "Open-Meteo" in reply.sources[0].title
    assert model.refused == []


async def test_the_weather_follows_the_conversation(tmp_path):
    async with services() as (url, _), steered(tmp_path, weather(url)) as chat:
        await chat.say("remember that I live in Amsterdam")
        assert "Amsterdam" in (await chat.say("is it hot?", "weather")).text
        assert "Oslo" in (await chat.say("what about oslo?")).text
        assert "Oslo" in (await chat.say("will it rain tomorrow?", "weather")).text
        assert "86.0 °F" in (await chat.say("and in fahrenheit?")).text
        assert "no place called Atlantis" in (await chat.say("weather in Atlantis", "weather")).text


async def test_a_commercial_key_is_sent_and_never_shown(tmp_path):
    async with (
        services() as (url, requests),
        steered(tmp_path, weather(url, "html"), OPEN_METEO_API_KEY="meteo-key") as chat,
    ):
        text = (await chat.say("weather in Oslo", "weather")).text
    assert [each["apikey"] for each in requests] == ["meteo-key"] * 2
    assert text == "Sorry, that did not work. The weather service sent an answer that I cannot read."


@pytest.mark.parametrize(("setting", "count"), [('serper_url = "{}/serper"', 1), ('searxng_url = "{}/"', 5)])
async def test_a_search_answers_with_links(tmp_path, setting, count):
    async with services() as (url, requests):
        config = f'[tools]\nenabled = ["search"]\n[tools.search]\n{setting.format(url)}'
        async with steered(tmp_path, config, SERPER_API_KEY="serper-key") as chat:
            text = (await chat.say("search the web for how to fly a kite", "search")).text
    assert requests[0]["q"] == "how to fly a kite"
    assert text.count("- [**Kite history**](https://kites.test/history)\n  Kites are \\*old\\*.") == count


async def test_a_refused_search_is_told(tmp_path):
    async with services() as (url, _):
        config = f'[tools]\nenabled = ["search"]\n[tools.search]\nserper_url = "{url}/serper"'
        async with steered(tmp_path, config, SERPER_API_KEY="wrong-key") as chat:
            assert "HTTP 403" in (await chat.say("google kites", "search")).text


async def test_search_needs_a_service(tmp_path):
    with pytest.raises(SetupError, match="SERPER_API_KEY"):
        async with chatting(tmp_path, '[tools]\nenabled = ["search"]'):
            pass


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("toggle the case of Hello World", "hELLO wORLD"),
        ("sort these words: pear Fig case apple", "apple case Fig pear"),
        ('sort the letters in "banana"', "aaabnn"),
    ],
)
async def test_text_is_changed(tmp_path, text, result):
    async with steered(tmp_path, '[tools]\nenabled = ["text"]') as chat:
        assert (await chat.say(text, "text")).text == result


async def test_built_in_tools_are_off_until_enabled(tmp_path):
    async with chatting(tmp_path, "") as chat:
        assert chat.bot.catalogue == []
