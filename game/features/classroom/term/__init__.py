"""A class's marks week by week."""
