"""Draws the top half of a newspaper, as it lies folded on a table."""

from random import Random

from PIL import Image, ImageDraw

from game.news import PAPER, FrontPageView
from game.pictures.art.colours import Rgb, ink, mixed
from game.pictures.art.lettering import (
    CAPITAL_HEIGHT,
    LINE_HEIGHT,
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
_PRICES = ("One lint", "Two lint", "Free, sadly", "One biscuit", "Any offer", "A kind word")
_WEATHER = ("Dark", "Damp", "Dark, later damp", "Drips", "Still dark", "No sky", "Mild gloom")


def draw_front_page(view: FrontPageView) -> Picture:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), ink("h"))
    pen, turn = ImageDraw.Draw(image), view.day.toordinal()
    paper = mixed(ink("T"), ink("w"), 0.45)
    pen.rectangle((5, 5, _WIDTH - 3, _HEIGHT), ink("t"))
    pen.rectangle((3, 3, _WIDTH - 5, _HEIGHT), paper)
    weather = _WEATHER[turn % len(_WEATHER)]
    _masthead(image, f"{view.day:%a} {view.day.day} {view.day:%b}", weather, turn)
    _photograph(image, view.sprite if view.sprite in sprites() else "lint")
    left = _LEFT + _PHOTO_WIDTH + 5
    foot = _banner(image, view.banner, left)
    _columns(pen, left, foot, mixed(paper, ink("d"), 0.4), Random(turn))
    alt = f"The front page of {PAPER}. The headline is “{view.banner}”. Weather: {weather.lower()}."
    return Picture(encode(image, 3), alt)


def _masthead(image: Image.Image, dated: str, weather: str, turn: int) -> None:
    pen = ImageDraw.Draw(image)
    _large(image, (_WIDTH - 2 * text_width(PAPER)) // 2, 5, PAPER)
    for x, name in ((_LEFT + 8, "lamp"), (_RIGHT - 8, "lint")):
        emblem = cropped_sprite(name)
        image.paste(emblem, (x - emblem.width // 2, 13 - emblem.height // 2), emblem)
    pen.rectangle((_LEFT, 23, _RIGHT, 33), ink("x"))
    price = _PRICES[turn % len(_PRICES)]
    write(image, _LEFT + 3, 25, dated, ink("w"))
    write(image, (_WIDTH - text_width(weather)) // 2 - 3, 25, weather, ink("T"))
    write(image, _RIGHT - 2 - text_width(price), 25, price, ink("T"))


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
    for line in wrapped(spelt(banner.upper()), (_RIGHT - left + 1) // 2, 3):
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
    letters = Image.new("RGB", (text_width(text) + 1, LINE_HEIGHT))
    write(letters, 0, 0, text, (255, 255, 255))
    image.paste(ink("k"), (x, y), enlarged(letters.convert("L"), 2))
