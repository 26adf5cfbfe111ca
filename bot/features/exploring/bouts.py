"""An explorer's latest fight with a monster, settled already, and played back in the panel."""

from dataclasses import dataclass
from functools import partial

from bot.arena import story_cards
from bot.arena.replays import Replay, live_replay, log_button
from bot.core.app import App
from bot.core.visits import Visit, onward, panel_action
from bot.features.exploring.character import open_character_form
from bot.store import damaged_rows, explorers
from bot.store.states import STATE, StateTable
from bot.store.transaction import Transaction
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Part, card, row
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


async def _replay(app: App, transaction: Transaction, bout_id: int, player: int) -> Replay:
    bout = await latest(transaction, player)
    if bout is None or bout.id != bout_id:
        raise Refusal("That fight is long over. Here is where you are now.")
    story, explorer = tell_bout(bout.combat), await explorers.peek(transaction, player)
    return Replay(
        _title(story),
        story,
        playing=lambda shown, controls: card(Colour.DUEL, *_body(bout, story, shown), controls),
        result=partial(_result_card, bout, story),
        skip=skip_to_result(bout_id),
        log_page=partial(full_log, bout_id),
        way_back=onward("Continue"),
        reader=0,
        is_skipped=explorer is None or explorer.turn != bout.turn,  # They have moved on.
    )


playback = live_replay("bout", _replay)


@panel_action("bout-result")
async def skip_to_result(visit: Visit, bout_id: int) -> Card:
    return (await _replay(visit.app, visit.transaction, bout_id, visit.player.id)).result()


@panel_action("bout-log")
async def full_log(visit: Visit, bout_id: int, page: int) -> Card:
    return (await _replay(visit.app, visit.transaction, bout_id, visit.player.id)).log(page)


async def latest(transaction: Transaction, player: int) -> Bout | None:
    rows = await transaction.read(f"SELECT user_id, {STATE} FROM bouts WHERE user_id = ?", player)
    return BOUTS.decode(*rows[0]) if rows else None


def _title(story: Story) -> str:
    return story_cards.title("⚔️", f"Fighting {story.fighters[1].name}")


def _body(bout: Bout, story: Story, shown: int) -> list[Part]:
    over = shown == len(story.rounds)
    picture = drawings.duel(combat_view(bout.sides, story.winner, over=over))
    return story_cards.playback(_title(story), picture, story, shown, over=over, reader=0)


def _result_card(bout: Bout, story: Story) -> Card:
    nondescript = bout.combat.creatures[0].type == Character.type
    rename = button("Be less nondescript", open_character_form(), emoji="🎭")
    return card(
        Colour.VICTORY if story.winner == 0 else Colour.QUIET,
        *_body(bout, story, len(story.rounds)),
        remarks(bout.aftermath),
        row(onward("Continue"), log_button(full_log(bout.id, 0)), rename if nondescript else None),
    )
