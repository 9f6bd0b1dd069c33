"""Settings for bags."""

from kl_anon_core.settings.section import Section


class BagSettings(Section):
    """Bags"""

    drop_topics: tuple[str, ...] = ()
    """Topics to leave out of the output."""
