"""Finds where the first action on a line ends. The rest is read later, in the scene it leaves."""

from game import vocabulary
from game.reading.naming import Names
from game.reading.orders import riddle_answered, things_in
from game.reading.phrasing import Division, bare, understand
from game.spelling import is_one_of

_MOST_JOINTS_IN_AN_ANSWER = 8


def first_action(names: Names, line: str) -> tuple[str, str]:
    """The action, and whatever follows it."""
    joints = list(names.joints(line))
    if not joints or understand(line) == ("help", ""):
        return line.strip(), ""
    if not joints[0].before or is_one_of(joints[0].before, vocabulary.COURTESIES):
        return first_action(names, joints[0].after)
    # An answer may hold any words, so the longest that a riddle knows is kept whole.
    for joint in reversed([*joints[:_MOST_JOINTS_IN_AN_ANSWER], Division(line, "", "")]):
        marks = joint.joint.split()
        for kept in range(max(len(marks), 1)):
            if riddle_answered(names, said := " ".join([joint.before, *marks[:kept]])):
                return said, joint.after
    if whole := _list_before_its_verb(names, joints, line):
        return whole
    is_speech = understand(joints[0].before).action == "answer"
    for joint, onward in zip(joints, [*joints[1:], None], strict=True):
        following = joint.after[: len(joint.after) - _length_from(onward, line)]
        if is_speech:
            is_over = bool(understand(following).action)
        else:
            is_over = not _could_be_a_list(joint, names) or _is_an_action(names, following)
        if is_over or not joint.after:
            return joint.before, joint.after
    return line, ""


def _list_before_its_verb(
    names: Names, joints: list[Division], line: str
) -> tuple[str, str] | None:
    """As in "Hut und Seil nehmen"."""
    if understand(joints[0].before).action or not names.called(joints[0].before, in_full=True):
        return None
    for joint, onward in zip(joints, [*joints[1:], Division(line, "", "")], strict=True):
        if not _joins_names(joint):
            break
        if understand(onward.before).action:
            return onward.before, onward.after
    return None


def _joins_names(joint: Division) -> bool:
    """Whether it is only a comma or an "and"."""
    word = joint.joint.strip(", ")
    return not word or is_one_of(word, vocabulary.AND)


def _length_from(joint: Division | None, line: str) -> int:
    return len(line.strip()) - len(joint.before) if joint else 0


def _could_be_a_list(joint: Division, names: Names) -> bool:
    has_a_name = bool(understand(joint.before).rest) and not names.called(joint.before)
    is_compass = understand(joint.before).rest not in joint.before
    return has_a_name and not is_compass and _joins_names(joint)


def _is_an_action(names: Names, words: str) -> bool:
    action, rest = understand(words)
    if names.called(bare(words), in_full=True):
        return False
    is_a_place = names.scene.travel_menu.called(words) or names.scene.exit_menu.called(words)
    is_a_list = names.called(names.thing_and_target(words)[0], in_full=True)
    return bool(action or (things_in(names, rest) and not is_a_place and not is_a_list))
