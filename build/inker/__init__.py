"""Turns plain SVG drawings into marker-inked sprites. docs/art.md describes the conventions."""
