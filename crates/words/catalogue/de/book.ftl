### What a book prints.

book-title = Das Labyrinthbuch
book-mazes =
    { $n ->
        [1] 1 Labyrinth
       *[other] { $n } Labyrinthe
    }
book-at-difficulty = { $mazes } der Stufe { $n }
book-difficulties = { $mazes }, von Stufe { $low } bis { $high }
book-instructions = Beginne beim Punkt und finde den Weg zum Stern.
book-answers-at-back = Die Lösungen stehen hinten.
book-belongs-to = Dieses Buch gehört
book-well-done = Gut gemacht!
book-finished = hat den Weg durch jedes Labyrinth gefunden.
book-picture-instructions = Finde den Weg und male dann die Bilder aus.
book-picture-blurb = Auf jeder Seite braucht jemand deine Hilfe. Nimm einen Stift und zeig den Weg!
book-blurb = Ein spitzer Bleistift, etwas Zeit und die Lust, sich zu verlaufen. Einen Weg gibt es immer.
book-task = Finde den Weg vom Punkt zum Stern.
book-maze = Labyrinth { $n }
book-answer = Lösung { $n }
book-page = Seite { $n }
book-name = Name
book-code = Code { $code }
book-difficulty = Stufe { $n }
book-decimal-point = ,
book-keys-rule = Ein Schlüssel öffnet die Tore mit seinem Buchstaben.
book-levers-rule = Jeder Schritt auf einen Hebel öffnet oder schließt die Tore mit seinem Buchstaben. Ausgefüllte Tore sind anfangs zu.
book-ice-rule = Auf Eis rutschst du bis zu einem Hindernis oder zum Ende des Eises. Gibt es Beeren, sammle vor dem Ziel alle ein.
book-minotaur-rule = Wenn du ziehst oder wartest, geht der Minotaurus zwei Schritte auf dich zu: seitwärts, wenn er kann, sonst hoch oder runter. Er darf dich nicht fangen.
book-growth-rule = Ein Spross, oder ein Samen, den du pflanzt, wird hinter dir zum Busch, der den Weg versperrt; eine Schere schneidet einen Busch weg.
book-moves =
    { $n ->
        [1] 1 Zug
       *[other] { $n } Züge
    }
book-north = N
book-south = S
book-west = W
book-east = O
book-wait = warten
book-plant = pflanzen
book-cut = schneiden
book-spell-task = Folge den Buchstaben von: { $text }
book-count-task = Zähle in { $n }er-Schritten: { $first } …
book-alphabet-task = Folge dem Alphabet der Reihe nach.
book-alphabet = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
book-sums-task = Nimm bei jeder Aufgabe den Weg mit dem richtigen Ergebnis. Fehlt es, geh zurück.
