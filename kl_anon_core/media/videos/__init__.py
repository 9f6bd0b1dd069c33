"""Video files, through PyAV. `video.Video` is the recording; the other modules each do one step for it."""
