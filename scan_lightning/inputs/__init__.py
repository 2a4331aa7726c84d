"""From words to tensors."""
