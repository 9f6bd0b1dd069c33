"""A person's decisions about flagged frames, and the output that follows from them.

`session` takes the decisions, which `server` offers to a browser. `footage` shows the anonymised frames, and
`applying` renders them again. No model is loaded.
"""
