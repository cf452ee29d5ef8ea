"""Several hubs on one Redis. Imported only for `--redis`, so a party never comes through here."""
