"""The table of replay/experiment/traits.h."""

from collections import defaultdict

from codegen.replay_expressions import place
from codegen.text import source
from specs.experiments import COUNTED_DRAWS, EVENT_TRAITS, TRAITS
from specs.model import Api, Specs
from specs.patterns import Index


def emit(specs: Specs) -> str:
    index = Index(specs.commands)
    traits: dict[str, list[str]] = defaultdict(list)
    places: dict[str, list[str]] = defaultdict(list)
    for trait, commands in TRAITS.items():
        for match in index.select(commands):
            traits[match.command.c_id].append(trait.name)
    for event in specs.events:
        if event.name in EVENT_TRAITS:
            traits[event.c_id].append(EVENT_TRAITS[event.name].name)
    for command in specs.commands:
        if command.api is not Api.GL:
            traits[command.c_id] = ["IS_WINDOW_SYSTEM"]
    for draw in COUNTED_DRAWS:
        for match in index.select(draw.commands):
            params = match.find(draw.count), match.find(draw.instances)
            places[match.command.c_id] = [str(place(match.command, param) + 1) if param else "0"
                                          for param in params]
    return source(["experiment/traits.h"], [
        "const struct experiment_traits experiment_traits[GL_SIGNATURE_COUNT] = {",
        *(f"    [{c_id}] = {{{' | '.join('TRAIT_' + name for name in names)}, "
          f"{', '.join(places[c_id] or ['0', '0'])}}}," for c_id, names in traits.items()),
        "};",
    ])
