"""ROS 2 nodes round the stages of kl_anon_core. docs/ros2.md shows the graph."""
