import re
from unittest import mock

import pytest

from game.dice import seed_stream
from game.pictures.maps.atlas import Atlas
from game.world.loading import load_world
from tests.support.charts import bundled_proof, playthrough
from tests.support.worlds import crypt, edited, names


@pytest.fixture
def world():
    return crypt()


async def to_the_den(player):
    panel = await player.types("look")
    for label in ("Grab candle", "Grab cudgel", "dark steps", "a crack"):
        await player.taps(panel, label)
    return panel


async def choose(player, panel, number):
    while not any(option.startswith(f"[{number}]") for option in panel.options):
        await player.taps(panel, "Next")
    await player.picks(panel, f"[{number}]")


async def turn_to_room(player, panel, number):
    if not any(option.startswith(f"[{number}]") for option in panel.options):
        sheets = Atlas(await player.scene()).sheets
        (title,) = (s.title for s in sheets for room in s.rooms if room.number == number)
        await player.picks(panel, title, nth=1)


async def tap_out(player, panel, move, scene):
    number = move.numbers[0]
    match move.action:
        case "go" if "Exits" in panel.labels:
            await player.taps(panel, "Exits")
            await choose(player, panel, number)
        case "go":
            await player.taps(panel, f"[{number}] ")
        case "fight":
            for label in ("Fight ", "Fight it out", "Show result", "Continue"):
                await player.taps(panel, label)
        case "search":
            await player.taps(panel, "Examine")
            await choose(player, panel, number)
            await player.taps(panel, "Back")
        case "answer":
            await player.taps(panel, "Answer")
            form = await player.taps(panel, "Answer")
            await player.fills(form, answer=scene.riddles[number - 1].answers[0])
        case "offer":
            # The proof's seeds are for its fights, and small talk would take one.
            with mock.patch.object(player.table.app, "new_seed", int):
                await player.taps(panel, "Talk")
            await player.picks(panel, scene.backpack[move.numbers[1] - 1].name)
        case "travel" if scene.explorer.turn > 100:  # The map has been drawn often enough.
            await player.presses(panel, f"grue:travel:{scene.stamp}:{number}")
        case "travel":
            await player.taps(panel, "Map")
            await turn_to_room(player, panel, number)
            await choose(player, panel, number)
        case "swap":
            await tap_out_a_swap(player, panel, scene, *move.numbers)


async def tap_out_a_swap(player, panel, scene, slot, place):
    """Only the first of like things is listed, and the proof's later moves go by number."""
    dropped, grabbed = scene.backpack[slot - 1], scene.ground[place - 1]
    if dropped in scene.backpack[: slot - 1] or grabbed in scene.ground[: place - 1]:
        await player.presses(panel, f"grue:swap:{scene.stamp}:{slot}:{place}:0")
        return
    await player.taps(await player.taps(panel, "More"), "Swap")
    for number in (slot, place) if any(scene.backpack_places) else (place,):
        await choose(player, panel, number)


@pytest.mark.parametrize("world", [load_world()], ids=["bundled"])
@pytest.mark.full
async def test_the_walkthrough_reaches_both_endings_by_tapping(table, alice):
    table.app.new_seed = seed_stream(0)
    panel, endings = await alice.types("look"), []
    for move, scene in zip(bundled_proof().moves, playthrough(), strict=False):
        await tap_out(alice, panel, move, scene)
        assert "✋" not in panel.text
        if "Continue" in panel.labels:
            await alice.taps(panel, "Continue")
        if "What next?" in panel.labels:
            assert re.search(r"The end! You have \d+ of \d+ points", panel.text)
            endings.append(panel.text)
            await alice.taps(await alice.taps(panel, "What next?"), "Keep exploring")
    first, second = endings
    assert "The Expedition is declared a complete success" in first
    assert "Who's for breakfast?" in second


async def test_a_dark_room_shows_more_with_a_light(alice):
    dark = await alice.types("go", exit="steps")
    assert "You see nothing." in dark.text
    assert "grue" in dark.text
    assert "rope" not in dark.text
    assert not [label for label in dark.labels if "crack" in label]
    assert await alice.suggestions("examine", "target", "rope") == []
    await alice.taps(dark, "Porch")
    await alice.taps(dark, "Grab candle")
    await alice.taps(dark, "Cellar")
    assert "[1] a rope" in dark.text
    assert "[2] a crack" in dark.labels


async def test_a_plate_is_loaded_by_tapping(alice):
    panel = await alice.types("look")
    for label in ("Grab slab", "Nave", "Put something on the plate"):
        await alice.taps(panel, label)
    await alice.picks(panel, "slab")
    assert "The plate sinks" in panel.text
    assert "[2] a gap" in panel.labels
    assert "Put something on the plate" not in panel.labels


async def test_grab_asks_what_to_drop_when_only_the_weight_is_in_the_way(table, alice):
    await table.restart(world=edited(crypt(), lambda data: data.update(weight_limit=26)))
    panel = await alice.types("look")
    await alice.taps(panel, "Grab cudgel")
    await alice.taps(panel, "Grab slab")
    await alice.picks(panel, "cudgel")
    assert names((await alice.scene()).backpack) == ["a slab", "lint"]


async def test_people_vary_their_phrases_and_their_clues_follow_progress(alice):
    panel = await alice.types("talk")
    heard = set()
    for _ in range(8):
        await alice.taps(panel, "Talk some more")
        heard.update(re.findall("💬 “(.*)”", panel.text))
    assert heard == {"Mind the step.", "Wipe your feet."}
    assert "by Wren" in panel.text
    assert "Take the candle." in panel.text
    await alice.types("swap", drop="1", grab="candle")
    assert "Try the cellar." in (await alice.types("talk", target="VERG")).text


async def test_a_fight_shows_the_odds_first_and_then_plays_round_by_round(table, alice):
    await to_the_den(alice)
    panel = await alice.types("fight")
    await alice.picks(panel, "Grum")
    assert "Your chance of winning: under 1%" in panel.text
    assert table.query("SELECT * FROM bouts") == []
    await alice.taps(panel, "Fight it out")
    assert "Grum strikes first." in panel.text
    assert (await alice.scene()).room_id == "porch"
    await table.wait(1.5)
    assert "Round 1" in panel.text
    await table.wait(30)
    assert "Alice dies. Grum is victorious!" in panel.text
    await alice.taps(panel, "Full log")
    await alice.taps(panel, "Continue")
    assert "## Porch" in panel.text
    assert names((await alice.scene()).backpack) == ["a candle", "a cudgel"]


async def test_skipping_ends_the_playback_for_good(table, alice):
    panel = await to_the_den(alice)
    for label in ("Fight Nib", "Fight it out", "Show result"):
        await alice.taps(panel, label)
    assert "Nib leaves a bell on the ground." in panel.text
    await alice.taps(panel, "Continue")
    await table.wait(30)
    assert "[1] a bell" in panel.text


@pytest.mark.parametrize("seconds_apart", [None, 0, 1.5])
async def test_pressing_fight_twice_fights_once_and_gives_nothing_away(table, alice, seconds_apart):
    panel = await to_the_den(alice)
    await alice.taps(panel, "Fight Grum")
    turn, odds = (await alice.scene()).explorer.turn, panel.frozen()
    if seconds_apart is None:
        await table.at_once(alice.taps(panel, "Fight it out"), alice.taps(panel, "Fight it out"))
    else:
        await alice.taps(panel, "Fight it out")
        await table.wait(seconds_apart)
        await alice.taps_outdated(panel, odds, "Fight it out")
    assert (await alice.scene()).explorer.turn == turn + 1
    assert panel.labels == ["Show result"]
    assert "victorious" not in panel.text
    await table.wait(30)
    assert "Grum is victorious!" in panel.text


async def test_playback_leaves_a_panel_that_has_moved_on(table, alice):
    panel = await to_the_den(alice)
    room = panel.frozen()
    await alice.taps(panel, "Fight Grum")
    await alice.taps(panel, "Fight it out")
    await alice.taps_outdated(panel, room, "Map")
    edits = len(table.edits())
    await table.wait(30)
    assert "Your map" in panel.text
    assert len(table.edits()) == edits
    assert table.query("SELECT * FROM live_messages") == []


async def test_a_move_on_another_panel_ends_the_playback_in_one_edit(table, alice):
    panel = await to_the_den(alice)
    await alice.taps(panel, "Fight Grum")
    await alice.taps(panel, "Fight it out")
    await alice.types("go", exit="nave")
    edits = len(table.edits())
    await table.wait(30)
    assert "Grum is victorious!" in panel.text
    assert len(table.edits()) == edits + 1


async def test_playback_resumes_after_a_restart(table, alice):
    panel = await to_the_den(alice)
    await alice.taps(panel, "Fight Grum")
    await alice.taps(panel, "Fight it out")
    await table.restart()
    await table.wait(1.5)
    assert "Round 1" in panel.text
    assert "victorious" not in panel.text
    await table.wait(30)
    assert "Grum is victorious!" in panel.text


async def test_a_fight_cut_off_by_a_restart_stands_and_its_button_shows_it(table, alice):
    panel = await to_the_den(alice)
    await alice.taps(panel, "Fight Nib")
    await alice.taps(panel, "Fight it out")
    await table.restart()
    assert "[1] a bell" in (await alice.types("look")).text
    await alice.taps(panel, "Show result")
    assert "Nib dies. Alice is victorious!" in panel.text


async def test_examine_shows_description_weight_and_figures(alice):
    text = (await alice.types("examine", target="cudgel")).text
    assert "A cudgel\nKnobbly.\nWeighs 4.0 lbs.\nWeapon, +5 damage." in text
    panel = await alice.types("examine")
    await alice.picks(panel, "verger")
    assert "Stooped.\nby Wren" in panel.text


async def test_travel_goes_to_a_known_room_by_its_name_or_its_contents(alice):
    panel = await to_the_den(alice)
    await alice.taps(panel, "Map")
    assert panel.options == ["[1] Porch ❓", "[2] Cellar", "[3] Den 📍"]
    await alice.picks(panel, "Porch")
    assert "## Porch" in panel.text
    assert "## Cellar" in (await alice.types("travel", room="rope")).text
    assert 'There is no "belfry"' in (await alice.types("travel", room="belfry")).text


async def test_a_character_speaks_in_duels_and_outlives_a_restart(table, alice, bob):
    await alice.types("character", name="Maud", pronoun="her")
    opened = await alice.taps(await alice.types("character"), "Change")
    await table.restart()
    changed = await alice.fills(opened, name="Maud", type="*rat*catcher", pronoun=["her"])
    assert "Maud the *rat*catcher strikes Kevin the pigeon with her bare hands" in changed.text
    await alice.taps(await alice.types("restart"), "Start again")
    duel = await alice.types("duel", opponent=bob)
    assert "Alice throws down the gauntlet" in duel.text
    await bob.taps(duel, "Accept")
    await table.wait(30)
    log = await bob.taps(duel, "Full log")
    assert re.search(r"Maud the \*rat\*catcher \w+ Bob the nondescript creature with her", log.text)


async def test_restart_asks_first_and_keeps_duel_records(table, alice, bob):
    await bob.taps(await alice.types("duel", opponent=bob), "Accept")
    await to_the_den(alice)
    await alice.taps(await alice.types("restart"), "Keep playing")
    assert (await alice.scene()).room_id == "den"
    panel = await alice.types("restart")
    await alice.taps(panel, "Start again")
    scene = await alice.scene()
    assert (list(scene.explorer.visited), names(scene.backpack)) == (["porch"], ["lint", "lint"])
    assert table.query("SELECT stage FROM duels") == [("fought",)]


async def test_profiles_are_for_oneself_or_a_friend(table, alice, bob, carol):
    await to_the_den(alice)
    for viewer, options in ((alice, {}), (bob, {"player": alice})):
        text = (await viewer.types("profile", **options)).text
        assert "30 of 221 points" in text
        assert re.findall(r"(\w+ \w+) (\d+)/", text)[:3] == [
            ("Rooms found", "3"),
            ("Treasures seen", "5"),
            ("Monsters beaten", "0"),
        ]
    assert "Has not set out yet." in (await bob.types("profile", player=carol)).text


async def test_friends_leave_traces_in_their_own_server_only(table, alice, bob, carol):
    assert "First found by you" in (await alice.types("go", exit="nave")).text
    assert "First found" not in (await alice.types("look")).text
    visit = await bob.types("go", exit="nave")
    assert "First found by Alice\n👣 Here now: Alice" in visit.text
    await alice.types("go", exit="porch")
    assert "Here now" not in (await bob.types("look")).text

    table.guild = table.env.create_guild("Elsewhere")
    table.channel = table.guild.create_text_channel("lobby")
    stranger = await table.seat("Dan").types("go", exit="nave")
    assert "First found by you" in stranger.text
    assert "Here now" not in stranger.text


async def test_a_crowd_is_not_named_in_full(table):
    for n in range(6):
        panel = await table.seat(f"<@{n}>").types("look")
        await table.wait(1)
    assert "Here now: <@4>, <@3>, <@2> and others" in panel.text
    assert "<@" not in panel.markup


async def test_an_edited_world_tells_an_explorer_who_had_to_be_moved(table, alice):
    await alice.types("go", exit="nave")

    def lock_the_nave(data):
        data["rooms"]["porch"]["exits"].pop()
        data["rooms"]["den"]["exits"].append({"to": "nave"})

    await table.restart(world=edited(crypt(), lock_the_nave))
    text = (await alice.types("look")).text
    assert "The world has changed" in text
    assert "## Porch" in text
    assert "has changed" not in (await alice.types("look")).text


async def test_an_old_fight_button_does_not_act_on_odds_that_have_changed(table, alice):
    panel = await to_the_den(alice)
    await alice.taps(panel, "Fight Nib")
    await table.restart(
        world=edited(crypt(), lambda data: data["monsters"]["rat"].update(strength=90))
    )
    await alice.taps(panel, "Fight it out")
    assert "Your chances have changed." in panel.text
    assert table.query("SELECT * FROM bouts") == []


async def test_somebody_who_has_not_moved_for_a_day_is_no_longer_here(table, alice, bob):
    await alice.types("look")
    await table.wait(86_401)
    assert "Here now" not in (await bob.types("look")).text
