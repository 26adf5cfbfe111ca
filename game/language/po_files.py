"""Reads and rewrites gettext files that people edit, keeping all that they have put there."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, PoFileParser, generate_po

from game.errors import BadFile
from game.files.text import read_text
from game.language.nouns import with_forms
from game.language.templates import Entries, Text
from game.words import one_line, quoted

MOST_BYTES = 16 * 1024 * 1024
_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[[0-9]\])?)\s*")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_WAS = "Translated from: "
_LEAST_LIKENESS = 0.6
"""Of two texts that have no context to say that they are the same one."""


class PoFile(Catalog):
    """Its header is kept as it was saved, since each editor has its own lines there."""

    def __init__(self, header: str = "", remarks: Iterable[str] = ()) -> None:
        super().__init__()
        self[""] = Message("", header, user_comments=remarks)

    @classmethod
    def begun(cls, code: str, remarks: Iterable[str] = ()) -> "PoFile":
        name = code.replace("-", "_")
        header = [f"Language: {name}", "MIME-Version: 1.0", "Content-Transfer-Encoding: 8bit"]
        with suppress(UnknownLocaleError):
            header.append(f"Plural-Forms: {get_plural(name)}")
        return cls("\n".join(header), remarks)

    def __setitem__(self, key: str | tuple[str, ...] | list[str], message: Message) -> None:
        if not message.id:
            self.header = message
            self.mime_headers = re.findall(r"(?im)^(Plural-Forms): *(.*)", str(message.string))
        elif first := self.get(key, message.context):
            problem = f"{quoted(message.id)} is already on line {first.lineno}. Keep one of them."
            raise ValueError(f"line {message.lineno}: {problem}")
        else:
            super().__setitem__(key, message)

    @property
    def messages(self) -> list[Message]:
        return [message for message in self if message.id]

    @property
    def entries(self) -> Entries:
        """Those that are finished."""
        return {
            _key(message): tuple(map(with_forms, texts))
            for message in self.messages
            if all(texts := _each(message.string or "")) and not message.fuzzy
        }

    @property
    def texts(self) -> list[Text]:
        return [
            Text(*_key(message), plural=message.id[1] if message.pluralizable else None)
            for message in self.messages
        ]

    def written(self) -> str:
        """In UTF-8, whatever it was."""
        header = re.sub(r"(?im)^Content-Type:.*\n?", "", str(self.header.string))
        lines = [*header.splitlines(), "Content-Type: text/plain; charset=UTF-8"]
        escaped = (re.sub(r'["\\]', r"\\\g<0>", line) for line in lines)
        return "".join(
            [
                *(f"# {remark}".rstrip() + "\n" for remark in self.header.user_comments),
                'msgid ""\nmsgstr ""\n',
                *(f'"{line}\\n"\n' for line in escaped),
                "\n",
                *generate_po(self, omit_header=True, width=0, include_lineno=False),
            ]
        )[:-1]


def read_po_file(path: Path) -> PoFile:
    """Babel alone would take a missing quotation mark for granted, and drop a letter."""
    lines = [line.strip() for line in read_text(path, MOST_BYTES).split("\n")]
    if problems := [f"{path}: line {n}: {said}" for n, said in _mistakes(lines)]:
        raise BadFile(problems)
    file = PoFile()
    try:
        PoFileParser(file, abort_invalid=True).parse(map(_as_babel_reads, lines))
    except PoFileError as error:
        said = one_line(str(error)).removesuffix(f" on {error.lineno}")
        raise BadFile([f"{path}: line {error.lineno + 1}: {said}."]) from None
    except ValueError as error:
        raise BadFile([f"{path}: {error}"]) from None
    return file


def updated(old: PoFile, texts: Iterable[Text]) -> PoFile:
    """With those texts, in that order. A translation that none of them can use goes at the end.

    One whose text or context has changed is marked as needing work.
    """
    spare = {_key(m): m for m in (*old.obsolete.values(), *old.messages)}
    unique: dict[tuple[str | None, str], list[Text]] = {}
    for text in texts:
        unique.setdefault((text.context, text.source), []).append(text)
    kept = {key: spare.pop(key) for key in unique if key in spare}
    spare = {key: m for key, m in spare.items() if _is_begun(m) or m.user_comments}
    new = PoFile()
    new[""] = old.header
    for key, uses in unique.items():
        text, message = uses[-1], kept.get(key)
        if not (message and _is_begun(message)) and (former := _former(text, spare.values())):
            del spare[_key(former)]
            message = _doubted(former, text.source, message.user_comments if message else [])
        message = message or Message(text.source, "")
        added = new.add(
            (text.source, text.plural) if text.plural else text.source,
            _shaped(message.string, new.num_plurals if text.plural else None),
            locations=[(use.file, 0) for use in uses if use.file],
            auto_comments=[use.note for use in uses if use.note],
            user_comments=message.user_comments,
            context=text.context,
        )
        # Babel would take "100% sure" for a format, which editors would then enforce.
        added.flags = message.flags - {"python-format", "python-brace-format"}
    new.obsolete = {str(n): message for n, message in enumerate(spare.values())}
    return new


def _former(text: Text, spare: Iterable[Message]) -> Message | None:
    def likeness(message: Message) -> float:
        return SequenceMatcher(None, _key(message)[1], text.source).ratio()

    def is_akin(message: Message) -> bool:
        if message.context != text.context:
            return message.id == text.source
        return bool(text.context) or likeness(message) >= _LEAST_LIKENESS

    return max(filter(is_akin, filter(_is_begun, spare)), key=likeness, default=None)


def _key(message: Message) -> tuple[str | None, str]:
    return message.context, _each(message.id)[0]


def _each(one_or_plurals: str | Sequence[str]) -> Sequence[str]:
    return [one_or_plurals] if isinstance(one_or_plurals, str) else one_or_plurals


def _is_begun(message: Message) -> bool:
    return any(_each(message.string or ""))


def _shaped(translation: str | Sequence[str] | None, plurals: int | None) -> str | tuple[str, ...]:
    """A text may have gained a plural, or lost it."""
    given = _each(translation or "")
    return (*given, *[""] * plurals)[:plurals] if plurals else given[0]


def _doubted(former: Message, source: str, remarks: list[str]) -> Message:
    """It says which text it was made from, until somebody has looked at it."""
    remarks = [*former.user_comments, *remarks]
    is_noted = former.fuzzy and any(remark.startswith(_WAS) for remark in remarks)
    if _key(former)[1] != source and not is_noted:
        remarks = [remark for remark in remarks if not remark.startswith(_WAS)]
        remarks.append(_WAS + one_line(_key(former)[1]))
    return Message(source, former.string, flags=["fuzzy"], user_comments=remarks)


def _mistakes(lines: list[str]) -> Iterator[tuple[int, str]]:
    has_source = False
    for number, line in enumerate(lines, 1):
        if line.startswith("#~") and not line.startswith("#~|"):
            line = line[2:].strip()
        if not line or line.startswith("#"):
            continue
        found = _KEYWORD.match(line)
        keyword, rest = (found[1], line[found.end() :]) if found else ("", line)
        if keyword == "msgstr" and not has_source:
            yield number, "this msgstr follows no msgid."
        elif rest.startswith(("“", "„", "”", "«")):
            yield number, 'curly quotes cannot enclose text; use straight ones (").'
        elif not (keyword or rest.startswith('"')):
            yield number, f'{quoted(line)} must start with msgctxt, msgid, msgstr, # or ".'
        elif not _STRING.fullmatch(rest):
            yield number, 'the text must start and end with ", and have \\" for any inside it.'
        has_source = keyword == "msgid" or (has_source and not keyword)


def _as_babel_reads(line: str) -> str:
    """Editors keep a text's earlier wording after "#|", which is not a translator's remark."""
    if line.startswith(("#|", "#~|")):
        return ""
    line = re.sub(r"^#(?=-)", "# ", line)
    return _KEYWORD.sub(r"\1 ", line, count=1) if line.startswith("msg") else line
