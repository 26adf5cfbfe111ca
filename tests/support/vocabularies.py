"""Enough German and Portuguese to type at the fair."""

from game import vocabulary as v
from game.language.grammar import CITED
from tests.support import FIXTURES
from tests.support.translations import copied, translate

GERMAN = {
    CITED: "„{name}“",
    ("lint", "lint"): "ein Fussel | acc=einen Fussel | short=Fussel",
    "There is no {wanted} on the ground.": "{wanted} liegt nicht am Boden.",
    "number {number}": "Nummer {number}",
    "Choose {choices}.": "Wähle {choices}.",
    "You are not carrying {thing}.": "Du trägst {thing:acc} nicht.",
    "On the ground:": "Am Boden:",
    "Swap lint for something. Or at once: grab 1": "Tausche einen Fussel gegen etwas.",
    "Daily #{number}, {day:EEEE yyyy-MM-dd}: {title}": "Rätsel {number}, {day:EEEE}: {title}",
    "{weight} lbs": "{weight} Pfund",
    v.ARTICLES: "der, die, das, den, dem, ein, eine, einen",
    v.POINTERS: "meinen, meine, mal",
    v.PREPOSITIONS: "zu, zum, zur, nach, mit, auf, an, in, im, ins, gegen",
    v.TOWARDS: "zu, zum, zur, nach, auf",
    v.WITH: "mit",
    v.IN_EXCHANGE: "gegen",
    v.BACK: "zurück",
    v.START: "Anfang",
    v.PLATE: "Platte",
    v.IT: "es, ihn, sie",
    v.THEM: "sie, beide",
    v.SOMEBODY: "ihn, ihm, sie, ihr",
    v.ALL: "alles",
    v.EXCEPT: "außer",
    v.THEN: "dann",
    v.AND: "und",
    v.YES: "ja, j",
    v.NO: "nein",
    v.COMPASS["north"]: "Norden, n",
    v.VERBS["examine"]: "untersuche *, sieh dir * an",
    v.VERBS["grab"]: "nimm *, nimm * mit, heb * auf, * nehmen",
    v.VERBS["drop"]: "leg * ab",
    v.VERBS["put"]: "leg *",
    v.VERBS["swap"]: "tausche *",
    v.VERBS["go"]: "geh *",
    v.VERBS["back"]: "zurück, geh zurück",
    v.VERBS["give"]: "gib *",
    v.VERBS["talk"]: "rede *, * reden",
    v.VERBS["answer"]: "sag *",
    v.VERBS["help"]: "hilfe",
    v.VERBS["quit"]: "ende",
    v.DAILY_VERBS["give up"]: "aufgeben, gib auf",
    v.ENTERING: "gib * ein",
    v.PREAMBLES: "es ist, ich glaube",
    v.DOUBTS: "nicht, kein, oder",
    v.NUMBERS: "ein=1, eins=1, drei=3, neun=9, elf=11, neunzehn=19, zwanzig=20, hundert=100",
    v.PLURAL_ENDINGS: "e, en, n",
    v.SAME_LETTERS: "ae=a, oe=o, ue=u",
}
PORTUGUESE = {
    v.ARTICLES: "o, a, os, as, um, uma",
    v.PREPOSITIONS: "para, a, ao, no, na, com",
    v.TOWARDS: "para, a, ao",
    v.IT: "isso, o, a",
    v.AND: "e",
    v.COURTESIES: "por favor",
    v.COMPASS["east"]: "leste, l",
    v.VERBS["grab"]: "pegue *",
    v.VERBS["go"]: "vá *",
    v.VERBS["give"]: "dê *",
    v.PREAMBLES: "é",
    v.NUMBERS: "um=1, uma=1, dois=2, onze=11, vinte=20, cento=100, trezentos=300, mil=1000",
    v.PLURAL_ENDINGS: "s, ão=ões",
}
LANGUAGES = {"de": GERMAN, "pt-BR": PORTUGUESE}

_FAIR = {
    "de": {
        "rooms.green.name": "Anger | to=auf den Anger | in=auf dem Anger",
        "rooms.tunnel.name": "Großer Stollen | to=in den Großen Stollen",
        "treasures.bun.name": "ein süßer Weck | acc=einen süßen Weck | also=Semmel, Brötchen",
        "treasures.bell.name": "ein Messingglöckchen | short=Glöckchen",
        "treasures.toffee.name": "ein klebriges Ticket | short=Ticket",
        "treasures.ticket.name": "ein Tombolalos | gender=n",
        "people.barker.name": "der Ausrufer | dat=dem Ausrufer",
        "rooms.green.riddles.answers": "Dickhäuter",
    },
    "pt-BR": {
        "rooms.tunnel.name": "Galeria | to=à Galeria",
        "treasures.bun.name": "um pão doce | the=o pão doce | of=do pão doce",
        "treasures.bell.name": "uma sineta | the=a sineta",
        "people.barker.name": "o pregoeiro | to=ao pregoeiro",
    },
}


def translated_fair(folder):
    """Its path."""
    path = copied(FIXTURES / "fair.toml", folder)
    for code, entries in _FAIR.items():
        translate(path, code, entries)
    return path
