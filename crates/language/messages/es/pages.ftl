### Model-translated.

nav-region = Páginas
nav-home = Volver a { $game }

page-about = Acerca de
page-account = Cuenta
page-daily = Reto diario
page-high-scores = Récords
page-more = Más
page-more-games = Más juegos
page-play-a-code = Jugar un código
page-play-together = Jugar juntos
page-player = Jugador
page-players = ¿Quién juega?
page-previous = Partidas anteriores
page-report = Informe
page-room = Sala
page-saved-data = Datos guardados
page-saved-games = Partidas guardadas
page-settings = Ajustes
page-share = Compartir
page-today = Hoy
page-two-saves = Dos partidas

about-rules = Reglas de { $game }
about-controls = Controles
about-credits = Créditos
about-type = Tipografía
about-type-credit = Atkinson Hyperlegible Next, del Braille Institute (OFL); Noto, de los Noto Project Authors (OFL); Phosphor Icons (MIT).
about-sound = Sonido
about-sound-credit = Propio, sintetizado mientras juegas.
about-code = Código
about-code-credit = Escrito en Rust por un modelo, con Bevy y egui. MIT o Apache 2.0.
about-version = Versión { $version }
about-source = Código fuente
about-author = Autor

more-games-help = Lo que dejes se guarda y te espera.

play-code-help = Pega el código o el enlace de un amigo o un docente para jugar la misma ronda. Si hay una ronda en curso, te esperará.
play-code-field = Código o enlace

share-help = Entrega esto a tu docente como resultado, o envíalo a un amigo: podrá jugar la misma ronda y luego ver tu resultado junto al suyo.
share-name = Nombre en el código

players-logs-out = Elegir otro jugador cierra la sesión de esta cuenta.
players-now = Jugando ahora
players-name-is-on = Este nombre figura en lo que has jugado: { $tally }.
players-others = Otra persona
players-new-name = Nombre de un nuevo jugador
players-add = Agregar
players-help = Cada jugador tiene sus partidas, sus ajustes y su intento en el reto diario.
players-edit = { $name } tiene { $tally }. Si también eres { $name }, puedes agregarlo todo a las partidas de { $player }. En ambos casos, { $name } sale de la lista, y eso no se puede deshacer.
players-take-over = Agregar a mis partidas
players-rounds = { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
}

previous-delete = ¿Eliminar «{ $title }» del { $date } de este dispositivo?
previous-empty = Aún no hay partidas
previous-empty-help = Cada ronda que juegas se guarda aquí, la ganes o no.
previous-total = { $count ->
    [one] { $count } partida. Elige una para ver cómo fue.
   *[other] { $count } partidas. Elige una para ver cómo fue.
}
previous-total-waiting = { $count ->
    [one] { $count } partida, y { $waiting } por terminar. Elige una para ver cómo fue.
   *[other] { $count } partidas, y { $waiting } por terminar. Elige una para ver cómo fue.
}
previous-unfinished = Sin terminar
previous-unfinished-game = Sin terminar: { $game }
previous-lost = Perdida
previous-unranked = Sin puesto
previous-replay = Repetición

saved-games-delete = ¿Eliminar «{ $name }» de este dispositivo?
saved-games-empty = Aún no hay partidas guardadas
saved-games-empty-help = Una partida se guarda desde tu primera jugada.
saved-games-help = Elige una para jugarla. Una partida nueva deja las demás como están.
saved-games-unranked = { $name } (sin clasificar)
saved-games-new = Nueva partida

scores-everyone = Todos
scores-today = Todos hoy
scores-device = Este dispositivo
scores-empty = Aún no hay puntuaciones
scores-empty-help = Las mejores aparecerán aquí.
scores-name = NOMBRE
scores-time = TIEMPO
scores-date = FECHA
scores-titled = { $title }: { $score }
