"""Headless Chromium, where the machine has it."""

import shutil
from contextlib import asynccontextmanager

import pytest

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@asynccontextmanager
async def browsing(**options):
    """Yield a page, and fail on a script error or on anything that the content policy blocked."""
    playwright = pytest.importorskip("playwright.async_api")
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    async with playwright.async_playwright() as driver:
        browser = await driver.chromium.launch(executable_path=program, args=QUIET)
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
    await page.get_by_label("Message", exact=True).fill(text)
    await page.keyboard.press("Enter")
