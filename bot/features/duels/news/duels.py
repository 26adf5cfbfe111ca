"""Duels in the inbox, in /today, in the paper and on a profile."""

from collections import Counter
from collections.abc import AsyncIterator, Sequence

from bot.arena.picking import NumberedMode
from bot.core.inbox import Reader, Told, notice
from bot.core.people import User
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.core.titles import Title
from bot.core.visits import Visit
from bot.features.duels import controls
from bot.features.duels.cards import lobby
from bot.features.duels.news.ladder import duel_record
from bot.features.duels.store import duels, players
from bot.features.duels.store.duels import StoredDuel
from bot.ui.cards import lines
from bot.ui.controls import button
from bot.ui.markup import bold, countdown, escape, small
from game.duels.ladder import LEAST_GAP_FOR_AN_UPSET, sole_leader
from game.duels.model import Stage
from game.duels.telling import known_as, outcome
from game.fights.tilt.knights import LADDER
from game.language.speech import say, say_count, to_say

KNIGHT_TITLES = {
    rung: Title(200 + rung, rider.title, rider.deed) for rung, rider in enumerate(LADDER, 1)
}


@notice("duel-ended")
async def ended(reader: Reader, duel_id: int) -> Told | None:
    record, side = await _theirs(reader, duel_id)
    if record is None:
        return None
    duel = record.duel
    rival, event, name = (
        bold(known_as(duel, 1 - side)),
        duel.rules.event,
        lobby.short_name(duel, 1 - side),
    )
    if duel.stage is Stage.FOUGHT:
        result = (
            say("It is playing now.") if record.is_playing(reader.app) else escape(outcome(duel))
        )
        settled = say("Your duel with {rival}, in {event}, is settled.", rival=rival, event=event)
        said = f"{settled} {result}"
        if duel.fight and duel.fight.rounds:
            # Translators: a button, to watch the duel against that rival again.
            label = say("Replay with {rival}", rival=name)
            return Told(f"⚔️ {said}", button(label, controls.replay(duel_id)))
    elif duel.stage is Stage.DECLINED:
        said = say("{rival} declined your challenge to {event}.", rival=rival, event=event)
    elif duel.stage is Stage.VOID:
        said = say("Your duel with {rival}, in {event}, is called off.", rival=rival, event=event)
    elif duel.is_open:
        said = say("Your open challenge has lapsed.")
    else:
        said = say("Your challenge to {rival} has lapsed.", rival=rival)
    return Told(f"⚔️ {said}", button(say("See the duel"), controls.open_seat(duel_id)))


async def _theirs(reader: Reader, duel_id: int) -> tuple[StoredDuel | None, int]:
    record = await duels.find(reader.transaction, duel_id)
    if record and reader.player in (side.id for side in record.duel.sides):
        return record, record.duel.side_of(reader.player)
    return None, 0


@notice("try-mode")
async def offered(reader: Reader, mode: NumberedMode) -> Told | None:
    if await players.has_fought(reader.transaction, reader.player, mode):
        return None
    ready = say("Ready for **{event}**?", event=mode.rules.event)
    said = f"{mode.rules.icon} {ready} {mode.rules.pitch}"
    return Told(said, controls.try_button(mode))


async def waiting(reader: Reader) -> AsyncIterator[Told]:
    records = await duels.open_for(reader.transaction, reader.player)
    theirs = [each for each in records if lobby.is_their_move(each.duel, reader.player)]
    for record in theirs:
        yield _their_move(reader, record)
    if others := len(records) - len(theirs):
        told = "⚔️ " + say_count(
            "You are waiting for others in {count} duel.",
            "You are waiting for others in {count} duels.",
            others,
        )
        yield Told(told, button(say("Duels"), controls.open_duels(0)), is_offer=True)
    elif not theirs:
        told = f"⚔️ {say('Challenge a friend, or a knight.')}"
        yield Told(told, button(say("Duel"), controls.rivals()), is_offer=True)


def _their_move(reader: Reader, record: StoredDuel) -> Told:
    duel, ends = record.duel, record.deadline(reader.app)
    side, event, when = duel.side_of(reader.player), duel.rules.event, countdown(ends or 0)
    rival = bold(known_as(duel, 1 - side))
    if duel.stage is Stage.CHALLENGED:
        # Translators: here and in the next, the last place is such as "in 20 hours".
        message = to_say("{rival} challenges you to {event}. Last chance: {when}.")
    else:
        message = to_say("It is your move against {rival}, in {event}. Time is up {when}.")
    said = f"⚔️ {say(message, rival=rival, event=event, when=when)}"
    way_in = lobby.answer_button(record, side)
    return Told(said, way_in, ends, is_from_a_friend=True, shown_on=record.id, serial=duel.since)


@reporter("duel")
async def results(edition: Edition, filed: Sequence[Happening]) -> Items:
    """The subject is 1 for a draw. The detail is how far below the loser the winner was rated."""
    name = edition.names.markup
    upset = max(filed, key=lambda each: each.detail, default=None)
    if upset and upset.detail >= LEAST_GAP_FOR_AN_UPSET:
        aside = edition.one_of(
            say("The bookmaker has gone to lie down."),
            say("The horse is being blamed."),
            say("There were gasps."),
        )
        told = say(
            "{winner} beat {loser}, who was rated {gap} points higher.",
            winner=await name(upset.player),
            loser=await name(upset.rival),
            gap=upset.detail,
        )
        yield Item(
            Weight.NOTABLE + min(upset.detail // 10, 15),
            f"💥 {told} {aside}",
            # Translators: a front page's banner, of two to four words.
            say("Favourite flattened"),
            "knight_fallen",
        )
    elif len(filed) == 1:
        (only,) = filed
        message = (
            to_say("{player} drew with {rival}.")
            if only.subject
            else to_say("{player} beat {rival}.")
        )
        aside = edition.one_of(
            say("Both went home to tea."), say("Nobody was hurt much."), say("Words were had.")
        )
        told = say(message, player=await name(only.player), rival=await name(only.rival))
        # Translators: a front page's banner, of two to four words.
        yield Item(Weight.SMALL, f"⚔️ {told} {aside}", say("Friends fall out"), "baguette")
    elif filed:
        told = say_count(
            "{count} duel disturbed the peace.", "{count} duels disturbed the peace.", len(filed)
        )
        wins = Counter(each.player for each in filed if each.player and not each.subject)
        if (best := sole_leader(wins)) and wins[best] > 1:
            # Translators: the number is of those duels, and at least two.
            told += " " + say("{player} won {number}.", player=await name(best), number=wins[best])
        # Translators: a front page's banner, of two to four words.
        yield Item(Weight.SMALL + min(len(filed), 10), f"⚔️ {told}", say("Peace disturbed"), "sword")


async def on_profile(visit: Visit, person: User) -> str:
    return lines(await duel_record(visit, person), await _knights_beaten(visit, person))


async def _knights_beaten(visit: Visit, person: User) -> str | None:
    if not (beaten := (await players.climb_of(visit.transaction, person.id)).beaten):
        return None
    names = (escape(rider.label) for rung, rider in enumerate(LADDER, 1) if rung in beaten)
    tally = say(
        "Has beaten **{beaten}** of the {total} knights", beaten=len(beaten), total=len(LADDER)
    )
    return lines(f"🐎 {tally}", small(", ".join(names)))
