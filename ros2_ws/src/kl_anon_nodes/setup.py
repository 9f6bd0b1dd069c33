from pathlib import Path

from setuptools import find_packages, setup

NAME = "kl_anon_nodes"
NODES = "camera", "intake", "player", "detector", "containment", "persistence", "blur", "auditor", "recorder", "gateway"

setup(
    name=NAME,
    version="0.2.0",
    packages=find_packages(),
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{NAME}"]),
        (f"share/{NAME}", ["package.xml"]),
        (f"share/{NAME}/config", [*map(str, Path("config").iterdir())]),
        (f"share/{NAME}/launch", [*map(str, Path("launch").glob("*.launch.py"))]),
    ],
    entry_points={
        "console_scripts": [
            *(f"{node} = {NAME}.entry:main" for node in (*NODES, "together")),
            f"list_parameters = {NAME}.options:main",
            f"adas_example = {NAME}.adas_example:main",
        ]
    },
)
