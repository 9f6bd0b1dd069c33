"""The output folder: its layout, ledgers, journals, corrections and locks."""
