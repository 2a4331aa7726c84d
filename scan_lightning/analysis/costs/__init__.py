"""Ratings, and what each kind of complaint takes off them."""
