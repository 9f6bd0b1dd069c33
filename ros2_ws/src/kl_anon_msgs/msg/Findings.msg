# A frame's detections. Holds no pixels.

FrameId id
uint32[2] size  # upright width and height in pixels
Detections detections
bool skipped    # it is no key frame, so the slow detectors did not look at it
