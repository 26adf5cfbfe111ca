"""Why a tilt went as it did, for whoever asks."""

from bot.core.actions import action
from bot.core.request import Opens, Request
from bot.features.duels.logs import fought
from bot.fights.analysis_cards import analysis_card
from game.duels.telling import named_tilt
from game.errors import Refusal


@action("analysis", Opens.PRIVATE)
async def open_analysis(request: Request, duel_id: int) -> None:
    async with request.app.store.transaction() as saves:
        record, _ = await fought(saves, duel_id)
    if not record.duel.rules.has_analysis:
        raise Refusal(f"There is no analysis of {record.duel.rules.event}.")
    await request.show(analysis_card(named_tilt(record.duel), conceded_by=record.duel.conceded_by))
