"""The game without its window. Start at `core.Core`, which owns everything else here."""
