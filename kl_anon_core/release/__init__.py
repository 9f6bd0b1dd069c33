"""Makes what may be published out of an output folder.

`releasing` lists the `contents`, which are the anonymised files and the `side_files` that pass `vetting`. It brings the
`destination` up to date with them, and adds the `statement`. `export/` writes the boxes in other tools' formats.
"""
