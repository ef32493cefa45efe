"""What the host knows of U.S.A.A.F."""
