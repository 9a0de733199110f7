### Model-translated.

cause-file-large = el archivo supera el límite de { $count } MB
cause-file-large-unpacked = descomprimido, el archivo supera el límite de { $count } MB
cause-file-areas = el archivo tiene { $count } áreas, lo que supera el límite de { $limit }
cause-file-places = el archivo supera el límite de { $count } lugares
cause-file-features = el archivo tiene más de { $count } entidades; el límite es de { $areas } áreas o { $places } lugares
cause-file-points = los contornos del archivo superan el límite de { $count } millones de puntos
cause-file-empty = el archivo está vacío
cause-file-other = el archivo { $cause }; un mapa puede ser { $formats_cause }
cause-file-formats = GeoJSON, TopoJSON, KML, KMZ, un shapefile en zip, o lugares en CSV o JSON

cause-file-spreadsheet = es una hoja de cálculo, que debe guardarse como CSV
cause-file-bare-zip = es un zip sin ningún archivo .shp, .kml, .geojson ni .csv
cause-file-database = es un GeoPackage u otra base de datos
cause-file-not-text = no es texto en UTF-8 ni un zip
cause-file-esri = es JSON propio de Esri, y no lo que daría f=geojson
cause-file-web-page = es una página web u otro XML, no KML

cause-file-loose = esto es solo una parte de un shapefile; comprime en un zip sus archivos .shp, .dbf y .prj
cause-file-cut = el archivo está incompleto; descárgalo o guárdalo de nuevo
cause-file-unreadable = no se puede leer el { $format_cause }: { $cause }
cause-file-shp = archivo .shp
cause-file-dbf = archivo .dbf
cause-file-point-short = a un punto le falta un número
cause-file-arc-short = a un punto de un arco le falta un número
cause-file-dangling = hace referencia a una línea o un punto que no existe
cause-file-no-projection = el archivo tiene coordenadas como { $position }, que parecen metros o pies, pero no indica ninguna proyección; expórtalo en grados (WGS 84) o con su archivo .prj
cause-file-swapped = el archivo tiene coordenadas como { $position }, pero su formato pone primero la longitud
cause-file-wrong-projection = el archivo tiene coordenadas como { $position }, que no corresponden a la proyección que indica; expórtalo en grados (WGS 84)
cause-file-unknown-projection = la proyección «{ $name }» es desconocida; exporta el archivo en grados (WGS 84)
cause-file-no-field = el archivo no tiene el campo «{ $name }»; { $cause }
cause-file-no-fields = no tiene ningún campo
cause-file-fields = elige uno de estos: { $names }
cause-file-nothing = el archivo no tiene áreas ni lugares
cause-file-nothing-because = el archivo no tiene áreas ni lugares. { $cause }

cause-left-simplified = Las líneas son muy detalladas y se simplificaron hasta en { $metres } m.
cause-left-tangled = «{ $name }» tiene un contorno demasiado enredado para repararlo.
cause-left-speck = «{ $name }» es apenas un punto, así que ninguna ronda empieza ahí.
cause-left-no-ground = «{ $name }» no encierra ningún terreno.
cause-left-layer = «{ $name }» es otra capa; solo se leyó «{ $read }».
cause-left-unnamed = La entidad { $count } no tiene nombre en «{ $field }».
cause-left-damaged = La entidad { $count } está dañada: { $cause }.
cause-left-off-globe = La entidad { $count } tiene un punto fuera del globo, en { $position }.
cause-left-point = La entidad { $feature } es un punto, y este es un mapa de áreas.
cause-left-line = La entidad { $feature } es una línea, no un área ni un punto.
cause-left-shapeless = La entidad { $feature } no tiene forma.
cause-left-part = El servidor que generó este archivo envió solo algunas de sus entidades.
cause-left-network-link = No se siguió un enlace de red; exporta el mapa con sus datos dentro del archivo.
cause-left-no-dbf = El zip no tiene el archivo .dbf, que contiene los nombres.
cause-left-letters = Algunas letras de los nombres no se pueden leer; guarda el archivo en UTF-8.
cause-left-more = y { $count } más
