"""A player who explores, and knows from the game's own rules what their save must be."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product

from bot.features.exploring.controls import code_of
from bot.store.explorers import EXPLORERS
from game.dice import SeededDice
from game.errors import Refusal
from game.exploring import actions, fighting, journal, solving
from game.exploring.events import Taken
from game.exploring.scene import Scene
from game.fights.tactics import STANCES
from tests.soak.forking import seed_of
from tests.soak.players.player import Player, verdict
from tests.soak.setting import WORKSHOP

SAVE = "SELECT state FROM explorers WHERE user_id = ?"
CHANCE_OF_A_RESTART = 0.012


def _progress(save):
    """Builders change the world under it."""
    return replace(save, edition=0)


def _search(scene, scenery):
    """Examining counts as lingering."""
    lingered = actions.linger(scene)
    is_taken = any(isinstance(event, Taken) for event in lingered.events)
    return lingered if is_taken else solving.search(lingered.scene, scenery)


class Explorer(Player):
    leisure = 2

    def __init__(self, stage, player, scene):
        super().__init__(stage, player)
        self._scene = scene

    async def take_turn(self):
        if not self.panel:
            await self.type("inventory")
            return
        deed, control, rule, *typed = self._choose()
        if deed == "riddles":
            if not (form := (await self.press(control)).form):
                return
            answer = self._scene.riddles[0].answers[0]
            exchanges = [await self.stage.fill(self.id, self.panel, form, answer=answer)]
        elif typed and self.random.random() < 0.3:
            exchanges = [await self.type(typed[0], **typed[1])]
        else:
            exchanges = await self.tap(control)
        afters = [_progress(rule(SeededDice(seed_of(e.id))).scene.explorer) for e in exchanges]
        ((state,),) = await self.read(SAVE, self.id)
        stored, before = EXPLORERS.parse(state), self._scene.explorer
        self.judge(deed, verdict(exchanges), _progress(stored), _progress(before), *afters)
        self._scene = Scene(self._scene.world, stored)

    async def play_on(self):
        await self.must_reach(("go", "look", "more"), "look")

    async def wind_up(self):
        """Before `play_on`, since a look in the dark is a move."""
        ((state,),) = self.stage.query(SAVE, self.id)
        is_same = _progress(EXPLORERS.parse(state)) == _progress(self._scene.explorer)
        self.stage.require(is_same, f"{self.who}'s save is not what they saw.")

    def _choose(self):
        """A kind of move first, so that the rare ones come up."""
        scene = self._scene
        if self.random.random() < CHANCE_OF_A_RESTART:
            return "restarts", f"grue:restart:{scene.stamp}", lambda _: actions.restart(scene)
        moves = [*self._walks(), *self._puzzles(), *self._fights()]
        kinds = list(dict.fromkeys(move[0] for move in moves))
        self.random.shuffle(moves)
        self.random.shuffle(kinds)
        for move in sorted(moves, key=lambda move: kinds.index(move[0])):
            with suppress(Refusal):
                if move[2](SeededDice(0)).scene.explorer != scene.explorer:
                    return move
        return "restarts", f"grue:restart:{scene.stamp}", lambda _: actions.restart(scene)

    def _move(self, deed, act, numbers, rule, *arguments):
        """What it is counted as, its control, and the rule that it follows given the dice."""
        control = ":".join(map(str, ("grue", act, *numbers)))
        return deed, control, lambda _: rule(self._scene, *arguments)

    def _walks(self):
        scene, stamp = self._scene, self._scene.stamp
        for number, way in enumerate(scene.ways, 1):
            if way.link.exit.to != WORKSHOP:
                going = self._move("steps", "go", (stamp, number), actions.go, number)
                yield *going, "go", {"exit": number}
        for slot, place in product(scene.backpack_menu.numbers, scene.ground_menu.numbers):
            swap = self._move("swaps", "swap", (stamp, slot, place), actions.swap, slot, place)
            yield *swap, "swap", {"drop": slot, "grab": place}
        yield self._move("steps", "linger", (stamp,), actions.linger)

    def _puzzles(self):
        scene, stamp = self._scene, self._scene.stamp
        for riddle in scene.riddles[:1]:
            code, answer = code_of(riddle.id), riddle.answers[0]
            yield self._move("riddles", "riddle-form", (code,), solving.answer, 1, answer)
        for offer in product(scene.people_menu.numbers, scene.backpack_menu.numbers):
            yield self._move("trades", "offer", (stamp, *offer), solving.offer, *offer)
        for number, scenery in enumerate(scene.scenery, len(scene.things) + 1):
            yield self._move("searches", "examine", (stamp, number), _search, scenery)
        for note in journal.notes(scene):
            wanted = code_of(note.id), len(note.hints) + 1
            yield self._move("hints", "hints", wanted, journal.take_hint, note.id)

    def _fights(self):
        scene, stamp, name = self._scene, self._scene.stamp, f"player{self.id}"
        for number, (monster_id, monster) in enumerate(scene.monsters.items(), 1):
            if self.random.random() < 0.3:
                chance = round(1_000_000 * actions.chance_against(scene, monster))
                control = f"grue:fight:{stamp}:{number}:{chance}"
                yield "monster fights", control, partial(actions.fight, scene, number, name)
            for slot in scene.backpack_menu.numbers:
                trying = fighting.try_on, monster_id, slot
                yield self._move("outwittings", "try-on", (stamp, number, slot), *trying)
        for monster_id in (*scene.monsters, *scene.explorer.beaten):
            yield from self._blows(monster_id, name)

    def _blows(self, monster_id, name):
        scene, code = self._scene, code_of(monster_id)
        at, arguments = f"{scene.stamp}:{code}", (scene, monster_id)
        yield "blows", f"grue:face:{code}", partial(fighting.face, *arguments)
        for number, stance in enumerate(STANCES):
            striking = partial(fighting.strike, *arguments, stance, name)
            yield "blows", f"grue:stance:{at}:{number}", striking
        slot = self.random.choice(scene.backpack_menu.numbers)
        using = partial(fighting.use, *arguments, slot, name)
        yield "blows", f"grue:use-in-fight:{at}:{slot}", using
        yield self._move("blows", "run", (scene.stamp, code), fighting.run, monster_id)
