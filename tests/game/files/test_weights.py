import pytest
from hypothesis import given

from game.building.blueprints import BLUEPRINTS, Kind
from game.building.weights import read_pounds
from game.world.tables import Mistakes
from tests.support.mangling import LONGEST_FORM_ANSWER, check_message, mangled


def weight(typed):
    return BLUEPRINTS[Kind.TREASURE].data({"creator": "Ada", "weight": typed})["weight"]


@pytest.mark.parametrize(
    ("typed", "pounds"),
    [
        ("2 LBS", 2),
        ("2Lb.", 2),
        ("2\u00a0 Pounds", 2),
        ("\uff12.", 2),
        ("2,5 lbs", 2.5),
        (".5", 0.5),
        ("0.125", 0.125),
        ("1/2 lb", 0.5),
        ("1½", 1.5),
        ("8 oz", 0.5),
        ("2 KG", 4.409),
        ("500g", 1.102),
    ],
)
def test_a_weight_as_people_type_it(typed, pounds):
    assert weight(typed) == pounds


@pytest.mark.parametrize("typed", ["heavy", "-2", "2 stone", "1/0", "nan", "lbs", "1 2"])
def test_what_is_no_weight_is_refused(typed):
    with pytest.raises(Mistakes, match="is not a number of pounds"):
        weight(typed)


def test_a_separator_that_could_mean_two_things_is_refused():
    with pytest.raises(Mistakes, match="decimals or thousands"):
        weight("1,000 lbs")


@given(mangled("2.5", "1½ pounds", "8 oz", "2,5 KG", "1 3/4 lbs.", longest=LONGEST_FORM_ANSWER))
def test_a_mangled_weight_is_sensible_or_refused_in_our_own_words(typed):
    try:
        pounds, refusal = read_pounds(typed), None
    except ValueError as error:
        pounds, refusal = 0, str(error)
    assert 0 <= pounds < 10**8
    if refusal is not None:
        assert refusal.startswith('"')
        check_message(refusal)
