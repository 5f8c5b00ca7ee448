"""The screens of Relay."""
