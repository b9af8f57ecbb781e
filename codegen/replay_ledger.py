"""The function of replay/state/ledgers.h that tells a ledger of the call in progress."""

from collections import defaultdict

from codegen.replay_expressions import hook_arguments
from codegen.text import source
from specs.ledger import ledger_calls
from specs.model import Specs
from specs.patterns import Match


def emit(specs: Specs) -> str:
    cases: dict[str, list[str]] = defaultdict(list)
    calls = ledger_calls(specs)
    for command in specs.commands:
        statements = []
        for call in calls.get(command.name, []):
            # The replayer has every handle as a number already.
            words = call.arguments.replace("handle(", "").replace(")", "")
            arguments = hook_arguments(Match(command, command), words, "args")
            statements.append(f"if ({'' if call.before else '!'}before) "
                              f"{call.function}({', '.join(filter(None, ['ledger', arguments]))});")
        if statements:
            cases[" ".join(statements)].append(f"case {command.c_id}:")
    return source(["state/ledgers.h"], [
        "void replay_ledger_tell(struct gl_ledger *ledger, enum gl_id id,",
        "                        const union replay_arg *args, bool before)",
        "{", "switch (id) {",
        *(f"{' '.join(labels)} {body} break;" for body, labels in cases.items()),
        "default: break;", "}", "}",
    ])
