### Model-translated.

quiz-find = Encuentra: { $name }
quiz-name = ¿Cómo se llama esta zona?
quiz-seat = { $name }: ¿cuál es su sede?
quiz-capital = { $name }: ¿cuál es su capital?
quiz-click = Haz clic o toca. También sirven las flechas e Intro.
quiz-choose = Elige abajo.
quiz-right = Correcto: { $name }.
quiz-comes-back = Esa pregunta volverá.
quiz-that-was = Elegiste: { $name }. Esta es la respuesta.
quiz-this-one = Esta es la respuesta.
quiz-it-is = Es { $name }.
quiz-next = Siguiente
quiz-show-me = Muéstrame
quiz-summary = { $right } de { $all } al primer intento
quiz-all-right = Estas preguntas volverán en unos días, para comprobar que las recuerdas.
quiz-missed = La próxima vez saldrán primero: { $names }.
