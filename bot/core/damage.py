"""What a player is told when a record of their own is damaged, and their way out.

It stays as it is, for the host to mend, until they choose to start again.
"""

from typing import Any

from discord import ButtonStyle
from msgspec import Struct

from bot.core.actions import Action, action
from bot.core.request import Request
from bot.store import damaged_rows
from bot.store.states import StateTable
from bot.store.transaction import Transaction
from bot.ui.cards import Colour, Part, card, lines, row
from bot.ui.controls import button
from game.errors import Refusal
from game.language.speech import say, say_count, to_say

_MENDING = to_say("Whoever hosts gRUe may be able to mend it from a backup.")


class OwnRecord(Struct, frozen=True):
    """A kind that one player owns."""

    number: int
    """Stands for it in controls, so it never changes."""
    table: StateTable[Any]
    called: str
    """From `to_say`."""
    way_on: Action[...]
    """Where they go once it is set aside. It needs no arguments."""

    async def tell(self, request: Request) -> None:
        """For one that they cannot play on without."""
        # Translators: {record} is a noun such as "save", which can be given a gender.
        heading = say("Your {record} is damaged", record=say(self.called))
        told = card(
            Colour.DUEL,
            lines(
                f"### {heading}",
                say("It is nothing that you did.") + " " + say(_MENDING),
                say(
                    "You can wait for that, or start it again now. The damaged one is kept for the "
                    "host, and all else of yours stays."
                ),
            ),
            row(
                button(say("Start again"), set_aside(self.number), style=ButtonStyle.danger),
                button(say("Try again"), self.way_on()),
            ),
        )
        pressed = request.interaction.message
        is_on_a_private_card = request.replaces and pressed and pressed.flags.ephemeral
        await (request.show if is_on_a_private_card else request.tell_privately)(told)

    async def warning(self, transaction: Transaction, player: int) -> list[Part]:
        """For the foot of a list that leaves them out."""
        if not (damaged := await damaged_rows.owned_by(transaction, self.table, player)):
            return []
        harm = say_count(
            "The record of {count} thing that you made is damaged.",
            "The record of {count} things that you made is damaged.",
            len(damaged),
        )
        way_out = say("Or set it aside for them, and make it again.")
        return [
            f"⚠️ {harm} {say(_MENDING)} {way_out}",
            row(button(say("Set it aside"), set_aside(self.number))),
        ]


@action("set-aside")
async def set_aside(request: Request, kind: int) -> None:
    if (record := request.app.features.numbered(OwnRecord).get(kind)) is None:
        raise Refusal(say("That is no longer on record."))
    async with request.app.store.transaction() as transaction:
        await damaged_rows.set_aside_own(
            transaction, record.table, request.player.id, request.arrived
        )
    await record.way_on.run(request)
