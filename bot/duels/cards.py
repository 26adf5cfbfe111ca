"""A duel's message at every stage."""

from dataclasses import dataclass, replace

from discord import ButtonStyle

from bot.duels import picking
from bot.duels.billing import BILLINGS, title
from bot.fights import story_cards, story_text
from bot.fights.pacing import Pacing
from bot.store.duels import DuelRecord
from bot.ui import drawings
from bot.ui.acts import Act
from bot.ui.cards import Card, Colour, Component, Part, card, gap, lines, row
from bot.ui.controls import button
from bot.ui.markup import bold, countdown, escape, small
from game.duels.ladder import RATED_DUELS_A_DAY
from game.duels.model import Duel, Mode, Stage
from game.fights.odds import percent
from game.fights.story import Story, introduce_creature, tell
from game.pictures.fight_views import duel_view


@dataclass(frozen=True)
class Frame:
    card: Card
    key: object
    """Equal keys mean that the message need not be edited."""
    next_change: float | None
    """When the card changes if nobody does anything."""
    prompts: bool = False
    """Whether it asks for stances, whose clock starts when it is delivered."""


def frame_of(record: DuelRecord, now: float, round_seconds: float) -> Frame:
    duel = record.duel
    key = replace(duel, prompted=None, undelivered=None)
    if duel.fight is None:
        draw = {Stage.CHALLENGED: _challenge_card, Stage.PICKING: picking.arming_card}
        return Frame(draw.get(duel.stage, _called_off_card)(record), key, duel.deadline)
    story = tell(duel.fight)
    pacing = Pacing(len(story.rounds) - duel.rounds_told, duel.since, round_seconds)
    shown = duel.rounds_told + pacing.rounds_shown(now)
    if (next_round := pacing.next_change(now)) is not None:
        skip = button("Show result", Act.RESULT, record.id, emoji="⏩")
        controls = row(skip if duel.stage is Stage.FOUGHT else picking.refresh_button(record))
        return Frame(fight_card(record, story, shown, controls), (key, shown), next_round)
    if duel.stage is Stage.PICKING:
        prompt = picking.stance_prompt(record, now)
        return Frame(fight_card(record, story, shown, *prompt), key, duel.deadline, prompts=True)
    controls = row(_rematch_button(record, "Rematch"), log_button(record))
    return Frame(fight_card(record, story, shown, controls), key, None)


def fight_card(record: DuelRecord, story: Story, shown: int, *controls: Part) -> Card:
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
            brief=duel.mode is Mode.TACTICS,
        ),
        _verdict(record) if over else picking.reveal(duel, story, shown),
        *controls,
    )


def result_card(record: DuelRecord, story: Story) -> Card:
    return card(
        Colour.VICTORY,
        story_text.bars(story, len(story.rounds)),
        story_text.ending(story),
        _verdict(record),
        row(log_button(record)),
    )


def log_card(record: DuelRecord, story: Story, index: int) -> Card:
    return story_cards.log_card(title(record.duel), story, index, (Act.LOG_PAGE, record.id))


def log_button(record: DuelRecord) -> Component:
    return button("Full log", Act.LOG, record.id, emoji="📜")


def _challenge_card(record: DuelRecord) -> Card:
    duel = record.duel
    thrown = f"{bold(duel.challenger.name)} throws down the gauntlet!"
    terms = BILLINGS[duel.mode].pitch
    if duel.mode is Mode.COMBAT:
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
        row(
            button("Accept", Act.ACCEPT, record.id, style=ButtonStyle.success),
            None
            if duel.is_open
            else button("Decline", Act.DECLINE, record.id, style=ButtonStyle.danger),
            button("Withdraw", Act.WITHDRAW, record.id),
        ),
        small(f"This challenge lapses {countdown(duel.deadline or 0)}."),
    )


def _called_off_card(record: DuelRecord) -> Card:
    duel = record.duel
    challenger, opponent = (bold(side.name) for side in duel.sides)
    event = BILLINGS[duel.mode].event
    said = {
        Stage.DECLINED: f"🕊️ {opponent} declined {challenger}'s challenge to {event}.",
        Stage.WITHDRAWN: f"🏳️ {challenger} withdrew their challenge to {opponent}.",
        Stage.LAPSED: f"⌛ {challenger} challenged {opponent} to {event}, but it has lapsed.",
    }
    return card(Colour.QUIET, said[duel.stage], row(_rematch_button(record, "Challenge again")))


def _odds(duel: Duel) -> str | None:
    if duel.odds is None:
        return None
    if duel.is_open and not duel.even:
        return f"🎲 {percent(duel.odds.first)} to win against bare hands"
    first, second = (
        f"{escape(side.name)} {percent(duel.odds.of(at))}" for at, side in enumerate(duel.sides)
    )
    draw = f" · draw {percent(duel.odds.draw)}" if duel.odds.draw else ""
    return f"🎲 {first} · {second}{draw}"


def _verdict(record: DuelRecord) -> str:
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


def _rematch_button(record: DuelRecord, label: str) -> Component:
    act = Act.PRACTISE_AGAIN if record.duel.is_practice else Act.REMATCH
    return button(label, act, record.id, emoji="🔁", style=ButtonStyle.primary)
