### Model-translated.

lesson-list-title = Lecciones
lesson-empty = Aún no hay lecciones
lesson-empty-advice = Elige los lugares, reparte un solo enlace y lee aquí los resultados de la clase.
lesson-new = Nueva lección
lesson-new-on-map = Crear: { $map }
lesson-first-title = { $map }: ¿dónde estamos?
lesson-open-file = Abrir un archivo
lesson-copy = Copiar
lesson-copy-title = { $title } (copia)
lesson-delete = Borrar
lesson-delete-question = ¿Borrar «{ $title }» y sus resultados?
lesson-deleted = esa lección se ha borrado
lesson-all = Todas las lecciones
lesson-tab-setup = Opciones
lesson-tab-hand-out = Repartir
lesson-tab-results = Notas
lesson-back = Volver a la lección

lesson-random = Al azar
lesson-pick-on-map = En el mapa
lesson-import = Importar
lesson-add-file = Añadir a la lección
lesson-left-out = { $count ->
    [one] se omitió { $count } lugar, { $name }: { $cause }
   *[other] se omitieron { $count } lugares, empezando por { $name }: { $cause }
}
lesson-remove = Quitar
lesson-swap = Cambiar por otro
lesson-later = Después
lesson-earlier = Antes
lesson-note = Nota tras el lugar { $number }
lesson-note-hint = Una nota para mostrar después, si quieres
lesson-pick = Elige los lugares
lesson-pick-advice = Acerca el mapa y haz clic o toca en cada lugar.
lesson-remove-last = Quitar el último

lesson-title = Título
lesson-question = Pregunta
lesson-name-the = Nombrar: { $noun }
lesson-surface = Los estudiantes ven
lesson-chart = Mapa dibujado
lesson-off = No
lesson-on = Sí
lesson-time = Tiempo en cada lugar

lesson-preview = Probar
lesson-answer-key = Respuestas
lesson-save-file = Guardar
lesson-play-live = Jugarla en vivo, en una sala
lesson-by-file = Tu mapa es demasiado grande para un enlace, así que reparte el archivo. Cada estudiante lo suelta en el juego, da su nombre y juega. Al final pulsa Entregar y te envía un código.
lesson-by-link = Cada estudiante abre o escanea este enlace, da su nombre y juega. Al final pulsa Entregar y te envía un código.
lesson-by-code = Cada estudiante pega esto en Jugar un código, da su nombre y juega. Al final pulsa Entregar y te envía un código.

lesson-class-number = Clase { $number }
lesson-unnamed = Sin nombre
lesson-another-class = Otra clase
lesson-class-name = El nombre de la clase
lesson-paste-codes = Pega aquí todos los códigos de resultado, en cualquier orden. No importa si hay otro texto entre ellos.
lesson-codes = Códigos de resultado
lesson-more-problems = y { $more } más
lesson-other-places = estos resultados son de lugares distintos de los que tiene ahora la lección
lesson-copy-table = Copiar para hoja de cálculo
lesson-save-csv = Guardar como CSV
lesson-heading-name = NOMBRE
lesson-heading-total = TOTAL
lesson-heading-time = TIEMPO
lesson-heading-round = R{ $round }
lesson-heading-far-off = MARCADOS MUY LEJOS
lesson-heading-missed = FALLADOS AL PRIMER INTENTO
lesson-heading-by = POR
lesson-pupil-again = { $name } (segundo intento)
lesson-pupil-on-chart = { $name } (mapa dibujado)
lesson-pupil-on-chart-again = { $name } (mapa dibujado, segundo intento)

lesson-join = Tu lección
lesson-extent = { $count ->
    [one] { $map }: { $count } lugar.
   *[other] { $map }: { $count } lugares.
}
lesson-task-pin = En cada uno, mira alrededor y pon un marcador donde creas que está.
lesson-task-name = En cada uno, mira alrededor y nombra su { $noun }.
lesson-time-limit = Tienes { $seconds } segundos en cada uno.
lesson-name-caption = Tu nombre, para tu docente
lesson-your-name = Tu nombre
lesson-begin = Jugar
lesson-hand-in = Entregar
lesson-pupil-score = { $name }: { $points }
lesson-send-code = Copia este código y envíaselo a tu docente. También queda en Partidas anteriores.
lesson-leave = Salir de la lección
