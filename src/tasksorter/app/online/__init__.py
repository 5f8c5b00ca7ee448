"""A player's dealings with a server: account, sync, leaderboards and duels."""
