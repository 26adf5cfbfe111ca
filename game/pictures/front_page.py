"""Draws the top half of a newspaper, as it lies folded on a table."""

from datetime import date
from random import Random

from PIL import Image, ImageDraw

from game.language.speech import say, say_as, to_say_as
from game.news import PAPER, FrontPageView
from game.pictures.art.colours import Rgb, ink, mixed
from game.pictures.art.lettering import (
    CAPITAL_HEIGHT,
    HEADROOM,
    LINE_HEIGHT,
    lettered,
    spelt,
    text_width,
    wrapped,
    write,
)
from game.pictures.art.sprites import cropped_sprite, enlarged
from game.pictures.drawing.canvas import Picture, encode
from game.world.catalogue import sprites

_WIDTH, _HEIGHT = 213, 94
_LEFT, _RIGHT = 9, _WIDTH - 10
_BODY = 37
"""The first row below the masthead."""
_PHOTO_WIDTH = 62
_TITLE_WIDTH = 160
"""Between the emblems."""
_CORNER_WIDTH, _LEAST_GAP = 62, 6
_PRICES = (
    # Translators: the paper's price. At most 11 letters.
    to_say_as("price", "One lint"),
    # Translators: at most 11 letters.
    to_say_as("price", "Two lint"),
    # Translators: at most 11 letters.
    to_say_as("price", "Free, sadly"),
    # Translators: at most 11 letters.
    to_say_as("price", "One biscuit"),
    # Translators: at most 11 letters.
    to_say_as("price", "Any offer"),
    # Translators: at most 11 letters.
    to_say_as("price", "A kind word"),
)
_WEATHER = (
    # Translators: the paper's forecast for a cave. At most 16 letters.
    to_say_as("weather", "Dark"),
    # Translators: at most 16 letters.
    to_say_as("weather", "Damp"),
    # Translators: at most 16 letters.
    to_say_as("weather", "Dark, later damp"),
    # Translators: at most 16 letters.
    to_say_as("weather", "Drips"),
    # Translators: at most 16 letters.
    to_say_as("weather", "Still dark"),
    # Translators: at most 16 letters.
    to_say_as("weather", "No sky"),
    # Translators: at most 16 letters.
    to_say_as("weather", "Mild gloom"),
)


def draw_front_page(view: FrontPageView) -> Picture:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), ink("h"))
    pen = ImageDraw.Draw(image)
    paper = mixed(ink("T"), ink("w"), 0.45)
    pen.rectangle((5, 5, _WIDTH - 3, _HEIGHT), ink("t"))
    pen.rectangle((3, 3, _WIDTH - 5, _HEIGHT), paper)
    _masthead(image)
    _dateline(image, view.day)
    _photograph(image, view.sprite if view.sprite in sprites() else "lint")
    left = _LEFT + _PHOTO_WIDTH + 5
    foot = _banner(image, view.banner, left)
    _columns(pen, left, foot, mixed(paper, ink("d"), 0.4), Random(view.day.toordinal()))
    alt = say(
        "The front page of {paper}. The headline is “{headline}”. Weather: {weather}.",
        paper=say(PAPER),
        headline=view.banner,
        weather=_of_the_day(_WEATHER, view.day),
    )
    return Picture(encode(image, 3), alt)


def _masthead(image: Image.Image) -> None:
    """A long title is set at half the size."""
    title = lettered(lambda: say(PAPER), _TITLE_WIDTH)
    if 2 * text_width(title) <= _TITLE_WIDTH:
        _large(image, (_WIDTH - 2 * text_width(title)) // 2, 5, title)
    else:
        write(image, (_WIDTH - text_width(title)) // 2, 10, title, ink("k"))
    for x, name in ((_LEFT + 8, "lamp"), (_RIGHT - 8, "lint")):
        emblem = cropped_sprite(name)
        image.paste(emblem, (x - emblem.width // 2, 13 - emblem.height // 2), emblem)


def _dateline(image: Image.Image, day: date) -> None:
    """The weather has what the date and the price leave, as near to the middle as it can be."""
    ImageDraw.Draw(image).rectangle((_LEFT, 23, _RIGHT, 33), ink("x"))
    # Translators: the date on the paper's front page. At most 13 letters.
    dated = lettered(lambda: say("{day:EEE d MMM}", day=day), _CORNER_WIDTH)
    price = lettered(lambda: _of_the_day(_PRICES, day), _CORNER_WIDTH)
    date_at, price_at = _LEFT + 3, _RIGHT - 2 - text_width(price)
    left, right = date_at + text_width(dated) + _LEAST_GAP, price_at - _LEAST_GAP
    weather = lettered(lambda: _of_the_day(_WEATHER, day), right - left)
    middle = (_WIDTH - text_width(weather)) // 2 - 3
    write(image, date_at, 25, dated, ink("w"))
    write(image, min(max(middle, left), right - text_width(weather)), 25, weather, ink("T"))
    write(image, price_at, 25, price, ink("T"))


def _of_the_day(texts: tuple[tuple[str, str], ...], day: date) -> str:
    return say_as(*texts[day.toordinal() % len(texts)])


def _photograph(image: Image.Image, name: str) -> None:
    photo = Image.new("RGB", (_PHOTO_WIDTH, _HEIGHT - _BODY - 3), ink("n"))
    pen, middle = ImageDraw.Draw(photo), photo.width // 2
    for ray in range(0, 360, 30):
        box = (-middle, -middle, 3 * middle, photo.height + middle)
        pen.pieslice(box, ray, ray + 15, mixed(ink("n"), ink("u"), 0.45))
    subject = cropped_sprite(name)
    room = photo.width - 6, photo.height - 4
    scale = max(1, min(room[0] // subject.width, room[1] // subject.height))
    subject = enlarged(subject, scale)
    corner = middle - subject.width // 2, (photo.height - subject.height) // 2
    photo.paste(subject, corner, subject)
    pen.rectangle((0, 0, photo.width - 1, photo.height - 1), outline=ink("k"))
    image.paste(photo, (_LEFT, _BODY))


def _banner(image: Image.Image, banner: str, left: int) -> int:
    """Returns the first free row."""
    y = _BODY
    for line in filter(None, wrapped(spelt(banner.upper()), (_RIGHT - left + 1) // 2, 3)):
        _large(image, left, y, line)
        y += 2 * CAPITAL_HEIGHT + 3
    return y + 1


def _columns(pen: ImageDraw.ImageDraw, left: int, top: int, grey: Rgb, dice: Random) -> None:
    """Print that is too small to read."""
    width = (_RIGHT - left - 4) // 2
    for start in (left, _RIGHT - width):
        for y in range(top, _HEIGHT - 2, 3):
            x, end = start, start + width - (dice.random() < 0.2) * dice.randrange(30)
            while x < end:
                word = dice.randint(2, 9)
                pen.line((x, y, min(x + word, end), y), grey)
                x += word + 3


def _large(image: Image.Image, x: int, y: int, text: str) -> None:
    letters = Image.new("RGB", (text_width(text) + 1, HEADROOM + LINE_HEIGHT))
    write(letters, 0, HEADROOM, text, (255, 255, 255))
    image.paste(ink("k"), (x, y - 2 * HEADROOM), enlarged(letters.convert("L"), 2))
