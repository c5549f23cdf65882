"""What many screens draw: dice, figures, boards, questions, lists and settings."""
