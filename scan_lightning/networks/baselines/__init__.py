"""The networks that the paper compares SCAN with."""
