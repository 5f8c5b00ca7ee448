"""Relay: put the steps of building jobs in working order against a stopwatch."""
