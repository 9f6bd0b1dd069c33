"""What the tests of a graph within a vehicle's stack share."""

from kl_anon_nodes.pictures import rgb_image
from std_msgs.msg import Header

from tests.core.stand_ins import scene
from tests.ros.harness import PATIENT
from tests.ros.launch_files import included
from tests.ros.models import FAST

TOPIC = "/driver/image_raw"


def image(rgb=None):
    return rgb_image(scene() if rgb is None else rgb, Header(frame_id="driver"))


def attached(**arguments):
    """The processes of `attach.launch.py`, in one unless `one_process` says otherwise."""
    usual = {"topic": f"front={TOPIC}", "one_process": True, "look_ahead": 0, "fps": 5}
    return included("attach", **FAST | PATIENT | usual | arguments)
