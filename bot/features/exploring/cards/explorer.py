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
    describing,
    journal,
)
from game.exploring.actions import LONGEST_CHARACTER_WORD, pronoun_labels
from game.exploring.bestiary import BestiaryEntry
from game.exploring.explorer import Character, Fate
from game.exploring.fight_telling import ICONS
from game.exploring.gear import fighter
from game.exploring.journal import HintStep, OpenQuestion
from game.exploring.progress import progress
from game.exploring.scene import Scene
from game.fights.naming import attack_sentence, sparring_partner, titled
from game.language.speech import say, say_as, say_count, to_say
from game.words import capitalised

BAR_CELLS = 5
NOTES_A_PAGE = 6
_MARKS = {None: "❔", Fate.BEATEN: "⚔️", Fate.FIRST_TRY: "🥇", Fate.OUTWITTED: "🧠"}
_SHOW = {
    HintStep.NUDGE: to_say("Show a nudge"),
    HintStep.STRONGER: to_say("Show a stronger hint"),
    HintStep.ANSWER: to_say("Show the answer"),
}


def _help() -> str:
    key = (
        # Translators: this and the next seven are the key to the signs. Each should fit a line of
        # a phone: up to 42 letters.
        say("🔒 Locked: tap it · 🔑 You can open it"),
        say("⛔ Guarded · 🚧 ✅ Gate, shut or open"),
        say("⚔️ 🛡️ Your best of each fights for you"),
        say("🔦 Light · 🎒 More slots · ✨ A knack"),
        say("👁️ A tell: pick what beats it"),
        say("🔎 Hints at a weakness, or a way past"),
        say("📍 You · ❓ Untried exit · ⚙️ A plate"),
        # Translators: for "back" and "start", give the first words of your typed lists for them.
        say("Try `/go back` and `/travel start`"),
    )
    rules = say(
        "To take a thing, leave one. To carry it is to use it. "
        "Stuck? Talk to people, or ask for a `/hint`."
    )
    return lines(rules, *map(small, key))


HELP = Help(
    1,
    to_say("🧭 Exploring"),
    to_say("Rooms, treasures, people and monsters"),
    lambda _: _help(),
    lambda: (
        back(say("Explore")),
        button(say("Profile"), controls.profile()),
        button(say("Bestiary"), controls.bestiary(0)),
        # Translators: a button: who the player is in fights.
        button(say("Character"), controls.character()),
        button(say("Restart"), controls.ask_restart()),
    ),
    in_brief=to_say("🧭 **Explore** the cave, at your own speed. `/look`"),
)


def character_card(visit: Visit) -> Card:
    you = fighter(visit.scene, visit.player.name)
    return card(
        Colour.LAMP,
        *visit.status,
        lines(
            f"### 🎭 {escape(titled(you.name, you.type))}",
            small(say("This is how you appear in a fight:")),
            escape(attack_sentence(you, sparring_partner(), hit=True)),
        ),
        rule(),
        row(
            button(say_as("verb", "Change"), controls.character_form(), style=ButtonStyle.primary),
            back(),
        ),
    )


def character_form(was: Character) -> ui.Modal:
    longest, kind = LONGEST_CHARACTER_WORD, "" if was.type == Character.type else was.type
    empty = say("Empty means your Discord name")
    # Translators: an example of what a player's character might be.
    example = say("ratcatcher")
    fields = [
        text_field("name", say("Name"), was.name or "", longest, hint=empty),
        # Translators: a field's label, of at most 45 characters.
        text_field("type", say("What are you?"), kind, longest, example=example),
        choice_field(
            # Translators: a field's label, of at most 45 characters.
            "pronoun",
            say("Pronoun, as in: with her sword"),
            was.pronoun,
            pronoun_labels(),
        ),
    ]
    return form(say("Your character"), fields, controls.become())


def restart_card(visit: Visit) -> Card:
    score = small(describing.your_score(visit.scene))
    return card(
        Colour.DUEL,
        *visit.status,
        lines(f"### {say('Start again?')}", say(describing.RESTART_WARNING), score),
        row(
            onward(say("Keep playing")),
            button(
                say("Start again"), controls.restart(visit.scene.stamp), style=ButtonStyle.danger
            ),
        ),
    )


def goodbye_card(visit: Visit) -> Card:
    goodbye = f"🕯️ {say(describing.GOODBYE)}"
    return card(Colour.QUIET, *visit.status, goodbye, row(onward(say("Play on"))))


async def profile_card(visit: Visit, person: User, scene: Scene | None) -> Card:
    """Other features add their lines."""
    # Translators: under the name of a player who has never explored.
    exploring = _exploring(scene, person.name) if scene else say("Has not set out yet.")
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
        row(button(say("Titles"), show_titles(), emoji="🎖️"), language_button()) if is_own else None,
        row(back(), _what_next(visit.scene) if is_own else None),
    )


def _what_next(scene: Scene) -> Component | None:
    return what_next_button() if progress(scene).finished else None


def tallies(scene: Scene) -> str:
    rows = []
    for tally in progress(scene).tallies:
        filled = max(BAR_CELLS * tally.done // tally.total, min(tally.done, 1))
        bar = "▰" * filled + "▱" * (BAR_CELLS - filled)
        rows.append(f"{bar} {tally.label} **{tally.done}**/{tally.total}")
    return lines(*rows)


def _exploring(scene: Scene, name: str) -> str:
    creature, made = fighter(scene, name), progress(scene)
    # Translators: beside a player's score.
    reached = say("reached both endings") if made.sequel_finished else say("reached the ending")
    return lines(
        small(escape(titled(creature.name, creature.type))),
        f"**{describing.score(scene)}**" + f" · 🏁 {reached}" * made.finished,
        tallies(scene),
    )


def journal_card(visit: Visit, page: int) -> Card:
    scene = visit.scene
    head = lines(f"## 📓 {say('Your journal')}", f"🏁 {escape(describing.aim(scene))}")
    when_stuck = small(
        say("Examine what rooms mention, and offer people things. Nothing needed is ever lost.")
    )
    besides = height(head, rule(), when_stuck) + MENU + ROW
    shown = screenful(journal.notes(scene), page, _line, besides, NOTES_A_PAGE)
    options = (Option(note.text, controls.hints(code_of(note.id))) for note in shown.items)
    return card(
        Colour.LAMP,
        *visit.status,
        head,
        rule(),
        lines(*map(_line, shown.items)) or say(journal.NOTHING_OPEN),
        when_stuck if shown.items else None,
        row(menu(say("Get a hint…"), options)),
        shown.turner(controls.journal),
        row(
            back(),
            button(say("Bestiary"), controls.bestiary(0)) if scene.world.monsters else None,
            _what_next(scene),
        ),
    )


async def hints_card(visit: Visit, note: OpenQuestion) -> Card:
    features = visit.app.features.all(Feature)
    others = [await each.hint_buttons(visit, note.id) for each in features if each.hint_buttons]
    style = ButtonStyle.danger if note.hints_left == 1 else ButtonStyle.primary
    more = note.next_step and button(
        say(_SHOW[note.next_step]),
        controls.take_hint(code_of(note.id), len(note.hints) + 1),
        style=style,
    )
    return card(
        Colour.LAMP,
        *visit.status,
        lines(f"### ❔ {escape(note.text)}", *(f"💡 {escape(hint)}" for hint in note.hints)),
        None if note.hints else small(say("Hints come one at a time, and cost nothing.")),
        row(more or None, *chain(*others)),
        row(button(say("Journal"), controls.journal(0)), back()),
    )


def _line(note: OpenQuestion) -> str:
    taken = say_count("{count} hint taken", "{count} hints taken", len(note.hints))
    return f"❔ {escape(note.text)}" + f" · {taken}" * bool(note.hints)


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
            f"## 📖 {say('Your bestiary')}",
            *(
                f"{_MARKS[each.fate]} {escape(capitalised(each.monster.title))}"
                for each in shown.items
            ),
            None if known else say("You have met no monsters."),
            # Translators: of monsters.
            small(say_count("{count} still to meet", "{count} still to meet", unmet))
            if unmet
            else None,
            small(say("🥇 first try · ⚔️ beaten · 🧠 outwitted")) if known else None,
        ),
        row(menu(say("Read about…"), options)),
        shown.turner(controls.bestiary),
        row(back()),
    )


def entry_card(visit: Visit, entry: BestiaryEntry, page: int) -> Card:
    monster = code_of(entry.id)
    tells = [small(f"{ICONS[stance]} {escape(tell)}") for stance, tell in entry.tells]
    practice = button(say("Practise"), controls.face(monster), emoji="⚔️", style=ButtonStyle.primary)
    foot = row(
        practice if entry.can_practise else None,
        button(say("Bestiary"), controls.bestiary(0)),
        back(),
    )
    parts = (close_up(visit.scene, entry.monster), rule(), lines(_facts(entry), *tells))
    shown = reading(parts, page, [*visit.status, foot])
    turner = shown.turner(partial(controls.entry_page, monster))
    return card(Colour.LAMP, *visit.status, *shown.items, turner, foot)


def _facts(entry: BestiaryEntry) -> str:
    habit = escape(entry.habit or say("not known. Fight it blow by blow."))
    # Translators: of a monster's trick.
    trick = escape(entry.trick or say("not known"))
    # Translators: of a monster's weakness.
    weakness = escape(entry.weakness or say("not found"))
    return lines(
        f"{_MARKS[entry.fate]} {bold(capitalised(entry.standing))}",
        say("**Habit:** {habit}", habit=habit),
        say("**Trick:** {trick}", trick=trick) if entry.monster.trick else None,
        *(small(f"🎭 {escape(sign)}") for sign in entry.bluffs),
        say("**Weakness:** {weakness}", weakness=weakness) if entry.monster.weakness else None,
        say_count(
            "**Seen:** {seen} of {count} tell",
            "**Seen:** {seen} of {count} tells",
            len(entry.tells) + entry.unseen_tells,
            seen=len(entry.tells),
        ),
    )
