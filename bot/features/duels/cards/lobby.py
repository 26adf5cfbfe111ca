"""Private cards for finding a fight by tapping: a rival, a knight, or a duel that is open."""

from functools import partial

from discord import ButtonStyle

from bot.arena.picking import NumberedMode, mode_menu
from bot.core.app import App
from bot.core.boards import show_board
from bot.core.inbox import today_button
from bot.core.naming import name_of
from bot.core.visits import Visit, back
from bot.features.duels import controls
from bot.features.duels.store import players
from bot.features.duels.store.duels import StoredDuel
from bot.ui.cards import Card, Colour, Component, card, lines, row, rule
from bot.ui.controls import Option, button, menu, user_menu
from bot.ui.markup import bold, countdown, escape, isolated, mention, shorten, small
from bot.ui.paging import Page
from game.duels.challenging import MOST_OPEN_DUELS
from game.duels.model import Duel, Stage
from game.duels.modes import CHOOSABLE, Mode, or_successor
from game.duels.roster import roster, roster_menu
from game.duels.telling import known_as
from game.exploring.gear import DUEL_BONUS_CAP
from game.fights.tilt.knights import LADDER, Climb
from game.language.speech import say, say_as

DUELS_A_PAGE = 6
LONGEST_NAME_ON_A_BUTTON = 28


def help_text() -> str:
    apart = say(
        "**No need to be online together.** A challenge waits two days, each pick may take a "
        "day, and silence concedes. You are pinged once, when your move has waited ten minutes. "
        "`/duels` lists them all, and turns pings off."
    )
    limits = say(
        "Your best weapon and armour count for at most +{most} each, and no duel "
        "can cost you a treasure. A server may keep duels to some channels.",
        most=DUEL_BONUS_CAP,
    )
    return lines(*(_purpose(mode, True) for mode in CHOOSABLE), f"🌙 {apart}", small(limits))


async def rivals_card(visit: Visit, friend: int, mode: Mode) -> Card:
    name = await name_of(visit.request, visit.transaction, friend)
    challenge = button(
        say_as("verb", "Challenge"),
        controls.challenge_chosen(mode, friend),
        style=ButtonStyle.primary,
    )
    return card(
        Colour.DUEL,
        *visit.status,
        lines(
            f"### {say('Whom will you challenge?')}",
            *(_purpose(each, each is mode) for each in CHOOSABLE),
        ),
        mode_menu(mode, partial(controls.rival, friend)),
        row(user_menu(say("Choose a friend…"), controls.rival(0, mode))),
        say("Your rival: {name}", name=mention(friend, name)) if friend else None,
        row(
            challenge if friend else None,
            button(
                say("Anybody"),
                controls.challenge_anybody(mode),
                style=ButtonStyle.secondary if friend else ButtonStyle.primary,
            ),
            button(say("A practice knight"), controls.knights(False, mode, 0)),
        ),
        rule(),
        row(
            controls.listing_button(),
            # Translators: a button for the leaderboard.
            button(say_as("leaderboard", "Board"), show_board(controls.LADDER_BOARD)),
            button(say("Replays"), controls.replays()),
            today_button(),
        ),
    )


def _purpose(mode: Mode, is_chosen: bool) -> str:
    line = f"{mode.rules.icon} {bold(mode.rules.title)} · {mode.rules.pitch}"
    return line if is_chosen else small(line)


async def knights_card(visit: Visit, even: bool, mode: NumberedMode, knight: int = 0) -> Card:
    mode = or_successor(mode)
    rules = mode.rules
    if rules.has_knights_ladder:
        climb = await players.climb_of(visit.transaction, visit.player.id)
        knight = knight or climb.next_rung or len(LADDER)
        listing = _ladder(climb)
    else:
        listing = lines(
            f"### {say('Practice')}",
            say("Each of these knights has habits. Learn them, and win."),
            small(" · ".join(escape(each.label) for each in roster())),
        )
    options = (
        Option(each.label, controls.knights(even, mode, number), rules.hint(each), number == knight)
        for number, each in enumerate(roster(), 1)
    )
    chosen = roster()[roster_menu().index(knight)] if knight else None
    fight = button(
        say("Fight!"), controls.practise(even, mode, knight), emoji="⚔️", style=ButtonStyle.primary
    )
    return card(
        Colour.DUEL,
        *visit.status,
        listing,
        mode_menu(mode, partial(controls.practice_mode, even, knight)),
        row(menu(say("Choose a knight…"), options)),
        lines(small(escape(chosen.told_fame)), f"💡 {escape(rules.hint(chosen))}")
        if chosen
        else None,
        row(fight if chosen else None, back(), today_button()),
    )


def _ladder(climb: Climb) -> str:
    return lines(
        f"### 🐎 {say('The knights')} · {len(climb.beaten)}/{len(LADDER)}",
        say("Best of three, for a title each.")
        if climb.next_rung
        else say("You have beaten them all. They would like another go."),
        *(_rung(climb, rung, rider.label) for rung, rider in enumerate(LADDER, 1)),
    )


def _rung(climb: Climb, rung: int, name: str) -> str:
    match = climb.under_way.get(rung)
    score = f" · {match.wins}–{match.losses}" if match else ""
    if rung == climb.next_rung:
        return f"👉 {bold(name)}{score or ' · ' + say_as('knight to beat', 'next')}"
    return f"{'✅' if rung in climb.beaten else '▫️'} {escape(name)}{score}"


def open_duels_card(visit: Visit, shown: Page[StoredDuel], *, pings: bool) -> Card:
    app, player = visit.app, visit.player.id
    first = next((each for each in shown.items if is_their_move(each.duel, player)), None)
    most = say("You can have {most} open.", most=MOST_OPEN_DUELS)
    pinging = (
        say("You are pinged once, when your move has waited ten minutes.")
        if pings
        else say("Pings are off, so watch your `/today`.")
    )
    switch = button(
        say("Turn pings off") if pings else say("Turn pings on"),
        controls.set_pings(not pings),
        emoji="🔕" if pings else "🔔",
    )
    return card(
        Colour.DUEL,
        *visit.status,
        lines(f"## ⚔️ {say('Your duels')}", *(_entry(app, each, player) for each in shown.items)),
        None
        if shown.items
        else say("None is open. A `/duel` waits two days for a friend, who need not be online."),
        row(answer_button(first, first.duel.side_of(player))) if first else None,
        row(menu(say("Open one…"), (_option(each, player) for each in shown.items))),
        shown.turner(controls.open_duels),
        rule(),
        small(f"{most} {pinging}"),
        row(switch, today_button()),
    )


def answer_button(record: StoredDuel, side: int) -> Component:
    duel = record.duel
    label, press = (
        say("Answer {rival}", rival=short_name(duel, 1 - side)),
        controls.open_seat(record.id),
    )
    return button(label, press, emoji=duel.rules.icon, style=ButtonStyle.primary)


def short_name(duel: Duel, side: int) -> str:
    return isolated(shorten(known_as(duel, side), LONGEST_NAME_ON_A_BUTTON))


def is_their_move(duel: Duel, player: int) -> bool:
    return duel.side_of(player) in duel.awaited


def rival_of(duel: Duel, player: int) -> str:
    return say("Anybody") if duel.is_open else known_as(duel, 1 - duel.side_of(player))


def _whose_move(duel: Duel, player: int) -> str:
    if is_their_move(duel, player):
        return say("Your move")
    return say("Unanswered") if duel.stage is Stage.CHALLENGED else say("Their move")


def _entry(app: App, record: StoredDuel, player: int) -> str:
    duel = record.duel
    whose = _whose_move(duel, player)
    when = countdown(record.deadline(app) or 0)
    if duel.stage is Stage.CHALLENGED:
        # Translators: here and in the next, the place is such as "in 20 hours".
        ends = say("challenge lapses {when}", when=when)
    else:
        ends = say("time is up {when}", when=when)
    return lines(
        f"{duel.rules.icon} {bold(rival_of(duel, player))} · "
        + (f"👉 **{whose}**" if is_their_move(duel, player) else whose),
        small(f"{duel.rules.title} · {ends}"),
    )


def _option(record: StoredDuel, player: int) -> Option:
    duel = record.duel
    label = f"{duel.rules.icon} {isolated(rival_of(duel, player))}"
    return Option(
        label, controls.open_seat(record.id), f"{_whose_move(duel, player)} · {duel.rules.title}"
    )
