### Model-translated.

vermonter-title = Geo Vermonter
vermonter-blurb = En Vermont, o en cualquier parte: mira a tu alrededor y di dónde estás.
vermonter-rule-aim = Caes en algún lugar de Vermont, o de otro mapa. Nombra el condado del lugar donde empezaste, o pon un marcador en él.
vermonter-rule-naming = Para nombrarlo, empiezas con { $full } puntos. Cada paso cuesta { $step } y cada error { $miss }; volver al inicio es gratis. Al llegar a 0 pierdes la ronda.
vermonter-rule-challenges = Municipio pide el municipio, y Burlington el barrio. El reto diario es un mismo lugar para todos; una gira son cinco rondas y su total; una racha sigue hasta tu primer error.
vermonter-rule-clues = Con pistas, una vista desde más alto cuesta { $look } y el tercio del mapa { $third }, y cada error indica más o menos a qué distancia quedó.
vermonter-rule-pins = Un marcador da hasta { $most } puntos, y menos cuanto más lejos quede. Caminar es gratis hasta tres pasos en cada dirección. Cada vez que te alejas baja el máximo: { $ladder }.
vermonter-rule-then = { $first }, luego { $next }
vermonter-rule-chart = Sin imágenes aéreas juegas en un mapa dibujado: las mismas reglas, con clasificación aparte.
vermonter-key-enter = Intro
vermonter-key-arrows = Flechas
vermonter-key-space = Espacio
vermonter-key-escape = Esc
vermonter-key-pair = { $first } y { $second }
vermonter-control-start = Empezar una partida, confirmar un marcador o volver a jugar
vermonter-control-step = Dar un paso al norte, sur, este u oeste; tras una ronda, mover el mapa
vermonter-control-return = Volver al inicio
vermonter-control-guess = Adivinar, o buscar en el mapa de respuesta: escribe unas letras y pulsa Intro
vermonter-control-pins = Poner un marcador, desde la primera pantalla
vermonter-control-climb = Con marcadores: alejar, que cuesta puntos, y volver a acercar
vermonter-control-arrows = Con marcadores: mover el marcador con las flechas, o volver a caminar
vermonter-control-zoom = Acercar o alejar el mapa de respuesta, o el del resultado
vermonter-control-pause = Pausar una repetición; izquierda y derecha la recorren
vermonter-control-close = Cerrar un diálogo o una repetición
vermonter-control-tab = Ir de botón en botón; Intro lo pulsa
vermonter-imagery = Imágenes aéreas
vermonter-credit-imagery = El Vermont Imagery Program; USDA y USGS The National Map; Sentinel-2 cloudless de EOX (CC BY 4.0); los institutos geográficos de Austria, Chequia, Francia, Japón, los Países Bajos, España y Suiza; Esri y sus socios. Cada fuente se cita en sus imágenes.
vermonter-credit-boundaries-title = Límites
vermonter-credit-boundaries = US Census Bureau y Natural Earth (dominio público). Límites municipales: Vermont Center for Geographic Information (datos abiertos). Los límites en disputa van con línea discontinua, y ninguna frontera expresa nuestra opinión.
vermonter-places = Lugares
vermonter-credit-places = US Census Bureau y Natural Earth (dominio público); GeoNames (CC BY 4.0). Algunos centros de pueblos y los datos de los condados están escritos por un modelo.
vermonter-water = Agua
vermonter-credit-water = Natural Earth; GSHHG (LGPL 3); © colaboradores de OpenStreetMap (ODbL).
vermonter-credit-chart-title = El mapa dibujado
vermonter-credit-chart = Las carreteras y las zonas urbanas son de Natural Earth, y la imagen del mundo es la Blue Marble de la NASA. Las cumbres, los ríos y los lagos pequeños de Vermont, y las calles y los barrios no oficiales de Burlington, están dibujados por un modelo y son aproximados; el relieve y los bosques son una recreación artística.

vermonter-tour = Gira
vermonter-county = Condado
vermonter-daily = Diario
vermonter-town = Municipio
vermonter-burlington = Burlington
vermonter-pins = Marcadores
vermonter-daily-pins = Marcadores del día
vermonter-streak = Racha
vermonter-name-it = Nombrar
vermonter-room-pins = Poner un marcador
vermonter-room-names = Nombrar
vermonter-heading-score = PUNTOS
vermonter-heading-moves = PASOS
vermonter-chart = Mapa dibujado
vermonter-with-clues = { $surface }, con pistas
vermonter-own-map = Mapa propio
vermonter-pins-of-map = Marcadores: { $map }
vermonter-part-of = { $part } de { $all }
vermonter-percent = { $percent } %

vermonter-world = Mundo
vermonter-the-world = Mundo
vermonter-the-map = { $name }
vermonter-county-named = Condado de { $name }
vermonter-near-place = cerca de { $name }

vermonter-points = { $count ->
    [one] { $figure } punto
   *[other] { $figure } puntos
}
vermonter-steps = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}
vermonter-zooms-out = { $count ->
    [one] { $count } alejamiento
   *[other] { $count } alejamientos
}
vermonter-wrong-guesses = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}

vermonter-where = { $map }: ¿dónde estás?
vermonter-first-time = Caes en un lugar secreto. Mira alrededor, y luego nómbralo o márcalo.
vermonter-resume = Retomar tu ronda anterior
vermonter-start = Empezar
vermonter-drop-a-pin = Marcar
vermonter-today = Hoy
vermonter-about-pins = Cinco lugares. Marca cada uno en un mapa: cuanto más cerca, más puntos. Alejar la vista cuesta algunos.
vermonter-about-own-pins = { $count ->
    [one] { $count } lugar con tus opciones, así que no clasifica.
   *[other] { $count } lugares con tus opciones, así que no clasifica.
}
vermonter-about-today = Las rondas del día, las mismas para todos.
vermonter-about-town = Nombra el municipio entre los 256, desde su pueblo si lo tiene. Con pistas.
vermonter-about-burlington = Nombra uno de los seis barrios de Burlington, en nuestro mapa no oficial.
vermonter-about-daily = El mismo pueblo para todos hoy, y un solo intento que clasifica. Con pistas.
vermonter-about-tour = Nombra tu { $noun } cinco veces seguidas; clasifica el total.
vermonter-about-streak = Nombra tu { $noun } una y otra vez, hasta tu primer error.
vermonter-about-launched-pins = Marcadores, ya que el juego se inició con ellos.
vermonter-about-daily-pins = Los cinco marcadores de hoy, y un solo intento que clasifica.
vermonter-about-naming = Nombra en qué { $noun } caes. De { $full } puntos, un paso cuesta { $step } y un error { $miss }.
vermonter-maps = Mapas
vermonter-map-in-use = Mapa: { $map }
vermonter-play-together = Jugar juntos
vermonter-what-to-play = A qué jugar
vermonter-calendar = Calendario y racha
vermonter-village-starts = En un pueblo
vermonter-clues = Pistas

vermonter-starts-when-it-comes = La ronda empezará cuando lleguen.
vermonter-set-on-imagery = Esto se juega con imágenes aéreas, y empezará cuando lleguen.
vermonter-tried-again = Se está intentando de nuevo.
vermonter-play-on-chart = Mapa dibujado
vermonter-played-on-chart = Las rondas se juegan en un mapa dibujado.
vermonter-out-of-reach = No hay acceso a las imágenes aéreas
vermonter-chart-chosen = Mapa dibujado elegido en Ajustes
vermonter-looking-for-imagery = Buscando imágenes aéreas…
vermonter-try-again = Reintentar
vermonter-map-failed = No se puede abrir este mapa
vermonter-its-map-failed = no se puede abrir su mapa: { $cause }
vermonter-the-map-failed = no se puede abrir el mapa: { $cause }
vermonter-opening-map = Abriendo el mapa…
vermonter-map-is-kept = Se guarda para la próxima vez.
vermonter-map-not-open = El mapa aún no está abierto.
vermonter-cancel = Cancelar

vermonter-daily-number = Reto diario n.º { $number } · { $day }
vermonter-streak-so-far = Racha: { $length }
vermonter-round-of = Ronda { $round } de { $rounds }
vermonter-time-paused = { $time }, en pausa
vermonter-chart-round = Ronda en mapa dibujado
vermonter-imagery-failed = Fallaron las imágenes aéreas: { $cause }. Reintentando… Hasta que vuelvan, los pasos están en pausa y no cuestan nada.
vermonter-loading-imagery = Cargando imágenes…
vermonter-looking = Unos segundos desde más alto
vermonter-nothing-higher = Ahora no hay imágenes desde más alto. No te costó nada.
vermonter-wrong-guess = ¡Incorrecto! No es { $guess }. Menos { $cost }.
vermonter-hint-third = { $third ->
    [northern] { $map }: el inicio está en el tercio norte
    [southern] { $map }: el inicio está en el tercio sur
   *[central] { $map }: el inicio está en el tercio central
}
vermonter-hint-miss = El inicio está { $distance } { $direction } de { $guess }
vermonter-direction = { $way ->
    [north] al norte
    [north-east] al noreste
    [east] al este
    [south-east] al sureste
    [south] al sur
    [south-west] al suroeste
    [west] al oeste
   *[north-west] al noroeste
}
vermonter-start-pin = Inicio

vermonter-score = Puntos
vermonter-so-far = Hasta ahora
vermonter-tour-total = Total de la gira { $total }
vermonter-total = Total { $total }
vermonter-latitude = Latitud
vermonter-longitude = Longitud
vermonter-near = Cerca de
vermonter-unknown = desconocido
vermonter-north = Norte
vermonter-west = Oeste
vermonter-return = Volver
vermonter-east = Este
vermonter-south = Sur
vermonter-guess-the-spot = Adivinar el lugar
vermonter-give-up = ¡Me rindo!
vermonter-next-round = Siguiente ronda
vermonter-play-again = Jugar otra vez
vermonter-look-higher = Más alto
vermonter-which-third = Qué tercio
vermonter-look = Vista
vermonter-third = Tercio

vermonter-question = ¿En qué { $noun } estamos?
vermonter-names-not-listed = el mapa de esta ronda no está abierto, así que no se pueden mostrar sus nombres
vermonter-guess-costs = Se trata de tu punto de inicio, el marcador rojo. Un error cuesta { $cost }. Tienes { $points }.
vermonter-guess-ends-streak = Se trata de tu punto de inicio, el marcador rojo. Un error termina tu racha. Tienes { $points }.
vermonter-guess = Adivinar
vermonter-filter = Filtro
vermonter-type-to-filter = Escribe para filtrar
vermonter-nothing-found = Nada tiene ese nombre.
vermonter-type-for-rest = Escribe unas letras para encontrar el resto.
vermonter-ruled-out = Respuesta descartada

vermonter-map-of = Mapa: { $map }
vermonter-map-of-burlington = Mapa no oficial de Burlington
vermonter-unofficial =
    No oficial,
    dibujado por
    un modelo
vermonter-from-the-north = Número { $number } desde el norte
vermonter-area-known = { $name }: { $percent } %
vermonter-area-is-not = No es { $name }
vermonter-it-was = Era { $answer }

vermonter-pin-options = Opciones
vermonter-open-the-map = Abrir el mapa
vermonter-place-your-pin = Pon tu marcador
vermonter-look-around = Mirar alrededor
vermonter-up-to = Hasta
vermonter-most-to-earn = Lo máximo que puede dar esta ronda
vermonter-view-of = Vista { $view } de { $views }
vermonter-zoom-in = Acercar
vermonter-zoom-out = Alejar
vermonter-guessing-map = Mapa de respuesta. Busca un lugar, o pulsa M y mueve el marcador con las flechas.
vermonter-arrows-move-pin = Flechas: marcador. + y -: zoom. M: caminar
vermonter-search-the-map = Buscar en el mapa
vermonter-search-for-place = Busca un lugar
vermonter-rounds = Rondas
vermonter-rounds-chosen = Rondas: { $rounds }
vermonter-time-for-each = Tiempo por ronda
vermonter-no-time-limit = Sin límite
vermonter-walking = Caminar
vermonter-free-walking = Libremente
vermonter-no-moving = Sin moverse
vermonter-starts = Inicios
vermonter-settlements = Poblaciones
vermonter-wilderness = Naturaleza
vermonter-is-standard = Estos son los ajustes estándar, que sí clasifican.
vermonter-is-not-standard = Solo clasifican los ajustes estándar.
vermonter-standard = Estándar

vermonter-answer = Era { $answer }.
vermonter-away = A { $distance }
vermonter-pin-earned = A { $distance }: { $points }
vermonter-correct = ¡Correcto!
vermonter-you-win = ¡Ganaste! { $points }.
vermonter-gave-up = Te rendiste
vermonter-out-of-time = Se acabó el tiempo
vermonter-wrong = ¡Incorrecto!
vermonter-out-of-points = Sin puntos
vermonter-last-round = Última ronda: { $how }. Era { $answer }.
vermonter-lesson-complete = Lección terminada
vermonter-tour-complete = Gira terminada
vermonter-streak-ends = Tu racha termina en { $length }
vermonter-total-so-far = { $stage }: { $points } hasta ahora
vermonter-total-in-all = { $points } en total
vermonter-friend-had = { $name } obtuvo { $points }
vermonter-friend-had-streak = { $name } tuvo una racha de { $length }
vermonter-versus = vs. { $score }
vermonter-no-pin = ninguno
vermonter-your-pin = Tu marcador
vermonter-the-spot = El lugar
vermonter-your-trail = Tu recorrido
vermonter-two-trails =
    Puntos: tu recorrido
    Línea: { $name }
vermonter-explored-map = Mapa. Las flechas lo mueven, y más y menos lo acercan y alejan.
vermonter-go-to-spot = Ir al lugar
vermonter-result-code = Código
vermonter-share = Compartir
vermonter-finish-later = Terminar luego
vermonter-replay = Repetición
vermonter-view-replay = Ver la repetición
vermonter-facts = Datos
vermonter-done = Listo
vermonter-back-to-first = Volver a la primera pantalla
vermonter-daily-result = Resultado del día y racha
vermonter-hard-one = ¿Difícil? Prueba a empezar en un pueblo, o con pistas.
vermonter-play-it-again = Jugarla
vermonter-close-replay = Cerrar

vermonter-facts-title = Qué hay allí
vermonter-what-is-there = Qué hay allí
vermonter-spot-was = El lugar estaba
vermonter-miss = { $distance } { $direction } de { $guess }
vermonter-fact = { $name }:
vermonter-place = Localidad
vermonter-summit = Cumbre
vermonter-right-here = { $name }, aquí mismo
vermonter-place-away = { $name }, a { $distance }
vermonter-people = { $figure } hab.
vermonter-about-area = Datos: { $name }
vermonter-seat = Sede
vermonter-largest-places = Mayores localidades
vermonter-neighbours = Vecinos
vermonter-capital = Capital
vermonter-population = Población
vermonter-main-places = Localidades principales

vermonter-news-ready = Todo listo para empezar.
vermonter-news-replay = Repetición. { $progress }.
vermonter-news-score = Puntuación: { $score }.
vermonter-news-total = Total: { $total }.
vermonter-news-pin = Tu marcador quedó a { $distance }. Era { $answer }.
vermonter-news-won = ¡Correcto! ¡Ganaste! Era { $answer }.
vermonter-news-out-of-time = Se acabó el tiempo. Era { $answer }.
vermonter-news-lost = Ronda perdida. Era { $answer }.
vermonter-news-stake = Hasta { $points }.
vermonter-news-pin-placed = Tu marcador está puesto.
vermonter-news-question = ¿En qué { $noun } estamos?
