"""Xonix: fence off the sea before the balls find you."""
