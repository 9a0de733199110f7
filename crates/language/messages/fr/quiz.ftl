### Model-translated.

quiz-find = Trouvez : { $name }
quiz-name = Comment s’appelle cette zone ?
quiz-seat = { $name } : quel est son chef-lieu ?
quiz-capital = { $name } : quelle est sa capitale ?
quiz-click = Cliquez ou touchez. Les flèches et Entrée fonctionnent aussi.
quiz-choose = Choisissez ci-dessous.
quiz-right = Bonne réponse : { $name }.
quiz-comes-back = Cette question reviendra.
quiz-that-was = Votre choix : { $name }. Voici la bonne réponse.
quiz-this-one = Voici la bonne réponse.
quiz-it-is = Réponse : { $name }.
quiz-next = Suivant
quiz-show-me = Montrez-moi
quiz-summary = { $right } sur { $all } du premier coup
quiz-all-right = Ces questions reviendront dans quelques jours, pour vérifier qu’elles sont acquises.
quiz-missed = En premier la prochaine fois : { $names }.
