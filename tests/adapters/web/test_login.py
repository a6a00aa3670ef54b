import asyncio
import logging
import stat

import pytest
from lxml import html

from bot.domain.errors import SetupError
from tests.adapters.web.site import PASSWORD, website

PAGES = ["", "/", "/conversations", "/turn?id=1", "/failed", "/inbox", "/writes"]


async def test_every_page_needs_the_password(tmp_path):
    async with website(tmp_path) as site:
        visitor = await site.visitor()
        await visitor.say("hello")
        assert await visitor.sign_in("wröng") == await visitor.sign_in("") == 401
        assert {await visitor.status(f"/console{page}") for page in PAGES} == {401}
        await visitor.sign_in()
        assert {await visitor.status(f"/console{page}") for page in PAGES} == {200}


async def test_a_generated_password_is_private_kept_and_not_logged(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    file = tmp_path / "console-password"
    async with website(tmp_path, password=None):
        password = file.read_text().strip()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert str(file) in caplog.text and password not in caplog.text
    async with website(tmp_path, password=None) as site:
        assert await (await site.visitor()).sign_in(password) == 200


async def test_the_password_file_may_be_edited_but_not_emptied(tmp_path):
    file = tmp_path / "console-password"
    file.write_bytes(f"\ufeff{PASSWORD}\r\n\r\n".encode())
    async with website(tmp_path, password=None) as site:
        assert await (await site.visitor()).sign_in() == 200
    file.write_text("\n")
    with pytest.raises(SetupError, match="Delete it"):
        async with website(tmp_path, password=None):
            pass


async def test_guesses_are_limited_even_when_they_come_at_once(tmp_path, database_url):
    async with website(tmp_path, f'[database]\nurl = "{database_url}"') as site:
        visitor = await site.visitor()
        guesses = [visitor.sign_in(f"guess {n}", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(12)]
        assert sorted(await asyncio.gather(*guesses)) == [401] * 5 + [429] * 7
        assert await visitor.sign_in() == 429


async def test_the_right_password_uses_up_no_guess(tmp_path):
    async with website(tmp_path) as site:
        visitor = await site.visitor()
        assert [await visitor.sign_in() for _ in range(7)] == [200] * 7


async def test_a_session_lasts_until_signing_out_or_a_new_password(tmp_path):
    async def is_open(cookies, **settings):
        async with website(tmp_path, **settings) as site:
            return await (await site.visitor()).status("/console", cookies=cookies) == 200

    async with website(tmp_path) as site:
        operator = await site.operator()
        cookies = {cookie.key: cookie.value for cookie in operator.http.cookie_jar}
        assert await is_open(cookies)
        assert not await is_open(cookies, password="another long password")
        await operator.status("/console/sign-out", "POST")
        assert not await is_open(cookies)


async def test_a_button_pressed_after_the_session_has_ended_leads_to_a_form_that_signs_in(tmp_path):
    async with website(tmp_path) as site:
        visitor, pressed = await site.visitor(), "/console/teach/dismiss"
        async with visitor.http.post(pressed, data={"turns": "1"}) as response:
            assert response.status == 401
            [form] = html.fromstring(await response.text()).forms
        assert await visitor.status(form.action or pressed, "POST", data={"password": PASSWORD}) == 200


@pytest.mark.parametrize("path", ["", "/failed/handle", "/teach/dismiss", "/inbox/1/take"])
async def test_a_form_that_cannot_be_read_is_a_bad_request(tmp_path, path):
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    async with website(tmp_path) as site:
        operator = await site.operator()
        assert await operator.status(f"/console{path}", "POST", data=b"turns=\xff", headers=headers) == 400
