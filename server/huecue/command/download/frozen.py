"""Makes the program that PyInstaller builds behave like the Python that it replaces."""

import os
import runpy
import sys


def restore_environment() -> None:
    """Undo PyInstaller's changes, so that a browser or `cloudflared` loads its own libraries."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    # A copy of this program then sets itself up afresh, and can outlive the one that started it.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def run_module() -> None:
    """Do as `python -m MODULE` does. `sys.executable` is this program, and there is no other."""
    if sys.platform == "win32":
        import ctypes

        # This is inherited too. The hub needs it for its own imports, so it is undone only here.
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    del sys.argv[:2]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
