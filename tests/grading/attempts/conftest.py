import pytest

from grading.jupyter import Kernel


@pytest.fixture(scope="module")
def client():
    kernel = Kernel()
    kernel.start_kernel()
    client = kernel.client()
    client.start_channels()
    client.wait_for_ready(120)
    yield client
    client.stop_channels()
    kernel.shutdown_kernel(now=True)
