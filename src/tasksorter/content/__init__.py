"""Data files, read into the objects that the rules use."""
