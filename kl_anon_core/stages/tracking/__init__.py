"""Follows objects and the camera from frame to frame."""
