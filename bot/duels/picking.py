"""Asking for secret picks. Nothing public here depends on what was picked, only on whether."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.duels.billing import title
from bot.fights.story_text import SIDES
from bot.store.duels import DuelRecord
from bot.ui import drawings
from bot.ui.acts import Act
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rule
from bot.ui.controls import button, menu, option
from bot.ui.markup import bold, countdown, escape, small
from game.duels.model import SECONDS_TO_TAKE_A_STANCE, Duel, Mode, Picks
from game.fights.armoury import default_weapon
from game.fights.grand_joust import BUILDS, DEFAULT_BUILD
from game.fights.joust import DUEL_STAMINA, Lance
from game.fights.story import Story, build_figures, grand_lance_figures, lance_figures
from game.fights.tactics import STANCES, Stance, Tactics
from game.pictures.fight_views import duel_view
from game.words import counted, listed

MOST_CHOICES_LISTED = 8
STANCE_ICONS = {Stance.RECKLESS: "🔥", Stance.GUARDED: "🛡️", Stance.PRECISE: "🎯"}


def arming_card(record: DuelRecord) -> Card:
    duel, grand = record.duel, record.duel.mode is Mode.GRAND_JOUST
    weapons = [(w.name, grand_lance_figures(w) if grand else _figures(w)) for w in duel.armoury]
    builds = [(build.name, f"{build.blurb}: {build_figures(build)}") for build in BUILDS]
    default = f"the {escape(default_weapon(duel.armoury).name)}"
    return card(
        Colour.DUEL,
        title(duel),
        drawings.duel(duel_view(duel, over=False)),
        _readiness(duel),
        f"You have {DUEL_STAMINA} stamina. Unhorse your rival before it runs out, or outlast them.",
        *_choice(weapons, "Pick your weapon in secret…", Act.PICK, record),
        *(_choice(builds, "Pick your build in secret…", Act.PICK_BUILD, record) if grand else ()),
        small(
            f"The flag drops {countdown(duel.deadline or 0)}. Whoever has not picked gets "
            + (f"{default}, and is {DEFAULT_BUILD.name}." if grand else f"{default}.")
        ),
        row(refresh_button(record)),
    )


def stance_prompt(record: DuelRecord, now: float) -> list[Part]:
    duel = record.duel
    deadline = (now if duel.prompted is None else duel.prompted) + SECONDS_TO_TAKE_A_STANCE
    cycle = " beats ".join(STANCE_ICONS[stance] for stance in (*reversed(STANCES), STANCES[-1]))
    return [
        lines("### Pick your stance, in secret", _readiness(duel)),
        row(
            *(
                button(
                    stance.capitalize(),
                    *(Act.PICK_STANCE, record.id, duel.exchanges, number),
                    emoji=STANCE_ICONS[stance],
                    style=ButtonStyle.primary,
                )
                for number, stance in enumerate(STANCES, 1)
            )
        ),
        lines(
            small(cycle),
            small(f"It starts {countdown(deadline)}; with no pick you keep your stance."),
        ),
    ]


def reveal(duel: Duel, story: Story, shown: int) -> str | None:
    """The stances of an exchange that is about to be played."""
    if duel.mode is Mode.TACTICS and shown == duel.rounds_told < len(story.rounds):
        return f"### 🎭 {escape(story.rounds[shown].lines[0].text)}"
    return None


def picked_card(picks: Picks, mode: Mode) -> Card:
    chosen = (
        picks.weapon and f"take the {bold(picks.weapon.name)}",
        picks.build and f"are {bold(picks.build.name)}",
        picks.stance and f"will be {bold(picks.stance)}",
    )
    missing = None if picks.complete_for(mode) else "build" if picks.weapon else "weapon"
    return card(
        Colour.QUIET,
        f"🤫 You {listed([part for part in chosen if isinstance(part, str)])}."
        + (f" Now pick your {missing}." if missing else ""),
    )


def refresh_button(record: DuelRecord) -> Component:
    return button("Refresh", Act.REFRESH, record.id)


def _readiness(duel: Duel) -> str:
    stances = duel.fight.stances if isinstance(duel.fight, Tactics) else (None, None)
    return lines(
        *(
            f"{mark} {bold(side.name)} "
            + ("is ready ✅" if side.picks.complete_for(duel.mode) else "is choosing…")
            + (f" (was {STANCE_ICONS[stance]})" if stance else "")
            for mark, side, stance in zip(SIDES, duel.sides, stances, strict=True)
        )
    )


def _choice(
    choices: Sequence[tuple[str, str]], prompt: str, act: Act, record: DuelRecord
) -> list[Part]:
    listing = lines(*(lines(bold(name), small(escape(about))) for name, about in choices))
    options = (option(number, *choice) for number, choice in enumerate(choices, 1))
    return [
        rule(),
        listing if len(choices) <= MOST_CHOICES_LISTED else None,
        row(menu(prompt, options, act, record.id)),
    ]


def _figures(weapon: Lance) -> str:
    return f"{lance_figures(weapon)}, lasts {counted(weapon.rounds_from(DUEL_STAMINA), 'round')}"
