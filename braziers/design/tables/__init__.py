"""Cards kept in a spreadsheet."""
