"""The card, its moves, and how a run ends."""

import re

import discord
import pytest
from msgspec.structs import replace

from bot.features.daily.controls import day_of
from bot.features.daily.store import runs
from game.daily.calendar import puzzle_numbered
from game.daily.dungeon import Go
from game.daily.runs import MOST_MOVES, Play, Run
from tests.support.daily import (
    WAYS,
    give_up,
    labels,
    perfect_taps,
    skip_to,
    solution,
    solve,
    tap_all,
)
from tests.support.databases import flip_a_bit, sql

PUZZLE = puzzle_numbered(8)
PAR, TAPS = PUZZLE.par, perfect_taps(8)
BACK = {"north": "south", "south": "north", "east": "west", "west": "east"}


def moves_on(panel):
    return int(re.search(r"Moves (\d+)", panel.text)[1])


def there_and_back():
    way = next(move for move in PUZZLE.dungeon.moves(PUZZLE.dungeon.start) if isinstance(move, Go))
    return way, Go(BACK[way.direction])


async def test_one_private_card_is_played_to_par_a_tap_a_move(table, alice):
    await table.restart(pictures=True)
    panel = await alice.types("daily")
    assert panel.private
    assert f"Moves 0 · Par {PAR}" in panel.text
    assert (len(panel.pictures), "for fun" in panel.text, "📍" in panel.text) == (1, False, False)
    await tap_all(alice, panel, TAPS[:-1])
    assert moves_on(panel) == PAR - 1
    await alice.taps(panel, TAPS[-1])
    assert "Perfect!" in panel.text
    assert PUZZLE.errand.ending in panel.text
    assert table.public_messages() == []


@pytest.mark.parametrize("why", ["off", "forbidden", "refused"])
async def test_without_the_picture_the_text_tells_the_whole_dungeon(table, alice, why):
    await table.restart(pictures=why != "off")
    if why == "forbidden":
        table.channel = table.guild.create_text_channel(
            "plain",
            overwrites={table.guild.default_role: discord.PermissionOverwrite(attach_files=False)},
        )
    elif why == "refused":
        table.env.inject_error("POST", "/interactions/*/callback", status=413, code=40005)
    panel, dungeon = await alice.types("daily"), PUZZLE.dungeon
    assert panel.pictures == {}
    assert f"📍 {PUZZLE.rooms[dungeon.start.room]}" in panel.text.replace("🏁 ", "")
    for name in PUZZLE.rooms.values():
        assert name in panel.text
    for thing in PUZZLE.things:
        assert f"{thing.id} ({thing.weight} lb" in panel.text
    for gate, fiction in PUZZLE.fictions.items():
        state = "open" if dungeon.lets_through(gate, dungeon.start) else "shut"
        assert f"{state} ({fiction.label}: {PUZZLE.rule(gate)})" in panel.text


async def test_the_buttons_keep_their_rows_all_through_a_sunday(table, alice):
    await skip_to(table, 14)
    panel, slots = await alice.types("daily"), len(puzzle_numbered(14).dungeon.start.backpack)
    for label in perfect_taps(14):
        rows = [part["components"] for part in panel.components if part["type"] == 1]
        assert len(rows) == slots + 2
        assert [each["label"][-1] for each in rows[-2]] == list("WNSE")
        assert len(panel.components) <= 40
        await alice.taps(panel, label)
    assert "Perfect!" in panel.text


async def test_a_shut_way_is_marked_says_why_and_costs_nothing(alice):
    dungeon, moves = PUZZLE.dungeon, solution(8)
    made, direction, gate = next(
        (made, direction, way.gate)
        for made, position in enumerate(dungeon.replay(moves))
        for direction, way in dungeon.ways(position.room).items()
        if not dungeon.lets_through(way.gate, position)
    )
    panel = await tap_all(alice, await alice.types("daily"), TAPS[:made])
    shut = f"✕ {direction[0].upper()}"
    assert [each["style"] for each in panel.buttons if each["label"] == shut] == [4]
    await alice.taps(panel, shut)
    assert f"✋ {PUZZLE.fictions[gate].text} " in panel.text
    assert moves_on(panel) == made


async def test_a_double_tap_and_an_old_card_make_no_unseen_move(table, alice):
    out, back = labels(8, there_and_back())
    panel, old = await alice.types("daily"), await alice.types("daily")
    await table.at_once(alice.taps(panel, out), alice.taps(panel, out))
    assert moves_on(panel) == 1
    await alice.taps(panel, back)
    for label in (out, "Hint"):
        frozen = old.frozen()
        await alice.taps(old, label)
        assert ("moved on" in old.text, moves_on(old)) == (True, 2)
        old.sent._message.components = frozen


async def test_a_card_of_the_first_run_makes_no_move_in_a_later_one(alice):
    old, panel = await alice.types("daily"), await alice.types("daily")
    await alice.taps(await give_up(alice, panel), "Play again")
    await alice.taps(old, TAPS[0])
    assert ("moved on" in old.text, moves_on(old)) == (True, 0)


async def test_a_hint_costs_two_once_and_marks_its_button(table, alice):
    panel = await alice.types("daily")
    await table.at_once(alice.taps(panel, "Hint"), alice.taps(panel, "Hint"))
    assert moves_on(panel) == 2
    assert f"💡 {PUZZLE.in_words(PUZZLE.dungeon.start, solution(8)[0])}" in panel.text
    assert [each["label"] for each in panel.buttons if each["style"] == 3] == [TAPS[0]]
    await tap_all(alice, panel, TAPS)
    assert f"{PAR + 2} moves, counting 2 for 1 hint" in panel.text


async def test_giving_up_asks_first_and_then_offers_the_solution_and_the_slip(alice):
    out, back = there_and_back()
    slip = 2 if out in PUZZLE.distances.best_moves(PUZZLE.dungeon.start) else 1
    panel = await tap_all(alice, await alice.types("daily"), labels(8, (out, back)))
    await tap_all(alice, panel, ["Give up", "Keep going"])
    assert moves_on(panel) == 2
    assert "try is over" in (await alice.presses(panel, f"grue:daily-solution:{day_of(8)}")).text
    await give_up(alice, await alice.types("daily"))
    await alice.taps(panel := await alice.types("daily"), "Solution")
    assert f"left the perfect way at move {slip}" in panel.text
    assert len(re.findall(r"\d+ · ", panel.text)) == PAR
    await alice.taps(panel, "Step through it")
    assert "You chose: Go" in panel.text
    await tap_all(alice, panel, ["Next"] * (PAR - slip + 1))
    assert "Solved" in panel.text


async def test_a_later_run_is_unranked_earns_a_star_and_leaves_the_first_to_share(table, alice):
    panel = await solve(alice, 8, hints=1)
    await alice.taps(panel, "Play again")
    assert "for fun" in panel.text
    await tap_all(alice, panel, [TAPS[0], "Give up", "Start again"])
    await solve(alice, 8, panel=panel)
    shared = await alice.taps(await tap_all(alice, panel, ["First try"]), "Share")
    assert f"gRUe #8 · {PAR + 2}/{PAR} · 1 hint" in shared.text
    assert "⭐ Par on a later try" in shared.text
    assert f"Alice · {PAR + 2} (+2)" in (await alice.taps(panel, "Board")).text
    assert "Solved 1 of 1 daily puzzle · ⭐ 1" in (await alice.types("profile")).text


async def test_a_run_ends_when_its_moves_are_used_up(table, alice):
    panel, (out, back) = await alice.types("daily"), there_and_back()
    async with table.app.store.transaction() as transaction:
        run = await runs.find(transaction, alice.id, 8, None)
        await run.write(Play(replace(run.play.run, moves=((out, back) * MOST_MOVES)[:199])))
    await alice.taps(panel := await alice.types("daily"), WAYS[back.direction])
    assert "used all 200 moves" in panel.text
    assert table.query("SELECT over_par FROM daily_records") == [(None,)]


async def test_a_share_spoils_nothing_and_opens_todays_puzzle_for_whoever_taps(table, alice, bob):
    shared = await alice.taps(await solve(alice, 8), "Share")
    assert not shared.private
    assert f"gRUe #8 · {PAR}/{PAR} ⭐\n{'🟩' * PAR}" in shared.text
    assert (shared.pictures, shared.pinged) == ({}, set())
    await skip_to(table, 9)
    opened = await bob.taps(shared, "Play today's puzzle")
    assert (opened.private, "Daily #9" in opened.text) == (True, True)


async def test_a_result_is_shared_once_in_a_channel(table, alice):
    panel = await solve(alice, 8)
    taps = await table.at_once(alice.taps(panel, "Share"), alice.taps(panel, "Share"))
    assert sorted(each.private for each in taps) == [False, True]
    await table.restart(down_for=600)
    assert "shared that result here already" in (await alice.taps(panel, "Share")).text
    assert len(table.public_messages()) == 1
    table.channel = table.guild.create_text_channel("snug")
    assert not (await alice.taps(await alice.types("daily"), "Share")).private


async def test_shares_are_limited(table, alice):
    panels = [await give_up(alice, await alice.types("daily", number=n)) for n in range(1, 7)]
    assert [(await alice.taps(each, "Share")).private for each in panels] == [False] * 5 + [True]
    await table.wait(400)
    assert not (await alice.taps(panels[-1], "Share")).private


async def test_a_share_that_is_sent_to_another_channel_is_not_used_up(table, alice, admin):
    panel, arena = await solve(alice, 8), table.guild.create_text_channel("arena")
    await admin.actor.select((await admin.types("settings")).sent, [arena])
    assert f"<#{arena.id}>" in (await alice.taps(panel, "Share")).text
    await admin.actor.select((await admin.types("settings")).sent, [table.channel])
    assert not (await alice.taps(panel, "Share")).private


async def test_the_first_runs_result_is_in_reach_during_a_later_run_and_after_it(alice):
    panel = await tap_all(
        alice, await solve(alice, 8, hints=1), ["Play again", TAPS[0], "First try"]
    )
    assert f"Solved!\n{PAR + 2} moves" in panel.text
    assert f"{PAR + 2}/{PAR}" in (await alice.taps(panel, "Share")).text
    await tap_all(alice, panel, ["Solution", "Step through it", "Next", "Back"])
    assert "This is the way that you went" in panel.text
    assert "Solved!" in (await tap_all(alice, panel, ["Back"])).text
    assert moves_on(await tap_all(alice, panel, ["Back"])) == 1
    await give_up(alice, panel)
    assert all(words in panel.text for words in ("Unsolved", "Your first try stands: +2, #1 of 1"))
    assert "first to finish" not in panel.text
    assert "first to finish" in (await tap_all(alice, panel, ["First try"])).text


@pytest.mark.parametrize(("hints", "stars"), [(0, 1), (1, 0)])
async def test_a_puzzle_is_unsolved_everywhere_until_any_run_solves_it(alice, hints, stars):
    panel = await give_up(alice, await alice.types("daily"))
    assert "Today's puzzle is unsolved" in (await alice.types("today")).text
    assert "Solved 0 of 1 daily puzzle · ⭐ 0" in (await alice.types("profile")).text
    await solve(alice, 8, hints=hints, panel=await tap_all(alice, panel, ["Play again"]))
    assert "Your first try stands: not finished." in panel.text
    assert "Today's puzzle is solved" in (await alice.types("today")).text
    assert f"Solved 1 of 1 daily puzzle · ⭐ {stars}" in (await alice.types("profile")).text


async def test_it_makes_no_explorer_so_the_first_look_is_still_a_welcome(table, alice):
    panel = await solve(alice, 8)
    await tap_all(alice, panel, ["Share", "Solution", "Back", "Archive", "Back", "Board"])
    assert "🥇 Alice" in panel.text
    assert table.query("SELECT * FROM explorers") == []
    assert "Welcome" in (await alice.types("look")).text


async def test_a_damaged_adventure_neither_stops_it_nor_is_changed_by_it(table, alice):
    await alice.types("look")
    flip_a_bit(table.settings.database_path, "explorers", "true", b"{", 1)
    before = table.query("SELECT * FROM explorers")
    assert "Perfect!" in (await solve(alice, 8)).text
    assert table.query("SELECT * FROM explorers") == before


async def test_what_waits_is_counted_only_once_the_run_is_over(alice, bob):
    await bob.types("duel", opponent=alice)
    panel = await alice.types("daily")
    assert "📬" not in panel.text
    assert "📬 1 thing" in (await give_up(alice, panel)).text


@pytest.mark.parametrize("has_ended", [False, True])
async def test_a_damaged_run_stops_nobody_and_has_a_way_out(table, alice, bob, has_ended):
    panel = await alice.types("daily")
    await (solve(alice, 8, hints=1, panel=panel) if has_ended else alice.taps(panel, TAPS[0]))
    flip_a_bit(table.settings.database_path, "daily_runs", "true", b"{", 1)
    await alice.taps(panel, "Play again" if has_ended else TAPS[1])
    assert "is damaged" in panel.text
    await alice.taps(panel := await alice.types("daily"), "Start again")
    assert (moves_on(panel), "for fun" in panel.text) == (0, has_ended)
    await solve(alice, 8, panel=panel)
    board = await bob.types("daily", show="board")
    assert f"Alice · {PAR + 2 * has_ended} " in board.text
    assert table.query("SELECT source FROM damaged_rows") == [("daily_runs",)]


async def test_a_run_mended_by_hand_into_nonsense_counts_as_damaged(table, alice):
    await alice.types("daily")
    state, _ = runs.RUNS.encode(Run(8, (Go("north"),) * 3))
    sql(table.settings.database_path, "UPDATE daily_runs SET state = ?, checksum = NULL", state)
    assert "is damaged" in (await alice.types("daily")).text


async def test_a_later_run_leaves_the_first_ones_result_on_the_board(table, alice):
    await alice.taps(await solve(alice, 8), "Play again")
    posted = table.query("SELECT days, merit, since FROM daily_boards ORDER BY days")
    assert [(days, merit) for days, merit, _ in posted] == [(1, 0), (7, 10)]
    await table.wait(60)
    await give_up(alice, await alice.types("daily"))
    assert table.query("SELECT days, merit, since FROM daily_boards ORDER BY days") == posted


async def test_help_has_a_page_and_a_shortcut(alice):
    panel = await alice.types("help")
    assert "Daily #8" in (await alice.taps(panel, "Puzzle")).text
    assert "`/daily`" in (await alice.picks(await alice.types("help"), "daily puzzle")).text


async def test_a_second_tap_at_the_foot_of_a_card_neither_gives_up_nor_buys_a_hint(alice):
    def foot():
        rows = [part["components"] for part in panel.components if part["type"] == 1]
        return [each["label"] for each in rows[-1]]

    panel = await alice.types("daily", number=1)
    assert foot() == ["Rules", "Give up", "Hint +2", "Today"]
    await alice.taps(panel, "Rules")
    assert foot()[0] == "Back"
    await tap_all(alice, panel, ["Back", "Give up"])
    assert foot() == ["Keep going"]
    await alice.taps(panel, "Give up")
    assert foot()[0] == "Today's puzzle"


async def test_the_trail_has_a_key_only_if_the_run_strayed(alice, bob):
    assert "closer" not in (await solve(alice, 8)).text
    panel = await tap_all(bob, await bob.types("daily"), labels(8, there_and_back()))
    assert "🟩 closer · ❌ no closer" in (await solve(bob, 8, panel=panel)).text
