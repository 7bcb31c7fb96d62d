"""The app: the only package that imports Qt. Its models feed the QML in `ui/`."""
