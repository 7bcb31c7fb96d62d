from tests.desktop.together.company import company, workers  # noqa: F401
