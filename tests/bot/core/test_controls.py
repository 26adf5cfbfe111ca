"""What the id of a control means. Old messages hold these for ever."""

import importlib
import pkgutil
import re
from types import SimpleNamespace
from unittest import mock

import pytest
from discord.app_commands import Command
from hypothesis import given
from hypothesis import strategies as st

import bot
from bot.arena.stances import NumberedStance
from bot.core import answering
from bot.core.actions import Action, action
from bot.core.boards import Board
from bot.core.damage import OwnRecord
from bot.core.feature import Feature, declared_in
from bot.core.inbox import Notice
from bot.core.jobs import Job
from bot.core.live import LiveKind
from bot.core.personal import PersonalData
from bot.core.registry import Features
from bot.core.reporting import Reporter
from bot.core.signatures import HIGHEST_NUMBER, Signature
from bot.core.titles import Title
from bot.installed import FEATURES
from bot.ui.controls import Control, Option, Press, menu
from game.fights.tactics import STANCES
from tests.support import FIXTURES
from tests.support.mangling import mangled


def meaning(kind, declared):
    def argument(each):
        values = each.numbered.values.items() if each.numbered else ()
        named = (f"{n}={getattr(value, 'name', value)}".lower() for n, value in values)
        return each.name + "?" * each.is_optional + (f"[{' '.join(named)}]" if values else "")

    opens = f" -> {declared.opens.name.lower()}" if kind == "action" else ""
    arguments = ", ".join(map(argument, declared.signature.arguments))
    return f"{kind} {declared.name}({arguments}){opens}"


def test_every_stored_name_and_number_keeps_its_meaning():
    """Add a line for what is new. A released one may only gain a value or an optional argument."""
    pinned = [
        line
        for file in (FIXTURES / "controls").glob("*.txt")
        for line in file.read_text("utf-8").splitlines()
    ]
    declared = [
        *(meaning("action", each) for each in FEATURES.named(Action).values()),
        *(meaning("notice", each) for each in FEATURES.named(Notice).values()),
        *(f"title {number}={title.deed}" for number, title in FEATURES.numbered(Title).items()),
        *(f"job {name}" for name in FEATURES.named(Job)),
        *(f"reporter {name}" for name in FEATURES.named(Reporter)),
        *(f"board {number}={board.label}" for number, board in FEATURES.numbered(Board).items()),
        *(f"live message {name}" for name in FEATURES.named(LiveKind)),
        *(
            f"help {each.help.number}={each.help.title}"
            for each in FEATURES.all(Feature)
            if each.help
        ),
    ]
    changes = [f"- {line}" for line in pinned if line not in declared]
    changes += [f"+ {line}" for line in declared if line not in pinned]
    assert sorted(pinned) == sorted(declared), "\n".join(changes)


def all_that_is_declared():
    packages = ("bot.core.", "bot.arena.", "bot.features.")
    names = (each.name for each in pkgutil.walk_packages(bot.__path__, "bot."))
    modules = [importlib.import_module(name) for name in names if name.startswith(packages)]
    return [value for module in modules for value in vars(module).values()]


def test_every_control_has_a_handler():
    names = {each.name for each in all_that_is_declared() if isinstance(each, Control)}
    assert names
    assert names <= FEATURES.named(Action).keys()


def test_a_control_numbers_its_arguments_as_its_handler_reads_them():
    control = Control[[bool, NumberedStance]]("lean")

    @action(control)
    async def lean(request, far: bool, stance: NumberedStance):
        pass

    press = control(True, STANCES[2])
    assert press.id == "grue:lean:1:2"
    assert lean.signature.decode(press.numbers) == [True, STANCES[2]]


def test_a_control_of_numbers_can_be_drawn_before_its_handler_is_declared():
    assert Control[[int, bool]]("early")(7, True).id == "grue:early:7:1"


def test_no_two_declarations_of_a_kind_share_a_name_or_a_number():
    for kind in (Action, Command, Job, LiveKind, Notice, Reporter):
        assert len(FEATURES.named(kind)) == len(FEATURES.all(kind)) > 0
    labels = [each.label for each in FEATURES.all(PersonalData)]
    assert len(set(labels)) == len(labels)
    for kind in (Board, OwnRecord, Title):
        assert len(FEATURES.numbered(kind)) == len(FEATURES.all(kind)) > 0


def test_declarations_are_found_by_module_and_then_by_line(tmp_path, monkeypatch):
    files = {
        "__init__": "",
        "b": "late = Title(4, '', '')",
        "a": "z = Title(1, '', '')\nsome = (Title(2, '', ''), 7)\nmore = {0: Title(3, '', '')}",
    }
    (tmp_path / "teapot").mkdir()
    for name, text in files.items():
        (tmp_path / "teapot" / f"{name}.py").write_text(f"from {Title.__module__} import *\n{text}")
    monkeypatch.syspath_prepend(tmp_path)
    found = Features(*declared_in(importlib.import_module("teapot")))
    assert [each.number for each in found.all(Title)] == [1, 2, 3, 4]


def test_two_features_cannot_take_one_name():
    twin = Job("erase", FEATURES.named(Job)["republish"].run)
    with pytest.raises(ValueError, match="both declared Job erase"):
        Features(*FEATURES, twin).named(Job)


def test_an_argument_that_no_number_can_stand_for_is_refused_where_it_is_declared():
    def handler(request, name: str):
        pass

    with pytest.raises(TypeError, match="name: str must be an int"):
        Signature(handler)


def test_a_menu_cannot_mix_presses_that_its_id_could_not_tell_apart():
    with pytest.raises(ValueError, match="too many values"):
        menu("", [Option("a", Press("go", (1, 1))), Option("b", Press("go", (2, 2)))])


@pytest.mark.parametrize(
    ("control_id", "shown"),
    [
        ("grue:rivals", "Your best gear against theirs"),
        ("grue:rival:0:1", "One hit unhorses"),
        ("grue:rival:0:2", "Spend your stamina"),
        ("grue:rival:0:3", "Pick a weapon and a build"),
        ("grue:practise:0:2:1", "The tilt"),
        ("grue:backpack:0", "Your backpack"),
        ("grue:skip-replay:1", "no longer on record"),
        ("grue:rival:0:99", "another version"),
        ("grue:go", "another version"),
        ("grue:look:1:2:3", "another version"),
        ("grue:log:9999999999999999999", "another version"),
        ("something else", "another version"),
    ],
)
async def test_a_control_that_is_not_on_its_message_is_answered_all_the_same(
    alice, control_id, shown
):
    assert shown in (await alice.presses(await alice.types("look"), control_id)).text


def an_id_for(action):
    numbers = (min(a.numbered.values) if a.numbered else 7 for a in action.signature.arguments)
    return ":".join(["grue", action.name, *map(str, numbers)])


IDS = [
    an_id_for(each) + end for each in FEATURES.named(Action).values() for end in ("", "#0a1b2c3d")
]


@given(mangled(*IDS, longest=100), st.sampled_from((None, 0, 1, 2)))
def test_a_mangled_id_is_refused_or_runs_its_action_with_its_numbers(control_id, choices):
    data = {"custom_id": control_id, "component_type": 2}
    if choices is not None:
        start, _, choice = control_id.rpartition(":")
        data = {"custom_id": start, "component_type": 3, "values": [choice] * choices}
    client = SimpleNamespace(app=SimpleNamespace(features=FEATURES))
    with mock.patch.object(answering, "answer") as answer:
        answering.answer_control(SimpleNamespace(data=data, client=client))
    answer.assert_called_once()
    if answer.call_args.args[1] is not answering._from_another_version:
        action = FEATURES.named(Action)[re.split("[:#]", control_id)[1]]
        whole = ":".join([data["custom_id"].partition("#")[0], *data.get("values", ())])
        numbers = tuple(map(int, whole.partition("#")[0].split(":")[2:]))
        assert action(*action.signature.decode(numbers)).numbers == numbers
        assert all(0 <= number <= HIGHEST_NUMBER for number in numbers)
