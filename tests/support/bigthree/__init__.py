"""What the tests of The Big Three share."""
