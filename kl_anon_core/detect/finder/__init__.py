"""The finder: one small network that gives plates, heads, vehicles and people."""
