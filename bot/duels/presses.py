"""The controls on a duel's message."""

from collections.abc import Callable
from dataclasses import replace

from bot.duels import cards
from bot.duels.challenges import Rival, challenge, challenge_person
from bot.duels.director import direct, frame_now, present_duel
from bot.exploring.buttons import back as back_button
from bot.store.duels import DuelRecord, Playback
from bot.ui.controls import Act
from bot.ui.request import Opens, Person, Request, Route
from game.dice import Dice, SeededDice
from game.errors import Refusal
from game.fights import duel as rules
from game.fights.duel import Duel, Mode
from game.fights.story import Story, tell

Move = Callable[[Duel, float, Dice], Duel]


async def _advance(request: Request, duel_id: int, move: Move) -> tuple[Duel, Duel]:
    """Makes a move and redraws the message. Returns the duel before and after."""
    app, interaction = request.app, request.interaction
    async with app.locks[duel_id]:
        async with app.store.transaction() as saves:
            # Judged by when the press came, since waiting for the lock is not the player's fault.
            before = await present_duel(saves, duel_id, request.arrived)
            record = replace(
                before,
                duel=move(before.duel, app.now(), SeededDice(before.seed)),
                message_id=interaction.message.id if interaction.message else before.message_id,
            )
            await saves.duels.save(replace(record, playback=_playback(request, before)))
            frame = frame_now(app, record)
        shown = None
        try:
            await request.show(frame.card)
            shown = frame
        finally:
            direct(request.client, duel_id, shown)
    return before.duel, record.duel


def _playback(request: Request, record: DuelRecord) -> Playback:
    """Keeps a token that is known to work for as long as it will outlast the playback."""
    if record.playback and request.arrived - record.playback.token_issued < 10 * 60:
        return record.playback
    return Playback(request.interaction.token, request.arrived)


async def _accept(request: Request, duel_id: int) -> None:
    player = request.user.id
    await _advance(request, duel_id, lambda duel, now, dice: rules.accept(duel, player, now, dice))


async def _decline(request: Request, duel_id: int) -> None:
    await _advance(request, duel_id, lambda duel, now, _: rules.decline(duel, request.user.id, now))


async def _withdraw(request: Request, duel_id: int) -> None:
    player = request.user.id
    await _advance(request, duel_id, lambda duel, now, _: rules.withdraw(duel, player, now))


async def _pick(request: Request, duel_id: int, number: int) -> None:
    player = request.user.id
    before, after = await _advance(
        request, duel_id, lambda duel, now, dice: rules.pick(duel, player, number, now, dice)
    )
    if after is not before and after.fight is None:
        await request.whisper(cards.picked_card(before.armoury[number - 1]))


async def _refresh(request: Request, duel_id: int) -> None:
    await _advance(request, duel_id, lambda duel, *_: duel)


async def _result(request: Request, duel_id: int) -> None:
    record, story = await _fought(request, duel_id)
    if frame_now(request.app, record).next_change is None:
        # The message was left behind, and this press is the way to reach it again.
        await _refresh(request, duel_id)
    else:
        await request.whisper(cards.result_card(record, story))


async def _log(request: Request, duel_id: int, page: int = 0) -> None:
    await request.show(cards.log_card(*await _fought(request, duel_id), page))


async def _rematch(request: Request, duel_id: int) -> None:
    duel = (await _present(request, duel_id)).duel
    rival = duel.sides[1 - duel.side_of(request.user.id)]
    await challenge(request, Rival(rival.id, rival.name), duel.mode)


async def _rivals(request: Request) -> None:
    await request.show(cards.rivals_card(list(Mode), back_button("Cancel")))


async def _challenge(request: Request, number: int, person: Person) -> None:
    (mode,) = (mode for mode, billing in cards.BILLINGS.items() if billing.number == number)
    await challenge_person(request, person, mode)


async def _present(request: Request, duel_id: int) -> DuelRecord:
    async with request.app.store.transaction() as saves:
        return await present_duel(saves, duel_id, request.arrived)


async def _fought(request: Request, duel_id: int) -> tuple[DuelRecord, Story]:
    record = await _present(request, duel_id)
    if record.duel.fight is None:
        raise Refusal("There is no record of that fight. Start a new one with /duel.")
    return record, tell(record.duel.fight)


ROUTES: dict[str, Route] = {
    Act.RIVALS: Route(_rivals),
    Act.CHALLENGE: Route(_challenge, Opens.PUBLIC),
    Act.ACCEPT: Route(_accept),
    Act.DECLINE: Route(_decline),
    Act.WITHDRAW: Route(_withdraw),
    Act.PICK: Route(_pick),
    Act.REFRESH: Route(_refresh),
    Act.RESULT: Route(_result),
    Act.LOG: Route(_log, Opens.PRIVATE),
    Act.LOG_PAGE: Route(_log),
    Act.REMATCH: Route(_rematch, Opens.PUBLIC),
}
