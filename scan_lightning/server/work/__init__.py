"""What the app works out from a project: answers, counts, the next text to check, and the files to download."""
