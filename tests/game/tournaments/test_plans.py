import pytest

from game.dice import SeededDice
from game.duels import plans
from game.duels.modes import Mode
from game.errors import Refusal
from game.fights.armoury import load_armoury
from game.tournaments import entering, moves, telling
from game.tournaments.model import Format, Prediction, Source
from tests.support.tournaments import awkward, played, player, sealing, started

ARMOURY = load_armoury()
WITH_PICKS = [mode for mode in Mode if mode.rules.subjects]


def seen_of(tournament, rider):
    return [each.picks for each in telling.outings(tournament, tournament.players[rider])]


def follows(picks, plan):
    return picks == (plans.in_words(plan) * len(picks))[: len(picks)]


@pytest.mark.parametrize("mode", WITH_PICKS)
def test_a_sealed_plan_comes_first_then_a_recent_one_and_then_a_ready_one_that_varies(mode):
    dice = SeededDice(5)
    sealed, *recent = list(dict.fromkeys(plans.ready(mode, ARMOURY, dice) for _ in range(40)))[:3]
    tournament = played(sealing(started("league", 8, mode), 1, sealed), 6, {1: recent})
    first, *later = seen_of(tournament, 1)
    assert follows(first, sealed)
    assert {next(each for each in recent if follows(picks, each)) for picks in later} == set(recent)
    assert len(set(seen_of(tournament, 2))) >= 3
    sources = {
        rider: [bout.sources[side] for _, bout, side in tournament.record_of(seat)]
        for rider, seat in tournament.players.items()
    }
    assert (sources[1], sources[2]) == ([Source.SEALED, *[Source.RECENT] * 5], [Source.READY] * 6)


@pytest.mark.parametrize("mode", WITH_PICKS)
def test_a_plan_survives_its_words_but_not_a_change_of_armoury(mode):
    words = plans.in_words(plan := plans.ready(mode, ARMOURY, SeededDice(1)))
    assert plans.from_words(mode, ARMOURY, words) == plan
    assert plans.from_words(mode, ARMOURY, ("a haddock", *words[1:])) is None
    assert plans.from_words(mode, ARMOURY, words[1:]) is None


def test_predictions_can_be_changed_and_are_counted_once():
    tournament = started("league", 4, Mode.COMBAT)
    own = tournament.bout_for(1)[0]
    with pytest.raises(Refusal, match="your own duel"):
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
    later = played(begun, 1)
    for stage in (begun, sealing(begun, 1), later, played(begun), entering.leave(later, 1, 0)):
        assert "Zebedee" in repr(stage)
        forgotten = entering.forget(stage, 1, 0)
        assert "zeb" not in repr(forgotten).lower()
        assert entering.everybody_in(forgotten) == {2, 3, 4}


def test_namesakes_and_names_that_a_picture_cannot_spell_are_given_their_usernames():
    names = set(telling.names(started("league", awkward(10))))
    assert {"Sam (@sam_the_first)", "Sam (@sam_the_second)", "Zoë Ångström"} <= names
    assert {"Анастасия (@nastya)", "🦆🦆🦆 (@ducks)"} <= names
