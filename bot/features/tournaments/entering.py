"""Opening a tournament, joining and leaving it, starting it and calling it off."""

from discord import ButtonStyle, app_commands

from bot.core import live
from bot.core.actions import action
from bot.core.answering import answer
from bot.core.app import App, Interaction
from bot.core.events import PlayerBarred, ServerClockChanged, listener
from bot.core.posting import PUBLIC_POSTS, elsewhere_card, join_in, require_unbarred
from bot.core.request import FORCED_PRIVATE, Opens, Request
from bot.features.tournaments import links, stored
from bot.features.tournaments.own_cards import offer_a_seat
from bot.features.tournaments.panels import (
    Tent,
    as_they_are,
    attach_message,
    home,
    serve,
    tent_action,
)
from bot.features.tournaments.stored import StoredTournament
from bot.store import live_messages
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, note, row
from bot.ui.controls import Press, button
from game.duels.ladder import STARTING_RATING
from game.duels.model import Mode
from game.errors import Refusal
from game.tournaments import entering, running
from game.tournaments.model import Format, Phase

NOTHING = card(Colour.QUIET)
"""For a press whose whole answer is on the public message."""


@app_commands.command(name="tournament")
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.rename(kind="format")
@app_commands.describe(
    kind="A league over a week, or a knock-out now; a league if left out",
    mode="What kind of duel; the tilt if left out",
)
@app_commands.choices(
    kind=[app_commands.Choice(name=each.value, value=each.value) for each in Format],
    mode=[app_commands.Choice(name=each.value, value=each.value) for each in Mode],
)
async def command(
    interaction: Interaction, kind: str | None = None, mode: str | None = None
) -> None:
    """Open a league or a knock-out, or see the one that is running."""
    answer(interaction, lambda request: _open_or_show(request, kind, mode))


async def _open_or_show(request: Request, kind: str | None, mode: str | None) -> None:
    app, guild_id = request.app, request.guild_id
    if guild_id is None:
        raise Refusal("Tournaments are held in servers. Here, try /duel or /practice.")
    async with app.store.transaction() as saves:
        # One that this very command has finished is still shown, or nobody might see its end.
        record = await stored.current(app, saves, guild_id)
        is_new = record is None or (record.tournament.is_over and bool(kind or mode))
        elsewhere = await elsewhere_card(request, saves) if is_new else None
        if is_new and not elsewhere:
            record = await _open(request, saves, guild_id, Format(kind or "league"), mode)
    if record is None or elsewhere:
        await request.show(elsewhere or NOTHING)
    elif is_new and request.open_in_public():
        if not await _post(request, record.id):
            async with app.store.transaction() as saves:
                record = await stored.required(app, saves, record.id)
                await record.advance(app, running.cancel(record.tournament, app.now()))
        elif not record.tournament.is_league:
            await request.tell_privately(offer_a_seat(record, request.player.id))
    else:
        await _show(request, record, wanted_another=bool(kind or mode) and not is_new)


async def _open(
    request: Request, saves: Transaction, guild_id: int, kind: Format, mode: str | None
) -> StoredTournament:
    app = request.app
    await PUBLIC_POSTS.spend(saves, request)
    opened = running.opened(
        *(kind, Mode(mode or Mode.TILT), request.player.id, app.armoury, app.new_seed()),
        *(app.now(), await stored.hours_of(saves, guild_id)),
    )
    record = await stored.begin(saves, guild_id, request.interaction.channel_id or 0, opened)
    await _enter(request, saves, record)
    return record


async def _show(request: Request, record: StoredTournament, *, wanted_another: bool) -> None:
    async def step(tent: Tent) -> Card:
        if wanted_another:
            tent.news.refused("A server has one tournament at a time, and this is it.")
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
        async with app.store.transaction() as saves:
            record = await stored.required(app, saves, tournament_id)
            frame = await attach_message(request, saves, record)
        is_private = (await live.show(request, tournament_id, frame)).private
        async with app.store.transaction() as saves:
            if is_private:
                await live_messages.remove(saves, tournament_id)
            elif moved := await stored.find(saves, tournament_id):
                await moved.move_to(request.interaction.channel_id or 0)
    if is_private:
        await request.show(note(f"Nobody else could see the tournament. {FORCED_PRIVATE}"))
    return not is_private


@action("tournament-post", Opens.PUBLIC)
async def post_again(request: Request, tournament_id: int) -> None:
    async with request.app.locks["posting", tournament_id]:
        if not await _has_no_message(request.app, tournament_id):
            raise Refusal("The tournament has its message again. One is enough.")
        async with request.app.store.transaction() as saves:
            if not (elsewhere := await elsewhere_card(request, saves)):
                await PUBLIC_POSTS.spend(saves, request)
        await (request.tell_privately(elsewhere) if elsewhere else _post(request, tournament_id))


@tent_action("tournament-home")
async def show_home(tent: Tent, any_id: int) -> Card:
    return await home(tent)


@tent_action("tournament-open", Opens.PRIVATE)
async def open_home(tent: Tent, any_id: int) -> Card:
    return await home(tent)


@tent_action("tournament-refresh")
async def refresh(tent: Tent, tournament_id: int) -> Card:
    return NOTHING if tent.is_beside else await home(tent)


async def _join(tent: Tent, tournament_id: int) -> Card:
    await _enter(tent.request, tent.saves, tent.record)
    return await home(tent)


async def _start(tent: Tent, tournament_id: int) -> Card:
    await _require_right(tent, "start")
    clock = await stored.hours_of(tent.saves, tent.record.guild_id)
    await tent.advance(running.start(tent.tournament, tent.app.now(), clock))
    return await home(tent)


join, start = tent_action("tournament-join")(_join), tent_action("tournament-start")(_start)
# On a knock-out's message these open the private card on which its bouts are ridden.
join_live = tent_action("tournament-join-live", gives_a_seat=True)(_join)
start_live = tent_action("tournament-start-live", gives_a_seat=True)(_start)
home_live = tent_action("tournament-home-live", gives_a_seat=True)(show_home.step)


@tent_action("tournament-leave")
async def leave(tent: Tent, tournament_id: int, is_sure: bool) -> Card:
    tournament = tent.tournament
    if tournament.is_over or tent.player.id not in tournament.players:
        raise Refusal("That tournament is over." if tournament.is_over else "You are not in it.")
    if tournament.phase is Phase.RUNNING and not is_sure:
        question = (
            "**Leave for good?** A knight takes your place, and you cannot have it back. "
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
async def replace_the_barred(app: App, saves: Transaction, barred: PlayerBarred) -> None:
    if record := await stored.current(app, saves, barred.guild_id):
        await record.advance(app, entering.leave(record.tournament, barred.player, app.now()))


@listener(ServerClockChanged)
async def follow_the_hour(app: App, saves: Transaction, change: ServerClockChanged) -> None:
    if record := await stored.current(app, saves, change.guild_id):
        clock = await stored.hours_of(saves, change.guild_id)
        await record.advance(app, running.retimed(record.tournament, app.now(), clock))


async def _enter(request: Request, saves: Transaction, record: StoredTournament) -> None:
    if request.guild_id != record.guild_id:
        raise Refusal("A tournament is joined in its own server.")
    await join_in(request, saves)
    ratings = await saves.read(
        "SELECT rating FROM ratings WHERE user_id = ? AND guild_id = ?",
        *(request.player.id, record.guild_id),
    )
    player = await as_they_are(request, saves, record)
    rating = ratings[0][0] if ratings else STARTING_RATING
    await record.advance(request.app, entering.join(record.tournament, player, rating))


async def _require_right(tent: Tent, verb: str) -> None:
    if not tent.may_run_it:
        raise Refusal(f"Only its organiser or an admin can {verb} it.")
    if not tent.request.is_admin:
        await require_unbarred(tent.saves, tent.record.guild_id, tent.player.id)


def _asking(tournament_id: int, question: str, label: str, yes: Press) -> Card:
    go_on = button(label, yes, style=ButtonStyle.danger)
    return card(Colour.DUEL, question, row(links.back(tournament_id), go_on))
