### Model-translated.

loading-status = Cargando.
loading-heading = Cargando…
loading-failed = No se puede abrir este juego: { $cause }.
loading-retry = Reintentar

playback-open = Repetición
playback-caption = Repetición · { $progress }
playback-progress = Jugada { $shown } de { $all }
playback-play = Reproducir
playback-back = Jugada anterior
playback-forward = Jugada siguiente
playback-speed = Velocidad
playback-move = Jugada
playback-repeat = Jugar de nuevo
playback-close = Salir

giving-up-title = ¿Rendirse?
giving-up-outcome = La ronda termina aquí y cuenta como perdida.
giving-up-yes = Rendirse
giving-up-no = Seguir jugando

ranking-place = Puesto { $place } en Récords
ranking-place-as = Puesto { $place } en Récords, como { $name }
ranking-none = Guardada, pero sin clasificar. { $why }
ranking-helped = Guardada, pero sin clasificar: se jugó con ayuda.
ranking-shared = Guardada, pero sin clasificar: era compartida.
ranking-repeated = Guardada, pero sin clasificar: ya se había jugado.
ranking-practice = Guardada, pero sin clasificar: era de práctica.
ranking-chosen-seed = Guardada, pero sin clasificar: se eligió su semilla.
ranking-chosen-spot = Guardada, pero sin clasificar: se eligió su lugar.

absence-title = Hola de nuevo
absence-length = Estuviste fuera { $length }.
