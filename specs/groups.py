"""Builds the groups that name enum values."""

from collections import defaultdict
from collections.abc import Iterable

from specs.model import Api, Group, Meaning, Param
from specs.patterns import VENDOR_SUFFIX
from specs.registry import Token

ROOTS = {Api.GL: "GLenum", Api.GLX: "GLXenum", Api.EGL: "EGLenum"}
# Outside this range a value has many unrelated names, so only a narrower group may name it.
_UNAMBIGUOUS = range(0x100, 0xFFFFFFFF)
_SUFFIX_RANKS = {"": 0, "ARB": 1, "KHR": 2, "EXT": 3, "OES": 4}


def _rank(token: Token) -> tuple[bool, int]:
    suffix = VENDOR_SUFFIX.search(token.constant.name.rpartition("_")[2])
    vendor = suffix[0] if suffix and suffix.start() == 0 else ""
    return not token.core, _SUFFIX_RANKS.get(vendor, len(_SUFFIX_RANKS))


def best_names(tokens: Iterable[Token]) -> dict[int, str]:
    """A core name wins, then the widest vendor's, then the registry's first."""
    names: dict[int, str] = {}
    for token in sorted(tokens, key=_rank):
        value = token.constant.value
        if value is not None:
            names.setdefault(value & 0xFFFFFFFF if value < 0 else value, token.constant.name)
    return names


def registry_groups(tokens: list[Token]) -> dict[str, Group]:
    groups = {}
    for api, root in ROOTS.items():
        names = best_names(t for t in tokens if t.constant.api is api and not t.is_bit)
        groups[root] = Group(root, None, {value: name for value, name in names.items()
                                          if value in _UNAMBIGUOUS})
    members = defaultdict(list)
    for token in tokens:
        for name in token.groups:
            members[name].append(token)
    for name, group_tokens in members.items():
        is_mask = any(token.is_bit for token in group_tokens)
        fallback = None if is_mask else ROOTS[group_tokens[0].constant.api]
        groups[name] = Group(name, fallback, best_names(group_tokens))
        if fallback:
            _drop_suffixes(groups[name], groups[fallback])
    return groups


def _drop_suffixes(group: Group, root: Group) -> None:
    """Some groups list only a vendor's spelling of a name that has since become core."""
    for value, name in group.members.items():
        if name.rpartition("_")[0] == root.members.get(value):
            group.members[value] = root.members[value]


def settle_group(param: Param, api: Api, groups: dict[str, Group]) -> None:
    """The registry also uses `group` for notes that name no enums, such as CoordF."""
    known = param.group in groups
    if param.meaning is Meaning.ENUM and not known:
        param.group = ROOTS[api]
    elif param.meaning is Meaning.BITS and not known:
        param.meaning, param.group = Meaning.PLAIN, None
    elif param.meaning in (Meaning.PLAIN, Meaning.BOOL):
        param.group = None
