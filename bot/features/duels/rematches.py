"""The same duel again, from the button on one that is over."""

from discord import ButtonStyle

from bot.core.actions import action
from bot.core.people import Person
from bot.core.request import Opens, Request
from bot.features.duels import challenges, stored
from bot.features.duels.challenges import Terms
from bot.features.duels.stored import StoredDuel
from bot.ui.cards import Component
from bot.ui.controls import button
from game.duels.model import FORGOTTEN
from game.duels.roster import knight_named
from game.errors import Refusal


def rematch_button(record: StoredDuel, label: str) -> Component:
    again = practise_again if record.duel.is_practice else rematch
    return button(label, again(record.id), emoji="🔁", style=ButtonStyle.primary)


@action("rematch", Opens.PUBLIC)
async def rematch(request: Request, duel_id: int) -> None:
    async with request.app.store.transaction() as saves:
        duel = (await stored.required(request, saves, duel_id)).duel
    rival = duel.sides[1 - duel.side_of(request.player.id)]
    terms = Terms(duel.mode, duel.even, rematch_of=duel_id)
    if duel.is_practice and (knight := knight_named(rival.name)):
        await challenges.practise(request, knight, terms)
    elif rival.id == FORGOTTEN or duel.is_practice:
        raise Refusal(challenges.RIVAL_HAS_LEFT)
    elif duel.is_open:
        await challenges.challenge(request, None, terms)
    else:
        last_known = Person(rival.id, rival.name, username=rival.username)
        present = await challenges.afresh(request.app, request.guild_id, last_known)
        await challenges.challenge(request, present, terms)


@action("practise-again", Opens.PRIVATE)
async def practise_again(request: Request, duel_id: int) -> None:
    await rematch.run(request, duel_id)
