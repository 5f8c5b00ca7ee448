"""The icon for each type of file."""

_ICONS = {
    **dict.fromkeys((".md", ".markdown", ".txt"), "list/file-list"),
    **dict.fromkeys((".csv", ".tsv"), "list/file-table"),
    **dict.fromkeys((".json", ".toml"), "list/file-data"),
    **dict.fromkeys((".ics", ".vcs"), "icons/calendar"),
    ".xml": "list/file-plan",
}


def file_icon(suffix: str) -> str:
    return _ICONS.get(suffix.lower(), "list/file")
