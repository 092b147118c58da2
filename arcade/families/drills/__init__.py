"""What Blackjack and video poker share to teach their play: drills, and a sheet to learn."""
