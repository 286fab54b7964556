"""An event loop whose clock skips every wait, for tests that use no socket and no thread."""

import asyncio
import selectors


class _SkippingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now, loop = 0.0, self

        class Selector(selectors.SelectSelector):
            def select(self, timeout=None):
                assert timeout is not None, "every task waits for ever"
                loop.now += timeout + 1e-7
                return []

        super().__init__(Selector())

    def time(self):
        return self.now


def run(scene):
    """What `await scene()` gives. The clock starts at 0."""
    with asyncio.Runner(loop_factory=_SkippingLoop) as runner:
        return runner.run(scene())
