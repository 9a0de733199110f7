### Model-translated.

notice-region = Aviso
notice-dismiss = Cerrar
notice-export = Exportar mis partidas
notice-bad-link = No se puede abrir ese enlace: { $cause }.
notice-bad-replay = No se puede abrir esa repetición: { $cause }.
notice-bad-visit = No se puede visitar: { $cause }.
notice-daily-unplayed = Ese es el reto de hoy. Juégalo primero y luego míralo.
notice-login-ended = Tu sesión terminó. Vuelve a iniciarla en Cuenta; mientras tanto, lo que juegues se guarda aquí.
notice-may-be-erased = Este navegador puede borrar tus partidas si le falta espacio. Expórtalas para conservarlas.
notice-no-language = { $name }: { $cause }.
notice-no-such-game = Ese juego no está disponible aquí.
notice-nothing-kept = Puedes jugar, pero no se guardará nada: { $cause }.
notice-saving-failed = No se pudo guardar: { $cause }. El juego sigue, y todo se guardará cuando haya espacio.
notice-unplayable = No se puede jugar: { $cause }.
