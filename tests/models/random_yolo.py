"""An Ultralytics model that needs no download."""

import torch

from kl_anon_core.detect.context.networks import import_ultralytics


def save_yolo_that_sees_cars(path):
    """Its weights are random, but every cell of its coarsest level holds a car."""
    ultralytics = import_ultralytics()
    torch.manual_seed(0)
    yolo = ultralytics.YOLO("yolov8n.yaml")
    yolo.model.names = {index: {0: "person", 2: "Car"}.get(index, "other") for index in range(80)}
    yolo.model.model[-1].cv3[2][-1].bias.data[2] = 2
    yolo.save(path)
