"""Reads and writes recordings. Knows nothing of detection."""
