"""Draws a league's table, a knock-out's bracket, and the champion."""

from collections.abc import Callable
from random import Random

from PIL import Image, ImageDraw

from game.language.speech import say, say_as, to_say, to_say_as
from game.pictures.art.colours import Rgb, ink, mixed
from game.pictures.art.heraldry import SHIELD_WIDTH, colour_of, labels, put_arms
from game.pictures.art.lettering import (
    lettered,
    spelt_out,
    text_width,
    wrapped,
    write,
    write_centred,
)
from game.pictures.art.sprites import sprite_image
from game.pictures.drawing.canvas import Picture, encode
from game.pictures.drawing.surface import HEIGHT, UNLIT, WIDTH
from game.pictures.fights.grounds import tiltyard
from game.pictures.fights.pieces import BUTT, HANDS, raise_lance
from game.tournaments.league import POINTS_FOR_A_DRAW, POINTS_FOR_A_WIN
from game.tournaments.views import Bearer, BracketView, ChampionView, TableView
from game.words import clip
from game.world.catalogue import palette

_ROW = 11
_HEAD = 17
_MOST_ROWS = 16
"""Any taller, and a phone would shrink or crop it."""
_NAME_INSET = SHIELD_WIDTH + 4
_MOST_ALT = 1024
_VACANCY_WIDTH, _PLINTH_WIDTH = 76, WIDTH - 6
# Translators: in a bracket, in place of a rival that a top seed is spared. At most 15 letters.
_BYE = to_say_as("bracket", "bye")
_FORM = {POINTS_FOR_A_WIN: ("G", 0, 7), POINTS_FOR_A_DRAW: ("s", 2, 5), 0: ("r", 5, 7)}
"""A result's colour, top and bottom. Its height tells it to those who cannot see the colour."""


def draw_tournament(view: TableView | BracketView | ChampionView) -> Picture:
    match view:
        case TableView():
            return _table(view)
        case BracketView():
            return _bracket(view)
        case ChampionView():
            return _champion(view)


def _table(view: TableView) -> Picture:
    count = len(view.field)
    halves = 1 if count <= _MOST_ROWS else 2
    rows, width = -(-count // halves), 184 if halves == 1 else 120
    image = _board(width * halves, rows * _ROW + 3, lambda: view.heading)
    form_width = (5 * view.rounds + 2) * (halves == 1)
    names = labels(view.field, width - 29 - _NAME_INSET - form_width)
    finalists = [each for each in view.field if not each.is_knight][:2]
    for at, (bearer, results) in enumerate(zip(view.field, view.results, strict=True)):
        x, y = at // rows * width, _HEAD + at % rows * _ROW
        is_leading = bool(results) and bearer in finalists
        shade = mixed(ink("k"), ink("z"), 0.36) if is_leading else _plate(0.55 - at % 2 * 0.25)
        image.paste(shade, (x + 1, y, x + width - 1, y + _ROW - 1))
        _write_to(image, x + 12, y + 1, str(at + 1) if results else "-", ink("s"))
        _entry(image, x + 13, y, bearer, names[bearer.seat], "Y" if is_leading else "w")
        _write_to(image, x + width - 4, y + 1, str(sum(results)), ink("y"))
        for played in range(view.rounds if form_width else 0):
            left = x + width - 15 - form_width + 5 * played
            image.paste(ink("k"), (left, y + 1, left + 4, y + 8))
            if played < len(results):
                letter, top, bottom = _FORM[results[played]]
                image.paste(ink(letter), (left, y + 1 + top, left + 4, y + 1 + bottom))
    places = (
        f"{clip(each.name, 22)} {sum(results)}"
        for each, results in zip(view.field, view.results, strict=True)
    )
    # Translators: describes a picture. {heading} is such as "After round 2".
    alt = say("{heading}, with points: {places}.", heading=view.heading, places=", ".join(places))
    return _picture(image, alt)


def _bracket(view: BracketView) -> Picture:
    """Each round's names lie in the gaps of the round before, so all have room to be read."""
    columns = list(view.columns)
    if len(columns[0]) > _MOST_ROWS:
        if None in columns[1]:
            return _first_round(view)
        columns = columns[1:]
    has_byes = len(columns[0]) > len(view.field)
    plate, step = 92, 36 // max(1, len(columns) - 2)
    lefts = [2, *(plate + 8 + step * at for at in range(len(columns) - 1))]
    pitch = _ROW + 1 if len(columns[0]) == _MOST_ROWS else _ROW + 5
    # Translators: over the picture of its bracket. At most 20 letters.
    image = _board(lefts[-1] + plate + 2, len(columns[0]) * pitch + 2, lambda: say("The knock-out"))
    pen, names = ImageDraw.Draw(image), labels(view.field, plate - _NAME_INSET - 2)

    def top(depth: int, at: int) -> int:
        return _HEAD + round(((at + 0.5) * (1 << depth) - 0.5) * pitch)

    for depth, column in enumerate(columns):
        for at, seat in enumerate(column):
            x, y, is_last = lefts[depth], top(depth, at), depth == len(columns) - 1
            onward = None if is_last else columns[depth + 1][at // 2]
            if not is_last:
                is_through = seat is not None and onward == seat
                bend = x + plate + (2 if depth == 0 else step // 2)
                end = top(depth + 1, at // 2) + 5
                path = [(x + plate, y + 5), (bend, y + 5), (bend, end), (bend + 4, end)]
                pen.line(path if is_through else path[:3], ink("y" if is_through else "m"))
            is_won = is_last and seat is not None
            shade = (
                mixed(ink("k"), ink("z"), 0.55)
                if is_won
                else _plate(0.45 + 0.4 * (seat is not None))
            )
            image.paste(shade, (x, y, x + plate, y + _ROW - 1))
            if seat is not None:
                letter = "Y" if is_won else "w" if onward in (None, seat) else "m"
                _entry(image, x, y, view.field[seat], names[seat], letter)
            elif depth == 0 and has_byes:
                _vacancy(image, x + _NAME_INSET, y, lambda: say_as(*_BYE))
            elif is_last:
                # Translators: the last place in a bracket, while it is empty. At most 15 letters.
                _vacancy(image, x + _NAME_INSET + 3, y, lambda: say("Champion"))
                cup = sprite_image("arena.small_cup")
                image.paste(cup, (x, y - 1), cup)
    return _picture(image, _bracket_alt(view))


def _first_round(view: BracketView) -> Picture:
    """Of more than sixteen: a bout to a line, since the whole tree would be too tall."""
    first, through = view.columns[:2]
    width, plate = 232, 108
    height = len(through) * (_ROW + 1) + 2
    # Translators: over the picture of a knock-out's first round. At most 24 letters.
    image = _board(width, height, lambda: say("The last {riders}", riders=len(first)))
    # Translators: between two rivals' names in a picture. At most 2 letters.
    versus = lettered(lambda: say_as("versus", "v"), width - 2 * plate - 5)
    names = labels(view.field, plate - _NAME_INSET - 2)
    for at, seat in enumerate(first):
        x, y = width - plate - 2 if at % 2 else 2, _HEAD + at // 2 * (_ROW + 1)
        image.paste(_plate(0.3 if seat is None else 0.8), (x, y, x + plate, y + _ROW - 1))
        write_centred(image, width // 2, y + 1, versus, ink("m"))
        if seat is None:
            _vacancy(image, x + _NAME_INSET, y, lambda: say_as(*_BYE))
        else:
            letter = {seat: "Y", None: "w"}.get(through[at // 2], "m")
            _entry(image, x, y, view.field[seat], names[seat], letter)
    return _picture(image, _bracket_alt(view))


def _bracket_alt(view: BracketView) -> str:
    latest = next(each for each in reversed(view.columns) if any(s is not None for s in each))
    names = ", ".join(clip(view.field[seat].name, 24) for seat in latest if seat is not None)
    whole = say("The bracket of a knock-out of {riders}.", riders=len(view.field))
    if len(latest) == 1:
        return f"{whole} {say('The winner: {name}.', name=names)}"
    return f"{whole} {say('In the last {riders}: {names}.', riders=len(latest), names=names)}"


def _champion(view: ChampionView) -> Picture:
    champion, colour = view.field[view.champion], colour_of(view.champion)
    name = wrapped(labels(view.field, 2 * WIDTH)[view.champion], WIDTH - 44, 2)
    scale = 2 if len(name) == 1 and 2 * text_width(name[0]) <= WIDTH - 44 else 1
    image = Image.new("RGB", (WIDTH, HEIGHT + 62), ink("k"))
    image.paste(_podium(colour, view.is_mounted))
    dark, middle, _ = map(ink, palette().colours[colour])
    pen, top = ImageDraw.Draw(image), HEIGHT + 13
    pen.rectangle((0, HEIGHT, WIDTH - 1, image.height - 1), outline=ink("z"))
    honour = lettered(lambda: _honour(view).upper(), _PLINTH_WIDTH)
    write_centred(image, WIDTH // 2, HEIGHT + 4, honour, ink("y"))
    pen.rectangle((1, top, WIDTH - 2, top + 23), dark)
    for y in (top, top + 23):
        pen.line((1, y, WIDTH - 2, y), middle)
    for x in (5, WIDTH - 5 - 2 * SHIELD_WIDTH):
        put_arms(image, x, top + 4, champion, scale=2)
    lettering = Image.new("RGBA", ((WIDTH - 40) // scale, 9 * len(name)))
    for at, line in enumerate(name):
        write_centred(lettering, lettering.width // 2, 9 * at, line, ink("w"))
    lettering = lettering.resize((WIDTH - 40, lettering.height * scale), Image.Resampling.NEAREST)
    image.paste(lettering, (20, top + 13 - lettering.height // 2), lettering)
    write_centred(image, WIDTH // 2, top + 27, _runner_up(view), ink("S"))
    occasion = lettered(lambda: _occasion(view), _PLINTH_WIDTH)
    write_centred(image, WIDTH // 2, top + 38, occasion, ink("s"))
    return _picture(
        image,
        say(
            # Translators: describes a picture. {honour} is such as "League champion".
            "{honour}: {name} celebrates beside a golden cup under confetti. "
            "Runner-up: {second}. {occasion}.",
            honour=_honour(view),
            name=champion.name,
            second=view.field[view.runner_up].name,
            occasion=_occasion(view),
        ),
    )


def _honour(view: ChampionView) -> str:
    # Translators: under a trophy, in capitals. At most 24 letters.
    return say("League champion") if view.is_league else say("Knock-out champion")


def _runner_up(view: ChampionView) -> str:
    # Translators: under a trophy. At most 16 letters: the longer it is, the less of the name shows.
    line = to_say("Runner-up: {name}")
    taken = text_width(spelt_out(lambda: say(line, name="")))
    name = labels(view.field, WIDTH - 18 - taken)[view.runner_up]
    return lettered(lambda: say(line, name=name), _PLINTH_WIDTH)


def _occasion(view: ChampionView) -> str:
    # Translators: under a trophy. {event} is a kind of duel. At most 30 letters in all.
    return say("{event}, {day:d MMM y}", event=view.event, day=view.day)


def _podium(colour: str, is_mounted: bool) -> Image.Image:
    yard = tiltyard(0).copy()
    yard.paint.paste(tiltyard(1).paint.crop((WIDTH // 2, 0, WIDTH, HEIGHT)), (WIDTH // 2, 0))
    paint = yard.paint
    paint.paste(ink("k"), (27, 62, 133, HEIGHT))
    for box, letter in (((28, 63, 132, 66), "r"), ((28, 66, 132, HEIGHT), "x")):
        paint.paste(ink(letter), box)
    for x in range(30, 130, 4):
        paint.paste(ink("y"), (x, 66, x + 2, 67))
    figure = "rider_cheering" if is_mounted else "explorer_cheering"
    if is_mounted:
        rider, (hand_x, hand_y) = sprite_image(figure, colour), HANDS[figure]
        lance = raise_lance(
            sprite_image("arena.lance").resize((35, 8), Image.Resampling.NEAREST), 2
        )
        corner = 58 - rider.width // 2 + hand_x - BUTT, 72 - rider.height + hand_y - lance.height
        paint.paste(lance, corner, lance)
    yard.stand(figure, 58 if is_mounted else 64, 65, UNLIT, colour)
    yard.stand("arena.cup", 102 if is_mounted else 96, 65, UNLIT)
    dice, letters = Random(colour), palette().colours[colour][1:] + "yYw"
    for _ in range(90):
        x, y, wide = dice.randrange(WIDTH), dice.randrange(56), dice.randint(1, 2)
        if not (38 < x < 116 and y > 28):
            paint.paste(ink(dice.choice(letters)), (x, y, x + wide, y + 3 - wide))
    return paint


def _board(width: int, height: int, words: Callable[[], str]) -> Image.Image:
    """Dark, under a striped awning with the heading on it."""
    image = Image.new("RGB", (width, _HEAD + height), ink("k"))
    for x in range(0, width, 8):
        light, dark = ("w", "s") if x % 16 else ("r", "x")
        image.paste(ink(light), (x, 0, x + 8, 10))
        image.paste(ink(dark), (x, 10, x + 8, 12))
        image.paste(ink(dark), (x + 2, 12, x + 6, 13))
    heading = lettered(words, width - 20)
    reach = text_width(heading) // 2 + 7
    box = (width // 2 - reach, 1, width // 2 + reach, 14)
    ImageDraw.Draw(image).rectangle(box, ink("k"), ink("z"))
    write_centred(image, width // 2, 4, heading, ink("y"))
    return image


def _vacancy(image: Image.Image, x: int, y: int, words: Callable[[], str]) -> None:
    write(image, x, y + 1, lettered(words, _VACANCY_WIDTH), ink("m"))


def _entry(image: Image.Image, x: int, y: int, bearer: Bearer, label: str, letter: str) -> None:
    put_arms(image, x + 2, y + 1, bearer)
    shade = {"m": mixed(ink("m"), ink("s"), 0.45), "w": ink("s" if bearer.is_knight else "w")}
    write(image, x + _NAME_INSET, y + 1, label, shade.get(letter) or ink(letter))


def _plate(strength: float) -> Rgb:
    return mixed(ink("k"), ink("d"), strength)


def _write_to(image: Image.Image, right: int, y: int, text: str, colour: Rgb) -> None:
    write(image, right - text_width(text), y, text, colour)


def _picture(image: Image.Image, alt: str) -> Picture:
    return Picture(encode(image), clip(alt, _MOST_ALT))
