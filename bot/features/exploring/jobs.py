"""What follows when an explorer is saved: an ending for the paper, and titles."""

from collections import Counter

from bot.core.app import App
from bot.core.events import ExplorerSaved, listener
from bot.core.reporting import Happening
from bot.features.exploring import news
from bot.store.transaction import Transaction
from game.exploring import events
from game.exploring.explorer import Fate
from game.exploring.progress import progress

_FOR_FATES = {Fate.OUTWITTED: (4, news.OUTWITTER), Fate.FIRST_TRY: (8, news.FIRST_TRIER)}


@listener(ExplorerSaved)
async def note_ending(app: App, transaction: Transaction, saved: ExplorerSaved) -> None:
    for event in saved.events:
        if isinstance(event, events.Finished):
            score = progress(saved.scene).score
            ending = Happening(app.now(), saved.player, subject=int(event.sequel), detail=score)
            await news.endings.file_wherever_they_play(transaction, ending)


@listener(ExplorerSaved)
async def award_titles(app: App, transaction: Transaction, saved: ExplorerSaved) -> None:
    earned = []
    for event in saved.events:
        if isinstance(event, events.Finished):
            earned.append(news.SEQUEL_FINISHER if event.sequel else news.FINISHER)
        elif isinstance(event, events.Fought | events.FrayEnded | events.Outwitted):
            fates = Counter(lore.fate for lore in saved.scene.explorer.bestiary.values())
            earned += [title for fate, (n, title) in _FOR_FATES.items() if fates[fate] >= n]
    for title in earned:
        await title.award(transaction, saved.player, app.now())
