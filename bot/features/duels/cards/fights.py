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
from game.language.speech import all_of, say, say_as, to_say
from game.world.model import World

MOST_CHOICES_LISTED = 8
_CALLED_OFF = {Stage.DECLINED: "🕊️", Stage.WITHDRAWN: "🏳️", Stage.LAPSED: "⌛", Stage.VOID: "💤"}


def title(duel: Duel) -> str:
    name = duel.rules.title
    if duel.is_practice and duel.match is None:
        # Translators: a heading. The place is a kind of duel, such as "Joust".
        name = say("{kind} practice", kind=name)
    return lines(story_cards.title(duel.rules.icon, name), _under_heading(duel))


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


def challenge_card(duel: Duel, world: World, deadline: float, *foot: Part) -> Card:
    challenger = bold(duel.names[0])
    thrown = say("{name} throws down the gauntlet!", name=challenger)
    if duel.is_open:
        # Translators: "it" is the gauntlet.
        called = say("Anybody may pick it up.")
    else:
        called = say("Over to {rival}.", rival=mention(duel.opponent.id, duel.names[1]))
    terms = duel.rules.pitch
    if duel.rules.uses_gear:
        terms = lines(
            story_text.fighters(_known_fighters(duel, world), with_figures=False), _odds(duel)
        )
    whole = card(
        Colour.DUEL,
        lines(title(duel), f"{thrown} {called}"),
        _picture(duel),
        terms,
        "🤫 " + say("{name} has already picked.", name=challenger) if has_sealed(duel) else None,
        gap(),
        *foot,
        small(
            # Translators: the place is such as "in 2 days".
            say("This lapses {when}. No duel can cost you a treasure.", when=countdown(deadline))
        ),
    )
    return trimmed(whole, *whole.drawings)


def _known_fighters(duel: Duel, world: World) -> list[Fighter]:
    sides = (0,) if duel.opponent_is_unseen else (0, 1)
    return [introduce(duel, side, world) for side in sides]


def rules_card(duel: Duel, world: World) -> Card:
    """All that the duel's other cards leave out."""
    rules = duel.rules
    told = (*rules.briefing.splitlines(), *rules.explanation)
    gear = say("Your best weapon and armour count for at most +{most} each.", most=DUEL_BONUS_CAP)
    waits = say("Each pick may take a day. Say nothing for longer, and you concede.")
    return card(
        Colour.QUIET,
        lines(story_cards.title(rules.icon, rules.title), *told),
        story_text.fighters(_known_fighters(duel, world)) if rules.uses_gear else None,
        *map(_listing, rules.questions(duel)),
        small(gear) if rules.uses_gear else None,
        small(waits) if rules.subjects and not duel.is_practice else None,
    )


def has_sealed(duel: Duel) -> bool:
    return bool(duel.rules.subjects) and duel.has_picked(0)


def time_left(duel: Duel, deadline: float) -> str:
    if duel.is_practice:
        return small(say("No hurry. If you leave, he waits for you in `/practice`."))
    # Translators: whoever has not picked by then loses. The place is such as "in 20 hours".
    return small(say("No hurry. Silence concedes {when}.", when=countdown(deadline)))


def called_off_card(duel: Duel, *foot: Part) -> Card:
    return card(Colour.QUIET, f"{_CALLED_OFF[duel.stage]} {_why_called_off(duel)}", *foot)


def _why_called_off(duel: Duel) -> str:
    challenger, rival = map(bold, duel.names)
    match duel.stage, duel.is_open:
        case Stage.DECLINED, _:
            why = to_say("{rival} declined {challenger}'s challenge to {event}.")
        case Stage.WITHDRAWN, True:
            why = to_say("{challenger} withdrew their open challenge.")
        case Stage.WITHDRAWN, False:
            why = to_say("{challenger} withdrew their challenge to {rival}.")
        case Stage.LAPSED, True:
            why = to_say("{challenger}'s open challenge to {event} has lapsed.")
        case Stage.LAPSED, False:
            why = to_say("{challenger} challenged {rival} to {event}, but it has lapsed.")
        case _:
            why = to_say(
                "The duel between {challenger} and {rival} is called off: "
                "nobody picked for a whole day. It counts for nothing."
            )
    return say(why, challenger=challenger, rival=rival, event=duel.rules.event)


def _final_colour(duel: Duel) -> Colour:
    return Colour.VICTORY if reader(duel) in (None, duel.winning_side) else Colour.QUIET


def _odds(duel: Duel) -> str | None:
    if duel.odds is None:
        return None
    if duel.opponent_is_unseen and not duel.even:
        return "🎲 " + say("{chance} to win against a newcomer", chance=percent(duel.odds.first))
    first, second = (
        f"{escape(name)} {percent(duel.odds.of(side))}" for side, name in enumerate(duel.names)
    )
    # Translators: the chance that nobody wins, such as "draw 12%".
    draw = " · " + say("draw {chance}", chance=percent(duel.odds.draw)) if duel.odds.draw else ""
    return f"🎲 {first} · {second}{draw}"


def _verdict(record: StoredDuel) -> str:
    duel = record.duel
    on_ladder = record.guild_id and not duel.is_practice
    return lines(
        "😲 " + say("**An upset!** That was a {chance} chance.", chance=percent(duel.upset))
        if duel.upset
        else None,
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
        return say("Ratings stay: {event} has been retired.", event=duel.rules.event)
    if duel.deserted:
        return say(
            "Ratings stay: a duellist deleted their data. It still counts in the other's tally."
        )
    if FORGOTTEN in (side.id for side in duel.sides):
        # An older record does not say whether they left before the end.
        return say("Ratings stay.")
    return say(
        "Ratings stay: only a pair's first {most} duels of a day count.", most=RATED_DUELS_A_DAY
    )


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
        small(say("Best of three · {score} so far", score=f"{match.wins}–{match.losses}"))
        if match
        else None,
        *(
            small(f"🎖️ {escape(name)}, {escape(say(side.title))}")
            for name, side in zip(duel.names, duel.sides, strict=True)
            if side.title
        ),
    )


def _opening_hint(duel: Duel) -> str | None:
    rider = rider_named(duel.opponent.name)
    return (
        small(f"💡 {escape(say(rider.hint))}")
        if rider and duel.match and _is_about_to_start(duel)
        else None
    )


def _match_result(duel: Duel) -> str | None:
    if duel.match is None or (rider := rider_named(duel.opponent.name)) is None:
        return None
    match = duel.match.after(duel.winning_side)
    score = f"{match.wins}–{match.losses}"
    if match.is_won:
        title = bold(say(rider.title))
        return "🎖️ " + say("You win {score}, and the title {title}!", score=score, title=title)
    if match.is_over:
        score = f"{match.losses}–{match.wins}"
        return say("He wins, {score}. A rematch starts from nothing.", score=score)
    if duel.winning_side is None:
        return say("**Best of three: still {score}.** A draw is ridden again.", score=score)
    outlook = {
        1: to_say("**Best of three: {score}.** One more win will do it."),
        0: to_say("**Best of three: {score}.** The next decides."),
        -1: to_say("**Best of three: {score}.** Win the next two!"),
    }
    return say(outlook[match.wins - match.losses], score=score)


def _is_about_to_start(duel: Duel) -> bool:
    """From then on, a phone has no room for more than the turn and the pick."""
    return duel.stage is Stage.PICKING and not duel.exchanges


def late_card(duel: Duel) -> Card:
    if duel.stage is Stage.PICKING:
        return note(say("That pick came too late: its turn was fought. Pick for the next one."))
    return note(say("That pick came too late: the duel was already settled."))


def _readiness(duel: Duel) -> str:
    rows = []
    for side, name in enumerate(map(bold, duel.names)):
        if side in duel.awaited:
            state = say("{name} is choosing…", name=name)
        else:
            state = say("{name} is ready", name=name) + " ✅"
        rows.append(small(f"{SIDES[side]} {state}"))
    return lines(*rows)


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
    # Translators: a noun. The button opens a plan for all seven turns of the tilt.
    return button(say_as("tilt", "Plan"), controls.open_plan(record.id), emoji="🔏")


def _prompt(record: StoredDuel, deadline: float) -> list[Part]:
    """For a mode that asks one question before each exchange."""
    duel = record.duel
    (question,) = duel.rules.questions(duel)
    pick = partial(controls.pick_for_exchange, record.id, duel.exchanges)
    briefing = () if duel.exchanges else map(small, duel.rules.briefing.splitlines())
    return [
        _opening_hint(duel),
        lines(
            "### " + say("Pick your {subject}, in secret", subject=question.noun), _readiness(duel)
        ),
        row(*picking.pick_buttons(question, pick, duel.awaited), plan_button(record)),
        lines(picking.effects(question), *briefing, time_left(duel, deadline)),
    ]


def picked_card(duel: Duel, player: int) -> Card:
    picks, questions = duel.sides[duel.side_of(player)].picks, duel.rules.questions(duel)
    missing = [question.noun for question in questions if not question.answer_in(picks)]
    to_come = " " + say("Now pick your {subject}.", subject=all_of(missing)) if missing else ""
    return card(Colour.QUIET, f"{picking.picked(questions, picks)}{to_come}")


def _picture(duel: Duel) -> Part:
    return drawings.duel(duel.rules.picture(duel, None, over=False))
