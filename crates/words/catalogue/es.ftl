### Model-written. No native speaker has checked it.

language-name = Español
-plural-one = n = 1
-plural-many = n != 0 and n % 1000000 = 0
language-decimal-point = ,
language-date = { $day }/{ $month }/{ $year }
settings-language = Idioma
settings-language-hint = Las traducciones las escribió un modelo de IA.
language-not-loaded = No se pudo cargar { $language }. Revisa la conexión y vuelve a elegirlo.
language-not-a-tag = el idioma es uno de estos: { $tags }
library-too-large = es demasiado grande o demasiado intrincado
library-no-maze = sus muros, sus extremos y sus cosas no encajan
library-no-thing = no se conoce su tipo o su letra
library-choices = estas opciones no se pueden combinar
library-cannot-go-there = Eso no puede ir ahí.
library-file-read = El laberinto se leyó de tu archivo. Comprueba que se vea como debe.
library-outline-taken = se tomó como silueta

## adventure

stage-name = { $stage ->
        [1] Primeros pasos
        [2] Tan cerquita
        [3] Anochece
        [4] Caracol, col, col
        [5] ¡Que se cierra!
        [6] La flecha mentirosa
        [7] El reto del Erizo
        [8] El gran tulipán
        [9] La llave de repuesto
        [10] Llave tras llave
        [11] Sin prisas
        [12] La palanca
        [13] Pensándolo bien
        [14] El cobertizo
        [15] Llave y palanca
        [16] Patio de relojería
        [17] Primera escarcha
        [18] Al revés
        [19] Islas
        [20] Bayas de invierno
        [21] Vuelta a la orilla
        [22] Cerrojos helados
        [23] El freno
        [24] El copo de nieve
        [25] Dos pasos por uno
        [26] Como una estatua
        [27] Codo con codo
        [28] Ida y vuelta
        [29] Fruta robada
        [30] El corral
        [31] Fuga en patines
        [32] Por los cuernos
        [33] Un zorro rojo
        [34] Sendas largas
        [35] El zorro plateado
        [36] La despensa
        [37] Entre dos zorros
        [38] Bajo la puerta
        [39] Ojos brillantes
        [40] Toda la manada
        [41] Entre los tejos
        [42] Falso resplandor
        [43] La encrucijada
        [44] Ojos que no ven
        [45] Hielo traicionero
        [46] Ruido de pezuñas
        [47] Pisando los talones
        [48] El Viejo Tejo
       *[other] { "" }
    }
stage-tip = { $stage ->
        [1] Sigue el camino hasta la salida.
        [2] La salida está justo tras el seto. El camino hasta ella, no.
        [3] { $sense ->
                [ear] Solo te alumbra tu linterna.
               *[eye] Solo te alumbra tu linterna. La flecha señala la salida.
            }
        [4] La salida está en el centro, pero antes tendrás que alejarte.
        [5] El portón empieza a cerrarse en cuanto te mueves: mira primero.
        [6] { $sense ->
                [ear] { "" }
               *[eye] La flecha señala la salida, pero no sabe nada de setos.
            }
        [7] El Erizo no se despega del seto. Ataja y sal antes que él.
        [8] Gánale al Tejón tallo arriba, hasta lo alto de la flor.
        [9] Cada llave abre la puerta de su letra.
        [10] Con dos llaves consigues la tercera.
        [11] Tres llaves y muchos rodeos. Piensa antes de echar a andar.
        [12] Cada paso sobre una palanca abre o cierra las puertas de su letra.
        [13] Lo que haga una palanca, tendrás que deshacerlo.
        [14] Llaves a oscuras. Recuerda dónde estaba cada puerta.
        [15] Las palancas guardan la llave, y la llave guarda la salida.
        [16] Tres palancas y una llave. Piensa desde el centro hacia atrás.
        [17] En el hielo resbalas hasta que algo te frena.
        [18] Para acercarte, aléjate resbalando.
        [19] La tierra también te frena. Ve de una isla a otra.
        [20] Recoge al pasar todas las bayas. Solo entonces vale la salida.
        [21] A algunos sitios solo se llega desde donde empezaste.
        [22] Las llaves están sobre tierra, así que te frenan.
        [23] Una puerta cerrada sirve de freno.
        [24] Cuatro bayas, y luego al mismísimo centro.
        [25] El Minotauro da dos pasos por uno, primero de lado. Atáscalo tras un muro.
        [26] A veces lo mejor es esperar y dejar que venga.
        [27] A su lado estás a salvo, si hay un muro de por medio.
        [28] La salida está aquí al lado, pero antes hay que alejarlo.
        [29] Quítale las bayas. Solo es listo en línea recta.
        [30] Las puertas cerradas también lo detienen a él.
        [31] Tú resbalas en el hielo y él no. Por una vez, corres más.
        [32] Quítale la llave y hazlo bailar hasta la salida.
        [33] Recoge las bayas sin pararte. Un zorro rojo te sigue el rastro.
        [34] Es veloz y hay pocos cruces, pero un zorro nunca da la vuelta.
        [35] El zorro plateado corre a tu próximo cruce. Retrocede y despístalo.
        [36] Los zorros pardos vigilan las bayas. Aléjalos y cuélate.
        [37] Uno detrás y otro delante. Ten siempre un desvío a mano.
        [38] Los zorros se cuelan bajo las puertas; tú necesitas la llave.
        [39] Un zorro en la oscuridad. La música te avisa cuando se acerca.
        [40] Los tres a la vez. A medio camino madura una mora, y cazas tú.
        [41] { $sense ->
                [ear] { "" }
               *[eye] Arriba avanza; izquierda y derecha giran. La salida brilla a lo lejos.
            }
        [42] El resplandor está cerca y el portón se cierra. Dale la espalda.
        [43] Dos llaves, y todos los caminos vuelven adonde estás.
        [44] Estas palancas mueven puertas que están a la vuelta de la esquina.
        [45] Girar no cuesta nada. Mira a cada lado antes de lanzarte.
        [46] Está justo detrás del seto. Escucha y date la vuelta para buscarlo.
        [47] Un zorro ha entrado detrás de ti. Corre y no mires atrás.
        [48] El farol está en lo alto de este árbol. Busca la llave en las raíces.
       *[other] { "" }
    }
stage-later-name = { $stage ->
        [49] Sin vuelta atrás
        [50] La puerta verde
        [51] Segunda pasada
        [52] Una semillita
        [53] Un seto a tiempo
        [54] Por los dos lados
        [55] Esquejes
        [56] La bellota
        [57] Un tijeretazo
        [58] Corte por corte
        [59] Frena y poda
        [60] Déjalo salir
        [61] Billete de vuelta
        [62] Tijeras quietas
        [63] El andamio
        [64] El pavo real
        [65] Arriba y abajo
        [66] Ahí abajito
        [67] La trenza
        [68] Tras el borde
        [69] Seis caras
        [70] La vuelta al mundo
        [71] Morderse la cola
        [72] El ovillo
        [73] Cambio de sitio
        [74] Todavía no
        [75] Portazos
        [76] Puerta para dos
        [77] Fruta a mano
        [78] El umbral
        [79] El centinela
        [80] Escondrijos
        [81] Perro del hortelano
        [82] En sus narices
        [83] ¡A la carga!
        [84] ¡Abajo la reja!
        [85] Quien guarda, halla
        [86] Usted primero
        [87] El remiendo
        [88] Un pasito más allá
        [89] Dos de un tiro
        [90] Al filo
        [91] Luna nueva
       *[other] { "" }
    }
stage-later-tip = { $stage ->
        [49] Un brote se vuelve arbusto cuando te apartas. Piensa qué baya va primero.
        [50] Un brote que crece detrás de ti le cierra el paso.
        [51] Resbala sobre el brote, y la próxima vez será un arbusto que te frene.
        [52] Planta la semilla donde estás. Crece al irte, y frena un resbalón.
        [53] Falta un seto más para atascarlo. Plántalo tú.
        [54] Un arbusto puede frenarte dos veces: una de lado y otra al subir o bajar.
        [55] Deja que tu primer arbusto te frene donde debe ir el segundo.
        [56] Una semilla, dos tareas: el arbusto debe frenarte a ti, y también a él.
        [57] Toma las tijeras y ve hacia un arbusto para cortarlo. Solo cortan una vez.
        [58] Gasta cada par de tijeras donde te haga ganar otro.
        [59] Frena contra el arbusto antes de cortarlo. Luego resbala por el hueco.
        [60] El hueco que cortes es para que pase él.
        [61] Deja crecer un brote a tu espalda, y guarda las tijeras para la vuelta.
        [62] No cortes muy pronto. Un arbusto que lo frena vale más en pie.
        [63] Planta un arbusto, úsalo y luego córtalo.
        [64] Ábrele paso a un rincón. Tu último corte gasta un turno, y él corre.
        [65] En un puente no se gira. Este lo cruzarás por encima y por debajo.
        [66] La salida está al lado, pero su camino pasa bajo tus pies.
        [67] Cuatro bayas entre puentes. Ir siempre a la más cercana alarga el camino.
        [68] Este jardín es un cubo. Cruza un borde y el mundo gira.
        [69] Dos llaves, y el camino hasta ellas cruza todas las caras.
        [70] Al resbalar sigues recto tras los bordes. Piensa por dónde reaparecerás.
        [71] Planta y aléjate resbalando. Lo que queda detrás también está delante.
        [72] Si nada te frena, das la vuelta entera resbalando, y recoges al pasar.
        [73] Atráelo más allá de tu inicio, a un recoveco, y quédate con su lado.
        [74] Mientras queden bayas, la salida es solo un camino más. Úsala así.
        [75] Cada paso mueve la palanca. Sal, vuelve a pisarla y cierra tras de ti.
        [76] Tu llave también le abre las puertas a él. Procura que pase.
        [77] La salida frena un resbalón. Ve primero a las bayas lejanas.
        [78] Cerrada, la puerta te frena antes; abierta, paras en ella. Deshaz sin miedo.
        [79] Llévalo por la salida hasta el otro lado. Se perderá al volver.
        [80] Un callejón no es una trampa si él no encuentra la entrada.
        [81] Déjalo montar guardia sobre una baya. Ya lo alejarás de ella después.
        [82] Solo es seguro recoger cada baya si él está justo al otro lado del seto.
        [83] Dos veces debes resbalar derecho hacia él. Esperar también es mover.
        [84] Mueve la palanca con él en la puerta. Podrá salir, pero no volver a entrar.
        [85] Hazlo salir, recoge la semilla y guárdala. Le toca mucho después.
        [86] Si él pisa un brote, no crece. Déjalo pasar y luego cierra el paso.
        [87] Ábrete paso con las tijeras y vuelve a plantar en el hueco.
        [88] Hay un arbusto casi donde lo necesitas. Córtalo y planta al lado.
        [89] Un resbalón puede dar dos arbustos. Mira el mapa, y recoge antes una baya.
        [90] Un arbusto justo tras el borde te frena de este lado.
        [91] Ya has huido bastante de él. Rodéalo de setos por todos lados.
       *[other] { "" }
    }
stage-treetop-tip = Desde aquí arriba lo ves todo, y él te ve a ti. ¡Al farol!
stage-title = Etapa { $stage }: { $name }
stage-numbered = Etapa { $stage }
farewell-cottage = A lo lejos se alza el Viejo Tejo, con su farol apagado. Tomas tu farolillo y echas a andar.
farewell-walled = La última puerta se abre de par en par. Tras el muro, el aire huele a nieve.
farewell-frozen = Dejas atrás el hielo. Más allá, entre las ruinas, algo resopla.
farewell-ruins = El Minotauro se sienta, rendido. El bosque está lleno de ojos brillantes, pero una senda verde lo rodea.
farewell-wood = Los zorros se rinden donde acaba el bosque. Delante, los tejos se alzan muy por encima de ti.
farewell-yews = El farol está encendido, y su luz corre por todos los setos.
farewell-nursery = Tu bellota ya es más alta que tú. Del otro lado del seto llega un chas, chas, chas.
farewell-topiary = Cuelgas las tijeras. Más allá del pavo real, el camino se despega del suelo.
farewell-hanging = El último puente se mece y te deja entre las raíces del Viejo Tejo.
farewell-summit = Ya no queda seto que no hayas rodeado. Alzas tu farolillo, y la luna se enciende con él.
garden-cottage-garden = Jardín de Casa
garden-walled-garden = Jardín del Muro
garden-frozen-pond = Estanque Helado
garden-old-labyrinth = Viejo Laberinto
garden-fox-wood = Bosque del Zorro
garden-tall-yews = Tejos Altos
garden-nursery = El Vivero
garden-topiary-walk = Paseo de la Poda
garden-hanging-gardens = Jardín Colgante
garden-theme-steps = Primeros pasos
garden-theme-keys = Llaves y palancas
garden-theme-ice = Hielo
garden-theme-minotaur = El Minotauro
garden-theme-foxes = Zorros
garden-theme-inside = Desde dentro
garden-theme-seeds = Brotes y semillas
garden-theme-shears = Tijeras
garden-theme-bridges = Puentes y el cubo
adventure-closed = { $stages ->
        [one] Supera { $stages } etapa más para llegar aquí.
       *[other] Supera { $stages } etapas más para llegar aquí.
    }
adventure-needs-stars = Etapa extra, y difícil: se abre con { $stars } estrellas. Necesitas { $more } más.
adventure-next-toll = Con { $stars } estrellas se abre una etapa extra. Necesitas { $more } más.
adventure-needs-everything = { $stages ->
        [one] La segunda cima es para quien supere todas las etapas. Falta { $stages }.
       *[other] La segunda cima es para quien supere todas las etapas. Faltan { $stages }.
    }
adventure-side-stage-open = Tus estrellas han abierto la etapa extra { $stage }: { $name }.
adventure-summit-open = Has superado todas las etapas. Se abre la segunda cima.
adventure-path-turns = El camino se bifurca y sigue la etapa { $stage }. Las que saltes te esperan en el mapa.
adventure-in-garden = { $garden }:
adventure-look-round = Contemplar
adventure-title = Aventura
adventure-lamp = El Farol
adventure-lamp-lit = Vuelve a ver el final.
adventure-lamp-dark = Está apagado. Ve a encenderlo.
adventure-look-back = Mirar atrás
adventure-light-lamp = Encender el farol
adventure-light-lamp-hint = Para eso has venido.
adventure-go-on = Seguir
adventure-next-garden = Próximo jardín
adventure-next-stage = Próxima etapa
adventure-map = Mapa
adventure-map-hint = Elige otra etapa.

## book

book-title = Libro de laberintos
book-mazes =
    { $n ->
        [1] 1 laberinto
       *[other] { $n } laberintos
    }
book-at-difficulty = { $mazes } de dificultad { $n }
book-difficulties = { $mazes }, de dificultad { $low } a { $high }
book-instructions = Sal del punto y busca el camino hasta la estrella.
book-answers-at-back = Las soluciones están al final.
book-belongs-to = Este libro es de
book-well-done = ¡Muy bien!
book-finished = ha resuelto todos los laberintos.
book-picture-instructions = Busca el camino y luego colorea los dibujos.
book-picture-blurb = En cada página, alguien necesita tu ayuda. ¡Toma un lápiz y enséñale el camino!
book-blurb = Afila el lápiz, tómate tu tiempo y piérdete un rato. Siempre hay una salida.
book-task = Ve del punto a la estrella.
book-maze = Laberinto { $n }
book-answer = Solución { $n }
book-page = página { $n }
book-name = Nombre
book-code = Código { $code }
book-difficulty = Dificultad { $n }
book-decimal-point = ,
book-keys-rule = Cada llave abre las puertas de su letra.
book-levers-rule = Cada paso sobre una palanca abre o cierra las puertas de su letra. Las puertas macizas empiezan cerradas.
book-ice-rule = En el hielo resbalas hasta chocar o salir de él. Si hay bayas, recógelas todas antes de la meta.
book-minotaur-rule = Cada vez que te mueves o esperas, el Minotauro da dos pasos hacia ti: de lado si puede y, si no, arriba o abajo. Que no te atrape.
book-growth-rule = Un brote, o una semilla que plantes, se vuelve a tu paso un arbusto que cierra el camino; unas tijeras cortan un arbusto.
book-moves =
    { $n ->
        [1] 1 movimiento
       *[other] { $n } movimientos
    }
book-north = N
book-south = S
book-west = O
book-east = E
book-wait = espera
book-plant = planta
book-cut = corta
book-spell-task = Sigue las letras de: { $text }
book-count-task = Cuenta de { $n } en { $n }: { $first }…
book-alphabet-task = Sigue el abecedario en orden.
book-alphabet = A B C D E F G H I J K L M N Ñ O P Q R S T U V W X Y Z
book-sums-task = En cada operación, ve por el resultado correcto. Si no está, vuelve atrás.

## browser

browser-bug = Hedgerow ha tenido un fallo. Recarga la página para seguir.
browser-copied = Copiado.
browser-cannot-copy = Este navegador no deja que la página copie. Selecciona el texto y cópialo.
browser-no-link = Aquí no hay un laberinto que quepa en un enlace. Puedes descargarlo en Archivos.
browser-letters = hasta { $letters } letras
browser-previous = { $item }: anterior
browser-next = { $item }: siguiente
browser-failed = No ha funcionado: { $cause }. Inténtalo otra vez.
browser-open-smaller = { $cause }. Abre uno más pequeño.
browser-large-file = el archivo supera el límite de { $limit } MiB
browser-file-problem = «{ $file }»: { $cause }
browser-open-another = { $cause }. Prueba con otro archivo.
browser-unopened = no se pudo abrir. Revisa la conexión e inténtalo otra vez.
browser-refused = el navegador lo ha impedido
browser-storage-denied = este navegador no deja que la página guarde datos
browser-storage-full = el almacenamiento de este navegador está lleno o bloqueado
browser-storage-place = { $key } en el almacenamiento local
silence-no-web-audio = este navegador no tiene Web Audio
tilt-insecure = los navegadores solo lo permiten con https
tilt-no-sensor = este dispositivo no detecta la inclinación
tilt-denied = este navegador no tiene permiso; recarga la página para que vuelva a pedirlo

## chase

chase-follower = Zorro rojo
chase-ambusher = Zorro plateado
chase-guard = Zorro pardo
chase-lives = Vidas
chase-score = Puntos
chase-title = Caza, ronda { $round }
chase-last-life = ¡Te atraparon! Es tu última vida.
chase-caught = ¡Te atraparon! Vuelven a sus madrigueras.
chase-turned = Ahora cazas tú. ¡Atrápalos!
chase-exit-open = Ya tienes todas las bayas. ¡Se abre la salida!
chase-bramble = Hay una mora madura. Cómela y los zorros huirán.
chase-tip = Recoge las bayas. El zorro rojo sigue, el plateado acecha, el pardo vigila.
chase-tip-with-best = { chase-tip } Tu récord es { $best }.
chase-help = Los zorros rojos te siguen, los plateados van a tu próximo cruce y los pardos vigilan las bayas. Ninguno da la vuelta, salvo que comas la mora. La salida se abre con la última baya.
chase-help-rounds = Las vidas tienen que durarte todas las rondas.
chase-help-stars = Cada vez que te atrapan pierdes una estrella.
chase-cleared = ¡Ronda { $round } superada!
chase-door-closed = El portón se ha cerrado
chase-lost = Los zorros te atraparon
chase-best = Récord
chase-new-best = Es tu mejor puntuación.
chase-another-fox = Otro zorro se une a la caza.
chase-quicker = Ahora corren más.
chase-next = Próxima ronda
chase-only-exit-left = Ronda { $round }: solo falta salir.
chase-berries-left =
    Ronda { $round }: { $left ->
        [one] falta una baya
       *[other] faltan { $left } bayas
    }.
chase-new = Nueva caza
chase-new-hint = Desde la primera ronda, en otro laberinto.
chase-retry-hint = El mismo laberinto.
chase-practice-hint = Para practicar: no puntúa.
chase-no-lives = Los zorros te quitaron la última vida.
chase-review = Vidas: { $lives }. Puntos: { $score }.

## custom

custom-title = A medida
custom-fewest = Movs. mínimos
custom-play = Jugar
custom-play-hint = Juega el laberinto de la vista previa.
custom-shuffle = Barajar
custom-shuffle-hint = Otro laberinto con las mismas opciones.
custom-word = Palabra
custom-word-hint = Un laberinto con un nombre de hasta { $letters } letras.
custom-word-typing = Escribe hasta { $letters } letras y pulsa Enter.
custom-word-too-long = Caben { $letters } letras. Acorta la palabra.
custom-word-done = listo
custom-mode = Modo
custom-race = Contra { $rival }
custom-puzzle = Acertijo
custom-no-puzzle = Ninguno
custom-no-puzzle-hint = Llaves, palancas, hielo, el Minotauro o brotes.
custom-difficulty = Dificultad
custom-difficulty-hint = La 1 enseña la regla; la 10 da para una tarde.
custom-shape = Forma
custom-shape-hint = El tipo de casilla.
custom-size = Tamaño
custom-size-hint = Si no cabe en la pantalla, se desplaza.
custom-rings = { $rings } anillos
custom-algorithm = Algoritmo
custom-bridges = Puentes
custom-bridges-hint = Caminos que pasan por encima y por debajo.
custom-edge = { $cells } por arista
custom-loops = Atajos
custom-percent = { $percent }%
custom-loops-hint = Muros derribados, para que haya más de un camino.
custom-ends = Extremos
custom-ends-name = { $ends ->
        [corners] esquinas
        [farthest] alejados
        [centre] centro
        [random] al azar
       *[other] { $ends }
    }
custom-ends-hint = Dónde están el inicio y la salida.
custom-outline = Silueta
custom-no-outline = Ninguna
custom-outline-name = { $outline ->
        [heart] corazón
        [star] estrella
        [diamond] rombo
        [ring] anillo
        [tree] árbol
        [cat] gato
       *[other] { $outline }
    }
custom-outline-hint = La figura que forma el borde del laberinto.

## daily

daily-maze-title = Diario { $date }
daily-puzzle-title = Acertijo diario { $date }
daily-date = { $weekday ->
        [0] Lunes { $date }
        [1] Martes { $date }
        [2] Miércoles { $date }
        [3] Jueves { $date }
        [4] Viernes { $date }
        [5] Sábado { $date }
       *[6] Domingo { $date }
    }
daily-days = { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
daily-maze-begun = Sigue donde lo dejaste, en { $time }.
daily-moves = { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }
daily-moves-in-time = { daily-moves } en { $time }
daily-idea = { $weekday ->
        [0] Planta un freno
        [1] Puerta y freno
        [2] Enciérralo
        [3] Abre y cierra
        [4] Doble freno
        [5] Planta y corta
       *[6] Todo a la vez
    }: { $kinds }
daily-title = Reto diario
daily-streak-waiting = Cualquiera de los dos mantiene tu racha.
daily-streak-kept = Tu racha está a salvo por hoy.
daily-today = Hoy
daily-longest = Récord
daily-last-week = Últimos 7 días
daily-days-kept = { $days } de 7
daily-history = Historial
daily-history-hint = Tus resultados y acertijos pasados.
daily-maze = Laberinto diario
daily-maze-hint = Cuenta tu mejor tiempo de hoy.
daily-maze-best = Compite con tu récord: { $time }.
daily-share-maze = Compartir laberinto
daily-puzzle = Acertijo diario
daily-share-puzzle = Compartir acertijo
daily-share-hint = Cómo te fue, sin revelar nada.
calendar-month = { $month ->
        [1] Enero de { $year }
        [2] Febrero de { $year }
        [3] Marzo de { $year }
        [4] Abril de { $year }
        [5] Mayo de { $year }
        [6] Junio de { $year }
        [7] Julio de { $year }
        [8] Agosto de { $year }
        [9] Septiembre de { $year }
        [10] Octubre de { $year }
        [11] Noviembre de { $year }
       *[12] Diciembre de { $year }
    }
calendar-weekday = { $weekday ->
        [0] Lun
        [1] Mar
        [2] Mié
        [3] Jue
        [4] Vie
        [5] Sáb
       *[6] Dom
    }
calendar-earlier = Antes
calendar-later = Después
calendar-month-hint = { $month }.
calendar-day = { $puzzle }. { $standing }
calendar-took = Tu resultado: { $score }.
calendar-begun = Sigue donde lo dejaste.
calendar-waiting = Cuenta la primera vez que lo termines.
calendar-maze = Hiciste el laberinto en { $time }.
calendar-first-stays = Sigue contando tu primer resultado: { $score }.
calendar-to-come = Este día aún no ha llegado.
calendar-others = Los acertijos de otros días.

## delve

delve-shears = Tijeras
delve-flare = Bengala
delve-thread = Hilo
delve-rod = Vara
delve-oil = Aceite
delve-key-shears = tijeras
delve-key-flare = bengala
delve-key-thread = hilo
delve-key-rod = vara
delve-key-oil = aceite
delve-shears-summary = Cortan un seto, por { $oil } de aceite.
delve-flare-summary = Tres veces, revela lo que te rodea tras los setos.
delve-thread-summary = Tres veces, te devuelve al último cruce sin gastar.
delve-rod-summary = Tres veces, señala { $steps } pasos del buen camino.
delve-oil-summary = { $steps } pasos más para el farolillo.
delve-no-tool = No tienes { $tool }. Las herramientas se eligen entre piso y piso.
delve-cut-too-dear = Un corte gasta { $oil } de aceite, y no te alcanza.
delve-no-use = Aquí no serviría de nada, así que no lo gastas.
delve-no-hedge = Por ahí no hay un seto interior, así que guardas las tijeras.
delve-darkness = Primeras sombras
delve-darkness-meaning = Cada paso gasta aceite. Los frascos brillan, pero desviarse es un riesgo.
delve-sprawl = Explanada
delve-sprawl-meaning = Un piso ancho, con sitio para perderse.
delve-thicket = Espesura
delve-thicket-meaning = Cruces por todas partes y muchos callejones cortos.
delve-windings = Recovecos
delve-windings-meaning = Pocos cruces, y mucho camino entre ellos.
delve-fog = Niebla
delve-fog-meaning = El farolillo apenas alumbra hasta la esquina.
delve-gate = Bajo llave
delve-gate-meaning = Una puerta cierra el paso. Su llave brilla.
delve-honeycomb = Panal
delve-honeycomb-meaning = Casillas de seis lados, y nunca se ve lejos.
delve-lever = Palanca
delve-lever-meaning = La palanca abre el paso, pero encierra un frasco.
delve-thorns = Espinas
delve-thorns-meaning = Triángulos, donde cada paso es un zigzag.
delve-rings = Anillos
delve-rings-meaning = Círculos, donde lo cercano puede quedar muy lejos.
delve-unfinished = Expedición, piso { $floor }
delve-origin = Semilla { $seed }
delve-name = Expedición
delve-summary = Doce pisos oscuros, siempre distintos, y un farolillo.
delve-title = Piso { $floor }: { $danger }
delve-aim = ¿Qué seto? Elige hacia dónde cortar.
delve-help = Cada paso gasta aceite, y tiene que durarte doce pisos. Cada piso te da un poco, y cada frasco, 18 más. Lo que has visto queda en el mapa. En los cruces, la brisa viene de la salida, las polillas van hacia un frasco y la telaraña cuelga donde no hay nada.
delve-help-score = Al acabar solo conservas tu récord.
delve-help-shears = { $key } y una dirección cortan un seto.
delve-help-flare = { $key } revela lo que te rodea.
delve-help-thread = { $key } te devuelve a un cruce.
delve-help-rod = { $key } señala el camino.
delve-used = Has usado: { $tool }.
delve-draught = brisa
delve-moths = polillas
delve-cobweb = telaraña
delve-took-flask = Recoges un frasco.
delve-in-hand = Llevas: { $tool }, { $uses }.
delve-your-steps = Tus pasos
delve-review-title = Piso { $floor } de { $floors }: { $danger }
delve-key-earlier = antes
delve-key-later = después
delve-restart-hint = La misma semilla, desde el principio.
delve-new = Nueva expedición
delve-take-tool = Elige una herramienta
delve-choose-floor = Elige por dónde bajar
delve-floors = Pisos
delve-floors-of = { $floor } de { $floors }
delve-prospect =
    { $danger }, { $flasks ->
        [one] { $flasks } frasco
       *[other] { $flasks } frascos
    }
delve-back = Atrás
delve-back-hint = Elige otra herramienta.
delve-won = ¡La luz del día!
delve-won-line = Has salido, y con { $oil } de aceite de sobra.
delve-lost = Se apagó el farolillo
delve-lost-line = Se apagó en el piso { $floor } de { $floors }.
delve-record-oil = fuera, con { $oil } de aceite
delve-record-floors =
    { $floors ->
        [one] { $floors } piso
       *[other] { $floors } pisos
    }
delve-steps = Pasos
delve-record = Récord
delve-seed = Semilla
delve-new-hint = Otros doce pisos.
delve-retry-hint = La misma semilla, desde el primer piso.
delve-review-hint = Tu camino, piso a piso.
delve-share = Compartir semilla
delve-share-hint = Tus amigos recorren los mismos pisos.

## duel

duel-player = Jugador { $number }
duel-title = Dos jugadores, carrera { $race }
duel-help = Quien gane tres carreras gana el duelo.
duel-race-won = ¡El jugador { $number } gana la carrera!
duel-match-won = ¡El jugador { $number } gana el duelo!
duel-wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
duel-next = Otra carrera
duel-next-hint = Con tres victorias se gana el duelo.
duel-new = Nuevo duelo
duel-new-hint = Al mejor de cinco.
duel-new-maze-hint = Otro para esta carrera. Las victorias se conservan.
duel-review = Los dos recorridos, otra vez.

## editor

editor-title = Editor
editor-letter = Letra
editor-improving = Probando cambios y guardando los mejores…
editor-which-side = ¿Qué lado? Pulsa una flecha.
editor-tool-hedge = seto
editor-tool-start = inicio
editor-tool-exit = salida
editor-tool-key = llave
editor-tool-lever = palanca
editor-tool-gate = puerta
editor-tool-ice = hielo
editor-tool-berry = baya
editor-tool-minotaur = minotauro
editor-tool-seed = semilla
editor-tool-shoot = brote
editor-tool-bush = arbusto
editor-tool-shears = tijeras
editor-next-letter = letra
editor-undo = deshacer
editor-improve = mejorar
editor-start-over = de cero
editor-garden = jardín
editor-play = jugar
editor-drawing-keys = Flechas, Enter
editor-draw = dibujar
editor-edit = editar
editor-fewest = { $moves ->
        [one] Hace falta al menos { $moves } movimiento.
       *[other] Hacen falta al menos { $moves } movimientos.
    }
editor-barred-by-minotaur = Sin salida: el Minotauro siempre te atrapa.
editor-barred-by-berries = Sin salida: no se pueden recoger todas las bayas y salir.
editor-barred-by-ice = Sin salida: ningún resbalón por el hielo lleva hasta ella.
editor-barred-by-gate = Sin salida: una puerta no se abre, o no se llega a su llave o palanca.
editor-barred-by-bush = Sin salida: hay o crece un arbusto en medio, y no hay tijeras para él.
editor-barred-by-hedges = Sin salida: los setos la separan del inicio.
editor-too-many-things = Hay demasiadas cosas para calcularlo. Quita algunas.
editor-end-in-the-way = Ahí está el inicio o la salida. Cámbialo antes de sitio.
editor-hedge-in-the-way = Eso es un seto. Arráncalo primero.
editor-shared-letter = La letra { $letter } tiene llave y palanca; ponle otra letra a una de las dos.
editor-ice-on = El hielo necesita cuadrados o bloques, y aquí la forma es «{ $shape }».
editor-minotaur-on = El Minotauro necesita cuadrados o bloques, y aquí la forma es «{ $shape }».
editor-needs-a-way = Abre antes un camino hasta la salida.
editor-too-large-to-improve = Es demasiado grande para mejorarlo. Empieza de cero con uno menor.
editor-nothing-better = No se encontró nada mejor. Añade una llave, una palanca, hielo, una semilla o el Minotauro, o usa un laberinto mayor.
editor-other-window = Otra ventana ha dibujado otra cosa. Deshacer la trae aquí.
beginnings-title = Empezar de cero
beginnings-undo = Deshacer recupera tu borrador.
beginnings-blank = En blanco
beginnings-blank-hint = Solo tierra.
beginnings-generated = Generado
beginnings-generated-hint = Un laberinto nuevo para cambiarlo.
beginnings-size = Tamaño
beginnings-size-hint = Para esos dos.
beginnings-open = El último abierto
beginnings-open-hint = El último laberinto o acertijo que jugaste o abriste.

## ending

ending-sight =
    { $garden ->
        [1] El Erizo y el Tejón dejan de correr y miran hacia arriba.
        [2] En el Jardín del Muro, todas las puertas se abren solas.
        [3] El estanque cruje, y el hielo se derrite junto a las bayas.
        [4] El Minotauro ve por fin la salida. Decide quedarse.
        [5] Los zorros se acurrucan al calorcito y sueñan que te atrapan.
       *[6] Y en lo alto del Viejo Tejo, tú te sientas a mirarlo todo.
    }
ending-later-sight = { $garden ->
        [7] En el Vivero, todas las semillas creen que ya es de día, y se asoman.
        [8] El pavo real abre la cola, y eso que nadie la había podado así.
       *[9] La luz cruza todos los puentes y da la vuelta entera al cubo.
    }
ending-last-words = FIN
ending-home = Vuelves a casa con tu farolillo, y ya no te hace falta.
ending-morning = Amanece
ending-title = El farol está encendido
ending-every-star = Todas las estrellas de todos los jardines. Nadie conoce estos setos como tú.
ending-thanks = Gracias por jugar. Los jardines siguen abiertos, y aún quedan estrellas.
ending-second-summit = Tras los puentes hay otra cima, para quien supere todas las etapas.
ending-menu-hint = Cada día hay un acertijo nuevo.
ending-last-maze = Un laberinto más
ending-last-maze-hint = Esas letras esconden un camino.
ending-key-next = seguir

## errands

errand =
    { $errand ->
       *[apple] Ayuda al Erizo a encontrar la manzana.
        [home] Lleva al Lirón a su casita.
        [hive] Lleva a la abeja a su colmena.
        [strawberry] ¡El caracol huele una fresa!
        [tea] ¡El Tejón llega tarde a merendar!
        [tulips] Guía a la mariposa hasta los tulipanes.
        [cheese] Guía al Microrratón hasta el queso.
        [cake] Es el cumpleaños del Zorro. ¡Busca la tarta!
        [key] Ayuda al Lirón a encontrar la llave.
        [honey] ¿Dónde dejó el Tejón la miel?
        [sunflowers] Zumba con la abeja hasta los girasoles.
        [can] El Erizo necesita la regadera.
        [carrot] Deslízate con el caracol hasta la zanahoria.
        [well] Lleva al Búho al pozo de los deseos.
        [roses] Enseña a la mariposa el camino a las rosas.
        [umbrella] ¡Llueve! Lleva al Microrratón al paraguas.
        [snowman] Lleva al petirrojo a ver el muñeco de nieve.
        [mitten] ¡Al Lirón se le ha caído una manopla!
        [sledge] Corre con el Zorro hasta el trineo.
        [cocoa] ¡Brr! El Erizo quiere chocolate caliente.
        [present] ¡Hay un regalo para el Tejón!
        [fir] Vuela con el Búho hasta el abeto nevado.
        [boat] Ayuda al Microrratón a llegar al barco.
        [fish] El Minotauro quiere dar de comer al pez.
        [wool] Ayuda al Minotauro a encontrar su ovillo.
        [crown] Guía al Lirón hasta la corona de oro.
        [urn] ¿Qué hay en la vasija? Lleva al Zorro a verla.
        [tortoise] El caracol va a visitar a la tortuga.
        [kite] ¡La cometa del Erizo se ha volado!
        [friend] El Minotauro está solo. Llévale un amigo.
        [balloon] ¡A bordo! Lleva al Tejón hasta el globo.
        [lavender] Guía a la abeja hasta la lavanda.
        [acorn] Busca una bellota para la cena del Lirón.
        [nest] Ayuda al petirrojo a volver a su nido.
        [cub] Lleva al Zorrito con su mamá.
        [pumpkin] Haz rodar al Erizo hasta la calabaza.
        [picnic] ¡Qué hambre! Lleva al Tejón al pícnic.
        [toadstools] Esconde al caracol bajo las setas.
        [orchard] Envía al Microrratón al manzano.
        [pond] El Zorro tiene sed. ¡Busca el estanque!
        [lamp] Ayuda al Lirón a encender el farol.
        [book] El Búho quiere un cuento para dormir.
        [moon] Lleva al Zorro a dar las buenas noches a la luna.
        [star] Ayuda al Erizo a atrapar una estrella fugaz.
        [sleeper] Ve de puntillas hasta el Tejón dormido.
        [lantern] Guía a la mariposa hasta el farolillo.
        [yew] Lleva al Búho a su casa, en el viejo tejo.
        [cousin] Ayuda a los dos lirones a encontrarse.
    }

## errors

problem-title = No se pudo abrir
problem-play = Jugar el laberinto
problem-resume = Volver a tu partida
problem-new = Nuevo laberinto
problem-menu = Menú
error-too-large = un laberinto de { $width }x{ $height } es demasiado grande para jugarlo aquí: el límite es { $limit }x{ $limit }
error-too-small = un tamaño de { $width }x{ $height } es demasiado pequeño: el mínimo es { $least-width }x{ $least-height }
error-empty-outline = la silueta deja menos de dos casillas; dale más tinta o más tamaño
error-no-puzzle = no se encontró ningún acertijo ({ genre-name }) de dificultad { $difficulty } en un tablero de { $width }x{ $height }; los difíciles necesitan más espacio, y los fáciles, menos
error-no-way = este laberinto no tiene solución
error-too-large-for-company = una caza o una partida para dos necesita un laberinto de 2500 casillas como máximo
error-turn-based = el hielo, los brotes y el Minotauro van por turnos, así que son para un jugador y sin zorros
error-cube-for-one = el cubo es para un jugador y sin zorros
error-large-cube = un cubo de { $edge } casillas por arista es demasiado grande para jugarlo aquí; el límite es { $limit }
error-puzzle-for-two = los acertijos son para un jugador
error-slants-for-two = dos jugadores tienen cuatro teclas cada uno, así que necesitan cuadrados, bloques o triángulos
error-no-code = este enlace no lleva ningún código de laberinto después del #
error-long-link = el enlace supera el límite de 64 KiB
error-damaged-run = el recorrido está mal escrito o incompleto
error-newer-run = el recorrido es de un Hedgerow más reciente; actualiza para abrirlo
error-run-of-another-maze = el recorrido se hizo en otro laberinto
error-run-through-wall = el recorrido atraviesa un muro en el movimiento { $move }
error-unfinished-run = el recorrido no termina en la meta
error-unknown-terms = recorrido o modo de juego desconocido: { $quoted }
error-bad-date = { $quoted } no es una fecha; escríbela como AAAA-MM-DD
explain-newer-link = Este enlace es de un Hedgerow más reciente. Recarga o actualiza, y prueba otra vez.
explain-mistyped-link = Este enlace está mal escrito o incompleto. Cópialo entero y prueba otra vez.
explain-damaged-end = El final de este enlace está dañado. Pídelo otra vez, o juega el laberinto sin esa parte.
explain-missing-letter = Un laberinto no puede formar «{ $letter }». Quítalo o escríbelo de otra manera.
explain-no-way = Este laberinto no tiene solución. Abre un muro o prueba con otro.
explain-too-large = Un laberinto de { $width }x{ $height } es demasiado grande para jugarlo aquí: el límite es { $limit }x{ $limit }. Prueba con uno menor.

## help

help-game = Sobre este juego
help-hedgerow = Sobre Hedgerow
help-helped = Has visto la solución, así que hoy solo da una estrella.
help-codes = Cada laberinto tiene un código, que lo abre en la terminal y en el navegador.
help-version = Versión
help-licence = { $version }, licencia MIT
help-find-exit = Busca la salida.
help-aim-outside = { $find } En una partida, Ayuda explica sus reglas y sus estrellas.
help-dark = Todo está a oscuras, salvo por tu linterna.
help-door = El portón se cierra { $time } después de tu primer movimiento.
help-rival = Sal antes que el { $rival }. { $summary }
help-stride-running = adelante hasta que cambies de rumbo
help-stride-stepping = un paso más allá
help-stride-gliding = por el pasillo hasta el próximo cruce
help-an-arrow = Una flecha
help-arrows = las flechas
help-an-arrow-or = Una flecha o { $keys }
help-arrows-or = las flechas o { $keys }
help-move-typed = En un laberinto, escribe norte, este, sur u oeste, o bien n, e, s, o, para ir { $stride }. Si hay setos en diagonal, también valen ne, se, so y noro. En un menú, escribe el número o el nombre de una opción.
help-move-buttons = El botón de cada dirección te lleva { $stride }.
help-move-inside-by-touch = Arrastra hacia arriba para avanzar, y a los lados para girar.
help-move-inside = Con { $arrows }, arriba avanza, abajo retrocede, e izquierda y derecha giran.
help-roll-by-touch = Pon un dedo en cualquier sitio y arrástralo hacia donde quieras rodar.
help-roll = Rueda con { $arrows }, arrastrando o con un mando.
help-walk-by-touch = Deslizar el dedo te lleva { $stride }.
help-walk = { $arrow } te lleva { $stride }.
help-generate = Generar
help-new = Nuevo
help-repeat = Repetir
help-repeat-does = { $key } vuelve a decir la última línea.
help-look = Mirar
help-look-does = { $key } dice adónde lleva cada camino.
help-things = Cosas
help-things-does = { $key } dice dónde está cada cosa.
help-map = Mapa
help-map-does = { $key } muestra todo el laberinto.
help-view-does = { $key } cambia la vista.
help-pause-does = { $key } hace una pausa.
help-retry-does = { $key } vuelve a empezar.
help-new-does = { $key } crea otro laberinto.
help-mute-does = { $key } quita el sonido.
help-solution = Solución
help-solution-does = { $key } ofrece el camino, pero pierdes la partida.
help-symbol-key = La tecla { $key }
help-menu-button = El botón de menú hace una pausa y tiene todo lo demás.
help-kept = Menú y Salir guardan tu partida.
help-origin = Este laberinto ({ $shape }, { $size }) lo trazó el algoritmo «{ $algorithm }», que { $summary }
help-find-exit-in-terminal = Busca la salida, marcada con [].
help-find-exit-in-page = Busca el farol.

## journey

level-name = { $level ->
        [1] La puerta del huerto
        [2] Rabanitos en fila
        [3] Matas de habas
        [4] Ronda del ruibarbo
        [5] Luces fuera
        [6] Entre col y col
        [7] Hora de cerrar
        [8] El Erizo
        [9] Panal
        [10] Campo de tréboles
        [11] Baile de abejas
        [12] El Tejón
        [13] Botón de oro
        [14] Colmena en penumbra
        [15] Corazón de miel
        [16] La alcoba de la reina
        [17] Juncos
        [18] Nenúfares
        [19] El Microrratón
        [20] Luciérnagas
        [21] Libélula
        [22] Lucero de la tarde
        [23] De piedra en piedra
        [24] Caza bajo la luna
        [25] Fruta caída
        [26] El viejo peral
        [27] Prensa de manzanas
        [28] Bruma del alba
        [29] Hojarasca
        [30] El gato de la granja
        [31] Fiesta de la cosecha
        [32] Noche de hogueras
        [33] Aire de cumbre
        [34] Surcos morados
        [35] La corona
        [36] Sin estrellas
        [37] Pedregal
        [38] Tu nombre en flores
        [39] La gran subida
        [40] El Búho
       *[other] { journey-wilds }
    }
level-tip = { $level ->
        [1] Busca el camino hasta la salida.
        [2] Mira bien en cada cruce. Baja de la marca y tendrás tres estrellas.
        [3] Estos setos son tan anchos como los caminos.
        [4] Atajos: hay más de un camino. Busca uno corto.
        [5] { $sense ->
                [ear] Solo te alumbra tu linterna.
               *[eye] Solo te alumbra tu linterna. La flecha señala la salida.
            }
        [6] La salida no siempre está en la esquina.
        [7] El portón empieza a cerrarse en cuanto te mueves: mira primero.
        [8] ¡Un rival! El Erizo no quita la pata del seto. Sal antes que él.
        [9] Seis lados. Apunta hacia un pasillo y tomarás el más cercano.
        [10] Si el laberinto no cabe, se desplaza. El mapa lo muestra entero.
        [12] El Tejón marca cada camino y nunca prueba dos veces el mismo.
        [13] Anillos: la salida está en el mismísimo centro.
        [15] Un laberinto puede tener cualquier silueta.
        [17] Triángulos: tres lados y ni un camino recto.
        [19] El Microrratón va hacia la salida y cambia de plan en cada seto.
        [20] Escucha: la salida tintinea, más fuerte cuanto más te acercas.
        [23] Muros largos con un solo hueco. Busca primero el hueco.
        [25] Un respiro. Este laberinto tiene vetas, como la madera: síguelas.
        [33] Un respiro. Casi todos estos callejones son cortos.
        [38] En A medida puedes formar cualquier palabra.
        [40] El Búho lo ha visto desde el aire y conoce el camino más corto.
       *[other] { "" }
    }
level-title = { $level }. { $name }
garden-kitchen-garden = El Huerto
garden-bee-meadow = Prado de Abejas
garden-moon-pond = Estanque Lunar
garden-autumn-orchard = Vergel de Otoño
garden-lavender-heights = Altos de Lavanda
journey-level = { $name } ({ $mode })
journey-closed = Termina antes el nivel { $level }.
journey-wilds-open = Nivel { $level }, y no se acaban nunca.
journey-wilds-closed = Niveles sin fin, más allá del último jardín.
journey-wilds = Monte Adentro
journey-title = Viaje clásico

## mazes

genre-name = { $genre ->
        [keys] llaves
        [levers] palancas
        [ice] hielo
        [minotaur] Minotauro
        [growth] brotes
       *[other] { $genre }
    }
genre-keys = llaves
genre-levers = palancas
genre-ice = hielo
genre-minotaur = el Minotauro
genre-growth = brotes
genre-mix = { $others } y { $last }
genre-any = Acertijo
genre-keys-rule = Cada llave abre las puertas de su letra.
genre-levers-rule = Cada paso sobre una palanca abre o cierra las puertas de su letra.
genre-ice-rule = En el hielo resbalas hasta que algo te frena.
genre-berries-rule = En el hielo resbalas hasta que algo te frena. Recoge todas las bayas.
genre-minotaur-rule = Da dos pasos por uno tuyo, primero de lado. Atáscalo tras un seto.
genre-growth-rule = Un brote, o una semilla que plantes, se vuelve arbusto a tu paso.
genre-ice-growth-rule = Planta una semilla y apártate. El arbusto te frenará en el hielo.
genre-minotaur-growth-rule = Da dos pasos por uno tuyo. Planta una semilla y atáscalo con el arbusto.
genre-levers-ice-rule = Resbalas hasta chocar. Las palancas cambian qué puertas te frenan.
genre-keys-minotaur-rule = Da dos pasos por uno tuyo. Si abres una puerta, él también pasa.
genre-shoot-rule = Un brote se vuelve arbusto cuando te apartas de él.
genre-shears-rule = Con las tijeras en la mano, ve hacia un arbusto para cortarlo.
genre-any-rule = Recoge las bayas que haya y sal con los mínimos movimientos.
genre-clause-key = cada llave abre las puertas de su letra
genre-clause-lever = cada paso sobre una palanca abre las puertas cerradas de su letra y cierra las abiertas
genre-clause-gate = por una puerta cerrada no se pasa
genre-clause-ice = en el hielo resbalas hasta chocar o salir de él
genre-clause-berry = la meta solo vale cuando tienes todas las bayas
genre-clause-seed = la semilla que plantas se vuelve arbusto cuando te apartas
genre-clause-shoot = un brote se vuelve arbusto cuando te apartas de él
genre-clause-bush = un arbusto cierra el paso igual que un seto
genre-clause-shears = unas tijeras cortan un arbusto si vas hacia él
genre-clause-minotaur = cada vez que te mueves o esperas, el Minotauro da dos pasos hacia ti, de lado si puede y, si no, arriba o abajo, y no debe atraparte
shape-name = { $shape ->
        [square] cuadrados
        [tiles] bloques
        [hex] hexágonos
        [triangle] triángulos
        [circle] círculo
        [cube] cubo
       *[other] { $shape }
    }
algorithm-name = { $algorithm ->
        [backtracker] vuelta atrás
        [hunt-and-kill] caza y captura
        [growing-tree] árbol creciente
        [prim] Prim
        [kruskal] Kruskal
        [wilson] Wilson
        [aldous-broder] Aldous-Broder
        [eller] Eller
        [sidewinder] serpenteo
        [binary-tree] árbol binario
        [division] división
       *[other] { $algorithm }
    }
solver-name = { $solver ->
        [dijkstra] Dijkstra
        [bfs] en anchura
        [astar] A*
        [dead-end-fill] tapar callejones
        [wall-follower] seguir el muro
        [tremaux] Trémaux
        [flood-fill] inundación
       *[other] { $solver }
    }
algorithm-summary = { $algorithm ->
        [backtracker] Excava al azar y solo retrocede cuando se queda encerrado.
        [hunt-and-kill] Excava hasta quedar encerrado y luego busca otro sitio desde arriba.
        [growing-tree] Lleva una lista de casillas vivas y crece desde la que elige su regla.
        [prim] Crece hacia fuera, añadiendo al azar una casilla de su borde.
        [kruskal] Toma los muros al azar y abre los que separan dos zonas sin unir.
        [wilson] Vaga hasta dar con el laberinto y excava ese paseo, sin sus vueltas.
        [aldous-broder] Vaga sin rumbo y abre un muro cada vez que pisa una casilla nueva.
        [eller] Va fila por fila y solo recuerda qué casillas están ya unidas.
        [sidewinder] Parte cada fila en tramos y abre una bajada en cada tramo.
        [binary-tree] Lanza una moneda en cada casilla: abre a la derecha o hacia abajo.
        [division] Parte una sala con un muro de un solo hueco, y luego cada mitad.
       *[other] { "" }
    }
solver-summary = { $solver ->
        [dijkstra] Siempre mira primero la casilla a la que cuesta menos llegar.
        [bfs] Se extiende desde el inicio, un movimiento más en cada ronda.
        [astar] Mira primero donde lo andado más lo que falta suma menos.
        [dead-end-fill] Tapa todos los callejones hasta que solo queda el camino.
        [wall-follower] No aparta la mano izquierda del muro.
        [tremaux] Marca por dónde pasa y retrocede cuando no hay nada nuevo.
        [flood-fill] Va a la meta como si no hubiera muros ocultos y recalcula en cada uno.
       *[other] { "" }
    }

## menus

menu-back = Atrás
menu-stars = Estrellas
menu-stars-of = { $stars } de { $most }
menu-stars-won = { $stars } de 3 estrellas
menu-key-quit = salir
welcome-story = El farol del Viejo Tejo se ha apagado. Alguien pequeñito tendrá que encenderlo.
welcome-adventure = Empezar la aventura
welcome-maze = Solo un laberinto
title-adventure = Aventura
title-adventure-premise = El farol del Viejo Tejo se ha apagado. Ve a encenderlo.
title-play = Jugar
title-play-hint = Fácil, A ciegas, Con reloj, carrera, caza o acertijo.
title-daily = Reto diario
title-daily-hint = Nuevo cada día, e igual para todos.
title-together = En compañía
title-together-hint = Reta a tus amigos, o huye de los zorros en pareja.
title-settings = Ajustes
title-settings-hint = Sonido, controles y vista.
title-next-stage = { stage-title }.
title-next-level = Nivel { $level }: { $name }.
title-back-to = Vuelve a tu partida: { $game }.
title-continue = Continuar
title-resume = Volver al laberinto
title-help = Ayuda
title-help-hint = Cómo se juega.
title-quit = Salir
title-quit-hint = La partida en curso se guarda.
title-name = Hedgerow
more-journey = Viaje
more-journey-hint = Los cuarenta niveles clásicos, y luego, sin fin.
more-custom = A medida
more-custom-hint = Cualquier forma, tamaño y silueta.
more-editor = Editor
more-editor-hint = Dibuja un laberinto o un acertijo y reta a alguien.
more-watch = Observar
more-watch-hint = Mira cómo se trazan y se resuelven.
more-unfinished = Partidas a medias
more-unfinished-hint = Te esperan donde las dejaste.
more-title = Más juegos
more-hint = Una expedición y el viaje clásico.
modes-title = Elige un modo
modes-puzzle-hint = Llaves, palancas, hielo, Minotauro o brotes. Sin reloj.
modes-best = Récord { $score }
modes-rivals = Elige un rival
modes-puzzles = Elige un acertijo
modes-making = Cultivando un acertijo
modes-making-line = Los difíciles tardan unos segundos.
two-or-gamepads = { $seating } O con un mando cada uno.
two-race-for-two = Carrera a dos
two-race-hint = A igual distancia de la salida. Al mejor de cinco.
two-chase-for-two = Caza en pareja
two-chase-hint = Las bayas, las vidas y los puntos se comparten.
two-need-controls = Para jugar dos en esta pantalla hace falta un teclado, o dos mandos.
two-need-sight = De oído no se puede compartir el teclado.

## own

own-gardens = Tus jardines
own-gardens-hint = Ordena tableros en un mapa y compártelo.
own-new = Nuevo jardín
own-unnamed = Mi jardín
own-boards = { $boards ->
        [0] Aún no tiene tableros.
        [one] Tiene { $boards } tablero.
       *[other] Tiene { $boards } tableros.
    }
own-title = Tu jardín
own-play = Jugar
own-name = Nombre
own-name-hint = Hasta { $letters } letras.
own-look = Aspecto
own-add-draft = Añadir borrador
own-add-draft-hint = Lo que hay en el editor va tras el último tablero.
own-add-maze = Añadir el abierto
own-board = Tablero
own-place = { $board } de { $boards }
own-move = Mover
own-move-value = antes, después
own-move-hint = Cambia de sitio con el tablero anterior o el siguiente.
own-edit = Editar copia
own-edit-hint = El tablero pasa a ser el borrador del editor.
own-remove = Quitar
own-remove-hint = Saca este tablero del jardín.
own-delete = Borrar el jardín
own-sure = ¿De verdad?
own-sure-hint = Pulsa otra vez y se borrará para siempre.
own-share = Enviar enlace
own-share-hint = El jardín entero va en el enlace.
own-save = Guardar archivo
own-save-hint = Se abre como cualquier laberinto.
own-share-link = Quien abra este enlace tendrá tu jardín y su mapa, en el navegador o en una terminal.
own-share-code = Tus amigos tendrán tu jardín si le dan esto a hedgerow play, o lo ponen tras el # de la dirección web del juego.
own-plain-maze = Un laberinto
own-board-of = Tablero { $board } de { $boards }.
own-board-title = { $garden }, tablero { $board }
own-next-board = Próximo tablero
own-all-won = Has superado todos los tableros de este jardín.
own-error-damaged = este jardín está dañado o incompleto; pídelo otra vez
own-error-newer = este jardín es de un Hedgerow más reciente; actualiza para abrirlo
own-error-line = la línea { $line } de este jardín no se entiende
own-error-empty = este jardín no tiene tableros
own-error-name = el nombre de un jardín es una línea de texto simple, de { $letters } letras como máximo
own-error-too-long = el enlace o el archivo de un jardín admite hasta 64 KiB
own-error-too-many = un jardín admite hasta { $boards } tableros
own-error-bad-board = el tablero { $board } de este jardín no es un código de laberinto
own-error-large-board = el tablero { $board } es demasiado grande para un jardín, que admite hasta { $cells } casillas
own-error-twice = el jardín ya lo tiene: es el tablero { $board }

## page

page-description = Ayuda a un lirón a cruzar nueve jardines de laberintos para encender el farol del Viejo Tejo.
page-preview = Un lirón con un farolillo, ante un laberinto de setos y un gran tejo con el farol apagado.
page-loading = Los setos están creciendo…
page-needs-script = Hedgerow necesita JavaScript.
page-maze = El laberinto
page-score = Marcador
page-speech = Lo que te rodea
page-copyable = Texto para copiar
page-close = Cerrar
page-cannot-start = Hedgerow no pudo iniciarse ({ $cause }). Necesita un navegador reciente, y abrirse desde un servidor web, no como archivo.
toolbar = Barra de herramientas
toolbar-by-ear = Jugar de oído
toolbar-menu = Menú
toolbar-back = Atrás
toolbar-copy = Copiar enlace
toolbar-files = Archivos
toolbar-mute = Silencio
toolbar-about = Info
files-link = Enlace a este laberinto
files-svg = Descargar SVG
files-png = Descargar PNG
files-print = Imprimir
files-print-answer = Imprimir con solución
files-answer-cost = Con su solución, un laberinto da hoy una estrella como mucho.
files-licences = Licencias
files-shop-html = La <a href="print.html">imprenta</a> hace libros, y fichas para toda una clase.
files-no-maze = Empieza antes un laberinto.
files-hidden-map = Una copia de este laberinto revelaría el camino. Encuentra antes la salida.
files-too-large-to-print = Este laberinto no cabe en una página. Descárgalo como SVG.
files-photograph = Fotografiar un laberinto…
files-open = Abrir un laberinto…
files-kinds = Texto, una imagen, un laberinto de micromouse o un mapa de juego. También puedes soltarlo en la página.
photo-title = Tu imagen
photo-canvas = La imagen. Para elegir un extremo, muévete con las flechas y pulsa Enter.
photo-solve = Resolver
photo-play = Jugar
photo-choose-ends = Elegir extremos
photo-unread = no se pudo leer aquí. Revisa la conexión o prueba con un archivo menor.
photo-looking = Buscando el laberinto…
photo-tap-ends = Toca el inicio y luego la meta.
photo-tap-goal = Ahora toca la meta.
photo-no-way = No hay camino entre sus extremos. { photo-tap-ends }
photo-found = Aquí está: del punto verde al rojo.
photo-solved = El camino está dibujado en rojo.

## party

party-open = Abrir una sala
party-open-hint = Carreras en clase o en familia, cada cual en su pantalla.
party-join = Entrar en una sala
party-join-hint = Escribe el código que muestra el anfitrión.
party-in-terminal = Para jugar en red, ejecuta `hedgerow room`. Los demás ejecutan `hedgerow join`, o usan un navegador.
party-code = Código
party-type-code = Escribe las { $letters } letras que muestra el anfitrión.
party-not-a-code = Ese no es un código de sala. Un código tiene { $letters } letras, sin vocales.
party-knocking = Toc, toc, sala { $code }…
party-room = Sala { $code }
party-join-at = Entra en { $address }
party-scan = Escanea y entra
party-loopback = Solo puede entrar este equipo. Para que entren otros, reinicia con:
party-serve-command = hedgerow serve --host 0.0.0.0
party-room-command = hedgerow room --host 0.0.0.0
party-start = Empezar
party-start-hint = Quien llegue después entra en la próxima ronda.
party-nobody-yet = Aún no hay nadie.
party-host-plays = Yo juego
party-host-plays-hint = Esta pantalla mostrará tu recorrido.
party-rounds = Rondas
party-rounds-hint = Cuántas, de qué dificultad y de qué tipos.
party-players = Jugadores
party-players-hint = Echa la llave, deja escribir nombres o saca a alguien.
party-players-locked = { $players }, con llave
party-you-are = Eres { $name }, { $animal }
party-wait-for-host = Pronto empieza la primera ronda.
party-name = Nombre
party-name-hint = Todos lo ven. Hasta { $letters } letras.
party-hedgehog = el erizo
party-owl = el búho
party-fox = el zorro
party-badger = el tejón
party-dormouse = el lirón
party-micromouse = el microrratón
party-and-more = y { $count } más
party-how-many = Cuántas
party-how-many-hint = Los tipos activados se van turnando.
party-difficulty = Dificultad
party-difficulty-hint = Suave es ideal para los peques.
party-gentle = Suave
party-middling = Media
party-hard = Alta
party-race = Carrera
party-race-rule = Llega a la salida antes que nadie.
party-torch = A ciegas
party-torch-rule = Encuentra la salida a oscuras antes que nadie.
party-puzzle = Acertijo
party-puzzle-rule = Sal con los mínimos movimientos. El tiempo no cuenta.
party-inside = Desde dentro
party-inside-rule = Estás entre los setos. Sal antes que nadie.
party-guide = Guía
party-guide-rule = En parejas: alguien va dentro y su guía tiene el mapa.
party-lock = Con llave
party-lock-hint = No puede entrar nadie más.
party-typed-names = Nombre libre
party-typed-names-hint = Cada cual puede escribir un nombre en vez del que le tocó.
party-remove = sacar
party-remove-again = pulsa otra vez
party-remove-hint = Elige a alguien dos veces y saldrá de la sala.
party-away = ausente
party-round-title = { $round }/{ $rounds } { $kind }
party-home = Meta
party-time-up = Se acabó el tiempo.
party-coming-home = ¡Has llegado!
party-you-are-home = ¡Llegaste en { $result }! Los demás van en camino.
party-late = Jugarás desde la próxima ronda.
party-hedges-hidden = Los setos no se ven hasta que acabe la ronda.
party-redialling = Se cortó la conexión. Te guardamos el sitio mientras vuelve…
party-guided-by = { $name } tiene el mapa. Escucha y mira sus señales.
party-you-guide = Solo tú tienes el mapa. Guía a { $name }: habla o envía señales.
party-partner-away = Tu pareja está ausente.
party-pair-home = ¡Tu equipo llegó en { $result }!
party-key-stop = alto
party-signalled = Tu señal: { $signal }.
party-signal-stop = ¡Alto!
party-signal-ahead = ¡Sigue recto!
party-signal-left = ¡A la izquierda!
party-signal-right = ¡A la derecha!
party-signal-round = ¡Media vuelta!
party-signal-point = Tu guía dice: { $point }.
party-round-won = { $name } gana la ronda en { $result }.
party-pair-won = { $runner } y { $guide } ganan la ronda en { $result }.
party-nobody-home = Esta vez no llegó nadie.
party-your-round = Sumas { $points }, y llevas { $total } en total.
party-your-miss = Esta vez no llegaste. Llevas { $total } en total.
party-points = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
party-next-round = Próxima ronda
party-to-podium = Al podio
party-winner = ¡Gana { $name }!
party-you-win = ¡Has ganado!
party-hedges-win = ¡Ganan los setos!
party-your-total = Has sumado { $points } en total.
party-results = Guardar resultados
party-results-hint = Los puntos y tiempos de todos, en un CSV.
party-results-saved = Los resultados están en { $file }.
party-results-unsaved = No se pudieron guardar los resultados: { $cause }
party-again = Otra fiesta
party-again-hint = Con los mismos jugadores, y los puntos a cero.
party-table-name = Nombre
party-table-points = Puntos
party-table-round-points = Puntos ronda { $round }
party-table-round-seconds = Segundos ronda { $round }
party-table-round-moves = Movimientos ronda { $round }
party-goes-on = Mientras, la ronda sigue.
party-stay = Quedarme
party-end-round = Acabar la ronda
party-end-round-hint = Quien no haya llegado no puntúa en ella.
party-leave = Salir de la sala
party-close = Cerrar la sala
party-close-again = Otra vez y se cierra
party-close-hint = Se acaba para todos.
party-left-title = Ya no estás en la sala
party-not-in-title = No se pudo entrar
party-try-again = Reintentar
party-no-server-in-page = Aquí no responde ningún servidor de salas. Para tenerlas, sirve este sitio con `hedgerow serve`; un alojamiento web normal ofrece el resto del juego.
party-no-server = En esa dirección no responde ningún servidor de salas.
party-lost = No hay conexión con el servidor. Tus partidas y tus datos siguen intactos.
party-no-room = No existe la sala { $code }. Revisa el código con el anfitrión.
party-room-gone = La sala ya no existe: su servidor se detuvo. Tus partidas y tus datos siguen intactos.
party-locked = El anfitrión ha cerrado esta sala con llave.
party-room-full = Esta sala está llena: caben { $players } jugadores.
party-server-full = Ahora no queda sitio en el servidor. Prueba más tarde.
party-one-room = Este servidor tiene una sola sala y no abre más. Entra en ella con su código.
party-too-many-tries = Se han probado demasiados códigos desde aquí. Espera un poco y prueba otra vez.
party-removed = El anfitrión te ha sacado de la sala.
party-closed = La sala se ha cerrado.
party-idle = La sala se ha cerrado, porque llevaba mucho tiempo sin actividad.
party-elsewhere = Tu sitio está ahora en otra ventana.
party-flooding = Este dispositivo envió demasiados datos a la sala y fue desconectado.
party-other-version = El servidor tiene otra versión de Hedgerow. Recarga la página o actualiza.
files-plain-http = Con http sin cifrar, el navegador puede retener un SVG. PNG e Imprimir funcionan como siempre.
print-plain-http = Con http sin cifrar, el navegador puede retener un PDF. Permítelo en las descargas o usa Imprimir.

## play

play-compass = E SE S SO O NO N NE
play-key-next-level = otro nivel
play-unfinished = Partidas a medias
play-origin-with-ghost = { $maze }, con un fantasma.
play-origin = { $maze }.
play-from-a-file = Laberinto de un archivo
play-up-down = Arr./Abajo
play-left-right = Izq./Der.
play-key-change = cambiar
play-key-pan = mover
play-key-zoom-in = acercar
play-key-zoom-out = alejar
play-key-back = atrás
play-key-unmute = sonido
play-key-mute = silencio
play-key-help = ayuda
play-leaving = ¿Salir?
play-quit = Salir
play-quit-hint = La partida en curso se guarda.
play-stay = Seguir jugando
play-keys-hint = Cámbialas si no van bien con tu teclado.
play-key-stay = seguir jugando
play-offer-solution-by-tap = ¿Ver la solución y perder la partida? Toca Solución otra vez.
play-offer-solution = ¿Ver la solución y perder la partida? Enter la muestra.
play-clock-runs = El reloj sigue corriendo.
play-drag-the-cube = Arrastra para girar el cubo.
play-arrows = Flechas
play-key-resume = seguir
play-key-first-player = jugador 1
play-key-second-player = jugador 2
play-key-go-turn = ir, girar
play-key-move = mover
play-key-pause = pausa
play-key-solution = solución
play-key-map = mapa
play-key-new-maze = nuevo
play-key-above = aérea
play-key-inside = dentro
play-key-generate = generar
play-key-about = info
play-how-to-drag = Arrastra donde sea para rodar.
play-how-to-roll = Rueda con las flechas.
play-how-to-swipe = Desliza para moverte.
play-how-to-walk = Muévete con las flechas.
play-solution-hint = Pregunta antes, porque al verla pierdes la partida.
play-go-inside = Desde dentro
play-go-above = Vista aérea
play-cube-has-no-inside = El cubo solo se ve desde fuera.
play-tip-cube = Cruza una arista y el cubo girará contigo.
play-tip-cube-by-mouse = El cubo gira contigo. Arrastra el cielo para verlo entero.
play-tip-cube-by-touch = El cubo gira contigo. Arrastra con dos dedos para verlo entero.
play-tip-bridges = En un puente, sigue recto: por encima o por debajo.
play-yews-too-tall = Los tejos son tan altos que no se ve por encima.
play-seen-from-above = Este laberinto ya cuenta como visto desde arriba. Uno nuevo, no.
play-paused = En pausa
play-game = Partida
play-resume = Seguir
play-settings = Ajustes
play-keys = Teclas
play-game-waits = Esta partida te esperará.
play-edit = Editar
play-edit-hint = Vuelve al editor.
play-game-at = { $name }, en { $time }
play-key-choose = elegir
play-key-menu = menú
play-seating = El jugador 1 se mueve con { $keys }, y el 2, con las flechas.
play-slip = ¿Fue sin querer? { $key } te devuelve a tu partida.
play-left-here = Dejaste aquí una partida: { $game }. { $key } la retoma.
play-slant = { $key } va { $way }.
play-locked = Esa puerta está cerrada. Busca la llave { $letter }.
play-tip-helped = Has visto la solución, así que hoy este laberinto da una estrella.
play-tip-gliding = Busca la salida. Un toque te lleva por las curvas hasta el próximo cruce.
play-key-go-on = seguir
play-key-retry = reiniciar
play-left-journey = Este laberinto no es parte del viaje. El nivel { $number } te espera en el menú.
play-moves = Movs.
play-ghost = Fantasma
play-retry = Reiniciar
play-this-one-waits = Esta partida te esperará.
play-time = Tiempo
play-retry-hint = El mismo laberinto, desde el inicio.
play-new-maze = Nuevo laberinto
play-new-maze-hint = Otro como este.
play-long-code = { $start }... ({ $length } signos)
play-code = Código
play-menu = Menú
play-tip-inside = Arriba avanza; izquierda y derecha giran. La salida brilla a lo lejos.
play-tip-ghost = Un fantasma arranca a la vez que tú. Llega antes a la salida.
play-too-large-to-save = Este laberinto no cabe en un código, así que la partida no se guarda.
play-summary-won = Victoria
play-summary-lost = Derrota
play-summary-quit = Sin terminar
play-summary-no-code = (no cabe en un código)
play-move-count =
    { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }
play-facing = Rumbo
play-door = Portón
play-berries = Bayas
play-berries-first = Recoge antes todas las bayas.

## print

print-description = Laberintos para imprimir: una ficha, una para cada alumno de la clase o un libro.
print-page-title = Imprenta · Hedgerow
print-heading = Imprenta
print-play = Jugar a Hedgerow
print-choices = Opciones
print-start = Empezar con
print-sheet = Una ficha
print-sheet-help = un laberinto y su solución
print-class = Una clase
print-class-help = una ficha por alumno
print-book = Un libro
print-book-help = para regalar o vender
print-from-game = Este es el laberinto de tu partida.
print-forget = Hacer uno nuevo
print-names = Nombres
print-names-example =
    Lucía
    Mateo
    Amina
print-names-help = Uno por línea, o pega las columnas de una hoja de cálculo. También puedes soltar aquí un archivo CSV. Los nombres nunca salen de este navegador y se olvidan al cerrar la pestaña.
print-open-list = Abrir una lista…
print-table = La lista como tabla
print-takes-headings = La primera fila es el encabezado
print-count = Cuántos laberintos
print-author = Autor
print-difficulty = Dificultad
print-last-maze = Último laberinto
print-theme = Dibujos para colorear
print-no-theme = Ninguno
print-own-errands = Mis propias misiones
print-errands = Misiones
print-errands-help = Se van turnando. En una clase, { "{" }name{ "}" } es el nombre de cada alumno.
print-errand-start = En el inicio
print-errand-goal = En la meta
print-errand-line = Frase
print-errand-example = Ayuda al Erizo a encontrar la manzana.
print-remove = Quitar
print-add-errand = Añadir una misión
print-add-errand-picture = Añadir tus dibujos…
print-your-pictures = Tus dibujos
print-our-pictures = Del jardín
print-save = Guardar
print-open = Abrir…
print-start-again = Empezar de cero
print-undo = Recuperar lo que tenía
print-kind = Tipo de laberinto
print-plain = Buscar el camino
print-lessons = Laberintos que enseñan
print-spell = Deletrear una palabra o frase
print-alphabet = Seguir el abecedario
print-count-in = Contar a saltos
print-add = Sumas
print-subtract = Restas
print-multiply = Tablas de multiplicar
print-divide = Divisiones
print-puzzles = Acertijos
print-also = Alternar con otros tipos
print-spelling = Qué deletrear
print-spelling-help = Si hay varias líneas, se turnan. En una clase, { "{" }name{ "}" } es el nombre de cada alumno.
print-spelling-example = mariposa
print-steps = Saltos de
print-steps-help = como 7, o 2, 5, 10
print-range = Números hasta
print-range-help = como 20, o 10-20
print-tables = Tablas
print-tables-help = como 7, o 2-9, o 2, 5, 10
print-shapes = Formas
print-bridges = Puentes
print-bridges-help = Los caminos pasan unos por encima de otros.
print-bridges-usual = Solo si la dificultad los pide
print-bridges-never = Ninguno
print-bridges-few = Pocos
print-bridges-many = Muchos
print-bridges-most = Los que quepan
print-bridges-need-squares = Los puentes necesitan cuadrados. Marca Cuadrados o quita los puentes.
print-cube-has-no-outline = Un cubo no puede tener silueta. Elige otra forma o quita la silueta.
print-lesson-with-bridges = En una lección no caben puentes. Quítalos o alterna con laberintos normales.
print-shapes-help = Si no marcas ninguna, la imprenta elige las que van bien con el libro.
print-outline = Silueta
print-no-outline-choice = Ninguna
print-pictures = Dibujos
print-a-word = Una palabra
print-each-name = El nombre de cada alumno
print-each-name-needs-class = El nombre de cada alumno (con Una clase)
print-word = La palabra
print-word-example = HOLA
print-add-picture = Añadir tus figuras…
print-paper = Papel
print-letter = Carta (EE. UU.)
print-6x9 = 6 × 9 pulg.
print-8x10 = 8 × 10 pulg.
print-8-5x11 = 8,5 × 11 pulg.
print-170x240 = 170 × 240 mm
print-other-size = Otro tamaño
print-size = Tamaño
print-size-help = 7x10 o 210x210mm
print-per-page = Laberintos por página
print-language = Idioma
print-title = Título
print-black-ink = Solo tinta negra
print-more = Más opciones
print-paperback = Libro de tapa blanda para vender, con cubierta completa
print-stock = Impreso en
print-stock-white = Negro, en papel blanco
print-stock-cream = Negro, en papel crema
print-stock-colour = Color estándar
print-stock-premium = Color prémium
print-wall-width = Grosor del muro en mm
print-fonts = Fuentes para todo el texto
print-cover = Cubierta como primera página
print-title-page = Página de título
print-answers-at-back = Soluciones al final
print-bound = Páginas enfrentadas, con margen para encuadernar
print-copyright = Página de créditos
print-codes = Imprimir el código de cada laberinto
print-ratings = Imprimir la dificultad de cada laberinto
print-name-lines = Una línea para el nombre
print-swap-ends = Intercambiar inicio y meta
print-margin = Margen en mm
print-first-number = Número del primer laberinto
print-answers-per-page = Soluciones por página
print-usual = Normal
print-seed = Semilla
print-seed-help = La misma semilla y las mismas opciones dan los mismos laberintos.
print-own-words = Tus propios textos
print-own-words-help = uno por línea, como: maze = Reto { "{" }n{ "}" }
print-add-font = Añadir una fuente…
print-downloads = Descargas
print-opening = Abriendo la imprenta…
print-progress = Laberintos hechos
print-print = Imprimir
print-see-pages = Páginas ↓
print-needs-script = La imprenta necesita JavaScript.
print-pages = Páginas
print-answers = Soluciones
print-the-cover = Cubierta
print-warnings = Avisos
print-download-cover = Descargar la cubierta
print-zoom = Una página, ampliada
print-close = Cerrar
print-as-name = Nombre
print-as-level = Nivel
print-idle-swap = Sin efecto: un acertijo tiene su propio inicio y su meta.
print-idle-name-lines = Sin efecto: no cabe si hay varios laberintos por página.
print-idle-author = No se imprime: activa la cubierta o la página de título en Más opciones.
print-idle-last-maze = Sin efecto: el libro solo tiene un laberinto.
print-idle-wall-width = Sin efecto: los bloques no tienen muros finos.
print-idle-outlines = Sin efecto hasta que elijas un dibujo.
print-theme-name =
    { $theme ->
       *[garden] Los seis jardines
        [cottage] El jardín de casa
        [walled] El jardín del muro
        [winter] El invierno
        [labyrinth] El viejo laberinto
        [wood] El bosque
        [night] La noche
    }
print-puzzle =
    { $genre ->
       *[keys] Llaves y puertas
        [levers] Palancas
        [ice] Hielo
        [minotaur] El Minotauro
        [growth] Setos vivos
    }
print-first-maze = Primer laberinto
print-shape =
    { $shape ->
       *[square] Cuadrados
        [circle] Círculos
        [hex] Hexágonos
        [triangle] Triángulos
        [tiles] Bloques
        [cube] Cubo para plegar
    }
print-picture =
    { $picture ->
        [heart] Corazón
        [star] Estrella
        [diamond] Rombo
        [ring] Anillo
        [tree] Árbol
        [cat] Gato
       *[other] { $picture }
    }
print-download =
    { $start ->
       *[sheet] Descargar la ficha
        [class] Descargar las fichas
        [book] Descargar el libro
    }
print-download-answers =
    { $start ->
        [sheet] Descargar la solución
       *[other] Descargar soluciones
    }
print-file-name =
    { $start ->
       *[sheet] laberinto
        [class] laberintos-clase
        [book] libro-laberintos
    }
print-answers-file-name = { $name }-soluciones
print-cover-file-name = { $name }-cubierta
print-making = Haciendo los laberintos…
print-no-pages = Aún no hay páginas.
print-mazes =
    { $mazes ->
        [one] 1 laberinto
       *[other] { $mazes } laberintos
    }
print-on-pages =
    { $pages ->
        [one] en 1 página
       *[other] en { $pages } páginas
    }
print-ready = Listo: { print-mazes }, { print-on-pages }.
print-ready-for-class =
    Listo: { $names ->
        [one] 1 nombre
       *[other] { $names } nombres
    }, { print-on-pages }.
print-page = Página { $page }
print-page-of-mazes = Página { $page } de los laberintos
print-page-of-answers = Página { $page } de las soluciones
print-maze-number = laberinto { $number }
print-shuffle = Barajar
print-shuffle-one = Barajar: { $name }
print-column = Columna { $number }
print-column-as-name = Nombre según { $column }
print-column-as-level = Nivel según { $column }
print-names-from = Se imprime: { $columns }.
print-levels-from = Niveles según: { $column }.
print-table-help =
    { $columns ->
        [one] { "" }
       *[other] Toca para elegir entre las { $columns } columnas.
    }
print-rows-not-shown =
    { $rows ->
        [one] Hay 1 fila más.
       *[other] Hay { $rows } filas más.
    }
print-level-for = Dificultad para { $group }
print-level-for-group = Dificultad para el grupo { $group }
print-level-for-no-group = Dificultad para alumnos sin grupo
print-and-more = { $items } y { $more } más
print-unranked-groups = Elige una dificultad para cada uno de estos grupos: { $groups }.
print-unused-rows = Filas sin usar: { $rows }.
print-shortened-lines = De estas líneas solo se imprime el nombre: { $lines }.
print-no-names = Escribe o pega los nombres de los alumnos, uno por línea.
print-unclear-names = ¿Qué columna tiene los nombres? Marca Nombre encima de ella en la tabla.
print-unclear-groups = Varias columnas podrían fijar la dificultad. Marca Nivel encima de la correcta.
print-too-many-names = Una lista de clase admite hasta { $limit } nombres.
print-too-many-columns = Una lista de clase admite hasta { $limit } columnas.
print-open-quote = La línea { $line } abre unas comillas que ocultan las filas siguientes. Ciérralas o quítalas.
print-wide-row = La línea { $line } tiene más celdas que encabezados. Si un nombre lleva coma, ponlo entre comillas.
print-second-table = En la línea { $line } empieza otra tabla. Pégalas de una en una.
print-nameless = La línea { $line } no tiene nombre. Escribe uno o quita la línea.
print-not-a-name = La línea { $line } dice «{ $text }», que no es un nombre. Corrígela o elige otra columna.
print-file-note = { $file }: { $note }.
print-file-fault = { $file }: { $fault }
print-list-opened = abierto
print-font-added = se usará en todo el texto para el que tenga letras
print-picture-added = elígelo para una misión
print-opened-in-part = abierto, pero tiene opciones que la imprenta no puede mostrar. `hedgerow book` lo imprime completo
print-file-too-large = El límite para un archivo así es de { $limit } MiB. Elige uno más pequeño.
print-not-text = Esto no es texto Unicode. Copia sus columnas y pégalas en Nombres, o guárdalo como CSV UTF-8.
print-not-a-font = Esto no es una fuente TrueType ni OpenType. Elige un archivo .ttf u .otf.
print-not-a-picture = Esta imagen no se puede leer. Guárdala como PNG, JPEG o SVG.
print-damaged-picture = Esta imagen está incompleta o dañada. Descárgala o expórtala otra vez, o elige otra.
print-large-picture = No se puede usar: { $cause }. Expórtala como un PNG más pequeño.
print-no-such-file = Falta el archivo «{ $name }». Añádelo otra vez o elige otro.
print-not-saved = Esto no es un libro guardado. Elige el archivo que te dio Guardar.
print-damaged-save = Este libro guardado está incompleto o dañado. Abre otra copia.
print-newer-save = Este libro se guardó con un Hedgerow más reciente. Recarga la página con conexión y ábrelo otra vez.
print-large-save = El límite para un libro guardado es de { $limit } MiB. Usa menos dibujos, o más pequeños.
print-not-kept = Este navegador no conserva tu trabajo al recargar. Pulsa Guardar para tenerlo en un archivo.
print-no-outline = No da ninguna silueta: { $cause }.
print-narrow-cells = En { print-mazes } los pasillos son demasiado estrechos para un lápiz. Elige menos dificultad, una palabra más corta, un papel mayor o menos por página.
print-small-labels = En { print-mazes } las letras o los números son demasiado pequeños para un niño. Elige menos dificultad o menos por página.
print-harder = En { print-mazes } la dificultad es mayor que la elegida, porque la silueta o la lección necesita ese espacio. Para bajarla, elige una palabra más corta o una silueta más sencilla.
print-easier = En { print-mazes } la dificultad es menor que la elegida, porque con más no cabría el lápiz. Elige un papel mayor o menos por página.
print-long-codes = En { print-mazes } el código es demasiado largo y no se imprime. Para no imprimir ninguno, desactívalos en Más opciones.
print-unprinted-size = Amazon KDP solo imprime páginas de 4 a 8,5 pulgadas de ancho y de 6 a 11,69 de alto. Elige otro papel, salvo que tu imprenta acepte este.
print-too-short = Amazon KDP pide { $least } páginas para un libro así, y este tiene { $pages }. Para venderlo allí, pide más laberintos.
print-too-long = Amazon KDP imprime hasta { $most } páginas en un libro así, y este tiene { $pages }. Pide menos laberintos o pon más por página.
print-small-type = Hay letra menor que los 7 puntos que pide Amazon KDP. Pon menos por página o acorta las líneas largas.
print-thin-walls = Amazon KDP pide líneas de 0,27 mm. Ensancha los muros en Más opciones.
print-unprintable-names = Este navegador no tiene fuente para estos nombres, así que sus fichas van sin nombre: { $names }. Puedes añadir una fuente en Más opciones.
print-narrow-margin = Los servicios de impresión bajo demanda rechazan márgenes de menos de { $least } mm. Amplíalo en Más opciones.
print-cannot-load = La imprenta no se pudo cargar. Revisa la conexión y recarga la página.
print-stopped = La imprenta se ha detenido ({ $cause }). Recarga la página.
print-failed = Esto no se puede hacer: { $cause }. Deshaz tu último cambio.
print-type-number = { $field }: escribe un número de { $least } a { $most }.
print-type-whole-number = { $field }: escribe un número entero de { $least } a { $most }.
print-wide-walls = Unos muros tan gruesos no dejan sitio entre sí. Hazlos más finos en Más opciones o elige menos dificultad.
print-errand-count = Un libro tiene de 1 a { $most } misiones. Añade una o elige otros dibujos para colorear.
print-unsuited-shape = Este tipo de acertijo no admite la forma «{ $shape }». Elige otra.
print-no-word = Escribe una palabra para la silueta.
print-no-font = Este navegador no tiene fuente para «{ $letter }». Añade una en Más opciones.
print-not-one-line = Un título o una línea de texto no puede llevar tabulaciones ni saltos de línea. Vuelve a escribirlo.
print-long-line = Un título o una línea de texto admite hasta { $most } caracteres. Acórtalo.
print-copyright-lines = La página de créditos admite hasta { $most } líneas. Junta o quita algunas.
print-bad-paper = Escribe el tamaño en pulgadas, como 7x10, o en milímetros, como 210x210mm.
print-page-side = Una página mide de { $least } a { $most } mm por lado. { print-bad-paper }
print-wide-margin = El margen puede llegar a un quinto del lado corto de la página. Redúcelo en Más opciones.
print-no-room = Esto no cabe en la página. Elige un papel mayor, un margen menor o menos por página.
print-too-many-pages = Un libro admite hasta { $limit } páginas, y este tiene { $pages }. Pide menos laberintos o pon más por página.
print-too-many-cells = Estas siluetas tienen demasiado detalle para tantos laberintos. Pide menos.
print-too-few-mazes = Estas opciones solo dan para { print-mazes }. Pide menos, o más difíciles.
print-no-way = Este laberinto no tiene solución, así que no se puede imprimir aquí. Haz uno nuevo.
print-no-class = { "{" }name{ "}" } es el nombre de cada alumno, así que empieza con Una clase.
print-bad-spelling = Escribe algo para deletrear, de hasta { $most } letras por línea.
print-bad-step = Escribe de cuánto en cuánto contar, de 1 a { $most }, como 2, o 2, 5, 10.
print-bad-tables = Escribe tablas del 1 al { $last }, como 7, o 2-9, o 2, 5, 10.
print-bad-range = Escribe un intervalo cuyo máximo esté entre { $least } y { $most }, como 20, o 10-20.
print-no-room-for-lesson = La lección no cabe en ningún laberinto de este tipo. Elige uno más difícil u otra forma.
print-bad-phrase = La línea { $line } de tus textos debe ser una sola línea corta, como: maze = Reto { "{" }n{ "}" }
print-no-such-phrase = Línea { $line } de tus textos: no hay ninguna frase llamada { $key }. Elige entre { $keys }.
print-no-such-blank = La línea { $line } de tus textos no admite { "{" }{ $blank }{ "}" }. En inglés dice: { $english }

## puzzle

puzzle-key-undo = deshacer
puzzle-key-wait = esperar
puzzle-key-plant = plantar
puzzle-seeds = Semillas
puzzle-shears = Tijeras
puzzle-key-hint = pista
puzzle-fewest = Mínimo
puzzle-hints = Pistas
puzzle-undo = Deshacer
puzzle-caught = El Minotauro te ha atrapado. Vuelve atrás con { $undo }.
puzzle-stuck =
    Desde aquí no hay salida. Retrocede { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    } con { $undo }.
puzzle-no-hint = Desde aquí hay demasiados caminos que probar. Deshaz algún movimiento.
puzzle-no-seed = No tienes semillas que plantar.
puzzle-no-soil = No se puede plantar en una puerta, una palanca, un brote ni la salida.
puzzle-shut-in = No puedes salir de aquí. Vuelve atrás con { $undo }.
puzzle-planted = Ya está plantada. Apártate y crecerá.
puzzle-hint-plant = Pista: planta aquí tu semilla.
puzzle-hint-cut = Pista: corta el arbusto señalado.
puzzle-hint-wait = Pista: espera y deja que venga.
puzzle-hint-spoken = Pista: { $way }.
puzzle-hint-marked = Pista: el camino señalado es el mejor.
puzzle-help-stars =
    Tres estrellas con { $three ->
        [one] { $three } movimiento
       *[other] { $three } movimientos
    } o menos, y dos con { $two ->
        [one] { $two } movimiento
       *[other] { $two } movimientos
    }. Cada pista cuesta una estrella.
puzzle-help-undo = { $key } anula un movimiento.
puzzle-wait = Esperar
puzzle-help-wait = { $key } deja que se mueva el Minotauro.
puzzle-plant = Plantar
puzzle-help-plant = { $key } gasta un turno en sembrar. Apártate y crecerá un arbusto.
puzzle-hint = Pista
puzzle-help-hint = { $key } muestra por dónde ir en la próxima decisión.
puzzle-briefing = Mínimo de movimientos: { $fewest }.
puzzle-moves-and-fewest = { $moves } (mínimo { $fewest })
puzzle-harder-hint = Dificultad { $difficulty }.
puzzle-harder = Uno más difícil

## reader

reader-complaint = { $cause }. { $advice }.
reader-tap-ends = Toca el inicio y luego la meta
reader-mark-ends = Marca un solo inicio con S y la meta con E, y ábrelo otra vez
reader-mark-walls = Usa # para los muros y un espacio para el suelo, y ábrelo otra vez
reader-use-plain-symbols = Para un laberinto normal, usa solo # para los muros, espacios, S y E. Si es un acertijo, dibújalo en el editor
reader-class-walls = Incrusta los conjuntos de patrones, pon a los muros la clase «wall» y ábrelo otra vez
reader-come-nearer = Prueba desde más cerca, con luz uniforme
reader-open-smaller = Abre uno más pequeño
reader-try-another = Prueba con otro archivo
reader-mend = Corrígelo o prueba con otro archivo

## reading

read-at-line = línea { $line }: { $cause }
read-and = { $earlier } y { $next }
read-empty = está vacío
read-not-text = esto no es texto (UTF-8, o UTF-16 con marca de orden de bytes) ni una imagen o un archivo de laberinto conocido; las imágenes pueden ser PNG, JPEG, GIF, BMP, WebP o SVG
read-unread = esto es { $format }, que no se puede leer; guarda su laberinto como PNG, JPEG, SVG o texto sin formato
read-drawn-puzzle = este dibujo de un acertijo no se puede volver a leer; usa su código o su JSON
read-no-shades = esto no es una imagen, así que sus muros no son oscuros ni claros
read-no-symbols = una leyenda es para los símbolos de un laberinto escrito, y este no tiene
read-no-cells = un laberinto de { $width }x{ $height } no tiene casillas
read-too-many-cells = { $width }x{ $height } supera el límite de 2^30 (1073741824) casillas
read-all-wall = esto es todo muro, sin suelo que pisar
unread-pdf = un PDF
unread-post-script = un archivo PostScript
unread-avif = una imagen AVIF
unread-heic = una imagen HEIC
unread-video = un video
unread-tiff = una imagen TIFF o RAW
unread-jpeg-xl = una imagen JPEG XL
unread-jpeg2000 = una imagen JPEG 2000
unread-photoshop = una imagen de Photoshop
unread-gimp = una imagen de GIMP
unread-rtf = un documento RTF
unread-office = un documento de Office
unread-zip = un archivo ZIP, un documento de Office o un .npz de numpy
unread-gzip = un archivo gzip
unread-numpy = una matriz de numpy (.npy)
unread-matlab = un archivo de MATLAB (.mat)
unread-pickle = un pickle de Python
ends-start = inicio
ends-goal = meta
ends-either = inicio ni de meta
ends-unmarked = este laberinto de { $width }x{ $height } no marca ningún punto de { $end } y cuenta con { $openings }
ends-openings-at = { $count ->
        [0] un borde sin aberturas
        [one] una sola abertura, en { $places }
       *[other] { $count } aberturas, en { $places }
    }
ends-openings = { $count ->
        [0] un borde sin aberturas
        [one] una sola abertura
       *[other] { $count } aberturas
    }
ends-blind-openings = no hay extremos marcados, y las aberturas dan a muy poca parte del laberinto
ends-in-wall = el punto de { $end } en { $x },{ $y } está en un muro; indica una columna,fila que sea suelo
ends-outside = el punto de { $end } en { $x },{ $y } queda fuera de este laberinto de { $width }x{ $height }; las columnas y filas se cuentan desde 0,0, arriba a la izquierda
ends-off-picture = el punto de { $end } no está en el laberinto
ends-no-pixels = esto no es una imagen, así que no tiene píxeles donde empezar o terminar
ends-two = hay dos puntos de { $end }: { $first } en { $x },{ $y } y { $second } en { $otherX },{ $otherY }
ends-contradicted = se indica que el punto de { $end } está en { $x },{ $y }, pero su marca está en otro sitio
ends-either-order = su inicio y su meta podrían ser columna,fila o fila,columna
ends-not-numbers = el punto de { $end } no tiene un nombre claro ni viene dado por dos números
ends-reassigned = el punto de { $end } recibe aquí un segundo valor
ends-dots = Pacman tiene { $count } puntos que comer, y no una sola meta
text-no-maze = no se encontró ningún laberinto: se esperaban filas de muros como ### o +--+, un archivo de micromouse o de Moving AI, o una imagen
text-second-maze = aquí parece empezar otro laberinto u otro piso; deja un solo laberinto por archivo
text-words-between = estas palabras están entre las filas de un laberinto, o entre dos laberintos; deja uno solo por archivo
text-row-or-caption = esto podría ser una fila del laberinto o un rótulo; quítalo o complétalo
text-numbers-between = estos números no son una fila de bloques; si aquí empieza otro laberinto, quítalo
text-stray-numbers = estos números no son el tamaño del laberinto ni su inicio y su meta; corrígelos o quítalos
text-wrong-size = el encabezado da un tamaño de { $first } por { $second }, pero el laberinto tiene { $width } columnas y { $height } filas
text-long-line = esta línea es mucho más larga que las demás, así que no pueden ser filas de un mismo laberinto
text-short-row = esta fila tiene { $tiles } bloques, y la más larga, { $width }
text-no-tile = el campo { $place }, "{ $field }", no es un bloque, que debe ser un carácter o un número entero
text-no-wall = nada indica qué símbolo es el muro
text-no-such-wall = ningún bloque es { $symbol }
text-either-wall = el muro podría ser { $first } o { $second }, y no hay un borde que lo aclare
text-corridor-or-margin = el espacio junto a este laberinto podría ser un pasillo o un margen; escribe el suelo con puntos
text-unknown = nada indica qué { $count ->
        [one] es
       *[other] son
    } { $symbols }: muro, suelo, un extremo o algo de un acertijo, como el hielo o el Minotauro
text-bridge = { $symbol } podría ser un puente o un cruce, y esos no se leen de un texto
text-sketch = esto es un boceto de puentes o de un cubo, y no se puede leer; usa su código o su JSON
text-between-cells = { $symbol } está entre dos casillas; ponlo en una de ellas
text-no-border = esta fila no tiene borde encima ni debajo; ¿está incompleto el laberinto?
text-out-of-line = estos muros no están alineados con los demás
text-half-wall = un muro se corta a media casilla; ¿falta una fila de postes o parte de un muro?
data-unclosed = esta matriz no se cierra nunca
data-not-only-rows = esta matriz contiene algo más que filas
data-uneven-row = la fila { $row } tiene { $values } valores, y la fila 0 tiene { $width }
data-changed = aquí el programa cambia su matriz, pero no se ejecuta; guarda la matriz tal como queda al final
data-placed = { $name } pone en el laberinto algo que no se lee, como una llave, un portal o un puente
data-bridges = estas casillas tienen puentes, u otros indicadores además de sus cuatro muros, y esos no se leen
data-quarrel = la casilla en { $x },{ $y } y su vecina no coinciden en el muro que las separa
data-either-order = nada aclara qué indicador de una casilla corresponde a cada muro
data-walls-or-passages = ningún borde aclara si los indicadores de una casilla son sus muros o sus pasillos
data-no-rectangle = las casillas no llenan un rectángulo, una vez cada una
data-no-cell = se esperaba una casilla como "(fila, columna)", con 0 o 1 para cada lado
data-no-flags = el valor en { $x },{ $y } de este JSON no tiene cuatro indicadores como los demás
data-no-maze = este JSON no contiene ningún laberinto: ni una matriz ni cuatro muros por casilla
data-second-maze = este JSON tiene más de un laberinto; deja uno solo por archivo
data-tiled-json = esto es un mapa de Tiled en JSON, que no se puede leer; en Tiled, guárdalo como TMX
stored-newer-version = este archivo tiene la versión { $version }, de un Hedgerow más reciente; actualiza para abrirlo
stored-newer-shape = este archivo hrm es de un Hedgerow más reciente; actualiza para abrirlo
stored-not-hrm = esto no es un archivo hrm
stored-broken-hrm = este archivo hrm está incompleto o dañado; cópialo o expórtalo otra vez
stored-large-code = el laberinto de este código supera el límite de { $limit } casillas para un código en un archivo
stored-not-our-json = este JSON no es un laberinto de Hedgerow
stored-broken-json = este JSON está incompleto o mal escrito
stored-no-things = este JSON tiene la versión 2, pero ninguna lista llamada things
stored-stray-cell = la casilla { $index }, en [{ $x }, { $y }], no es de este laberinto
stored-repeated-cell = la casilla { $index } repite una anterior
stored-stray-index = el índice { $index } va más allá de las { $cells } casillas
stored-stray-passage = el pasillo [{ $from }, { $to }] une casillas que no son vecinas
stored-missing-passage = los bloques contiguos siempre están unidos, pero falta un pasillo; añádelo o usa la forma "square"
stored-thing = cosa { $index }: { $fault }
stored-no-mouse-cell = se esperaba una casilla como `x y N E S W`, con 0 o 1 para cada muro
stored-few-mouse-cells = un laberinto de micromouse de { $width }x{ $height } necesita { $cells } líneas, una por casilla, pero este tiene { $lines }
stored-mouse-cell-twice = la casilla { $x } { $y } aparece dos veces
stored-one-sided-walls = hay muros indicados por un solo lado ({ $count }), y el camino depende de ellos
stored-no-map-header = un mapa de Moving AI necesita las líneas `height N`, `width N` y `map`, con números enteros
stored-map-height = el encabezado dice height { $height }, pero el mapa tiene { $rows } filas
stored-map-width = el encabezado dice width { $width }, pero esta fila tiene { $tiles }
stored-no-map-tile = { $symbol } no es un bloque de Moving AI, que son . G S @ O T W
stored-no-scenarios = no contiene ningún escenario
stored-no-scenario = se esperaba grupo, mapa, ancho, alto, x e y del inicio, x e y de la meta, y longitud
stored-other-map = este escenario es para un mapa de { $wantedWidth }x{ $wantedHeight }, pero el mapa es de { $width }x{ $height }
tiled-not-xml = este mapa de Tiled no es XML válido
tiled-cut-short = este mapa de Tiled está incompleto
tiled-bad-number = { $name } no es un número válido
tiled-not-orthogonal = para leerlo, un mapa de Tiled debe ser ortogonal
tiled-infinite = para leerlo, un mapa de Tiled debe tener Infinito desactivado en sus propiedades
tiled-no-tile-size = para leerlo, un mapa de Tiled debe dar el ancho y el alto de sus patrones
tiled-no-tile-set = su conjunto de patrones { $name } no se puede abrir; guárdalo junto al mapa como TSX, o incrústalo
tiled-no-template = su plantilla { $name } no se puede abrir; guárdala junto al mapa, o desvincúlala
tiled-no-tiles = esta capa no tiene patrones
tiled-encoding = esta capa no está en CSV ni en Base64
tiled-compression = la compresión de esta capa no es zlib, gzip ni zstd
tiled-bad-base64 = el Base64 de esta capa está incompleto o dañado
tiled-bad-tile = el patrón de esta capa en { $x },{ $y } no es un número
tiled-tile-count = esta capa tiene { $count } patrones, y el mapa es de { $width }x{ $height }
tiled-layer-off-grid = esta capa de patrones está desplazada o tiene su propio tamaño; haz que coincida con el mapa
tiled-parallax = esta capa tiene paralaje, así que su contenido no tiene un lugar fijo; pon su factor en 1
tiled-wall-image = una capa de imagen no se puede leer como muros; dibújalos con patrones u objetos
tiled-no-walls = en un mapa de Tiled, los muros son los patrones, las capas y los objetos de la clase "wall"
tiled-unknown-shape = Hedgerow no conoce la forma de este objeto, { $name }; conviértelo en un polígono
tiled-thin-wall = el muro en { $x },{ $y } es demasiado fino para cubrir una casilla; ensánchalo hasta tapar sus centros
tiled-end-outside = un inicio o una meta queda fuera del mapa
tiled-starts = este mapa tiene { $count } inicios
tiled-hidden = el elemento { $name } está oculto, y el camino depende de si cuenta; muéstralo o bórralo, o pon la clase "wall" a la capa oculta de muros
tiled-unclassed = el camino depende de algo de la capa { $name } que no es muro ni suelo; ponle a eso, o a la capa, la clase "wall" o "floor"
tiled-partly-wall = el camino depende del patrón { $tile }, que tiene un muro entre sus formas de colisión; ponle la clase "wall" o "floor"
tiled-tile-off-grid = el patrón de muro { $tile } se sale de su casilla e invade el camino, por su tamaño o por el desplazamiento de su conjunto; ajústalo a la cuadrícula o colócalo como objeto
tiled-no-letter = este objeto { $what } necesita la propiedad "letter", de la a a la h
tiled-bad-open = la propiedad "open" de esta puerta no es true ni false
tiled-on-no-cell = el objeto { $what } en { $x },{ $y } no está en ninguna casilla
tiled-thing-outside = este objeto { $what } queda fuera del mapa
tiled-on-goal = el objeto { $what } en { $x },{ $y } está en una meta, y una meta no puede tener nada
tiled-crowded = los objetos { $first } y { $second } en { $x },{ $y } no pueden compartir casilla
tiled-off-lattice = el suelo en { $x },{ $y } no es una casilla ni un paso entre dos; hazlo muro, o pon "tiles" en la propiedad "walls" del mapa
picture-undecodable = esta imagen está incompleta o dañada
picture-unknown-kind = esto no es una imagen PNG, JPEG, GIF, BMP, WebP o SVG de un tipo habitual
picture-not-rgba = { $length } bytes no son { $width }x{ $height } píxeles RGBA
picture-many-pixels = esta imagen supera el límite: 2^27 píxeles, o 2^30 para un PNG en blanco y negro
picture-long-svg = este SVG supera el límite de 32 MiB
picture-costly-svg = este SVG tardaría demasiado en dibujarse, por { $part }
picture-no-maze = no se encontró ningún laberinto en esta imagen; debe verse entero, nítido y ocupar casi todo, sin puentes ni símbolos de acertijo
picture-cut-off = el laberinto se sale de la imagen; tiene que verse entero
picture-several = hay más de un laberinto en esta imagen; recórtala para dejar uno
picture-walls-are-no-symbols = los muros de una imagen no son símbolos
picture-either-shade = los muros de esta imagen podrían ser lo oscuro o lo claro
picture-bridges = este laberinto tiene puentes, donde un pasillo cruza otro, y no se pueden leer
picture-net = esto es un cubo desplegado, con caminos que cruzan sus aristas, y no se puede leer; usa su código o su JSON
picture-shut-off = gran parte del suelo está aislada de los extremos, quizá por puentes, que no se leen, o por líneas que no son muros
picture-doubtful-walls = algunas líneas de este laberinto son tenues, están rotas o se salen de la cuadrícula, y no se sabe si son muros
picture-symbols = en el píxel { $x },{ $y } hay un símbolo que no es claramente un extremo; los símbolos de un acertijo, como llaves, puertas o un Minotauro, no se leen de una imagen
picture-coloured-floor = el suelo tiene otro color en el píxel { $x },{ $y }; los símbolos de un acertijo, como el hielo, no se leen de una imagen
picture-mark-on-wall = la marca del píxel { $x },{ $y } está sobre un muro o entre dos casillas
picture-no-ends = el laberinto de esta imagen tiene { $openings }, y le faltan los dos puntos
picture-no-grid = el laberinto de esta imagen no tiene columnas y filas que contar
picture-blocked = la tinta o una sombra corta todos los caminos del píxel { $x },{ $y } al { $toX },{ $toY }
picture-short-way = sus dos aberturas están demasiado juntas para ser los extremos
costly-shapes = sus muchas o grandes formas
costly-copies = sus copias de copias
costly-nesting = sus grupos dentro de grupos
costly-styles = su hoja de estilos
costly-layers = sus capas translúcidas, recortadas o con máscara
costly-filters = sus filtros
costly-patterns = sus tramas
costly-dashes = sus finas líneas discontinuas
outline-blank = la silueta está en blanco; dibújala con # en un texto, o con 1 en una tabla
outline-few-cells = la silueta es casi nada: un laberinto necesita { $least } casillas, y tiene { $cells }
outline-long-text = esta silueta supera el límite de 16 MiB de texto
outline-many-cells = esta silueta supera el límite de 2^22 casillas
outline-stray-field = esta tabla tiene el campo { $field }; pon 1 en cada casilla, y 0 o nada en el resto
outline-pictures-unread = una imagen necesita la característica `pictures` de hedgerow-formats
outline-no-background = aquí no destaca ninguna figura; usa una imagen con fondo liso alrededor
outline-blank-picture = la imagen está en blanco: nada se distingue del fondo
outline-speck = la figura es casi nada, apenas una mota; recorta la imagen a su alrededor
outline-no-room = la figura es casi nada: sus líneas no encierran sitio para un laberinto; ciérralas o rellénala

## result

result-lost = Esta vez no pudo ser
result-door-closed = El portón se cerró antes de que llegaras.
result-gave-up = Has visto la solución, así que esta partida no da nada.
result-journey = Viaje
result-journey-hint = Vuelve al mapa.
result-map = Mapa
result-map-hint = Elige otra etapa.
result-show-solution = Ver la solución
result-show-solution-hint = Si la ves, hoy dará una estrella como mucho.
result-review-loss = Tu recorrido, otra vez.
result-won = ¡Encontraste la salida!
result-streak = Racha
result-share = Compartir resultado
result-next-level = Próximo nivel
result-fragile-store = Este navegador podría olvidar tus estrellas. Guárdalas con Exportar datos, en Ajustes.
result-retry-hint = Compite con el fantasma de tu mejor recorrido.
result-review-win = Tu recorrido, sobre el más corto.
result-run-too-long = Es demasiado largo para un enlace.
result-beat-ghost = Le has ganado al fantasma.
result-ghost-was-helped = El fantasma lo hizo en { $took }, tras ver la solución.
result-ghost-took = El fantasma lo hizo en { $took }.
result-ghost-had-hints =
    El fantasma lo hizo en { $took }, con { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }.
result-helped = Habías visto la solución, así que ganas una estrella.
result-hinted =
    Has pedido { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }, a estrella por pista.
result-two-bodies = Has ido a ratos a pie y a ratos rodando, así que no vale como récord.
result-new-best = ¡Nuevo récord! El anterior era { $best }.
result-best = Tu récord es { $best }.
result-solution-from-here =
    La solución: { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    } desde aquí.
result-solution-from-start =
    La solución: { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    } desde el inicio.
result-review-round = Mírala otra vez.
result-share-run = Compartir recorrido
result-share-run-hint = Tus amigos compiten con tu fantasma.
result-round-waits = La próxima ronda te esperará.

## review

review-key-replay = otra vez
review-costliest-fork =
    El cruce señalado fue el que más te costó: { $wasted ->
        [one] { $wasted } movimiento
       *[other] { $wasted } movimientos
    }.
review-title = Repaso
review-never-left = No te moviste del inicio.
review-flawless = Ni un solo paso en falso.
review-right-so-far = Hasta donde llegaste, ibas por buen camino.
review-your-moves = Tus movs.
review-shortest = Mínimo
review-first-waste = El primer movimiento que pudiste ahorrarte sale de la señal.

## saves

trouble-notice = { $troubles } Puedes seguir jugando.
trouble-cannot-save = No se puede guardar: { $cause }.
trouble-too-many = No se puede guardar: hay demasiados archivos dañados.
trouble-newer = No se puede guardar: un Hedgerow más reciente escribió { $place }, así que no se toca.
trouble-set-aside = Los datos estaban dañados ({ $cause }) y se han apartado como { $place }.
trouble-settings = Los ajustes no se guardarán hasta corregir esto: { $cause }, en { $place }.
trouble-volume = el volumen va de 0 a 10
trouble-key = { $quoted } no se puede asignar; usa un solo carácter, o bien space, backspace, tab, home, end, pageup o pagedown
trouble-then-export = { $trouble } Guarda tus estrellas con Exportar datos, en Ajustes.
trouble-then-reload = { $trouble } Recarga la página para tener esa versión.
trouble-set-aside-plainly = Los datos estaban dañados y se han apartado como { $place }. Si tienes una copia exportada, impórtala en Ajustes.
trouble-settings-plainly = Los ajustes están dañados y no se guarda ningún cambio. Elige Restablecer, en Ajustes.
import-newer = estos datos son de un Hedgerow más reciente; actualiza para importarlos
import-newer-plainly = No se importó nada: esos datos son de un Hedgerow más reciente. Recarga y prueba otra vez.
import-not-a-save = estos no son datos de Hedgerow: { $cause }
import-not-a-save-plainly = No se importó nada: no son datos de Hedgerow. Elige un archivo creado con Exportar datos.
import-not-stored = no se pudo guardar todo lo importado
import-not-stored-plainly = Esos datos no se pueden guardar aquí, y solo durarán hasta que salgas. Conserva el archivo.
import-done = Datos importados.
import-done-but-drawing = Datos importados, salvo el dibujo: el editor conserva el suyo.
import-then-restore = { $done } Recupera tus ajustes con Ajustes previos, en Ajustes.
export-nothing = No se exportó nada: aquí no hay progreso.

## settings

settings-reset = Restablecer
settings-reset-hint = Los ajustes están dañados. No pierdes tus estrellas.
settings-sound = Sonido
settings-sound-hint = La música y los efectos a la vez.
settings-music = Música
settings-music-hint = El volumen de la música.
settings-effects = Efectos
settings-effects-hint = El volumen de choques, campanillas y puertas.
settings-body = Eres
settings-body-hint = El caminante va de cruce en cruce, sin tener que guiarlo.
settings-tilt = Inclinación
settings-tilt-hint = La postura del teléfono al empezar cuenta como plana.
settings-view = Vista
settings-view-hint = Desde dentro, los laberintos son pequeños, con récords aparte.
settings-step = Un toque va
settings-step-hint = Hasta el próximo cruce, o paso a paso.
settings-memory = Rastro de luz
settings-memory-hint = A ciegas, queda una imagen tenue de lo que viste.
settings-look = Aspecto
settings-look-hint = El jardín, o líneas simples de alto contraste.
settings-plain = Simple
settings-garden = Jardín
settings-omens = Prever Minotauro
settings-omens-hint = Mira adónde iría tras cada movimiento tuyo.
settings-spoken = Jugar de oído
settings-spoken-hint = Tu lector de pantalla dice cada movimiento.
settings-export = Exportar datos
settings-export-hint = Un archivo para otro navegador o para la terminal.
settings-import = Importar datos
settings-import-hint = Conserva los mejores récords y todas las partidas.
settings-restore = Ajustes previos
settings-restore-hint = Cambia estos por los que había antes de importar.
settings-no-sound = Sin sonido: { $reason }.
settings-no-tilt = Sin control por inclinación: { $reason }.
settings-were-reset = Ajustes restablecidos. Los anteriores se conservan como { $place }.
settings-title = Ajustes
settings-fragile = Este navegador podría borrar tus datos en tu ausencia. Expórtalos de vez en cuando.
settings-keys-hint = Míralas y cámbialas.
settings-on = Sí
settings-off = No
settings-muted = Silencio
settings-walker = Caminante
settings-ball = Bola
settings-one-cell = Paso a paso
settings-to-a-fork = Al cruce
settings-inside = Dentro
settings-above = Aérea
settings-shown = Sí
settings-hidden = No
keys-cancel = cancelar
keys-taken = { $key } ya no sirve para «{ $action }».
keys-needed = { $key } es la única tecla para «{ $action }». Asígnale antes otra.
keys-title = Teclas
keys-line = Las flechas, Enter y Esc funcionan siempre.
keys-press = Pulsa la nueva tecla
keys-press-hint = O Esc, para dejar la de antes.
keys-hint = Elige la acción para cambiar su tecla.
keys-reset = Restablecer todas
keys-fixed = Las flechas, Enter y Esc no cambian nunca.
action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-up-left = Arriba-izquierda
action-up-right = Arriba-derecha
action-down-left = Abajo-izquierda
action-down-right = Abajo-derecha
action-solution = Ver la solución
action-overview = Mapa
action-view = Cambiar vista
action-undo = Deshacer
action-wait = Esperar
action-plant = Plantar
action-hint = Pista
action-cut = Tijeras
action-pause = Pausa
action-retry = Reiniciar
action-new = Nuevo laberinto
action-mute = Silencio
action-quit = Salir
keycap-up = Arriba
keycap-down = Abajo
keycap-left = Izq.
keycap-right = Der.
keycap-enter = Enter
keycap-escape = Esc
keycap-space = Espacio
keycap-backspace = Retroceso
keycap-tab = Tab
keycap-home = Inicio
keycap-end = Fin
keycap-page-up = RePág
keycap-page-down = AvPág

## share

share-maze-heading = Laberinto de Hedgerow { $date } { $stars }
share-puzzle-heading = Acertijo de Hedgerow { $date } { $stars }
share-tries = { $tries ->
        [1] a la primera
       *[other] { $tries } intentos
    }
share-captures = { $captures ->
        [one] { $captures } captura
       *[other] { $captures } capturas
    }
share-undos = { $undos ->
        [one] { $undos } deshecho
       *[other] { $undos } deshechos
    }
share-hints = { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
share-helped = tras ver la solución
share-streak = racha de { $days }
share-late = terminado el { $date }
share-command = hedgerow play { $link }
share-result = Envía esto a tus amigos. La última línea les muestra el resultado que superar, no el camino.
share-dare = Quien te reta lo hizo en { $score }.
share-to-beat = A batir
share-dare-short = { $moves } en { $time }
share-dare-won = ¡Has ganado! Lo hiciste en { $ours }, y quien te retó, en { $theirs }.
share-dare-lost = El reto sigue en pie: { $theirs }. Tú lo hiciste en { $ours }.
share-run-link = Quien abra este enlace competirá con tu fantasma, en el navegador o en una terminal.
share-run-code = Tus amigos competirán con tu fantasma si le dan este código a hedgerow play, o lo ponen tras el # de la dirección web del juego.
share-maze = Selecciona este enlace y cópialo.
share-seed-link = Quien abra este enlace recorrerá los mismos pisos.
share-seed-code = Tus amigos recorrerán los mismos pisos si le dan esto a hedgerow play, o lo ponen tras el # de la dirección web del juego.
share-title = Compartir

## speech

ear-north = norte
ear-north-east = noreste
ear-east = este
ear-south-east = sureste
ear-south = sur
ear-south-west = suroeste
ear-west = oeste
ear-north-west = noroeste
ear-here = aquí
ear-bearing = { $point }, { $cells }
ear-offset = { $cells } al { $point }
ear-key = llave { $letter }
ear-lever = palanca { $letter }
ear-open-gate = puerta { $letter } abierta
ear-shut-gate = puerta { $letter } cerrada
ear-ice = hielo
ear-berry = baya
ear-seed = semilla
ear-shears = tijeras
ear-shoot = brote
ear-bush = arbusto
ear-minotaur = Minotauro
ear-bramble = mora
ear-flask = frasco
ear-you = tú
ear-exit = salida
ear-place = { $count ->
        [0] Sin paso: { $ways }.
        [1] Callejón: { $ways }.
        [2] Camino: { $ways }.
       *[other] Cruce: { $ways }.
    }
ear-walked = { $times ->
        [1] recorrido
        [2] recorrido dos veces
       *[other] recorrido { $times } veces
    }
ear-on-a-shoot = Estás sobre un brote.
ear-seeds-held = { $seeds ->
        [one] Llevas una semilla.
       *[other] Llevas { $seeds } semillas.
    }
ear-shears-held = { $pairs ->
        [one] Llevas unas tijeras.
       *[other] Llevas { $pairs } pares de tijeras.
    }
ear-marked = señalado
ear-exit-at = Salida: { $offset }.
ear-danger-at = { $name }: { $offset }.
ear-thing-at = { $name }, { $offset }
ear-farther = Más lejos hay { $things } más.
ear-position = Columna { $column }, fila { $row }.
ear-on-face = En la cara { $face ->
       *[0] delantera
        [1] derecha
        [2] trasera
        [3] izquierda
        [4] superior
        [5] inferior
    } del cubo.
ear-on-a-bridge = Sobre un puente.
ear-under-a-bridge = Bajo un puente.
ear-over-bridge = sobre un puente
ear-under-bridge = bajo un puente
ear-bridge-down = puente de norte a sur
ear-bridge-across = puente de este a oeste
ear-look = { $point }: { $prospect }
ear-to-dark = { $cells } hasta la oscuridad
ear-to-exit = { $cells } hasta la salida
ear-to-here = { $cells } hasta volver aquí
ear-to-dead-end = { $cells } hasta un callejón sin salida
ear-to-fork = { $cells } hasta un cruce
ear-to-thing = { $cells } hasta { $thing }
ear-far = { $cells ->
        [one] más de una casilla
       *[other] más de { $cells } casillas
    }
ear-slide = un resbalón de { $cells }
ear-fatal = { $prospect }, pero el Minotauro te atraparía
ear-mapped = { $prospect }, explorado hasta la salida
ear-nothing-beyond = { $prospect }, y nada más allá
ear-bush-to-cut = un arbusto que tus tijeras cortarían
ear-dark-slide = un resbalón hacia la oscuridad
ear-leg = { $point } { $cells }
ear-waits = { $turns ->
        [1] espera
       *[other] espera { $turns }
    }
ear-winding = serpenteando { $cells }
ear-took-key = Recoges la llave { $letter }.
ear-pulled = Mueves la palanca { $letter }.
ear-took-berries = { $taken ->
        [one] Recoges una baya
       *[other] Recoges { $taken } bayas
    }; { $left ->
        [0] no queda ninguna
        [one] queda una
       *[other] quedan { $left }
    }.
ear-plant = planta
ear-cut = corta al { $point }
ear-took-seed = Recoges una semilla.
ear-took-shears = Recoges unas tijeras.
ear-grew = Crece un arbusto: { $offset }.
ear-undone = Deshecho.
ear-barred = No hay paso al { $point }: { $gate }.
ear-no-way = No hay paso al { $point }.
ear-first-keys = Muévete con las flechas; arriba es el norte. { $look } dice adónde lleva cada camino; { $things }, dónde está cada cosa, y { $repeat } repite la última línea. El signo de interrogación abre la ayuda.
ear-first-buttons = Después del laberinto hay un botón para cada dirección, y luego Repetir, Mirar y Cosas.
ear-north-is-up = De oído, el norte siempre está arriba.
ear-muted = Sin sonido.
ear-unmuted = Con sonido.
ear-no-change = No ha cambiado nada.
ear-rings = { $rings ->
        [one] Un círculo de un anillo.
       *[other] Un círculo de { $rings } anillos.
    }
ear-hexagons = { $width } por { $height } hexágonos.
ear-triangles = { $width } por { $height } triángulos.
ear-squares = { $width } por { $height } cuadrados.
ear-bridged-squares = { $width } por { $height } cuadrados, con puentes. Pásalos en línea recta, por encima o por debajo.
ear-cube = Un cubo de { $edge } cuadrados por arista. Las direcciones giran contigo al rodearlo.
ear-chart = { $columns } columnas desde el oeste, { $rows } filas desde el norte.
ear-chart-thing = { $name } en { $column }
ear-chart-span = { $first } a { $last }
ear-chart-row = Fila { $row }: { $contents }.
ear-chart-open-row = Fila { $row }: despejada.
ear-chart-hedge = seto en { $columns }
ear-chart-hedge-east = seto al este de { $columns }
ear-chart-hedge-south = seto al sur de { $columns }
ear-chart-ice = hielo en { $columns }
ear-chart-dark = A oscuras no hay mapa.
ear-chart-no-rows = Solo los cuadrados y los bloques se pueden leer fila por fila.
ear-chart-too-large = Este laberinto es demasiado grande para leerlo fila por fila.
ear-next-goes-on = Para continuar, Seguir.
ear-back-goes-on = Para continuar, Atrás.
ear-closed = { $items ->
        [one] Hay una opción más que aún no se puede elegir.
       *[other] Hay { $items } opciones más que aún no se pueden elegir.
    }
ear-stepper = Para cambiar un valor, escribe { $item } más o { $item } menos.
ear-text = Escribe { $item } y luego el texto.
ear-not-yet = Eso aún no se puede elegir. { $hint }
ear-type-item = Escribe el número o el nombre de una opción, o bien repetir, atrás o salir.
ear-type-one-of = Escribe una de estas órdenes: { $commands }.
ear-key-repeat = repetir
ear-key-look = mirar
ear-key-things = cosas
ear-key-map = mapa
typed-north = n, arriba
typed-north-east = ne, nordeste
typed-east = e, derecha
typed-south-east = se, sudeste
typed-south = s, abajo
typed-south-west = so, sudoeste
typed-west = o, izquierda
typed-north-west = noro, nw
typed-go = ir
typed-repeat = repetir, repite, r
typed-look = mirar, mira, ver, v
typed-things = cosas, c
typed-help = ayuda, a, ?
typed-back = atrás, atras, volver, no
typed-yes = sí, si
typed-quit = salir, q
typed-mute = silencio, silenciar
typed-menu = menú, menu
typed-undo = deshacer, d
typed-wait = esperar, espera, .
typed-plant = plantar, planta, p
typed-hint = pista
typed-map = mapa, m
typed-retry = reiniciar, reintentar
typed-new = nuevo
typed-shears = tijeras
typed-flare = bengala
typed-thread = hilo
typed-rod = vara
typed-solution = solución, solucion
typed-more = más, mas
typed-less = menos

## terminal

terminal-shared = Está en el portapapeles, si tu terminal lo permite. También se muestra al salir.
terminal-shared-cut = No cabe en esta ventana. Se mostrará entero al salir.
count-go = ¡Ya!
terminal-get-ready = Prepárate: { $count }
terminal-point = { $octant ->
        [0] N
        [1] NE
        [2] E
        [3] SE
        [4] S
        [5] SO
        [6] O
       *[7] NO
    }
terminal-exit = Salida
terminal-exit-sign = META
terminal-more = { $leaf } de { $leaves }. Abajo muestra más.
terminal-too-small = La ventana es muy pequeña: { $width }x{ $height }. Hedgerow necesita { $least-width }x{ $least-height }. Ctrl-C para salir.
terminal-title-and-fact = { $title }, { $value } { $lower-label }
terminal-spoken = Escribe una orden y pulsa Enter. Ayuda te las dice todas.
silence-muted = se inició con --mute
silence-piped = las órdenes llegan por una tubería
silence-ssh = estás jugando por SSH
silence-built-without = se compiló sin sonido
silence-no-device = no se encontró ningún dispositivo de sonido
silence-device-gone = el dispositivo de sonido se desconectó
silence-no-thread = el hilo de sonido no pudo iniciarse
disk-no-home = no hay carpeta personal; define HEDGEROW_HOME
disk-not-a-file = no es un archivo
terminal-failed = la terminal ha fallado
terminal-needed = el juego necesita una terminal, y { $lack }; ejecútalo en una, añade --spoken para jugar con líneas de texto, o usa `hedgerow serve` para jugar en un navegador
terminal-no-screen = la salida estándar no lo es
terminal-no-keys = no hay ninguna de la que leer las teclas
terminal-dumb = TERM=dumb no puede dibujar una pantalla
bot-keys = Espacio pausa  ← → paso  ↑ ↓ ritmo  R inicio  E fin  Z zoom  Q salir
bot-keys-with-next = Espacio pausa  ← → paso  ↑ ↓ ritmo  R inicio  E fin  Z zoom  N otro  Q salir
bot-solved = Resuelto; { $ending }
bot-not-solved = Sin resolver; { $ending }
bot-paused = En pausa
bot-speed = Ritmo x{ $speed }
bot-figures = Mov. { $move }   Distancia { $distance }   Giros { $turns }   Choques { $crashes }   Puntos { $score }

## terms

terms-race-rival = Contra el { $rival }
terms-two-players = Dos jugadores
terms-easy = Fácil
terms-blind = A ciegas
terms-timed = Con reloj
terms-race = Carrera
terms-chase = Caza
terms-easy-summary = Todo está iluminado. Tómate tu tiempo.
terms-blind-summary = Solo te alumbra tu linterna. La flecha señala la salida.
terms-timed-summary = El portón empieza a cerrarse en cuanto te mueves.
terms-race-summary = Un rival corre por el mismo laberinto. Sal antes.
terms-chase-summary = Recoge las bayas y sal, mientras te persiguen los zorros.
terms-hedgehog = Erizo
terms-badger = Tejón
terms-mouse = Microrratón
terms-owl = Búho
terms-bot = Bot
terms-hedgehog-summary = No quita la pata del seto ni se para a pensar.
terms-badger-summary = Marca cada camino, como Trémaux, y nunca repite ninguno.
terms-mouse-summary = Va hacia la salida y cambia de plan en cada seto.
terms-owl-summary = Lo ha visto desde el aire y conoce el camino más corto.
terms-bot-summary = Tu propio bot va al ritmo del Búho: cada error le cuesta.

## walk

walk-par = Marca
walk-help-stars = La marca para tres estrellas es { $par }. Hasta { $two }, ganas dos.
walk-beat-rival = Le has ganado al { $rival }.
walk-rival-first = El { $rival } llegó primero.
walk-time-and-par = { $time } (marca { $par })
walk-moves-and-shortest = { $moves } (mínimo { $shortest })

## watch

watch-carving = Trazando: { algorithm-name }
watch-solving = Resolviendo: { solver-name }
watch-fewest = { $moves ->
        [one] El mínimo: { $moves } movimiento.
       *[other] El mínimo: { $moves } movimientos.
    }
watch-found = Halló un camino de { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    } en { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }.
watch-circling = Está dando vueltas en círculo, y se detiene.
watch-no-way = No hay camino.
watch-paused = en pausa
watch-speed = Ritmo
watch-code = Código
watch-key-resume = seguir
watch-key-pause = pausa
watch-key-step = paso
watch-key-slower = lento
watch-key-faster = rápido
watch-key-heat = calor
watch-key-next = otro
