"""The terminal's fights: fought out, taken blow by blow, avoided or practised."""

from collections.abc import Callable
from functools import partial

from bot.terminal import screens
from bot.terminal.questions import confirm
from bot.terminal.screens import player_name
from bot.terminal.session import Handler, Session
from game.dice import Dice
from game.errors import Refusal
from game.exploring import actions, bestiary, fighting
from game.exploring.events import Outcome
from game.exploring.fight_telling import WHAT_BEATS_WHAT
from game.exploring.fighting import Facing
from game.exploring.reading import reading
from game.exploring.scene import Scene
from game.fights.tactics import Stance
from game.language.speech import say, to_say

# Translators: what it tells the player to type must be in your "typed" lists.
_MOVES = to_say("Type reckless, guarded or precise (r, g, p), use something, or run.")


class Fights:
    def __init__(self, session: Session) -> None:
        self._session, self._write = session, session.console.write
        self._latest: tuple[str, str] | None = None
        """The monster last faced, and the room where that was."""
        self._shown_at: int | None = None
        """The turn at which a fight was last on show."""
        self.stances: dict[str, Handler] = {each: partial(self._strike, each) for each in Stance}

    def under_way(self, scene: Scene) -> Facing | None:
        latest = [self._latest[0]] if self._latest and self._latest[1] == scene.room_id else []
        each = (fighting.facing(scene, name, player_name()) for name in (*latest, *scene.monsters))
        return next(filter(None, each), None)

    def fight(self, scene: Scene, rest: str) -> None:
        session = self._session
        number = session.target(scene.monster_menu, rest, say("Fight which?"))
        name, monster = list(scene.monsters.items())[number - 1]
        self._write(*screens.sizing_up(scene, monster))
        if confirm(session.console, say("Fight?"), "face") == "face":
            self._face(scene, name)
            return
        dice = session.dice()
        self._latest = None
        session.act(scene, lambda s: actions.fight(s, number, player_name(), dice), show_room=True)

    def face(self, scene: Scene, rest: str) -> None:
        # Translators: asks which monster to fight blow by blow.
        number = self._session.target(scene.monster_menu, rest, say("Face which?"))
        self._face(scene, list(scene.monsters)[number - 1])

    def practise(self, scene: Scene, rest: str) -> None:
        self._face(scene, self._entry(scene, rest, say("Practise on which?")).id, fighting.practise)

    def show_bestiary(self, scene: Scene, rest: str) -> None:
        if rest:
            self._write(*screens.bestiary_entry(self._entry(scene, rest, "")))
            return
        menu = bestiary.menu_of(bestiary.entries(scene))
        menu.require_options()
        self._write(
            *screens.listing(say("Your bestiary:"), menu), say("For more, as in: bestiary 1")
        )

    def use(self, scene: Scene, thing: str, target: str) -> None:
        """In the fight that is on show, or else on a monster that is here, which is free."""
        session, now = self._session, self.under_way(scene)
        slot = session.slot(scene, thing, say("Use which?"))
        is_on_show = self._shown_at == scene.explorer.turn
        if target or not (now and (is_on_show or now.is_practice)):
            # Translators: asks which monster to use a thing on.
            number = session.target(scene.monster_menu, target, say("On which?"))
            name = list(scene.monsters)[number - 1]
            if not (now and now.id == name and is_on_show):
                session.act(scene, lambda s: fighting.try_on(s, name, slot))
                return
        dice, name = session.dice(), now.id
        self._go_on(
            session.act(scene, lambda s: fighting.use(s, name, slot, player_name(), dice)), now
        )

    def run(self, scene: Scene, _: str) -> None:
        now = self._required(scene)
        self._session.act(scene, lambda s: fighting.run(s, now.id), show_room=not now.is_practice)

    def _strike(self, stance: Stance, scene: Scene, _: str) -> None:
        now, dice = self._required(scene), self._session.dice()
        self._latest = now.id, scene.room_id
        after = self._session.act(
            scene, lambda s: fighting.strike(s, now.id, stance, player_name(), dice)
        )
        self._go_on(after, now)

    def _face(
        self, scene: Scene, name: str, begin: Callable[[Scene, str, Dice], Outcome] = fighting.face
    ) -> None:
        dice = self._session.dice()
        scene = self._session.act(scene, lambda now: begin(now, name, dice))
        self._latest = name, scene.room_id
        self._write(say(WHAT_BEATS_WHAT), say(_MOVES))
        self._show(scene, self._required(scene))

    def _go_on(self, scene: Scene, before: Facing) -> None:
        if now := fighting.facing(scene, before.id, player_name()):
            self._show(scene, now)
        elif not (before.is_practice or scene.explorer.lore_of(before.id).fate == "outwitted"):
            self._write(*screens.room(scene))

    def _show(self, scene: Scene, now: Facing) -> None:
        (yours, its), name = now.hit_points, now.monster.name
        self._shown_at = scene.explorer.turn
        heading = to_say("Turn {turn}. Hit points: you {yours}, {monster!c} {its}.")
        self._write("", say(heading, turn=now.fray.count + 1, yours=yours, monster=name, its=its))
        if stances := ", ".join(beat.theirs.label for beat in now.fray.beats):
            # Translators: its stances so far, as in "Gus has been reckless, guarded."
            so_far = say("{monster!c} has been {stances}.", monster=name, stances=stances)
            self._write(f"  {so_far}")
        background, tells, notes = reading(scene, now)
        last = " ".join([tells[-1], *(f"({note})" for note in notes)])
        self._write(*(f"  {each}" for each in background), *tells[:-1], last)

    def _entry(self, scene: Scene, typed: str, question: str) -> bestiary.BestiaryEntry:
        known = bestiary.entries(scene)
        number = self._session.choose(
            bestiary.menu_of(known), typed, say("Your bestiary:"), question
        )
        return known[number - 1]

    def _required(self, scene: Scene) -> Facing:
        if now := self.under_way(scene):
            return now
        # Translators: what it tells the player to type must be in your "typed" lists.
        raise Refusal(say("No fight is under way here. Begin one with face, or with practise."))
