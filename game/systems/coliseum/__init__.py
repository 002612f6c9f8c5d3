"""The rules that only the coliseum has. Lengths are px."""
