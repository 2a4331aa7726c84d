"""Texts that a person has checked: how they are drawn, and how they correct the counts."""
