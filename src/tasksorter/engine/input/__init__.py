"""Mouse, keyboard and controllers, turned into one stream of actions."""
