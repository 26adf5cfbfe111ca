from unittest import mock

import pytest

from game.exploring.scene import Way
from tests.support.worlds import edited, names, yard


async def test_a_first_visit_needs_no_sign_up_and_is_welcomed_once(table, alice):
    first = await alice.types("look")
    assert first.private
    assert first.text.splitlines()[:3] == ["## Yard", "Cobbles and a pump.", "by Wren"]
    assert "👋 Welcome to The Yard!\nGrab something, or take an exit." in first.text
    assert first.labels[-2:] == ["More", "Today"]
    assert "[2] a bucket (1.5 lbs)" in first.text
    assert "Welcome" not in (await alice.types("look")).text
    assert table.query("SELECT user_id FROM explorers") == [(alice.id,)]


@pytest.mark.parametrize("command", ["inventory", "swap", "go", "quit"])
async def test_any_command_can_be_the_first(alice, command):
    answer = await alice.types(command)
    assert answer.private
    assert "Welcome to The Yard" in answer.text


async def test_a_swap_and_a_move_survive_a_restart(table, alice):
    swapped = await alice.types("swap", drop="2", grab="broom")
    assert "You drop lint (0.0 lbs).\nSoft, grey and loyal." in swapped.text
    assert (
        "You grab a broom (2.0 lbs).\nBald at one end. Weapon, +1 damage. Made by Moss."
        in swapped.text
    )
    await alice.types("go", exit="shed")
    await table.restart()
    assert "## Shed" in (await alice.types("look")).text
    assert "[2] a broom (2.0 lbs)" in (await alice.types("inventory")).text
    assert "[1] lint (0.0 lbs)" in (await alice.types("go", exit="1")).text


async def test_the_whole_game_is_played_by_tapping_one_panel(table, alice):
    panel = await alice.types("look")
    for label in ("Grab broom", "Grab bucket", "Shed", "Grab brass key", "Yard", "steel hatch"):
        await alice.taps(panel, label)
    assert "You get through with a brass key." in panel.text
    await alice.taps(panel, "Grab axe")
    assert "What will you drop?\nTo make room for a great axe (7.0 lbs)" in panel.text
    await alice.picks(panel, "broom")
    await alice.taps(panel, "More")
    await alice.taps(panel, "Backpack")
    assert "In a duel: great axe (+2 damage), armor class 6" in panel.text
    assert len(table.channel.history(viewer=alice.actor)) == 1


async def test_lint_is_explained_at_the_first_grab_and_not_before_or_again(alice):
    panel = await alice.types("look")
    assert "lint" not in panel.text
    assert "To take a thing, you leave one" in (await alice.taps(panel, "Grab broom")).text
    assert "you leave one" not in (await alice.types("swap", drop="1", grab="1")).text
    assert "you leave one" not in (await alice.types("swap", drop="1", grab="1")).text
    assert "you leave one" not in (await alice.types("swap", drop="2", grab="2")).text


async def test_swap_asks_its_two_questions_with_menus(alice):
    await alice.types("swap", drop="1", grab="broom")
    panel = await alice.types("swap")
    assert panel.options == ["[1] a broom (2.0 lbs)", "[2] lint (0.0 lbs)"]
    await alice.picks(panel, "[2]")
    assert "What will you grab?" in panel.text
    await alice.picks(panel, "bucket")
    assert names((await alice.scene()).backpack) == ["a broom", "a bucket", "lint"]


@pytest.mark.parametrize(("given", "question"), [({}, "drop"), ({"drop": "1"}, "grab")])
async def test_a_swap_can_be_cancelled_at_either_question(alice, given, question):
    await alice.types("swap", drop="1", grab="broom")
    panel = await alice.types("swap", **given)
    assert f"What will you {question}?" in panel.text
    await alice.taps(panel, "Cancel")
    assert "## Yard" in panel.text
    assert (await alice.scene()).explorer.turn == 1


async def test_go_lists_the_exits(alice):
    panel = await alice.types("go")
    assert panel.options == ["[1] Shed", "[2] a steel hatch (locked)"]
    await alice.picks(panel, "Shed")
    assert "## Shed" in panel.text


async def test_an_ambiguous_name_lists_candidates_but_twins_are_not_ambiguous(alice):
    await alice.types("go", exit=" [1] ")
    unsure = await alice.types("swap", drop="lint", grab="KEY")
    assert '"KEY" could be [1] a brass key or [2] an iron key' in unsure.text
    await alice.types("swap", drop="lint", grab="nail")
    scene = await alice.scene()
    assert names(scene.backpack) == ["a nail", "lint", "lint"]
    assert names(scene.ground)[2:] == ["lint", "a nail"]


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [
        ("go", {"exit": "9"}, "Choose [1] Shed or [2] a steel hatch."),
        ("go", {"exit": "hatch"}, "You need to be carrying a brass key."),
        ("swap", {"drop": "1", "grab": "boulder"}, "you can carry 20.0 lbs"),
        ("swap", {"drop": "<@1> **x**"}, 'There is no "<@1> **x**" in your backpack.'),
    ],
)
async def test_a_refusal_says_why_and_changes_nothing(alice, command, options, said):
    assert said in (await alice.types(command, **options)).text
    assert (await alice.scene()).explorer.turn == 0


async def test_suggestions_can_be_submitted_and_make_no_explorer(table, alice):
    (choice,) = await alice.suggestions("swap", "grab", "buck")
    assert choice["name"] == "[2] a bucket (1.5 lbs)"
    assert table.query("SELECT * FROM explorers") == []
    await alice.types(
        "swap",
        drop=(await alice.suggestions("swap", "drop", "2"))[0]["value"],
        grab=choice["value"],
    )
    assert names((await alice.scene()).backpack) == ["lint", "a bucket", "lint"]
    assert [c["value"] for c in await alice.suggestions("go", "exit", "sh")] == ["[1] Shed"]


async def test_everybody_has_their_own_ground(alice, bob):
    await alice.types("swap", drop="1", grab="broom")
    assert "[1] a broom" in (await bob.types("look")).text


async def test_one_explorer_follows_a_player_into_dms(alice):
    await alice.types("go", exit="shed")
    in_dm = await alice.actor.user.slash("look")
    assert "## Shed" in str(in_dm.response.components)


async def test_quit_says_goodbye_and_keeps_progress(alice):
    await alice.types("go", exit="shed")
    panel = await alice.types("quit")
    assert "Goodbye" in panel.text
    await alice.taps(panel, "Play on")
    assert "## Shed" in panel.text


async def test_the_exploring_page_explains_the_marks_and_the_short_cuts(alice):
    page = await alice.picks(await alice.types("help"), "Exploring")
    for explained in (*"🔒🔑⛔🚧⚔🛡🔦🎒📍❓⚙", "`/go back`", "`/travel start`"):
        assert explained in page.text


def just_above_the_buttons(panel):
    parts = panel.components
    return parts[parts.index(panel.buttons[0]) - 2]["content"]


async def test_what_has_just_happened_is_beside_the_buttons(alice):
    panel = await alice.types("look")
    for label, news in [
        ("steel hatch", "You need to be carrying a brass key."),
        ("Shed", "[1] a brass key"),
        ("Grab brass key", "You grab a brass key"),
        ("Yard", "[1] a broom"),
        ("steel hatch", "You get through with a brass key."),
    ]:
        await alice.taps(panel, label)
        assert news in just_above_the_buttons(panel).replace("\\", "")


async def test_a_swaps_reply_takes_the_place_of_the_description_but_not_the_credit(alice):
    panel = await alice.types("look")
    await alice.taps(panel, "Grab broom")
    assert panel.text.startswith("## Yard\nby Wren\n[1] lint (0.0 lbs)\n[2] a bucket (1.5 lbs)")
    assert "Cobbles and a pump." in (await alice.types("look")).text


async def test_go_back_and_travel_start(alice):
    assert "nowhere to go back to" in (await alice.types("go", exit="back")).text
    await alice.types("go", exit="shed")
    assert "## Yard" in (await alice.types("go", exit="back")).text
    assert "## Shed" in (await alice.types("go", exit="Back")).text
    assert "## Yard" in (await alice.types("travel", room="start")).text


async def test_lint_for_lint_is_no_move(alice):
    await alice.types("swap", drop="1", grab="broom")
    panel = await alice.types("swap", drop="2", grab="lint")
    assert "leaves everything as it was" in panel.text
    assert "You grab" not in panel.text
    assert (await alice.scene()).explorer.turn == 1


async def test_grab_buttons_use_short_names(table, alice):
    def rename(data):
        data["treasures"]["broom"].update(name="a cat of nine tails", short_name="whip")

    await table.restart(world=edited(yard(), rename))
    panel = await alice.types("look")
    assert "You grab a cat of nine tails" in (await alice.taps(panel, "Grab whip")).text


async def test_a_weapon_that_is_worse_than_bare_hands_is_not_marked_as_one(table, alice):
    assert "a broom (2.0 lbs) ⚔️" in (await alice.types("look")).text
    blunt = {"weapon": {"damage_modifier": -1}}
    await table.restart(world=edited(yard(), lambda data: data["treasures"]["broom"].update(blunt)))
    assert "a broom (2.0 lbs)\n" in (await alice.types("look")).text


async def test_an_obstacle_of_an_unknown_kind_has_a_mark(alice):
    with mock.patch.object(Way, "obstacle", "flooded"):
        panel = await alice.types("look")
    assert [b["emoji"]["name"] for b in panel.buttons if "Shed" in b["label"]] == ["🚧"]


async def test_an_exit_to_somewhere_new_is_named_as_well_as_coloured(alice):
    panel = await alice.types("swap", drop="1", grab="1")
    for label in ("Shed", "Yard", None):
        blue = [each["label"].split()[0] for each in panel.buttons if each["style"] == 1]
        named = panel.text.partition("Somewhere new: ")[2].partition("\n")[0]
        assert named.split() == [each for each in blue if each.startswith("[")]
        if label:
            assert named or label == "Yard"
            await alice.taps(panel, label)
