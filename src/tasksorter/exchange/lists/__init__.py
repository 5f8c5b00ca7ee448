"""Lists of tasks, in the formats that people and other programs keep them in."""
