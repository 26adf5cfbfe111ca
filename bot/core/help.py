"""/help: a short front page, and a page for each feature that declares one."""

from discord import app_commands

from bot.core.app import Interaction
from bot.core.feature import Feature, Help
from bot.core.today import show_today
from bot.core.visits import Visit, onward, panel_action, visit_command
from bot.settings import Settings
from bot.ui.cards import Card, Colour, Part, card, lines, row, rows, rule
from bot.ui.controls import Option, button, menu, plain
from bot.ui.markup import escape, small
from game.exploring import telling

FRONT_PAGE = 0
SHORTCUTS_IN_A_ROW = 3
THE_IDEA = lines(
    "🎒 To take something, leave something. Carrying a thing is using it.",
    "💬 Stuck? Talk to people, or tap **Hints**.",
)


@app_commands.command(name="help")
async def command(interaction: Interaction) -> None:
    """How to play."""
    visit_command(interaction, show_help.step)


@panel_action("help")
async def show_help(visit: Visit, page: int = FRONT_PAGE) -> Card:
    pages = [(each.help, each) for each in visit.app.features.all if each.help]
    topics = (
        Option(topic.title, show_help(topic.number), topic.summary, topic.number == page)
        for topic, _ in pages
    )
    chosen = next((pair for pair in pages if pair[0].number == page), None)
    return card(
        Colour.LAMP,
        *visit.status,
        *(_page(visit, *chosen) if chosen else _front_page(visit, [topic for topic, _ in pages])),
        row(menu("Read about…", topics)),
        row(onward("Look around"), button("Front page", show_help(FRONT_PAGE)) if chosen else None),
    )


def where_to_report(settings: Settings) -> str:
    whom = escape(settings.contact) if settings.contact else "whoever hosts this bot"
    return small(f"To report a problem, or anything offensive: {whom}")


def _front_page(visit: Visit, topics: list[Help]) -> list[Part]:
    shortcuts = [shortcut for topic in topics for shortcut in topic.shortcuts]
    return [
        lines("## How to play", f"🏁 {escape(telling.aim(visit.scene))}", THE_IDEA),
        where_to_report(visit.app.settings),
        *rows([button("Today", show_today()), *map(plain, shortcuts)], SHORTCUTS_IN_A_ROW),
    ]


def _page(visit: Visit, topic: Help, feature: Feature) -> list[Part]:
    listing = (small(f"`/{each.name}` {each.description}") for each in feature.commands)
    return [lines(f"## {topic.title}", topic.text(visit.app)), rule(), lines(*listing)]
