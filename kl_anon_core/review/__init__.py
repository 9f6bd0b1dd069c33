"""A person's decisions about flagged frames, and the output that follows from them.

`session` takes the decisions, which `corrections` saves and `server` offers to a browser. `footage` shows the
anonymised frames, in which `following` tracks a drawn mask. `applying` renders again.
No model is loaded.
"""
