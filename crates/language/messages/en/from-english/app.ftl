### What the app's own background tasks report.

cause-server-unreachable = The server cannot be reached.
cause-server-not-ours = The answer is not from a Geo Vermonter server.
cause-server-status = The server answered with error { $status }.
cause-picture-damaged = one of its pictures is damaged
cause-map-not-on-device = it is not on this device; add it under Choose a Map
cause-nothing-at-address = the server has nothing at that address
cause-folder-unusable = { $place } cannot be used: { $cause }
