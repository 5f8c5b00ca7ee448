"""One Arcade View for each place, assembled from presenters and widgets."""
