"""Settings for bags."""

from kl_anon_core.settings.section import Section


class BagSettings(Section):
    """Bags"""

    drop_topics: tuple[str, ...] = ()
    """Topics to leave out of the output. * stands for any text, as in '/gps/*'."""
    depth_topics: tuple[str, ...] = ()
    """Topics whose 16-bit or floating-point images are depth although their names do not say so. They are copied."""
