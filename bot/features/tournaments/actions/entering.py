"""Opening a tournament, joining and leaving it, starting it and calling it off."""

from typing import Annotated

from discord import ButtonStyle

from bot.core import live
from bot.core.actions import action
from bot.core.app import App
from bot.core.events import PlayerBarred, listener
from bot.core.posting import PUBLIC_POSTS, elsewhere_card, join_in, require_unbarred
from bot.core.request import FORCED_PRIVATE, Opens, Request
from bot.core.signatures import Numbered
from bot.features.tournaments import jobs, store
from bot.features.tournaments.actions.tent import Tent, attach_message, home, serve, tent_action
from bot.features.tournaments.cards import links
from bot.features.tournaments.cards.rules import rules_card
from bot.features.tournaments.store import StoredTournament
from bot.store import live_messages, servers
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, note, row
from bot.ui.controls import Press, button
from game.duels.modes import Mode
from game.errors import Refusal
from game.tournaments import entering, running
from game.tournaments.model import Format, Phase
from game.tournaments.telling import FORMAT_NAMES

NOTHING = card(Colour.QUIET)
"""For a press whose whole answer is on the public message."""
NumberedFormat = Annotated[Format, Numbered({n: each for each, n in links.FORMAT_NUMBERS.items()})]


def server_of(request: Request) -> int:
    if request.guild_id is None:
        raise Refusal("Tournaments are held in servers. Here, try /duel or /practice.")
    return request.guild_id


@action("tournament-new", Opens.PRIVATE)
async def new(request: Request, kind: NumberedFormat) -> None:
    await open_or_show(request, kind, None)


async def open_or_show(request: Request, kind: Format, mode: Mode | None) -> None:
    app, guild_id = request.app, server_of(request)
    async with app.store.transaction() as transaction:
        records = await jobs.keep_time(app, transaction, guild_id)
        present = next((each for each in records if each.tournament.format is kind), None)
        if not (present or (elsewhere := await elsewhere_card(request, transaction))):
            record = await _open(request, transaction, guild_id, kind, mode or Mode.TILT)
    if present:
        taken = f"A server has one {FORMAT_NAMES[kind]} at a time, and this is it."
        await show(request, present, None if mode in (None, present.tournament.mode) else taken)
    elif elsewhere:
        await request.show(elsewhere)
    elif not request.open_in_public():
        await show(request, record)
    elif not await _post(request, record.id):
        async with app.store.transaction() as transaction:
            record = await store.required(app, transaction, record.id)
            await record.advance(app, running.cancel(record.tournament, app.now()))


async def _open(
    request: Request, transaction: Transaction, guild_id: int, kind: Format, mode: Mode
) -> StoredTournament:
    app, clock = request.app, await servers.clock(transaction, guild_id)
    await PUBLIC_POSTS.spend(transaction, request)
    opened = running.opened(
        kind, mode, request.player.id, app.armoury, app.new_seed(), app.now(), clock
    )
    record = await store.begin(transaction, guild_id, request.interaction.channel_id or 0, opened)
    await _enter(request, transaction, record)
    await jobs.keep_time(app, transaction, guild_id)
    return record


async def show(request: Request, record: StoredTournament, refusal: str | None = None) -> None:
    async def step(tent: Tent) -> Card:
        if refusal:
            tent.status.refused(refusal)
        return await home(tent)

    await serve(request, record.id, step)
    if not record.tournament.is_over and await _has_no_message(request.app, record.id):
        again = button("Post it here", post_again(record.id), style=ButtonStyle.primary)
        lost = "It has no public message at present, but it carries on all the same."
        await request.tell_privately(note(lost, row(again)))


async def _has_no_message(app: App, tournament_id: int) -> bool:
    async with app.locks[tournament_id]:
        return await live.is_gone(app, tournament_id)


async def _post(request: Request, tournament_id: int) -> bool:
    """Returns whether others can see it."""
    app = request.app
    async with app.locks[tournament_id]:
        async with app.store.transaction() as transaction:
            record = await store.required(app, transaction, tournament_id)
            frame = await attach_message(request, transaction, record)
        is_private = (await live.show(request, tournament_id, frame)).private
        async with app.store.transaction() as transaction:
            if is_private:
                await live_messages.remove(transaction, tournament_id)
            elif moved := await store.find(transaction, tournament_id):
                await moved.move_to(request.interaction.channel_id or 0)
    if is_private:
        await request.show(note(f"Nobody else could see the tournament. {FORCED_PRIVATE}"))
    return not is_private


@action("tournament-post", Opens.PUBLIC)
async def post_again(request: Request, tournament_id: int) -> None:
    async with request.app.locks["posting", tournament_id]:
        if not await _has_no_message(request.app, tournament_id):
            raise Refusal("The tournament has its message again. One is enough.")
        async with request.app.store.transaction() as transaction:
            if not (elsewhere := await elsewhere_card(request, transaction)):
                await PUBLIC_POSTS.spend(transaction, request)
        await (request.tell_privately(elsewhere) if elsewhere else _post(request, tournament_id))


@tent_action("tournament-home")
async def show_home(tent: Tent, any_id: int) -> Card:
    return await home(tent)


@tent_action("tournament-open", Opens.PRIVATE)
async def open_home(tent: Tent, any_id: int) -> Card:
    return await home(tent)


@tent_action("tournament-rules")
async def show_rules(tent: Tent, tournament_id: int) -> Card:
    return rules_card(await tent.view())


@tent_action("tournament-join")
async def join(tent: Tent, tournament_id: int) -> Card:
    await _enter(tent.request, tent.transaction, tent.record)
    return await home(tent)


@tent_action("tournament-start")
async def start(tent: Tent, tournament_id: int) -> Card:
    await _require_right(tent, "start")
    clock = await servers.clock(tent.transaction, tent.record.guild_id)
    await tent.advance(running.start(tent.tournament, tent.app.now(), clock))
    return await home(tent)


# A message that format 2 drew has these, until a press redraws it.
join_live = tent_action("tournament-join-live")(join.step)
start_live = tent_action("tournament-start-live")(start.step)
home_live = tent_action("tournament-home-live")(show_home.step)
refresh = tent_action("tournament-refresh")(show_home.step)


@tent_action("tournament-leave")
async def leave(tent: Tent, tournament_id: int, is_sure: bool) -> Card:
    tournament, player = tent.tournament, tent.player.id
    is_waiting = any(each.id == player for each in tournament.waiting)
    if tournament.is_over or not (is_waiting or player in tournament.players):
        raise Refusal("That tournament is over." if tournament.is_over else "You are not in it.")
    if tournament.phase is Phase.RUNNING and not (is_sure or is_waiting):
        question = (
            "**Leave for good?** A knight takes your place, and your results. "
            "There is no need: if you are away, your bouts are ridden for you."
        )
        return _asking(tournament_id, question, "Leave for good", leave(tournament_id, True))
    await tent.advance(entering.leave(tournament, tent.player.id, tent.app.now()))
    return note("You have left the tournament.") if tent.is_beside else await home(tent)


@tent_action("tournament-cancel")
async def cancel(tent: Tent, tournament_id: int, is_sure: bool) -> Card:
    await _require_right(tent, "cancel")
    if tent.tournament.phase is Phase.RUNNING and not is_sure:
        question = "**Cancel it for everybody?** There will be no champion."
        return _asking(tournament_id, question, "Cancel it", cancel(tournament_id, True))
    await tent.advance(running.cancel(tent.tournament, tent.app.now()))
    return NOTHING if tent.is_beside else await home(tent)


@listener(PlayerBarred)
async def replace_the_barred(app: App, transaction: Transaction, barred: PlayerBarred) -> None:
    for record in await store.current(app, transaction, barred.guild_id):
        await record.advance(app, entering.leave(record.tournament, barred.player, app.now()))


async def _enter(request: Request, transaction: Transaction, record: StoredTournament) -> None:
    if request.guild_id != record.guild_id:
        raise Refusal("A tournament is joined in its own server.")
    await join_in(request, transaction)
    player = await record.as_they_are(request.app, request.player)
    rating = await store.rating(transaction, record.guild_id, player.id)
    joined = entering.join(record.tournament, player, rating, is_weekly=await record.is_weekly())
    await record.advance(request.app, joined)


async def _require_right(tent: Tent, verb: str) -> None:
    if not tent.may_run_it:
        raise Refusal(f"Only its organiser or an admin can {verb} it.")
    if not tent.request.is_admin:
        await require_unbarred(tent.transaction, tent.record.guild_id, tent.player.id)


def _asking(tournament_id: int, question: str, label: str, yes: Press) -> Card:
    go_on = button(label, yes, style=ButtonStyle.danger)
    return card(Colour.DUEL, question, row(links.back(tournament_id), go_on))
