"""The controls on a duel's message, and on the cards that lead to one."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from bot.duels import cards, lobby, picking, replays, standings
from bot.duels.billing import MODES
from bot.duels.challenges import Terms, challenge, challenge_person, practise
from bot.duels.director import Shown, direct, frame_now
from bot.duels.records import dice_for, present_duel, save_step
from bot.exploring.presses import showing
from bot.exploring.visit import begin_visit
from bot.store.database import Transaction
from bot.store.duels import DuelRecord, Playback
from bot.ui.acts import Act
from bot.ui.request import Opens, Person, Request, Route
from game.dice import Dice
from game.duels import challenging, fighting
from game.duels.entrants import entrant
from game.duels.model import FORGOTTEN, Duel, Picks
from game.duels.roster import knight_named, roster, roster_menu
from game.errors import Refusal

SECONDS_TO_KEEP_A_TOKEN = 10 * 60

Move = Callable[[Transaction, Duel, float, Dice], Awaitable[Duel]]


async def _advance(request: Request, duel_id: int, move: Move) -> tuple[Duel, Duel]:
    """Makes a move and redraws the message. Returns the duel before and after."""
    app, message = request.app, request.interaction.message
    async with app.locks[duel_id]:
        async with app.store.transaction() as saves:
            # Judged by when the press came, since waiting for the lock is not the player's fault.
            before = await present_duel(saves, duel_id, request.arrived)
            duel = await move(saves, before.duel, app.now(), dice_for(before))
            addressed = replace(
                before,
                message_id=message.id if message else before.message_id,
                playback=_playback(request, before),
            )
            record = await save_step(saves, addressed, duel)
            frame = frame_now(app, record)
        shown = None
        try:
            sent = await request.show(frame.card)
            shown = Shown(frame, sent.message_id, request.easel)
        finally:
            direct(request.client, duel_id, shown)
    return before.duel, record.duel


def _playback(request: Request, record: DuelRecord) -> Playback:
    """A press's token is dead if its answer is lost, so one that is known to work is kept."""
    known = record.playback
    if known and known.token and request.arrived - known.token_issued < SECONDS_TO_KEEP_A_TOKEN:
        return known
    return Playback(request.interaction.token, request.arrived, request.easel.may_attach)


async def _accept(request: Request, duel_id: int) -> None:
    async def move(saves: Transaction, duel: Duel, now: float, dice: Dice) -> Duel:
        visit = await begin_visit(request, saves)
        return challenging.accept(
            duel, entrant(request.user.id, visit.name, visit.scene), now, dice
        )

    await _advance(request, duel_id, move)


async def _call_off(
    rule: Callable[[Duel, int, float], Duel], request: Request, duel_id: int
) -> None:
    async def move(_: Transaction, duel: Duel, now: float, __: Dice) -> Duel:
        return rule(duel, request.user.id, now)

    await _advance(request, duel_id, move)


async def _pick(rule: Callable[..., Duel], request: Request, duel_id: int, *numbers: int) -> None:
    async def move(_: Transaction, duel: Duel, now: float, dice: Dice) -> Duel:
        return rule(duel, request.user.id, *numbers, now, dice)

    before, after = await _advance(request, duel_id, move)
    # A pick that started the fight is on the message already.
    if after != before and (after.stage, after.exchanges) == (before.stage, before.exchanges):
        picks: Picks = after.sides[after.side_of(request.user.id)].picks
        await request.whisper(picking.picked_card(picks, after.mode))


async def _refresh(request: Request, duel_id: int) -> None:
    await _call_off(lambda duel, *_: duel, request, duel_id)


async def _result(request: Request, duel_id: int) -> None:
    record, story = await replays.fought(request, duel_id)
    if frame_now(request.app, record).next_change is None:
        # The message was left behind, and this press is the way to reach it again.
        await _refresh(request, duel_id)
    else:
        await request.whisper(cards.result_card(record, story))


async def _log(request: Request, duel_id: int, page: int = 0) -> None:
    await request.show(cards.log_card(*await replays.fought(request, duel_id), page))


async def _rematch(request: Request, duel_id: int) -> None:
    async with request.app.store.transaction() as saves:
        duel = (await present_duel(saves, duel_id, request.arrived)).duel
    rival, terms = duel.sides[1 - duel.side_of(request.user.id)], Terms(duel.mode, duel.even)
    if duel.is_practice and (knight := knight_named(rival.name)):
        await practise(request, knight, terms)
    elif rival.id == FORGOTTEN or duel.is_practice:
        raise Refusal("That opponent has left the game. Start a new duel with /duel.")
    else:
        await challenge(request, rival, terms)


async def _challenge(request: Request, mode: int, person: Person | None = None) -> None:
    await challenge_person(request, person, Terms(MODES[mode]))


async def _practise(request: Request, even: int, mode: int, number: int) -> None:
    await practise(request, roster()[roster_menu().index(number)], Terms(MODES[mode], bool(even)))


ROUTES: dict[str, Route] = {
    Act.RIVALS: showing(lobby.rivals),
    Act.CHALLENGE: Route(_challenge, Opens.PUBLIC),
    Act.CHALLENGE_ANYBODY: Route(_challenge, Opens.PUBLIC),
    Act.KNIGHTS: showing(lobby.knights),
    Act.PRACTISE: Route(_practise, Opens.PRIVATE),
    Act.PRACTISE_AGAIN: Route(_rematch, Opens.PRIVATE),
    Act.ACCEPT: Route(_accept),
    Act.DECLINE: Route(partial(_call_off, challenging.decline)),
    Act.WITHDRAW: Route(partial(_call_off, challenging.withdraw)),
    Act.PICK: Route(partial(_pick, fighting.pick_weapon)),
    Act.PICK_BUILD: Route(partial(_pick, fighting.pick_build)),
    Act.PICK_STANCE: Route(partial(_pick, fighting.pick_stance)),
    Act.REFRESH: Route(_refresh),
    Act.RESULT: Route(_result),
    Act.LOG: Route(_log, Opens.PRIVATE),
    Act.LOG_PAGE: Route(_log),
    Act.REMATCH: Route(_rematch, Opens.PUBLIC),
    Act.LADDER: showing(standings.leaderboard),
    Act.REPLAYS: showing(replays.replays),
    Act.REPLAY: Route(replays.replay),
    Act.SKIP_REPLAY: Route(replays.skip_replay),
}
