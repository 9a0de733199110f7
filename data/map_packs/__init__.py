"""The steps of rebuild_maps.py."""
