"""Controls that work by mouse, keyboard or controller."""
