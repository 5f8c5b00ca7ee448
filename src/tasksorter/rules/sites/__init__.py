"""Site Manager: plan a building site on its crews' lanes, and run it day by day."""
