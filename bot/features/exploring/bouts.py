"""An explorer's latest fight with a monster, settled already, and played back in the panel."""

from dataclasses import dataclass
from functools import partial

from bot.arena import story_cards
from bot.arena.pacing import Pacing
from bot.core.app import App
from bot.core.live import Frame, live_message
from bot.core.visits import Visit, onward, panel_action
from bot.features.exploring.character import open_character_form
from bot.store import damaged_rows, explorers
from bot.store.live_messages import LiveMessage
from bot.store.states import STATE, StateTable
from bot.store.transaction import Transaction
from bot.ui import drawings
from bot.ui.cards import Card, Colour, card, row
from bot.ui.controls import button
from bot.ui.status import remarks
from game.dice import SeededDice
from game.duels.entrants import explorer_side
from game.errors import Refusal
from game.exploring import actions, telling
from game.exploring.events import Fought, Remark
from game.exploring.explorer import Character
from game.exploring.views import monster_side
from game.fights.combat import Combat
from game.fights.story import tell_bout
from game.fights.story_parts import Story
from game.fights.views import Side, combat_view


@dataclass(frozen=True)
class Bout:
    id: int
    seed: int
    combat: Combat
    sides: tuple[Side, Side]
    aftermath: tuple[Remark, ...]
    turn: int = 0
    """The explorer's, when it was over."""


BOUTS = StateTable(
    "bouts", "user_id", Bout, lambda bout: tell_bout(bout.combat), owner_column="user_id"
)


def millionths(chance: float) -> int:
    """For a button to hold, so that nobody fights at odds other than those that they saw."""
    return round(1_000_000 * chance)


async def fight_out(visit: Visit, number: int) -> Card:
    monster = list(visit.scene.monsters.values())[visit.scene.monster_menu.index(number)]
    seed, sides = (
        visit.app.new_seed(),
        (explorer_side(visit.scene), monster_side(visit.scene, monster)),
    )
    outcome = actions.fight(visit.scene, number, visit.player.name, SeededDice(seed))
    (fought,) = (event for event in outcome.events if isinstance(event, Fought))
    visit.scene = scene = outcome.scene
    visit.status.events += outcome.events  # For listeners. The playback tells them.
    aftermath = tuple(told for event in outcome.events for told in telling.tell(scene, event))
    bout_id, turn = visit.request.interaction.id, scene.explorer.turn
    await visit.save()
    await keep(visit, Bout(bout_id, seed, fought.combat, sides, aftermath, turn))
    return await visit.play(playback, bout_id)


async def keep(visit: Visit, bout: Bout) -> None:
    """In place of the last one."""
    transaction, player = visit.transaction, visit.player.id
    await damaged_rows.set_aside_own(transaction, BOUTS, player, visit.request.arrived)
    await transaction.write(
        "INSERT OR REPLACE INTO bouts VALUES (?, ?, ?)", player, *BOUTS.encode(bout)
    )


@live_message("bout")
async def playback(app: App, transaction: Transaction, live: LiveMessage) -> Frame | None:
    player = live.viewer_id or 0
    if (bout := await _find(transaction, player, live.subject)) is None:
        return None
    story, explorer = tell_bout(bout.combat), await explorers.peek(transaction, player)
    has_moved_on = explorer is None or explorer.turn != bout.turn
    pacing = Pacing(
        len(story.rounds), live.since, 0 if has_moved_on else app.settings.round_seconds
    )
    shown = pacing.rounds_shown(now := app.now())
    return Frame(_bout_card(bout, story, shown), (bout.id, shown), pacing.next_change(now))


@panel_action("bout-result")
async def skip_to_result(visit: Visit, bout_id: int) -> Card:
    bout = await _required(visit, bout_id)
    story = tell_bout(bout.combat)
    return _bout_card(bout, story, len(story.rounds))


@panel_action("bout-log")
async def full_log(visit: Visit, bout_id: int, page: int) -> Card:
    story = tell_bout((await _required(visit, bout_id)).combat)
    to_page = partial(full_log, bout_id)
    return story_cards.log_card(
        _title(story), story, page, to_page, row(onward("Continue")), reader=0
    )


async def latest(transaction: Transaction, player: int) -> Bout | None:
    rows = await transaction.read(f"SELECT user_id, {STATE} FROM bouts WHERE user_id = ?", player)
    return BOUTS.decode(*rows[0]) if rows else None


async def _find(transaction: Transaction, player: int, bout_id: int) -> Bout | None:
    bout = await latest(transaction, player)
    return bout if bout and bout.id == bout_id else None


async def _required(visit: Visit, bout_id: int) -> Bout:
    if bout := await _find(visit.transaction, visit.player.id, bout_id):
        return bout
    raise Refusal("That fight is long over. Here is where you are now.")


def _title(story: Story) -> str:
    return story_cards.title("⚔️", f"Fighting {story.fighters[1].name}")


def _bout_card(bout: Bout, story: Story, shown: int) -> Card:
    over = shown == len(story.rounds)
    picture = drawings.duel(combat_view(bout.sides, story.winner, over=over))
    body = story_cards.playback(_title(story), picture, story, shown, over=over, reader=0)
    if not over:
        skip = button("Show result", skip_to_result(bout.id), emoji="⏩")
        return card(Colour.DUEL, *body, row(skip))
    nondescript = bout.combat.creatures[0].type == Character.type
    return card(
        Colour.VICTORY if story.winner == 0 else Colour.QUIET,
        *body,
        remarks(bout.aftermath),
        row(
            onward("Continue"),
            button("Full log", full_log(bout.id, 0), emoji="📜"),
            button("Be less nondescript", open_character_form(), emoji="🎭")
            if nondescript
            else None,
        ),
    )
