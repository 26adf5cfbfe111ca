"""A fight with a monster: settled and stored at once, then played back in the panel."""

import logging

from bot.exploring import buttons, notices
from bot.exploring.visit import Visit, explore
from bot.fights import story_cards
from bot.fights.pacing import Pacing
from bot.store.bouts import Bout
from bot.ui.cards import Card, Colour, card, row
from bot.ui.controls import Act, button
from bot.ui.request import Request, Undelivered
from game.dice import SeededDice
from game.errors import Refusal
from game.exploring import actions, telling
from game.exploring.events import Fought
from game.fights.story import Story, tell

log = logging.getLogger(__name__)


async def fight(visit: Visit, number: int) -> Card:
    request, app = visit.request, visit.request.app
    seed = app.new_seed()
    outcome = actions.fight(visit.scene, number, visit.name, SeededDice(seed))
    visit.scene = outcome.scene
    (combat,) = (event.combat for event in outcome.events if isinstance(event, Fought))
    aftermath = tuple(r for event in outcome.events for r in telling.tell(outcome.scene, event))
    bout = Bout(request.interaction.id, seed, app.now(), combat, aftermath)
    await visit.save()
    await visit.saves.bouts.save(request.user.id, bout)
    story = tell(combat)
    pacing = Pacing(len(story.rounds), bout.started, app.settings.round_seconds)
    visit.after_reply = lambda: app.background.start(
        _playback_name(bout.id), _play(request, bout, story, pacing)
    )
    return _bout_card(bout, story, pacing.rounds_shown(bout.started))


async def skip_to_result(request: Request, bout_id: int) -> None:
    async def step(visit: Visit) -> Card:
        bout = await _stored(visit, bout_id)
        story = tell(bout.combat)
        return _bout_card(bout, story, len(story.rounds))

    # The lock lets an edit that is on its way land before this one.
    async with request.app.locks[bout_id]:
        request.app.background.cancel(_playback_name(bout_id))
        await explore(request, step)


async def full_log(visit: Visit, bout_id: int, page: int) -> Card:
    story = tell((await _stored(visit, bout_id)).combat)
    return story_cards.log_card(
        _title(story), story, page, (Act.BOUT_LOG, bout_id), row(buttons.onward("Continue"))
    )


async def _stored(visit: Visit, bout_id: int) -> Bout:
    bout = await visit.saves.bouts.latest(visit.request.user.id)
    if bout is None or bout.id != bout_id:
        raise Refusal("That fight is long over. Here is where you are now.")
    return bout


async def _play(request: Request, bout: Bout, story: Story, pacing: Pacing) -> None:
    app, now = request.app, bout.started
    while (wake := pacing.next_change(now)) is not None:
        await app.sleep(max(0.0, wake - app.now()))
        now = max(wake, app.now())
        async with app.locks[bout.id]:
            try:
                await request.show(_bout_card(bout, story, pacing.rounds_shown(now)))
            except Undelivered as error:
                # Usually the panel was dismissed. If not, its button still shows the result.
                log.info("A fight's playback stopped: %s", error)
                return


def _playback_name(bout_id: int) -> str:
    return f"bout {bout_id}"


def _title(story: Story) -> str:
    return story_cards.title("⚔️", f"Fighting {story.fighters[1].name}")


def _bout_card(bout: Bout, story: Story, shown: int) -> Card:
    body = story_cards.playback(_title(story), story, shown)
    if shown < len(story.rounds):
        return card(
            Colour.DUEL, *body, row(button("Show result", Act.BOUT_RESULT, bout.id, emoji="⏩"))
        )
    return card(
        Colour.VICTORY if story.winner == 0 else Colour.QUIET,
        *body,
        notices.remarks(bout.aftermath),
        row(buttons.onward("Continue"), button("Full log", Act.BOUT_LOG, bout.id, 0, emoji="📜")),
    )
