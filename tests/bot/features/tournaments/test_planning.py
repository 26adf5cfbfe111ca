"""The plan editor, which duels share."""

import re

from bot.features.duels import controls
from game.fights.tilt.plans import Plan
from game.fights.tilt.rules import Pace
from tests.support.tournaments import next_round, saved, under_way


def paces_on(card):
    return [each.lower() for each in re.findall(r"^`\d` (\w+)", card.text, re.MULTILINE)]


async def practice_plan(player):
    message = await player.types("practice", knight="1", mode="tilt")
    return (await player.taps(message, "Plan")).followups[0]


async def test_an_empty_plan_offers_a_ready_one_to_seal_or_change(table, alice, bob):
    (card,) = (await alice.taps(await under_way(alice, bob), "Plan")).followups
    ready = paces_on(card)
    assert "Each row is one turn" in card.text
    assert sum(Pace(each).cost for each in ready) == 12
    for _ in range(3):
        await alice.taps(card, "Gallop")
    assert paces_on(card) == ["gallop"] * 3 + ["walk"] * 4
    for _ in range(3):
        await alice.taps(card, "Undo")
    assert paces_on(card) == ready
    for label in ("Next", "Walk"):
        await alice.taps(card, label)
    assert paces_on(card) == (changed := [ready[0], "walk", *ready[2:]])
    await alice.taps(card, "Seal")
    assert (await alice.exports())["recent_plans"] == [
        {"mode": "tilt", "choices": str(changed).replace("'", '"')}
    ]


async def test_the_last_three_plans_from_any_tilt_can_be_used_again_or_ride(table, alice, bob):
    table.configure(pictures=False, round_seconds=0)
    for trots in (1, 2, 3, 2, 4):
        card = await practice_plan(alice)
        for label in (*["Trot"] * trots, *["Walk"] * (7 - trots), "Seal"):
            await alice.taps(card, label)
    card = await practice_plan(alice)
    assert [each.lower().count("trot") for each in card.options] == [4, 2, 3, 0]
    await alice.picks(card, card.options[1])
    assert paces_on(card) == ["trot"] * 2 + ["walk"] * 5
    await alice.picks(card, "Another ready plan")
    assert "gallop" in paces_on(card)

    await under_way(alice, bob)
    await next_round(table)
    ((_, bout, side),) = saved(table).record_of(saved(table).players[alice.id])
    assert {each.paces[side] for each in bout.duel.tilt.passes} <= {"trot", "walk"}
    await alice.deletes()
    assert table.query("SELECT * FROM recent_plans") == []


async def test_a_control_for_a_plan_that_cannot_be_is_refused(table, alice, bob):
    card = await practice_plan(alice)
    duel, spent = int(card.control("Seal").split(":")[2]), Plan((Pace.GALLOP,) * 3).number
    await under_way(alice, bob, mode="joust")
    sheet = await alice.taps(await alice.types("tournament"), "Plan")
    bout = sheet.control("Seal").split(":")[2]
    for press, told in (
        (controls.show_plan(duel, 10**9, 0).id, "no such plan"),
        (controls.add_pace(duel, spent, Pace.TROT, 0).id, "would cost 13"),
        (f"grue:tournament-seal-picks:{bout}:99", "no such plan"),
        (f"grue:tournament-seal-plan:{bout}:0", "no paces in a joust"),
    ):
        assert told in (await alice.presses(card, press)).text
