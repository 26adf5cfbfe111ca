"""Reads and rewrites gettext files that people edit, keeping all that they have put there."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser, generate_po

from game.errors import BadFile
from game.files.text import read_text
from game.language.catalogues import MOST_BYTES
from game.language.templates import Text
from game.words import one_line, quoted

_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[[0-9]\])?)\s*")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_WAS = "Translated from: "


class PoFile(Catalog):
    """Its header is kept as it was saved, since each editor has its own lines there."""

    def __init__(self, header: str = "", remarks: Iterable[str] = ()) -> None:
        super().__init__()
        self.header = Message("", header, user_comments=remarks)

    def __setitem__(self, key: str | tuple[str, ...] | list[str], message: Message) -> None:
        if not message.id:
            self.header = message
        elif first := self.get(key, message.context):
            problem = f"{quoted(message.id)} is already on line {first.lineno}. Keep one of them."
            raise ValueError(f"line {message.lineno}: {problem}")
        else:
            super().__setitem__(key, message)

    @property
    def messages(self) -> list[Message]:
        return [message for message in self if message.id]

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
                *generate_po(self, omit_header=True, width=0),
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
    spare = {(m.context, m.id): m for m in (*old.obsolete.values(), *old.messages)}
    unique = {(text.context, text.source): text for text in texts}
    kept = {key: spare.pop(key) for key in unique if key in spare}
    spare = {key: m for key, m in spare.items() if m.string or m.user_comments}
    new = PoFile()
    new.header = old.header
    for key, text in unique.items():
        message = kept.get(key)
        if not (message and message.string) and (former := _former(text, spare.values())):
            del spare[former.context, former.id]
            message = _doubted(former, text.source, message.user_comments if message else [])
        message = message or Message(text.source, "")
        added = new.add(
            text.source,
            message.string,
            auto_comments=[text.note],
            user_comments=message.user_comments,
            context=text.context,
        )
        # Babel would take "100% sure" for a format, which editors would then enforce.
        added.flags = message.flags - {"python-format", "python-brace-format"}
    new.obsolete = {str(n): message for n, message in enumerate(spare.values())}
    return new


def _former(text: Text, spare: Iterable[Message]) -> Message | None:
    def likeness(message: Message) -> float:
        return SequenceMatcher(None, str(message.id), text.source).ratio()

    akin = (m for m in spare if m.string and (m.context == text.context or m.id == text.source))
    return max(akin, key=likeness, default=None)


def _doubted(former: Message, source: str, remarks: list[str]) -> Message:
    """It says which text it was made from, until somebody has looked at it."""
    remarks = [*former.user_comments, *remarks]
    is_noted = former.fuzzy and any(remark.startswith(_WAS) for remark in remarks)
    if former.id != source and not is_noted:
        remarks = [remark for remark in remarks if not remark.startswith(_WAS)]
        remarks.append(_WAS + one_line(str(former.id)))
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
        elif keyword.startswith(("msgid_plural", "msgstr[")):
            yield number, "these texts have no plurals. Use msgid and msgstr."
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
