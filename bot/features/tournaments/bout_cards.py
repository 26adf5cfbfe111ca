"""A bout as a card, whether it is live or played again."""

from dataclasses import replace

from bot.fights import story_cards
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Part, card
from bot.ui.markup import escape, small
from game.duels.model import Duel
from game.duels.telling import story_of
from game.errors import Refusal
from game.fights.story import Story
from game.pictures.fight_views import duel_view
from game.tournaments import telling
from game.tournaments.model import Bout, Tournament


def heading(tournament: Tournament, bout: Bout) -> str:
    rules = tournament.mode.rules
    return story_cards.title(rules.icon, telling.round_name(tournament, bout.round))


def told(bout: Bout) -> tuple[Duel, Story]:
    if bout.duel is None or (story := story_of(bout.duel)) is None:
        raise Refusal("That bout has not been ridden yet.")
    return replace(bout.duel, rounds_told=0), story


def bout_card(
    tournament: Tournament, bout: Bout, shown: int | None, *foot: Part, asking: bool = False
) -> Card:
    """After that many rounds or, with None, at its end."""
    duel, story = told(bout)
    over = shown is None
    ruling = telling.ruling(tournament, bout) if over else None
    return card(
        Colour.VICTORY if over else Colour.DUEL,
        *story_cards.playback(
            heading(tournament, bout),
            drawings.duel(duel_view(duel, over=over, shown=shown)),
            story,
            len(story.rounds) if shown is None else shown,
            over=over,
            brief=over or duel.exchanges > 0,
            asking=asking,
        ),
        ruling and small(escape(ruling)),
        *foot,
    )
