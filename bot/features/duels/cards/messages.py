"""A duel's own message, which everybody sees, and the frames that it shares with a seat."""

from collections.abc import Callable
from functools import partial

from discord import ButtonStyle
from msgspec.structs import replace

from bot.arena.replays import analysis_button, log_button, skip_button
from bot.core.app import App
from bot.core.live import Frame, live_message
from bot.features.duels import controls
from bot.features.duels.cards import fights
from bot.features.duels.store import duels, pings
from bot.features.duels.store.duels import StoredDuel
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row
from bot.ui.controls import button
from bot.ui.markup import bold, small
from game.duels.contest import ANYBODY
from game.duels.model import Duel, Stage
from game.duels.telling import story_of
from game.fights.story_parts import Story
from game.language.speech import all_of, say, say_as
from game.world.model import World


@live_message(duels.MESSAGE_KIND)
async def duel_message(app: App, transaction: Transaction, message: LiveMessage) -> Frame | None:
    record = await duels.caught_up(app, transaction, message.subject, app.now())
    if record is None or (record.duel.is_practice and not message.token):
        return None  # A private card cannot be edited without its token.
    frame, rival = (
        frame_of(app, record, partial(_still_card, app.world, record)),
        record.duel.opponent.id,
    )
    is_asked = record.duel.stage is Stage.CHALLENGED and rival > ANYBODY
    is_called = is_asked and await pings.are_wanted(transaction, rival)
    return replace(frame, mentioning=rival) if is_called else frame


def _still_card(world: World, record: StoredDuel, story: Story | None, deadline: float) -> Card:
    duel = record.duel
    if duel.stage is Stage.CHALLENGED:
        seal = button(say("Seal your pick"), controls.seal(record.id), emoji="🤫")
        return fights.challenge_card(
            duel,
            world,
            deadline,
            row(*answer_buttons(record), withdraw_button(record)),
            row(
                None if duel.has_picked(0) else seal,
                fights.plan_button(record),
                controls.rules_button(record.id),
            ),
        )
    if duel.stage is Stage.PICKING:
        return fights.asking_card(record, story, deadline)
    return final_card(record, story)


def answer_buttons(record: StoredDuel) -> list[Component]:
    accept = button(say("Accept"), controls.accept(record.id), style=ButtonStyle.success)
    decline = button(say("Decline"), controls.decline(record.id), style=ButtonStyle.danger)
    return [accept] if record.duel.is_open else [accept, decline]


def withdraw_button(record: StoredDuel) -> Component:
    return button(say_as("challenge", "Withdraw"), controls.withdraw(record.id))


def frame_of(
    app: App, record: StoredDuel, still_card: Callable[[Story | None, float], Card]
) -> Frame:
    """`still_card` takes any story so far, and the deadline."""
    duel, now = record.duel, app.now()
    deadline, awaits_more = record.deadline(app) or 0, not duel.is_over
    if story := story_of(duel, app.world):
        pacing = record.pacing(app)
        shown = duel.rounds_told + pacing.rounds_shown(now)
        if (next_round := pacing.next_change(now)) is not None:
            skip = skip_button(controls.result(record.id))
            foot = row(skip if duel.is_over else controls.refresh_button(record.id))
            playing = fights.fight_card(record, story, shown, foot, playing=True)
            return Frame(playing, (duel, "playing", shown), next_round, awaits_more)

    return Frame(still_card(story, deadline), (duel, deadline), None, awaits_more)


def final_card(record: StoredDuel, story: Story | None, *foot: Part, again: bool = True) -> Card:
    duel = record.duel
    label = say("Rematch") if duel.stage in (Stage.FOUGHT, Stage.VOID) else say("Challenge again")
    press = (controls.practise_again if duel.is_practice else controls.rematch)(record.id)
    rematch = button(label, press, emoji="🔁", style=ButtonStyle.primary) if again else None
    if duel.stage is not Stage.FOUGHT:
        return fights.called_off_card(duel, row(rematch), *foot)
    if story is None:
        return fights.walkover_card(record, row(rematch), *foot)
    ways_on = row(rematch, _onward(duel), *study_buttons(record))
    return fights.fight_card(record, story, len(story.rounds), ways_on, *foot)


def study_buttons(record: StoredDuel) -> list[Component | None]:
    analysis = analysis_button(record.duel, controls.analysis(record.id))
    return [analysis, log_button(controls.log(record.id))]


def _onward(duel: Duel) -> Component | None:
    if duel.match and duel.match.after(duel.winning_side).is_won:
        return button(
            say("Who is next?"), controls.open_knights(duel.mode), style=ButtonStyle.success
        )
    if duel.mode.sequel and any(side.is_debutant for side in duel.sides):
        return controls.try_button(duel.mode.sequel)
    return None


def ping_card(record: StoredDuel, players: list[int]) -> Card:
    duel = record.duel
    called = all_of([f"<@{player}>" for player in players])
    if len(players) == 1:
        rival = bold(duel.names[1 - duel.side_of(players[0])])
        said = say("{player}, it is your move against {rival}.", player=called, rival=rival)
    else:
        said = say("{players}, it is your move against each other.", players=called)
    return card(
        Colour.QUIET,
        lines(
            f"{duel.rules.icon} {said}",
            small(say("`/duels` can turn these pings off.")),
        ),
        row(
            button(
                say("Make your move"), controls.answer_ping(record.id), style=ButtonStyle.primary
            )
        ),
    )
