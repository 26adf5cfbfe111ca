"""The markup that a hunt's cards share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from bot.core.app import App
from bot.core.naming import Names
from bot.features.hunts.stored import SavedHunt
from bot.store import servers
from bot.ui.cards import Drawing, lines
from bot.ui.markup import bold, countdown, escape, escape_passage, small
from game.hunts import stock, telling, tricks, weeks
from game.hunts.model import DAYS, KNIGHT, NEEDS, Ending, Need, Opening
from game.hunts.telling import OPENINGS, SIGNS, WANTS
from game.pictures.hunt_view import MOST_DRAWN, HuntView, party_view
from game.words import capitalised, counted, listed

if TYPE_CHECKING:
    from game.pictures.canvas import Picture

MOST_CREDITED = 3
_FORCES = {tricks.GUARDED_FORCE: " · hits ×½", tricks.NEGLECTED_FORCE: " · hits ×1½"}


class Wording:
    """For one hunt, as it stands whenever it is asked."""

    def __init__(self, app: App, saved: SavedHunt, names: Names | None = None) -> None:
        self.world, self.saved = app.world, saved
        self.beast = stock.beast_in(app.world, saved.hunt)
        guild_id = saved.place.guild_id
        self._names = names or (Names(saved.saves, guild_id) if guild_id else None)

    async def name(self, seat: int) -> str:
        if seat == KNIGHT:
            return bold(telling.knight(self.saved.hunt))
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
    def picture(self) -> Drawing:
        return drawing(party_view(self.world, self.saved.hunt))

    @property
    def introduction(self) -> str:
        beast, hunt = self.beast, self.saved.hunt
        credit = small(f"By {escape(beast.creator)}") if beast.creator else None
        return lines(escape_passage(beast.returns if hunt.scars else beast.description), credit)

    def part(self, need: Need) -> str:
        return capitalised(telling.part(self.beast, need).name)

    @property
    def parts(self) -> str:
        hunt = self.saved.hunt

        def line(need: Need) -> str:
            icon, name = WANTS[need].icon, escape(self.part(need))
            if not hunt.health[need]:
                return f"{icon} ~~{name}~~ done"
            force = _FORCES.get(tricks.force_against(hunt, need), "")
            return f"{icon} {name} **{hunt.health[need]}**/{hunt.part_health}{force}"

        return lines(*map(line, NEEDS))

    async def openings(self, openings: Sequence[Opening], *, with_gifts: bool = False) -> str:
        told = []
        for need, count in sorted(Counter(each.need for each in openings).items()):
            icon, word, gift = OPENINGS[need]
            who = await self.names(each.seat for each in openings if each.need is need)
            times = f" ×{count}" * (count > 1)
            told.append(f"{icon} {word.capitalize()}{times} by {who}" + f": {gift}" * with_gifts)
        return lines(*told)

    async def party(self) -> str:
        """In the colours that they wear in the picture."""
        hunt = self.saved.hunt
        drawn = list(enumerate(hunt.hunters[:MOST_DRAWN]))
        named = [
            f"{sign(seat)}\xa0{await self.name(seat)}\xa0{each.damage}" for seat, each in drawn
        ]
        if others := len(hunt.hunters) - len(drawn):
            named.append(f"and {counted(others, 'other')}")
        if hunt.knights_damage:
            named.append(f"🐴 {await self.name(KNIGHT)} {hunt.knights_damage}")
        return lines(" · ".join(named), self.stand_ins)

    @property
    def stand_ins(self) -> str | None:
        """What the knights did as the week ended, or until then what they would do."""
        hunt = self.saved.hunt
        if not hunt.ending and (due := weeks.last_charge(hunt)):
            deed = "finish it off" if due >= sum(hunt.health) else f"deal {due}"
            return small(f"🐴 As things stand, knights will {deed} at the week's end.")
        if not hunt.stand_ins:
            return None
        dealt = f" at the week's end, and dealt {hunt.stand_ins_damage}"
        knights = counted(hunt.stand_ins, "knight")
        return small(f"🐴 {knights} rode in{dealt if hunt.stand_ins_damage else ''}.")

    @property
    def lore(self) -> str:
        hunt, beast = self.saved.hunt, self.beast
        known = telling.TRICKS[hunt.trick] if hunt.knows_trick else beast.hint
        return f"{'📓' if hunt.knows_trick else '❔'} {escape(known)}" if known else ""

    @property
    def soft_spot(self) -> str | None:
        world, found = self.world, self.saved.hunt.soft_spot
        if not (found and found in world.treasures):
            return None
        if stock.is_no_secret(world, found):
            return f"💘 A soft spot for {bold(world.treasures[found].name)}."
        return "💘 A soft spot for something well hidden. Ask around."

    async def leaves(self) -> str:
        return countdown(await self.week_ends())

    async def week_ends(self) -> float:
        zone = await servers.time_zone(self.saved.saves, self.saved.place.guild_id)
        return weeks.day_begins(self.saved.hunt.week, DAYS, zone)

    @property
    def ending(self) -> str:
        beast = self.beast
        if self.saved.hunt.ending is Ending.ESCAPED:
            return lines(escape_passage(beast.escape), small("Back another week, and scarred."))
        return lines(
            escape_passage(beast.defeat), f"🏆 For everybody who went out: {bold(beast.trophy)}."
        )

    async def deeds(self, seats: Iterable[int]) -> str:
        hunt, told = self.saved.hunt, []
        for seat in seats:
            hunter = hunt.hunters[seat]
            kit = hunter.sortie and hunter.sortie.kit
            brought = kit and stock.thing_of(self.world, kit, in_public=True).name
            deeds = escape(telling.deeds(self.beast, hunt, seat, brought))
            told += [
                f"{sign(seat)} {await self.name(seat)} {deeds}",
                small(telling.figures(hunter)),
            ]
        if hunt.knights_damage:
            told.append(
                f"🐴 {await self.name(KNIGHT)} came along, and dealt {hunt.knights_damage}."
            )
        return lines(*told, self.stand_ins)


def sign(seat: int) -> str:
    return SIGNS[seat % len(SIGNS)]


def drawing(view: HuntView) -> Drawing:
    return Drawing(lambda: view, _draw)


def _draw(view: HuntView) -> "Picture":
    from game.pictures.hunts import draw_hunt

    return draw_hunt(view)
