"""Card tables: a deck kept in a CSV file or a workbook."""
