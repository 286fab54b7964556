"""A view of a game in, a Discord layout out. All wording is in wordslam_data."""
