"""A fight with a monster: settled and stored at once, then played back in the panel."""

from bot.exploring import buttons, notices
from bot.exploring.visit import Visit, explore
from bot.fights import story_cards
from bot.fights.playback import play_privately, playback_stopped
from bot.store.bouts import Bout
from bot.ui import drawings
from bot.ui.acts import Act
from bot.ui.cards import Card, Colour, card, row
from bot.ui.controls import button
from bot.ui.request import Request
from game.dice import SeededDice
from game.errors import Refusal
from game.exploring import actions, telling
from game.exploring.events import Fought
from game.fights.story import Story, tell
from game.pictures.fight_views import combat_view, explorer_side, monster_side


async def fight(visit: Visit, number: int) -> Card:
    request, app = visit.request, visit.request.app
    seed = app.new_seed()
    outcome = actions.fight(visit.scene, number, visit.name, SeededDice(seed))
    (fought,) = (event for event in outcome.events if isinstance(event, Fought))
    sides = explorer_side(visit.scene), monster_side(visit.scene, fought.monster)
    visit.scene = outcome.scene
    aftermath = tuple(r for event in outcome.events for r in telling.tell(outcome.scene, event))
    bout = Bout(request.interaction.id, seed, fought.combat, sides, aftermath)
    await visit.save()
    await visit.saves.bouts.save(request.user.id, bout)
    story = tell(bout.combat)
    first, visit.after_reply = play_privately(
        request, bout.id, len(story.rounds), lambda shown: _bout_card(bout, story, shown)
    )
    return first


async def skip_to_result(request: Request, bout_id: int) -> None:
    async def step(visit: Visit) -> Card:
        bout = await _stored(visit, bout_id)
        story = tell(bout.combat)
        return _bout_card(bout, story, len(story.rounds))

    async with playback_stopped(request.app, bout_id):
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


def _title(story: Story) -> str:
    return story_cards.title("⚔️", f"Fighting {story.fighters[1].name}")


def _bout_card(bout: Bout, story: Story, shown: int) -> Card:
    over = shown == len(story.rounds)
    picture = drawings.duel(combat_view(bout.sides, story.winner, over=over))
    body = story_cards.playback(_title(story), picture, story, shown, over=over)
    if not over:
        return card(
            Colour.DUEL, *body, row(button("Show result", Act.BOUT_RESULT, bout.id, emoji="⏩"))
        )
    return card(
        Colour.VICTORY if story.winner == 0 else Colour.QUIET,
        *body,
        notices.remarks(bout.aftermath),
        row(buttons.onward("Continue"), button("Full log", Act.BOUT_LOG, bout.id, 0, emoji="📜")),
    )
