"""What is true, whatever is on screen: stamped moves in, events out, integers throughout."""
