"""The image formats behind `image_files`. Each module for one has `read(format, data, options)`."""
