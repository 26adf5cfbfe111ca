"""Finds where the first action on a line ends. The rest is read later, in the scene it leaves."""

from game import vocabulary
from game.choosing import is_one_of
from game.reading.naming import Names
from game.reading.orders import riddle_answered, things_in
from game.reading.phrasing import Division, bare, understand

_MOST_JOINTS_IN_AN_ANSWER = 8


def first_action(names: Names, line: str) -> tuple[str, str]:
    """The action, and whatever follows it."""
    joints = list(names.joints(line))
    if not joints or understand(line) == ("help", ""):
        return line.strip(), ""
    if not joints[0].before:
        return first_action(names, joints[0].after)
    # An answer may hold any words, so the longest that a riddle knows is kept whole.
    for joint in reversed([*joints[:_MOST_JOINTS_IN_AN_ANSWER], Division(line, "", "")]):
        marks = joint.joint.split()
        for kept in range(max(len(marks), 1)):
            if riddle_answered(names, said := " ".join([joint.before, *marks[:kept]])):
                return said, joint.after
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


def _length_from(joint: Division | None, line: str) -> int:
    return len(line.strip()) - len(joint.before) if joint else 0


def _could_be_a_list(joint: Division, names: Names) -> bool:
    """After a name, and with only a comma or an "and"."""
    word = joint.joint.strip(", ")
    has_a_name = bool(understand(joint.before).rest) and not names.called(joint.before)
    is_compass = understand(joint.before).rest not in joint.before
    return has_a_name and not is_compass and (not word or is_one_of(word, vocabulary.AND))


def _is_an_action(names: Names, words: str) -> bool:
    action, rest = understand(words)
    if names.called(bare(words), in_full=True):
        return False
    is_a_place = names.scene.travel_menu.called(words) or names.scene.exit_menu.called(words)
    is_a_list = names.called(names.thing_and_target(words)[0], in_full=True)
    return bool(action or (things_in(names, rest) and not is_a_place and not is_a_list))
