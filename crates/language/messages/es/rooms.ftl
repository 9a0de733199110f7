### Model-translated.

room-join-tab = Unirse
room-host-tab = Organizar
room-own-tab = Mis salas
room-played-alone = Este juego es individual. Abre Geo Vermonter o Palabras a solas para organizar una sala.
room-digits = Los seis dígitos de la sala
room-number = Número de la sala
room-go-on-as = Seguir como { $name }
room-your-name = Tu nombre, que verán los demás
room-another-name = O escribe otro nombre
room-join = Unirse a la sala
room-kept-for = Una sala y su informe se conservan 30 días, y una tarea, 30 días después de cerrarse.
room-invitation =
    Ve a { $site }
    y presiona Jugar juntos

room-host-other-map = Para cambiar, elige primero el mapa, o abre una sala desde Lecciones.
room-host-format = Modalidad
room-host-together = Juntos
room-host-together-help = Todos juegan cada ronda a la vez. El juego avanza solo.
room-host-duel = Duelo
room-host-duel-help = La peor respuesta cuesta vida. Tras la primera respuesta, quedan 15 segundos.
room-host-teams = Equipos
room-host-teams-help = { $count } equipos, que se llenan por turnos. Un equipo obtiene el promedio de sus jugadores.
room-host-own-pace = A su ritmo
room-host-own-pace-help = { $count ->
    [one] Para tareas: sin reloj, y abierta durante { $count } día.
   *[other] Para tareas: sin reloj, y abierta durante { $count } días.
}
room-host-days = Días
room-host-question = Pregunta
room-host-surface = Los jugadores ven
room-host-imagery = Imágenes aéreas
room-host-rounds = Rondas
room-host-rounds-chosen = Rondas: { $rounds }
room-host-time = Tiempo por ronda
room-host-plays = Yo también juego
room-host-open = Abrir la sala

room-start = Empezar
room-next = Siguiente
room-go-on = Continuar
room-reveal = Revelar
room-rematch = Revancha
room-manage = Gestionar
room-leave = Salir de la sala
room-leave-short = Salir
room-you-are-in = Estás en la sala { $number }: { $title }.
room-locked = Bloqueada
room-hide-standings = Ocultar puestos
room-players = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
room-rounds-done = { $done } de { $all }
room-their-name = Su nombre
room-remove = Quitar
room-rename = Renombrar
room-close-now = Cerrar ya
room-close-question = ¿Cerrar esta tarea ahora? No se podrá volver a abrir.
room-close-no = Dejarla abierta
room-close-yes = Cerrarla
room-delete = Eliminar la sala
room-delete-question = ¿Eliminar esta sala y su informe del servidor, para todos?

room-joining = Entrando a la sala
room-one-moment = Un momento.
room-so-far = { $count ->
    [one] { $count } jugador hasta ahora.
   *[other] { $count } jugadores hasta ahora.
}
room-welcome = Ya entraste, { $name }
room-waiting = Esperando a que el anfitrión empiece.
room-waiting-in-team = Esperando a que el anfitrión empiece. Estás en el { $team }.
room-round = Ronda { $round } de { $all }
room-duel-round = Ronda { $round }, daño ×{ $damage }
room-get-ready = Prepárate.
room-open-own-pace = { $count ->
    [one] Abierta, al ritmo de cada uno. { $count } jugador hasta ahora.
   *[other] Abierta, al ritmo de cada uno. { $count } jugadores hasta ahora.
}
room-answer-saved = Tu respuesta está guardada
room-answer-waits = Se enviará cuando vuelva el servidor.
room-answer-in = Tu respuesta llegó
room-answered = { $count ->
    [one] { $count } de { $all } respondió.
   *[other] { $count } de { $all } respondieron.
}
room-the-answer = { $round }: la respuesta
room-points = Tus puntos: { $points }.
room-points-place = Tus puntos: { $points }. Tu puesto: { $place }.
room-health = Tienes { $health } de vida.
room-health-place = Tienes { $health } de vida, en el puesto { $place }.
room-winner = Gana { $name }
room-over = Fin de la partida
room-handed-in = Terminada y entregada
room-closed = Cerrada: hiciste { $done } de { $all }
room-retrying = { $cause } Reintentando…
room-latecomers = Quien llegue tarde aún puede unirse a la sala { $number }.
room-paused = En pausa por el anfitrión
room-going-on = Seguimos en { $seconds } s
room-time-left = Tiempo restante

room-team-maple = Equipo Arce
room-team-birch = Equipo Abedul
room-team-pine = Equipo Pino
room-team-cedar = Equipo Cedro
room-team-aspen = Equipo Álamo
room-team-oak = Equipo Roble
room-and-more = y { $more } más
room-out = fuera
room-standings-hidden = El anfitrión ocultó la clasificación.
room-column-health = VIDA
room-column-total = TOTAL
room-column-round = RONDA

room-report-fetching = Cargando el informe…
room-report-pupils = Por estudiante
room-report-places = Por lugar
room-report-confusions = Confusiones
room-report-empty = Aún no hay nada
room-report-empty-help = Cada ronda se agrega cuando se revela.
room-report-save = Guardar como CSV
room-report-round = R{ $round }
room-report-mean = MEDIA
room-report-miss = ERROR MEDIANO
room-report-first = 1.ER INTENTO
room-report-played = JUGARON
room-report-right = { $count ->
    [one] { $count } acierto
   *[other] { $count } aciertos
}
room-report-no-confusions = No hubo ninguna confusión.
room-report-confusion = { $guess } en lugar de { $answer }
