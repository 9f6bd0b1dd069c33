"""Models that find vehicles, people, plates and heads."""
