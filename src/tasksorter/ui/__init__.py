"""Widgets, focus, sheets, navigation, and the desk's props and characters."""
