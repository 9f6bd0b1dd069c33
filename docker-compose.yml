# INPUT=/data BAG=ride_01 OUTPUT=/results docker compose run --rm bag     # or bag-cuda
# OUTPUT=/rides docker compose up -d live                                # or live-cuda, or vehicle
# ARGUMENTS adds launch arguments. docs/ros2.md lists them, and the other variables.
name: kl-anon

x-cpu: &cpu
  image: kl-anon:cpu
  pull_policy: never
  build: {context: ., dockerfile: docker/Dockerfile, target: cpu}

x-cuda: &cuda
  image: kl-anon:cuda
  pull_policy: never
  deploy:
    resources:
      reservations:
        devices: [{driver: nvidia, count: 1, capabilities: [gpu]}]

x-confined: &confined
  user: ${RUN_AS:-1000:1000}
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  network_mode: none
  shm_size: 2gb  # up to 71 MB for each process
  stop_grace_period: 70s

x-mounts:
  - &models {type: volume, source: models, target: /cache}
  - &input {type: bind, source: "${INPUT:-.}", target: /input, read_only: true, bind: {create_host_path: false}}
  - &output {type: bind, source: "${OUTPUT:-./output}", target: /output, bind: {create_host_path: false}}

x-bag: &bag
  <<: *confined
  profiles: [bag]
  volumes: [*models, *input, *output]

x-live: &live
  <<: *confined
  profiles: [live]
  restart: unless-stopped
  volumes: [*models, *input, *output]
  devices: ["${CAMERA_DEVICE:-/dev/video0}:/dev/host/video0:rw"]
  group_add: [video]

x-ready: &ready {condition: service_completed_successfully}

services:
  # Builds the CUDA image and fetches Grounding DINO. It sees no recording, and the services that do have no network.
  models-cuda:
    <<: [*cuda, *confined]
    build:
      context: .
      dockerfile: docker/Dockerfile
      target: cuda
      args: {TORCH_INDEX: "${TORCH_CUDA_INDEX:-}"}
    profiles: [bag, live]
    network_mode: bridge
    volumes: [*models]
    command: kl-anon prepare --profile grounded --device cuda

  bag:
    <<: [*cpu, *bag]
    command: >-
      ros2 launch --noninteractive kl_anon_nodes playback.launch.py profile:=fast
      "bag:=/input/${BAG:-bag}" "out:=/output/${BAG:-bag}" ${ARGUMENTS:-}
  bag-cuda:
    <<: [*cuda, *bag]
    depends_on: {models-cuda: *ready}
    command: >-
      ros2 launch --noninteractive kl_anon_nodes playback.launch.py profile:=grounded device:=cuda
      "bag:=/input/${BAG:-bag}" "out:=/output/${BAG:-bag}" ${ARGUMENTS:-}

  live:
    <<: [*cpu, *live]
    command: >-
      ros2 launch --noninteractive kl_anon_nodes bike.launch.py
      "camera:=${CAMERA:-/dev/host/video0}" out:=/output ${ARGUMENTS:-}
  live-cuda:
    <<: [*cuda, *live]
    depends_on: {models-cuda: *ready}
    command: >-
      ros2 launch --noninteractive kl_anon_nodes bike.launch.py profile:=grounded device:=cuda
      "camera:=${CAMERA:-/dev/host/video0}" out:=/output ${ARGUMENTS:-}

  # `live` on the host's network, for other drivers' topics, IP cameras and the vehicle. Raw topics stay on the host.
  vehicle:
    <<: [*cpu, *live]
    network_mode: host
    ipc: host
    devices: ["${CAMERA_DEVICE:-/dev/null}:/dev/host/video0:rw"]
    # Not ROS's default domain, where Jazzy's discovery can crash a vehicle's Humble nodes.
    environment: {ROS_DOMAIN_ID: "${ROS_DOMAIN_ID:-77}"}
    command: >-
      ros2 launch --noninteractive kl_anon_nodes bike.launch.py share:=true
      "camera:=${CAMERA:-/dev/host/video0}" out:=/output ${ARGUMENTS:-}

volumes:
  models:
