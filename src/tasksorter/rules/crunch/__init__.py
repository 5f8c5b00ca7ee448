"""Crunch Time: two working weeks in which every tray has a consequence."""
