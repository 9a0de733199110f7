### Model-translated.

dailies-today = Día { $number }: los mismos retos para todos, con un intento clasificado en cada uno. Habrá nuevos en { $hours } h { $minutes } min.
dailies-done = Hecho, con una puntuación de { $score }.
dailies-played = Jugado.
dailies-not-played = Aún sin jugar.
dailies-streak = { $count ->
    [one] Racha: { $count } día
   *[other] Racha: { $count } días
}
dailies-play-title = Jugar: { $title }
dailies-calendar = Calendario
dailies-calendar-title = Calendario: { $title }

dailies-change-player = Cambiar de jugador
dailies-one-try = { $name } tiene un intento clasificado al día en «{ $title }».
dailies-score = Reto n.º { $number }: puntuación de { $score }
dailies-play = Jugar el reto n.º { $number }
dailies-legend = Una marca es una victoria clasificada; una cruz, una derrota clasificada; y un punto, cualquier otra partida. Elige un día pasado para practicar.
dailies-earlier = Mes anterior
dailies-later = Mes siguiente
dailies-day-won = Victoria clasificada
dailies-day-lost = Derrota clasificada
dailies-day-played = Jugado
dailies-sunday = dom
dailies-monday = lun
dailies-tuesday = mar
dailies-wednesday = mié
dailies-thursday = jue
dailies-friday = vie
dailies-saturday = sáb

dailies-result = { $title }, reto diario n.º { $number } ({ $day })
dailies-in-a-row = { $days } días seguidos
