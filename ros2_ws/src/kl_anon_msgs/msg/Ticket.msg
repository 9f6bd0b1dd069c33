# Travels with a frame through every stage, and comes back to its source as a receipt.
# Pixels and detections pair by `source` and `number`.

uint8 FRAME=0
uint8 RECEIPT=1  # follows a frame that persistence has taken in, while the frame itself may wait there
uint8 PROBE=2    # returns only if every stage is up; what was sent before it and has not returned is lost
uint8 END=3      # the source has no more frames
uint8 kind

string source    # the node that let the frame in
uint64 run       # changes when that node starts again
uint64 number    # rises with each ticket of a source

# Frames only
FrameId id
uint64 position         # among the frames that this run let in; the same when a frame is sent again
string camera           # the namespace of its output topics
std_msgs/Header header  # the input's
int64 entered_ns        # when the source received it, in nanoseconds since the epoch
uint16 rotation         # clockwise degrees that make its picture upright
string left_out         # why a stage gave it up; later stages then pass on the ticket alone
string video_type       # if it came on a video topic: that topic's message type,
string video_codec      # and h264 or hevc

# Probes and ends only. A live source also gives its `camera`.
string settings        # the source's as a JSON object, which every stage must share
ModelInfo[] models     # each stage adds its own
string[] changes       # each node adds a sentence for every setting that was changed while it ran
uint64 frames_read     # by a live source so far
string[] drop_reasons  # why it dropped frames, and how many for each reason
uint64[] drop_counts
