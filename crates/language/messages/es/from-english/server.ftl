### Model-translated.

cause-log-in = Inicia sesión.
cause-server-busy = El servidor está ocupado. Inténtalo de nuevo en un momento.
cause-too-many-tries = Demasiados intentos. Espera { $count } s e inténtalo de nuevo.
cause-server-fault = El servidor tuvo un error. Inténtalo de nuevo.
cause-server-cannot-open = El servidor no puede abrir esta { $kind_cause }: { $cause }.
cause-kind-round = ronda
cause-kind-save = partida guardada
cause-no-database = la base de datos no responde
cause-request-slow = La solicitud llegó demasiado despacio.
cause-request-cut = La solicitud llegó incompleta.
cause-request-large = El servidor acepta como máximo { $count } MB cada vez.
cause-no-address = Este servidor no tiene nada en esa dirección.
cause-wrong-method = Esa dirección no acepta este tipo de solicitud.
cause-request-unclear = El servidor no entiende la dirección o los encabezados de la solicitud.

cause-name-length = Un nombre tiene de 1 a 32 caracteres.
cause-name-offensive = Otros verían ese nombre y podría ofenderlos. Elige otro.
cause-name-control = Un nombre no puede contener caracteres de control ni invisibles.
cause-name-bare = Un nombre necesita una letra, un dígito o un emoji.
cause-name-taken = Ese nombre ya está en uso.
cause-name-alike = Ese nombre se parece demasiado al de otro jugador. Elige otro.
cause-password-length = Una contraseña tiene de 8 a 256 caracteres.
cause-login-wrong = Ese nombre y esa contraseña no coinciden.
cause-password-wrong = Esa contraseña es incorrecta.
cause-no-new-accounts = Este servidor no acepta cuentas nuevas.
cause-invitation-wrong = Ese código de invitación es incorrecto.
cause-invitation-needed = Este servidor requiere un código de invitación. Pídeselo a su responsable.

cause-no-mode = Ese no es el nombre de un modo.
cause-no-city = Ese jugador no tiene ciudad.
cause-no-player = No hay ningún jugador con ese nombre.
cause-no-round = Esa ronda no existe.
cause-no-save = Esta cuenta no tiene ninguna partida guardada de ese juego.
cause-daily-first = Primero juega el reto diario de hoy.
cause-games-with-rounds = Este servidor acepta rondas de { $games } y { $last }.
cause-games-with-saves = Los juegos con partidas guardadas son { $games } y { $last }.
cause-games = Los juegos son { $games } y { $last }.

cause-upload-large = Una ronda ocupa como máximo 480 kB.
cause-older-rules = Esta ronda se jugó con reglas anteriores.
cause-not-random = Solo clasifica una ronda generada al azar o un reto diario.
cause-too-quick = Esta ronda se ganó más rápido de lo que puede jugar una persona.
cause-dated-early = Esta ronda tiene fecha anterior a 1970.
cause-dated-late = Esta ronda tiene fecha futura. ¿Está bien el reloj de este dispositivo?
cause-unfinished = La ronda no ha terminado.
cause-not-won = Solo clasifica una ronda ganada.
cause-daily-other-day = Este reto diario no se empezó en su día.
cause-daily-late = Un reto diario solo clasifica si llega antes de que termine el día siguiente.
cause-daily-second-try = Solo clasifica tu primer intento en un reto diario.
cause-played-before = Esta misma ronda ya se jugó en el servidor.
cause-other-version-first = Otra versión de esta ronda llegó antes al servidor.
cause-round-known = El servidor ya tiene esta ronda.
cause-too-many-versions = El servidor tiene 8 versiones de esta ronda y no guarda más.
cause-account-full = Esta cuenta tiene 100 MB de rondas y el servidor no guarda más.

cause-save-changed = Esta partida guardada se modificó fuera del juego.
cause-save-ahead = Ha pasado más tiempo en esta partida que en el reloj del servidor.
cause-save-untrue = Esta partida guardada no corresponde a sus acciones.
cause-save-slow = La verificación de esta partida guardada tardó demasiado.
cause-save-overtaken = Otro dispositivo guardó esta partida después que este.
cause-save-gap = El servidor no ha visto cómo llegó tan lejos esta partida.
cause-save-old = Esta partida empezó más de 30 días antes de llegar al servidor.
cause-save-not-own = Para el servidor, esta partida es de otro jugador o de otro momento.
