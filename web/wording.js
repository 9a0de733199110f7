// The page's own words, which it needs before the game has come. French and Spanish are model-translated.

const ENGLISH = {
  loading: "Loading…",
  starting: "Starting…",
  // A test holds these eight to the game's own words.
  where: "Where in Vermont are you?",
  firstTime: "You land on a secret spot. Look around, then name it or pin it.",
  start: "Start a Game",
  aboutStart: "Name the county that you land in. Of 100 points, a step costs 1 and a miss 10.",
  pins: "Drop a Pin",
  aboutPins: "Five spots. Pin each on a map: the nearer, the more points. Zooming out costs some.",
  today: "Today",
  aboutToday: "The day's rounds, the same for everyone.",
  promise: "It opens as soon as the game has loaded.",
  retry: "Try again",
  playHere: "Play here",
  canvas: "The game. It takes the keys that About lists, and Tab goes to its controls.",
  news: "News",
  webgl:
    "The game needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or use a recent Firefox, Chrome, Edge or Safari.",
  download: "The game could not be downloaded. Check your connection, and try again.",
  config: "This site's config.json has a mistake in it, which its owner needs to mend.",
  displaced: "The game is open in another tab. All that you played here is saved.",
  displacedUnsaved: "The game is open in another tab. This browser had no room to save, so your latest play here is lost.",
  context: "The browser took the graphics away from the game. Your round is saved: try again to go on.",
  crash: "The game has stopped on a fault of its own. Your round is saved: try again to go on.",
};

/** @type {Record<string, typeof ENGLISH>} The type makes `tsc` find a missing or an extra message. */
const WORDINGS = {
  en: ENGLISH,
  fr: {
    loading: "Chargement…",
    starting: "Démarrage…",
    where: "Vermont\u00a0: où êtes-vous\u00a0?",
    firstTime: "Vous atterrissez en un lieu secret. Observez, puis nommez-le ou épinglez-le.",
    start: "Commencer",
    aboutStart: "Nommez votre comté d’arrivée. Sur 100 points, un pas coûte 1 et une erreur 10.",
    pins: "Épingler",
    aboutPins: "Cinq lieux à épingler sur une carte\u00a0: plus c’est près, plus ça rapporte. Le zoom arrière coûte des points.",
    today: "Aujourd’hui",
    aboutToday: "Les manches du jour, les mêmes pour tout le monde.",
    promise: "Cela s’ouvrira dès que le jeu sera chargé.",
    retry: "Réessayer",
    playHere: "Jouer ici",
    canvas: "Le jeu. Il répond aux touches indiquées dans À propos, et Tab mène à ses commandes.",
    news: "Annonces",
    webgl:
      "Le jeu a besoin de WebGL 2, qui est absent de ce navigateur ou désactivé. Activez l’accélération matérielle dans ses paramètres, ou utilisez une version récente de Firefox, Chrome, Edge ou Safari.",
    download: "Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion, puis réessayez.",
    config: "Le fichier config.json de ce site contient une erreur, que son propriétaire doit corriger.",
    displaced: "Le jeu est ouvert dans un autre onglet. Tout ce que vous avez joué ici est enregistré.",
    displacedUnsaved: "Le jeu est ouvert dans un autre onglet. Ce navigateur manquait de place pour enregistrer, et vos derniers coups ici sont perdus.",
    context: "Le navigateur a retiré l’affichage au jeu. Votre manche est enregistrée\u00a0: réessayez pour continuer.",
    crash: "Le jeu s’est arrêté sur une erreur interne. Votre manche est enregistrée\u00a0: réessayez pour continuer.",
  },
  es: {
    loading: "Cargando…",
    starting: "Iniciando…",
    where: "Vermont: ¿dónde estás?",
    firstTime: "Caes en un lugar secreto. Mira alrededor, y luego nómbralo o márcalo.",
    start: "Empezar",
    aboutStart: "Nombra en qué condado caes. De 100 puntos, un paso cuesta 1 y un error 10.",
    pins: "Marcar",
    aboutPins: "Cinco lugares. Marca cada uno en un mapa: cuanto más cerca, más puntos. Alejar la vista cuesta algunos.",
    today: "Hoy",
    aboutToday: "Las rondas del día, las mismas para todos.",
    promise: "Se abrirá en cuanto se cargue el juego.",
    retry: "Reintentar",
    playHere: "Jugar aquí",
    canvas: "El juego. Responde a las teclas indicadas en Acerca de, y Tab lleva a sus controles.",
    news: "Avisos",
    webgl:
      "El juego necesita WebGL 2, que este navegador no tiene o ha desactivado. Activa la aceleración por hardware en sus ajustes, o usa una versión reciente de Firefox, Chrome, Edge o Safari.",
    download: "No se pudo descargar el juego. Comprueba tu conexión y vuelve a intentarlo.",
    config: "El archivo config.json de este sitio tiene un error, que su propietario debe corregir.",
    displaced: "El juego está abierto en otra pestaña. Todo lo que jugaste aquí está guardado.",
    displacedUnsaved: "El juego está abierto en otra pestaña. Este navegador no tenía espacio para guardar, así que se perdió lo último que jugaste aquí.",
    context: "El navegador le quitó los gráficos al juego. Tu ronda está guardada: vuelve a intentarlo para continuar.",
    crash: "El juego se detuvo por un fallo interno. Tu ronda está guardada: vuelve a intentarlo para continuar.",
  },
};

/** The browser's own language if the page has it, as the game chooses too. */
export const PAGE_LANGUAGE = Object.keys(WORDINGS).find((code) => code === navigator.language.split("-")[0]) ?? "en";
export const WORDING = WORDINGS[PAGE_LANGUAGE];
