"""One module for each executable. That of `blur` holds `BlurNode`, and so on."""
