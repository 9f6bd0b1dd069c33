"""Takes recordings through the pipeline into an output folder.

`running` hands each recording to a `worker`, here or on a `cluster`. The worker makes the two `passes` over it, and
keeps a journal from which they can be resumed. The second pass is `writing`, which a review uses too, and so
does `restyling`, for a finished recording whose masks are wanted in another style.
"""

from kl_anon_core.run.running import anonymise

__all__ = ["anonymise"]
