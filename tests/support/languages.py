"""Languages of a test's own, in place of those that are shipped."""

from contextlib import ExitStack, contextmanager
from unittest import mock

from game.language import catalogues, speech
from game.language.po_files import PoFile, updated
from game.language.templates import Text


def catalogue(code, entries):
    """A key is the English, or a context and the English. For plurals, both sides are two texts."""
    texts = {}
    for key, translation in entries.items():
        if isinstance(translation, tuple):
            texts[Text(None, key[0], plural=key[1])] = translation
        else:
            texts[Text(*key) if isinstance(key, tuple) else Text(None, key)] = translation
    made = updated(PoFile.begun(code), texts)
    for text, translation in texts.items():
        made.get(text.source, text.context).string = translation
    return made.written()


@contextmanager
def only_languages(folder, messages, commands=None):
    """Each is entries by a language's code. Enter it before the bot starts."""
    for domain, languages in {"messages": messages, "commands": commands or {}}.items():
        for code, entries in languages.items():
            (folder / code).mkdir(parents=True, exist_ok=True)
            (folder / code / f"{domain}.po").write_text(catalogue(code, entries), "utf-8")
    with ExitStack() as stack:
        for module in catalogues, speech:
            stack.enter_context(mock.patch.object(module, "LANGUAGES", folder))
        for cache in catalogues.shipped, catalogues.nearest, speech.language:
            cache.cache_clear()
            stack.callback(cache.cache_clear)
        yield folder
