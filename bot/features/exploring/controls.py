"""The controls of exploring. Lists are numbered from 1, and 0 is a choice yet to be made."""

import zlib
from collections.abc import Iterable

from discord import ButtonStyle

from bot.core.visits import take_exit
from bot.ui.cards import Component
from bot.ui.controls import Control, button
from game.errors import Refusal
from game.exploring.scene import Scene
from game.fights.tactics import Stance
from game.language.speech import say

more = Control[[]]("more")
backpack = Control[[int]]("backpack")
exits = Control[[int]]("exits")
ground = Control[[int]]("ground")
things = Control[[int]]("things")
riddles = Control[[int]]("riddles")
riddle_form = Control[[int]]("riddle-form")
answer = Control[[int]]("answer")
join_post = Control[[int]]("join")
join = Control[[]]("join")

map_regions = Control[[int, int]]("map")
map_page = Control[[int]]("map")
gates = Control[[int, int]]("gates")
turn_overview = Control[[int, int]]("overview")
overview = Control[[int]]("overview")

journal = Control[[int]]("journal")
take_hint = Control[[int, int]]("hints")
hints = Control[[int]]("hints")
bestiary = Control[[int]]("bestiary")
entry_page = Control[[int, int]]("bestiary-entry")
entry = Control[[int]]("bestiary-entry")
what_next = Control[[int]]("what-next")
profile = Control[[]]("profile")
character = Control[[]]("character")
character_form = Control[[]]("character-form")
become = Control[[]]("become")
ask_restart = Control[[]]("ask-restart")

face = Control[[int]]("face")
fight_result = Control[[int]]("bout-result")
fight_log = Control[[int, int]]("bout-log")

# The first argument of each of these is the stamp of the scene that it was drawn for.
go = take_exit
travel = Control[[int, int]]("travel")
linger = Control[[int]]("linger")
share = Control[[int]]("share")
restart = Control[[int]]("restart")

swap = Control[[int, int, int, int]]("swap")
drop_chosen = Control[[int, int, int]]("drop-chosen")
grab_chosen = Control[[int, int, int]]("grab-chosen")
grab = Control[[int, int]]("grab")
load_plate = Control[[int]]("plate")
read_on = Control[[int, int, int]]("read-on")
examine = Control[[int, int]]("examine")
talk = Control[[int, int]]("talk")
offer = Control[[int, int, int]]("offer")
riddle = Control[[int, int]]("riddle")

monster = Control[[int, int]]("monster")
size_up = Control[[int, int]]("size-up")
try_on = Control[[int, int, int]]("try-on")
fight = Control[[int, int, int]]("fight")
stance = Control[[int, int, Stance]]("stance")
use = Control[[int, int, int]]("use-in-fight")
run = Control[[int, int]]("run")
fight_the_rest = Control[[int, int, int]]("fight-the-rest")


def swap_button(scene: Scene) -> Component:
    return button(say("Swap"), swap(scene.stamp, 0, 0, 0), disabled=not scene.ground)


def examine_button() -> Component:
    return button(say("Examine"), things(0))


def what_next_button(style: ButtonStyle = ButtonStyle.secondary) -> Component:
    return button(say("What next?"), what_next(0), style=style)


def code_of(name: str) -> int:
    """An id as a number that a control can hold, whatever becomes of the list that it was on."""
    return zlib.crc32(name.encode())


def named(code: int, names: Iterable[str]) -> str:
    for name in names:
        if code_of(name) == code:
            return name
    raise Refusal(say("Things have moved on since then. Here is where you are now."))


def millionths(chance: float) -> int:
    """For a button to hold, so that nobody fights at odds other than those that they saw."""
    return round(1_000_000 * chance)
