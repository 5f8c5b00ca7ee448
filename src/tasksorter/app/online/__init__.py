"""Online play as screens see it: plain state, brought up to date once a frame."""
