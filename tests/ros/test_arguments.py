"""Launch arguments, parameter files and parameters that change while the graph runs."""

from pathlib import Path

import pytest
from ament_index_python import get_package_share_directory
from diagnostic_msgs.msg import DiagnosticStatus
from kl_anon_nodes.pictures import header_at
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from rclpy.qos import DurabilityPolicy, ReliabilityPolicy
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, Image, Imu

from tests.bags.reading import rows
from tests.core.stand_ins import HEAD, shows
from tests.ros.outputs import pixels, report_of
from tests.ros.vehicle import TOPIC, attached, image

SHIPPED = Path(get_package_share_directory("kl_anon_nodes"), "config", "params.yaml")


def test_settings_reach_an_included_file_and_the_shipped_parameter_file_serves(quick):
    quick.drive(TOPIC, [image()])
    images = quick.listen(Image, "front/image", pixels)
    settings = {"always_mask": "0,0,1,0.5", "redaction": "solid", "max_in_flight": 1, "rotate": "front=0 *=90"}
    quick.start(*attached(params_file=SHIPPED, vehicle_model="the including file's own", **settings))
    quick.until_more(images, 1)
    assert not images[0][:120].any() and images[0][200:].all()


@pytest.mark.parametrize("name", ["always_masks", "always-mask", "max_inflight", "qos_overrides./a.publisher.depth"])
def test_an_included_file_refuses_what_it_would_ignore(name):
    with pytest.raises(ValueError, match=r"did you mean|params_file"):
        attached(**{name: "1"})


def test_a_parameter_file_cannot_name_an_output_for_which_no_recorder_starts(tmp_path):
    (tmp_path / "params.yaml").write_text("/**:\n  ros__parameters:\n    out: rides\n")
    with pytest.raises(ValueError, match="sets out"):
        attached(params_file=tmp_path / "params.yaml")


def test_an_output_that_is_an_input_is_refused(quick):
    infos = quick.listen(CameraInfo, "/ego/front/camera_info")
    quick.start(*attached(namespace="ego", topic="front=/ego/front/image_raw"))
    assert "/ego/front/camera_info is an input and an output" in quick.until_refused("together")
    assert not infos


def test_namespace_parameter_file_qos_and_log_level_reach_every_node(quick, tmp_path):
    (tmp_path / "params.yaml").write_text("""
/**:
  ros__parameters:
    redaction: solid
    qos_overrides:
      /ego/front/image: {publisher: {durability: transient_local}}
      /anonymised/front/camera_info: {publisher: {reliability: best_effort}}
      /driver/image_raw: {subscription: {reliability: best_effort}}
""")
    quick.drive(TOPIC, [image()])
    quick.drive("/driver/camera_info", [CameraInfo()])
    shared = quick.listen(Image, "/anonymised/front/image", pixels)
    quick.start(*attached(namespace="ego", params_file=tmp_path / "params.yaml", log_level="warn", share=True))
    quick.until_more(shared, 1)
    left, top, right, bottom = HEAD
    assert not shared[0][top + 8 : bottom - 8, left + 8 : right - 8].any()

    def qos(find, topic):
        quick.until(lambda: find(topic))
        return find(topic)[0].qos_profile

    publishers, subscriptions = quick.node.get_publishers_info_by_topic, quick.node.get_subscriptions_info_by_topic
    assert qos(publishers, "/ego/front/image").durability == DurabilityPolicy.TRANSIENT_LOCAL
    assert qos(publishers, "/anonymised/front/camera_info").reliability == ReliabilityPolicy.BEST_EFFORT
    assert qos(subscriptions, TOPIC).reliability == ReliabilityPolicy.BEST_EFFORT
    quick.until_status("/ego/gateway", DiagnosticStatus.OK)
    assert "[INFO]" not in quick.logs()
    assert not publishers("/ego/_private/raw")  # in one process, raw pixels never reach DDS


def test_simulated_time_governs_the_rate_and_the_bag(quick, tmp_path):
    quick.drive(TOPIC, [image()], period=0.05)
    quick.drive("/imu", [Imu()])
    images, now = quick.listen(Image, "front/image", id), Clock()
    quick.start_stages(*attached(use_sim_time=True, fps=1, out=tmp_path / "rides", topics="/imu"))
    quick.until_status("intake_front", DiagnosticStatus.WARN, "no time has arrived on /clock")
    assert not images
    quick.drive("/clock", [now])
    for step in 1, 2, 3:
        now.clock = header_at((100 + step) * 10**9, "").stamp
        quick.until(lambda step=step: len(images) >= step)
        quick.until_status("recorder", DiagnosticStatus.OK)  # more frames arrive meanwhile, at the same time
    quick.until_figure("recorder", "received: /imu")
    quick.interrupt()
    [ride] = (tmp_path / "rides").iterdir()
    assert [row.log_ns // 10**9 for row in rows(ride / "bag", "/kl_anon/front/image")] == [101, 102, 103]
    assert max(row.log_ns for row in rows(ride / "bag", "/imu")) <= 103 * 10**9


def test_rate_thresholds_and_style_change_while_it_runs_and_the_report_says_so(quick, tmp_path):
    def set_on(node, name, value):
        parameters = [Parameter(name, value=value).to_parameter_msg()]
        return quick.call(SetParameters, f"{node}/set_parameters", parameters=parameters).results[0]

    for node in "intake_front", "detector", "blur":
        quick.client(SetParameters, f"{node}/set_parameters")
    images = quick.listen(Image, "front/image", pixels)
    quick.start_stages(*attached(fps=1e-4, head_threshold=0.95, out=tmp_path / "rides"))
    quick.drive(TOPIC, [image()])
    quick.until_more(images, 1)
    assert shows(images[0])

    assert set_on("detector", "head_threshold", 0.5).successful and set_on("intake_front", "fps", 0).successful
    quick.until(lambda: not shows(images[-1]))
    assert "head_threshold" in set_on("detector", "head_threshold", 7.0).reason
    assert not set_on("detector", "redaction", "solid").successful  # where it would do nothing
    centre = (HEAD[1] + HEAD[3]) // 2, (HEAD[0] + HEAD[2]) // 2
    assert images[-1][centre].any() and set_on("blur", "redaction", "solid").successful
    quick.until(lambda: not images[-1][centre].any())
    quick.interrupt()
    notes = " ".join(report_of(next((tmp_path / "rides").iterdir()))["recordings"][0]["notes"])
    assert all(
        f"{change} on the node" in notes for change in ("fps was set to 0", "to 0.5", "redaction was set to solid")
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"max_age": 0.2, "look_ahead": 0.5}, "every frame waits longer"),
        ({"max_in_flight": "many"}, "parameter max_in_flight"),
    ],
)
def test_a_wrong_value_is_refused(quick, arguments, message):
    quick.start(*attached(**arguments))
    assert message in quick.until_refused("together")
