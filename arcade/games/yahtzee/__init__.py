"""Yahtzee, with a coach that plays perfectly."""
