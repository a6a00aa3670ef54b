from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.domain.errors import SetupError
from bot.settings.hours import next_opening
from bot.settings.load import parse_settings

PARIS = ZoneInfo("Europe/Paris")
WEEK = ["Mon-Fri 09:00-12:30", "mon-fri 14:00-17:00"]


@pytest.mark.parametrize(
    ("hours", "now", "opening"),
    [
        ([], "2026-03-28 03:00", None),
        (WEEK, "2026-03-27 09:00", None),
        (WEEK, "2026-03-27 12:30", "2026-03-27 14:00+01:00"),
        (WEEK, "2026-03-27 17:00", "2026-03-30 09:00+02:00"),  # the clocks change that weekend
        (["Fri 9:00-10:00"], "2026-03-20 10:00", "2026-03-27 09:00+01:00"),
        (["Fri-Mon 22:00-02:00"], "2026-03-24 01:00", None),
        (["Fri-Mon 22:00-02:00"], "2026-03-24 02:00", "2026-03-27 22:00+01:00"),
        (["Mon-Sun 00:00-24:00"], "2026-03-24 23:59", None),
    ],
)
def test_the_next_opening_is_by_the_shops_clock(hours, now, opening):
    found = next_opening(hours, PARIS, datetime.fromisoformat(now).replace(tzinfo=PARIS).timestamp())
    assert found == (opening and datetime.fromisoformat(opening))


@pytest.mark.parametrize("hours", ["weekdays 9-5", "Mon 09:00-25:00", ""])
def test_hours_that_cannot_be_read_are_refused_with_an_example(tmp_path, hours):
    with pytest.raises(SetupError, match="Mon-Fri 09:00-17:00"):
        parse_settings(f'[persona]\nstaff_hours = ["{hours}"]', tmp_path, {})
