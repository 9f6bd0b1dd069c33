# A frame's identity. Header stamps cannot serve, as they may be zero, repeat or jump back.

int64 NO_STAMP=-9223372036854775807

string stream   # a bag's topic, a video's track, or a live camera's name
int64 index     # position among the stream's input pictures, those left out included
int64 stamp_ns  # when it was recorded or received, in nanoseconds since the epoch; or NO_STAMP
string name     # a still's path relative to its input
