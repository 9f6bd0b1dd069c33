"""From the paths that a user names to recordings: `finding` lists each as a `source`, and `checks` opens it."""
