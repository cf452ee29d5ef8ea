"""The `huecue` command: flags, start-up, the terminal, the laptop and the download."""
