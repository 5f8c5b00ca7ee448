"""The server: accounts, cloud saves, boards, duels and classes. It needs the `server` extra."""
