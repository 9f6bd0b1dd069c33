"""One module for each executable. Each names its node `NODE`."""
