import pytest

from bot.store import servers
from tests.support.places import forced_private
from tests.support.worlds import crypt, edited


@pytest.fixture
def world():
    return crypt()


async def share(player, panel=None):
    return await player.taps(
        await player.taps(panel or await player.types("look"), "More"), "Share"
    )


def ending_in(room, needs=()):
    return edited(crypt(), lambda data: data["goal"].update(room=room, needs=list(needs)))


async def press_the_plate(player):
    await player.types("swap", drop="1", grab="slab")
    await player.types("go", exit="nave")
    await player.types("swap", drop="slab", grab="1")


async def test_share_posts_the_room_and_others_cannot_act_through_it(alice, bob):
    shared = await share(alice, await alice.types("go", exit="nave"))
    assert not shared.private
    assert "Alice is exploring The Crypt\n## Nave" in shared.text
    assert "14 of 221 points so far" in shared.text
    assert shared.labels == ["Explore"]
    before = shared.frozen()
    own = await bob.taps(shared, "Explore")
    assert own.private
    assert "## Porch" in own.text
    assert shared.frozen() == before
    assert (await alice.scene()).room_id == "nave"


async def test_a_solved_room_is_shared_as_a_newcomer_finds_it(alice, bob):
    await alice.types("swap", drop="2", grab="candle")
    await press_the_plate(alice)
    await bob.types("go", exit="nave")
    solved, unsolved = await share(alice), await share(bob)
    assert solved.pictures == unsolved.pictures != {}
    assert solved.text.splitlines()[1:-1] == unsolved.text.splitlines()[1:-1]
    assert "candle" not in solved.text
    await alice.types("travel", room="start")
    await alice.types("go", exit="steps")
    assert "You see nothing." in (await share(alice)).text


def open_the_shaft(data):
    data["rooms"]["stair"]["exits"][1] = {"to": "belfry"}


@pytest.mark.parametrize("world", [edited(crypt(), open_the_shaft)])
async def test_a_secret_room_and_what_lies_beyond_it_are_not_shown(alice):
    await press_the_plate(alice)
    for way, room in (("gap", "Stair"), ("belfry", "Belfry")):
        assert f"## {room}" in (await alice.types("go", exit=way)).text
        shared = await share(alice)
        assert "Somewhere secret" in shared.text
        assert (room in shared.text, shared.pictures) == (False, {})


@pytest.mark.parametrize("world", [ending_in("nave", ["candle"])])
async def test_the_last_room_is_never_shown_and_the_ending_is_announced(alice):
    early = await share(alice, await alice.types("go", exit="nave"))
    assert "Nearly there" in early.text
    await alice.types("go", exit="back")
    await alice.types("swap", drop="1", grab="candle")
    ending = await alice.taps(await alice.types("go", exit="nave"), "Share")
    assert "Alice has finished The Crypt, with 114 of 221 points." in ending.text
    assert not ending.private
    for shared in (early, ending):
        assert shared.pictures == {}
        assert not [word for word in ("Nave", "candle", "It rings") if word in shared.text]
    await alice.types("go", exit="back")
    assert "## Porch" in (await share(alice)).text


async def test_five_unanswered_shares_are_enough_until_somebody_else_explores(table, alice, bob):
    async def share_anew(player):
        await player.types("go", exit="nave")
        return await share(player, await player.types("go", exit="back"))

    posts = [await share_anew(alice) for _ in range(5)]
    await alice.taps(posts[0], "Explore")
    refused = await share_anew(alice)
    assert refused.private
    assert "Nobody has answered" in refused.text
    await bob.taps(posts[0], "Explore")
    assert [(await share_anew(alice)).private for _ in range(2)] == [False, True]
    await table.wait(300)
    assert not (await share(alice)).private


async def test_a_room_is_shared_once_in_each_channel_until_something_changes(table, alice):
    more = await alice.taps(await alice.types("look"), "More")
    await table.at_once(alice.taps(more, "Share"), alice.taps(more, "Share"))
    await table.restart(down_for=86_400)
    assert "shared that here already" in (await alice.taps(more, "Share")).text
    assert len(table.public_messages()) == 1
    assert not (await share(alice, await alice.types("go", exit="nave"))).private
    table.channel = table.guild.create_text_channel("arena")
    assert not (await share(alice)).private


async def test_a_share_that_nobody_saw_can_be_tried_again(alice):
    more = await alice.taps(await alice.types("look"), "More")
    with forced_private():
        await alice.taps(more, "Share")
    assert not (await alice.taps(more, "Share")).private


async def test_the_released_explore_button_still_works(alice, bob):
    assert "## Porch" in (await bob.presses(await share(alice), "grue:join")).text


async def test_shares_keep_to_the_servers_chosen_channels(table, alice):
    arena = table.guild.create_text_channel("arena")
    async with table.app.store.transaction() as transaction:
        await servers.set_duel_channels(transaction, table.guild.id, [arena.id])
    refused = await share(alice)
    assert refused.private
    assert f"<#{arena.id}>" in refused.text
    assert table.public_messages() == table.query("SELECT * FROM recent_posts") == []
    table.channel = arena
    assert not (await share(alice)).private
