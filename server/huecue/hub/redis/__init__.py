"""Several hubs on one Redis. This is imported only for `--redis`."""
