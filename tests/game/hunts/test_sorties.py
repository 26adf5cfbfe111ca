import pytest
from msgspec.structs import replace

from game.dice import SeededDice
from game.errors import Refusal
from game.fights.tactics import STANCES, Stance
from game.fights.tricks import Cue, Landing, Tell, next_cue, result_of
from game.hunts import sorties, telling, tricks
from game.hunts.model import DAZZLED, LURED, NEEDS, PINNED, Ending, Need, Opening
from tests.support.hunting import BEASTS, called_up, right, sortie, wrong

RECKLESS, GUARDED, PRECISE = (Tell(stance, 0) for stance in STANCES)


class LowDice:
    """Every hit is rolled as 6."""

    def roll(self, low, high):
        return low


def blows(hunt, seat=0):
    return [exchange.damage for exchange in hunt.hunters[seat].sortie.exchanges]


@pytest.mark.parametrize(
    ("trick", "move", "answer", "level"),
    [
        ("guards", Cue((RECKLESS,)), "guarded", "reckless"),
        ("bluffs", Cue((RECKLESS,)), "guarded", "reckless"),
        ("bluffs", Cue((RECKLESS,), is_tricky=True), "reckless", "precise"),
        ("flips", Cue((RECKLESS,), is_tricky=True), "precise", "reckless"),
        ("lags", Cue((RECKLESS,), earlier=GUARDED), "precise", "guarded"),
        ("votes", Cue((RECKLESS, PRECISE, PRECISE)), "reckless", "precise"),
        ("votes", Cue((GUARDED, RECKLESS, PRECISE)), "precise", "guarded"),
    ],
)
def test_each_trick_has_its_answer(trick, move, answer, level):
    results = {stance: result_of(trick, move, stance) for stance in STANCES}
    assert (results[answer], results[level]) == (Landing.HIT, Landing.LEVEL)
    assert set(results.values()) == set(Landing)


def test_a_beast_that_lags_opens_with_what_the_last_hunter_saw():
    hunt = sortie(called_up("lags"), 0)
    moves = [exchange.move for exchange in hunt.hunters[0].sortie.exchanges]
    assert [move.earlier for move in moves[1:]] == [move.tells[0] for move in moves[:-1]]
    assert sortie(hunt, 1).hunters[1].sortie.exchanges[0].move.earlier == moves[-1].tells[0]


def test_a_bluff_is_called_one_and_its_sign_goes_into_the_notes():
    hunt, goose = sortie(called_up("bluffs"), 0, dice=LowDice()), BEASTS["bluffs"]
    assert telling.outcome(goose, hunt, hunt.hunters[0].sortie.exchanges[0]).startswith("A bluff!")
    assert telling.bluffs(goose, hunt) == ["Her feet are crossed."]


def test_keeping_in_step_with_a_dancer_winds_up_the_next_hit():
    def waltz(hunt, seat):
        out = hunt.hunters[seat].sortie
        return right(hunt, seat) if len(out.exchanges) == 2 else out.move.tells[0].stance

    assert blows(sortie(called_up("dances"), 0, pick=waltz, dice=LowDice())) == [1, 1, 36]


def test_a_beast_that_guards_makes_the_party_take_turns_at_its_parts():
    hunt = sortie(sortie(called_up("guards"), 0, Need.LIGHT), 1, Need.HEAVY)
    hits = [blows(sortie(hunt, 0, need, dice=LowDice()))[0] for need in NEEDS]
    assert hits == [6, 3, 9]
    assert tricks.force_against(replace(hunt, health=(0, 9, 0)), Need.HEAVY) == 100


@pytest.mark.parametrize(
    ("left", "free", "hits"),
    [
        ((), 0, [6, 10, 14]),
        ((DAZZLED,), 6, [12, 10, 14]),
        ((PINNED,), 6, [6, 10, 14, 18]),
        ((LURED,), 6, [9, 13, 17]),
        ((DAZZLED, LURED), 17, [18, 13, 17]),
        (NEEDS, 33, [18, 13, 17, 21]),
    ],
)
def test_openings_combine_and_credit_both_players(left, free, hits):
    before = called_up(openings=tuple(Opening(need, 1, 6) for need in left))
    hunt = sortie(before, 0, opening=True, dice=LowDice())
    assert blows(hunt) == hits
    assert hunt.hunters[0].damage == hunt.damage == free + sum(hits)
    assert (hunt.hunters[0].openings_used, hunt.hunters[1].assists) == (len(left), 6 * len(left))


def test_an_opening_is_for_a_friend_at_once_and_for_its_maker_on_a_later_day():
    hunt = sortie(sortie(called_up(day=2), 0, Need.HEAVY, opening=True), 0)
    assert hunt.openings == (Opening(PINNED, 0, 4, 2),)
    assert sortie(hunt, 1).openings == ()
    alone = sortie(replace(hunt, day=3), 0)
    assert (alone.openings, len(blows(alone)), alone.hunters[0].assists) == ((), 4, 0)


def test_a_friends_opening_is_used_before_ones_own():
    own, friends = Opening(LURED, 0, 4, 0), Opening(LURED, 1, 4, 1)
    assert sortie(called_up(openings=(own, friends)), 0).openings == (own,)


def test_a_bad_sortie_still_pays_a_friends_opening_and_leaves_a_whole_one():
    before = called_up(openings=(Opening(LURED, 1, 8),))
    hunt = sortie(before, 0, pick=wrong, opening=True)
    assert blows(hunt) == [0, 0, 0]
    assert hunt.damage == hunt.hunters[1].assists == 8
    assert hunt.openings == (Opening(DAZZLED, 0, 4, 6),)
    assert len(hunt.notes) >= 2
    assert hunt.knows_trick


def test_sorties_come_one_a_day_and_keep():
    hunt, seat = sorties.join(called_up(day=0, size=10))
    with pytest.raises(Refusal, match="no sorties left"):
        sortie(sortie(hunt, seat), seat)
    sunday = replace(hunt, day=6)
    for _ in range(7):
        sunday = sortie(sunday, seat)
    assert sunday.sorties_left(sunday.hunters[seat]) == 0


def test_a_part_that_gives_way_passes_the_rest_on_and_weakens_the_beast():
    hunt = sortie(called_up(health=(4, 50, 50)), 0, opening=True, dice=LowDice())
    assert (blows(hunt), hunt.health, hunt.hunters[0].broke) == ([6, 11, 15], (0, 22, 50), (0,))
    with pytest.raises(Refusal, match="already dealt with"):
        sortie(hunt, 1, Need.LIGHT)


@pytest.mark.parametrize(("left", "steps"), [(3, 0), (7, 1), (52, 4)])
def test_the_killing_blow_counts_for_no_more_than_was_left(left, steps):
    """A free blow, a hit, and one more blow."""
    before = called_up(health=(0, 0, left), openings=(Opening(LURED, 1, 4),))
    hunt = sortie(before, 0, Need.FOOD, dice=LowDice())
    hunter, out = hunt.hunters[0], hunt.hunters[0].sortie
    assert (hunt.ending, hunt.finisher, out.reached) == (Ending.FLATTENED, 0, 3)
    assert len(out.exchanges) + out.is_over == steps
    assert hunter.damage == out.damage == min(4, left) + sum(blows(hunt)) + out.last_blow == left


def test_the_tells_and_signs_on_show_are_enough_to_win_every_exchange():
    """Read as a player would, from the words alone."""
    dice = SeededDice(3)
    for trick in ("bluffs", "flips", "votes"):
        beast = BEASTS[trick]
        for _ in range(50):
            move = next_cue(trick, beast.tells.counts, None, dice)
            text = telling.tells(beast, move)
            read = [s for line in text for s in Stance if any(t in line for t in beast.tells.of(s))]
            stance = read[1] if read[1:] == read[1:2] * 2 != [] else read[0]
            answer = stance.loses_to
            if any(sign in text[0] for sign in beast.signs):
                answer = stance if trick == "bluffs" else stance.beats
            assert result_of(trick, move, answer) is Landing.HIT
