"""Reads gl.xml, glx.xml and egl.xml, with no knowledge beyond theirs."""

import re
import xml.etree.ElementTree as ElementTree
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from specs.model import Api, Command, Constant, Kind, Meaning, Name, Param, SpecError
from specs.requirements import Requirement, read_requirements
from specs.rules import Array, Text
from specs.types import CHARACTERS, bare, make_param, set_rule

_KINDS = {
    "buffer": Kind.BUFFER,
    "display list": Kind.LIST,
    "framebuffer": Kind.FRAMEBUFFER,
    "program": Kind.PROGRAM,
    "program pipeline": Kind.PIPELINE,
    "query": Kind.QUERY,
    "renderbuffer": Kind.RENDERBUFFER,
    "sampler": Kind.SAMPLER,
    "shader": Kind.PROGRAM,
    "sync": Kind.SYNC,
    "texture": Kind.TEXTURE,
    "transform feedback": Kind.TRANSFORM_FEEDBACK,
    "vertex array": Kind.VERTEX_ARRAY,
}
_MEANINGS = {"GLenum": Meaning.ENUM, "EGLenum": Meaning.ENUM, "GLbitfield": Meaning.BITS}
_USABLE_LENGTH = re.compile(r"\w+( ?\* ?\w+)*")


@dataclass
class Token:
    """A constant, with what tells whether it is the best name for its value."""

    constant: Constant
    groups: list[str]
    is_bit: bool
    core: bool


@dataclass
class Registry:
    commands: list[Command] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    typedefs: list[str] = field(default_factory=list)
    requirements: dict[str, Requirement] = field(default_factory=dict)


def read(folder: Path) -> Registry:
    registry = Registry()
    for api in Api:
        path = folder / f"{api.value}.xml"
        try:
            root = ElementTree.parse(path).getroot()
        except (OSError, ElementTree.ParseError) as error:
            raise SpecError(f"cannot read {path}: {error}") from error
        core = {item.get("name", "") for item in root.iterfind("feature/require/enum")}
        commands = [_command(api, element) for element in root.iterfind("commands/command")]
        _add_providers(root, {command.name: command for command in commands})
        registry.commands += commands
        registry.tokens += _tokens(api, root, core)
        registry.typedefs += _typedefs(root)
        if api is Api.GL:
            registry.requirements = read_requirements(root)
    registry.commands.sort(key=lambda command: command.name)
    _follow_aliases(registry.commands)
    return registry


def _add_providers(root: Element, commands: dict[str, Command]) -> None:
    for provider in root.findall("feature") + root.findall("extensions/extension"):
        names = {item.get("name", "") for item in provider.iterfind("require/command")}
        for name in names & commands.keys():
            commands[name].providers.append(provider.get("name", ""))


def _typedefs(root: Element) -> list[str]:
    """Types that other headers would declare have no name element."""
    texts = ["".join(item.itertext()).strip() for item in root.iterfind("types/type")
             if item.find(".//name") is not None or item.get("name") == "GLhandleARB"]
    return [text for text in texts if not text.startswith("#define")]


def _tokens(api: Api, root: Element, core: set[str]) -> list[Token]:
    tokens = []
    for block in root.iterfind("enums"):
        for item in block.iterfind("enum"):
            name, text = item.get("name", ""), item.get("value", "")
            cast = re.fullmatch(r"EGL_CAST\((\w+), ?(.+)\)", text)
            number = int(text, 0) if re.fullmatch(r"-?\d\w*", text) else None
            c_value = f"(({cast[1]}){cast[2]})" if cast else text + item.get("type", "").upper()
            if text.startswith("-"):
                c_value = f"({c_value})"
            groups = f"{item.get('group', '')},{block.get('group', '')}".split(",")
            tokens.append(Token(Constant(name, api, c_value, number), list(filter(None, groups)),
                                block.get("type") == "bitmask", name in core))
    return tokens


def _command(api: Api, element: Element) -> Command:
    proto = element.find("proto")
    if proto is None:
        raise SpecError(f"a command in {api.value}.xml has no proto")
    result = _param(proto)
    name, result.name = result.name, "result"
    alias = element.find("alias")
    canonical = name if alias is None else alias.get("name", name)
    items = element.findall("param")
    command = Command(name, api, [_param(item) for item in items], result, canonical)
    for param, item in zip(command.params, items):
        if param.name == "result":
            param.name = "results"
        _apply_length(command, param, item.get("len", ""))
    return command


def _param(element: Element) -> Param:
    name = element.findtext("name", "")
    before, _, after = "".join(element.itertext()).rpartition(name)
    c_type = " ".join((before + ("*" if "[" in after else "")).replace("*", " * ").split())
    param = make_param(name, c_type.replace("* *", "**").replace("* const", "*const"))
    param.meaning = _MEANINGS.get(param.element or bare(c_type), param.meaning)
    param.group = element.get("group")
    kind = _KINDS.get(element.get("class", ""))
    param.names = Name(kind) if kind else None
    return param


def _apply_length(command: Command, param: Param, length: str) -> None:
    if param.element is None:
        return
    factors = [factor.strip() for factor in length.split("*")]
    numbers = {value.name for value in command.params if value.element is None}
    usable = _USABLE_LENGTH.fullmatch(length) and all(f.isdigit() or f in numbers for f in factors)
    if param.element in CHARACTERS:
        if usable or param.c_type.startswith("const"):
            set_rule(param, Text(length if usable else None))
    elif usable:
        set_rule(param, Array(" * ".join(factors)))


def _follow_aliases(commands: list[Command]) -> None:
    """An alias may name another alias."""
    canonical = {command.name: command.canonical for command in commands}
    for command in commands:
        command.canonical = canonical.get(command.canonical, command.name)
