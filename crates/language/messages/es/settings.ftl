### Model-translated.

settings-language = Idioma
settings-language-note = El español fue traducido por un modelo. Cuatro de los juegos están en inglés.
settings-imagery = Imágenes aéreas
settings-imagery-help = Si una fuente falla, la siguiente la reemplaza. El mapa dibujado no necesita red y se aplica desde la próxima ronda.
settings-distances = Distancias
settings-kilometres = Kilómetros
settings-miles = Millas
settings-theme = Tema
settings-light = Claro
settings-dark = Oscuro
settings-motion = Movimiento
settings-glide = Suave
settings-no-motion = Ninguno
settings-sound = Sonido
settings-family = Modo familiar
settings-on = Activado
settings-off = Desactivado
settings-family-help = Si está activado, las palabras ofensivas no puntúan ni se citan.
settings-saved-data = Datos guardados

transfer-open = Exportar o importar
transfer-export = Exportar
transfer-export-help = Las rondas, partidas guardadas, ajustes y listas de todos aquí, en un solo archivo: para conservarlo o llevarlo a otro dispositivo.
transfer-import = Importar
transfer-import-help = Agrega las partidas de un archivo a las de aquí. Nada se reemplaza ni se pierde.
transfer-importing = Importando…
transfer-failed = No se importó nada: { $cause }
transfer-take-theirs = Usar los del archivo
