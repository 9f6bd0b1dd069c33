# A frame's detections. Holds no pixels.

FrameId id
uint32[2] size  # upright width and height in pixels
Detections detections
string extra    # the core's fields that this message has no field for, as a JSON object; empty if none
bool skipped  # it is no key frame, so the slow detectors did not look at it
