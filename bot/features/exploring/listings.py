"""The ground, the gates and the backpack in brief."""

from itertools import groupby

from bot.features.exploring.signs import gate_sign
from bot.ui.cards import lines
from bot.ui.markup import escape, small
from bot.ui.paging import Page, page_of
from bot.ui.scenes import treasure_line
from game.exploring.scene import Scene, Way
from game.words import clip, without_article

MOST_CARRIED_NAMED = 6
MOST_GATES_NAMED = 8
LONGEST_GATE = 100


def ground_page(scene: Scene, index: int) -> Page[str]:
    """A run of lint shares a line, unless it is on the plate."""
    plate, listing = scene.plate, list[str]()

    def own_line(number: int) -> int:
        is_on_plate = plate is not None and plate.place == number
        return number if is_on_plate or scene.ground_places[number - 1] else 0

    for _, run in groupby(range(1, len(scene.ground) + 1), own_line):
        *earlier, last = run
        line = treasure_line(last, scene.ground[last - 1])
        if earlier:
            line = f"[{earlier[0]}] {'to' if earlier[1:] else 'and'} {line}"
        elif plate and plate.place == last:
            it = escape(plate.name)
            line += f" · on {it}" if scene.waiting_plate else f" · holding {it} down"
        listing.append(line)
    return page_of(listing, index, 10, str, 900)


def gate_lines(gates: list[tuple[Way, str]]) -> str:
    """Each way with its words."""
    named = gates[:MOST_GATES_NAMED]
    return lines(
        *(small(f"{gate_sign(way)} {escape(clip(text, LONGEST_GATE))}") for way, text in named),
        small(f"and {len(gates) - len(named)} more gates") if len(named) < len(gates) else None,
    )


def carried(scene: Scene) -> str:
    names = [treasure.name for treasure in scene.backpack]
    if len(names) > MOST_CARRIED_NAMED:
        names.sort(key=lambda name: name == "lint")
    shown = [escape(clip(without_article(name), 40)) for name in names[:MOST_CARRIED_NAMED]]
    if unnamed := len(names) - len(shown):
        shown.append(f"{unnamed} more")
    return small(f"🎒 {' · '.join(shown)}")
