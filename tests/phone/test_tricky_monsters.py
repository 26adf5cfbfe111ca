"""A trick adds lines to a fight's card, which must still fit a phone."""

import pytest

from bot.store import explorers
from game.exploring.consequences import with_lore
from game.fights.tricks import RULES
from game.world.loading import load_world
from game.world.manners import LONGEST_TRICKY_TELL
from tests.support.worlds import arrive, edited, fair, spelt_out


@pytest.mark.parametrize("kind", RULES)
@pytest.mark.parametrize("words", ["bundled", "longest"])
async def test_a_trick_is_played_and_then_spelt_out(table, alice, kind, words):
    *_, monster = (m for m in load_world().monsters.values() if m.trick and m.trick.kind == kind)
    keys = {key: spelt_out(monster)[key] for key in ("name", "tells", "habit", "trick")}
    if words == "longest":
        line = ("Gus does a thing. " * 9)[:159] + "."
        keys["tells"] = {each: [line[:LONGEST_TRICKY_TELL]] for each in keys["tells"]}
        keys["trick"] |= {"hint": line, "signs": [line], "decoys": [line]}
    world = edited(fair(), lambda data: data["monsters"]["goose"].update(keys, strength=0))
    await table.restart(world=world)
    panel = await alice.taps(await alice.types("fight"), "Blow by blow")
    for _ in range(12):
        await alice.taps(panel, "Guarded")
    assert RULES[kind] in panel.text
    async with table.app.store.transaction() as transaction:
        save = await explorers.load(transaction, alice.id)
        await save.write(arrive(world, with_lore(save.explorer, "goose", watched=12)), 0)
    panel = await alice.taps(await alice.types("fight"), "Carry on")
    assert f"Habit: {monster.habit.text}" in panel.text
