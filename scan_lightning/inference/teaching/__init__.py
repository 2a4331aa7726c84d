"""Teaching a SCAN-Open from a few labelled texts, and answering again without its encoder."""
