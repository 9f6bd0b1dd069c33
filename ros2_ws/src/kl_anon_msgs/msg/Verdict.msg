# The audit of one redacted frame. Without flags it is of high confidence.

std_msgs/Header header  # the image's
FrameId id
Flag[] flags
uint32 paper_vehicle_findings  # what the paper's two rules count, whichever rules made the flags
uint32 paper_person_findings
float64 masked_area  # the share of the frame's pixels, 0 to 1
