"""Every word that the game can read, as lists with commas between their entries.

Each list is a message, so that a language brings its own. No other module knows a word that a
player types, and each reads these lists through `game.spelling`.
"""

from game.language.speech import to_say_as

Listing = tuple[str, str]
"""Its context, and its English. A context begins with "typed" if the entries are words."""

STAR = "*"
"""In a phrasing, whatever the verb acts on."""

# Translators: every "typed" entry is a list of what players may type, with commas between. Do not
# translate it word for word: list what your players would write, as many as you like. Case,
# accents, hyphens and apostrophes do not matter. The English words work as well, but for any that
# one of your lists uses for something else. If you have nothing to add, repeat the English. This
# list is of single words that are ignored anywhere in a name or an answer: every form of every
# article, as in "der, die, das, den, dem, des, ein, eine, einen" or "o, a, os, as, um, uma".
ARTICLES = to_say_as("typed: articles", "a, an, the, some")
# Translators: passed over before a name: every form of "my", "your" and "this", and fillers, as in
# "nimm mal meinen Hut".
POINTERS = to_say_as("typed: before a name", "my, your, this, that, these, those")
# Translators: passed over before a name, and divide one name from another, as in "leg X auf Y".
# Give each contraction with an article too: "zum, zur, im, ins, am" or "ao, no, na, pelo, pra,
# pro". Include all of your lists "towards", "with", "in exchange for" and "about".
PREPOSITIONS = to_say_as(
    "typed: prepositions",
    "to, towards, at, with, using, against, on, onto, upon, in, into, inside, under, "
    "beneath, behind, over, through, across, along, up, down, out of, out, off, from, for, "
    "about",
)
# Translators: before a room that may be far off, as in "geh zum Keller" or "vá para a cozinha", and
# before a value, as in "set dials to 12". Include contractions.
TOWARDS = to_say_as("typed: towards", "to, towards, back to")
# Translators: before the thing that something is done with: "open the door with the key".
WITH = to_say_as("typed: with", "with, using")
# Translators: between the two things in "swap the rope for the key".
IN_EXCHANGE = to_say_as("typed: in exchange for", "for, with")
# Translators: before what somebody is asked: "ask about the soup".
TOPIC = to_say_as("typed: about", "about, for")
# Translators: stands for the last room, in "go back" and "/travel back". Messages that tell the
# player to type it should use the first.
BACK = to_say_as("typed: back", "back")
# Translators: stands for the first room, in "/travel start". Give no article.
START = to_say_as("typed: start", "start")
# Translators: any pressure plate, in "put the brick on the plate". Give no article.
PLATE = to_say_as("typed: plate", "plate, pressure plate")

# Translators: the thing that was last named, as in "take it", in every gender and case: "es, ihn,
# sie, ihm, das". A word may also be in "them" and in "him or her". One that is joined to a verb by
# a hyphen, as in "pegue-o", is found too.
IT = to_say_as("typed: it", "it, that, this")
# Translators: the things that were last named, as in "drop them".
THEM = to_say_as("typed: them", "them, those, these, both")
# Translators: the person or monster that was last named, as in "talk to her".
SOMEBODY = to_say_as("typed: him or her", "him, her")
# Translators: as in "take all".
ALL = to_say_as("typed: all", "all, everything, all of it, all of them, it all, them all")
# Translators: as in "take all but the rope".
EXCEPT = to_say_as("typed: except", "but, except, except for, apart from")

# Translators: single words that begin another action, as a full stop does: "take the key, then go
# north".
THEN = to_say_as("typed: then", "then")
# Translators: single words that begin another action or add another name, as a comma does. They may
# also stand inside a number.
AND = to_say_as("typed: and", "and")
# Translators: ignored at the start or the end of a line: "bitte", "por favor".
COURTESIES = to_say_as("typed: please", "please, thanks")

# Translators: agrees to a question. The first is shown in the prompt.
YES = to_say_as("typed: yes", "yes, y")
# Translators: declines. The first is shown in the prompt.
NO = to_say_as("typed: no", "no, n")
# Translators: gives up on a question such as "Grab which?".
CANCEL = to_say_as("typed: cancel", "cancel")

COMPASS = {
    # Translators: each direction is a move by itself, or follows "go". Its first word is looked for
    # at the start of the words in the exits' names. No short form may be a verb's as well.
    "north": to_say_as("typed direction: north", "north, n"),
    "south": to_say_as("typed direction: south", "south, s"),
    "east": to_say_as("typed direction: east", "east, e"),
    "west": to_say_as("typed direction: west", "west, w"),
    "northeast": to_say_as("typed direction: northeast", "northeast, ne"),
    "northwest": to_say_as("typed direction: northwest", "northwest, nw"),
    "southeast": to_say_as("typed direction: southeast", "southeast, se"),
    "southwest": to_say_as("typed direction: southwest", "southwest, sw"),
    "up": to_say_as("typed direction: up", "up, u"),
    "down": to_say_as("typed direction: down", "down, d"),
}

VERBS = {
    # Translators: each "typed verb" entry lists the phrasings of one action. The first is its name
    # in the help and for the Tab key, so make it one word. A * stands for what the verb acts on,
    # articles and all, and a last * may stand for nothing. It can be anywhere, once: "nimm *, nimm
    # * mit, heb * auf, * nehmen" or "pegue *, pega *, pegar *". Nothing is conjugated, so list each
    # form: imperatives and the infinitive. Leave prepositions to their own list: "leg *" reads "leg
    # X auf Y", and "vá *" reads "vá para a X". The phrasing with most words wins, and then one with
    # no *. No phrasing may be in two actions. This action shows the room, and takes no *.
    "look": to_say_as(
        "typed verb: look",
        "look, l, look around, look round, look about, look room, look at room, look at the "
        "room, examine room, x room, search room, where am i",
    ),
    # Translators: shows the backpack.
    "inventory": to_say_as(
        "typed verb: inventory",
        "inventory *, i, inv, take inventory, check inventory, backpack, my backpack, look in "
        "backpack, look in my backpack, look in the backpack",
    ),
    # Translators: shows the map.
    "map": to_say_as("typed verb: map", "map *, m"),
    # Translators: shows the open questions.
    "journal": to_say_as(
        "typed verb: journal",
        "journal *, j, notes, my journal, my notes, read journal, read my journal, read notes, "
        "read my notes, check journal, check my journal, check notes, check my notes, "
        "questions, goal",
    ),
    # Translators: asks for a hint. * is a question in the journal.
    "hint": to_say_as("typed verb: hint", "hint *, hints *, clue *"),
    # Translators: shows the score.
    "profile": to_say_as(
        "typed verb: profile",
        "profile *, score, x me, x myself, examine me, examine myself, look at me, who am i",
    ),
    # Translators: asks for the player's name and type in fights.
    "character": to_say_as("typed verb: character", "character *"),
    # Translators: shows what is known of monsters. * is one of them.
    "bestiary": to_say_as("typed verb: bestiary", "bestiary *"),
    # Translators: looks closely at *, as in "untersuche *, sieh * an, sieh dir * an, * ansehen".
    "examine": to_say_as(
        "typed verb: examine",
        "examine *, x *, look *, l *, look at *, inspect *, read *, search *, check *",
    ),
    # Translators: takes * from the ground, as in "nimm *, nimm * mit, heb * auf, * nehmen".
    "grab": to_say_as(
        "typed verb: grab", "grab *, take *, get *, pick up *, pickup *, pick * up, pick *, carry *"
    ),
    # Translators: leaves * on the ground, as in "leg * ab, lass * fallen".
    "drop": to_say_as(
        "typed verb: drop",
        "drop *, put down *, put * down, set down *, set * down, discard *, leave *, take off *",
    ),
    # Translators: * is a thing and a place: "leg *" reads "leg den Stein auf die Platte".
    "put": to_say_as("typed verb: put", "put *, place *, lay *, set *, insert *"),
    # Translators: * is what to leave and what to take, as in "the rope for the key".
    "swap": to_say_as("typed verb: swap", "swap *, trade *, exchange *"),
    # Translators: * is an exit, a direction or a room, with any preposition: "geh *" reads "geh zum
    # Keller".
    "go": to_say_as(
        "typed verb: go",
        "go *, walk *, run *, move *, head *, climb *, enter *, cross *, exit *, exits, leave, "
        "follow *, out, get out, get in *, get into *, get on *",
    ),
    # Translators: goes back to the last room. It takes no *.
    "back": to_say_as(
        "typed verb: back", "back, go back, walk back, run back, move back, head back, return"
    ),
    # Translators: goes straight to *, which is any room that has been found.
    "travel": to_say_as("typed verb: travel", "travel *, return to *"),
    # Translators: * is a door, which is gone through, or a thing, which is examined.
    "open": to_say_as("typed verb: open", "open *, unlock *"),
    # Translators: * is a thing, perhaps with what it is used on: "the soap on the clog".
    "use": to_say_as(
        "typed verb: use",
        "use *, wear *, put on *, put * on, wield *, equip *, light *, turn on *, turn * on, "
        "turn off *, turn * off",
    ),
    # Translators: * is a thing and a person, in either order: "gib *" reads "gib dem Koch den Hut".
    "give": to_say_as("typed verb: give", "give *, offer *, show *, hand *, throw *"),
    # Translators: * is a person, with any preposition: "rede *" reads "rede mit dem Koch".
    "talk": to_say_as(
        "typed verb: talk", "talk *, speak *, chat *, ask *, tell *, greet *, hello *"
    ),
    # Translators: * is the answer to a riddle.
    "answer": to_say_as(
        "typed verb: answer", "answer *, say *, reply *, guess *, shout *, yell *, whisper *"
    ),
    # Translators: has the fight with * fought out at once.
    "fight": to_say_as("typed verb: fight", "fight *, attack *, kill *, hit *"),
    # Translators: fights * blow by blow. It is also an answer to "Fight?".
    "face": to_say_as("typed verb: face", "face *"),
    # Translators: fights * again, for practice.
    "practise": to_say_as("typed verb: practise", "practise *, practice *, spar *"),
    # Translators: this and the next two are the stances. Begin each with the stance's own name, and
    # add a letter that no direction or other action has.
    "reckless": to_say_as("typed verb: reckless", "reckless, r, be reckless"),
    "guarded": to_say_as("typed verb: guarded", "guarded, g, guard, be guarded"),
    "precise": to_say_as("typed verb: precise", "precise, p, be precise"),
    # Translators: leaves a fight.
    "run": to_say_as("typed verb: run", "run, run away, flee, retreat, stop"),
    # Translators: does nothing for a moment.
    "wait": to_say_as("typed verb: wait", "wait, z, listen, linger"),
    # Translators: repeats the last action, or begins the daily puzzle afresh.
    "again": to_say_as("typed verb: again", "again"),
    # Translators: is told that there is no undo.
    "undo": to_say_as("typed verb: undo", "undo"),
    # Translators: is told that the game saves itself.
    "save": to_say_as("typed verb: save", "save, save game, restore, load"),
    # Translators: begins the adventure again.
    "restart": to_say_as("typed verb: restart", "restart *"),
    # Translators: lists the actions.
    "help": to_say_as("typed verb: help", "help *, ?, h, commands"),
    # Translators: stops playing. The first also works at any question.
    "quit": to_say_as("typed verb: quit", "quit *, q, exit, exit game"),
}
DAILY_VERBS = {
    # Translators: shows the daily puzzle's rules.
    "rules": to_say_as("typed verb: rules", "rules"),
    # Translators: gives up the daily puzzle.
    "give up": to_say_as("typed verb: give up", "give up"),
    # Translators: shows the daily puzzle's solution.
    "solution": to_say_as("typed verb: solution", "solution"),
}
# Translators: a stance's letter that repeats the last action when there is no fight, as is the
# custom in text adventures. Most languages can keep it.
AGAIN_AT_PEACE = to_say_as("typed: again, outside a fight", "g")

# Translators: verbs that give an answer where a riddle is asked: "dial 1234". One in two parts has
# a * between them: "gib * ein". They may be other actions' verbs too.
ENTERING = to_say_as(
    "typed: entering an answer",
    "set, turn, enter, type, dial, key in, input, try, play, sing, hum, call, tell, write",
)
# Translators: passed over, one after another, before a riddle's answer: "I think it is called...".
# Give no articles.
PREAMBLES = to_say_as(
    "typed: before an answer",
    "i think, it is, it's, they are, they're, is, it, called, my, your, his, her, maybe",
)
# Translators: single words for an answer, or for what takes one, which may stand beside it: "the
# password is...".
ANSWER_NOUNS = to_say_as(
    "typed: names for an answer",
    "answer, word, password, name, code, combination, number, lock, dial, dials",
)
# Translators: single words that deny or hedge. An answer beside one has not been given: "not an
# egg".
DOUBTS = to_say_as("typed: doubts", "not, no, never, isn't, don't, cannot, or, nor, unless")

# Translators: the single words that numbers in an answer are made of, each with its value: "dois=2,
# duas=2, cem=100, cento=100, duzentos=200". Those worth 100 and 1000 multiply what comes before
# them. Words that are run together are taken apart, so "ein=1, zwanzig=20" reads "einundzwanzig".
NUMBERS = to_say_as(
    "spelling: numbers",
    "zero=0, one=1, two=2, three=3, four=4, five=5, six=6, seven=7, eight=8, nine=9, "
    "ten=10, eleven=11, twelve=12, thirteen=13, fourteen=14, fifteen=15, sixteen=16, "
    "seventeen=17, eighteen=18, nineteen=19, twenty=20, thirty=30, forty=40, fifty=50, "
    "sixty=60, seventy=70, eighty=80, ninety=90, hundred=100, thousand=1000",
)
# Translators: an answer also counts in the singular or the plural. Give each ending that is added,
# or the singular's and the plural's: "e, en, er" or "s, ão=ões, m=ns".
PLURAL_ENDINGS = to_say_as("spelling: plurals", "s, es")
# Translators: accents never matter, and "ß" is "ss". List any other letters that are read as
# others, without accents. "ae=a, oe=o, ue=u" lets "Schluessel" stand for "Schlüssel".
SAME_LETTERS = to_say_as("spelling: letters that are the same", "æ=ae, œ=oe")
# Translators: the rows of letters on your usual keyboard, for forgiving a slip to the next key.
KEYBOARD_ROWS = to_say_as("spelling: keyboard", "qwertyuiop, asdfghjkl, zxcvbnm")


def listings() -> list[Listing]:
    """All of them."""
    constants = (value for name, value in globals().items() if name.isupper())
    groups = (value.values() if isinstance(value, dict) else [value] for value in constants)
    return [each for group in groups for each in group if isinstance(each, tuple)]
