"""Every setting, declared once for flags, YAML files, ROS parameters and the Python API."""

from kl_anon_core.settings.loading import Settings, load_settings

__all__ = ["Settings", "load_settings"]
