"""The test for primes, with factors and the working."""
