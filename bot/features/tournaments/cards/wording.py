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
from game.language.speech import all_of, say, say_count, to_say
from game.tournaments import league, telling
from game.tournaments.model import Bout, Phase, Source, Tournament
from game.tournaments.views import (
    BracketView,
    ChampionView,
    TableView,
    champion_view,
    standings_view,
)

if TYPE_CHECKING:
    from game.pictures.drawing.canvas import Picture

MOST_BOUTS_LISTED = 5
"""On a tournament's own message."""
ROOM_FOR_NAMES = 6 * LINE
MOST_SEERS_NAMED = 3
LONGEST_NAME = 42
"""Once it is escaped. Sixteen results and a table in words then fit one message."""

_OLD_GEAR = (
    to_say("{who} sealed nothing, and fought with earlier gear."),
    to_say("You sealed nothing, and fought with earlier gear."),
)
_STAND_IN_PLANS = {
    Source.RECENT: (
        to_say("{who} sealed nothing, so a recent plan rode."),
        to_say("You sealed nothing, so a recent plan rode."),
    ),
    Source.READY: (
        # Translators: a ready plan is one that the game supplies.
        to_say("{who} sealed nothing, so a ready plan rode."),
        to_say("You sealed nothing, so a ready plan rode."),
    ),
}


def title(tournament: Tournament) -> str:
    if tournament.is_league:
        # Translators: a heading. {mode} is a kind of duel, such as "The tilt" or "Joust".
        return say("{mode} league", mode=tournament.mode.rules.title)
    # Translators: a heading. {mode} is a kind of duel, such as "The tilt" or "Joust".
    return say("{mode} knock-out", mode=tournament.mode.rules.title)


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
    first, second = (isolated(short(name)) for name in telling.names_in(tournament, bout))
    return say("{first} v {second}", first=first, second=second)


def result(tournament: Tournament, bout: Bout) -> str:
    names, side = list(map(short, telling.names_in(tournament, bout))), bout.winning_side
    if side is None:
        told = say("{first} and {second} draw.", first=escape(names[0]), second=escape(names[1]))
    else:
        told = say(
            "{winner} beats {loser}.", winner=bold(names[side]), loser=escape(names[1 - side])
        )
    ruling = telling.ruling(tournament, bout)
    return f"{told} {escape(ruling)}" if ruling else told


def results(tournament: Tournament, bouts: Iterable[Bout]) -> str:
    seen = list(filter(tournament.is_public, bouts))
    told = [result(tournament, bout) for bout in seen]
    is_long = height(*told) > ROOM_FOR_NAMES
    return lines(*map(small if is_long else str, told), foresight(tournament, seen))


def foresight(tournament: Tournament, fought: list[Bout]) -> str | None:
    if not (seers := telling.seers(tournament, fought)):
        return None
    right = [
        # Translators: how many of their predictions came true.
        say("{name} ({right} of {made})", name=escape(short(s.name)), right=s.right, made=s.made)
        for s in seers
        if s.right
    ]
    if not right:
        return small(f"🔮 {say('Every prediction was wrong.')}")
    if (others := len(right) - MOST_SEERS_NAMED) > 0:
        # Translators: ends the list in "Foreseen by {names}."
        right[MOST_SEERS_NAMED:] = [say_count("{count} other", "{count} others", others)]
    return small(f"🔮 {say('Foreseen by {names}.', names=all_of(right))}")


def crowning(tournament: Tournament) -> str:
    name = telling.names(tournament)[tournament.champion or 0]
    return f"🏆 {say('{name} is champion!', name=escape(name))}"


def ending(tournament: Tournament) -> str:
    """Of one that has no champion."""
    kind = telling.format_name(tournament.format)
    if tournament.phase is Phase.CANCELLED:
        return "🏳️ " + say("{kind!c:the} was cancelled.", kind=kind)
    if tournament.is_ridden_out:
        return "💤 " + say("Nobody sealed a plan, so {kind:the} has no champion.", kind=kind)
    if tournament.bouts:
        return "💤 " + say("{kind!c:the} has lapsed: everybody left.", kind=kind)
    return "💤 " + say("{kind!c:the} has lapsed: fewer than two joined.", kind=kind)


def unsealed(tournament: Tournament, bout: Bout, side: int, *, is_own: bool = False) -> str | None:
    """What rode for a silent player, who may be the reader."""
    if (source := bout.sources[side]) in (Source.SEALED, Source.HABIT):
        return None
    theirs, own = _OLD_GEAR if tournament.mode.rules.uses_gear else _STAND_IN_PLANS[source]
    return say(own) if is_own else say(theirs, who=escape(telling.names_in(tournament, bout)[side]))


def field(tournament: Tournament) -> str:
    names = sorted(telling.names(tournament), key=str.casefold)
    if not names:
        return say("Nobody has joined yet.")
    named = [escape(short(name)) for name in names]
    while height(", ".join(named)) > ROOM_FOR_NAMES:
        named.pop()
    listing = ", ".join(named)
    if rest := len(names) - len(named):
        listing = say_count(
            "{names} and {count} more", "{names} and {count} more", rest, names=listing
        )
    return say_count(
        "**{count} player:** {names}", "**{count} players:** {names}", len(names), names=listing
    )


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
    made = menu(say("Watch a duel…"), options)
    # The paper may have two, which must not share an id.
    return row(made and made | {"custom_id": f"{made['custom_id']}#{view.id}"})


def key_of(card: Card) -> object:
    """Equal for cards that look the same, so that no edit is wasted."""
    return [part.key if isinstance(part, Drawing) else part for part in card.parts]


def _draw(view: TableView | BracketView | ChampionView) -> "Picture":
    from game.pictures.tournaments import draw_tournament

    return draw_tournament(view)
