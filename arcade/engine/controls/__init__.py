"""What screens are put together from: lists, dialogs, the footer and the help."""
