"""The monsters that a player has met, and what they have learned of each."""

from discord import ButtonStyle

from bot.core.visits import Visit, back, panel_action
from bot.features.exploring.codes import code_of, named
from bot.features.exploring.exchanges import face
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.controls import Option, button, menu
from bot.ui.markup import bold, escape, small
from bot.ui.paging import page_of
from bot.ui.scenes import close_up
from game.exploring import bestiary
from game.exploring.bestiary import BestiaryEntry
from game.exploring.explorer import Fate
from game.exploring.fight_telling import ICONS
from game.words import capitalised, counted

_MARKS = {None: "❔", Fate.BEATEN: "⚔️", Fate.FIRST_TRY: "🥇", Fate.OUTWITTED: "🧠"}


@panel_action("bestiary")
async def show_bestiary(visit: Visit, page: int = 0) -> Card:
    known = bestiary.entries(visit.scene)
    shown = page_of(known, page, 12)
    unmet = len(visit.scene.world.monsters) - len(known)
    options = (
        Option(capitalised(each.monster.title), show_entry(code_of(each.id)), each.standing)
        for each in shown.items
    )
    return card(
        Colour.LAMP,
        *visit.status,
        lines(
            "## 📖 Your bestiary",
            *(
                f"{_MARKS[each.fate]} {escape(capitalised(each.monster.title))}"
                for each in shown.items
            ),
            None if known else "You have met no monsters.",
            small(f"{unmet} still to meet") if unmet else None,
            small("🥇 first try · ⚔️ beaten · 🧠 outwitted") if known else None,
        ),
        row(menu("Read about…", options)),
        shown.turner(show_bestiary),
        row(back()),
    )


@panel_action("bestiary-entry")
async def show_entry(visit: Visit, monster: int, page: int = 0) -> Card:
    known = {each.id: each for each in bestiary.entries(visit.scene)}
    entry = known[named(monster, known)]
    tells = [small(f"{ICONS[stance]} {escape(tell)}") for stance, tell in entry.tells]
    shown = page_of(tells, page, 8, str, 1600)
    practice = button("Practise", face(monster), emoji="⚔️", style=ButtonStyle.primary)
    return card(
        Colour.LAMP,
        *visit.status,
        close_up(visit.scene, entry.monster),
        rule(),
        lines(_facts(entry), *shown.items),
        shown.turner(lambda index: show_entry(monster, index)),
        row(practice if entry.can_practise else None, button("Bestiary", show_bestiary(0)), back()),
    )


def _facts(entry: BestiaryEntry) -> str:
    seen = len(entry.tells)
    return lines(
        f"{_MARKS[entry.fate]} {bold(capitalised(entry.standing))}",
        f"**Habit:** {escape(entry.habit or 'not known. Fight it blow by blow.')}",
        f"**Weakness:** {escape(entry.weakness or 'not found')}"
        if entry.monster.weakness
        else None,
        f"**Seen:** {seen} of {counted(seen + entry.unseen_tells, 'tell')}",
    )
