"""Writing, reading, asking, and what becomes of a note that offends."""

from collections.abc import Callable

from bot.core.actions import action, plain_action
from bot.core.admin import Admin, admin_action
from bot.core.panels import Panel
from bot.core.people import User
from bot.core.posting import require_unbarred
from bot.core.reporting import Happening
from bot.core.request import Opens, Request
from bot.core.visits import Visit, begin_visit, panel_action
from bot.features.notes import cards, controls, news
from bot.features.notes.controls import code_of, known_place
from bot.features.notes.store import Pinboard
from bot.ui.cards import Card
from bot.ui.controls import Press
from bot.ui.markup import bold
from game import notes
from game.errors import Refusal
from game.exploring.actions import travel
from game.language.speech import say, to_say
from game.notes import Heed, Note, Place

GONE = to_say("That note has been taken down.")


@panel_action(controls.unfold)
async def unfold(visit: Visit, code: int) -> Card:
    return await _read(visit, known_place(visit.scene, code))


@panel_action(controls.turn)
async def turn(visit: Visit, code: int, page: int) -> Card:
    return await _read(visit, known_place(visit.scene, code), page=page)


async def _read(visit: Visit, place: Place, note_id: int = 0, page: int | None = None) -> Card:
    board = Pinboard.of(visit)
    if not (found := await board.at(place)):
        raise Refusal(say(GONE))
    ids = [each.id for each in found]
    if page is None:
        page = ids.index(note_id) if note_id in ids else notes.first_to_read(found, board.player)
    await board.heed(found[page % len(found)], Heed.READ)
    return await cards.note_card(visit, board, found, page)


@panel_action(controls.find)
async def find(visit: Visit, note_id: int) -> Card:
    """From /today. A note in a room is read there, so this goes there if it can."""
    board, world = Pinboard.of(visit), visit.scene.world
    mail, explorer = await board.unread_mail(), visit.scene.explorer
    if not (note := next((each for each in mail if each.id == note_id), None)):
        raise Refusal(say("That note has been read, or taken down."))
    unknown = [each for each in mail if not notes.knows(world, explorer, each.place)]
    if note in unknown:
        for each in unknown:
            await board.heed(each, Heed.NOTICED)
        visit.status.add(
            "📌 " + say("Keep exploring. You will see it pinned up when you get there.")
        )
        return await visit.room()
    if note.place.is_question or note.place.id == visit.scene.room_id:
        return await _read(visit, note.place, note.id)
    await board.heed(note, Heed.NOTICED)
    try:
        visit.apply(travel(visit.scene, explorer.rooms_in(world).index(note.place.id) + 1))
    except Refusal as refusal:
        visit.status.refused(refusal)
    return await visit.room()


@action(controls.write)
async def write(request: Request, code: int) -> None:
    await _open_form(request, code, controls.leave, None)


async def write_here(request: Request, friend: User | None) -> None:
    await _open_form(request, None, controls.leave_from_command, friend)


async def _open_form(
    request: Request, code: int | None, then: Callable[[int], Press], friend: User | None
) -> None:
    async with request.app.store.transaction() as transaction:
        visit = await begin_visit(request, transaction)
        place = Place(visit.scene.room_id) if code is None else known_place(visit.scene, code)
        await _board_to_write_on(visit, place)
    await request.open_form(cards.note_form(visit.scene.world, place, then(code_of(place)), friend))


@panel_action(controls.leave)
async def leave(visit: Visit, code: int) -> Card:
    friend = next(iter(visit.request.chosen_people), None)
    return await _leave(visit, code, visit.request.answers.get("text", ""), friend)


leave_from_command = panel_action(controls.leave_from_command, Opens.PRIVATE)(leave.step)


async def leave_here(visit: Visit, typed: str, friend: User | None) -> Card:
    return await _leave(visit, code_of(Place(visit.scene.room_id)), typed, friend)


async def _leave(visit: Visit, code: int, typed: str, friend: User | None) -> Card:
    try:
        place = known_place(visit.scene, code)
        board, text = await _board_to_write_on(visit, place), notes.text_in(typed)
        friend = None if place.is_question else friend
        if friend and (friend.is_bot or friend.id == board.player):
            raise Refusal(say("A note can be for one friend, but not for a bot or for yourself."))
        whom = friend.id if friend else notes.ANYBODY
        there = [(each.author, each.friend, each.text) for each in await board.at(place)]
        if (board.player, whom, text) in there:
            raise Refusal(say("You have left that note there already."))
    except Refusal as refusal:
        return cards.unsaved_card(visit, refusal, typed)
    note_id = visit.request.interaction.id
    await board.add(note_id, place, text, whom)
    if place.is_question:
        return await _deliver(visit, board, place, note_id)
    said = say("Your note is pinned up, for anybody in this server to find.")
    if friend:
        await board.send(note_id, friend.id)
        said = say("Your note is pinned up, and only {who} will find it.", who=bold(friend.name))
    visit.status.add(f"📌 {said}")
    return await visit.room()


async def _deliver(visit: Visit, board: Pinboard, place: Place, note_id: int) -> Card:
    stuck = [ask.author for ask in await board.asks(answered_too=True) if ask.place == place]
    for asker in stuck:
        await board.send(note_id, asker)
        helped = Happening(board.now, board.player, asker, note_id)
        await news.helping.file(visit.transaction, board.guild_id, helped)
    said = say("Nobody is stuck on that any more. Your answer stays for whoever is next.")
    if stuck:
        askers = await cards.Authors(board).listed(stuck)
        said = say("Your answer goes to {who}, and stays for whoever is stuck next.", who=askers)
    visit.status.add(f"📌 {said}")
    return await questions.step(visit, 0)


async def _board_to_write_on(visit: Visit, place: Place) -> Pinboard:
    board = await _unbarred(visit)
    if place.is_question and not notes.has_settled(board.world, visit.scene.explorer, place):
        raise Refusal(say("Only somebody who has settled a question can answer it."))
    await board.require_space(place)
    return board


async def _unbarred(panel: Panel) -> Pinboard:
    board = Pinboard.of(panel)
    await require_unbarred(panel.transaction, board.guild_id, board.player)
    return board


@panel_action(controls.ask)
async def ask(visit: Visit, code: int) -> Card:
    """Asking twice is asking once, unless an answer has come between."""
    board, place = await _unbarred(visit), known_place(visit.scene, code)
    if not notes.is_stuck(board.world, visit.scene.explorer, place):
        raise Refusal(say("You have settled that one yourself, so nobody is being asked."))
    if not await board.has_asked(place):
        await board.remove_ask(place)
        await board.add(visit.request.interaction.id, place, "")
    return await cards.asked_card(visit, board, place)


@panel_action(controls.unask)
async def unask(visit: Visit, code: int) -> Card:
    await Pinboard.of(visit).remove_ask(known_place(visit.scene, code))
    visit.status.add("🙋 " + say("You are no longer asking."))
    return await visit.room()


@panel_action(controls.questions)
async def questions(visit: Visit, page: int) -> Card:
    board = Pinboard.of(visit)
    asked = await board.answerable(visit.scene.explorer)
    for asks in asked.values():
        for each in asks:
            await board.heed(each, Heed.NOTICED)
    # Whoever asked last comes first, since that is who /today has told of.
    latest_first = sorted(asked.values(), key=lambda asks: -asks[-1].id)
    return await cards.questions_card(visit, board, latest_first, page)


@panel_action(controls.thank)
async def thank(visit: Visit, note_id: int) -> Card:
    board = await _unbarred(visit)
    note = await _already_read(board, note_id)
    await board.thank(note)
    return await _read(visit, known_place(visit.scene, code_of(note.place)), note.id)


@panel_action(controls.ask_report)
async def ask_report(visit: Visit, note_id: int) -> Card:
    return cards.report_card(await _already_read(Pinboard.of(visit), note_id))


@panel_action(controls.report)
async def report(visit: Visit, note_id: int) -> Card:
    board = Pinboard.of(visit)
    await board.report(await _already_read(board, note_id))
    visit.status.add("📣 " + say("Thank you. That note is with this server's admins."))
    return await visit.room()


async def _already_read(board: Pinboard, note_id: int) -> Note:
    note = await board.find(note_id)
    if note is None or note.heed is not Heed.READ:
        raise Refusal(say(GONE))
    return note


@plain_action(controls.own)
async def own(panel: Panel, page: int) -> Card:
    """Whichever was written or thanked last comes first."""
    board = Pinboard.of(panel)
    thanks = await board.thanks()
    latest = {each.note: each.time for each in reversed(thanks)}
    found = sorted(await board.own(), key=lambda n: (-latest.get(n.id, n.written), -n.id))
    if not all(each.is_seen for each in thanks):
        await board.see_thanks()
    return await cards.own_card(panel, board, found, thanks, page)


@panel_action(controls.ask_remove)
async def ask_remove(visit: Visit, note_id: int, is_from_own_list: bool) -> Card:
    return cards.remove_card(await _removable(visit, note_id), is_from_own_list)


@panel_action(controls.remove_chosen)
async def remove_chosen(visit: Visit, note_id: int) -> Card:
    return await ask_remove.step(visit, note_id, True)


@panel_action(controls.remove)
async def remove(visit: Visit, note_id: int, is_from_own_list: bool) -> Card:
    await _take_down(Pinboard.of(visit), await _removable(visit, note_id))
    visit.status.add("🗑️ " + say("The note is removed."))
    return await (own.step(visit, 0) if is_from_own_list else visit.room())


async def _removable(panel: Panel, note_id: int) -> Note:
    board = Pinboard.of(panel)
    note = await board.find(note_id)
    if note and note.author == board.player:
        return note
    if note and not panel.request.is_admin:
        raise Refusal(say("Only its author or an admin can remove a note."))
    return await _already_read(board, note_id)


async def _take_down(board: Pinboard, note: Note) -> None:
    await board.remove(note.id)
    if note.author != board.player:
        await news.removed(code_of(note.place)).send(board.transaction, note.author, board.now)


show_reports = admin_action(controls.reports)(cards.reports_card)


@admin_action(controls.judge)
async def judge(admin: Admin, note_id: int, is_kept: bool) -> Card:
    board = Pinboard.of_admin(admin)
    if not (note := next((each for each in await board.reported() if each.id == note_id), None)):
        admin.done.append("✋ " + say("That report has been dealt with."))
    elif is_kept:
        await board.dismiss_reports(note)
        admin.done.append("✅ " + say("The note stays."))
    else:
        await _take_down(board, note)
        admin.done.append("🗑️ " + say("The note is removed."))
    return await cards.reports_card(admin, 0)
