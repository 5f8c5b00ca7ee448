"""Controls that look like things on a desk and work by mouse, keyboard or controller."""
