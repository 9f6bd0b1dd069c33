"""What the recorder writes: a copy of the played bag, or a live ride."""
