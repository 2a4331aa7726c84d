"""The mathematics, as plain `nn.Module`s."""
