import asyncio
import re
from unittest import mock

import discord
import pytest

from game.building.blueprints import BEST_ARMOUR, BEST_WEAPON
from game.world.loading import load_world
from tests.support.building import (
    ROOM,
    WEAPON,
    choose,
    draft,
    prefilled,
    publish,
    reviewing,
    withdraw,
)
from tests.support.table import Player
from tests.support.worlds import YARD_PATH, edited, names, yard


async def test_from_a_first_draft_to_a_duel_and_a_withdrawal(table, alice, bob, keeper):
    await bob.types("swap", drop="1", grab="bucket")
    panel = await draft(alice, "Room", ROOM, Backdrop="ice", Scenery="snowman")
    assert "## Broom cupboard\nCrowded.\nby Alice" in panel.text
    assert "From Yard, by a tiny door" in panel.text
    assert len(panel.pictures) == 1
    await alice.taps(panel, "Submit")
    assert "Waiting for a keeper" in panel.text
    assert "tiny door" not in str((await bob.types("look")).labels)

    review = await reviewing(keeper, "Broom cupboard")
    assert review.pictures == panel.pictures
    await keeper.taps(review, "Approve")
    await alice.types("go", exit="tiny")
    await publish(alice, keeper, "Weapon", WEAPON, Sprite="swordfish")

    cupboard = await bob.types("go", exit="tiny")
    assert "by Alice" in cupboard.text
    await bob.taps(cupboard, "Grab haddock")
    assert "Weapon, +2 damage. Made by Alice." in cupboard.text
    await bob.types("swap", drop="bucket", grab="1")
    duel = await bob.types("duel", opponent=alice)
    await alice.taps(duel, "Accept")
    await table.restart(down_for=30)
    log = await alice.taps(duel, "Full log")
    assert re.search(
        "(slaps|drips near) Alice the nondescript creature with their wet haddock", log.text
    )
    profile = (await bob.types("profile", player=alice)).text
    assert "Broom cupboard · found by 1 explorer\n🔨 a wet haddock · found by 1 explorer" in profile

    assert (
        "leaves out 1 thing, until it fits again:\na wet haddock"
        in (await withdraw(keeper, "Broom cupboard")).text
    )
    after = (await bob.types("look")).text
    assert "The world has changed" in after
    assert "## Yard" in after
    assert "a bucket" in after
    workshop = await alice.types("create")
    assert "Withdrawn by a keeper" in workshop.text
    await alice.picks(workshop, "Broom cupboard")
    assert "Too many brooms." in workshop.text

    await alice.taps(workshop, "Submit")
    await keeper.taps(await reviewing(keeper, "Broom cupboard"), "Approve")
    assert names((await bob.scene()).backpack)[1] == "a wet haddock"


@pytest.mark.parametrize(
    ("kind", "answers", "command", "shown"),
    [
        (
            "Treasure",
            {"name": "a jar", "description": "Shut.", "weight": "2,5 lbs"},
            "look",
            "a jar (2.5 lbs)",
        ),
        (
            "Armour",
            {"name": "a lid", "description": "Round.", "armour": "+3"},
            "look",
            "a lid (1.0 lbs) 🛡️",
        ),
        (
            "Person",
            {"name": "Jo", "description": "Tall.", "phrases": "Hello.\n\nHello."},
            "talk",
            "“Hello.”",
        ),
        (
            "Monster",
            {"name": "Derek", "type": "wardrobe", "description": "Oak.", "pronoun": "his"},
            "fight",
            "Derek the wardrobe\nOak.\nby Alice",
        ),
    ],
)
async def test_every_kind_goes_live_at_once(alice, bob, keeper, kind, answers, command, shown):
    await bob.types("look")
    await publish(alice, keeper, kind, answers)
    assert shown in (await bob.types(command)).text


@pytest.mark.parametrize(
    ("kind", "mistake", "said"),
    [
        ("Weapon", {"weapon.damage_modifier": "11"}, 'Damage bonus (-5 to 10): "11" is not'),
        ("Armour", {"armour": "10"}, "from 1 to 9"),
        ("Treasure", {"weight": "heavy"}, 'Weight in lbs: "heavy" is not a number of pounds'),
        ("Treasure", {"image_url": "http://a.example/b.png"}, "must be an https:// address"),
        ("Treasure", {"name": "\u202e"}, "Name: must not be empty"),
        ("Person", {"phrases": "a\n" * 9}, "there are 9 lines, and the limit is 8"),
    ],
)
async def test_a_refused_form_keeps_what_was_typed_across_a_restart(
    table, alice, kind, mistake, said
):
    answers = {"name": "a thing", "description": "My *best* work."} | mistake
    panel = await draft(alice, kind, answers)
    assert said in panel.text
    assert next(b for b in panel.buttons if b["label"] == "Submit")["disabled"]
    await table.restart()
    assert answers.items() <= prefilled(await alice.taps(panel, "Words")).items()


def test_the_caps_on_gear_are_the_bundled_worlds_best():
    treasures = load_world().treasures.values()
    assert max(t.weapon.damage_modifier for t in treasures if t.weapon) == BEST_WEAPON
    assert max(t.armour for t in treasures) == BEST_ARMOUR


async def test_an_author_picks_only_among_what_they_have_seen(alice):
    panel = await draft(alice, "Room", ROOM)
    await alice.taps(panel, "Place")
    assert panel.options == ["Yard"]
    await alice.taps(panel, "Done")
    await alice.taps(panel, "Lock")
    assert panel.options == ["No lock", "a broom", "a bucket", "a boulder"]


async def test_a_room_can_be_locked_but_not_with_what_nobody_can_lift(alice, bob, keeper):
    panel = await draft(alice, "Room", ROOM, Lock="boulder")
    await alice.taps(panel, "Submit")
    assert "too heavy to lift" in panel.text
    await choose(alice, panel, "Lock", "broom")
    await alice.taps(panel, "Submit")
    await keeper.taps(await reviewing(keeper, "Broom"), "Approve")
    assert "carrying a broom" in (await bob.types("go", exit="tiny")).text


async def test_a_monster_that_nobody_could_beat_is_refused(alice):
    panel = await draft(alice, "Monster", {"name": "Derek", "type": "wall", "description": "Hard."})
    await alice.fills(await alice.taps(panel, "Figures"), armor_class="20")
    await alice.taps(panel, "Submit")
    assert "Nobody could beat Derek 35% of the time" in panel.text


async def test_approval_checks_the_world_as_it_is_then(table, alice, keeper):
    await alice.taps(await draft(alice, "Room", ROOM, Lock="broom"), "Submit")
    await table.restart(
        world=edited(yard(), lambda data: data["treasures"]["broom"].update(weight=99))
    )
    review = await reviewing(keeper, "Broom")
    await keeper.taps(review, "Approve")
    assert "Nobody could unlock Broom cupboard: a broom is too heavy to lift" in review.text
    assert table.query("SELECT status, is_live FROM contributions") == [("pending", 0)]


async def test_the_bot_starts_without_a_contribution_that_no_longer_fits(table, alice, keeper):
    await publish(alice, keeper, "Room", ROOM, Lock="broom")
    await publish(alice, keeper, "Weapon", WEAPON)
    await table.restart(
        world=edited(yard(), lambda data: data["treasures"]["broom"].update(weight=99))
    )
    look = await alice.types("look")
    assert ("haddock" in look.text, "tiny door" in str(look.labels)) == (True, False)
    assert "no longer fits the world" in (await alice.types("create")).text


async def test_two_keepers_approving_at_once_publish_once(table, alice, bob, carol):
    await table.restart(keeper_ids=frozenset({bob.id, carol.id}))
    await alice.taps(await draft(alice, "Weapon", WEAPON), "Submit")
    first, second = await reviewing(bob, "haddock"), await reviewing(carol, "haddock")
    await table.at_once(bob.taps(first, "Approve"), carol.taps(second, "Approve"))
    assert "is in the world" in first.text
    assert "another keeper got there first" in second.text
    assert (await bob.types("look")).text.count("haddock") == 1


async def test_an_edit_is_reviewed_again_and_a_keeper_approves_only_what_they_saw(
    alice, bob, keeper
):
    panel = await publish(alice, keeper, "Weapon", WEAPON)
    await alice.fills(await alice.taps(panel, "Words"), WEAPON, name="a dry haddock")
    await alice.taps(panel, "Submit")
    review = await reviewing(keeper, "dry haddock")
    await alice.fills(await alice.taps(panel, "Words"), WEAPON, name="a rude haddock")
    await alice.taps(panel, "Submit")
    await keeper.taps(review, "Approve")
    assert "has changed since you looked" in review.text
    for seen in (await bob.types("look"), await bob.types("profile", player=alice)):
        assert re.findall(r"a \w+ haddock", seen.text) == ["a wet haddock"]
    await keeper.taps(review, "Approve")
    assert "a rude haddock" in (await bob.types("look")).text


async def test_a_return_gives_its_reason_and_a_draft_can_be_thrown_away(table, alice, keeper):
    panel = await draft(alice, "Room", ROOM)
    await alice.taps(panel, "Submit")
    await keeper.fills(
        await keeper.taps(await reviewing(keeper, "Broom"), "Return"), reason="More *jokes*."
    )
    await alice.taps(panel, "Back")
    await alice.picks(panel, "Broom")
    assert "Returned by a keeper\n“More *jokes*.”" in panel.text
    await alice.taps(panel, "Delete")
    await alice.taps(panel, "Throw away")
    assert table.query("SELECT * FROM contributions") == []


async def test_a_barred_author_can_submit_nothing_until_let_back_in(alice, keeper):
    panel = await draft(alice, "Room", ROOM)
    await alice.taps(panel, "Submit")
    review = await reviewing(keeper, "Broom")
    await keeper.taps(review, "Bar the author")
    await keeper.taps(review, "Bar them")
    workshop = await alice.types("create")
    assert "barred you" in (await alice.taps(workshop, "Room")).text
    await alice.picks(workshop, "Broom")
    await alice.taps(workshop, "Submit")
    assert "barred you" in workshop.text
    await keeper.picks(review, "Alice")
    await alice.taps(workshop, "Submit")
    assert "Waiting for a keeper" in workshop.text


async def test_drafts_and_submissions_are_limited(alice):
    for _ in range(6):
        panel = await draft(alice, "Room", ROOM)
        await alice.taps(panel, "Submit")
    assert "You have 5 things waiting" in panel.text
    for _ in range(9):
        await draft(alice, "Room", ROOM)
    assert "10 unfinished drafts" in (await alice.taps(await alice.types("create"), "Room")).text


async def test_a_servers_owner_is_no_keeper_and_permission_is_checked_at_each_press(
    table, alice, keeper
):
    admin = table.guild.create_role("admin", permissions=discord.Permissions(administrator=True))
    boss = Player(table, table.guild.add_member(table.env.create_user("Boss"), roles=[admin]))
    assert "for the world's keepers" in (await boss.types("review")).text
    await alice.taps(await draft(alice, "Room", ROOM), "Submit")
    review = await reviewing(keeper, "Broom")
    await table.restart(keeper_ids=frozenset())
    assert "for the world's keepers" in (await keeper.taps(review, "Approve")).text
    assert table.query("SELECT status FROM contributions") == [("pending",)]


async def test_the_applications_owner_or_team_are_keepers(table, alice, bob, carol):
    def member(player, state, role=discord.TeamMemberRole.developer):
        return mock.Mock(id=player.id, membership_state=state, role=role)

    async def keepers(application):
        await table.wait(61)
        with mock.patch.object(
            table.bot, "application_info", mock.AsyncMock(return_value=application)
        ):
            return [
                "Waiting" in (await player.types("review")).text for player in (alice, bob, carol)
            ]

    states = discord.TeamMembershipState
    onlooker = member(alice, states.accepted, discord.TeamMemberRole.read_only)
    members = [onlooker, member(bob, states.accepted), member(carol, states.invited)]
    team = mock.Mock(members=members)
    assert await keepers(mock.Mock(team=None, owner=alice)) == [True, False, False]
    assert await keepers(mock.Mock(team=team)) == [False, True, False]


NASTY = 'x"""\\ @everyone <@1> [a](https://b.example) \x1b[2J\n[rooms.evil]'


async def test_a_pack_shows_the_same_rooms_in_a_second_installation(
    table, alice, keeper, grue, tmp_path_factory
):
    await publish(alice, keeper, "Room", ROOM | {"description": NASTY}, Backdrop="lava")
    await alice.types("go", exit="tiny")
    await publish(alice, keeper, "Weapon", WEAPON)
    here = await alice.types("look")
    assert "@everyone <@1> [a](https://b.example) [2J [rooms.evil]" in here.text
    assert (here.pinged, "<@1>" in here.markup) == (set(), False)

    abroad = tmp_path_factory.mktemp("abroad")
    (abroad / "yard.toml").write_bytes(YARD_PATH.read_bytes())
    settings = {"WORLD_PATH": YARD_PATH}
    exported = await asyncio.to_thread(grue, "export", abroad / "pack.toml", **settings)
    played = await asyncio.to_thread(grue, "play", typed="go tiny\n", **settings)
    assert exported.status == 0
    assert "Broom cupboard" in played.out
    assert "\x1b" not in played.out
    assert not re.search(r"\d{15}", (abroad / "pack.toml").read_text("utf-8"))
    assert load_world(abroad) == table.app.world

    await table.restart(world_path=abroad, database_path=abroad / "second.db")
    await alice.types("go", exit="tiny")
    there = await alice.types("look")
    assert (there.text, there.pictures) == (here.text.partition("\n📬")[0], here.pictures)


def test_the_bundled_world_can_be_copied_to_take_packs(grue):
    assert grue("copy-world", "mine").status == 0
    assert grue("check", "mine").status == 0
    assert "exists already" in grue("copy-world", "mine").err


async def test_a_keeper_is_told_when_a_thing_now_comes_from_a_file(table, alice, keeper):
    await publish(alice, keeper, "Weapon", WEAPON)
    await table.restart(world=table.app.world)
    panel = await reviewing(keeper, "haddock", "In the world")
    answer = await keeper.fills(await keeper.taps(panel, "Withdraw"), reason="Smells.")
    assert "only the host can change it" in answer.text
    assert (await alice.types("look")).text.count("haddock") == 1
