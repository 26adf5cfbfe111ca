"""Puts one of the demo's players ahead, so that a visitor has notes to find and somebody to ask."""

from bot.demo.simulation import PLAYERS, Simulation
from bot.features.notes.store import Pinboard
from bot.store import explorers
from game.checking.solver import play_through
from game.dice import SeededDice
from game.exploring import actions, solving
from game.exploring.arrival import arrive
from game.exploring.scene import Scene
from game.notes import Place
from game.world.model import World

ROOMS_AHEAD = 6


async def give_a_head_start(simulation: Simulation) -> None:
    """To the last player. One of their notes is for the first player alone."""
    app, guild_id, (first, *_, last) = simulation.app, simulation.guild_id, simulation.player_ids
    scene, now = travelled(app.world, ROOMS_AHEAD), app.now()
    async with app.store.transaction() as transaction:
        save = await explorers.load(transaction, last, guild_id)
        await save.join(guild_id, PLAYERS[-1], now)
        await save.write(scene, now)
        board = Pinboard(transaction, guild_id, last, app.world, now)
        await board.add(1, Place("lost_property"), "Look in the drawer. Then regret it.")
        await board.add(2, Place("gift_shop"), "I have left you the duck. We are even.", first)
        await board.send(2, first)


def travelled(world: World, rooms: int) -> Scene:
    """Follows the walkthrough until that many are found."""
    scene = arrive(world, None).scene
    for move in play_through(world).moves:
        if len(scene.explorer.visited) >= rooms:
            break
        if move.action == "fight":
            scene = actions.fight(scene, move.numbers[0], "", SeededDice(1)).scene
        elif move.action == "search":
            scenery = scene.scenery[move.numbers[0] - len(scene.things) - 1]
            scene = solving.search(scene, scenery).scene
        else:
            scene = getattr(actions, move.action)(scene, *move.numbers).scene
    return scene
