"""A small pack file, as a user might write one."""

SMALL_PACK = """\
id = "chores"
title = "Chores"
place = "home"

[[levels]]
title = "At Home"
place = "home"
terms = { cards = 4, trays = ["now", "drop"] }

[[cards]]
id = "pan"
text = "Your crêpe pan is smoking"
box = "now"
why = "It could catch fire."

[[cards]]
id = "peas"
text = "Count the peas"
box = "drop"
why = "Nobody needs the number."
"""
