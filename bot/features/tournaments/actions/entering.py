"""Opening a tournament, joining and leaving it, starting it and calling it off."""

from discord import ButtonStyle

from bot.core import live
from bot.core.actions import action
from bot.core.app import App
from bot.core.panels import begin_panel
from bot.core.posting import PUBLIC_POSTS, elsewhere_card, join_in, require_unbarred
from bot.core.reporting import news_is_on
from bot.core.request import FORCED_PRIVATE, Opens, Request
from bot.features.tournaments import controls, jobs
from bot.features.tournaments.actions.panel import (
    TournamentPanel,
    attach_message,
    home,
    serve,
    tournament_action,
)
from bot.features.tournaments.cards import own
from bot.features.tournaments.cards.rules import rules_card
from bot.features.tournaments.controls import NumberedFormat
from bot.features.tournaments.store import tournaments
from bot.features.tournaments.store.tournaments import StoredTournament
from bot.store import live_messages, servers
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, note, row
from bot.ui.controls import Control, Press, button
from game.duels.modes import Mode
from game.errors import Refusal
from game.language.speech import say
from game.tournaments import entering, running
from game.tournaments.model import Format, Phase
from game.tournaments.telling import format_name

NOTHING = card(Colour.QUIET)
"""For a press whose whole answer is on the public message."""


def server_of(request: Request) -> int:
    if request.guild_id is None:
        raise Refusal(say("Tournaments are held in servers. Here, try /duel or /practice."))
    return request.guild_id


@action(controls.new, Opens.PRIVATE)
async def new(request: Request, kind: NumberedFormat) -> None:
    await open_or_show(request, kind, None)


@action(controls.join_league, Opens.PRIVATE)
async def join_league(request: Request) -> None:
    """Whichever week's it is by now."""
    async with request.app.store.transaction() as transaction:
        league = await _present(request, transaction, Format.LEAGUE)
    if league is None:
        raise Refusal(say("No league is open just now. /tournament opens one."))
    await serve(request, league.id, lambda panel: _join(panel, league.id))


async def _present(
    request: Request, transaction: Transaction, kind: Format
) -> StoredTournament | None:
    await begin_panel(request, transaction)  # Asking is play, which may end a lull.
    records = await jobs.keep_time(request.app, transaction, server_of(request))
    return next((each for each in records if each.tournament.format is kind), None)


async def open_or_show(request: Request, kind: Format, mode: Mode | None) -> None:
    app, guild_id = request.app, server_of(request)
    async with app.store.transaction() as transaction:
        present = await _present(request, transaction, kind)
        if not (present or (elsewhere := await elsewhere_card(request, transaction))):
            record = await _open(request, transaction, guild_id, kind, mode or Mode.TILT)
    if present:
        taken = say(
            "A server has one {kind:bare} at a time, and this is it.", kind=format_name(kind)
        )
        await show(request, present, None if mode in (None, present.tournament.mode) else taken)
    elif elsewhere:
        await request.show(elsewhere)
    elif not request.open_in_public():
        await show(request, record)
    elif not await _post(request, record.id):
        async with app.store.transaction() as transaction:
            record = await tournaments.required(app, transaction, record.id)
            await record.advance(app, running.cancel(record.tournament, app.now()))


async def _open(
    request: Request, transaction: Transaction, guild_id: int, kind: Format, mode: Mode
) -> StoredTournament:
    app, clock = request.app, await servers.clock(transaction, guild_id)
    await PUBLIC_POSTS.spend(transaction, request)
    opened = running.opened(
        kind, mode, request.player.id, app.armoury, app.new_seed(), app.now(), clock
    )
    record = await tournaments.begin(
        transaction, guild_id, request.interaction.channel_id or 0, opened
    )
    await _enter(request, transaction, record)
    await jobs.keep_time(app, transaction, guild_id)
    return record


async def show(request: Request, record: StoredTournament, refusal: str | None = None) -> None:
    async def step(panel: TournamentPanel) -> Card:
        if refusal:
            panel.status.refused(refusal)
        return await home(panel)

    await serve(request, record.id, step)
    async with request.app.store.transaction() as transaction:
        if record.tournament.ends and await news_is_on(transaction, record.guild_id):
            return  # The paper is the weekly league's message.
    if not record.tournament.is_over and await _has_no_message(request.app, record.id):
        again = button(
            say("Post it here"), controls.post_again(record.id), style=ButtonStyle.primary
        )
        lost = say("It has no public message at present, but it carries on all the same.")
        await request.tell_privately(note(lost, row(again)))


async def _has_no_message(app: App, tournament_id: int) -> bool:
    async with app.locks[tournament_id]:
        return await live.is_gone(app, tournament_id)


async def _post(request: Request, tournament_id: int) -> bool:
    """Returns whether others can see it."""
    app = request.app
    async with app.locks[tournament_id]:
        async with app.store.transaction() as transaction:
            record = await tournaments.required(app, transaction, tournament_id)
            frame = await attach_message(request, transaction, record)
        is_private = (await live.show(request, tournament_id, frame)).private
        async with app.store.transaction() as transaction:
            if is_private:
                await live_messages.remove(transaction, tournament_id)
            elif moved := await tournaments.find(transaction, tournament_id):
                await moved.move_to(request.interaction.channel_id or 0)
    if is_private:
        await request.show(
            note(say("Nobody else could see the tournament.") + " " + say(FORCED_PRIVATE))
        )
    return not is_private


@action(controls.post_again, Opens.PUBLIC)
async def post_again(request: Request, tournament_id: int) -> None:
    async with request.app.locks["posting", tournament_id]:
        if not await _has_no_message(request.app, tournament_id):
            raise Refusal(say("The tournament has its message again. One is enough."))
        async with request.app.store.transaction() as transaction:
            if not (elsewhere := await elsewhere_card(request, transaction)):
                await PUBLIC_POSTS.spend(transaction, request)
        await (request.tell_privately(elsewhere) if elsewhere else _post(request, tournament_id))


@tournament_action(controls.rules)
async def show_rules(panel: TournamentPanel, tournament_id: int) -> Card:
    return rules_card(await panel.view())


async def _join(panel: TournamentPanel, tournament_id: int) -> Card:
    await _enter(panel.request, panel.transaction, panel.record)
    return await home(panel)


async def _start(panel: TournamentPanel, tournament_id: int) -> Card:
    await _require_right(panel, say("Only its organiser or an admin can start it."))
    clock = await servers.clock(panel.transaction, panel.record.guild_id)
    await panel.advance(running.start(panel.tournament, panel.app.now(), clock))
    return await home(panel)


async def _home(panel: TournamentPanel, any_id: int) -> Card:
    return await home(panel)


join = tournament_action(controls.join)(_join)
start = tournament_action(controls.start)(_start)
show_home = tournament_action(controls.home)(_home)
open_home = tournament_action(controls.open_home, Opens.PRIVATE)(_home)
# The message of a knock-out that was open at the upgrade from format 2 has no other way in.
FROM_FORMAT_2 = (
    tournament_action(Control[[int]]("tournament-join-live"))(_join),
    tournament_action(Control[[int]]("tournament-start-live"))(_start),
    tournament_action(Control[[int]]("tournament-home-live"))(_home),
)


@tournament_action(controls.leave)
async def leave(panel: TournamentPanel, tournament_id: int, is_sure: bool) -> Card:
    tournament, player = panel.tournament, panel.player.id
    is_waiting = any(each.id == player for each in tournament.waiting)
    if tournament.is_over:
        raise Refusal(say("That tournament is over."))
    if not (is_waiting or player in tournament.players):
        raise Refusal(say("You are not in it."))
    if tournament.phase is Phase.RUNNING and not (is_sure or is_waiting):
        question = say(
            "**Leave for good?** A knight takes your place, and your results. "
            "There is no need: if you are away, your duels are ridden for you."
        )
        return _asking(
            tournament_id, question, say("Leave for good"), controls.leave(tournament_id, True)
        )
    await panel.advance(entering.leave(tournament, panel.player.id, panel.app.now()))
    return note(say("You have left the tournament.")) if panel.is_beside else await home(panel)


@tournament_action(controls.cancel)
async def cancel(panel: TournamentPanel, tournament_id: int, is_sure: bool) -> Card:
    await _require_right(panel, say("Only its organiser or an admin can cancel it."))
    if panel.tournament.phase is Phase.RUNNING and not is_sure:
        question = say("**Call it off for everybody?** There will be no champion.")
        return _asking(
            tournament_id, question, say("Call it off"), controls.cancel(tournament_id, True)
        )
    await panel.advance(running.cancel(panel.tournament, panel.app.now()))
    return NOTHING if panel.is_beside else await home(panel)


async def _enter(request: Request, transaction: Transaction, record: StoredTournament) -> None:
    if request.guild_id != record.guild_id:
        raise Refusal(say("A tournament is joined in its own server."))
    await join_in(request, transaction)
    player = await record.as_they_are(request.app, request.player)
    rating = await tournaments.rating(transaction, record.guild_id, player.id)
    joined = entering.join(record.tournament, player, rating, is_weekly=await record.is_weekly())
    await record.advance(request.app, joined)


async def _require_right(panel: TournamentPanel, refusal: str) -> None:
    if not panel.may_run_it:
        raise Refusal(refusal)
    if not panel.request.is_admin:
        await require_unbarred(panel.transaction, panel.record.guild_id, panel.player.id)


def _asking(tournament_id: int, question: str, label: str, yes: Press) -> Card:
    go_on = button(label, yes, style=ButtonStyle.danger)
    return card(Colour.DUEL, question, row(controls.back_button(tournament_id), go_on))


@action(controls.latest, Opens.PRIVATE)
async def show_latest(request: Request) -> None:
    def awaits_them(record: StoredTournament) -> bool:
        tournament = record.tournament
        place = tournament.bout_for(request.player.id)
        return bool(place and place[1] in tournament.awaited(tournament.bouts[place[0]]))

    guild_id = server_of(request)
    async with request.app.store.transaction() as transaction:
        records = await jobs.keep_time(request.app, transaction, guild_id)
        present = max(records, key=lambda each: (awaits_them(each), each.id), default=None)
        record = present or await tournaments.find(
            transaction, await tournaments.last(transaction, guild_id) or 0
        )
    await (show(request, record) if record else request.show(own.none_yet()))
