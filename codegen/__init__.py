"""Emitters that turn the specs into C, one an output."""
