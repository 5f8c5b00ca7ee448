"""The icon for each type of file."""

_ICONS = {
    **dict.fromkeys((".md", ".markdown", ".txt", ".org", ".taskpaper"), "list/file-list"),
    **dict.fromkeys((".csv", ".tsv", ".xlsx", ".xlsm", ".ods"), "list/file-table"),
    **dict.fromkeys((".json", ".toml"), "list/file-data"),
    **dict.fromkeys((".ics", ".vcs"), "icons/calendar"),
    **dict.fromkeys((".xml", ".gan", ".xer"), "list/file-plan"),
}


def file_icon(suffix: str) -> str:
    return _ICONS.get(suffix.lower(), "list/file")
