"""U.S.A.A.F.: how it is built."""
