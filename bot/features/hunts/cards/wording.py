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
from game.hunts.model import DAYS, NEEDS, Need
from game.hunts.telling import DEEDS, OPENINGS, WANTS
from game.hunts.views import party_view
from game.words import capitalised, counted, listed

MOST_CREDITED = 3
MOST_IN_THE_TALLY = 8
_FORCES = {tricks.GUARDED_FORCE: " · hits ×½", tricks.NEGLECTED_FORCE: " · hits ×1½"}


class Wording:
    """For one hunt, as it stood when this was made."""

    def __init__(self, app: App, saved: SavedHunt, names: Names | None = None) -> None:
        self.world, self.saved, self.hunt = app.world, saved, saved.hunt
        self.ends = saved.ends(app)
        self.beast = stock.beast_in(app.world, saved.hunt)
        guild_id = saved.ground.guild_id
        self._names = names or (Names(saved.transaction, guild_id) if guild_id else None)

    async def name(self, seat: int) -> str:
        if self._names is None:
            return bold("You")
        return await self._names.markup(self.saved.players.get(seat, 0))

    async def names(self, seats: Iterable[int], most: int = MOST_CREDITED) -> str:
        different = list(dict.fromkeys(seats))
        named = [await self.name(seat) for seat in different[:most]]
        others = len(different) - len(named)
        return listed(named + [counted(others, "other")] * bool(others))

    @property
    def title(self) -> str:
        return escape(capitalised(telling.title(self.beast)))

    @property
    def heading(self) -> str:
        hunt, name = self.hunt, escape(capitalised(self.beast.name))
        if not hunt.ending:
            return f"### {ICON} {self.title}"
        return f"### 🏆 {name} is {hunt.ending}" if hunt.is_won else f"### 💨 {name} got away"

    @property
    def colour(self) -> Colour:
        if not self.hunt.ending:
            return Colour.DUEL
        return Colour.VICTORY if self.hunt.is_won else Colour.QUIET

    @property
    def progress(self) -> str:
        return f"{telling.stars(self.hunt.mark)} {self.next_mark}"

    @property
    def targets(self) -> str:
        return small(f"{self.hunt.damage} dealt. Stars at {' · '.join(map(str, self.hunt.marks))}")

    @property
    def next_mark(self) -> str:
        hunt = self.hunt
        return f"**{hunt.marks[hunt.mark] - hunt.damage}** more damage to {DEEDS[hunt.mark]}"

    @property
    def next_sortie(self) -> str:
        """For somebody with none in hand."""
        if self.hunt.sorties_given == DAYS:
            return "You have made all of this week's sorties."
        return f"Your next sortie comes {countdown(weeks.tomorrow(self.hunt))}."

    @property
    def picture(self) -> Drawing:
        return drawings.hunt(party_view(self.world, self.hunt))

    @property
    def introduction(self) -> str:
        beast, hunt = self.beast, self.hunt
        credit = small(f"By {escape(beast.creator)}") if beast.creator else None
        return lines(escape_passage(beast.returns if hunt.scars else beast.description), credit)

    def part(self, need: Need) -> str:
        return capitalised(telling.part(self.beast, need).name)

    @property
    def parts(self) -> str:
        hunt = self.hunt

        def line(need: Need) -> str:
            icon, name = WANTS[need].icon, escape(self.part(need))
            if not hunt.health[need]:
                return f"{icon} ~~{name}~~ done"
            force = _FORCES.get(tricks.force_against(hunt, need), "")
            return f"{icon} {name} **{hunt.health[need]}**/{hunt.part_health}{force}"

        return lines(*map(line, NEEDS))

    async def waiting_openings(self) -> str:
        openings, told = self.hunt.openings, []
        for need, count in sorted(Counter(each.need for each in openings).items()):
            icon, word, _ = OPENINGS[need]
            who = await self.names((each.seat for each in openings if each.need is need), 1)
            times = f" ×{count}" * (count > 1)
            told.append(f"{icon} {word.capitalize()}{times} by {who}")
        return lines(*told)

    async def party(self) -> str:
        shown = list(enumerate(self.hunt.hunters[:MOST_IN_THE_TALLY]))
        named = [f"{await self.name(seat)}\xa0{each.damage}" for seat, each in shown]
        if others := len(self.hunt.hunters) - len(shown):
            named.append(f"and {counted(others, 'other')}")
        return " · ".join(named)

    @property
    def lore(self) -> str:
        hunt, beast = self.hunt, self.beast
        known = telling.TRICKS[hunt.trick] if hunt.knows_trick else beast.hint
        return f"{'📓' if hunt.knows_trick else '❔'} {escape(known)}" if known else ""

    @property
    def soft_spot(self) -> str | None:
        world, found = self.world, self.hunt.soft_spot
        if not (found and found in world.treasures):
            return None
        if stock.is_no_secret(world, found):
            return f"💘 A soft spot for {bold(world.treasures[found].name)}."
        return "💘 A soft spot for something well hidden. Ask around."

    @property
    def trophy(self) -> str:
        """Once it has been won."""
        return f"{bold(self.beast.trophy)} {telling.grade([self.hunt.ending])}".rstrip()

    @property
    def ending(self) -> str:
        hunt, beast = self.hunt, self.beast
        if hunt.is_won:
            told = lines(
                escape_passage(beast.defeat), f"🏆 For everybody who went out: {self.trophy}"
            )
        else:
            told = lines(escape_passage(beast.escape), small("Back another week, and scarred."))
        return lines(told, small(telling.tally(hunt)) if hunt.marks else None)

    async def deeds(self, reader: int | None = None) -> list[str]:
        """One for each hunter, beginning with the one in the `reader`'s seat."""
        hunt, told = self.hunt, []
        for seat, hunter in sorted(enumerate(hunt.hunters), key=lambda each: each[0] != reader):
            kit = hunter.sortie and hunter.sortie.kit
            brought = kit and stock.thing_of(self.world, kit, in_public=True).name
            deeds = escape(telling.deeds(self.beast, hunt, seat, brought))
            did = f"{await self.name(seat)} {deeds}"
            told.append(lines(small(did), small(telling.figures(hunter))))
        return told

    @property
    def knights(self) -> str | None:
        dealt = self.hunt.knights_damage
        return f"🐴 Knights came along, and dealt {dealt}." if dealt else None
