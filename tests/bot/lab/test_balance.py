import re

import pytest

from game.fights.armoury import load_armoury
from game.fights.joust import DUEL_STAMINA, Knight
from game.fights.odds import joust_odds
from tests.support import FIXTURES

HEADER = "weapon,hit_chance,stamina_cost\n"
LOPSIDED = HEADER + "mast,45,50\n=épée,20,10\nreed,3,10\noak,30,40\n"


@pytest.fixture
def draft(tmp_path):
    path = tmp_path / "draft.csv"
    path.write_text(LOPSIDED, encoding="utf-8")
    return path


def test_what_the_lab_prints_for_the_bundled_armoury(grue):
    joust, grand = grue("balance").out, grue("balance", "--grand").out
    for output, name in ((joust, "balance.txt"), (grand, "balance-grand.txt")):
        assert output == (FIXTURES / name).read_text("utf-8")
        assert output.endswith("No weapon is dominated.\nThe armoury is balanced.\n")


def test_a_draft_that_the_game_would_refuse_is_judged_and_its_faults_named(grue, draft):
    run = grue("balance", draft)
    assert run.status == 0
    assert 'Dominated: "reed", by "mast", "=épée" and "oak".' in run.out
    assert '- "=épée" hits more often than "reed", so it must cost more than 10.' in run.out
    assert re.search(r'- "reed" scores [0-9.]+% against the rest, outside 47% to 53%', run.out)
    assert '- "reed" scores 54% against no weapon.' in run.out
    assert '- No weapon scores 54% against "=épée".' in run.out


def test_the_grand_rules_have_aims_of_their_own(grue, draft):
    draft.write_text(HEADER + "twig,0,1\nlog,1,1000\n")
    out = grue("balance", draft, "--grand").out
    assert 'Dominated with every build: "log".' in out
    assert '- "log" is never part of the best answer to a pick.' in out
    assert "- The shortest pairing lasts 1.00 rounds, under 4." in out
    assert "- The longest pairing lasts" in out
    assert "- One pairing draws" in out


def test_with_no_file_the_armoury_of_the_settings_is_judged(grue, draft):
    assert grue("balance", ARMOURY_PATH=draft) == grue("balance", draft)


def test_a_suggestion_is_balanced_loadable_and_keeps_the_names_and_their_ranks(grue, draft):
    run = grue("balance", draft, "--suggest")
    assert "The armoury is balanced." in run.out
    armoury = load_armoury(draft.with_name("draft-balanced.csv"))
    assert [weapon.name for weapon in armoury] == ["mast", "=épée", "reed", "oak"]
    ranked = sorted(armoury, key=lambda weapon: weapon.hit_chance)
    assert [weapon.name for weapon in ranked] == ["reed", "=épée", "oak", "mast"]
    knights = [Knight("", DUEL_STAMINA, weapon) for weapon in armoury]
    for knight in knights:
        scores = [joust_odds((knight, rival)).score for rival in knights if rival != knight]
        assert 0.47 <= sum(scores) / 3 <= 0.53
        assert min(scores) <= 0.46 < 0.54 <= max(scores)
    assert grue("balance", draft, "--suggest", "--output", "again.csv").status == 0
    assert load_armoury(draft.with_name("again.csv")) == armoury


@pytest.mark.full
def test_a_suggestion_for_the_grand_joust_meets_its_aims(grue, draft):
    draft.write_text(HEADER + "reed,2,5\nash,11,18\noak,15,22\nelm,21,26\nmast,33,45\n")
    assert "is not balanced" in grue("balance", draft, "--grand").out
    grue("balance", draft, "--grand", "--suggest", "--output", "new.csv")
    assert grue("balance", "new.csv", "--grand").out.endswith("The armoury is balanced.\n")


def test_a_balanced_armoury_is_suggested_as_it_is(grue, tmp_path):
    assert "unchanged" in grue("balance", "--suggest").out
    assert load_armoury(tmp_path / "armoury-balanced.csv") == load_armoury()


@pytest.mark.full
def test_a_search_that_falls_short_says_so_and_still_writes_a_loadable_file(grue, draft):
    draft.write_text(HEADER + "".join(f"pole {number},100,1\n" for number in range(25)))
    assert "These came closest." in grue("balance", draft, "--suggest").out
    assert len(load_armoury(draft.with_name("draft-balanced.csv"))) == 25


@pytest.mark.parametrize(
    ("output", "said"), [("draft.csv", "already exists"), ("no/new.csv", "cannot be written")]
)
def test_a_suggestion_replaces_nothing(grue, draft, output, said):
    run = grue("balance", draft, "--suggest", "--output", output)
    assert (run.status, run.out) == (1, "")
    assert said in run.err
    assert draft.read_text(encoding="utf-8") == LOPSIDED


def test_a_missing_file_is_exit_1_and_a_stray_output_is_exit_2(grue):
    assert grue("balance", "nowhere.csv").status == 1
    assert grue("balance", "--output", "new.csv").status == 2
