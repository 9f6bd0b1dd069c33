"""Finds the pictures in serialised messages and puts redacted ones in their place. Knows nothing of files."""
