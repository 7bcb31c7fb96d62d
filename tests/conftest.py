"""Keeps every test off the screen, off the network and out of the user's data."""

import os

import pytest
from hypothesis import HealthCheck, settings

# Set on import, so that they also hold for fixtures of a wider scope and for child processes.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
# Offscreen, Qt draws its own file dialog, and warns of it in the style of Windows.
os.environ["QT_QUICK_CONTROLS_STYLE"] = "Fusion"
os.environ["TURNCOAT_INTERFACE"] = "127.0.0.1"

settings.register_profile(
    "quick",
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "long", settings.get_profile("quick"), max_examples=6000, derandomize=False
)


def pytest_configure(config):
    settings.load_profile(config.getoption("hypothesis_profile") or "quick")


@pytest.fixture(autouse=True, scope="session")
def _shared_home(tmp_path_factory):
    """For fixtures that outlive a test."""
    os.environ["TURNCOAT_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("TURNCOAT_HOME", str(tmp_path_factory.mktemp("home")))
