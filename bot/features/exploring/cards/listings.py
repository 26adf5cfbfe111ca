"""The pieces that several cards share: signs, short lists, and choosing from a list."""

from collections.abc import Callable, Collection, Sequence
from itertools import groupby

from bot.core.visits import Visit, back, look
from bot.ui.cards import Card, Colour, Part, card, lines, row
from bot.ui.controls import MOST_OPTIONS, Option, Press, menu
from bot.ui.heights import MENU, ROW, height
from bot.ui.markup import bold, escape, small
from bot.ui.paging import screenful
from bot.ui.scenes import treasure_line
from game.choosing import Menu
from game.exploring import describing, fight_telling
from game.exploring.belongings import treasure_ids
from game.exploring.scene import Scene, Way
from game.fights.combat import Creature
from game.fights.naming import with_its_bonus
from game.language.speech import say, say_count, to_say
from game.words import clip, without_article
from game.world.things import LINT, LINT_ID

MOST_CARRIED_NAMED = 6

_IN_THE_WAY = "🚧"
_SIGNS = {"untried": "❓", "locked": "🔒", "guarded": "⛔", "plate": "⚙️", "unlit": "🔦"}


def sign_for(kind: str) -> str:
    """Of an exit's obstacle, or of a loose end."""
    return _SIGNS.get(kind, _IN_THE_WAY)


def warning(scene: Scene) -> str:
    warned = describing.warning(scene)
    return warned and f"👁️ {bold(warned)}"


def ground_lines(scene: Scene) -> list[str]:
    """A run of lint shares a line, unless it is on the plate."""
    plate, listing = scene.plate, list[str]()

    def own_line(number: int) -> int:
        is_on_plate = plate is not None and plate.place == number
        return number if is_on_plate or scene.ground_places[number - 1] else 0

    for _, run in groupby(range(1, len(scene.ground) + 1), own_line):
        *earlier, last = run
        line = treasure_line(last, scene.ground[last - 1])
        if earlier:
            # Translators: for a run of places, as in "[2] to [4] lint (0.0 lbs)". {last} is all
            # that follows the word "to".
            run_of = (
                to_say("[{first}] to {last}") if earlier[1:] else to_say("[{first}] and {last}")
            )
            line = say(run_of, first=earlier[0], last=line)
        listing.append(line + plate_note(scene, last))
    return listing


def plate_note(scene: Scene, place: int) -> str:
    """For the end of a ground place's line. Empty unless it is the plate's."""
    if not scene.plate or scene.plate.place != place:
        return ""
    plate = escape(scene.plate.name)
    if scene.waiting_plate:
        # Translators: after a treasure that lies on a plate, and is too light for it.
        return " · " + say("on {plate}", plate=plate)
    # Translators: after a treasure that lies on a plate, and is heavy enough.
    return " · " + say("holding {plate} down", plate=plate)


def grabbable(scene: Scene) -> list[int]:
    """The first ground place of each kind of treasure."""
    kinds = treasure_ids(scene.ground_places)
    return [kinds.index(kind) + 1 for kind in dict.fromkeys(kinds) if kind != LINT_ID]


def one_of_each(choices: Menu, order: Sequence[int] = ()) -> list[int]:
    """As `Menu.distinct`, for where it does not matter what lies on a plate."""
    first: dict[str, int] = {}
    for number in order or choices.numbers:
        first.setdefault(choices.options[number - 1].identity, number)
    return list(first.values())


def gate_lines(gates: list[tuple[Way, str]]) -> str:
    """Each way with its words."""
    return lines(*(small(f"{_gate_sign(way)} {escape(text)}") for way, text in gates))


def carried(scene: Scene) -> str:
    names = [treasure.name for treasure in scene.backpack if treasure is not LINT]
    shown = [escape(clip(without_article(name), 40)) for name in names[:MOST_CARRIED_NAMED]]
    if unnamed := len(names) - len(shown):
        # Translators: ends a list of what is in the backpack.
        shown.append(say_count("{count} more", "{count} more", unnamed))
    if lint := len(scene.backpack) - len(names):
        shown.append(say_count("{count} lint", "{count} lint", lint))
    return small(f"🎒 {' · '.join(shown)}")


def _gate_sign(way: Way) -> str:
    return _IN_THE_WAY if way.is_blocked else "✅"


def gear_of(creature: Creature) -> str:
    # Translators: what a player fights with. The weapon may be followed by "(+2 damage)".
    return say(
        "{weapon}, armor class {armor_class}",
        weapon=escape(with_its_bonus(creature.weapon)),
        armor_class=creature.armor_class,
    )


def question(
    visit: Visit,
    heading: str,
    choices: Menu,
    chosen: Callable[[int], Press],
    to_page: Callable[[int], Press] = look,
    index: int = 0,
    markup: Callable[[int], str] | None = None,
    describe: Callable[[int], str] = lambda _: "",
    order: Sequence[int] = (),
) -> Card:
    """It offers the numbers in `order`, or else one of each kind."""
    choices.require_options()
    line = markup or (lambda number: f"[{number}] {escape(choices.options[number - 1].label)}")
    besides = height(heading) + MENU + ROW
    page = screenful(order or one_of_each(choices), index, line, besides, MOST_OPTIONS)
    options = (
        Option(choices.line(number), chosen(number), describe(number)) for number in page.items
    )
    return card(
        Colour.LAMP,
        *visit.status,
        lines(heading, *map(line, page.items)),
        row(menu(say("Choose…"), options)),
        page.turner(to_page),
        row(back(say("Cancel"))),
    )


def backpack_menu(
    scene: Scene, prompt: str, press: Callable[[int], Press], tried: Collection[str] = ()
) -> Part:
    """Each kind of treasure once, with any that has a knack first and lint last."""
    slots = {scene.world.id_of(t): slot for slot, t in reversed(list(enumerate(scene.backpack, 1)))}
    offered = [
        (slot, scene.backpack[slot - 1]) for name, slot in slots.items() if name not in tried
    ]
    offered.sort(key=lambda pair: (pair[1] is LINT, not pair[1].knack, pair[0]))
    options = (
        Option(
            t.name, press(slot), "; ".join(fight_telling.knack_in_words(t.knack) if t.knack else ())
        )
        for slot, t in offered[:MOST_OPTIONS]
    )
    return row(menu(prompt, options))
