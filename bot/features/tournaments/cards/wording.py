"""The pieces that a tournament's cards share: headings, results, pictures and the replay menu."""

from collections.abc import Iterable
from datetime import tzinfo
from typing import TYPE_CHECKING

from bot.features.tournaments import controls
from bot.features.tournaments.store.tournaments import View
from bot.ui.cards import Card, Drawing, Part, lines, row
from bot.ui.controls import Option, menu
from bot.ui.heights import LINE, height
from bot.ui.markup import bold, escape, isolated, small, width
from game.tournaments import league, telling
from game.tournaments.model import Bout, Phase, Source, Tournament
from game.tournaments.views import (
    BracketView,
    ChampionView,
    TableView,
    champion_view,
    standings_view,
)
from game.words import counted, listed

if TYPE_CHECKING:
    from game.pictures.drawing.canvas import Picture

MOST_BOUTS_LISTED = 5
"""On a tournament's own message."""
ROOM_FOR_NAMES = 6 * LINE
MOST_SEERS_NAMED = 3
LONGEST_NAME = 42
"""Once it is escaped. Sixteen results and a table in words then fit one message."""


def title(tournament: Tournament) -> str:
    return f"{tournament.mode.rules.title} {telling.FORMAT_NAMES[tournament.format]}"


def heading(tournament: Tournament) -> str:
    return f"## {tournament.mode.rules.icon} {title(tournament)}"


def short(name: str) -> str:
    """Keeps the end, which is what tells namesakes apart."""
    shown, kept = name, len(name)
    while width(escape(shown)) > LONGEST_NAME:
        kept -= 1
        shown = f"{name[: kept - kept // 3]}…{name[len(name) - kept // 3 :]}"
    return shown


def pairing(tournament: Tournament, bout: Bout) -> str:
    """Plain text."""
    return " v ".join(isolated(short(name)) for name in telling.names_in(tournament, bout))


def result(tournament: Tournament, bout: Bout) -> str:
    names, side = list(map(short, telling.names_in(tournament, bout))), bout.winning_side
    if side is None:
        told = f"{escape(names[0])} and {escape(names[1])} draw"
    else:
        told = f"{bold(names[side])} beats {escape(names[1 - side])}"
    ruling = telling.ruling(tournament, bout)
    return f"{told}. {escape(ruling)}" if ruling else told


def results(tournament: Tournament, bouts: Iterable[Bout]) -> str:
    seen = list(filter(tournament.is_public, bouts))
    told = [result(tournament, bout) for bout in seen]
    is_long = height(*told) > ROOM_FOR_NAMES
    return lines(*map(small if is_long else str, told), foresight(tournament, seen))


def foresight(tournament: Tournament, fought: list[Bout]) -> str | None:
    if not (seers := telling.seers(tournament, fought)):
        return None
    right = [f"{escape(short(s.name))} ({s.right} of {s.made})" for s in seers if s.right]
    if len(right) > MOST_SEERS_NAMED:
        right[MOST_SEERS_NAMED:] = [counted(len(right) - MOST_SEERS_NAMED, "other")]
    return small(f"🔮 Foreseen by {listed(right)}." if right else "🔮 Every prediction was wrong.")


def crowning(tournament: Tournament) -> str:
    name = telling.names(tournament)[tournament.champion or 0]
    return f"🏆 {escape(name)} is champion!"


def ending(tournament: Tournament) -> str:
    """Of one that has no champion."""
    name = telling.FORMAT_NAMES[tournament.format]
    if tournament.phase is Phase.CANCELLED:
        return f"🏳️ The {name} was cancelled."
    if tournament.is_ridden_out:
        return f"💤 Nobody sealed a plan, so the {name} has no champion."
    why = "everybody left" if tournament.bouts else "fewer than two joined"
    return f"💤 The {name} has lapsed: {why}."


def unsealed(tournament: Tournament, bout: Bout, side: int, who: str) -> str | None:
    """What rode for a silent player. `who` is markup."""
    if (source := bout.sources[side]) in (Source.SEALED, Source.HABIT):
        return None
    if tournament.mode.rules.uses_gear:
        return f"{who} sealed nothing, and fought with earlier gear."
    return f"{who} sealed nothing, so a {source} plan rode."


def field(tournament: Tournament) -> str:
    names = sorted(telling.names(tournament), key=str.casefold)
    if not names:
        return "Nobody has joined yet."
    named = [escape(short(name)) for name in names]
    while height(", ".join(named)) > ROOM_FOR_NAMES:
        named.pop()
    rest = f" and {len(names) - len(named)} more" * (len(named) < len(names))
    return f"**{counted(len(names), 'player')}:** {', '.join(named)}{rest}"


def standings(tournament: Tournament, after: int | None = None) -> Drawing:
    def in_words() -> str:
        names = [escape(short(name)) for name in telling.names(tournament)]
        rows = enumerate(league.table(tournament, after), 1)
        return lines(*(f"`{place}` {names[each.seat]} · **{each.points}**" for place, each in rows))

    words = in_words if tournament.is_league else None
    return Drawing(
        lambda: standings_view(tournament, after), _draw, words, _table_height(tournament)
    )


def _table_height(tournament: Tournament) -> int:
    """A longer table, or a larger bracket, is drawn in two halves."""
    return 48 + 16 * min(len(tournament.entrants), 16)


def trophy(tournament: Tournament, zone: tzinfo) -> Drawing:
    return Drawing(lambda: champion_view(tournament, zone), _draw, height=228)


def replay_menu(view: View, round_number: int, *, from_afar: bool) -> Part:
    tournament, watch = view.tournament, controls.open_replay if from_afar else controls.replay
    options = (
        Option(pairing(tournament, bout), watch(view.bout_id(number)))
        for number, bout in tournament.bouts_of(round_number).items()
        if tournament.is_public(bout)
    )
    made = menu("Watch a duel…", options)
    # The paper may have two, which must not share an id.
    return row(made and made | {"custom_id": f"{made['custom_id']}#{view.id}"})


def key_of(card: Card) -> object:
    """Equal for cards that look the same, so that no edit is wasted."""
    return [part.key if isinstance(part, Drawing) else part for part in card.parts]


def _draw(view: TableView | BracketView | ChampionView) -> "Picture":
    from game.pictures.tournaments import draw_tournament

    return draw_tournament(view)
