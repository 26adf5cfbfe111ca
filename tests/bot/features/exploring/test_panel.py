import pytest

from tests.support.worlds import names


async def test_a_first_visit_needs_no_sign_up_and_is_welcomed_once(table, alice):
    first = await alice.types("look")
    assert first.private
    assert first.text.splitlines()[:5] == [
        "👋 Welcome to The Yard!",
        "Wander, swap your lint for treasures, and `/duel` friends with what you find.",
        "## Yard",
        "Cobbles and a pump.",
        "by Wren",
    ]
    assert "[2] a bucket (1.5 lbs)" in first.text
    assert "Welcome" not in (await alice.types("look")).text
    assert table.query("SELECT user_id FROM explorers") == [(alice.id,)]


@pytest.mark.parametrize("command", ["inventory", "swap", "go", "help", "quit"])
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
    await alice.taps(panel, "Backpack")
    assert "In a duel: great axe (+2 damage), armor class 6" in panel.text
    assert len(table.channel.history(viewer=alice.actor)) == 1


async def test_swap_asks_its_two_questions_with_menus(alice):
    panel = await alice.types("swap")
    assert panel.options == [f"[{n}] lint (0.0 lbs)" for n in (1, 2, 3)]
    await alice.picks(panel, "[3]")
    assert "What will you grab?" in panel.text
    await alice.picks(panel, "bucket")
    assert names((await alice.scene()).backpack) == ["lint", "lint", "a bucket"]


@pytest.mark.parametrize(
    ("given", "question"), [({}, "drop"), ({"drop": "1"}, "grab"), ({"grab": "1"}, "drop")]
)
async def test_a_swap_can_be_cancelled_at_either_question(alice, given, question):
    panel = await alice.types("swap", **given)
    assert f"What will you {question}?" in panel.text
    await alice.taps(panel, "Cancel")
    assert "## Yard" in panel.text
    assert (await alice.scene()).explorer.turn == 0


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
        "swap", drop=(await alice.suggestions("swap", "drop"))[1]["value"], grab=choice["value"]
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


async def test_help_has_a_short_front_page_and_explains_every_command(table, alice):
    panel = await alice.types("help")
    assert "`/" not in panel.text.partition("How to play")[2]
    text = "".join([(await alice.picks(panel, topic)).text for topic in panel.options])
    unexplained = [
        c.name for c in table.bot.tree.get_commands() if f"`/{c.name}` {c.description}" not in text
    ]
    assert unexplained == ["help"]
    assert "`/review` is only for keepers" in text
    assert "`/settings` is only for members who can manage" in text


async def test_quit_says_goodbye_and_keeps_progress(alice):
    await alice.types("go", exit="shed")
    panel = await alice.types("quit")
    assert "Goodbye" in panel.text
    await alice.taps(panel, "Play on")
    assert "## Shed" in panel.text


async def test_share_posts_the_room_and_others_cannot_act_through_it(alice, bob):
    panel = await alice.types("go", exit="shed")
    shared = await alice.taps(panel, "Share")
    assert not shared.private
    assert "Alice is exploring The Yard\n## Shed" in shared.text
    assert shared.labels == ["Explore"]
    before = shared.frozen()
    own = await bob.taps(shared, "Explore")
    assert own.private
    assert "## Yard" in own.text
    assert shared.frozen() == before
    assert (await alice.scene()).room_id == "shed"
