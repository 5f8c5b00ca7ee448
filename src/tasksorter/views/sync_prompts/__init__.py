"""Sheets and notices about the account that can open over any view."""
