"""Reviews from many domains with marked opinions: what SCAN-Open's starter model learns from."""
