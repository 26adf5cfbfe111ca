"""Lays cards out in one page of the demo, with simcord's own code, fonts and styles."""

import base64
import io
import json
import re
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import cache

from babel.dates import format_timedelta
from PIL import Image
from simcord.components import walk_components
from simcord.preview._markdown import markdown_tokens

from bot.demo.browser import visit
from bot.demo.simulation import start_simulation
from game.language.catalogues import ENGLISH
from game.pictures.art.sprites import sprite_image
from game.pictures.drawing.canvas import encode

CARDS_AT_ONCE = 200
TALLER_THAN_ANY_CARD = 4000
SHOWN_AS = {
    r"<@!?\d+>": "@Sir Nigel",
    r"<#\d+>": "#tavern",
    r"</([\w -]+):\d+>": r"/\1",
}
"""What the page would look up in the server that the card was sent to."""

LAY_OUT = """async json => {
    const [cards, pictures] = JSON.parse(json);
    const { renderNode } = await import("./components.js");
    window.urls ??= {};
    for (const [name, png] of Object.entries(pictures)) {
        const bytes = Uint8Array.from(atob(png), letter => letter.charCodeAt(0));
        urls[name] = URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
    }
    const options = { pendingMedia: [], loadAsset: name => urls[name], drafts: new Map() };
    const drawn = cards.map((card, at) => renderNode(card, `message.${at}`, options));
    document.querySelector(".components-v2").replaceChildren(...drawn);
    await Promise.all(options.pendingMedia);
    document.body.offsetHeight;  // Fonts are fetched once the layout needs them.
    await document.fonts.ready;
    if (document.querySelector(".media-unavailable")) throw new Error("A picture is missing.");
    return drawn.map(card => card.offsetHeight);
}"""


class Ruler:
    def __init__(self, page, pictures):
        self._page, self._pictures = page, pictures
        self.language = ENGLISH
        self._sent = set()
        self._first_of_size = {}

    async def heights(self, cards):
        """Any picture stands in for the others of its size, which saves decoding them all."""
        found = []
        for at in range(0, len(cards), CARDS_AT_ONCE):
            found += await self._lay_out(cards[at : at + CARDS_AT_ONCE], self._stand_in)
        return found

    async def photograph(self, card, path):
        await self._lay_out([card], str)
        await self._page.locator(".component-container").screenshot(path=path)

    def _stand_in(self, name):
        size = Image.open(io.BytesIO(self._png(name))).size
        return self._first_of_size.setdefault(size, name)

    def _png(self, name):
        """A linked picture is never fetched."""
        return self._pictures.get(name) or encode(sprite_image("grue"))

    async def _lay_out(self, cards, picture_for):
        trees, new = [json.loads(card) for card in cards], {}
        for part in walk_components(trees):
            if "content" in part:
                part["markdown_tokens"] = _tokens(part["content"], self.language)
            for shown in [part] if "media" in part else part.get("items", ()):
                name = picture_for(shown["media"]["url"].removeprefix("attachment://"))
                shown["media"] = {"asset_id": name}
                if name not in self._sent:
                    self._sent.add(name)
                    new[name] = base64.b64encode(self._png(name)).decode()
        return await self._page.evaluate(LAY_OUT, json.dumps([trees, new]))


@cache
def _tokens(markup, language):
    locale = language.replace("-", "_")
    soon = format_timedelta(timedelta(hours=23), threshold=1, add_direction=True, locale=locale)
    for pattern, shown in {**SHOWN_AS, r"<t:\d+:R>": soon}.items():
        markup = re.sub(pattern, shown, markup)
    return markdown_tokens(markup, "text_display")


@asynccontextmanager
async def open_ruler(pictures):
    async with (
        start_simulation(1) as simulation,
        visit(simulation.live.url, height=TALLER_THAN_ANY_CARD) as visitor,
    ):
        await visitor.types("privacy")  # Any message will do to hold the cards.
        yield Ruler(visitor.page, pictures)
