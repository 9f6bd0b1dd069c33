"""Sets Fast DDS or Cyclone DDS up so that raw frames stay on this host."""

import atexit
import os
import re
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

from ament_index_python import get_package_share_directory

_FIRST_PORT, _PORTS_PER_DOMAIN = 7411, 250  # of the RTPS standard
_PARTICIPANTS = 32  # as many as a node looks for with ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST
_SMALL_SEGMENT = 8 << 20  # bytes; Fast DDS takes no less than the profile's maxMessageSize
_CYCLONE = "rmw_cyclonedds_cpp"
# Each of these would replace the profile's transports or its discovery.
_OVERRIDING = (
    "ROS_LOCALHOST_ONLY",
    "ROS_STATIC_PEERS",
    "ROS_DISCOVERY_SERVER",
    "ROS_SUPER_CLIENT",
    "FASTDDS_ENVIRONMENT_FILE",
    "FASTDDS_BUILTIN_TRANSPORTS",
    "FASTDDS_DEFAULT_PROFILES_FILE",
    "RMW_FASTRTPS_USE_QOS_FROM_XML",
)


def confine(sends_pictures: bool = True) -> None:
    """Call it before `rclpy.init`. It keeps the user's choice of Cyclone, and overrides the rest of their set-up."""
    own = os.environ.get("KL_ANON_DDS_PROFILE")
    if own and not Path(own).is_file():  # Fast DDS would go on with every interface open
        sys.exit(f"kl-anon: the DDS profile {own} does not exist")
    for name in _OVERRIDING:
        os.environ.pop(name, None)
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "SYSTEM_DEFAULT"  # as would its other values
    if b"<CycloneDDS" in Path(own).read_bytes() if own else os.environ.get("RMW_IMPLEMENTATION") == _CYCLONE:
        os.environ.update(RMW_IMPLEMENTATION=_CYCLONE, CYCLONEDDS_URI=own or str(_config("private_cyclone.xml")))
    else:
        os.environ.update(
            RMW_IMPLEMENTATION="rmw_fastrtps_cpp",
            FASTRTPS_DEFAULT_PROFILES_FILE=own or _private_profile(sends_pictures),
            SKIP_DEFAULT_XML_FILE="1",
            RMW_FASTRTPS_USE_QOS_FROM_XML="0" if own else "1",
        )


def _config(name: str) -> Path:
    return Path(get_package_share_directory("kl_anon_nodes"), "config", name).resolve(strict=True)


def _private_profile(sends_pictures: bool) -> str:
    """The package's profile with a participant id, in a file that ends with this process."""
    text = _config("private.xml").read_text()
    if not sends_pictures:  # a segment is the sender's, and takes all of its memory from the start
        text = re.sub(r"(?<=<segment_size>)\d+", str(_SMALL_SEGMENT), text)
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
