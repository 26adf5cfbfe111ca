"""A mypy plugin. Left alone, mypy takes a Struct for a dataclass, and `structs.replace` on trust."""

from mypy.plugin import Plugin
from mypy.plugins.dataclasses import replace_function_sig_callback
from mypy.typeops import get_all_type_vars
from mypy.types import Instance, flatten_nested_unions, get_proper_type

ONLY_FOR_DATACLASSES = {f"dataclasses.{name}" for name in ("asdict", "astuple", "replace")}


def refuse_structs(call):
    (given,) = call.arg_types[0]
    bounds = [variable.upper_bound for variable in get_all_type_vars(given)]
    for kind in map(get_proper_type, flatten_nested_unions([given, *bounds])):
        if isinstance(kind, Instance) and kind.type.has_base("msgspec.Struct"):
            call.api.fail(f"{kind.type.name} is a Struct: use msgspec.structs", call.context)
    return call.default_return_type


class Structs(Plugin):
    def get_function_hook(self, fullname):
        return refuse_structs if fullname in ONLY_FOR_DATACLASSES else None

    def get_function_signature_hook(self, fullname):
        return replace_function_sig_callback if fullname == "msgspec.structs.replace" else None


def plugin(_version):
    return Structs
