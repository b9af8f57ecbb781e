"""What the registry lacks, a module a topic.

A module may list entries of specs.entries in ENTRIES, records of the tracer's own in EVENTS, what
calls do in EFFECTS (specs.declarations), and what their targets mean in TARGETS (specs.effects).
"""
