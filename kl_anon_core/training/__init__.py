"""Trains and evaluates the part finder."""
