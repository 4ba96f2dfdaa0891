import gc


def pytest_runtest_teardown():
    # Terms and lemmas are kept for good, and the collector would search them again and again.
    gc.freeze()
