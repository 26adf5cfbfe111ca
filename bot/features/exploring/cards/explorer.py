"""An explorer's own pages: character, profile, journal and bestiary, and the page of help."""

from functools import partial
from itertools import chain

from discord import ButtonStyle, ui

from bot.core.feature import Feature, Help
from bot.core.languages import language_button
from bot.core.people import User
from bot.core.titles import show_titles
from bot.core.visits import (
    Visit,
    back,
    onward,
)
from bot.features.exploring import controls
from bot.features.exploring.controls import code_of, what_next_button
from bot.ui.cards import Card, Colour, Component, card, lines, row, rule
from bot.ui.controls import Option, button, menu
from bot.ui.forms import choice_field, form, text_field
from bot.ui.heights import MENU, ROW, height
from bot.ui.markup import bold, escape, small
from bot.ui.paging import page_of, reading, screenful
from bot.ui.scenes import close_up
from game.exploring import (
    bestiary,
    journal,
    telling,
)
from game.exploring.actions import LONGEST_CHARACTER_WORD, PRONOUNS
from game.exploring.bestiary import BestiaryEntry
from game.exploring.explorer import Character, Fate
from game.exploring.fight_telling import ICONS
from game.exploring.gear import fighter
from game.exploring.journal import OpenQuestion
from game.exploring.progress import progress
from game.exploring.scene import Scene
from game.fights.combat import Creature
from game.fights.naming import attack_sentence, titled
from game.words import capitalised, counted

BAR_CELLS = 5
NOTES_A_PAGE = 6
WHEN_STUCK = "Examine what rooms mention, and offer people things. Nothing needed is ever lost."
_MARKS = {None: "❔", Fate.BEATEN: "⚔️", Fate.FIRST_TRY: "🥇", Fate.OUTWITTED: "🧠"}

_HELP = """\
To take a thing, leave one. To carry it is to use it. Stuck? Talk to people, or ask for a `/hint`.
-# 🔒 Locked: tap it · 🔑 You can open it
-# ⛔ Guarded · 🚧 ✅ Gate, shut or open
-# ⚔️ 🛡️ Your best of each fights for you
-# 🔦 Light · 🎒 More slots · ✨ A knack
-# 👁️ A tell: pick what beats it
-# 🔎 Hints at a weakness, or a way past
-# 📍 You · ❓ Untried exit · ⚙️ A plate
-# Try `/go back` and `/travel start`"""
HELP = Help(
    1,
    "🧭 Exploring",
    "Rooms, treasures, people and monsters",
    lambda _: _HELP,
    lambda: (
        back("Explore"),
        button("Profile", controls.profile()),
        button("Bestiary", controls.bestiary(0)),
        button("Character", controls.character()),
        button("Restart", controls.ask_restart()),
    ),
    in_brief="🧭 **Explore** the cave, at your own speed. `/look`",
)


def character_card(visit: Visit) -> Card:
    you = fighter(visit.scene, visit.player.name)
    return card(
        Colour.LAMP,
        *visit.status,
        lines(
            f"### 🎭 {escape(titled(you.name, you.type))}",
            small("This is how you appear in a fight:"),
            escape(attack_sentence(you, Creature("Kevin", "pigeon"), hit=True)),
        ),
        rule(),
        row(button("Change", controls.character_form(), style=ButtonStyle.primary), back()),
    )


def character_form(was: Character) -> ui.Modal:
    longest, kind = LONGEST_CHARACTER_WORD, "" if was.type == Character.type else was.type
    fields = [
        text_field("name", "Name", was.name or "", longest, hint="Empty means your Discord name"),
        text_field("type", "What are you?", kind, longest, example="ratcatcher"),
        choice_field(
            "pronoun", "Pronoun, as in: with her sword", was.pronoun, {p: p for p in PRONOUNS}
        ),
    ]
    return form("Your character", fields, controls.become())


def restart_card(visit: Visit) -> Card:
    score = small(f"You have {telling.score(visit.scene)}.")
    return card(
        Colour.DUEL,
        *visit.status,
        lines("### Start again?", telling.RESTART_WARNING, score),
        row(
            onward("Keep playing"),
            button("Start again", controls.restart(visit.scene.stamp), style=ButtonStyle.danger),
        ),
    )


def goodbye_card(visit: Visit) -> Card:
    return card(Colour.QUIET, *visit.status, f"🕯️ {telling.GOODBYE}", row(onward("Play on")))


async def profile_card(visit: Visit, person: User, scene: Scene | None) -> Card:
    """Other features add their lines."""
    exploring = _exploring(scene, person.name) if scene else "Has not set out yet."
    is_own = person.id == visit.player.id
    return card(
        Colour.LAMP,
        *visit.status,
        lines(f"## 🧭 {escape(person.name)}", exploring),
        *[
            await each.profile(visit, person)
            for each in visit.app.features.all(Feature)
            if each.profile
        ],
        row(button("Titles", show_titles(), emoji="🎖️"), language_button()) if is_own else None,
        row(back(), _what_next(visit.scene) if is_own else None),
    )


def _what_next(scene: Scene) -> Component | None:
    return what_next_button() if progress(scene).finished else None


def tallies(scene: Scene) -> str:
    rows = []
    for tally in progress(scene).tallies:
        filled = max(BAR_CELLS * tally.done // tally.total, min(tally.done, 1))
        bar = "▰" * filled + "▱" * (BAR_CELLS - filled)
        rows.append(f"{bar} {tally.name} **{tally.done}**/{tally.total}")
    return lines(*rows)


def _exploring(scene: Scene, name: str) -> str:
    creature, made = fighter(scene, name), progress(scene)
    endings = "both endings" if made.sequel_finished else "the ending"
    return lines(
        small(escape(titled(creature.name, creature.type))),
        f"**{telling.score(scene)}**" + f" · 🏁 reached {endings}" * made.finished,
        tallies(scene),
    )


def journal_card(visit: Visit, page: int) -> Card:
    scene = visit.scene
    head = lines("## 📓 Your journal", f"🏁 {escape(telling.aim(scene))}")
    besides = height(head, rule(), small(WHEN_STUCK)) + MENU + ROW
    shown = screenful(journal.notes(scene), page, _line, besides, NOTES_A_PAGE)
    options = (Option(note.text, controls.hints(code_of(note.id))) for note in shown.items)
    return card(
        Colour.LAMP,
        *visit.status,
        head,
        rule(),
        lines(*map(_line, shown.items)) or journal.NOTHING_OPEN,
        small(WHEN_STUCK) if shown.items else None,
        row(menu("Get a hint…", options)),
        shown.turner(controls.journal),
        row(
            back(),
            button("Bestiary", controls.bestiary(0)) if scene.world.monsters else None,
            _what_next(scene),
        ),
    )


async def hints_card(visit: Visit, note: OpenQuestion) -> Card:
    features = visit.app.features.all(Feature)
    others = [await each.hint_buttons(visit, note.id) for each in features if each.hint_buttons]
    style = ButtonStyle.danger if note.hints_left == 1 else ButtonStyle.primary
    more = button(
        f"Show {note.next_step}",
        controls.take_hint(code_of(note.id), len(note.hints) + 1),
        style=style,
    )
    return card(
        Colour.LAMP,
        *visit.status,
        lines(f"### ❔ {escape(note.text)}", *(f"💡 {escape(hint)}" for hint in note.hints)),
        None if note.hints else small("Hints come one at a time, and cost nothing."),
        row(more if note.hints_left else None, *chain(*others)),
        row(button("Journal", controls.journal(0)), back()),
    )


def _line(note: OpenQuestion) -> str:
    taken = f" · {counted(len(note.hints), 'hint')} taken" if note.hints else ""
    return f"❔ {escape(note.text)}{taken}"


def bestiary_card(visit: Visit, page: int) -> Card:
    known = bestiary.entries(visit.scene)
    shown = page_of(known, page, 12)
    unmet = len(visit.scene.world.monsters) - len(known)
    options = (
        Option(capitalised(each.monster.title), controls.entry(code_of(each.id)), each.standing)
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
        shown.turner(controls.bestiary),
        row(back()),
    )


def entry_card(visit: Visit, entry: BestiaryEntry, page: int) -> Card:
    monster = code_of(entry.id)
    tells = [small(f"{ICONS[stance]} {escape(tell)}") for stance, tell in entry.tells]
    practice = button("Practise", controls.face(monster), emoji="⚔️", style=ButtonStyle.primary)
    foot = row(
        practice if entry.can_practise else None, button("Bestiary", controls.bestiary(0)), back()
    )
    parts = (close_up(visit.scene, entry.monster), rule(), lines(_facts(entry), *tells))
    shown = reading(parts, page, [*visit.status, foot])
    turner = shown.turner(partial(controls.entry_page, monster))
    return card(Colour.LAMP, *visit.status, *shown.items, turner, foot)


def _facts(entry: BestiaryEntry) -> str:
    seen = len(entry.tells)
    return lines(
        f"{_MARKS[entry.fate]} {bold(capitalised(entry.standing))}",
        f"**Habit:** {escape(entry.habit or 'not known. Fight it blow by blow.')}",
        f"**Trick:** {escape(entry.trick or 'not known')}" if entry.monster.trick else None,
        *(small(f"🎭 {escape(sign)}") for sign in entry.bluffs),
        f"**Weakness:** {escape(entry.weakness or 'not found')}"
        if entry.monster.weakness
        else None,
        f"**Seen:** {seen} of {counted(seen + entry.unseen_tells, 'tell')}",
    )
