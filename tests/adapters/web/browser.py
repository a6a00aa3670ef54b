"""Headless Chromium, where the machine has it."""

import shutil
from contextlib import asynccontextmanager

import pytest

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
NO_THIRD_PARTY_COOKIES = "--test-third-party-cookie-phaseout"
PHONE = {"viewport": {"width": 360, "height": 640}, "color_scheme": "dark"}
FITS = "[document.documentElement, document.querySelector('main')].every(each => each.scrollWidth <= innerWidth)"


@asynccontextmanager
async def browsing(**options):
    """Yield a page, and fail on a script error or on anything that the content policy blocked."""
    playwright = pytest.importorskip("playwright.async_api")
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    async with playwright.async_playwright() as driver:
        browser = await driver.chromium.launch(executable_path=program, args=[*QUIET, NO_THIRD_PARTY_COOKIES])
        try:
            page = await (await browser.new_context(**options)).new_page()
            playwright.expect.set_options(timeout=20_000)
            faults = []
            page.on("pageerror", faults.append)
            page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            yield page
            assert not faults
        finally:
            await browser.close()


async def say(page, text):
    box = page.get_by_label("Message", exact=True)
    await box.fill(text)
    await box.press("Enter")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)
