"""Fixes for faults that one operating system, or a library on it, has. Each gives its reason."""
