"""Each reader, with good samples, and what must hold whatever it is given.

A reader returns whether the input was accepted, and raises only if it has found a fault.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from unittest import mock
from zoneinfo import ZoneInfo

from bot import env_file
from bot.core import answering
from bot.core.signatures import HIGHEST_NUMBER
from bot.features.accounts import time_zones
from bot.installed import FEATURES
from bot.settings import examine_settings
from bot.terminal.console import LONGEST_ANSWER
from bot.terminal.phrasing import understand
from bot.terminal.questions import drop_and_grab, thing_and_target
from game.duels.roster import roster_menu
from game.errors import MOST_PROBLEMS_SHOWN, BadFile, Refusal
from game.exploring.actions import become
from game.fights.armoury import BUNDLED_ARMOURY, armoury_bytes, load_draft
from game.files import tables
from game.files.weights import read_pounds
from game.lab.fighters import CREATURE, GRAND_KNIGHT, read_pair
from game.words import look_alike, one_line, short_names, without_controls
from game.world.answers import closest, gist
from tests.fuzz.mangling import saved
from tests.support import ROOT
from tests.support.worlds import arrive, fair, yard

LONGEST_OPTION = 6000
LONGEST_FORM_ANSWER = 4000
LONGEST_CONTROL_ID = 100
LONGEST_MESSAGE = 2000
SECRET = "Zq8Zq8Zq8"


@dataclass(frozen=True)
class Reader:
    read: Callable[..., bool]
    samples: Sequence[str]
    longest: int


READERS = {}


def reader(longest, *samples):
    def register(read):
        READERS[read.__name__] = Reader(read, samples, longest)
        return read

    return register


def check_message(text):
    assert text.strip(), "It is empty."
    assert text == without_controls(text), "It holds control characters."
    assert max(map(len, text.splitlines())) <= LONGEST_MESSAGE, "It is too long to read."
    assert text.count("\n") <= MOST_PROBLEMS_SHOWN, "It has too many lines."


def written(name, content):
    """In the working folder, which is a scratch one."""
    Path(name).write_bytes(content)
    return Path(name)


@reader(
    tables.MOST_BYTES,
    BUNDLED_ARMOURY.read_text("utf-8"),
    'My lances\n\nWeapon;Hit Chance (%);Cost;Notes\n"oak; old";30%;40,0;x\n\'=reed;3;1E+01;\n',
)
def armouries(text, random):
    try:
        armoury = load_draft(written("table.csv", saved(random, text)))
    except BadFile as error:
        check_message(str(error))
        return False
    assert load_draft(written("table.csv", armoury_bytes(armoury))) == armoury
    return True


@reader(
    tables.MOST_BYTES,
    "name\ttype\tpronoun\thp\tskill\tac\tmodifier\nMaud\trat\ther\t50\t15\t5\t-2\nSnik\n# note\n",
    "knight|stamina|weapon|hit|cost|build\nAl|50|ash|30|10|nimble\nBo|9|elm|15|5|\nCy|x|||\n",
)
def fighters(text, random):
    form = GRAND_KNIGHT if "stamina" in text else CREATURE
    try:
        pair, warnings = read_pair(written("table.csv", saved(random, text)), form)
    except BadFile as error:
        check_message(str(error))
        return False
    assert all(fighter.name == one_line(fighter.name) != "" for fighter in pair)
    for warning in warnings:
        check_message(warning)
    return True


@reader(
    env_file.MOST_BYTES,
    re.sub("(?m)^#(?=[A-Z])", "", (ROOT / ".env.example").read_text("utf-8")),
    f'export DISCORD_TOKEN="Bot {SECRET}.{SECRET}" # mine\r\nDATABASE_PATH="C:\\new\\a.db"\r\n',
    f"DISCORD_TOKEN='{SECRET}'\nKEEPER_IDS=<@123456789012345678>, 223456789012345678\nDB=~/a\n",
)
def env_files(text, random):
    # As a host that reads the file first would pass some of it on.
    passed_on = dict(re.findall(r"(?m)^([A-Z_]{1,30})=([^\0\ud800\n]*)$", text))
    environment = passed_on if random.random() < 0.3 else {}
    reading = examine_settings(environment, written("env", saved(random, text)))
    said = "\n".join(reading.problems + reading.warnings)
    for messages in filter(None, (reading.problems, reading.warnings)):
        check_message("\n".join(messages))
    assert SECRET.upper() not in said.upper(), "It repeats the token."
    return not reading.problems


@cache
def _scenes():
    return [arrive(yard()), arrive(fair())]


@cache
def _menus():
    kinds = ("backpack", "ground", "exit", "examine", "people")
    menus = [getattr(scene, f"{kind}_menu") for scene in _scenes() for kind in kinds]
    return [menu for menu in (*menus, roster_menu()) if menu.options]


def _refused(refusal):
    check_message(str(refusal))
    return False


@reader(LONGEST_OPTION, "2", "#1.", "back", *(menu.line(1) for menu in _menus()), "the lint", "ke")
def names(text, random):
    menu = random.choice(_menus())
    suggested = menu.suggest(text)
    assert len(set(suggested) & set(menu.numbers)) == len(suggested)
    try:
        assert menu.choose(text) in menu.numbers
    except Refusal as refusal:
        return _refused(refusal)
    return True


@reader(LONGEST_FORM_ANSWER, "Maud", "a bar of soap on a rope", "the Miner's lamp (lit)")
def new_names(text, random):
    assert look_alike(text, text)
    assert len(short_names([text, "a key"])) == 2
    try:
        character = become(_scenes()[0], "Al", text, text, "").scene.explorer.character
    except Refusal as refusal:
        return _refused(refusal)
    check_message(f"{character.name} {character.type}")
    return True


@reader(
    LONGEST_ANSWER,
    *("swap lint for key", "swap 1, 2", "swap [1] lint for [2] a key", "give lint to the cook"),
    *("pick the key up", "put lint on the plate", "talk to her about it", "go through the door."),
)
def typed_lines(text, random):
    """Among them the lists of two things that swap, give and use take."""
    scene, (action, rest) = random.choice(_scenes()), understand(line := one_line(text))
    assert rest in line or len(line) < 5  # Only a compass point is spelt out.
    if rest:
        for divide in (drop_and_grab, thing_and_target):
            first, second = divide(scene, rest)
            assert first in rest
            assert second in rest
    return action in ("swap", "give", "grab", "plate", "talk", "go")


@reader(LONGEST_OPTION, "Europe/London", "new york", "São Paulo", "GMT+2", "utc", "../zones")
def zones(text, random):
    assert set(time_zones.suggest(text)) <= set(time_zones._zones().values())
    try:
        name = time_zones.named(text)
    except Refusal as refusal:
        return _refused(refusal)
    assert ZoneInfo(name).key == time_zones.named(name)
    return True


_ANSWERS = ("a bottle", "three hundred and eleven", "footsteps in the snow", "42", "écho")


@reader(LONGEST_FORM_ANSWER, *_ANSWERS, "I think it is a botle!", "forty-two")
def riddle_answers(text, random):
    if gist(short := text[:300]):
        assert closest(short, [short]) == short, "An answer does not match itself."
    meant = closest(text, _ANSWERS)
    assert meant is None or meant in _ANSWERS
    return meant is not None


@reader(LONGEST_FORM_ANSWER, "2.5", "1½ pounds", "8 oz", "2,5 KG", "1 3/4 lbs.")
def weights(text, random):
    try:
        assert 0 <= read_pounds(text) < 10**8
    except ValueError as error:
        if not str(error).startswith('"'):
            raise  # It is Python's message, not ours.
        return _refused(error)
    return True


def _sample_id(action):
    numbers = (min(a.numbered.values) if a.numbered else 7 for a in action.signature.arguments)
    return ":".join(["grue", action.name, *map(str, numbers)])


@reader(
    LONGEST_CONTROL_ID,
    *map(_sample_id, FEATURES.actions.values()),
    *(f"{_sample_id(action)}#0a1b2c3d" for action in FEATURES.actions.values()),
)
def control_ids(text, random):
    data, answers, calls = {"custom_id": text, "component_type": 2}, [], []
    if random.random() < 0.3:
        start, _, choice = text.rpartition(":")
        data = {"custom_id": start, "component_type": 3, "values": [choice] * random.randint(0, 2)}
    client = SimpleNamespace(app=SimpleNamespace(features=FEATURES))
    with mock.patch.object(answering, "answer", lambda _, handler, __: answers.append(handler)):
        answering.answer_control(SimpleNamespace(data=data, client=client))
    (handler,) = answers
    if handler is answering._from_another_version:
        return False
    action = FEATURES.actions[re.split("[:#]", text)[1]]
    with mock.patch.object(action, "run", lambda _, *values: calls.append(values)):
        action.handler_for(numbers := _numbers_in(data))(None)
    assert action(*calls[0]).numbers == numbers
    assert all(0 <= number <= HIGHEST_NUMBER for number in numbers)
    return True


def _numbers_in(data):
    whole = ":".join([data["custom_id"].partition("#")[0], *data.get("values", ())])
    return tuple(map(int, whole.partition("#")[0].split(":")[2:]))
