import pytest

from game.dice import SeededDice
from game.duels.model import Mode
from game.errors import Refusal
from game.fights.armoury import load_armoury
from game.tournaments import entering, moves, telling
from game.tournaments.model import Format, Prediction
from game.tournaments.orders import blank_sheet, by_lot, in_words
from game.tournaments.simulation import Rider, simulate
from tests.support.tournaments import awkward, caught_up, played, player, started

ARMOURY = load_armoury()
WITH_PICKS = [mode for mode in Mode if mode.rules.subjects]


def seen_of(tournament, rider):
    return [each.picks for each in telling.outings(tournament, tournament.players[rider])]


def follows(picks, orders):
    words = in_words(orders)
    return picks == (words * len(picks))[: len(picks)]


@pytest.mark.parametrize("mode", WITH_PICKS)
def test_sealed_orders_come_first_then_standing_orders_and_then_a_default_that_varies(mode):
    dice = SeededDice(5)
    drawn = list(dict.fromkeys(by_lot((), mode, ARMOURY, dice) for _ in range(40)))
    assert len(drawn) >= 5
    sealed, kept = drawn[:2]
    tournament = started("league", 8, mode)
    tournament = moves.seal(tournament, tournament.bout_for(1)[0], player(1), sealed)
    tournament = played(tournament, standing={1: [kept]})
    first, *later = seen_of(tournament, 1)
    assert follows(first, sealed)
    assert len(later) >= 6
    assert all(follows(picks, kept) for picks in later)
    assert len(set(seen_of(tournament, 2))) >= 3
    outings = telling.outings(tournament, tournament.players[1])
    assert telling.habits(outings)[0][:2] == (0, in_words(kept)[0])


@pytest.mark.parametrize("mode", [mode for mode in WITH_PICKS if not mode.rules.takes_plans])
def test_a_draft_survives_its_number_and_its_names_but_not_a_change_of_armoury(mode):
    sheet = blank = blank_sheet(mode, ARMOURY)
    for at in reversed(range(len(blank.blanks))):
        with pytest.raises(Refusal, match="still need"):
            _ = sheet.orders
        sheet = sheet.answered(at, at + 1)
        assert blank.numbered(sheet.number) == sheet
    assert blank.named(sheet.names) == sheet
    assert in_words(sheet.orders) == sheet.names
    assert blank.named(("a haddock", *sheet.names[1:])) is None
    for number in (31, 32**3):
        with pytest.raises(Refusal, match="no such choice"):
            blank.numbered(number)


def test_predictions_can_be_changed_and_are_counted_once():
    tournament = started("league", 4, Mode.COMBAT)
    own = tournament.bout_for(1)[0]
    with pytest.raises(Refusal, match="your own bout"):
        moves.predict(tournament, own, Prediction(1, "", "", 0))
    for seer, side in ((8, 0), (8, 1), (9, 0)):
        tournament = moves.predict(tournament, 0, Prediction(seer, "Sam", f"sam{seer}", side))
    tournament = played(tournament, 1)
    best, worst = telling.seers(tournament, tournament.bouts[:2])
    assert best.name == ("Sam (@sam9)", "Sam (@sam8)")[tournament.bouts[0].winning_side]
    assert [(each.right, each.made) for each in (best, worst)] == [(1, 1), (0, 1)]


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("kind", Format)
def test_nothing_is_left_of_a_forgotten_player_at_any_stage(kind, mode):
    field = [player(1, "Zebedee", "zeb"), player(2), player(3), player(4)]
    begun = started(kind, field, mode)
    other = next(n for n in begun.present_bouts if n != begun.bout_for(1)[0])
    begun = moves.predict(begun, other, Prediction(1, "Zebedee", "zeb", 0))
    live = caught_up(begun)
    for stage in (begun, live, played(begun, 1), played(begun), entering.leave(live, 1, 0)):
        assert "Zebedee" in repr(stage)
        forgotten = entering.forget(stage, 1, 0)
        assert "zeb" not in repr(forgotten).lower()
        assert entering.everybody_in(forgotten) == {2, 3, 4}


def test_namesakes_and_names_that_a_picture_cannot_spell_are_given_their_usernames():
    names = set(telling.names(started("league", awkward(10))))
    assert {"Sam (@sam_the_first)", "Sam (@sam_the_second)", "Zoë Ångström"} <= names
    assert {"Анастасия (@nastya)", "🦆🦆🦆 (@ducks)"} <= names


@pytest.mark.parametrize(
    ("kind", "others"), [(Format.KNOCKOUT, Rider.HAPHAZARD), (Format.LEAGUE, Rider.HABITUAL)]
)
def test_in_simulation_an_expert_outrides_the_careless_and_reads_a_habit(kind, others):
    tally = simulate(kind, Mode.TILT, (others, others, Rider.EXPERT, others), 40, SeededDice(1))
    assert sum(tally.titles) == 40
    assert max(tally.titles) == tally.titles[2]
    assert tally.bout_scores[2] > 0.65
