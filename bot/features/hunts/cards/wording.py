"""The markup that a hunt's cards share."""

from collections import Counter
from collections.abc import Iterable

from bot.core.app import App
from bot.core.naming import Names
from bot.features.hunts.controls import ICON
from bot.features.hunts.store import SavedHunt
from bot.ui import drawings
from bot.ui.cards import Colour, Drawing, lines
from bot.ui.markup import bold, countdown, escape, escape_passage, small
from game.hunts import stock, telling, tricks, weeks
from game.hunts.model import DAYS, NEEDS, Ending, Need
from game.hunts.telling import OPENINGS, WANTS
from game.hunts.views import party_view
from game.language.nouns import in_every_form
from game.language.speech import all_of, say, say_as, say_count, to_say
from game.words import capitalised

MOST_CREDITED = 3
MOST_IN_THE_TALLY = 8
_FORCES = {
    # Translators: here and in the next, what hits on that part are multiplied by.
    tricks.GUARDED_FORCE: to_say("hits ×½"),
    tricks.NEGLECTED_FORCE: to_say("hits ×1½"),
}
_VERDICTS = {
    # Translators: how a hunt ended. Driven off is one star, routed two and flattened three.
    Ending.ESCAPED: to_say("{beast!c} got away"),
    Ending.DRIVEN_OFF: to_say("{beast!c} is driven off"),
    Ending.ROUTED: to_say("{beast!c} is routed"),
    Ending.FLATTENED: to_say("{beast!c} is flattened"),
    Ending.BEATEN: to_say("{beast!c} is beaten"),
}


class Wording:
    """For one hunt, as it stood when this was made."""

    def __init__(self, app: App, saved: SavedHunt, names: Names | None = None) -> None:
        self.world, self.saved, self.hunt = app.world, saved, saved.hunt
        self.ends = saved.ends(app)
        self.beast = stock.beast_in(app.world, saved.hunt)
        guild_id = saved.ground.guild_id
        self._names = names or (Names(saved.transaction, guild_id) if guild_id else None)

    @property
    def is_alone(self) -> bool:
        """In DMs, where no sentence may take the hunter's name for a third person's."""
        return self._names is None

    async def name(self, seat: int) -> str:
        if self._names is None:
            return bold(say_as("hunter", "You"))
        return await self._names.markup(self.saved.players.get(seat, 0))

    async def names(self, seats: Iterable[int], most: int = MOST_CREDITED) -> str:
        different = list(dict.fromkeys(seats))
        named = [await self.name(seat) for seat in different[:most]]
        if others := len(different) - len(named):
            named.append(say_count("{count} other", "{count} others", others))
        return all_of(named)

    @property
    def title(self) -> str:
        return escape(capitalised(telling.title(self.beast)))

    @property
    def heading(self) -> str:
        if self.hunt.ending:
            return f"### {self.verdict(escape(self.beast.name))}"
        return f"### {ICON} {self.title}"

    def verdict(self, beast: str) -> str:
        told = say(_VERDICTS[self.hunt.ending or Ending.ESCAPED], beast=beast)
        return f"{'🏆' if self.hunt.is_won else '💨'} {told}"

    @property
    def colour(self) -> Colour:
        if not self.hunt.ending:
            return Colour.DUEL
        return Colour.VICTORY if self.hunt.is_won else Colour.QUIET

    @property
    def progress(self) -> str:
        return f"{telling.stars(self.hunt.mark)} {telling.next_mark(self.hunt)}"

    @property
    def targets(self) -> str:
        marks = " · ".join(map(str, self.hunt.marks))
        return small(say("{damage} dealt. Stars at {marks}", damage=self.hunt.damage, marks=marks))

    @property
    def leaving(self) -> str:
        # Translators: "it" is the beast.
        return say("It leaves {when}.", when=countdown(self.ends))

    @property
    def next_sortie(self) -> str:
        """For somebody with none in hand."""
        if self.hunt.sorties_given == DAYS:
            return say("You have made all of this week's sorties.")
        return say("Your next sortie comes {when}.", when=countdown(weeks.tomorrow(self.hunt)))

    @property
    def picture(self) -> Drawing:
        return drawings.hunt(party_view(self.world, self.hunt))

    @property
    def introduction(self) -> str:
        beast, hunt = self.beast, self.hunt
        credit = small(say("By {who}", who=escape(beast.creator))) if beast.creator else None
        return lines(escape_passage(beast.returns if hunt.scars else beast.description), credit)

    def part(self, need: Need) -> str:
        return capitalised(telling.part(self.beast, need).name)

    @property
    def parts(self) -> str:
        hunt = self.hunt

        def line(need: Need) -> str:
            icon, name = WANTS[need].icon, escape(self.part(need))
            if not hunt.health[need]:
                # Translators: follows a part of the beast that has given way. It agrees with none.
                return f"{icon} ~~{name}~~ {say_as('part of a beast', 'done')}"
            told = f"{icon} {name} **{hunt.health[need]}**/{hunt.part_health}"
            force = _FORCES.get(tricks.force_against(hunt, need))
            return f"{told} · {say(force)}" if force else told

        return lines(*map(line, NEEDS))

    async def waiting_openings(self) -> str:
        openings, told = self.hunt.openings, []
        for need, count in sorted(Counter(each.need for each in openings).items()):
            state = capitalised(OPENINGS[need].word) + f" ×{count}" * (count > 1)
            if not self.is_alone:
                who = await self.names((each.seat for each in openings if each.need is need), 1)
                # Translators: the beast's state, as in "Dazzled by Ann".
                state = say("{state} by {who}", state=state, who=who)
            told.append(f"{OPENINGS[need].icon} {state}")
        return lines(*told)

    async def party(self) -> str:
        shown = list(enumerate(self.hunt.hunters[:MOST_IN_THE_TALLY]))
        named = [f"{await self.name(seat)}\xa0{each.damage}" for seat, each in shown]
        if others := len(self.hunt.hunters) - len(shown):
            named.append(say_count("and {count} other", "and {count} others", others))
        return " · ".join(named)

    @property
    def lore(self) -> str:
        hunt, beast = self.hunt, self.beast
        known = telling.trick(hunt) if hunt.knows_trick else beast.hint
        return f"{'📓' if hunt.knows_trick else '❔'} {escape(known)}" if known else ""

    @property
    def soft_spot(self) -> str | None:
        world, found = self.world, self.hunt.soft_spot
        if not (found and found in world.treasures):
            return None
        if stock.is_no_secret(world, found):
            return f"💘 {say('A soft spot for {thing}.', thing=bold(world.treasures[found].name))}"
        return f"💘 {say('A soft spot for something well hidden. Ask around.')}"

    @property
    def trophy(self) -> str:
        """Once it has been won."""
        grade = telling.grade([self.hunt.ending])
        return in_every_form(lambda form: f"{form} {grade}".rstrip(), bold(self.beast.trophy))

    @property
    def ending(self) -> str:
        hunt, beast = self.hunt, self.beast
        if hunt.is_won:
            prize = say("For everybody who went out: {trophy}", trophy=self.trophy)
            told = lines(escape_passage(beast.defeat), f"🏆 {prize}")
        else:
            told = lines(
                escape_passage(beast.escape), small(say("Back another week, and scarred."))
            )
        return lines(told, small(telling.tally(hunt)) if hunt.marks else None)

    async def deeds(self, reader: int | None = None) -> list[str]:
        """One for each hunter, beginning with the one in the `reader`'s seat."""
        hunt, told = self.hunt, []
        for seat, hunter in sorted(enumerate(hunt.hunters), key=lambda each: each[0] != reader):
            kit = hunter.sortie and hunter.sortie.kit
            brought = kit and stock.thing_of(self.world, kit, in_public=True).name
            deeds = escape(telling.deeds(self.beast, hunt, seat, brought))
            # Translators: "Ann went out twice, left 1 opening and had the last word." The hunter
            # may be "You", so word each deed with no person or gender, and put a colon after them.
            did = say("{who} {deeds}.", who=await self.name(seat), deeds=deeds)
            told.append(lines(small(did), small(telling.figures(hunter))))
        return told

    @property
    def knights(self) -> str | None:
        dealt = self.hunt.knights_damage
        return (
            f"🐴 {say('Knights came along, and dealt {damage}.', damage=dealt)}" if dealt else None
        )
