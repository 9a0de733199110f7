imagery-chart = Drawn chart
imagery-tile-server = The tile server
imagery-vermont = State of Vermont
imagery-credit = Imagery from { $host }
imagery-map-credit = Map from { $host }
imagery-failing = No new imagery is coming: { $cause }. Trying again…
imagery-stand-in = Showing { $shown } imagery in place of { $chosen }: { $cause }.
imagery-not-sharp = Part of this view is not sharp: { $cause }.
imagery-no-town-lines = The town lines could not be downloaded: { $cause }.

zoom-in = Zoom the map in
zoom-out = Zoom the map out
zoom-reset = Reset the map
