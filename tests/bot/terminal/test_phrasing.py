import pytest

from bot.terminal.phrasing import understand


@pytest.mark.parametrize(
    ("lines", "meaning"),
    [
        ("Look.|L|look around|/look", ("look", "")),
        ("Look At Mug|LOOK IN Mug|x Mug|read Mug|look Mug!", ("examine", "Mug")),
        ("look attic", ("examine", "attic")),
        ("Pick Up key|pick key up|TAKE key|get key", ("grab", "key")),
        ("take backpack", ("grab", "backpack")),
        ("I|take inventory|look in my backpack", ("inventory", "")),
        ("Put Down key|put key down|drop key", ("drop", "key")),
        ("put slab on the plate|Drop slab onto plate", ("plate", "slab")),
        ("Go To shed|walk to shed|go back to shed|return to shed", ("head for", "shed")),
        ("back|go back", ("head for", "back")),
        ("go back door|Go Through back door|enter back door", ("go", "back door")),
        ("go down|down|D|climb down", ("go", "down")),
        ("Travel To start|travel start", ("travel", "start")),
        ("Talk To cook|speak with cook|ask cook about soup", ("talk", "cook")),
        ("Attack rat|kill rat with the cudgel", ("fight", "rat")),
        ("?|HELP", ("help", "")),
        ("Quit.|q|exit", ("quit", "")),
        ("Dance wildly", ("dance", "wildly")),
    ],
)
def test_the_usual_phrasings(lines, meaning):
    assert {understand(line) for line in lines.split("|")} == {meaning}
