### Model-translated.

map-choice-title = Elegir un mapa
map-choice-no-such-map = No se puede abrir ese enlace: no existe el mapa «{ $id }».
map-choice-search = Buscar un mapa
map-choice-search-hint = Busca un país, un estado, un continente
map-choice-nothing-found = Ningún mapa tiene ese nombre.
map-choice-areas = { $count ->
    [one] { $count } zona
   *[other] { $count } zonas
}
map-choice-places = { $count ->
    [one] { $count } lugar
   *[other] { $count } lugares
}
map-choice-pins-only = Solo marcadores
map-choice-own = Tu propio mapa
map-choice-recent = Reciente
map-choice-add = Añadir tu mapa
map-choice-delete = Borrar este mapa
map-choice-delete-question = ¿Borrar el mapa «{ $name }»? Sus rondas se conservan, pero sus lecciones lo necesitan.
map-choice-keep-it = Conservar
map-choice-delete-for-good = Borrar

map-choice-from-file = Añadir un archivo
map-choice-nothing-added = No se añadió nada: { $cause }
map-choice-drop-file = Suelta un archivo en la ventana, o elige uno. Se lee en este dispositivo, hasta 50 MB.
map-choice-formats = Zonas: GeoJSON, TopoJSON, KML, KMZ o un shapefile en zip. Lugares: CSV, JSON, GeoJSON o KML. El archivo de una lección también se abre aquí.
map-choice-choose-file = Elegir un archivo
map-choice-or-paste = O pega lugares
map-choice-paste-field = Enlaces de mapa o posiciones
map-choice-paste-hint = Un enlace de mapa, o una latitud y una longitud, en cada línea
map-choice-read-these = Leer estos
map-choice-pasted = Lugares pegados
map-choice-reading = Leyendo el archivo…
map-choice-read-so-far = Leído hasta ahora
map-choice-contents = { $name }: { $contents }
map-choice-named-by = Nombres tomados de
map-choice-choose-field = Elige el campo que da los nombres
map-choice-left-out = Omitido
map-choice-another-file = Otro archivo
map-choice-keep-and-play = Guardar y jugar
