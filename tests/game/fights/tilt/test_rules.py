import pytest
from msgspec import json
from msgspec.structs import replace

from game.errors import Refusal
from game.fights.story_parts import Moment
from game.fights.tilt.rules import PACES, Pace, Position, Tilt, TiltKnight, affordable
from game.fights.tilt.story import standing, tell_tilt
from tests.support.tilts import random_tilts, ridden


def test_paces_cost_what_the_rules_say():
    assert {pace: pace.cost for pace in PACES} == {"walk": 0, "trot": 1, "canter": 2, "gallop": 4}
    assert [len(affordable(stamina)) for stamina in range(6)] == [1, 2, 3, 3, 4, 4]


@pytest.mark.parametrize(
    ("passes", "coins", "position"),
    [
        ("gc", (), (8, 10, 1, 1)),
        ("wt", (), (12, 11, -1, 1)),
        ("ww", (), (12, 12, 0, 1)),
        ("tt", (0,), (11, 11, 1, 1)),
        ("gg", (1,), (8, 8, -1, 1)),
    ],
)
def test_a_pass(passes, coins, position):
    tilt = ridden(passes, *coins)
    assert tilt.position() == position
    assert tilt.position(1) == Position(*position).flipped
    assert (tilt.over, tilt.winner, tilt.passes[0].by_coin) == (False, None, bool(coins))


@pytest.mark.parametrize(
    ("passes", "winner", "said"),
    [
        ("wt wt wt", 1, "Bob unhorses Ann!"),
        ("ww ww ww ww tw tw tw", 0, "Ann unhorses Bob!"),
        ("gw gw wt ww ww ww ww", 0, "Ann wins on blows, 2 to 1!"),
        ("gw wt ww ww ww ww ww", 1, "Level on blows. Bob wins on stamina, 11 to 8!"),
        ("tw wt ww ww ww ww ww", None, "Level on blows and on stamina. It is a draw."),
    ],
)
def test_each_ending(passes, winner, said):
    tilt = ridden(passes)
    assert (tilt.over, tilt.winner, tell_tilt(tilt).ending) == (True, winner, said)
    assert tilt.position().paces == ()
    with pytest.raises(Refusal, match="is over"):
        ridden(passes + " ww")


def test_three_blows_do_not_unhorse_without_a_lead_of_three():
    tilt = ridden("tw wt tw tw")
    assert (tilt.blows(0), tilt.last_pace(0), tilt.over) == (3, Pace.TROT, False)
    assert standing(tilt) == "Ann leads by 2, with 3 turns to ride."


def test_nobody_rides_on_credit():
    with pytest.raises(Refusal, match="A gallop costs 4 stamina, and Bob has 3"):
        ridden("wg wg gt wg")


def test_a_stored_tilt_keeps_its_format():
    stored = (
        b'{"knights":[{"name":"Ann"},{"name":"Bob"}],'
        b'"passes":[{"paces":["gallop","walk"],"striker":0}],"winner":null,"kind":"tilt"}'
    )
    assert json.decode(json.encode(ridden("gw"))) == json.decode(stored)
    assert json.decode(stored, type=Tilt).position() == (8, 12, 1, 1)


def test_stories_are_short_never_repeat_a_blow_and_never_change_their_past():
    for tilt in [*random_tilts(200), ridden("ww " * 7)]:
        story = tell_tilt(tilt)
        blows = [told.lines[1] for told in story.rounds]
        assert len({line.text for line in blows}) == len(tilt.passes)
        assert [line.side for line in blows] == [each.striker for each in tilt.passes]
        assert max(len(line.text) for told in story.rounds for line in told.lines) <= 80
        assert story.rounds[-1].reserves == tilt.position()[:2]
        fell = story.rounds[-1].lines[-1].moment is Moment.UNHORSED
        assert fell == (tilt.position().ending == "unhorsed")
        assert tell_tilt(replace(tilt, passes=tilt.passes[:2])).rounds == story.rounds[:2]


def test_a_name_stays_text():
    tilt = replace(ridden("gw"), knights=(TiltKnight("{of}"), TiltKnight("{0}")))
    paces, blow = tell_tilt(tilt).rounds[0].lines
    assert paces.text == "{of} gallops. {0} walks."
    assert blow.text == "Wallop! That was {of}. {0} says a short word."
