### What a book prints.

book-title = Livre de labyrinthes
book-mazes =
    { $n ->
        [1] 1 labyrinthe
       *[other] { $n } labyrinthes
    }
book-at-difficulty = { $mazes } de difficulté { $n }
book-difficulties = { $mazes }, de difficulté { $low } à { $high }
book-instructions = Pars du point et trouve le chemin jusqu’à l’étoile.
book-answers-at-back = Les solutions sont à la fin.
book-belongs-to = Ce livre appartient à
book-well-done = Bravo !
book-finished = a trouvé la sortie de chaque labyrinthe.
book-picture-instructions = Trouve le chemin, puis colorie les dessins.
book-picture-blurb = À chaque page, quelqu’un a besoin de toi. Prends un crayon et montre-lui le chemin !
book-blurb = Un crayon, un peu de temps, et le plaisir de se perdre. Il y a toujours une issue.
book-task = Va du point à l’étoile.
book-maze = Labyrinthe { $n }
book-answer = Solution { $n }
book-page = page { $n }
book-name = Nom
book-code = Code { $code }
book-difficulty = Difficulté { $n }
book-decimal-point = ,
book-keys-rule = Chaque clé ouvre les portes de sa lettre.
book-levers-rule = Chaque pas sur un levier ouvre ou ferme les portes de sa lettre. Les portes pleines sont fermées au départ.
book-ice-rule = Sur la glace, tu glisses jusqu’à un obstacle ou au bout de la glace. S’il y a des baies, ramasse-les toutes avant l’arrivée.
book-minotaur-rule = Chaque fois que tu bouges ou attends, le Minotaure fait deux pas vers toi : de côté s’il le peut, sinon vers le haut ou le bas. Il ne doit pas t’attraper.
book-growth-rule = Une pousse, ou une graine que tu plantes, devient derrière toi un buisson qui barre le chemin, et une cisaille coupe un buisson.
book-moves =
    { $n ->
        [1] 1 coup
       *[other] { $n } coups
    }
book-north = N
book-south = S
book-west = O
book-east = E
book-wait = attends
book-plant = plante
book-cut = coupe
book-spell-task = Suis les lettres de : { $text }
book-count-task = Compte de { $n } en { $n } : { $first }…
book-alphabet-task = Suis l’alphabet dans l’ordre.
book-alphabet = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
book-sums-task = À chaque calcul, prends le chemin du bon résultat. S’il n’y est pas, reviens en arrière.
