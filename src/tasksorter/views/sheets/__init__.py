"""Sheets that any view may open."""
