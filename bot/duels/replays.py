"""Past duels, played again in private from their stored logs."""

from datetime import UTC, datetime

from bot.duels.billing import BILLINGS
from bot.duels.cards import fight_card, log_button
from bot.exploring import buttons
from bot.exploring.notices import above
from bot.exploring.visit import Visit
from bot.fights.playback import play_privately, playback_stopped
from bot.store.duels import DuelRecord
from bot.ui.acts import Act
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import MOST_OPTIONS, button, menu, option
from bot.ui.markup import escape
from bot.ui.request import Person, Request, name_of
from game.duels.model import Stage
from game.errors import Refusal
from game.fights.story import Story, tell


async def replays(visit: Visit, person: Person | None = None) -> Card:
    user, guild_id = visit.request.user, visit.request.interaction.guild_id
    person = person or user
    if guild_id is None and person.id != user.id:
        raise Refusal("A friend's duels can be replayed in the server where they were fought.")
    records = await visit.saves.duels.fought_by(
        person.id, guild_id, MOST_OPTIONS, with_practice=person.id == user.id
    )
    options = [option(record.id, *_summary(record)) for record in records]
    return card(
        Colour.DUEL,
        *above(visit.notices),
        lines(
            f"### {escape(name_of(person))}'s latest duels",
            None if options else "There are none here yet.",
        ),
        row(menu("Watch one again…", options, Act.REPLAY)) if options else None,
        row(buttons.back()),
    )


async def replay(request: Request, duel_id: int) -> None:
    record, story = await fought(request, duel_id)
    playback = request.interaction.id

    def draw(shown: int) -> Card:
        return _replay_card(record, story, shown, playback)

    first, start = play_privately(request, playback, len(story.rounds), draw)
    await request.show(first)
    start()


async def skip_replay(request: Request, duel_id: int, playback: int) -> None:
    async with playback_stopped(request.app, playback):
        record, story = await fought(request, duel_id)
        await request.show(_replay_card(record, story, len(story.rounds), playback))


async def fought(request: Request, duel_id: int) -> tuple[DuelRecord, Story]:
    async with request.app.store.transaction() as saves:
        record = await saves.duels.find(duel_id)
    if record is None or record.duel.fight is None or record.duel.stage is not Stage.FOUGHT:
        raise Refusal("That duel is no longer on record. Start a new one with /duel.")
    return record, tell(record.duel.fight)


def _replay_card(record: DuelRecord, story: Story, shown: int, playback: int) -> Card:
    if shown < len(story.rounds):
        controls = row(button("Show result", Act.SKIP_REPLAY, record.id, playback, emoji="⏩"))
    else:
        controls = row(log_button(record), button("More replays", Act.REPLAYS))
    return fight_card(record, story, shown, controls)


def _summary(record: DuelRecord) -> tuple[str, str]:
    duel = record.duel
    billing = BILLINGS[duel.mode]
    when = datetime.fromtimestamp(duel.since, UTC).strftime("%d %b %Y, %H:%M UTC")
    return (
        f"{billing.icon} {duel.challenger.name} v {duel.opponent.name}",
        f"{billing.title} · {when}",
    )
