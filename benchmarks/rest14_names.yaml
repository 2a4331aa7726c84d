# Other words for the one Rest14 category whose name does not say what it holds.
anecdotes/miscellaneous: [overall experience, restaurant general, recommendation]
