import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.choosing import Alias, Candidate, Keyword, Menu
from game.duels.roster import roster_menu
from game.errors import Refusal
from game.vocabulary import BACK, START
from tests.support.mangling import check_message, mangled
from tests.support.worlds import arrive, fair, yard

ABSENT = "There is no {wanted} here."
NAMES = ["a flint", "lint", "a brass key", "an iron key", "lint", "a ship's café", "1812 overture"]
MENU = Menu(tuple(Candidate(name, name, "0.5 lbs") for name in NAMES), ABSENT, "Nothing is here.")


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("3", 3),
        (" [3] ", 3),
        ("#3", 3),
        ("3.", 3),
        ("\uff13", 3),
        ("BRASS", 3),
        ("  brass   key ", 3),
        ("the brass key", 3),
        ("iron", 4),
        ("lint", 2),
        ("fli", 1),
        ("ship’s cafe", 6),
        ("1812 over", 7),
        ("[5] lint", 5),
        ("[5] lint (0.5 lbs)", 5),
        ("[1] a brass key", 3),
    ],
)
def test_numbers_and_names_as_people_type_them(typed, number):
    assert MENU.choose(typed) == number


def test_an_ambiguous_name_lists_the_candidates():
    with pytest.raises(Refusal) as refusal:
        MENU.choose("key")
    assert str(refusal.value) == '"key" could be [3] a brass key or [4] an iron key. Which one?'


@pytest.mark.parametrize(
    "typed", ["0", "8", "-1", "1.5", "9" * 5000, "sword", "", " ", "[2] sword"]
)
def test_what_is_not_on_the_list_is_told_what_is(typed):
    with pytest.raises(
        Refusal, match=r"^There is no .{1,50} here. Choose \[1\] a flint, \[2\] lint"
    ):
        MENU.choose(typed)


def test_a_long_list_is_offered_as_a_range():
    menu = Menu(tuple(Candidate(f"cog {n}", str(n)) for n in range(173)), ABSENT, "")
    with pytest.raises(Refusal, match="from 1 to 173"):
        menu.choose("174")
    with pytest.raises(Refusal, match="or 165 more"):
        menu.choose("cog")


def test_like_things_are_offered_once_and_keep_their_numbers():
    assert (MENU.distinct, MENU.choose("5")) == ([1, 2, 3, 4, 6, 7], 5)
    lint, on_the_plate = Candidate("lint", "lint"), Candidate("lint", "lint", stands_apart=True)
    assert Menu((lint, lint, on_the_plate), ABSENT, "").distinct == [1, 3]


def test_an_empty_list_says_so():
    with pytest.raises(Refusal, match="Nothing is here"):
        Menu((), ABSENT, "Nothing is here.").choose("1")


@pytest.mark.parametrize(
    ("typed", "numbers"), [("", [1, 2, 3, 4, 5, 6, 7]), ("KE", [3, 4]), ("4", [4]), ("zz", [])]
)
def test_suggestions_narrow_as_one_types(typed, numbers):
    assert MENU.suggest(typed) == numbers


@given(st.text())
def test_any_text_is_a_listed_number_or_a_printable_refusal(typed):
    try:
        number, said = MENU.choose(typed), ""
    except Refusal as refusal:
        number, said = None, str(refusal)
    assert number in MENU.numbers or said
    assert not {"\n", "\x1b", "\u202e"} & set(said)


PLACES = Menu(
    (
        Candidate("Ticket hall", "hall"),
        Candidate("Gift shop", "shop", aliases=(Alias("a toll ticket", "where you saw one"),)),
        Candidate("a miner's pasty", "pasty", aliases=(Alias("oggy"),)),
        Candidate("a hot-water bottle", "bottle"),
        Candidate("the back door", "door"),
        Candidate("a monkey", "monkey"),
        Candidate("a key ring", "ring"),
        Candidate("図書館", "library"),
        Candidate("???", "mystery"),
    ),
    ABSENT,
    "",
    (Keyword(BACK, 2), Keyword(START, None, "Not from here.")),
)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("“gift shop”", 2),
        ("'Gift Shop'", 2),
        ("gift shop.", 2),
        ("giftshop", 2),
        ("gift\u200b shop!", 2),
        ("“2”", 2),
        ("miners pasty", 3),
        ("miner pasty", 3),
        ("oggy", 3),
        ("hot water bottle", 4),
        ("hotwater", 4),
        ("bottle, hot", 4),
        ("key", 7),
        ("monk", 6),
        ("to the gift shop", 2),
        ("through my back door", 5),
        ("at 3", 3),
        ("g", 2),
        ("書", 8),
        ("???", 9),
        ("Back.", 2),
        ("back door", 5),
    ],
)
def test_a_name_is_chosen_and_suggested_however_it_is_spelt(typed, number):
    assert PLACES.choose(typed) == number
    assert number in PLACES.suggest(typed)


@pytest.mark.parametrize("typed", ["e", "ck", "onk", "hop", "s p", "the", "."])
def test_the_inside_of_a_word_chooses_nothing(typed):
    with pytest.raises(Refusal, match="There is no"):
        PLACES.choose(typed)


@pytest.mark.parametrize(
    ("typed", "numbers"), [("e", []), ("back", [2, 5]), ("key", [7]), ("th", [5]), ("sta", [])]
)
def test_the_likeliest_suggestion_comes_first(typed, numbers):
    assert PLACES.suggest(typed) == numbers


def test_which_one_says_why_when_the_name_does_not():
    with pytest.raises(Refusal) as refusal:
        PLACES.choose("ticket")
    assert str(refusal.value) == (
        '"ticket" could be [1] Ticket hall or [2] Gift shop (where you saw one). Which one?'
    )


def test_a_keyword_gives_way_only_to_that_very_name():
    with pytest.raises(Refusal, match="Not from here"):
        PLACES.choose("the start")
    options = (Candidate("Hall", "hall"), Candidate("The Back", "back"))
    assert Menu(options, ABSENT, "", (Keyword(BACK, 1),)).choose("back") == 2


GAME_MENUS = [
    menu
    for scene in (arrive(yard()), arrive(fair()))
    for kind in ("backpack", "ground", "exit", "examine", "people")
    if (menu := getattr(scene, f"{kind}_menu")).options
]


@given(st.sampled_from([*GAME_MENUS, roster_menu()]), st.data())
def test_a_mangled_name_is_chosen_or_refused_and_suggests_nothing_twice(menu, data):
    typed = data.draw(mangled(menu.line(1), "2", "#1.", "back", "the lint", "ke"))
    suggested = menu.suggest(typed)
    assert len(set(suggested) & set(menu.numbers)) == len(suggested)
    try:
        assert menu.choose(typed) in menu.numbers
    except Refusal as refusal:
        check_message(refusal)
