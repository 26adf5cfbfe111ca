"""What the hunt's controls do, on a hunter's private card and on the party's message."""

from collections.abc import Callable
from dataclasses import replace

from bot.arena.stances import NumberedStance
from bot.core import inbox, live
from bot.core.actions import action, plain_action, show_plain
from bot.core.admin import Admin, admin_action
from bot.core.app import App
from bot.core.panels import Panel, begin_panel
from bot.core.posting import PUBLIC_POSTS, elsewhere_card, join_in, mentions, obstacle_to_games
from bot.core.request import FORCED_PRIVATE, Opens, Request
from bot.features.hunts import controls, jobs, news, store
from bot.features.hunts.cards.camp import camp_card, kit_card
from bot.features.hunts.cards.reading import notes_card, tale_card, wall_card
from bot.features.hunts.cards.sortie import sortie_card
from bot.features.hunts.cards.weekly import weekly_page
from bot.features.hunts.cards.wording import Wording
from bot.features.hunts.controls import code_of
from bot.features.hunts.store import SavedHunt, ground_of
from bot.store import explorers, live_messages, servers
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card
from bot.ui.markup import escape, small
from game.dice import SeededDice
from game.errors import Refusal
from game.hunts import sorties, stock
from game.hunts.model import NEEDS, Hunt, Kit, Need, Opening
from game.language.speech import say
from game.world.beasts import Beast


class _NotPosted(Exception):
    def __init__(self, markup: str) -> None:
        self.markup = markup


@plain_action(controls.this_week)
async def open_this_week(panel: Panel) -> Card:
    return await camp_card(panel, await this_week(panel.request, panel.transaction))


@plain_action(controls.join, Opens.PRIVATE)
async def join_this_week(panel: Panel) -> Card:
    return await open_this_week.step(panel)


@plain_action(controls.camp)
async def show_camp(panel: Panel, hunt_id: int) -> Card:
    return await camp_card(panel, await _load(panel, hunt_id))


@plain_action(controls.kit)
async def show_kit(panel: Panel, hunt_id: int, need: Need, page: int = 0, code: int = 0) -> Card:
    saved = await _load(panel, hunt_id)
    hunt, seat = await saved.with_a_seat(panel.player.id)
    hunter, words = hunt.hunters[seat], Wording(panel.app, saved)
    if hunter.is_out or not (hunt.sorties_left(hunter) and hunt.health[need]):
        return await camp_card(panel, saved)
    kits = await _kits(panel, words.beast, need)
    kit = next(
        (each for each in kits if code_of(each) == code), stock.usual_kit(kits, hunt, hunter)
    )
    return kit_card(panel, words, hunter, kits, kit, page)


@plain_action(controls.set_out)
async def set_out(panel: Panel, hunt_id: int, stamp: int, need: Need, code: int) -> Card:
    await join_in(panel.request, panel.transaction)
    app, player, saved = panel.app, panel.player.id, await _load(panel, hunt_id)
    hunt, seat = await saved.with_a_seat(player)
    if hunt.ending or stamp != hunt.hunters[seat].stamp:
        return await camp_card(panel, saved)
    beast, used = stock.beast_in(app.world, hunt), hunt.openings_for(seat)
    kit = next((each for each in await _kits(panel, beast, need) if code_of(each) == code), None)
    if kit is None:
        panel.status.refused(say("That is no longer to be had. Choose again."))
        return await show_kit.step(panel, hunt_id, need, 0, 0)
    try:
        hunt = sorties.set_out(hunt, beast, seat, kit, SeededDice(app.new_seed()))
    except Refusal as refusal:
        panel.status.refused(refusal)
        return await camp_card(panel, saved)
    if seat not in saved.players:
        await saved.seat(player, seat)
    await jobs.record(app, saved, hunt, player)
    await _give_credit(panel, saved, seat, used)
    return await sortie_card(panel, saved, seat)


@plain_action(controls.stance)
async def take_stance(panel: Panel, hunt_id: int, stamp: int, stance: NumberedStance) -> Card:
    def step(hunt: Hunt, seat: int) -> Hunt:
        beast, dice = stock.beast_in(panel.app.world, hunt), SeededDice(panel.app.new_seed())
        return sorties.exchange(hunt, beast, seat, stance, dice)

    return await _take_step(panel, hunt_id, stamp, step)


@plain_action(controls.finish)
async def finish(panel: Panel, hunt_id: int, stamp: int, leave_opening: bool) -> Card:
    def step(hunt: Hunt, seat: int) -> Hunt:
        return sorties.finish(hunt, seat, leave_opening=leave_opening)

    return await _take_step(panel, hunt_id, stamp, step)


@plain_action(controls.notes_page)
async def show_notes(panel: Panel, hunt_id: int, page: int = 0) -> Card:
    return await notes_card(panel, await _load(panel, hunt_id), page)


@plain_action(controls.notes_aside, Opens.PRIVATE)
async def show_notes_aside(panel: Panel, hunt_id: int) -> Card:
    return await show_notes.step(panel, hunt_id, 0)


@plain_action(controls.tale_page)
async def show_tale(panel: Panel, hunt_id: int, page: int = 0) -> Card:
    saved = await _load(panel, hunt_id)
    await inbox.clear(panel.transaction, panel.player.id, [news.ended(hunt_id).stored_as])
    return await tale_card(panel, saved, page)


@plain_action(controls.tale_aside, Opens.PRIVATE)
async def show_tale_aside(panel: Panel, hunt_id: int) -> Card:
    return await show_tale.step(panel, hunt_id, 0)


@plain_action(controls.trophies_page)
async def show_trophies(panel: Panel, page: int = 0) -> Card:
    return wall_card(
        panel.app.world, await store.trophies(panel.transaction, panel.player.id), page
    )


@action(controls.sortie)
async def step_aside(request: Request, hunt_id: int) -> None:
    """It answers by updating the message, which gives a way to edit that where the bot has none."""
    app, pressed = request.app, request.interaction.message
    if pressed and pressed.flags.ephemeral:  # Discord made it private, so it is not the party's.
        return await show_camp.run(request, hunt_id)
    async with app.locks[hunt_id]:
        async with app.store.transaction() as transaction:
            await join_in(request, transaction)
            saved = await _here(request, transaction, hunt_id)
            aside = await camp_card(await begin_panel(request, transaction), saved)
            frame = await jobs.hunt_message.attach(transaction, request, hunt_id, hunt_id)
        await live.show(request, hunt_id, frame)
    return await request.tell_privately(aside)


@action(controls.post, Opens.PUBLIC)
async def post(request: Request, hunt_id: int) -> None:
    try:
        if not await _post(request, hunt_id, is_asked_for=True):
            raise Refusal(say("That hunt already has its message, or is over."))
    except _NotPosted as refusal:
        await request.tell_privately(card(Colour.QUIET, refusal.markup))


show_weekly = admin_action(controls.weekly)(weekly_page)


@admin_action(controls.set_weekly)
async def set_weekly(admin: Admin, is_wanted: bool) -> Card:
    transaction, guild_id = admin.transaction, admin.guild_id
    if not is_wanted:
        await store.stop_weekly(transaction, guild_id)
        admin.done.append(say("No more will come unasked. One that is under way carries on."))
    elif obstacle := await obstacle_to_games(admin.request, transaction):
        admin.done.append(f"✋ {say('A hunt cannot be called here.')} {obstacle}")
    else:
        await store.start_weekly(transaction, guild_id, admin.request.interaction.channel_id or 0)
        await servers.note_interest(transaction, guild_id, admin.now)
        await jobs.each_morning.schedule(transaction, guild_id, admin.now)
    return await weekly_page(admin)


async def post_or_open(request: Request) -> None:
    """The first to ask makes the party's message. Anybody else gets their own card."""
    app = request.app
    async with app.store.transaction() as transaction:
        hunt_id = (await this_week(request, transaction)).id
    try:
        if await _post(request, hunt_id):
            return
        excuse = None
    except _NotPosted as refusal:
        excuse = refusal.markup

    async def in_private(panel: Panel) -> Card:
        if excuse:
            panel.status.add(small(excuse))
        return await show_camp.step(panel, hunt_id)

    await show_plain(request, in_private)
    # The answer must not wait for Discord to say whether the message is still there.
    if await _forget_if_gone(app, hunt_id):
        await show_plain(request, in_private)


async def _post(request: Request, hunt_id: int, *, is_asked_for: bool = False) -> bool:
    """Whether the answer has become the hunt's message. It has one at most.

    One that a kill made the bot lose track of is still there, so only a player replaces it.
    """
    app = request.app
    async with app.locks[hunt_id]:
        async with app.store.transaction() as transaction:
            saved = await _here(request, transaction, hunt_id)
            message = await live_messages.find(transaction, hunt_id)
            if saved.hunt.ending or (message and not (is_asked_for and store.is_lost(message))):
                return False
            if await elsewhere_card(request, transaction):
                allowed = mentions(await servers.duel_channels(transaction, request.guild_id or 0))
                raise _NotPosted(
                    say("Type `/hunt` in {channels} to show everybody.", channels=allowed)
                )
            try:
                await PUBLIC_POSTS.spend(transaction, request)
            except Refusal:
                raise _NotPosted(
                    say("You have posted a lot just now. Show everybody later.")
                ) from None
            if not request.open_in_public():
                return False
            frame = await jobs.hunt_message.attach(transaction, request, hunt_id, hunt_id)
        if not (await live.show(request, hunt_id, frame)).private:
            return True
        async with app.store.transaction() as transaction:
            await live_messages.remove(transaction, hunt_id)
    raise _NotPosted(escape(say(FORCED_PRIVATE)))


async def _forget_if_gone(app: App, hunt_id: int) -> bool:
    async with app.locks[hunt_id]:
        async with app.store.transaction() as transaction:
            saved = await store.find(transaction, hunt_id)
            message = await live_messages.find(transaction, hunt_id)
            if not (saved and message) or saved.hunt.ending or store.is_lost(message):
                return False
        if not await live.is_gone(app, hunt_id):
            return False
        async with app.store.transaction() as transaction:
            await live_messages.put(transaction, replace(message, token=None, message_id=None))
        app.on_screen.pop(hunt_id, None)
    return True


async def this_week(request: Request, transaction: Transaction) -> SavedHunt:
    """The hunt that is under way, or has ended this week. Failing that, it calls one up."""
    await join_in(request, transaction)
    app, ground = request.app, ground_of(request)
    return await jobs.under_way(app, transaction, ground) or await jobs.call_up(
        app, transaction, ground, request.interaction.id, is_asked_for=True
    )


async def _here(request: Request, transaction: Transaction, hunt_id: int) -> SavedHunt:
    """The hunt that a control names, up to date."""
    if not (saved := await store.find(transaction, hunt_id)):
        raise Refusal(say("That hunt is no longer on record. Type /hunt for this week's."))
    if saved.ground != ground_of(request):
        raise Refusal(say("That hunt is somebody else's. Type /hunt for your own."))
    return await jobs.catch_up(request.app, saved)


async def _load(panel: Panel, hunt_id: int) -> SavedHunt:
    return await _here(panel.request, panel.transaction, hunt_id)


async def _take_step(
    panel: Panel, hunt_id: int, stamp: int, step: Callable[[Hunt, int], Hunt]
) -> Card:
    await join_in(panel.request, panel.transaction)
    saved, player = await _load(panel, hunt_id), panel.player.id
    if (seat := saved.seat_of(player)) is None:
        raise Refusal(say("That sortie is no longer on record. Type /hunt to set out."))
    before = saved.hunt
    if before.ending and before.finisher != seat:
        if before.hunters[seat].is_out:
            told = say("It ended while you were out. Every blow that you struck has counted.")
            panel.status.add(f"⏱️ {told}")
        return await tale_card(panel, saved)
    if not before.ending and stamp == before.hunters[seat].stamp:
        await jobs.record(panel.app, saved, step(before, seat), player)
    return await sortie_card(panel, saved, seat)


async def _give_credit(
    panel: Panel, saved: SavedHunt, seat: int, used: tuple[Opening, ...]
) -> None:
    transaction, now = panel.transaction, panel.app.now()
    for opening in used:
        if opening.seat != seat and (giver := saved.players.get(opening.seat)):
            await news.opening_used(saved.id, seat, opening.need).send(transaction, giver, now)
            await news.GIVER.award(transaction, giver, now)
    if len(used) == len(NEEDS):
        await news.COMBINER.award(transaction, panel.player.id, now)


async def _kits(panel: Panel, beast: Beast, need: Need) -> list[Kit]:
    explorer = await explorers.peek(panel.transaction, panel.player.id)
    return stock.kits(panel.app.world, explorer, beast, need)
