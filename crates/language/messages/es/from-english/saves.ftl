### Model-translated.

cause-no-game = no indica ningún juego
cause-code-missing = aquí no hay ningún código; un código empieza con GV1
cause-code-mistyped = el código está mal escrito o incompleto
cause-code-long = un código tiene como máximo 10 000 caracteres
cause-code-other-game = el código es de otro juego o de una versión más reciente de este
cause-not-a-date = { $text } no es una fecha, como 2026-12-25
cause-newer = se guardó con una versión más reciente del juego
cause-damaged = los datos están dañados ({ $cause })
cause-save-large = una partida guardada ocupa como máximo 1 MB
cause-round-large = una ronda ocupa como máximo 1 MB
cause-other-game = pertenece a otro juego
cause-clock-disagrees = su reloj y su estado no coinciden
cause-refused-action = contiene una acción que las reglas no permiten
cause-wrong-score = su puntuación no corresponde a sus acciones
cause-id-changed = su identificador cambió
cause-dealt-by-newer = Esta ronda se generó con una versión más reciente del juego.
cause-wrong-setup = Esta ronda no es la que corresponde a su semilla o a su fecha.

cause-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
cause-minutes = { $count } minutos
cause-hours = { $count } horas
cause-days = { $count } días

cause-guest = Invitado
cause-unknown-player = Jugador desconocido
cause-name-empty = primero escribe un nombre
cause-name-here = { $name } ya juega en este dispositivo
cause-players-full = un dispositivo tiene como máximo 1 000 jugadores

cause-export-players = el archivo tiene más de 1 000 jugadores
cause-export-not-text = el archivo no es texto en UTF-8 ni en UTF-16
cause-export-other = el archivo no es una exportación de Geo Vermonter
cause-export-cut = el archivo está incompleto
cause-export-damaged = el archivo está dañado en la línea { $count }

cause-one-round = { $count } ronda
cause-rounds = { $count } rondas
cause-and-one-save = { $cause } y { $count } partida guardada
cause-and-saves = { $cause } y { $count } partidas guardadas
cause-one-item = { $count } elemento
cause-items = { $count } elementos
cause-one-account = { $count } cuenta con la sesión cerrada
cause-accounts = { $count } cuentas con la sesión cerrada
cause-one-was = { $count } ya estaba aquí
cause-were = { $count } ya estaban aquí
cause-one-is = { $count } elemento conservado
cause-are = { $count } elementos conservados
cause-one-saved-item = { $count } elemento guardado
cause-saved-items = { $count } elementos guardados
cause-settings = ajustes

cause-exported = Exportación de { $cause }.
cause-exported-then = Exportación de { $cause }. { $next_cause }
cause-exported-unreadable = El archivo también tiene { $cause } que esta versión no puede abrir.
cause-exported-unreadable-then = El archivo también tiene { $cause } que esta versión no puede abrir. { $next_cause }
cause-exported-without = Omite { $cause }.
cause-imported = Importación de { $cause }; { $known_cause }.
cause-imported-then = Importación de { $cause }; { $known_cause }. { $next_cause }
cause-imported-name = Ahora juegas como { $name }.
cause-imported-name-then = Ahora juegas como { $name }. { $next_cause }
cause-imported-others = Las partidas de { $cause } están en «¿Quién juega?».
cause-imported-others-then = Las partidas de { $cause } están en «¿Quién juega?». { $next_cause }
cause-names-and-more = { $names } y { $count } más
cause-imported-own = Conservas los tuyos: { $cause }.
cause-imported-own-then = Conservas los tuyos: { $cause }. { $next_cause }
cause-imported-newer = { $cause } para una versión más reciente del juego.
cause-imported-newer-then = { $cause } para una versión más reciente del juego. { $next_cause }
cause-imported-damaged = Se apartó lo que no se puede abrir ({ $items_cause }): { $cause }.
cause-stored-damaged = Se apartaron datos dañados ({ $cause }). El resto está a salvo.
cause-stored-damaged-then = Se apartaron datos dañados ({ $cause }). El resto está a salvo. { $next_cause }
cause-stored-newer = Se dejaron intactos datos inaccesibles o de una versión más reciente del juego ({ $cause }).

cause-login-ended = Tu sesión terminó.
cause-save-refused = El servidor no aceptó tu partida guardada. { $cause }
cause-save-refused-kept = El servidor no aceptó tu partida guardada. { $cause } Se conserva en este dispositivo.
cause-round-refused = El servidor no aceptó una de tus rondas. { $cause }
cause-unchecked = El servidor no pudo hacer la verificación.
cause-server-save-unreadable = No se puede abrir una partida guardada en el servidor: { $cause }.
cause-answer-unreadable = No se puede leer la respuesta del servidor.
