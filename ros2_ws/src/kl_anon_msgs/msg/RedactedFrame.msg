# A frame with its masks drawn.

Ticket ticket
Findings findings
Picture picture               # as it was published
sensor_msgs/Image[<=1] drawn  # for the auditor: a compressed picture, upright, before it was compressed again
Verdict verdict               # filled in by the auditor
