"""Marks as a workbook or a CSV file."""
