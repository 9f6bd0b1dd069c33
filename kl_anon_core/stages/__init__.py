"""The steps after detection: arrays in, arrays out, no I/O."""
