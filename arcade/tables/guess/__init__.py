"""What a file does not say: its separator, its header, its columns. The formats ask here."""
