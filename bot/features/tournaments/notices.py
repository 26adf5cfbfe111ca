"""Tells a player what a tournament has for them: at the foot of their next card, and in /today."""

from collections.abc import AsyncIterator

from bot.core.inbox import Told, clear, notice
from bot.core.panels import Panel
from bot.features.tournaments import links, stored, wording
from bot.ui.markup import bold, countdown
from game.tournaments import moves, telling
from game.tournaments.model import Phase, Tournament


@notice("tournament-turn")
async def your_turn(panel: Panel, tournament_id: int) -> Told | None:
    if (record := await stored.find(panel.saves, tournament_id)) is None:
        return None
    tournament = record.tournament
    if tournament.phase is Phase.WON:
        told = f"The league is over. {wording.crowning(tournament)}"
        return Told(told, links.from_afar(record.id, "See the league"))
    coming = _next_bout(tournament, panel.player.id)
    return Told(coming, links.from_afar(record.id)) if coming else None


async def waiting(panel: Panel) -> AsyncIterator[Told]:
    found = await stored.unfinished(panel.saves, panel.request.guild_id)
    if not (found and (record := await stored.find(panel.saves, found))):
        return
    tournament, player = record.tournament, panel.player.id
    await clear(panel.saves, player, [your_turn(record.id).stored_as])
    name = telling.FORMAT_NAMES[tournament.format]
    if tournament.phase is Phase.JOINING:
        state = "You are in the" if player in tournament.players else "You can join a"
        told = f"{state} {name}, which starts {countdown(tournament.due)}."
    else:
        may_predict = bool(moves.open_to_predictions(tournament, player))
        watching = f"A {name} is under way{', with bouts to predict' * may_predict}."
        told = _next_bout(tournament, player) or watching
    yield Told(f"🏆 {told}", links.from_afar(record.id, name.capitalize()))


def _next_bout(tournament: Tournament, player: int) -> str | None:
    if (place := tournament.bout_for(player)) is None:
        return None
    number, side = place
    bout, name = tournament.bouts[number], telling.FORMAT_NAMES[tournament.format]
    rival = bold(telling.names_in(tournament, bout)[1 - side])
    if bout.is_fought:
        return f"Your {name} bout against {rival} is ready to watch."
    if not tournament.is_league:
        return f"In the {name}, you meet {rival} now."
    sealed = " Your orders are sealed." * bool(bout.orders[side])
    return f"In the {name}, you meet {rival} {countdown(tournament.due)}.{sealed}"
