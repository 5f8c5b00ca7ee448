"""The server: accounts, cloud saves, leaderboards and duels. It needs the `server` extra."""
