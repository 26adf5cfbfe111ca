"""What a release offers to other programs, and what a later tree has broken of it.

`python -m tests.support.surface COMMIT` stores a release's description, which is never made again.
A description holds each name's kind and how it is called. It holds no values, defaults or
annotations, so that correcting one of those is no break.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

import griffe
import tomli_w
from griffe import ParameterKind

from tests.support import FIXTURES, ROOT

RELEASES = FIXTURES / "releases"


def describe(root, *, imports=False):
    """Shapes by name, by module. What a module only imports counts if `imports`, since a moved
    name need only stay importable, or else if it is in `__all__`."""
    loader = griffe.GriffeLoader(search_paths=[root], allow_inspection=False)
    game, bot = (loader.load(name, try_relative_path=False) for name in ("game", "bot"))
    description = {module.path: dict(_shapes(module, imports)) for module in _modules(game)}
    cli = dict(_shapes(bot["cli"], imports=True))
    return description | {"bot.cli": {name: cli[name] for name in cli.keys() & {"main"}}}


def breaks(released, root):
    present = describe(root, imports=True)
    found = [f"{module}: removed" for module in released if module not in present]
    for module in filter(present.__contains__, released):
        for name, shape in released[module].items():
            changes = _changes(shape, present[module].get(name))
            found += [f"{module}.{name}: {change}" for change in changes]
    return found


def _changes(was, now):
    if now is None:
        return ["removed"]
    if was == now:
        return []
    (old_kind, _, old_call), (new_kind, _, new_call) = was.partition("("), now.partition("(")
    if old_kind != new_kind:
        return [f"was a {old_kind}, and is a {new_kind}"]
    old, new = (griffe.visit("m", Path("m.py"), f"def f({c}: ...") for c in (old_call, new_call))
    return [
        f"{breakage.kind.value} ({(breakage.old_value or breakage.new_value).name})"
        for breakage in griffe.find_breaking_changes(old, new)
    ]


def _modules(package):
    yield package
    for name, member in sorted(package.members.items()):
        if not name.startswith("_") and not member.is_alias and member.is_module:
            yield from _modules(member)


def _shapes(holder, imports):
    for name, member in sorted(holder.all_members.items()):
        if name.startswith("_") or not member.runtime:
            continue
        if member.is_alias:
            if not (imports or member.inherited or member.is_exported):
                continue
            try:
                member = member.final_target
            except (griffe.AliasResolutionError, griffe.CyclicAliasError):
                continue  # From another library, or from nowhere.
        if member.is_attribute:
            yield name, "value"
        elif member.is_function:
            yield name, _function(member)
        elif member.is_class:
            yield name, f"class({_constructor(member)})"
            yield from ((f"{name} is {base}", "base") for base in _ancestors(member))
            yield from ((f"{name}.{inner}", shape) for inner, shape in _shapes(member, imports))


def _function(function):
    parameters, kind = list(function.parameters), "function"
    if function.parent.is_class and "staticmethod" not in function.labels:
        parameters, kind = parameters[1:], kind if "classmethod" in function.labels else "method"
    return f"{'coroutine ' if 'async' in function.labels else ''}{kind}({_call(parameters)})"


def _ancestors(cls):
    names = {base.canonical_name for each in (cls, *cls.mro()) for base in each.bases}
    return sorted(name for name in names if not name.startswith("_"))


def _constructor(cls):
    """griffe works out a dataclass's, but not a pydantic model's or a named tuple's."""
    if "BaseModel" in _ancestors(cls):
        kind, members = ParameterKind.keyword_only, sorted(cls.all_members.items())
    elif "NamedTuple" in _ancestors(cls):
        kind, members = ParameterKind.positional_or_keyword, cls.members.items()
    else:
        return _call(list(cls.parameters)[1:])
    return _call(
        griffe.Parameter(name, kind=kind, default=_default(member.value))
        for name, member in members
        if member.is_attribute and member.annotation and "instance-attribute" in member.labels
    )


def _default(value):
    """A pydantic `Field` can give limits without giving a default."""
    if isinstance(value, griffe.ExprCall) and value.canonical_name == "Field":
        keywords = (getattr(argument, "name", "default") for argument in value.arguments)
        return value if any(word.startswith("default") for word in keywords) else None
    return value


def _call(parameters):
    """The parameters as `def` takes them, with every default written as `...`."""
    by_kind = {kind: [] for kind in ParameterKind}
    for each in parameters:
        starred = each.kind in (ParameterKind.var_positional, ParameterKind.var_keyword)
        by_kind[each.kind].append(each.name if each.required or starred else f"{each.name}=...")
    only_placed, only_named = (
        by_kind[ParameterKind.positional_only],
        by_kind[ParameterKind.keyword_only],
    )
    stars = [f"*{name}" for name in by_kind[ParameterKind.var_positional]]
    return ", ".join(
        [
            *(only_placed and [*only_placed, "/"]),
            *by_kind[ParameterKind.positional_or_keyword],
            *(stars or (only_named and ["*"])),
            *only_named,
            *(f"**{name}" for name in by_kind[ParameterKind.var_keyword]),
        ]
    )


def _store(commit):
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder) / "release.zip"
        subprocess.run(["git", "archive", "-o", archive, commit], cwd=ROOT, check=True)
        with ZipFile(archive) as files:
            files.extractall(folder)
        description = tomli_w.dumps(describe(folder))
    with (RELEASES / f"{commit}.toml").open("x", encoding="utf-8") as file:
        file.write(f"# Made by `python -m tests.support.surface {commit}`. Never edit it.\n\n")
        file.write(description)


if __name__ == "__main__":
    _store(*sys.argv[1:])
