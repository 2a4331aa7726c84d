"""What the app keeps on disk: reviews, categories and checks."""
