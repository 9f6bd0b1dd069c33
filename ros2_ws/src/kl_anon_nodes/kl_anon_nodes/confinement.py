"""Sets Fast DDS up so that raw frames stay on this host."""

import atexit
import os
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

from ament_index_python import get_package_share_directory

_FIRST_PORT, _PORTS_PER_DOMAIN = 7411, 250  # of the RTPS standard
_PARTICIPANTS = 32  # as many as a node looks for with ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST


def confine() -> None:
    """Call it before `rclpy.init`. It overrides whatever DDS set-up the user's other nodes have."""
    profile = os.environ.get("KL_ANON_DDS_PROFILE") or _private_profile()
    if not Path(profile).is_file():  # Fast DDS would go on with every interface open
        sys.exit(f"kl-anon: the DDS profile {profile} does not exist")
    os.environ.update(
        RMW_IMPLEMENTATION="rmw_fastrtps_cpp",
        FASTRTPS_DEFAULT_PROFILES_FILE=profile,
        SKIP_DEFAULT_XML_FILE="1",
        ROS_AUTOMATIC_DISCOVERY_RANGE="SYSTEM_DEFAULT",  # the others would replace the profile's transports
    )


def _private_profile() -> str:
    """The package's profile with a participant id, in a file that ends with this process."""
    text = Path(get_package_share_directory("kl_anon_nodes"), "config", "private.xml").read_text()
    with NamedTemporaryFile("w", prefix="kl_anon_", suffix=".xml", delete=False) as file:
        file.write(text.replace("<rtps>", f"<rtps><participantID>{_unused_id()}</participantID>"))
    atexit.register(Path(file.name).unlink, missing_ok=True)
    return file.name


def _unused_id() -> int:
    """A node that takes over a killed one's shared-memory port may never get data, as senders keep the old port."""
    first_port = _FIRST_PORT + _PORTS_PER_DOMAIN * int(os.environ.get("ROS_DOMAIN_ID") or 0)
    ports = [Path(f"/dev/shm/fastrtps_port{first_port + 2 * number}") for number in range(_PARTICIPANTS)]
    # If killed nodes have left all of them behind, the oldest is the likeliest to be forgotten.
    return min(range(_PARTICIPANTS), key=lambda number: _made_at(ports[number]))


def _made_at(port: Path) -> float:
    try:
        return port.stat().st_ctime
    except OSError:
        return 0
