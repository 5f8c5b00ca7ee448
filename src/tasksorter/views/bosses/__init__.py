"""The stage of WANTED posters, and the face-off before a fight."""
