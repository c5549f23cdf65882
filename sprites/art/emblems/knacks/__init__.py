"""The knacks: a frame for each class, and a picture for each knack."""
