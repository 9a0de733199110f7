map-choice-title = Choose a Map
map-choice-no-such-map = That link cannot be opened: there is no map "{ $id }".
map-choice-search = Search the maps
map-choice-search-hint = Search: a country, a state, a continent
map-choice-nothing-found = No map has that name.
map-choice-areas = { $count ->
    [one] { $count } area
   *[other] { $count } areas
}
map-choice-places = { $count ->
    [one] { $count } place
   *[other] { $count } places
}
map-choice-pins-only = Pins only
map-choice-own = Your own map
map-choice-recent = Recent
map-choice-add = Add Your Own Map
map-choice-delete = Delete This Map
map-choice-delete-question = Delete the map "{ $name }"? Its rounds stay, but its lessons need it.
map-choice-keep-it = Keep It
map-choice-delete-for-good = Delete for Good

## Adding one from a file.

map-choice-from-file = Add from a File
map-choice-nothing-added = Nothing was added: { $cause }
map-choice-drop-file = Drop a file on the window, or choose one. It is read on this device, up to 50 MB.
map-choice-formats = Areas: GeoJSON, TopoJSON, KML, KMZ or a zipped shapefile. Places: CSV, JSON, GeoJSON or KML. A lesson's file opens here too.
map-choice-choose-file = Choose a File
map-choice-or-paste = Or paste places
map-choice-paste-field = Map links or positions
map-choice-paste-hint = A map link, or a latitude and longitude, on each line
map-choice-read-these = Read These
map-choice-pasted = Pasted places
map-choice-reading = Reading the file…
map-choice-read-so-far = Read so far
map-choice-contents = { $name }: { $contents }
map-choice-named-by = Named by
map-choice-choose-field = Choose the field that names them
map-choice-left-out = Left out
map-choice-another-file = Another File
map-choice-keep-and-play = Keep and Play
