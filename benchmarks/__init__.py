"""Speed and memory measurements. Run each from the checkout, on an idle machine: `python -m benchmarks.NAME --help`."""
