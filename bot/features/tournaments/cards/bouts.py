"""A bout as a card, as it is played again."""

from dataclasses import replace

from bot.arena import story_cards
from bot.features.tournaments.cards import wording
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Part, card, lines
from bot.ui.markup import escape, small
from game.duels.entrants import duel_view
from game.duels.model import Duel
from game.duels.telling import story_of
from game.errors import Refusal
from game.fights.story_parts import Story
from game.tournaments import telling
from game.tournaments.model import Bout, Tournament


def heading(tournament: Tournament, bout: Bout) -> str:
    rules = tournament.mode.rules
    return story_cards.title(rules.icon, telling.round_name(tournament, bout.round))


def told(bout: Bout) -> tuple[Duel, Story]:
    if not (bout.is_fought and bout.duel) or (story := story_of(bout.duel)) is None:
        raise Refusal("That bout has not been ridden yet.")
    return replace(bout.duel, rounds_told=0), story


def bout_card(tournament: Tournament, bout: Bout, shown: int | None, *foot: Part) -> Card:
    """After that many rounds or, with None, at its end."""
    duel, story = told(bout)
    over = shown is None
    ruling, names = telling.ruling(tournament, bout), telling.names_in(tournament, bout)
    silences = (wording.unsealed(tournament, bout, s, escape(names[s])) for s in (0, 1))
    notes = filter(None, (ruling and escape(ruling), *silences))
    return card(
        Colour.VICTORY if over else Colour.DUEL,
        *story_cards.playback(
            heading(tournament, bout),
            drawings.duel(duel_view(duel, over=over, shown=shown)),
            story,
            len(story.rounds) if shown is None else shown,
            over=over,
            brief=over or duel.exchanges > 0,
        ),
        lines(*map(small, notes)) if over else None,
        *foot,
    )
