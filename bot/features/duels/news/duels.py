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
from game.words import counted

KNIGHT_TITLES = {
    rung: Title(200 + rung, rider.title, f"Beat {rider.name} at the tilt")
    for rung, rider in enumerate(LADDER, 1)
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
        result = "It is playing now." if record.is_playing(reader.app) else escape(outcome(duel))
        said = f"⚔️ Your duel with {rival}, in {event}, is settled. {result}"
        if duel.fight and duel.fight.rounds:
            return Told(said, button(f"Replay with {name}", controls.replay(duel_id)))
    else:
        challenge = "open challenge" if duel.is_open else f"challenge to {rival}"
        said = {
            Stage.DECLINED: f"{rival} declined your challenge to {event}.",
            Stage.VOID: f"Your duel with {rival}, in {event}, is called off.",
        }.get(duel.stage, f"Your {challenge} has lapsed.")
    return Told(f"⚔️ {said}", button("See the duel", controls.open_seat(duel_id)))


async def _theirs(reader: Reader, duel_id: int) -> tuple[StoredDuel | None, int]:
    record = await duels.find(reader.transaction, duel_id)
    if record and reader.player in (side.id for side in record.duel.sides):
        return record, record.duel.side_of(reader.player)
    return None, 0


@notice("try-mode")
async def offered(reader: Reader, mode: NumberedMode) -> Told | None:
    if await players.has_fought(reader.transaction, reader.player, mode):
        return None
    said = f"{mode.rules.icon} Ready for **{mode.rules.event}**? {mode.rules.pitch}"
    return Told(said, controls.try_button(mode))


async def waiting(reader: Reader) -> AsyncIterator[Told]:
    records = await duels.open_for(reader.transaction, reader.player)
    theirs = [each for each in records if lobby.is_their_move(each.duel, reader.player)]
    for record in theirs:
        yield _their_move(reader, record)
    if others := len(records) - len(theirs):
        told = f"⚔️ You are waiting for others in {counted(others, 'duel')}."
        yield Told(told, button("Duels", controls.open_duels(0)), is_offer=True)
    elif not theirs:
        told = "⚔️ Challenge a friend, or a knight."
        yield Told(told, button("Duel", controls.rivals()), is_offer=True)


def _their_move(reader: Reader, record: StoredDuel) -> Told:
    duel, ends = record.duel, record.deadline(reader.app)
    side, event, when = duel.side_of(reader.player), duel.rules.event, countdown(ends or 0)
    rival = bold(known_as(duel, 1 - side))
    if duel.stage is Stage.CHALLENGED:
        said = f"⚔️ {rival} challenges you to {event}. Last chance: {when}."
    else:
        said = f"⚔️ It is your move against {rival}, in {event}. Time is up {when}."
    way_in = lobby.answer_button(record, side)
    return Told(said, way_in, ends, is_from_a_friend=True, shown_on=record.id, serial=duel.since)


@reporter("duel")
async def results(edition: Edition, filed: Sequence[Happening]) -> Items:
    """The subject is 1 for a draw. The detail is how far below the loser the winner was rated."""
    name = edition.names.markup
    upset = max(filed, key=lambda each: each.detail, default=None)
    if upset and upset.detail >= LEAST_GAP_FOR_AN_UPSET:
        aside = edition.one_of(
            "The bookmaker has gone to lie down.", "The horse is being blamed.", "There were gasps."
        )
        yield Item(
            Weight.NOTABLE + min(upset.detail // 10, 15),
            f"💥 {await name(upset.player)} beat {await name(upset.rival)}, who was rated "
            f"{upset.detail} points higher. {aside}",
            "Favourite flattened",
            "knight_fallen",
        )
    elif len(filed) == 1:
        verb = "drew with" if filed[0].subject else "beat"
        aside = edition.one_of("Both went home to tea.", "Nobody was hurt much.", "Words were had.")
        told = f"⚔️ {await name(filed[0].player)} {verb} {await name(filed[0].rival)}. {aside}"
        yield Item(Weight.SMALL, told, "Friends fall out", "baguette")
    elif filed:
        told = f"⚔️ {counted(len(filed), 'duel')} disturbed the peace."
        wins = Counter(each.player for each in filed if each.player and not each.subject)
        if (best := sole_leader(wins)) and wins[best] > 1:
            told += f" {await name(best)} won {wins[best]}."
        yield Item(Weight.SMALL + min(len(filed), 10), told, "Peace disturbed", "sword")


async def on_profile(visit: Visit, person: User) -> str:
    return lines(await duel_record(visit, person), await _knights_beaten(visit, person))


async def _knights_beaten(visit: Visit, person: User) -> str | None:
    if not (beaten := (await players.climb_of(visit.transaction, person.id)).beaten):
        return None
    names = (escape(rider.name) for rung, rider in enumerate(LADDER, 1) if rung in beaten)
    return lines(
        f"🐎 Has beaten **{len(beaten)}** of the {len(LADDER)} knights", small(", ".join(names))
    )
