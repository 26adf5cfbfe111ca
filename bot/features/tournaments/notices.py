"""Tells a league's riders of their bouts, at the foot of whatever they next look at."""

from bot.core.inbox import Told, notice
from bot.core.panels import Panel
from bot.features.tournaments import links, stored, wording
from bot.ui.markup import bold, countdown
from game.tournaments import telling
from game.tournaments.model import Phase


@notice("tournament-turn")
async def your_turn(panel: Panel, tournament_id: int) -> Told | None:
    if (record := await stored.find(panel.saves, tournament_id)) is None:
        return None
    tournament = record.tournament
    if tournament.phase is Phase.WON:
        told = f"The league is over. {wording.crowning(tournament)}"
        return Told(told, links.from_afar(record.id, "See the league"))
    if (place := tournament.bout_for(panel.player.id)) is None:
        return None
    bout = tournament.bouts[place[0]]
    rival = bold(telling.names_in(tournament, bout)[1 - place[1]])
    if bout.is_fought:
        told = f"Your league bout against {rival} is ready to watch."
    else:
        told = f"In the league, you meet {rival} {countdown(tournament.due)}."
    return Told(told, links.from_afar(record.id))
