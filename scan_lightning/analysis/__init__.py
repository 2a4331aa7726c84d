"""From many predictions to figures: flat columns, counts by group and period, findings and recurring phrases."""
