"""What differs when HueCue is started by a double-click, in the download that `make app` builds.

Its host types no flags and may have no terminal, so it solves what it can by itself.
"""
