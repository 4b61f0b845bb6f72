### What a book prints.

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
