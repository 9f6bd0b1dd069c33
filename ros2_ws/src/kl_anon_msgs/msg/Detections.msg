# Parallel arrays with one row for each object.

float32[] boxes   # left, top, right, bottom of each, in pixels of the upright picture
float32[] scores  # 0 to 1
string[] labels   # vehicle, person, plate, head or region
string[] origins  # the evidence, such as part_finder, grounding_dino or interpolated
bool[] rejected   # a candidate that is kept for the audit but not masked
int32[] tracks    # -1 for none
int32[] carriers  # the track of the vehicle or person that a plate or head belongs to; -1 for none
int16[] tilts     # degrees by which a box is turned clockwise about its centre
