"""The flight recorder saves when a frame is too slow."""

from specs.hooks.hook import Hook, Phase

HOOKS = [Hook("flight_after_swap", "flight/flight.h", Phase.AFTER, "@swap")]
