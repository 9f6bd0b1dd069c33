"""Reads and writes the files of a bag. Knows nothing of what the messages mean.

The libraries' readers give up at the first damage, and their writers lose fields, so records are handled here.
"""
