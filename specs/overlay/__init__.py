"""What the registry lacks, a module a topic.

A module lists entries of specs.entries in ENTRIES, records of the tracer's own in EVENTS, or both.
"""
