from run.conftest import compiled_kernels  # noqa: F401  (a fixture)
