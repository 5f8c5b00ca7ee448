"""The screens of Site Manager."""
