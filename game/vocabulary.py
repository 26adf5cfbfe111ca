"""Every word that the game can read, as lists with commas between their entries.

An entry may have several words. Case, accents and apostrophes do not matter. No other module knows
a word that a player types, and each reads these lists through `entries`.
"""

from functools import cache

STAR = "*"
"""In a phrasing, whatever the verb acts on."""

ARTICLES = "a, an, the, some"
POINTERS = "my, your, this, that, these, those"
"""Passed over before a name."""
PREPOSITIONS = (
    "to, towards, at, with, using, against, on, onto, upon, in, into, inside, under, beneath, "
    "behind, over, through, across, along, up, down, out of, out, off, from, for, about"
)
"""Passed over before a name, and divide one name from another."""
TOWARDS = "to, towards, back to"
"""Before a place that may be far off."""
WITH = "with, using"
"""Before the thing that something is done with."""
IN_EXCHANGE = "for, with"
TOPIC = "about, for"
"""Before what somebody is asked."""
BACK = "back"
START = "start"
PLATE = "plate, pressure plate"

IT = "it, that, this"
THEM = "them, those, these, both"
SOMEBODY = "him, her"
ALL = "all, everything, all of it, all of them, it all, them all"
EXCEPT = "but, except, except for, apart from"

THEN = "then, and then"
"""Always begin another action, as a full stop does."""
AND = "and"
"""Begin another action or add another name, as a comma does."""
COURTESIES = "please, thanks"

YES = "yes, y"
NO = "no, n"
CANCEL = "cancel"

COMPASS = {
    "north": "north, n",
    "south": "south, s",
    "east": "east, e",
    "west": "west, w",
    "northeast": "northeast, ne",
    "northwest": "northwest, nw",
    "southeast": "southeast, se",
    "southwest": "southwest, sw",
    "up": "up, u",
    "down": "down, d",
}
"""The first of each is looked for among the exits."""

VERBS = {
    "look": (
        "look, l, look around, look round, look about, look room, look at room, "
        "look at the room, examine room, x room, search room, where am i"
    ),
    "inventory": (
        "inventory *, i, inv, take inventory, check inventory, backpack, my backpack, "
        "look in backpack, look in my backpack, look in the backpack"
    ),
    "map": "map *, m",
    "journal": (
        "journal *, j, notes, my journal, my notes, read journal, read my journal, read notes, "
        "read my notes, check journal, check my journal, check notes, check my notes, questions, "
        "goal"
    ),
    "hint": "hint *, hints *, clue *",
    "profile": "profile *, score, x me, x myself, examine me, examine myself, look at me, who am i",
    "character": "character *",
    "bestiary": "bestiary *",
    "examine": "examine *, x *, look *, l *, look at *, inspect *, read *, search *, check *",
    "grab": "grab *, take *, get *, pick up *, pickup *, pick * up, pick *, carry *",
    "drop": (
        "drop *, put down *, put * down, set down *, set * down, discard *, leave *, take off *"
    ),
    "put": "put *, place *, lay *, set *, insert *",
    "swap": "swap *, trade *, exchange *",
    "go": (
        "go *, walk *, run *, move *, head *, climb *, enter *, cross *, exit *, exits, leave, "
        "follow *, out, get out, get in *, get into *, get on *"
    ),
    "back": "back, go back, walk back, run back, move back, head back, return",
    "travel": "travel *, return to *",
    "open": "open *, unlock *",
    "use": (
        "use *, wear *, put on *, put * on, wield *, equip *, light *, turn on *, turn * on, "
        "turn off *, turn * off"
    ),
    "give": "give *, offer *, show *, hand *, throw *",
    "talk": "talk *, speak *, chat *, ask *, tell *, greet *, hello *",
    "answer": "answer *, say *, reply *, guess *, shout *, yell *, whisper *",
    "fight": "fight *, attack *, kill *, hit *",
    "face": "face *",
    "practise": "practise *, practice *, spar *",
    "reckless": "reckless, r, be reckless",
    "guarded": "guarded, g, guard, be guarded",
    "precise": "precise, p, be precise",
    "run": "run, run away, flee, retreat, stop",
    "wait": "wait, z, listen, linger",
    "again": "again",
    "undo": "undo",
    "save": "save, save game, restore, load",
    "restart": "restart *",
    "help": "help *, ?, h, commands",
    "quit": "quit *, q, exit, exit game",
}
"""The phrasings of each action, with its name first.

The phrasing with most words wins, and then one without a star. A last star may stand for nothing.
"""
DAILY_VERBS = {"rules": "rules", "give up": "give up", "solution": "solution"}

ENTERING = "set, turn, enter, type, dial, key in, input, try, play, sing, hum, call, tell, write"
"""Verbs that may give an answer, where a riddle is asked."""
PREAMBLES = "i think, it is, it's, they are, they're, is, it, called, my, your, his, her, maybe"
"""Passed over before an answer."""
ANSWER_NOUNS = "answer, word, password, name, code, combination, number, lock, dial, dials"
"""What an answer may be called, or be given to, whatever the riddle."""
DOUBTS = "not, no, never, isn't, don't, cannot, or, nor, unless"
"""An answer beside one of these has not been given."""
PLURAL_ENDINGS = "s, es"
KEYBOARD_ROWS = "qwertyuiop, asdfghjkl, zxcvbnm"

NUMBERS = (
    "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, "
    "fourteen, fifteen, sixteen, seventeen, eighteen, nineteen"
)
"""In order from 0, for as long as each is one word."""
TENS = "twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety"
HUNDRED = "hundred"
THOUSAND = "thousand"


@cache
def entries(listing: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, listing.split(","))))
