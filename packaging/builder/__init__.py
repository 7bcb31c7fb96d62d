"""Freezes the app with PyInstaller, and wraps it in each system's packages."""
