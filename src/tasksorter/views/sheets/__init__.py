"""Sheets that any place may open."""
