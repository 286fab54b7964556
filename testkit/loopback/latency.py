"""How long the server takes over a request."""

import math
import random
from statistics import NormalDist


class Latency:
    """Log-normal and seeded. Uploads take `upload_factor` times as long, which is an assumption.

    `before_counting` is the share of each time that passes before the rate limits see the request.
    """

    def __init__(self, median=0.15, p95=0.34, *, seed=0, upload_factor=1.5, before_counting=0):
        self.median, self.p95 = median, p95
        self._sigma = math.log(p95 / median) / NormalDist().inv_cdf(0.95)
        self._upload_factor = upload_factor
        self._before_counting = before_counting
        self._random = random.Random(seed)

    def draw(self, *, upload=False):
        """The seconds before a request is counted, and those from then until it takes effect."""
        seconds = self.median * self._random.lognormvariate(0, self._sigma)
        if upload:
            seconds *= self._upload_factor
        return seconds * self._before_counting, seconds * (1 - self._before_counting)
