"""The folders of sprites that the teacher's page may use. The build reads this file by itself."""

FOLDERS = (
    *("app", "backgrounds", "card", "home", "icons", "list", "online", "paper", "props"),
    *("traps", "trays", "hero-scout", "hero-inventor", "hero-stargazer", "hero-artist"),
)
