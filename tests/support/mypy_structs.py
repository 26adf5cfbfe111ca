"""A mypy plugin. Alone, mypy takes a Struct for a dataclass, and `structs.replace` on trust."""

from functools import partial

from mypy.plugin import Plugin
from mypy.plugins.dataclasses import replace_function_sig_callback
from mypy.types import Instance, TypeVarType, flatten_nested_unions, get_proper_type

MODULES = ("dataclasses", "msgspec.structs")
NAMES = ("asdict", "astuple", "replace")


def require_its_own_kind(module, call):
    for given in map(get_proper_type, flatten_nested_unions(call.arg_types[0])):
        kind = get_proper_type(given.upper_bound) if isinstance(given, TypeVarType) else given
        if isinstance(kind, Instance):
            right = MODULES[kind.type.has_base("msgspec.Struct")]
            if right != module:
                call.api.fail(f"For {kind.type.name}, take this from {right}", call.context)
    return call.default_return_type


class Structs(Plugin):
    def get_function_hook(self, fullname):
        module, _, name = fullname.rpartition(".")
        return (
            partial(require_its_own_kind, module) if module in MODULES and name in NAMES else None
        )

    def get_function_signature_hook(self, fullname):
        return replace_function_sig_callback if fullname == "msgspec.structs.replace" else None


def plugin(_version):
    return Structs
