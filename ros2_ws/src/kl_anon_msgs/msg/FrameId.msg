# A frame's identity. Header stamps cannot serve, as they may be zero, repeat or jump back.

string stream   # a bag's topic, or a live camera's name
int64 index     # position among the stream's input pictures, those left out included
int64 stamp_ns  # when it was recorded or received, in nanoseconds since the epoch
string extra    # see Findings
