"""/leaderboard, seasons, and what an admin can do about a player."""

import re
import shutil

from bot.core.actions import Action
from tests.support import FIXTURES, news
from tests.support.daily import skip_to, solve
from tests.support.duelling import accepted, beat, stages
from tests.support.news import DAY, invite, next_edition
from tests.support.table import open_table


def ratings(table):
    return dict(table.query("SELECT user_id, rating FROM ratings"))


async def board(player, tab):
    panel = await player.types("leaderboard")
    await player.taps(panel, tab)
    return panel


async def page(admin, *labels):
    panel = await admin.types("settings")
    for label in labels:
        await admin.taps(panel, label)
    return panel


async def page_of_player(admin, player):
    panel = await page(admin, "Players")
    await admin.picks(panel, player)
    return panel


async def test_each_tab_ranks_its_own_and_tells_where_else_one_stands(table, alice, bob, carol):
    await skip_to(table, 8)
    await alice.types("go", exit="shed")
    await bob.types("look")
    panel = await alice.types("leaderboard")
    assert "🥇 Alice" in panel.text
    assert "You are #1 of 2" in panel.text
    await solve(bob, 8)
    await accepted(bob, carol)
    await alice.taps(panel, "Duels")
    assert "One `/duel` will put you there.\nExploring: You are #1 of 2" in panel.text
    await alice.taps(panel, "Daily")
    assert "🥇 Bob · 10 (1 day)" in panel.text
    await carol.types("swap", drop="1", grab="1")
    await carol.types("go", exit="shed")
    assert "🥇 Carol" in (await board(alice, "Exploring")).text


async def test_share_posts_the_board_without_the_viewers_own_line(table, alice, bob, carol):
    await accepted(alice, bob)
    shared = await alice.taps(await alice.types("leaderboard"), "Share")
    assert (shared.private, shared.pinged, "You are" in shared.text) == (False, set(), False)
    assert all(word in shared.text for word in ("The duel board", "1016", "Shared by Alice"))
    own = await bob.taps(shared, "Where am I?")
    assert (own.private, "You are #" in own.text) == (True, True)
    assert "Share" not in (await board(carol, "Fame")).labels


async def test_thirty_days_away_hides_a_player_until_they_return(table, alice, bob, carol):
    await beat(alice, bob)
    await table.wait(29 * DAY)
    assert "Alice" in (await bob.types("leaderboard")).text
    await table.wait(2 * DAY)
    panel = await bob.types("leaderboard")
    assert ("Alice" in panel.text, "You are #1 of 1, rated 984" in panel.text) == (False, True)
    assert "Alice" not in (await board(bob, "Exploring")).text
    assert "1016, off the board for now" in (await bob.types("profile", player=alice)).text
    await alice.types("daily")
    assert "🥇 Alice · 1016\n1 won" in (await bob.types("leaderboard")).text


async def test_ending_a_season_is_asked_twice_and_happens_once(table, alice, bob, carol):
    admin, dan = await invite(table), table.seat("Dan")
    assert "so it goes on" in (await page(admin, "Seasons", "End it now")).text
    for winner, loser in ((alice, bob), (alice, carol), (bob, dan), (carol, dan), (alice, dan)):
        await beat(winner, loser)
    before = ratings(table)
    panel = await page(admin, "Seasons", "End it now")
    assert ("End season 1?" in panel.text, ratings(table)) == (True, before)
    asked = panel.frozen()
    await admin.taps(panel, "End the season")
    await admin.taps_outdated(panel, asked, "End the season")
    assert "Season 1 has already ended" in panel.text
    assert ratings(table) == {who: 1000 + int((r - 1000) / 2) for who, r in before.items()}
    assert before[bob.id] == before[carol.id]
    titles = dict(table.query("SELECT user_id, title FROM titles WHERE title BETWEEN 250 AND 259"))
    assert titles == {alice.id: 251, bob.id: 252, carol.id: 252}
    assert (
        "Season 1 of `/duel` is over, and Alice ended it on top" in (await next_edition(table)).text
    )

    fame = await board(dan, "Fame")
    assert "👑 Alice topped the duel board\nSeason 1 · 1 Jan 2026" in fame.text
    assert (await alice.exports())["seasons"][0]["place"] == 1
    await alice.deletes()
    await dan.taps(fame, "Season 1")
    assert f"🥇 Somebody · {before[alice.id]}" in fame.text
    assert f"`4` Dan · {before[dan.id]}" in fame.text


async def test_a_season_waits_for_a_fight_and_an_old_confirmation_is_asked_again(
    table, admin, alice, bob
):
    await accepted(alice, bob)
    panel = await page(admin, "Seasons", "End it now")
    await table.wait(600)
    await admin.taps(panel, "End the season")
    assert "End season 1?" in panel.text
    table.configure(round_seconds=2)
    await accepted(alice, bob)
    await admin.taps(panel, "End the season")
    assert ("still playing" in panel.text, table.query("SELECT * FROM seasons")) == (True, [])


async def test_monthly_seasons_end_once_and_place_only_those_who_duelled(
    table, admin, alice, bob, carol
):
    await admin.types("settings", timezone="Tokyo")
    await page(admin, "Seasons", "End it monthly")
    await table.wait(20 * DAY)
    for loser in (bob, carol, bob):
        await beat(alice, loser)
    await table.wait(10 * DAY + 14 * 3600)
    assert table.query("SELECT * FROM seasons") == []
    await table.wait(2 * 3600)
    assert table.query("SELECT number FROM seasons") == [(1,)]
    await beat(bob, carol)
    await admin.types("settings", timezone="Los Angeles")  # Where it is still January.
    await table.wait(20 * DAY)
    assert "Duel to have a place in this season" in (await alice.types("leaderboard")).text
    await bob.types("look")
    await table.restart(down_for=9 * DAY)
    assert table.query("SELECT user_id FROM season_places WHERE season = 2")[0] == (bob.id,)
    await beat(carol, alice)
    await table.restart(down_for=100 * DAY)
    assert table.query("SELECT season, count(*) FROM season_places GROUP BY 1")[1:] == [
        (2, 2),
        (3, 2),
    ]
    await table.wait(40 * DAY)
    assert table.query("SELECT count(*) FROM seasons") == [(3,)]


async def test_a_change_of_zone_neither_ends_nor_repeats_a_season(table, admin, alice, bob):
    await page(admin, "Seasons", "End it monthly")
    await table.wait(30 * DAY + 14 * 3600)  # 14:00 on 31 January, and February in Sydney.
    await beat(alice, bob)
    for zone in ("Sydney", "UTC", "Los Angeles"):
        await admin.types("settings", timezone=zone)
        await table.wait(60)
    assert table.query("SELECT * FROM seasons") == []
    await table.wait(10 * 3600)
    await beat(bob, alice)
    await table.wait(28 * DAY)
    assert table.query("SELECT number FROM seasons") == [(1,)]
    await table.wait(8 * 3600)
    assert table.query("SELECT number FROM seasons") == [(1,), (2,)]


async def test_only_those_who_have_duelled_in_a_season_have_a_place_in_it(table, alice, bob, carol):
    admin = await invite(table)
    for loser in (bob, carol, bob, carol):
        await beat(alice, loser)
    assert "Alice is top of the duel board" in (await next_edition(table)).text
    await page(admin, "Seasons", "End it now", "End the season")
    assert "🥇" not in (await alice.types("leaderboard")).text
    assert "duel board" not in (await next_edition(table)).text
    await beat(bob, carol)
    shown = (await alice.types("leaderboard")).text
    assert re.findall(r"(?m)^(.) (\w+) · \d", shown) == [
        ("🥇", "Bob"),
        ("🥈", "Carol"),
        ("💤", "Alice"),
    ]
    assert ratings(table)[alice.id] > ratings(table)[bob.id]
    assert "You are #2 of 2" in (await carol.types("leaderboard")).text
    assert "yet to duel this season" in (await alice.types("profile")).text
    assert "Bob is top of the duel board" in (await next_edition(table)).text


async def test_all_that_was_stored_before_is_the_first_season(tmp_path):
    shutil.copy(FIXTURES / "format-1.db", tmp_path / "grue.db")
    async with open_table(tmp_path, world_path=FIXTURES / "crypt.toml") as table:
        async with (
            table.app.store.transaction() as transaction
        ):  # Moves them to the table's server.
            for name in ("members", "ratings", "rating_counts", "duels"):
                await transaction.write(f"UPDATE {name} SET guild_id = ?", table.guild.id)
        admin = news.admin(table)
        await table.wait(3600)
        assert "🥇 Bob · 1015" in (await admin.types("leaderboard")).text
        assert "Alice" in (await board(admin, "Exploring")).text
        assert "End season 1?\n🥇 Bob" in (await page(admin, "Seasons", "End it now")).text


async def test_a_player_is_taken_off_every_board_and_put_back(table, alice, bob):
    await skip_to(table, 8)
    admin = await invite(table)
    await beat(alice, bob)
    await solve(alice, 8)
    await solve(bob, 8, hints=1)
    panel = await page_of_player(admin, alice)
    await admin.taps(panel, "Take off the boards")
    assert "Alice" in (await bob.types("leaderboard")).text
    await admin.taps(panel, "Take off the boards")
    await beat(alice, bob)
    for tab in ("Duels", "Exploring", "Daily"):
        shown = (await board(bob, tab)).text
        assert ("Alice" in shown, "🥇 Bob" in shown, "#1 of 1" in shown) == (False, True, True)
    assert "Alice" not in (await bob.types("daily", show="board")).text
    assert "An admin has taken you off" in (await alice.types("leaderboard")).text
    assert "Alice" not in (await next_edition(table)).text
    await admin.taps(panel, "Put back on the boards")
    assert "🥇 Alice · 1031" in (await bob.types("leaderboard")).text
    assert "🥇 Alice" in (await board(bob, "Daily")).text


async def test_a_bar_stops_public_play_outlasts_deletion_and_can_be_lifted(
    table, admin, alice, bob, carol
):
    await alice.types("duel", opponent=bob)
    anybody = await carol.types("duel")
    panel = await page_of_player(admin, alice)
    for _ in range(2):
        await admin.taps(panel, "Bar from public play")
    assert stages(table) == ["withdrawn", "challenged"]
    public = len(table.public_messages())
    for refused in (
        await alice.types("duel", opponent=bob),
        await alice.taps(anybody, "Accept"),
        await alice.taps(await board(alice, "Exploring"), "Share"),
    ):
        assert (refused.private, "barred you from public play" in refused.text) == (True, True)
    assert "Alice cannot duel in this server" in (await bob.types("duel", opponent=alice)).text
    assert "practice" in (await alice.types("practice", knight="1")).text
    assert len(table.public_messages()) == public
    assert len((await alice.exports())["restrictions"]) == 1
    await alice.deletes()
    await table.wait(DAY)
    assert "barred" in (await alice.types("duel", opponent=bob)).text
    panel = await page(admin, "Players")
    await admin.picks(panel, "", nth=1)
    await admin.taps(panel, "Lift the bar")
    assert "Accept" in (await alice.types("duel", opponent=bob)).labels


async def test_every_admin_control_checks_the_permission_at_the_press(table, admin, alice):
    panel = await alice.types("look")
    guarded = [
        each
        for each in table.features.named(Action).values()
        if "Admin" in str(getattr(getattr(each, "step", None), "__annotations__", {}).get("admin"))
    ]
    assert len(guarded) > 15
    for each in (*guarded, table.features.named(Action)["ask-zone"]):
        control = ":".join(["grue", each.name, *["1"] * len(each.signature.arguments)])
        assert "for members who can manage" in (await alice.presses(panel, control)).text


async def test_the_time_zone_and_the_hour_can_be_set_by_tapping(table, admin):
    panel = await page(admin, "Time")
    await admin.fills(await admin.taps(panel, "Change the time zone"), zone="lisbon")
    await admin.picks(panel, "18:00", -1)
    assert table.query("SELECT time_zone, hour FROM servers") == [("Europe/Lisbon", 18)]
    refused = await admin.fills(await admin.taps(panel, "Change the time zone"), zone="Narnia")
    assert "is no place or time that I know" in refused.text
