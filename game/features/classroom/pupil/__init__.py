"""What a pupil sees: joining a contest, playing it, and showing the result's code."""
