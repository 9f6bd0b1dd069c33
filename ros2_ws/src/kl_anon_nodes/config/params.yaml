# A parameter file to copy, for params_file:=FILE. These are the defaults of the live graphs.
# Launch arguments override it. `ros2 launch kl_anon_nodes live.launch.py --show-args` describes every other name.
# The inputs and `out` decide which nodes start, so they are launch arguments only.

/**:  # every node must have the same settings
  ros__parameters:
    fps: 2.0             # frames a second to keep of each camera; 0.0 keeps all
    look_ahead: 0.5      # seconds that a frame waits for later sightings; 0.0 gives the lowest latency
    max_age: 0.0         # seconds after which a frame is dropped and not published; 0.0 is no limit
    # profile: fast      # fast, grounded or paper; grounded with a CUDA GPU unless set
    # redaction: solid   # smooth, gaussian, pixelate or solid; the profile's unless set
    # head_threshold: 0.1                     # lower hides more heads, and more that is none
    # rotate: ["front=180"]                   # clockwise degrees that make a camera upright
    # always_mask: ["front=0,0.7,0.2,1"]      # left, top, right, bottom as shares of the frame

/**/blur:
  ros__parameters:
    overlay: false       # also publish the picture with the detections drawn on it
    # qos_overrides:
    #   /kl_anon/front/image:
    #     publisher: {reliability: best_effort, depth: 1}

/**/recorder:
  ros__parameters:
    record: true         # false waits for the service recorder/start
    split_seconds: 30.0  # the length of each file of the bag
    min_free_mb: 1000.0  # stop recording when the disk has less room
    # topics: [/fix, /imu]
