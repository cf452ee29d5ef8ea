"""Spoken cues and the announcer's voice. Only worker processes import their optional extras.

This folder is the whole feature, and `huecue/features.py` plugs it in. Start with `feature.py`.
"""

import os

# The extras read these when they are imported. Python runs this file before any module of the
# package, so none of them can import a library too early.
os.environ.update(
    # Otherwise onnxruntime writes a device id, and reports to Microsoft.
    ORT_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    # Hugging Face's other way to download keeps logs and a cache of its own.
    HF_HUB_DISABLE_XET="1",
)
os.environ.setdefault("HF_HUB_VERBOSITY", "error")
