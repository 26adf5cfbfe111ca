"""What the fight card promises of a monster that plays a trick."""

import pytest

from tests.support.worlds import edited, fair

WARNING, PROMISE = "Gus plays a trick. See through it", "you can read Gus and do better"


@pytest.fixture
def world():
    def edit(data):
        data["monsters"]["goose"].update(trick={"kind": "lags", "hint": "Slow."})
        data["treasures"]["ticket"]["knack"] = {"foils": "lags"}

    return edited(fair(), edit)


async def promises(player):
    text = (await player.types("fight")).text
    return WARNING in text, PROMISE in text


async def test_it_promises_better_only_once_the_trick_is_known(alice):
    assert await promises(alice) == (True, False)
    panel = await alice.taps(await alice.types("fight"), "Blow by blow")
    while "Continue" not in panel.labels:
        await alice.taps(panel, "Guarded")
    assert await promises(alice) == (False, True)


async def test_a_knack_that_foils_the_trick_is_as_good(alice):
    await alice.types("swap", grab="ticket")
    assert await promises(alice) == (False, True)
