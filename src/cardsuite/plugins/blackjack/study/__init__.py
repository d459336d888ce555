"""What a student of the game works with: charts, counts, plans and drills. No Qt and no NumPy."""
