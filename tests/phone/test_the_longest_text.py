"""A host's world, and a player's creation, with as much text as is allowed."""

import pytest

from game.building.blueprints import BLUEPRINTS, Kind
from game.world.fields import LONGEST_DESCRIPTION, LONGEST_NAME, LONGEST_PASSAGE
from tests.support.building import draft, reviewing
from tests.support.worlds import crypt, edited, fair


def words(length):
    """All different, so that none can be lost unnoticed."""
    return " ".join(f"w{n}x" for n in range(length))[:length].rpartition(" ")[0]


NAME, DESCRIPTION, PASSAGE = map(words, (LONGEST_NAME - 10, LONGEST_DESCRIPTION, LONGEST_PASSAGE))


def wordy(data):
    for table in ("rooms", "treasures", "people", "monsters"):
        for key, entry in data[table].items():
            entry["description"] = PASSAGE if table == "rooms" else DESCRIPTION
            entry["name"] = f"{key} {NAME}"[: 39 if table == "monsters" else None]
    data["people"]["verger"]["phrases"] = [DESCRIPTION]
    data["rooms"]["porch"]["people"] = ["verger"]
    data["rooms"]["porch"]["scenery"] = [{"name": "the notice", "description": PASSAGE}]
    data["rooms"]["nave"]["people"] = []


def two_riddles(data):
    riddle = {"id": "sphinx", "name": "the sphinx", "question": DESCRIPTION, "answers": ["man"]}
    data["rooms"][data["start"]]["riddles"].append(riddle)


async def read_through(player, panel):
    text = panel.text
    while "Next" in panel.labels:
        await player.taps(panel, "Next")
        if any(label.startswith("1 of ") for label in panel.labels):
            break
        text += f"\n{panel.text}"
    return " ".join(text.casefold().split())


def has_all(text, passage):
    return set(passage.split()) <= set(text.replace(".", " ").split())


@pytest.fixture
def world():
    return edited(crypt(), wordy)


async def test_a_long_room_is_read_a_page_at_a_time(alice):
    await alice.types("look")
    panel = await alice.types("look")
    assert "Next" in panel.labels
    text = await read_through(alice, panel)
    assert has_all(text, PASSAGE)
    assert "[1] candle" in text


async def test_long_news_has_a_card_to_itself(alice):
    panel = await alice.types("swap", drop="1", grab="1")
    assert has_all(await read_through(alice, panel), DESCRIPTION)
    await alice.taps(panel, "Continue")
    assert "Today" in panel.labels


@pytest.mark.parametrize("world", [edited(fair(), two_riddles)])
async def test_of_two_riddles_one_is_chosen(alice):
    panel = await alice.taps(await alice.types("look"), "Answer a riddle")
    assert DESCRIPTION in (await alice.picks(panel, "the sphinx")).text


async def test_long_things_are_shown_whole(alice):
    await alice.types("look")
    for slot in "12":
        await alice.types("swap", drop=slot, grab=slot)
    for command, options in (
        ("inventory", {}),
        ("examine", {"target": "candle"}),
        ("examine", {"target": "verger"}),
    ):
        assert has_all(
            await read_through(alice, await alice.types(command, **options)), DESCRIPTION
        )
    assert has_all(
        await read_through(alice, await alice.types("examine", target="notice")), PASSAGE
    )
    for command in ("talk", "swap", "go", "examine", "map", "journal"):
        assert (await alice.types(command)).labels


@pytest.mark.parametrize("world", [None])
@pytest.mark.parametrize("kind", Kind)
async def test_a_keeper_cannot_approve_a_long_creation_before_its_last_page(
    table, alice, bob, kind
):
    await table.restart(keeper_ids=frozenset({bob.id}))
    prompts = next(iter(BLUEPRINTS[kind].forms.values()))
    answers = {
        each.key: words(each.longest)
        for each in prompts
        if each.parse is str and each.key.rpartition(".")[2] not in ("image_url", "pronoun")
    } | ({"phrases": DESCRIPTION} if kind is Kind.PERSON else {})
    panel = await draft(alice, kind.capitalize(), answers)
    assert has_all(await read_through(alice, panel), DESCRIPTION)
    await alice.taps(panel, "Submit")
    review = await reviewing(bob, "w0x")
    assert has_all(await read_through(bob, review), DESCRIPTION)
    if "Next" in review.labels:
        assert [each["disabled"] for each in review.buttons if each["label"] == "Approve"] == [True]
        await bob.taps(review, "Previous")
    assert "is in the world" in (await bob.taps(review, "Approve")).text
