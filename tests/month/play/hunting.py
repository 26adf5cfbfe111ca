"""The weekly hunt. Hunters read most tells, and add up the damage that their cards show."""

import re
from calendar import MONDAY

from game.hunts.stock import beasts_of
from game.hunts.weeks import health_for
from tests.month.model.checks import agree, counted
from tests.month.model.clock import DAY, monday_of
from tests.month.model.hunt import KNIGHT, OPENINGS, SATURDAY, Hunt, size_after
from tests.month.model.paper import GREAT, LEADER, SMALL, listed, story
from tests.month.play.reading import find
from tests.support.hunting import best_button, camp_from

MISREADS, LEAVES_AN_OPENING, MOST_SORTIES_A_SITTING = 0.05, 0.7, 2
STANCES = "Reckless", "Guarded", "Precise"
_PART = re.compile(r"^\S+ .+ (\d+)/(\d+)(?: · hits .*)?$", re.MULTILINE)


class Hunting:
    def __init__(self, month):
        self.month, self.message = month, None
        self._lazy_week = month.dice.randrange(2)
        """Its beast gets one sortie from each hunter, so it escapes, and comes back scarred."""

    async def hunt(self, name):
        month, books = self.month, self.month.books
        if not self._was_called_this_week():
            await self._call_up(name)
        for _ in range(MOST_SORTIES_A_SITTING):
            hunt, is_lazy = books.hunt, len(books.hunts) - 1 == self._lazy_week
            if hunt and hunt.in_hand(name, month.today) and not (is_lazy and hunt.sorties[name]):
                await self._sortie(name, hunt)

    def move_on(self):
        month, hunt = self.month, self.month.books.hunt
        if not hunt:
            return
        if self._was_called_this_week():
            self._check_message(hunt)
            return
        text, knights = self.message.text, hunt.end_the_week()
        agree("The last charge", re.findall("🐴 .* rode in.*", text), [knights] * bool(knights))
        if hunt.health_left:
            hunt.is_over, beast = True, find("### 💨 (.+) got away", text)[1]
            find(f"^{beast}", hunt.title)
            told = f"💨 {beast} has got away, and is expected back with a scar."
            month.books.paper.waiting.append(story(SMALL, told, knights))
            month.tally["beasts that escaped"] += 1
        else:
            self._win(hunt, knights)

    def stories(self):
        """How it stands at press time."""
        books, hunt = self.month.books, self.month.books.hunt
        if not self._was_called_this_week() and self.month.today.weekday() == MONDAY:
            return [story(SMALL, "… Something large has been heard below. Nobody has …")]
        if not hunt:
            return []
        if hunt.called >= books.paper.covered:
            return [story(LEADER, f"… {hunt.title} has been sighted. Hunters are wanted.")]
        percent = max(1, 100 * hunt.health_left // hunt.full_health)
        spare = f"{counted(len(hunt.openings), 'opening')} going spare." if hunt.openings else None
        rank = LEADER if self.month.today.weekday() >= SATURDAY else SMALL
        return [story(rank, f"… is at {percent}%, and leaves on …", spare)]

    def _was_called_this_week(self):
        return monday_of(self.month.today) in (each.monday for each in self.month.books.hunts)

    async def _call_up(self, name):
        month = self.month
        self.message = await month.players[name].types("hunt")
        month.channel.expect(("hunt",))
        text = self.message.text
        hunts, played = month.books.hunts, month.books.played.values()
        size = size_after(hunts, sum(month.now - last < 14 * DAY for last in played))
        find(f"A match for {counted(size, 'hunter')}", text)
        title, beasts = find(r"### \S+ (.+)", text)[1], beasts_of(month.table.app.world).values()
        (trick,) = (each.trick for each in beasts if title.lower().startswith(each.name.lower()))
        # These come from simulation, and no rule gives them.
        healths = {each: health_for(trick, each) for each in range(1, size + 1)}
        hunts.append(hunt := Hunt(title, healths, month.now, hunts))
        agree("The beast's full health", 3 * int(find(_PART.pattern, text)[2]), hunt.full_health)
        self._check_message(hunt)

    async def _sortie(self, name, hunt):
        month, books, player = self.month, self.month.books, self.month.players[name]
        card = await camp_from(player, self.message)
        find(f"^{counted(hunt.in_hand(name, month.today), 'sortie')} in hand", card.text)
        # Until somebody has used three openings at once, they save up for that.
        is_thrifty = not any("All Together Now" in held for held in books.titles.values())
        parts = {
            kind: each["label"]
            for kind, each in zip(OPENINGS, card.buttons, strict=False)
            if not each.get("disabled")
        }
        wanted = [kind for kind in parts if is_thrifty and kind not in dict(hunt.openings)]
        await player.taps(card, parts[month.dice.choice(wanted or list(parts))])
        kind = find(r"can leave the beast (\w+)", card.text)[1].capitalize()
        offered = dict(
            re.findall(r"^\S+ (Dazzled|Pinned|Lured) by (.+?):", card.text, re.MULTILINE)
        )
        offered = {each: who if who in month.players else KNIGHT for each, who in offered.items()}
        is_saving = is_thrifty and 0 < len(offered) < 3
        for giver in hunt.set_out(name, offered, month.today, is_saving=is_saving):
            books.titles[giver].add("No, After You")
        if len(offered) == 3:
            books.titles[name].add("All Together Now")
        await player.taps(card, "Go, but save" if is_saving else "Set out")
        while "Reckless" in card.labels:
            is_misread = month.dice.random() < MISREADS
            await player.taps(
                card, month.dice.choice(STANCES) if is_misread else best_button(player)
            )
        if "One more blow" in card.labels:
            is_generous = is_thrifty or month.dice.random() < LEAVES_AN_OPENING
            await player.taps(card, "Leave an opening" if is_generous else "One more blow")
            hunt.come_home(name, kind, is_generous)
        month.tally["sorties"] += 1
        if dealt := re.search(r"and dealt (\d+) in all", card.text):
            hunt.dealt[name] += int(dealt[1])
            self._check_message(hunt)
        else:
            hunt.dealt[name] += hunt.health_left
            self._win(hunt)

    def _check_message(self, hunt):
        text = self.message.text
        party = {who: int(dealt) for who, dealt in re.findall(r"\xa0(\w+)\xa0(\d+)", text)}
        agree("The party's damage", party, dict(hunt.dealt))
        if knights := re.search(r"🐴 \D+ (\d+)$", text, re.MULTILINE):
            hunt.companions_damage = int(knights[1])
        left = sum(int(health) for health, _ in _PART.findall(text))
        due = sum(map(int, re.findall(r"knights will deal (\d+)", text)))
        will_finish = hunt.last_charge >= hunt.health_left
        agree("Whether knights will finish it", "knights will finish it off" in text, will_finish)
        agree("What knights will deal", due, 0 if will_finish else hunt.last_charge)
        agree("The beast's health", left, hunt.health_left)

    def _win(self, hunt, knights=None):
        month, books, text = self.month, self.month.books, self.message.text
        beast = find("### 🏆 (.+) is beaten", text)[1]
        trophy = find("For everybody who went out: (.+)", text)[1]
        for hunter in hunt.sorties:
            find(f"^\\S+ {hunter} ", text)
            books.titles[hunter].add("Was There")
        hunt.is_over = True
        books.honour(f"… {listed(hunt.sorties, most=10)} beat {beast}", "The hunt", month.now)
        told = f"🏆 {beast} has been beaten by {listed(hunt.sorties, most=3)}."
        books.paper.waiting.append(story(GREAT, told, f"The trophy is {trophy}", knights))
        month.tally["beasts beaten"] += 1
