"""peer.py FOLDER CLUSTERS: the step of uniform.ini, in SciPy and NumPy.

FOLDER has 0000.ply and 0001.ply from `motionlab export`, a step apart, and
CLUSTERS is the clusters table at the first. This prints the least milliseconds
for a step, by the wall and of CPU time, and how far its first step ends from
ours, over the distance moved.
"""
import sys
import time

import numpy as np
from scipy.spatial import cKDTree

H, DRAG, G = 0.01, 8.0, -35.0
T, B, W = np.full(3, 0.1), np.array([40.0, 30.0, 5.0]), np.array([3.0, 2.0, 1.0])


def read_state(path):
    with open(path, "rb") as file:
        body = file.read().split(b"end_header\n", 1)[1]
    rows = np.frombuffer(body, [("x", "<f8", 3), ("v", "<f8", 3), ("id", "<i4")])
    return rows["x"].copy(), rows["v"].copy()


def step(x, v, centers):
    """Moves x and v, and returns the next centers. Axis k of cluster c is axes[c, k]."""
    count = len(centers)
    label = cKDTree(centers).query(x, workers=-1)[1]
    size = np.maximum(np.bincount(label, minlength=count), 1)

    def average(values):
        return np.bincount(label, values, count) / size

    mean = np.column_stack([average(x[:, j]) for j in range(3)])
    r = x - mean.take(label, axis=0)
    covariance = np.empty((count, 3, 3))
    for j in range(3):
        for k in range(j + 1):
            covariance[:, j, k] = covariance[:, k, j] = average(r[:, j] * r[:, k])
    axes = np.linalg.eigh(covariance)[1].transpose(0, 2, 1)[:, ::-1].copy()
    axes *= np.sign(np.take_along_axis(axes, np.abs(axes).argmax(2)[:, :, None], 2))
    axes[:, 2] = np.cross(axes[:, 0], axes[:, 1])

    # As in our solution, the ten forces become one matrix for each cluster.
    matrix = np.einsum("k,cki,ckj->cij", B, axes, axes) - (B.sum() + G) * np.eye(3)
    matrix += np.cross(np.eye(3), (W @ axes)[:, None, :])
    a = np.einsum("nij,nj->ni", matrix.take(label, axis=0), r)
    a += (T @ axes).take(label, axis=0)
    v += H * a
    v /= 1 + H * DRAG
    x += H * v
    return mean + H * np.column_stack([average(v[:, j]) for j in range(3)])


def main(folder, clusters):
    x, v = read_state(folder + "/0000.ply")
    ours, _ = read_state(folder + "/0001.ply")
    table = np.loadtxt(clusters, delimiter=",", skiprows=1, ndmin=2)
    centers = table[:, 3:6]
    moved = np.abs(ours - x).max()
    times = []
    for _ in range(15):
        start, used = time.perf_counter(), time.process_time()
        centers = step(x, v, centers)
        times.append((time.perf_counter() - start, time.process_time() - used))
        if len(times) == 1:
            gap = np.abs(ours - x).max() / moved
    wall = 1000 * np.min(times, axis=0)[0]
    cpu = 1000 * np.mean(times, axis=0)[1]
    print(f"{wall:.4g} {cpu:.4g} {gap:.1e}")


main(*sys.argv[1:])
