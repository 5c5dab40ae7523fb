"""What is particular to each survey tool."""
