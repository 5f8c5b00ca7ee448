"""A teacher's classes: their pupils, set work, live rounds and reports."""
