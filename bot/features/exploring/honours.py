"""The titles of the adventure."""

from collections import Counter

from bot.core.app import App
from bot.core.events import ExplorerSaved, listener
from bot.core.titles import Title
from bot.store.transaction import Transaction
from game.exploring import events
from game.exploring.explorer import Fate

FINISHER = Title(100, "Back by Tea", "Reach the ending of the adventure")
SEQUEL_FINISHER = Title(101, "Home by Supper", "Reach the second ending of the adventure")
OUTWITTER = Title(102, "the Plausible", "Outwit four monsters")
FIRST_TRIER = Title(103, "the Unsurprised", "Beat eight monsters at the first try")
TITLES = FINISHER, SEQUEL_FINISHER, OUTWITTER, FIRST_TRIER

_FOR_FATES = {Fate.OUTWITTED: (4, OUTWITTER), Fate.FIRST_TRY: (8, FIRST_TRIER)}


@listener(ExplorerSaved)
async def award_titles(app: App, transaction: Transaction, saved: ExplorerSaved) -> None:
    earned = []
    for event in saved.events:
        if isinstance(event, events.Finished):
            earned.append(SEQUEL_FINISHER if event.sequel else FINISHER)
        elif isinstance(event, events.Fought | events.FrayEnded | events.Outwitted):
            fates = Counter(lore.fate for lore in saved.scene.explorer.bestiary.values())
            earned += [title for fate, (n, title) in _FOR_FATES.items() if fates[fate] >= n]
    for title in earned:
        await title.award(transaction, saved.player, app.now())
