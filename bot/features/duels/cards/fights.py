"""A duel's cards at every stage.

Nothing public here depends on what was picked, only on whether.
"""

from collections.abc import Callable
from functools import partial

from bot.arena import picking, story_cards, story_text
from bot.arena.replays import log_button
from bot.arena.story_text import SIDES
from bot.features.duels import controls
from bot.features.duels.store.duels import StoredDuel
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Component, Part, card, gap, lines, note, row
from bot.ui.controls import Press, button
from bot.ui.heights import trimmed
from bot.ui.markup import bold, countdown, escape, mention, small
from game.duels.contest import FORGOTTEN
from game.duels.ladder import (
    RATED_DUELS_A_DAY,
)
from game.duels.model import Duel, Stage
from game.duels.modes import CHOOSABLE
from game.duels.modes.protocol import PickQuestion
from game.duels.telling import introduce, outcome
from game.exploring.gear import DUEL_BONUS_CAP
from game.fights.odds import percent
from game.fights.story_parts import Fighter, Story
from game.fights.tilt.knights import rider_named
from game.words import listed

MOST_CHOICES_LISTED = 8


def title(duel: Duel) -> str:
    is_practice = duel.is_practice and duel.match is None
    heading = story_cards.title(duel.rules.icon, duel.rules.title + " practice" * is_practice)
    return lines(heading, _under_heading(duel))


def reader(duel: Duel) -> int | None:
    """The side that a private duel is told to."""
    return 0 if duel.is_practice else None


def fight_card(
    record: StoredDuel, story: Story, shown: int, *foot: Part, playing: bool = False
) -> Card:
    duel = record.duel
    over = duel.stage is Stage.FOUGHT and not playing
    whole = card(
        _final_colour(duel) if over else Colour.DUEL,
        *story_cards.duel_playback(
            title(duel),
            duel,
            story,
            shown,
            over=over,
            odds=_odds(duel),
            reader=reader(duel),
            asking=not (over or playing),
        ),
        _verdict(record) if over else _reveal(duel, story, shown),
        *foot,
    )
    return story_cards.fitted(whole, story, shown, _odds(duel))


def result_card(record: StoredDuel, story: Story) -> Card:
    return card(
        _final_colour(record.duel),
        story_text.bars(story, len(story.rounds)),
        story_text.ending(story, reader(record.duel)),
        _verdict(record),
        row(log_button(controls.log(record.id))),
    )


def walkover_card(record: StoredDuel, *foot: Part) -> Card:
    """For a duel that was conceded before any of it was fought."""
    duel = record.duel
    said = lines(title(duel), f"### 🏳️ {escape(outcome(duel))}")
    return card(_final_colour(duel), said, _verdict(record), *foot)


def challenge_card(duel: Duel, deadline: float, *foot: Part) -> Card:
    thrown = f"{bold(duel.names[0])} throws down the gauntlet!"
    terms = duel.rules.pitch
    if duel.rules.uses_gear:
        terms = lines(story_text.fighters(_known_fighters(duel), with_figures=False), _odds(duel))
    whole = card(
        Colour.DUEL,
        lines(
            title(duel),
            f"{thrown} Anybody may pick it up."
            if duel.is_open
            else f"{thrown} Over to {mention(duel.opponent.id, duel.names[1])}.",
        ),
        _picture(duel),
        terms,
        f"🤫 {bold(duel.names[0])} has already picked." if has_sealed(duel) else None,
        gap(),
        *foot,
        small(f"This lapses {countdown(deadline)}. No duel can cost you a treasure."),
    )
    return trimmed(whole, *whole.drawings)


def _known_fighters(duel: Duel) -> list[Fighter]:
    return [introduce(duel, side) for side in ((0,) if duel.is_open else (0, 1))]


def rules_card(duel: Duel) -> Card:
    """All that the duel's other cards leave out."""
    rules = duel.rules
    told = (*rules.briefing.splitlines(), *rules.explanation)
    gear = f"Your best weapon and armour count for at most +{DUEL_BONUS_CAP} each."
    waits = "Each pick may take a day. Say nothing for longer, and you concede."
    return card(
        Colour.QUIET,
        lines(story_cards.title(rules.icon, rules.title), *told),
        story_text.fighters(_known_fighters(duel)) if rules.uses_gear else None,
        *map(_listing, rules.questions(duel)),
        small(gear) if rules.uses_gear else None,
        small(waits) if rules.subjects and not duel.is_practice else None,
    )


def has_sealed(duel: Duel) -> bool:
    return bool(duel.rules.subjects) and duel.has_picked(0)


def time_left(duel: Duel, deadline: float) -> str:
    if duel.is_practice:
        return small("No hurry. If you leave, he waits for you in `/practice`.")
    return small(f"No hurry. Silence concedes {countdown(deadline)}.")


def called_off_card(duel: Duel, *foot: Part) -> Card:
    challenger, opponent = map(bold, duel.names)
    event = duel.rules.event
    challenge = "open challenge" if duel.is_open else f"challenge to {opponent}"
    said = {
        Stage.DECLINED: f"🕊️ {opponent} declined {challenger}'s challenge to {event}.",
        Stage.WITHDRAWN: f"🏳️ {challenger} withdrew their {challenge}.",
        Stage.LAPSED: f"⌛ {challenger}'s open challenge to {event} has lapsed."
        if duel.is_open
        else f"⌛ {challenger} challenged {opponent} to {event}, but it has lapsed.",
        Stage.VOID: f"💤 The duel between {challenger} and {opponent} is called off: "
        "nobody picked for a whole day. It counts for nothing.",
    }
    return card(Colour.QUIET, said[duel.stage], *foot)


def _final_colour(duel: Duel) -> Colour:
    return Colour.VICTORY if reader(duel) in (None, duel.winning_side) else Colour.QUIET


def _odds(duel: Duel) -> str | None:
    if duel.odds is None:
        return None
    if duel.is_open and not duel.even:
        return f"🎲 {percent(duel.odds.first)} to win against a newcomer"
    first, second = (
        f"{escape(name)} {percent(duel.odds.of(side))}" for side, name in enumerate(duel.names)
    )
    draw = f" · draw {percent(duel.odds.draw)}" if duel.odds.draw else ""
    return f"🎲 {first} · {second}{draw}"


def _verdict(record: StoredDuel) -> str:
    duel = record.duel
    on_ladder = record.guild_id and not duel.is_practice
    return lines(
        f"😲 **An upset!** That was a {percent(duel.upset)} chance." if duel.upset else None,
        small(_rating_changes(duel)) if on_ladder else None,
        _match_result(duel),
    )


def _rating_changes(duel: Duel) -> str:
    if duel.ratings:
        return "📈 " + " · ".join(
            f"{escape(name)} {after} ({after - before:+})"
            for name, (before, after) in zip(duel.names, duel.ratings, strict=True)
        )
    if duel.mode not in CHOOSABLE:
        return f"Ratings stay: {duel.rules.event} has been retired."
    if duel.deserted:
        return "Ratings stay: a duellist deleted their data. It still counts in the other's tally."
    if FORGOTTEN in (side.id for side in duel.sides):
        return "Ratings stay."  # An older record does not say whether they left before the end.
    return f"Ratings stay: only a pair's first {RATED_DUELS_A_DAY} duels of a day count."


def _reveal(duel: Duel, story: Story, shown: int) -> str | None:
    """The picks of an exchange that is about to be played."""
    if duel.exchanges and shown == duel.rounds_told < len(story.rounds):
        return f"### 🎭 {escape(story.rounds[shown].lines[0].text)}"
    return None


def _under_heading(duel: Duel) -> str:
    if duel.exchanges and not duel.is_over:
        return ""
    match = duel.match if _is_about_to_start(duel) else None
    return lines(
        small(f"Best of three · {match.wins}–{match.losses} so far") if match else None,
        *(
            small(f"🎖️ {escape(name)}, {escape(side.title)}")
            for name, side in zip(duel.names, duel.sides, strict=True)
            if side.title
        ),
    )


def _opening_hint(duel: Duel) -> str | None:
    rider = rider_named(duel.opponent.name)
    return (
        small(f"💡 {escape(rider.hint)}")
        if rider and duel.match and _is_about_to_start(duel)
        else None
    )


def _match_result(duel: Duel) -> str | None:
    if duel.match is None or (rider := rider_named(duel.opponent.name)) is None:
        return None
    match = duel.match.after(duel.winning_side)
    score = f"{match.wins}–{match.losses}"
    if match.is_won:
        return f"🎖️ You win {score}, and the title {bold(rider.title)}!"
    if match.is_over:
        return f"He wins, {match.losses}–{match.wins}. A rematch starts from nothing."
    if duel.winning_side is None:
        return f"**Best of three: still {score}.** A draw is ridden again."
    outlook = {1: "One more win will do it.", 0: "The next decides.", -1: "Win the next two!"}
    return f"**Best of three: {score}.** {outlook[match.wins - match.losses]}"


def _is_about_to_start(duel: Duel) -> bool:
    """From then on, a phone has no room for more than the turn and the pick."""
    return duel.stage is Stage.PICKING and not duel.exchanges


def late_card(duel: Duel) -> Card:
    if duel.stage is Stage.PICKING:
        return note("That pick came too late: its turn was fought. Pick for the next one.")
    return note("That pick came too late: the duel was already settled.")


def _readiness(duel: Duel) -> str:
    progress = ("is choosing…" if side in duel.awaited else "is ready ✅" for side in (0, 1))
    rows = zip(SIDES, duel.names, progress, strict=True)
    return lines(*(small(f"{colour} {bold(name)} {state}") for colour, name, state in rows))


def _listing(question: PickQuestion) -> str | None:
    if len(question.choices) > MOST_CHOICES_LISTED:
        return None
    told = (f"{bold(c.name)}: {escape(c.detail)}" for c in question.choices if c.detail)
    return lines(*map(small, told))


def asking_card(
    record: StoredDuel, story: Story | None, deadline: float, *foot: Part, refresh: bool = True
) -> Card:
    duel = record.duel
    # Without the channel, only a press can reach a message that has been left behind.
    nudge = controls.refresh_button(record.id) if refresh and not duel.is_practice else None
    foot = (row(controls.rules_button(record.id), nudge, controls.concede_button(record.id)), *foot)
    if story:
        return fight_card(record, story, len(story.rounds), *_prompt(record, deadline), *foot)
    questions = duel.rules.questions(duel)
    return card(
        Colour.DUEL,
        title(duel),
        _picture(duel),
        _readiness(duel),
        duel.rules.briefing and small(duel.rules.briefing),
        *(picking.pick_menu(each, opening_pick(record, at)) for at, each in enumerate(questions)),
        time_left(duel, deadline),
        *foot,
    )


def opening_pick(record: StoredDuel, question: int) -> Callable[[int], Press]:
    """For a pick that comes before any of the fight, of which a mode may have two."""
    return partial((controls.pick_first, controls.pick_second)[question], record.id)


def plan_button(record: StoredDuel) -> Component | None:
    if not record.duel.rules.takes_plans:
        return None
    return button("Plan", controls.open_plan(record.id), emoji="🔏")


def _prompt(record: StoredDuel, deadline: float) -> list[Part]:
    """For a mode that asks one question before each exchange."""
    duel = record.duel
    (question,) = duel.rules.questions(duel)
    pick = partial(controls.pick_for_exchange, record.id, duel.exchanges)
    briefing = () if duel.exchanges else map(small, duel.rules.briefing.splitlines())
    return [
        _opening_hint(duel),
        lines(f"### Pick your {question.subject}, in secret", _readiness(duel)),
        row(*picking.pick_buttons(question, pick, duel.awaited), plan_button(record)),
        lines(picking.effects(question), *briefing, time_left(duel, deadline)),
    ]


def picked_card(duel: Duel, player: int) -> Card:
    picks, questions = duel.sides[duel.side_of(player)].picks, duel.rules.questions(duel)
    missing = [question.subject for question in questions if not question.answer_in(picks)]
    to_come = f" Now pick your {listed(missing)}." if missing else ""
    return card(Colour.QUIET, f"{picking.picked(questions, picks)}{to_come}")


def _picture(duel: Duel) -> Part:
    return drawings.duel(duel.rules.picture(duel, None, over=False))
