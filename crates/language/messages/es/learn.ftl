### Model-translated.

learn-title = Aprender
learn-no-areas = Este mapa no tiene zonas que aprender. Elige primero otro mapa.
learn-counties = Condados
learn-towns = Municipios
learn-find-it = Encontrar
learn-seats = Sedes
learn-capitals = Capitales
learn-known = Conoces { $known } de { $all } { $nouns }. Para repasar hoy: { $due }.
learn-start = Empezar el cuestionario
learn-print = Guardar un mapa para imprimir
learn-blank = Mudo
learn-numbered = Números
learn-lettered = Nombres
