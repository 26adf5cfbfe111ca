"""The controls of an admin's page for the news."""

from bot.ui.cards import Component
from bot.ui.controls import Control, button
from game.language.speech import say

page = Control[[]]("news-settings")
page_aside = Control[[]]("open-news-settings")
invite = Control[[bool]]("invite-news")
preview = Control[[]]("preview-news")


def to_page() -> Component:
    """For a notice, whose card stays as it is."""
    return button(say("The paper"), page_aside(), emoji="📰")
