"""The image formats behind `image_files`, a module for each way of reading and writing."""
