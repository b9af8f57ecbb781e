"""Which contexts have a constant or a command, as gl.xml tells."""

from collections import defaultdict
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

NEVER = 1000


@dataclass
class Requirement:
    """A context has the thing if it reaches the version of its API, or has an extension."""

    version: int = NEVER  # 33 for 3.3
    es_version: int = NEVER  # from 2.0 on
    in_es1: bool = False
    legacy: bool = False  # the core profile has dropped it
    extensions: set[str] = field(default_factory=set)
    es_extensions: set[str] = field(default_factory=set)

    def either(self, other: "Requirement") -> "Requirement":
        return Requirement(min(self.version, other.version), min(self.es_version, other.es_version),
                           self.in_es1 or other.in_es1, self.legacy or other.legacy,
                           self.extensions | other.extensions,
                           self.es_extensions | other.es_extensions)


def read_requirements(root: Element) -> dict[str, Requirement]:
    """By the name of a constant, a command, a version or an extension."""
    found: dict[str, Requirement] = defaultdict(Requirement)
    for feature in root.iterfind("feature"):
        _add_feature(found, feature)
    for extension in root.iterfind("extensions/extension"):
        _add_extension(found, extension)
    return dict(found)


def _names(block: Element) -> list[str]:
    return [item.get("name", "") for item in block if item.tag in ("enum", "command")]


def _add_feature(found: dict[str, Requirement], feature: Element) -> None:
    api, number = feature.get("api"), round(10 * float(feature.get("number", "0")))
    names = [name for block in feature.iterfind("require") for name in _names(block)]
    for name in [feature.get("name", ""), *names]:
        requirement = found[name]
        if api == "gl":
            requirement.version = min(requirement.version, number)
            requirement.legacy = False
        elif api == "gles2":
            requirement.es_version = min(requirement.es_version, number)
        elif api == "gles1":
            requirement.in_es1 = True
    for block in feature.iterfind("remove"):
        for name in _names(block):
            found[name].legacy = True


def _add_extension(found: dict[str, Requirement], extension: Element) -> None:
    own_name, supported = extension.get("name", ""), extension.get("supported", "")
    blocks = [(block.get("api", supported), _names(block))
              for block in extension.iterfind("require")]
    for apis, names in [(supported, [own_name]), *blocks]:
        for name in names:
            if {"gl", "glcore"} & set(apis.split("|")):
                found[name].extensions.add(own_name)
            if "gles" in apis:
                found[name].es_extensions.add(own_name)
