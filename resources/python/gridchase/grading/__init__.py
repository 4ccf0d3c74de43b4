"""Plays programs against each other or against our strategies, and reports on a class."""
