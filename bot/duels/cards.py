"""A duel's public message at every stage, and the private cards that go with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from bot.fights import story_cards, story_text
from bot.fights.pacing import Pacing
from bot.store.duels import DuelRecord
from bot.ui.cards import Card, Colour, Part, card, gap, lines, row, rule
from bot.ui.controls import Act, Control, button, menu, option, user_menu
from bot.ui.markup import bold, countdown, escape, small
from game.fights.armoury import default_weapon
from game.fights.duel import Duel, Mode, Stage
from game.fights.joust import DUEL_STAMINA, Lance
from game.fights.story import Story, introduce_creature, lance_figures, tell
from game.words import counted


@dataclass(frozen=True)
class Billing:
    number: int
    """Stands for the mode in control ids."""
    icon: str
    title: str
    event: str


BILLINGS = {
    Mode.COMBAT: Billing(0, "⚔️", "Creature combat", "combat"),
    Mode.JOUST: Billing(1, "🏇", "Joust", "a joust"),
}
MOST_WEAPONS_LISTED = 8


@dataclass(frozen=True)
class Frame:
    card: Card
    key: object
    """Equal keys mean equal cards."""
    next_change: float | None
    """When the card changes if nobody does anything."""


def frame_of(record: DuelRecord, now: float, round_seconds: float) -> Frame:
    duel = record.duel
    if duel.fight is not None:
        story = tell(duel.fight)
        pacing = Pacing(len(story.rounds), duel.since, round_seconds)
        shown = pacing.rounds_shown(now)
        return Frame(_fight_card(record, story, shown), shown, pacing.next_change(now))
    draw = {Stage.CHALLENGED: _challenge_card, Stage.PICKING: _picking_card}
    return Frame(draw.get(duel.stage, _called_off_card)(record), duel, duel.deadline)


def result_card(record: DuelRecord, story: Story) -> Card:
    return card(
        Colour.VICTORY,
        story_text.bars(story, len(story.rounds)),
        story_text.ending(story),
        row(_log_button(record)),
    )


def log_card(record: DuelRecord, story: Story, index: int) -> Card:
    return story_cards.log_card(_title(record.duel), story, index, (Act.LOG_PAGE, record.id))


def picked_card(weapon: Lance) -> Card:
    return card(
        Colour.QUIET,
        lines(f"🤫 You take the {bold(weapon.name)}.", small(lance_figures(weapon))),
    )


def rivals_card(modes: list[Mode], back: Control, above: Sequence[Part] = ()) -> Card:
    return card(
        Colour.DUEL,
        *above,
        lines("### Whom will you challenge?", "The challenge is posted here, for them to accept."),
        *(
            row(
                user_menu(f"{billing.icon} {billing.title} against…", Act.CHALLENGE, billing.number)
            )
            for billing in map(BILLINGS.__getitem__, modes)
        ),
        row(back),
    )


def _title(duel: Duel) -> str:
    billing = BILLINGS[duel.mode]
    return f"## {billing.icon} {billing.title}"


def _challenge_card(record: DuelRecord) -> Card:
    duel = record.duel
    if duel.mode is Mode.COMBAT:
        terms = story_text.fighters([introduce_creature(side.creature) for side in duel.sides])
    else:
        terms = "Each knight picks a weapon in secret. One hit unhorses; heavy weapons tire you."
    return card(
        Colour.DUEL,
        lines(
            _title(duel),
            f"<@{duel.opponent.id}>, {bold(duel.challenger.name)} throws down the gauntlet!",
        ),
        rule(),
        terms,
        gap(),
        row(
            button("Accept", Act.ACCEPT, record.id, style=ButtonStyle.success),
            button("Decline", Act.DECLINE, record.id, style=ButtonStyle.danger),
            button("Withdraw", Act.WITHDRAW, record.id),
        ),
        small(f"This challenge lapses {countdown(duel.deadline or 0)}."),
    )


def _picking_card(record: DuelRecord) -> Card:
    duel = record.duel
    knights = (
        f"{mark} {bold(side.name)} " + ("is ready ✅" if side.pick else "is choosing…")
        for mark, side in zip(story_text.SIDES, duel.sides, strict=True)
    )
    weapons = [lines(bold(weapon.name), small(_weapon_figures(weapon))) for weapon in duel.armoury]
    options = (option(n, w.name, _weapon_figures(w)) for n, w in enumerate(duel.armoury, 1))
    return card(
        Colour.DUEL,
        lines(_title(duel), *knights),
        rule(),
        f"You have {DUEL_STAMINA} stamina. Unhorse your rival before it runs out, or outlast them.",
        gap(),
        lines(*weapons) if len(weapons) <= MOST_WEAPONS_LISTED else None,
        row(menu("Pick your weapon in secret…", options, Act.PICK, record.id)),
        small(
            f"The flag drops {countdown(duel.deadline or 0)}. "
            f"Whoever has not picked gets the {escape(default_weapon(duel.armoury).name)}."
        ),
        row(button("Refresh", Act.REFRESH, record.id)),
    )


def _weapon_figures(weapon: Lance) -> str:
    rounds = counted(weapon.rounds_from(DUEL_STAMINA), "round")
    return f"{lance_figures(weapon)}, lasts {rounds}"


def _fight_card(record: DuelRecord, story: Story, shown: int) -> Card:
    over = shown == len(story.rounds)
    return card(
        Colour.VICTORY if over else Colour.DUEL,
        *story_cards.playback(_title(record.duel), story, shown),
        row(_rematch_button(record, "Rematch"), _log_button(record))
        if over
        else row(button("Show result", Act.RESULT, record.id, emoji="⏩")),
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


def _rematch_button(record: DuelRecord, label: str) -> Control:
    return button(label, Act.REMATCH, record.id, emoji="🔁", style=ButtonStyle.primary)


def _log_button(record: DuelRecord) -> Control:
    return button("Full log", Act.LOG, record.id, emoji="📜")
