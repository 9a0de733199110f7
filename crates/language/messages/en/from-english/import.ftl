### Why a file is no map, and what was left out of one.

cause-file-large = the file is over the limit of { $count } MB
cause-file-large-unpacked = unpacked, the file is over the limit of { $count } MB
cause-file-areas = the file has { $count } areas, which is over the limit of { $limit }
cause-file-places = the file is over the limit of { $count } places
cause-file-features = the file has over { $count } features; the limit is { $areas } areas or { $places } places
cause-file-points = the file's outlines are over the limit of { $count } million points
cause-file-empty = the file is empty
cause-file-other = the file is { $cause }; a map is { $formats_cause }
cause-file-formats = GeoJSON, TopoJSON, KML, KMZ, a zipped shapefile, or places as CSV or JSON

## What the file is. The verb is here, since it may be negative.

cause-file-spreadsheet = a spreadsheet, which must be saved as CSV
cause-file-bare-zip = a zip with no .shp, .kml, .geojson or .csv file in it
cause-file-database = a GeoPackage or another database
cause-file-not-text = not text in UTF-8, and not a zip
cause-file-esri = Esri's own JSON, and not what f=geojson would give
cause-file-web-page = a web page or other XML, not KML

cause-file-loose = this is one part of a shapefile; zip its .shp, .dbf and .prj files together
cause-file-cut = the file is cut off before its end; download or save it again
cause-file-unreadable = the { $format_cause } cannot be read: { $cause }
cause-file-shp = .shp file
cause-file-dbf = .dbf file
cause-file-point-short = a point lacks a number
cause-file-arc-short = a point of an arc lacks a number
cause-file-dangling = it refers to a line or a point that is not there
cause-file-no-projection = the file has coordinates such as { $position }, which look like metres or feet, but it states no projection; export it in degrees (WGS 84), or with its .prj file
cause-file-swapped = the file has coordinates such as { $position }, but its format puts the longitude first
cause-file-wrong-projection = the file has coordinates such as { $position }, which do not fit the projection that it states; export it in degrees (WGS 84)
cause-file-unknown-projection = the projection "{ $name }" is unknown; export the file in degrees (WGS 84)
cause-file-no-field = the file has no field "{ $name }"; { $cause }
cause-file-no-fields = it has no fields at all
cause-file-fields = choose one of: { $names }
cause-file-nothing = the file has no areas or places
cause-file-nothing-because = the file has no areas or places. { $cause }

cause-left-simplified = The lines are very detailed, and were simplified by up to { $metres } m.
cause-left-tangled = "{ $name }" has an outline too tangled to mend.
cause-left-speck = "{ $name }" is only a speck, so no round starts in it.
cause-left-no-ground = "{ $name }" encloses no ground.
cause-left-layer = "{ $name }" is another layer; only "{ $read }" was read.
cause-left-unnamed = Feature { $count } has no name in "{ $field }".
cause-left-damaged = Feature { $count } is damaged: { $cause }.
cause-left-off-globe = Feature { $count } has a point off the globe, at { $position }.
cause-left-point = Feature { $feature } is a point, and this is a map of areas.
cause-left-line = Feature { $feature } is a line, not an area or a point.
cause-left-shapeless = Feature { $feature } has no shape.
cause-left-part = The server that made this file sent only some of its features.
cause-left-network-link = A network link was not followed; export the map with its data in the file.
cause-left-no-dbf = The zip has no .dbf file, which holds the names.
cause-left-letters = Some letters of the names cannot be read; save the file as UTF-8.
cause-left-more = and { $count } more
