"""The work of each command. `lightning_cli.py` hands in the data module and the callbacks."""
