### What a map's areas are called, directions, and the faults of packs, town lines and templates.

cause-noun-area = area
cause-noun-areas = areas
cause-noun-autonomous-community = autonomous community
cause-noun-autonomous-communities = autonomous communities
cause-noun-borough = borough
cause-noun-boroughs = boroughs
cause-noun-canton = canton
cause-noun-cantons = cantons
cause-noun-country = country
cause-noun-countries = countries
cause-noun-county = county
cause-noun-counties = counties
cause-noun-department = department
cause-noun-departments = departments
cause-noun-district = district
cause-noun-districts = districts
cause-noun-division = division
cause-noun-divisions = divisions
cause-noun-emirate = emirate
cause-noun-emirates = emirates
cause-noun-entity = entity
cause-noun-entities = entities
cause-noun-governorate = governorate
cause-noun-governorates = governorates
cause-noun-island = island
cause-noun-islands = islands
cause-noun-municipality = municipality
cause-noun-municipalities = municipalities
cause-noun-neighbourhood = neighbourhood
cause-noun-neighbourhoods = neighbourhoods
cause-noun-parish = parish
cause-noun-parishes = parishes
cause-noun-planning-region = planning region
cause-noun-planning-regions = planning regions
cause-noun-prefecture = prefecture
cause-noun-prefectures = prefectures
cause-noun-province = province
cause-noun-provinces = provinces
cause-noun-region = region
cause-noun-regions = regions
cause-noun-state = state
cause-noun-states = states
cause-noun-territory = territory
cause-noun-territories = territories
cause-noun-town = town
cause-noun-towns = towns
cause-noun-voivodeship = voivodeship
cause-noun-voivodeships = voivodeships

cause-north = north
cause-north-east = north-east
cause-east = east
cause-south-east = south-east
cause-south = south
cause-south-west = south-west
cause-west = west
cause-north-west = north-west
cause-northern = northern
cause-central = central
cause-southern = southern

cause-pack-other = this is not a Geo Vermonter map
cause-pack-newer = this map is in format { $format }, which needs a newer version of the game
cause-pack-damaged = this map is damaged or incomplete
cause-map-empty = a map needs at least one place, or one area that encloses some ground
cause-map-no-outline = "{ $name }" has no outline: an area needs at least three different corners

cause-lines-large = the town lines are over the limit of { $count } MB
cause-lines-empty = the town lines are empty
cause-lines-web-page = the town lines are a web page (HTML or XML), not GeoJSON
cause-lines-cut = the town lines are cut off before their end; download them again
cause-lines-not-geojson = the town lines are not GeoJSON: { $cause }
cause-lines-compressed = the file is compressed
cause-lines-no-features = there is no list of features
cause-lines-error = the server sent an error in place of the town lines: { $error }
cause-lines-part = the server sent only part of the town lines (exceededTransferLimit)
cause-lines-pages = the town lines are over the limit of { $count } pages
cause-lines-no-ids = no feature in the town lines has a TOWNGEOID or a GEOID, the Census id that names its town
cause-lines-lack = the town lines lack { $cause }
cause-lines-other-towns = { $names } and { $count } other towns
cause-lines-not-polygons = the town lines do not give { $town } as a Polygon or MultiPolygon
cause-lines-outside = the town lines put { $town } at { $position }, which is not a longitude and latitude in Vermont; export them in degrees (WGS 84, outSR=4326), not State Plane or another projection
cause-lines-misplaced = the town lines put { $cause } in the wrong place
cause-lines-intricate = the town lines are over the limit of { $count } polygons or { $km } km of line

## What the English has in braces is a variable here.

cause-template-long = a template takes at most { $count } bytes
cause-template-lacks = the template has no { $name }; it needs { $z }, { $x } and { $y }, as in { $example }, or else { $quadkey } or { $bbox }
cause-template-unknown = { $name } is no placeholder that the game fills in; put its value in its place
