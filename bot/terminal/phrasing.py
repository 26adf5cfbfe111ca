"""Reads a typed line as an action and the rest, in the usual phrasings of text adventures."""

import re

_WALK = "go|walk|run|move|head"
_THROUGH = "through|into|inside|in|up|down|out|across|along"
_SMALL_WORDS = "at|to|with|into|inside|in|under|behind|on"
_COMPASS = {"n": "north", "s": "south", "e": "east", "w": "west", "u": "up", "d": "down"}

# The first that fits the whole line wins, and its group is the rest.
_PHRASINGS = [
    (action, re.compile(pattern, re.IGNORECASE))
    for action, pattern in (
        ("look", r"(?:l|look)(?: around| round| about| (?:at )?(?:the )?room)?|where am i"),
        ("inventory", r"i|inv|(?:take |check )?inventory|(?:look in (?:my |the )?)?backpack"),
        ("map", r"m"),
        ("answer", r"(?:answer|say|reply|guess)(?::? (.+))?"),
        ("journal", r"j|(?:read |check )?(?:my )?(?:journal|notes)|questions|goal"),
        ("hint", r"(?:hints?|clue)(?: (?:for|on|about))?(?: (.+))?"),
        ("practise", r"(?:practi[sc]e|spar)(?: (?:on|with|against))?(?: (.+))?"),
        ("reckless", r"r|(?:be )?reckless"),
        ("guarded", r"g|guard|(?:be )?guarded"),
        ("precise", r"p|(?:be )?precise"),
        ("run", r"run(?: away)?|flee|retreat|stop"),
        ("wait", r"z|wait|listen|linger"),
        ("give", r"(?:give|offer|show|hand|throw)(?: (.+))?"),
        (
            "examine",
            rf"(?:l|look|x|examine|inspect|read|search|check)(?: (?:{_SMALL_WORDS}))?(?: (.+))?",
        ),
        ("grab", r"pick (.+) up"),
        ("grab", r"(?:grab|take|get|pick ?up|pick)(?: (.+))?"),
        ("plate", r"(?:put|place|drop|leave) (.+) on(?:to)? (?:the )?(?:pressure )?plate"),
        ("drop", r"(?:put|set) (.+) down"),
        ("put", r"(?:put|place|lay|set) (.+ (?:on|onto|in|into) .+)"),
        ("drop", r"(?:drop|put down|set down|discard)(?: (.+))?"),
        ("swap", r"(?:swap|trade|exchange)(?: (.+))?"),
        ("head for", rf"(?:(?:{_WALK})(?: back)?|return) to(?: (.+))?"),
        ("head for", rf"(?:(?:{_WALK}) )?(back)"),
        ("go", r"((?:north|south)(?:east|west)?|east|west|up|down)|exits"),
        ("go", rf"(?:{_WALK}|climb|enter|cross)(?: (?:(?:{_THROUGH}) )?(.+))?"),
        ("travel", r"travel(?:(?: back)? to)?(?: (.+))?"),
        ("talk", r"(?:talk|speak|chat|ask|greet)(?: to| with)?(?: (.+?))??(?: about .+)?"),
        ("fight", r"(?:fight|attack|kill|hit)(?: (.+?))??(?: with .+)?"),
        ("use", r"(?:use|wear|wield|equip|light|unlock|open|turn on)(?: (.+))?"),
        ("profile", r"score"),
        ("help", r"\?|h|commands"),
        ("quit", r"(?:q|exit)(?: .+)?"),
    )
]


def understand(line: str) -> tuple[str, str]:
    """A line in no known phrasing is its first word, in lower case, and the rest."""
    text = without_full_stop(line.removeprefix("/"))
    text = _COMPASS.get(text.casefold(), text)
    for action, pattern in _PHRASINGS:
        if found := pattern.fullmatch(text):
            return action, next(filter(None, found.groups()), "")
    word, _, rest = text.partition(" ")
    return word.casefold(), rest


def is_an_action(line: str) -> bool:
    """A letter or two is more likely a slip."""
    text = without_full_stop(line.removeprefix("/"))
    is_plain = text.casefold() in ("map", "help", "face", "profile", "bestiary")
    return is_plain or (len(text) > 2 and any(each.fullmatch(text) for _, each in _PHRASINGS))


def without_full_stop(line: str) -> str:
    return re.sub(r"(?<=\w) ?[.!?]+$", "", line.strip())
