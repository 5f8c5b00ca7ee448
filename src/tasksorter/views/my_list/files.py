"""A file's picture, and its name cut to length."""

_PICTURES = {
    **dict.fromkeys((".md", ".markdown", ".txt"), "list/file-list"),
    **dict.fromkeys((".csv", ".tsv"), "list/file-table"),
    **dict.fromkeys((".json", ".toml"), "list/file-data"),
    **dict.fromkeys((".ics", ".vcs"), "icons/calendar"),
    ".xml": "list/file-plan",
}


def file_picture(suffix: str) -> str:
    return _PICTURES.get(suffix.lower(), "list/file")


def shortened(name: str, longest: int) -> str:
    """With its middle left out, since names tend to differ at their ends."""
    half = longest // 2
    return name if len(name) <= longest else f"{name[: half - 1]}…{name[-half:]}"
