"""Inviting friends over the internet, through `cloudflared`. See docs/reference/tunnel.md.

This folder is the whole feature, and `huecue/features.py` plugs it in. Start with `feature.py`.
"""
