"""Times PyTorch on one thread, and prints median processor milliseconds as JSON.

Usage: pytorch.py plain|fused WORK...
"""

import json
import os
import statistics
import sys
import time

os.environ.update(OMP_NUM_THREADS="1", MKL_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

import torch
from torch import nn

torch.set_num_threads(1)
INPUT, HIDDEN, OUTPUT, DROPOUT = 450, 512, 1024, 0.1
WARM_UP_SECONDS, ROUND_SECONDS, ROUNDS = 2, 0.06, 7


def create_network():
    return nn.Sequential(
        *(nn.Dropout(DROPOUT), nn.Linear(INPUT, HIDDEN), nn.ELU()),
        *(nn.Dropout(DROPOUT), nn.Linear(HIDDEN, HIDDEN), nn.ELU()),
        *(nn.Dropout(DROPOUT), nn.Linear(HIDDEN, OUTPUT)),
    )


def training_step(rows):
    network = create_network()
    options = {"fused": True} if sys.argv[1] == "fused" else {}
    optimizer = torch.optim.AdamW(network.parameters(), lr=1e-4, **options)
    inputs, targets = torch.randn(rows, INPUT), torch.randn(rows, OUTPUT)

    def step():
        optimizer.zero_grad()
        loss = nn.functional.mse_loss(network(inputs), targets)
        loss.backward()
        optimizer.step()
        return loss.item()

    return step


def inference(rows):
    # Dropout does nothing in inference, so PyTorch is spared even the calls.
    network = nn.Sequential(*(layer for layer in create_network() if not isinstance(layer, nn.Dropout))).eval()
    inputs = torch.randn(rows, INPUT)
    return torch.inference_mode()(lambda: network(inputs))


def seconds_per_call(work, seconds):
    start, calls = time.process_time(), 0
    while time.process_time() - start < seconds:
        work()
        calls += 1
    return (time.process_time() - start) / calls


def median_ms(work):
    seconds_per_call(work, WARM_UP_SECONDS)
    return 1000 * statistics.median(seconds_per_call(work, ROUND_SECONDS) for _ in range(ROUNDS))


WORKS = {
    "train32": lambda: training_step(32),
    "train256": lambda: training_step(256),
    "infer1": lambda: inference(1),
    "infer64": lambda: inference(64),
}
print(json.dumps({name: median_ms(WORKS[name]()) for name in sys.argv[2:]}))
