"""Steps of a duel, for players at the table."""

HOUR, DAY = 3600, 86_400


async def accepted(challenger, opponent, mode="combat", **options):
    message = await challenger.types("duel", opponent=opponent, mode=mode, **options)
    await opponent.taps(message, "Accept")
    return message


async def accepted_late(challenger, opponent, mode="joust"):
    message = await challenger.types("duel", opponent=opponent, mode=mode)
    await challenger.table.wait(2 * HOUR)
    await opponent.taps(message, "Accept")
    return message


async def pick_once(player, message):
    """Answers whatever the duel is asking."""
    for label in {"Guarded", "Walk"}.intersection(message.labels):
        await player.taps(message, label)
    for nth in range(len(message.menus)):
        await player.picks(message, "", nth)


async def play_out(message, *players):
    for _ in range(40):
        if "Rematch" in message.labels:
            return
        for player in players:
            await pick_once(player, message)
        await players[0].table.wait(30)
    raise AssertionError(f"The duel never ended:\n{message.text}")


def stages(table):
    return [stage for (stage,) in table.query("SELECT stage FROM duels ORDER BY id")]


async def beat(winner, loser):
    """A rated win, by concession."""
    message = await accepted(winner, loser, "joust")
    ((duel_id,),) = winner.table.query("SELECT max(id) FROM duels")
    await loser.presses(message, f"grue:concede:{duel_id}")
