"""What every game needs to turn CSV files and pictures into data tables."""
