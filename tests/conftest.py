def pytest_ignore_collect(config):
    # These tests hold no theorem check, so the main job need not wait for their imports.
    return config.option.markexpr == "theorem" or None
