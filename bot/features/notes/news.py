"""What notes add to the room, the hints, an ending, /today and the paper. None shows its words."""

from collections.abc import AsyncIterator, Sequence

from bot.core.feature import Pinned
from bot.core.inbox import Reader, Told, notice
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.core.visits import Visit
from bot.features.notes import cards, controls
from bot.features.notes.cards import Authors
from bot.features.notes.store import Pinboard
from bot.ui.cards import Component, lines
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from game import notes
from game.exploring.explorer import Explorer
from game.language.notation import in_quotes
from game.language.speech import say, say_count
from game.notes import Heed, Note, Place
from game.words import clip

LONGEST_TITLE = 60
MOST_HELPERS_PRINTED = 2


async def pinned(visit: Visit) -> Pinned | None:
    """A player's very first card has enough on it."""
    if visit.is_new or visit.request.guild_id is None:
        return None
    found = await Pinboard.of(visit).at(Place(visit.scene.room_id))
    unfold = cards.unfold_button(found, visit.player.id)
    return Pinned(len(found), unfold) if unfold else None


async def room_buttons(visit: Visit) -> list[Component]:
    return [cards.write_button(Place(visit.scene.room_id))] if visit.request.guild_id else []


async def hint_buttons(visit: Visit, question_id: str) -> list[Component]:
    if visit.request.guild_id is None:
        return []
    board, place = Pinboard.of(visit), Place(question_id, True)
    answers = cards.unfold_button(await board.at(place), board.player)
    asking = await cards.ask_button(board, visit.scene.explorer, place)
    return [each for each in (answers, asking) if each]


async def after_ending(visit: Visit) -> Told | None:
    if visit.request.guild_id is None or not visit.scene.world.questions:
        return None
    told = await _asks(Pinboard.of(visit), visit.scene.explorer)
    return told or Told("🙋 " + say("Friends who get stuck can ask you."), cards.questions_button())


async def waiting(reader: Reader) -> AsyncIterator[Told]:
    """What a player has noticed and left stays on offer, but is no longer counted."""
    if not (board := Pinboard.before(reader)):
        return
    explorer, mail = await board.game_of(board.player), await board.unread_mail()
    for told in (
        await _answers(board, explorer, mail),
        await _room_notes(board, explorer, mail),
        await _asks(board, explorer),
        await _thanks(board),
    ):
        if told:
            yield told
    if reader.is_admin and (count := len(await board.reported())):
        said = say_count("A note has been reported.", "{count} notes have been reported.", count)
        yield Told(f"📣 {said}", button(say("See reports"), controls.reports(0)), is_local=True)


async def _answers(board: Pinboard, explorer: Explorer, mail: Sequence[Note]) -> Told | None:
    world = board.world
    answers = [n for n in mail if n.place.is_question and notes.knows(world, explorer, n.place)]
    if not answers:
        return None
    note = answers[0]
    author, question = await Authors(board).markup(note.author), _question(board, note)
    said = say("{who} has answered {question}", who=author, question=question)
    if notes.has_settled(world, explorer, note.place):
        said = say(
            "You got there by yourself, but {who} did answer {question}",
            who=author,
            question=question,
        )
    reading = button(say("Read answer"), controls.find(note.id))
    return _from_a_friend(f"📌 {said}", reading, answers, is_noticed=False)


async def _room_notes(board: Pinboard, explorer: Explorer, mail: Sequence[Note]) -> Told | None:
    def is_known(note: Note) -> bool:
        return notes.knows(board.world, explorer, note.place)

    left = [n for n in mail if not n.place.is_question and notes.name_of(board.world, n)]
    if not left:
        return None
    note = min(left, key=lambda each: (each.heed, not is_known(each)))
    author = await Authors(board).markup(note.author)
    said = say("{who} has left you a note, somewhere that you have yet to find.", who=author)
    if is_known(note):
        room = bold(clip(notes.title_of(board.world, note.place), LONGEST_TITLE))
        said = say("{who} has left you a note in {room}.", who=author, room=room)
    finding = button(
        say("Find note") if is_known(note) else say("Keep exploring"), controls.find(note.id)
    )
    return _from_a_friend(f"📌 {said}", finding, left, is_noticed=note.heed is Heed.NOTICED)


async def _asks(board: Pinboard, explorer: Explorer) -> Told | None:
    asks = [ask for each in (await board.answerable(explorer)).values() for ask in each]
    if not asks:
        return None
    ask = max(asks, key=lambda each: (each.heed is Heed.NONE, each.id))
    asker = await Authors(board).markup(ask.author)
    said = "🙋 " + say("{who} asks: {question}", who=asker, question=_question(board, ask))
    return _from_a_friend(
        said, cards.questions_button(), asks, is_noticed=ask.heed is not Heed.NONE
    )


async def _thanks(board: Pinboard) -> Told | None:
    if not (unseen := [each for each in await board.thanks() if not each.is_seen]):
        return None
    readers = await Authors(board).listed(list(dict.fromkeys(each.reader for each in unseen)))
    count = len({each.note for each in unseen})
    said = say_count(
        "Thanks for your note, from {who}.",
        "Thanks for {count} notes, from {who}.",
        count,
        who=readers,
    )
    return Told(f"💛 {said}", cards.own_button(), is_local=True)


def _from_a_friend(said: str, way: Component, all_of: Sequence[Note], *, is_noticed: bool) -> Told:
    """One line stands for all of a kind, so that nobody can fill a friend's /today."""
    more = say_count("And {count} more.", "And {count} more.", len(all_of) - 1)
    return Told(
        lines(said, small(more) if all_of[1:] else None),
        way,
        is_from_a_friend=True,
        is_offer=is_noticed,
        is_local=True,
        serial=max(each.id for each in all_of),
    )


def _question(board: Pinboard, note: Note) -> str:
    return escape(in_quotes(clip(notes.title_of(board.world, note.place), LONGEST_TITLE)))


@notice("note-removed")
async def removed(reader: Reader, code: int) -> Told:
    world, said = reader.app.world, say("An admin has removed a note of yours.")
    places = (each for each in notes.places_in(world) if controls.code_of(each) == code)
    where = (small(escape(clip(notes.title_of(world, each), LONGEST_TITLE))) for each in places)
    return Told(lines(f"🗑️ {said}", *where), button(say("Other notes"), controls.own(0)))


@reporter("helping")
async def helping(edition: Edition, filed: Sequence[Happening]) -> Items:
    """The rival was helped, and the subject is the answer. One that is down earns no credit."""
    helped: dict[int, dict[int, None]] = {}
    for each in filed:
        app = edition.app
        board = Pinboard(edition.transaction, edition.guild_id, each.rival, app.world, app.now())
        if (note := await board.find(each.subject)) and note in await board.at(note.place):
            helped.setdefault(each.player, {})[each.rival] = None
    if not helped:
        return
    ranked, told = sorted(helped, key=lambda helper: -len(helped[helper])), []
    for helper in ranked[:MOST_HELPERS_PRINTED]:
        who, whom = (
            await edition.names.markup(helper),
            await edition.names.listed([*helped[helper]]),
        )
        told.append("🙋 " + say("{who} helped {whom} out of a tight spot.", who=who, whom=whom))
    if others := ranked[MOST_HELPERS_PRINTED:]:
        told.append(
            small(say("A hand was also lent by {who}.", who=await edition.names.listed(others)))
        )
    yield Item(Weight.NOTABLE + 5, lines(*told), say("Help is at hand"), "marks.note")
