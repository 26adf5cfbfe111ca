"""The terminal's fights: fought out, taken blow by blow, avoided or practised."""

from collections.abc import Callable
from functools import partial

from bot.terminal import screens
from bot.terminal.questions import confirm
from bot.terminal.screens import PLAYER_NAME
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
from game.words import capitalised

_MOVES = "Type reckless, guarded or precise (r, g, p), use something, or run."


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
        each = (fighting.facing(scene, name, PLAYER_NAME) for name in (*latest, *scene.monsters))
        return next(filter(None, each), None)

    def fight(self, scene: Scene, rest: str) -> None:
        session = self._session
        number = session.target(scene.monster_menu, rest, "Fight which?")
        name, monster = list(scene.monsters.items())[number - 1]
        self._write(*screens.sizing_up(scene, monster))
        if confirm(session.console, "Fight?", "face") == "face":
            self._face(scene, name)
            return
        dice = session.dice()
        self._latest = None
        session.act(scene, lambda s: actions.fight(s, number, PLAYER_NAME, dice), show_room=True)

    def face(self, scene: Scene, rest: str) -> None:
        number = self._session.target(scene.monster_menu, rest, "Face which?")
        self._face(scene, list(scene.monsters)[number - 1])

    def practise(self, scene: Scene, rest: str) -> None:
        self._face(scene, self._entry(scene, rest, "Practise on which?").id, fighting.practise)

    def show_bestiary(self, scene: Scene, rest: str) -> None:
        if rest:
            self._write(*screens.bestiary_entry(self._entry(scene, rest, "")))
            return
        menu = bestiary.menu_of(bestiary.entries(scene))
        menu.require_options()
        self._write(*screens.listing("Your bestiary:", menu), "For more, as in: bestiary 1")

    def use(self, scene: Scene, thing: str, target: str) -> None:
        """In the fight that is on show, or else on a monster that is here, which is free."""
        session, now = self._session, self.under_way(scene)
        slot = session.slot(scene, thing, "Use which?")
        is_on_show = self._shown_at == scene.explorer.turn
        if target or not (now and (is_on_show or now.is_practice)):
            name = list(scene.monsters)[session.target(scene.monster_menu, target, "On which?") - 1]
            if not (now and now.id == name and is_on_show):
                session.act(scene, lambda s: fighting.try_on(s, name, slot))
                return
        dice, name = session.dice(), now.id
        self._go_on(
            session.act(scene, lambda s: fighting.use(s, name, slot, PLAYER_NAME, dice)), now
        )

    def run(self, scene: Scene, _: str) -> None:
        now = self._required(scene)
        self._session.act(scene, lambda s: fighting.run(s, now.id), show_room=not now.is_practice)

    def _strike(self, stance: Stance, scene: Scene, _: str) -> None:
        now, dice = self._required(scene), self._session.dice()
        self._latest = now.id, scene.room_id
        after = self._session.act(
            scene, lambda s: fighting.strike(s, now.id, stance, PLAYER_NAME, dice)
        )
        self._go_on(after, now)

    def _face(
        self, scene: Scene, name: str, begin: Callable[[Scene, str, Dice], Outcome] = fighting.face
    ) -> None:
        dice = self._session.dice()
        scene = self._session.act(scene, lambda now: begin(now, name, dice))
        self._latest = name, scene.room_id
        self._write(WHAT_BEATS_WHAT, _MOVES)
        self._show(scene, self._required(scene))

    def _go_on(self, scene: Scene, before: Facing) -> None:
        if now := fighting.facing(scene, before.id, PLAYER_NAME):
            self._show(scene, now)
        elif not (before.is_practice or scene.explorer.lore_of(before.id).fate == "outwitted"):
            self._write(*screens.room(scene))

    def _show(self, scene: Scene, now: Facing) -> None:
        (yours, its), name = now.hit_points, capitalised(now.monster.name)
        self._shown_at = scene.explorer.turn
        self._write("", f"Turn {now.fray.count + 1}. Hit points: you {yours}, {name} {its}.")
        if stances := [str(beat.theirs) for beat in now.fray.beats]:
            self._write(f"  {name} has been {', '.join(stances)}.")
        background, tells, notes = reading(scene, now)
        last = " ".join([tells[-1], *(f"({note})" for note in notes)])
        self._write(*(f"  {each}" for each in background), *tells[:-1], last)

    def _entry(self, scene: Scene, typed: str, question: str) -> bestiary.BestiaryEntry:
        known = bestiary.entries(scene)
        number = self._session.choose(bestiary.menu_of(known), typed, "Your bestiary:", question)
        return known[number - 1]

    def _required(self, scene: Scene) -> Facing:
        if now := self.under_way(scene):
            return now
        raise Refusal("No fight is under way here. Begin one with face, or with practise.")
