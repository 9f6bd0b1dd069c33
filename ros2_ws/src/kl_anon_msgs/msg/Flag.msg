# Something that a person should look at.

string reason
float64[4] box  # left, top, right, bottom in pixels of the upright picture
float64 risk    # 0 to 1
int32 track     # -1 for none
