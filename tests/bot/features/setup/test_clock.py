"""Setting a server's time zone."""

import zoneinfo


def zones(table):
    return table.query("SELECT time_zone FROM servers WHERE time_zone NOTNULL")


async def test_the_time_that_results_is_shown_with_no_database_on_the_system(table, admin):
    assert "12:00 on Monday, as in UTC" in (await admin.types("settings")).text
    (choice,) = await admin.suggestions("settings", "timezone", "mumb")
    assert (choice["name"], choice["value"]) == ("Mumbai · Mon 17:30", "Asia/Kolkata")
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    try:
        assert "21:00 on Monday" in (await admin.types("settings", timezone="japan")).text
    finally:
        zoneinfo.reset_tzpath()


async def test_for_an_unknown_place_it_asks_the_time_and_then_about_summer(table, admin):
    card = await admin.types("settings", timezone="Ibadan")
    assert ("What time is it for you?" in card.text, zones(table)) == (True, [])
    await admin.fills(await admin.taps(card, "Type the time"), zone="1:00 pm")
    assert "13:00 on Monday, as in Berlin" in card.text
    assert "Its clocks change for summer" in card.text
    await admin.picks(card, "Lagos")
    assert ("never change" in card.text, zones(table)) == (True, [("Africa/Lagos",)])


async def test_a_wide_country_is_asked_about(table, admin):
    card = await admin.types("settings", timezone="USA")
    assert zones(table) == []
    await admin.taps(card, "Mon 06:00")
    assert zones(table) == [("America/Chicago",)]
