"""A duel's cards at every stage. Whoever shows one supplies its controls."""

from collections.abc import Sequence

from bot.features.duels.stored import StoredDuel
from bot.fights import story_cards, story_text
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Component, Part, card, gap, lines, row
from bot.ui.markup import bold, countdown, escape, small
from game.duels.ladder import RATED_DUELS_A_DAY
from game.duels.model import Duel, Stage
from game.fights.odds import percent
from game.fights.story import Story, introduce_creature
from game.pictures.fight_views import duel_view


def title(duel: Duel) -> str:
    return story_cards.title(duel.rules.icon, duel.rules.title + " practice" * duel.is_practice)


def fight_card(record: StoredDuel, story: Story, shown: int, *controls: Part) -> Card:
    duel = record.duel
    over = duel.stage is Stage.FOUGHT and shown == len(story.rounds)
    return card(
        Colour.VICTORY if over else Colour.DUEL,
        *story_cards.playback(
            title(duel),
            drawings.duel(duel_view(duel, over=over)),
            story,
            shown,
            over=over,
            odds=_odds(duel),
            brief=duel.exchanges > 0,
        ),
        _verdict(record) if over else _reveal(duel, story, shown),
        *controls,
    )


def result_card(record: StoredDuel, story: Story, *controls: Part) -> Card:
    return card(
        Colour.VICTORY,
        story_text.bars(story, len(story.rounds)),
        story_text.ending(story),
        _verdict(record),
        *controls,
    )


def challenge_card(duel: Duel, answers: Sequence[Component | None]) -> Card:
    thrown = f"{bold(duel.challenger.name)} throws down the gauntlet!"
    terms = duel.rules.pitch
    if duel.rules.uses_gear:
        known = duel.sides[:1] if duel.is_open else duel.sides
        terms = lines(
            story_text.fighters([introduce_creature(side.creature) for side in known]), _odds(duel)
        )
    return card(
        Colour.DUEL,
        lines(
            title(duel),
            f"{thrown} Anybody may pick it up."
            if duel.is_open
            else f"<@{duel.opponent.id}>, {thrown}",
        ),
        drawings.duel(duel_view(duel, over=False)),
        terms,
        gap(),
        row(*answers),
        small(f"This lapses {countdown(duel.deadline or 0)}. No duel can cost you a treasure."),
    )


def called_off_card(duel: Duel, *controls: Part) -> Card:
    challenger, opponent = (bold(side.name) for side in duel.sides)
    event = duel.rules.event
    said = {
        Stage.DECLINED: f"🕊️ {opponent} declined {challenger}'s challenge to {event}.",
        Stage.WITHDRAWN: f"🏳️ {challenger} withdrew their challenge to {opponent}.",
        Stage.LAPSED: f"⌛ {challenger} challenged {opponent} to {event}, but it has lapsed.",
    }
    return card(Colour.QUIET, said[duel.stage], *controls)


def _odds(duel: Duel) -> str | None:
    if duel.odds is None:
        return None
    if duel.is_open and not duel.even:
        return f"🎲 {percent(duel.odds.first)} to win against a newcomer"
    first, second = (
        f"{escape(side.name)} {percent(duel.odds.of(at))}" for at, side in enumerate(duel.sides)
    )
    draw = f" · draw {percent(duel.odds.draw)}" if duel.odds.draw else ""
    return f"🎲 {first} · {second}{draw}"


def _verdict(record: StoredDuel) -> str:
    duel = record.duel
    changes = [
        f"{escape(side.name)} {after} ({after - before:+})"
        for side, (before, after) in zip(duel.sides, duel.ratings, strict=False)
    ]
    unrated = f"Unrated: only a pair's first {RATED_DUELS_A_DAY} duels of a day count."
    on_ladder = record.guild_id and not duel.is_practice
    return lines(
        f"😲 **An upset!** That was a {percent(duel.upset)} chance." if duel.upset else None,
        small(f"📈 {' · '.join(changes)}" if changes else unrated) if on_ladder else None,
    )


def _reveal(duel: Duel, story: Story, shown: int) -> str | None:
    """The picks of an exchange that is about to be played."""
    if duel.exchanges and shown == duel.rounds_told < len(story.rounds):
        return f"### 🎭 {escape(story.rounds[shown].lines[0].text)}"
    return None
