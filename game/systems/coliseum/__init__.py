"""These systems run only in the Coliseum. Lengths are in px."""
