"""Other people's DDS set-ups, and what is lost on the way from their drivers."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from kl_anon_nodes.confinement import confine
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import Image

from kl_anon_core.nodes import Drop
from tests.core.stand_ins import scene
from tests.ros.harness import DEADLINE, values_of
from tests.ros.outputs import report_of
from tests.ros.vehicle import TOPIC, attached, image

WARN, ERROR = DiagnosticStatus.WARN, DiagnosticStatus.ERROR
DRIVER = [sys.executable, "-m", "tests.ros.driver", "64", "48"]
LISTENER = """
import rclpy
from sensor_msgs.msg import Image

rclpy.init()
node = rclpy.create_node("listener")
node.create_subscription(Image, "/anonymised/front/image", lambda _: print("an image has come", flush=True), 1)
rclpy.spin(node)
"""
SERVER = """<dds xmlns="http://www.eprosima.com"><profiles>
<participant profile_name="server" is_default_profile="true"><rtps>
  <prefix>44.53.00.5f.45.50.52.4f.53.49.4d.41</prefix>
  <builtin>
    <discovery_config><discoveryProtocol>SERVER</discoveryProtocol></discovery_config>
    <metatrafficUnicastLocatorList>
      <locator><udpv4><address>127.0.0.1</address><port>11811</port></udpv4></locator>
    </metatrafficUnicastLocatorList>
  </builtin>
</rtps></participant>
</profiles></dds>"""


def test_loss_is_counted_for_its_topic_with_a_remedy(quick, tmp_path):
    sent = quick.listen(Image, TOPIC, id)
    quick.drive(TOPIC, [image(np.tile(scene(), (3, 4, 1)))])
    images = quick.listen(Image, "front/image", id)
    quick.start(*attached(out=tmp_path / "rides", stall_timeout=DEADLINE, fps=1))
    quick.until_more(images, 1)
    quick.processes["together"].send_signal(signal.SIGSTOP)
    quick.until_more(sent, 40)  # more than the queues and the shared memory hold
    quick.processes["together"].send_signal(signal.SIGCONT)

    status = quick.until_status("intake_front", WARN, f"messages of {TOPIC} are lost on the way; make its publisher")
    assert int(values_of(status)[f"lost: {TOPIC}"]) == int(values_of(status)[f"dropped: {Drop.IN_TRANSPORT}"]) > 0
    quick.interrupt()
    [audit] = report_of(next((tmp_path / "rides").iterdir()))["recordings"]
    assert audit["streams"]["/kl_anon/front/image"]["left_out"][Drop.IN_TRANSPORT] > 0


def test_a_driver_with_its_own_shared_memory_is_reported_with_the_remedy(quick):
    container = ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs tmpfs /dev/shm && exec "$@"', "sh"]
    if subprocess.run([*container, "true"], check=False).returncode:
        pytest.skip("this system allows no mount namespace")
    quick.start(*attached(stall_timeout=2))
    quick.until_status("intake_front", ERROR, f"nobody publishes {TOPIC}; its publisher must be on this host")
    quick.spawn("driver", [*container, *DRIVER])
    status = quick.until_status("intake_front", ERROR, "must share /dev/shm")
    assert values_of(status)[f"received: {TOPIC}"] == "0"


@pytest.mark.parametrize(
    "shell",
    [{"ROS_DISCOVERY_SERVER": "127.0.0.1:11811", "FASTDDS_BUILTIN_TRANSPORTS": "UDPv4"}, {"ROS_LOCALHOST_ONLY": "1"}],
    ids=lambda shell: next(iter(shell)),
)
def test_the_shell_neither_parts_the_nodes_nor_opens_their_sockets(quick, shell):
    quick.drive(TOPIC, [image()], qos_profile_sensor_data)
    images = quick.listen(Image, "front/image", id)
    quick.start(*attached(one_process=False), **shell)
    quick.until_more(images, 2)
    sockets = [one for process in quick.processes.values() for one in psutil.Process(process.pid).net_connections()]
    assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1", "239.255.0.1"}  # and the discovery group


def test_the_gateway_reaches_the_clients_of_a_discovery_server(quick, tmp_path):
    (tmp_path / "server.xml").write_text(SERVER)
    listener = [sys.executable, "-c", LISTENER]
    quick.spawn("server", listener, FASTRTPS_DEFAULT_PROFILES_FILE=str(tmp_path / "server.xml"))
    quick.drive(TOPIC, [image()])
    quick.start(*attached(share=True), ROS_DISCOVERY_SERVER="127.0.0.1:11811")
    quick.until(lambda: "an image has come" in quick.logs())


def test_a_cyclone_driver_is_heard_through_the_largest_socket_buffers(quick):
    images = quick.listen(Image, "front/image", id)
    quick.start(*attached())
    [profile] = Path(os.environ["FASTRTPS_DEFAULT_PROFILES_FILE"]).parent.glob("*cyclone.xml")
    quick.spawn("driver", [sys.executable, "-m", "tests.ros.cyclone_driver"], CYCLONEDDS_URI=str(profile))
    quick.until_more(images, 5)
    # An image's fragments come in a burst, and what the buffer cannot hold is lost.
    sockets = subprocess.check_output(["ss", "--udp", "--all", "--memory", "--processes", "--oneline"], text=True)
    sizes = re.findall(rf"pid={quick.processes['together'].pid},.*,rb(\d+)", sockets)
    assert max(map(int, sizes)) == 2 * min(int(Path("/proc/sys/net/core/rmem_max").read_text()), 16 << 20)


def test_cyclone_is_kept_and_given_the_private_profile(monkeypatch):
    """The wheels have no rmw_cyclonedds_cpp to start a node with."""
    monkeypatch.setattr(
        os, "environ", {**os.environ, "RMW_IMPLEMENTATION": "rmw_cyclonedds_cpp", "CYCLONEDDS_URI": "x"}
    )
    confine()
    assert os.environ["RMW_IMPLEMENTATION"] == "rmw_cyclonedds_cpp"
    assert '<NetworkInterface address="127.0.0.1"' in Path(os.environ["CYCLONEDDS_URI"]).read_text()
