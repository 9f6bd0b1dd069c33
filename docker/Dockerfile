# The targets are `cpu` and `cuda`. PyTorch's wheels bring their own CUDA libraries, so both start from plain ROS.
FROM ros:jazzy-ros-base-noble AS cpu
SHELL ["/bin/bash", "-o", "pipefail", "-c"]

# ROS keeps only the newest version of each package, so a pin would break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends python3-venv ros-jazzy-cv-bridge ros-jazzy-vision-msgs \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /opt/kl-anon
ENV PATH=/opt/kl-anon/venv/bin:$PATH PIP_CONSTRAINT=/opt/kl-anon/constraints.txt PIP_DISABLE_PIP_VERSION_CHECK=1

# The tested versions, but for the three that ROS holds back.
COPY constraints.txt tested.txt
COPY docker/constraints.txt pyproject.toml ./
# hadolint ignore=DL3013
RUN grep -vE '^(numpy|opencv-python-headless|setuptools)==' tested.txt >>constraints.txt \
    && python3 -m venv --system-site-packages venv \
    && python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")' >requirements.txt \
    && pip install --no-cache-dir -r requirements.txt

COPY LICENSE README.md ./
COPY docs/training-data.md docs/
COPY kl_anon_core kl_anon_core
COPY ros2_ws/src ros2_ws/src
# Built by the environment's Python, so that the executables start with it.
# hadolint ignore=SC1091
RUN pip install --no-cache-dir --no-deps . \
    && . /opt/ros/jazzy/setup.bash \
    && python -m colcon build --merge-install --base-paths ros2_ws/src --cmake-args -DBUILD_TESTING=OFF \
    && rm -rf build log kl_anon_core \
    && install -d -m 1777 /cache

COPY --chmod=755 docker/entrypoint.sh /entrypoint.sh
ENV HOME=/tmp XDG_CACHE_HOME=/cache USER=kl-anon PYTHONUNBUFFERED=1
USER 1000:1000
WORKDIR /tmp
VOLUME /cache
STOPSIGNAL SIGINT
ENTRYPOINT ["/entrypoint.sh"]
CMD ["kl-anon", "--help"]

FROM cpu AS cuda
ENV NVIDIA_VISIBLE_DEVICES=all NVIDIA_DRIVER_CAPABILITIES=compute,utility
# TORCH_INDEX may name one of PyTorch's own indexes, for a build that suits an older driver.
ARG TORCH_INDEX=""
USER 0
# hadolint ignore=DL3013
RUN pip install --no-cache-dir ${TORCH_INDEX:+--index-url "$TORCH_INDEX"} torch torchvision \
    && pip install --no-cache-dir 'kl-anon[grounded]' \
    && python -c 'import torch; assert torch.version.cuda, "TORCH_INDEX gave a PyTorch without CUDA"'
USER 1000:1000
