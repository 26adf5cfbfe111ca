"""The commands in other languages, and what the doctor says of a language's files."""

import pytest

from bot.core.command_names import read_names, texts
from bot.hosting import doctor
from bot.hosting.languages import faults_in
from bot.installed import FEATURES
from game.errors import BadFile
from game.language.catalogues import ENGLISH, shipped
from tests.support.languages import only_languages

GERMAN = {
    ("command", "go"): "gehen",
    ("option", "exit"): "ausgang",
    ("choice", "here"): "hier",
    ("menu entry", "Challenge to a duel"): "Zum Duell fordern",
    ("description", "Whose profile; yours if left out"): "Wessen Profil",
}
MOST_IN_A_COMMAND = 8000


def registered(table):
    sent = [request.json for request in table.env.http_requests if request.method == "PUT"]
    return {command["name"]: command for command in sent[-1]}


def length(part):
    """Each field counts in its longest language."""
    own = sum(
        max(map(len, [part.get(field, ""), *part.get(f"{field}_localizations", {}).values()]))
        for field in ("name", "description")
    )
    inner = [*part.get("options", ()), *part.get("choices", ())]
    return own + len(str(part.get("value", ""))) + sum(map(length, inner))


async def test_every_shipped_language_keeps_to_discords_limits(table):
    assert [fault for code in set(shipped()) - {ENGLISH} for fault in faults_in(code)] == []
    assert 0 < max(map(length, registered(table).values())) <= MOST_IN_A_COMMAND


async def test_names_are_registered_and_the_english_ones_still_work(table, alice, tmp_path):
    commands = {"de": GERMAN, "es-ES": {("command", "go"): "ir"}}
    with only_languages(tmp_path / "languages", {"de": {}, "es-ES": {}}, commands):
        await table.restart()
        sent = registered(table)
        assert sent["go"]["name_localizations"] == {"de": "gehen", "es-ES": "ir", "es-419": "ir"}
        assert sent["go"]["options"][0]["name_localizations"] == {"de": "ausgang"}
        assert sent["settings"]["options"][1]["choices"][0]["name_localizations"] == {"de": "hier"}
        assert sent["profile"]["options"][0]["description_localizations"] == {"de": "Wessen Profil"}
        assert sent["Challenge to a duel"]["name_localizations"] == {"de": "Zum Duell fordern"}
        assert table.bot.tree.translator is None
        alice.sets_discord_to("de")
        assert "## Yard" not in (await alice.types("go", exit="1")).text


async def test_the_template_has_all_that_discord_is_sent(table, tmp_path):
    entries = {(text.context, text.source): f"x{n}" for n, text in enumerate(texts(FEATURES))}
    with only_languages(tmp_path / "languages", {"de": {}}, {"de": entries}):
        await table.restart()
    parts = list(registered(table).values())
    for part in parts:
        parts += [*part.get("options", ()), *part.get("choices", ())]
        for field in filter(part.get, ("name", "description")):
            assert part[f"{field}_localizations"].keys() == {"de"}


@pytest.mark.parametrize(
    "wrong",
    [
        {("command", "go"): "Gehen"},
        {("command", "go"): "geh hin"},
        {("command", "go"): "g" * 33},
        {("command", "go"): "look"},
        {("command", "go"): "reisen", ("command", "travel"): "reisen"},
        {("option", "drop"): "grab"},
        {("choice", "here"): "aus", ("choice", "off"): "aus"},
        {("menu entry", "Challenge to a duel"): "Zu einem ritterlichen Duell fordern"},
        {("description", "Whose profile; yours if left out"): "x" * 101},
    ],
)
def test_what_discord_would_refuse_is_named(tmp_path, wrong):
    with (
        only_languages(tmp_path, {"de": {}}, {"de": wrong}),
        pytest.raises(BadFile, match=r"commands\.po: the .* must be"),
    ):
        read_names(FEATURES, "de")


async def test_a_faulty_language_does_not_keep_the_others_from_discord(table, tmp_path, caplog):
    commands = {"de": {("command", "go"): "Geh hin"}, "fr": {("command", "go"): "aller"}}
    with only_languages(tmp_path / "languages", {"de": {}, "fr": {}}, commands):
        await table.restart()
    assert registered(table)["go"]["name_localizations"] == {"fr": "aller"}
    assert "stay in English for the language de" in caplog.text


def test_the_doctor_names_each_fault(tmp_path):
    messages = {
        "de": {},
        "fr": {"Reference: {code}": "Référence : {kode}"},
        "it": {},
        "pl": {
            ("{count} minute", "{count} minutes"): ("minuta", "{count} minuty", "{count} minut")
        },
    }
    with only_languages(tmp_path, messages, {"it": {("command", "go"): "Vai"}}):
        (tmp_path / "de" / "messages.po").write_text('msgid "a"\nmsgstring "b"\n', "utf-8")
        (tmp_path / "elvish").mkdir()
        (tmp_path / "elvish" / "messages.po").touch()
        broken, unknown, places, names = (each.text for each in doctor._languages(None))
    assert broken.startswith(f"{tmp_path / 'de' / 'messages.po'}: line 2: ")
    assert unknown.startswith(f"{tmp_path / 'elvish'}: its name")
    assert "differ in ['code', 'kode']" in places
    assert '"Vai", for "go"' in names
