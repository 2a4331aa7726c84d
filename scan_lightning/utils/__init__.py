"""Files, settings, the terminal, ranks and the CPU."""
