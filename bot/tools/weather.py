"""The weather anywhere, from Open-Meteo."""

from datetime import date
from typing import Any

from aiohttp import ClientSession

from bot.locale import gettext, marked
from bot.locale.formats import weekday
from bot.settings import Settings
from bot.tools.service import Service
from bot.tools.tool import Output, Refusal, Request, Tool, object_schema

ATTRIBUTION = marked("Weather data by Open-Meteo.com (CC BY 4.0): https://open-meteo.com/")
FORECAST = {
    "current": "temperature_2m,apparent_temperature,weather_code",
    "daily": "weather_code,temperature_2m_min,temperature_2m_max",
    "timezone": "auto",
    "forecast_days": 7,
}
# Each of the WMO's codes stands for those above it too, up to the next.
SKIES = {
    0: marked("clear"),
    1: marked("mainly clear"),
    2: marked("partly cloudy"),
    3: marked("overcast"),
    45: marked("fog"),
    51: marked("drizzle"),
    61: marked("rain"),
    66: marked("freezing rain"),
    71: marked("snow"),
    80: marked("showers"),
    85: marked("snow showers"),
    95: marked("thunderstorms"),
}
EXAMPLES = ("is it hot today?", "what's the weather like?", "will it rain tomorrow?", "how cold is it outside?")


def build(settings: Settings, session: ClientSession) -> Tool:
    own, service = settings.tools.weather, Service(marked("The weather service"), session)
    key = settings.environment.get("OPEN_METEO_API_KEY")
    tier, credential = ("customer-", {"apikey": key}) if key else ("", {})
    geocoding_url = own.geocoding_url or f"https://{tier}geocoding-api.open-meteo.com/v1/search"
    forecast_url = own.forecast_url or f"https://{tier}api.open-meteo.com/v1/forecast"

    async def run(request: Request) -> Output:
        name, unit = request.arguments["place"], request.arguments.get("unit", own.unit)
        found = await service.ask("GET", geocoding_url, params={"name": name, "count": 1} | credential)
        if not found.get("results"):
            raise Refusal(gettext("I found no place called {name}.", name=name))
        place = found["results"][0]
        where = {"latitude": place["latitude"], "longitude": place["longitude"], "temperature_unit": unit}
        forecast = await service.ask("GET", forecast_url, params=FORECAST | where | credential)
        return Output(_report(place, forecast, f"°{unit[0].upper()}"), gettext(ATTRIBUTION))

    parameters = object_schema(
        ["place"],
        place={"type": "string", "minLength": 2, "maxLength": 100, "description": "A city, or: city, country"},
        unit={"type": "string", "enum": ["celsius", "fahrenheit"]},
    )
    description = "The weather now, and the week's forecast, for a place."
    title = marked("Weather (Open-Meteo.com)")
    return Tool("weather", description, parameters, run, title, public=True, origin=forecast_url, examples=EXAMPLES)


def _report(place: dict[str, Any], forecast: dict[str, Any], degrees: str) -> dict[str, Any]:
    now, daily = forecast["current"], forecast["daily"]
    days = zip(daily["time"], *(daily[name] for name in str(FORECAST["daily"]).split(",")), strict=True)
    return {
        "name": ", ".join(dict.fromkeys(place[part] for part in ("name", "admin1", "country") if part in place)),
        gettext("now"): f"{now['temperature_2m']} {degrees}, {_sky(now['weather_code'])}",
        gettext("feels_like"): f"{now['apparent_temperature']} {degrees}",
        gettext("forecast"): {
            gettext("Today") if day == daily["time"][0] else weekday(date.fromisoformat(day)): (
                gettext("{lowest} to {highest}", lowest=low, highest=high) + f" {degrees}, {_sky(code)}"
            )
            for day, code, low, high in days
            if None not in (code, low, high)
        },
    }


def _sky(code: int) -> str:
    return gettext(SKIES[max(known for known in SKIES if known <= code)])
