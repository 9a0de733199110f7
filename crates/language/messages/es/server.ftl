### Model-translated.

account-why = Una cuenta pone tus puntuaciones en las tablas de este servidor, y tus partidas en todos tus dispositivos.
account-required = Este sitio pide a todos iniciar sesión antes de jugar.
account-lapsed = Tu sesión terminó. Vuelve a iniciarla para sincronizar lo que has jugado.
account-no-https = Este servidor no usa HTTPS, así que no se le enviará ninguna contraseña
account-asking = Consultando al servidor…
account-logged-in = Iniciaste sesión, por 30 días.
account-logged-out = Cerraste la sesión.
account-deleted = Tu cuenta se eliminó. Sus partidas están en este dispositivo, a nombre de { $guest }.
account-password-changed = Tu contraseña cambió, y se cerró la sesión en tus otros dispositivos.
account-mistyped = Las dos contraseñas no coinciden
account-log-in = Iniciar sesión
account-log-out = Cerrar sesión
account-register = Registrarse
account-create = Crear cuenta
account-download = Descargar mis datos
account-change-password = Cambiar contraseña
account-change-it = Cambiarla
account-delete = Eliminar mi cuenta
account-delete-help = Esto borra del servidor tu cuenta, tus puntuaciones y tus partidas, para siempre. Lo que hay en este dispositivo se queda.
account-guest-question = { $name } tiene { $tally } en este dispositivo. ¿Son tuyas?
account-guest-yes = Agregar a mi cuenta
account-guest-no = Dejarlas
account-name = Nombre
account-password = Contraseña
account-password-hint = Contraseña, de 8 caracteres o más
account-password-again = La contraseña otra vez
account-own-password = Tu contraseña
account-new-password = La nueva contraseña
account-new-password-again = La nueva contraseña otra vez
account-show-password = Mostrar contraseña
account-invitation = Código de invitación

sync-working = Sincronizando…
sync-failing = { $cause } Lo que juegues se guarda aquí y se sincronizará después.
sync-conflict = Uno de tus juegos tiene dos partidas guardadas. Ábrelo para elegir.
sync-refused = { $cause } La partida se conserva en este dispositivo.
sync-done = Tus partidas están sincronizadas.
sync-done-but = { $count ->
    [one] Tus rondas terminadas y tus partidas abiertas están sincronizadas. { $count } ronda sin terminar o partida de reserva está solo en este dispositivo.
   *[other] Tus rondas terminadas y tus partidas abiertas están sincronizadas. { $count } más están solo en este dispositivo.
}
sync-choose = Jugaste a «{ $game }» aquí y en otro dispositivo. ¿Con cuál partida quieres seguir? La otra se conserva en Partidas guardadas.
sync-ours = En este dispositivo
sync-take-ours = Seguir con la de este dispositivo
sync-theirs = En el servidor, del { $date }
sync-take-theirs = Seguir con la del servidor

server-board-help = El récord de cada jugador, en vivo. Elige uno para ver más.
server-board-log-in = Inicia sesión en Cuenta para aparecer aquí.
server-board-unranked = Tu última partida está guardada, pero sin clasificar. { $why }
server-player-watch = Ver esta ronda
server-player-since = Aquí desde { $month }.
server-player-tally = { $game }: { $played_count } { $played_count ->
    [one] jugada
   *[other] jugadas
}, { $won_count } { $won_count ->
    [one] ganada
   *[other] ganadas
}
