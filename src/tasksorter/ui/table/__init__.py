"""The card and four trays, wherever cards are sorted."""
