"""The one way that a duel's next state reaches the database."""

from dataclasses import replace

from bot.store.database import Transaction
from bot.store.duels import DuelRecord
from game.dice import Dice, SeededDice
from game.duels.fighting import catch_up
from game.duels.model import Duel, Stage
from game.errors import Refusal


def dice_for(record: DuelRecord) -> Dice:
    """Each step that rolls gets dice of its own, and all of them follow from the stored seed."""
    duel = record.duel
    return SeededDice(record.seed + (duel.stage is not Stage.CHALLENGED) + duel.exchanges)


async def save_step(saves: Transaction, record: DuelRecord, duel: Duel) -> DuelRecord:
    """A duel enters the ladder in the transaction that settles it, and so exactly once."""
    settled = duel.stage is Stage.FOUGHT and record.duel.stage is not Stage.FOUGHT
    if settled and record.guild_id and not duel.is_practice:
        duel = replace(duel, ratings=await saves.ladder.enter(record.guild_id, duel))
    record = replace(record, duel=duel)
    await saves.duels.save(record)
    return record


async def present_duel(saves: Transaction, duel_id: int, now: float) -> DuelRecord:
    """The duel as it stands at this moment, whether or not a timer has noticed."""
    record = await saves.duels.find(duel_id)
    if record is None:
        raise Refusal("That duel is no longer on record. Start a new one with /duel.")
    duel = catch_up(record.duel, now, dice_for(record))
    return record if duel is record.duel else await save_step(saves, record, duel)
