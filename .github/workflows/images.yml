name: Images

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        target: [cpu, cuda]
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      IMAGE: kl-anon:${{ matrix.target }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - name: Make room for CUDA's libraries
        if: matrix.target == 'cuda'
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet /opt/hostedtoolcache
      - name: Build
        run: docker build --file docker/Dockerfile --target "$TARGET" --tag "$IMAGE" .
      - name: Run the demo without a network
        run: docker run --rm --network none "$IMAGE" python -m kl_anon_core.demo /tmp/demo
      - name: Check that the CPU image has no PyTorch
        if: matrix.target == 'cpu'
        run: docker run --rm --network none "$IMAGE" python -c 'import importlib.util as u; assert not u.find_spec("torch")'
