### Model-written. No native speaker has checked it.

language-name = Français
-plural-one = n = 0,1
-plural-many = n != 0 and n % 1000000 = 0
language-decimal-point = ,
language-date = { $day }/{ $month }/{ $year }
settings-language = Langue
settings-language-hint = Les traductions sont écrites par un modèle d’IA.
language-not-loaded = Impossible de charger : { $language }. Vérifie la connexion, puis choisis à nouveau.
language-not-a-tag = la langue est l’une de celles-ci : { $tags }
library-too-large = c’est trop grand ou trop complexe
library-no-maze = ses murs, son départ, son arrivée et ses objets ne vont pas ensemble
library-no-thing = son type ou sa lettre est inconnu
library-choices = ces choix ne vont pas ensemble
library-cannot-go-there = Cela ne peut pas aller ici.
library-file-read = Le labyrinthe a été lu dans ton fichier. Vérifie qu’il est bien comme prévu.
library-outline-taken = il sert de silhouette

## adventure

stage-name =
    { $stage ->
        [1] Premiers pas
        [2] Si près du but
        [3] Entre chien et loup
        [4] En colimaçon
        [5] Avant que ça ferme
        [6] La flèche menteuse
        [7] Le défi du Hérisson
        [8] La grande tulipe
        [9] La clé des champs
        [10] À double tour
        [11] Rien ne sert de courir
        [12] Le levier
        [13] Tout bien réfléchi
        [14] La cabane à outils
        [15] Clé et levier
        [16] La cour aux rouages
        [17] Premiers frimas
        [18] À rebours
        [19] D’île en île
        [20] Baies d’hiver
        [21] Retour à la rive
        [22] Serrures givrées
        [23] Coup de frein
        [24] Le flocon
        [25] Deux pas pour un
        [26] Pas un geste
        [27] Nez à museau
        [28] Aller et retour
        [29] Fruits chapardés
        [30] L’enclos
        [31] Sauve qui glisse
        [32] Par les cornes
        [33] Un renard roux
        [34] Longues allées
        [35] La renarde argentée
        [36] Le garde-manger
        [37] En tenaille
        [38] Sous la porte
        [39] Des yeux qui brillent
        [40] Toute la bande
        [41] Parmi les ifs
        [42] Lueur trompeuse
        [43] La croisée des chemins
        [44] Loin des yeux
        [45] Verglas
        [46] Bruits de sabots
        [47] Sur tes talons
        [48] Le Vieil If
       *[other] { "" }
    }
stage-tip =
    { $stage ->
        [1] Suis le chemin jusqu’à la sortie.
        [2] La sortie est juste derrière la haie. Le chemin, lui, prend son temps.
        [3] { $sense ->
                [ear] Seule ta torche éclaire le chemin.
               *[eye] Seule ta torche éclaire le chemin. La flèche indique la sortie.
            }
        [4] La sortie est au centre, mais il faut d’abord s’en éloigner.
        [5] Le portail se referme dès ton premier pas : regarde bien avant.
        [6] { $sense ->
                [ear] { "" }
               *[eye] La flèche indique la sortie, mais elle ne connaît rien aux haies.
            }
        [7] Le Hérisson longe la haie. Coupe au plus court et sors avant lui.
        [8] Fais la course avec le Blaireau, de la tige au sommet de la fleur.
        [9] Une clé ouvre la porte de sa lettre.
        [10] Deux clés te mènent à la troisième.
        [11] Trois clés et bien des détours. Réfléchis avant de partir.
        [12] Chaque pas sur un levier ouvre ou ferme les portes de sa lettre.
        [13] Ce qu’un levier a fait, il te faudra le défaire.
        [14] Des clés dans le noir. Retiens bien où se trouve chaque porte.
        [15] Les leviers gardent la clé, et la clé garde la sortie.
        [16] Trois leviers et une clé. Cherche à rebours, en partant du centre.
        [17] Sur la glace, tu glisses jusqu’à ce que quelque chose t’arrête.
        [18] Pour t’approcher, commence par t’éloigner.
        [19] La terre ferme t’arrête aussi. Passe d’un îlot à l’autre.
        [20] Attrape toutes les baies au passage. Alors seulement, tu pourras sortir.
        [21] Certains coins ne s’atteignent que depuis ton point de départ.
        [22] Les clés sont sur la terre ferme : elles arrêtent ta glissade.
        [23] Une porte fermée, c’est bien pratique pour s’arrêter.
        [24] Quatre baies, puis le beau milieu.
        [25] Le Minotaure fait deux pas pour un, de côté d’abord. Coince-le à un mur.
        [26] Parfois, le mieux est d’attendre et de le laisser venir.
        [27] Tout près de lui, tu ne risques rien si un mur vous sépare.
        [28] La sortie est à deux pas, mais il faut d’abord l’attirer ailleurs.
        [29] Chipe-lui ses baies. Il n’est malin qu’en ligne droite.
        [30] Les portes fermées l’arrêtent, lui aussi.
        [31] Tu glisses sur la glace, pas lui. Pour une fois, tu vas plus vite !
        [32] Prends sa clé et mène-le par le bout du nez jusqu’à la sortie.
        [33] Ramasse les baies sans t’arrêter. Un renard roux suit ta trace.
        [34] Il est vif, les carrefours sont rares, mais un renard ne recule jamais.
        [35] La renarde argentée file à ton prochain carrefour. Ruse : fais demi-tour.
        [36] Des renards blonds gardent les baies. Attire-les au loin, puis fonce.
        [37] L’un derrière, l’autre devant. Garde une allée de secours à portée.
        [38] Les renards se faufilent sous les portes. Toi, il te faut la clé.
        [39] Un renard dans le noir. La musique s’emballe quand il approche.
        [40] Les trois à la fois. À mi-chemin, une mûre apparaît : à toi de chasser !
        [41] { $sense ->
                [ear] { "" }
               *[eye] Haut pour avancer, gauche et droite pour tourner. La sortie luit au loin.
            }
        [42] La lueur est proche et le portail se ferme. Tourne-lui le dos.
        [43] Deux clés, et tous les chemins te ramènent ici.
        [44] Ces leviers actionnent des portes cachées derrière le tournant.
        [45] Tourner ne coûte rien. Regarde de tous côtés avant de t’élancer.
        [46] Il est juste derrière la haie. Tends l’oreille et cherche-le des yeux.
        [47] Un renard est entré derrière toi. Cours sans te retourner.
        [48] La lampe est au sommet de cet arbre. Cherche la clé parmi ses racines.
       *[other] { "" }
    }
stage-later-name =
    { $stage ->
        [49] Sans retour
        [50] La porte verte
        [51] Deuxième passage
        [52] Une petite graine
        [53] Une haie à point nommé
        [54] Côté pile, côté face
        [55] Boutures
        [56] Le gland
        [57] Clic, clac
        [58] De cisaille en cisaille
        [59] Appuie, puis taille
        [60] Laisse-le sortir
        [61] Billet de retour
        [62] Retiens ta main
        [63] Échafaudage
        [64] Le paon
        [65] Dessus, dessous
        [66] Juste en dessous
        [67] La tresse
        [68] Par-dessus bord
        [69] Six faces
        [70] Le tour du monde
        [71] Cours après ta queue
        [72] La pelote de laine
        [73] Chassé-croisé
        [74] Pas encore
        [75] Les portes claquent
        [76] Sa porte aussi
        [77] À portée de main
        [78] Le pas de la porte
        [79] La sentinelle
        [80] Trous de souris
        [81] Le chien du jardinier
        [82] À son nez et à sa barbe
        [83] À la charge !
        [84] La herse
        [85] Graine de patience
        [86] Après vous
        [87] Ni vu ni connu
        [88] Un pas de côté
        [89] D’une pierre deux coups
        [90] Tout au bord
        [91] La nouvelle lune
       *[other] { "" }
    }
stage-later-tip =
    { $stage ->
        [49] Une pousse quittée devient un buisson. Quelle baie cueillir d’abord ?
        [50] Une pousse qui grandit derrière toi lui barre la route.
        [51] Glisse une fois sur la pousse : au passage suivant, un buisson t’arrêtera.
        [52] Plante la graine sous toi. Elle pousse à ton départ, et arrête une glissade.
        [53] Il manque une haie pour le coincer. Plante-la.
        [54] Un buisson peut t’arrêter deux fois : à l’horizontale et à la verticale.
        [55] Que ton premier buisson t’arrête là où doit pousser le second.
        [56] Une graine, deux missions. Le buisson doit t’arrêter, et lui aussi.
        [57] Prends la cisaille, avance dans un buisson : elle coupe, mais une fois.
        [58] Utilise chaque cisaille là où elle t’en fait gagner une autre.
        [59] Arrête-toi contre le buisson avant de le couper. Puis glisse par la brèche.
        [60] La brèche que tu tailles, c’est pour qu’il y passe.
        [61] Laisse grandir une pousse derrière toi, et garde la cisaille pour le retour.
        [62] Ne coupe pas trop tôt. Un buisson qui le retient vaut mieux debout.
        [63] Plante un buisson, sers-t’en, puis coupe-le.
        [64] Ouvre-lui un chemin vers un coin. Pendant ta dernière coupe, il court.
        [65] On ne tourne pas sur un pont. Ici, tu passeras dessus et dessous.
        [66] La sortie est à côté, mais son chemin passe sous tes pieds.
        [67] Quatre baies parmi les ponts. Toujours viser la plus proche, c’est long.
        [68] Ce jardin est un cube. Franchis une arête, et le monde tourne.
        [69] Deux clés, et le chemin qui y mène passe par toutes les faces.
        [70] Une glissade file tout droit par-dessus les arêtes. Prévois où elle mène.
        [71] Plante, puis glisse. Ce qui est derrière toi est aussi devant.
        [72] Sans obstacle, une glissade fait tout le tour, et cueille au passage.
        [73] Attire-le au-delà de ton départ, dans un recoin, et prends son côté.
        [74] Tant qu’il reste des baies, la sortie n’est qu’un chemin. Sers-t’en.
        [75] Chaque passage bascule un levier. Sors, reviens, et ferme derrière toi.
        [76] Ta clé ouvre les portes pour lui aussi. Fais en sorte qu’il passe.
        [77] La sortie arrête une glissade. Cueille d’abord les baies lointaines.
        [78] Fermée, une porte t’arrête. Ouverte, on peut s’y tenir. Annuler est gratuit.
        [79] Fais-le passer sur la sortie, puis de l’autre côté. Il s’y perdra.
        [80] Une impasse n’est pas un piège s’il n’en trouve pas l’entrée.
        [81] Laisse-le monter la garde sur une baie. Tu l’en éloigneras ensuite.
        [82] Ne cueille chaque baie que lorsqu’il est juste derrière la haie.
        [83] Par deux fois, il faut glisser droit sur lui. Attendre est aussi un coup.
        [84] Actionne le levier quand il est dans la porte. Il en sort, sans y revenir.
        [85] Fais-le sortir, prends la graine et garde-la. Ce sera pour bien plus tard.
        [86] Sous ses pas, une pousse ne grandit pas. Laisse-le passer, puis referme.
        [87] Taille-toi un passage, puis replante dans la brèche.
        [88] Un buisson est presque au bon endroit. Coupe-le, et plante juste à côté.
        [89] Une glissade peut donner deux buissons. Vois la carte ; une baie d’abord.
        [90] Un buisson juste derrière l’arête t’arrête de ce côté-ci.
        [91] Tu l’as fui assez longtemps. Entoure-le de haies de tous côtés.
       *[other] { "" }
    }
stage-treetop-tip = De là-haut, tu vois tout, et lui te voit. Vite, à la lampe !
stage-title = Étape { $stage } : { $name }
stage-numbered = Étape { $stage }
farewell-cottage = Au loin se dresse le Vieil If, sa lampe éteinte. Tu prends ta lanterne, et en route !
farewell-walled = La dernière porte s’ouvre en grand. Derrière le mur, l’air sent la neige.
farewell-frozen = Tu quittes la glace. Là-bas, dans les ruines, quelque chose renâcle.
farewell-ruins = Le Minotaure s’assoit, tout essoufflé. Le bois est plein d’yeux qui brillent, mais un sentier vert le contourne.
farewell-wood = Les renards renoncent à l’orée du bois. Devant, les ifs sont bien plus hauts que toi.
farewell-yews = La lampe est allumée, et sa lumière court le long de toutes les haies.
farewell-nursery = Ton gland est devenu un chêne plus grand que toi. Derrière la haie, on entend clic, clac, clic.
farewell-topiary = Tu raccroches la cisaille. Passé le paon, le chemin quitte le sol pour de bon.
farewell-hanging = Le dernier pont se balance et te dépose entre les racines du Vieil If.
farewell-summit = Il ne reste pas une haie dont tu n’aies fait le tour. Tu lèves ta lanterne, et la lune vient s’y allumer.
garden-cottage-garden = Jardin fleuri
garden-walled-garden = Jardin clos
garden-frozen-pond = Mare gelée
garden-old-labyrinth = Vieux labyrinthe
garden-fox-wood = Bois aux renards
garden-tall-yews = Grands ifs
garden-nursery = Pépinière
garden-topiary-walk = Allée des buis
garden-hanging-gardens = Jardins suspendus
garden-theme-steps = Premiers pas
garden-theme-keys = Clés et leviers
garden-theme-ice = Glace
garden-theme-minotaur = Le Minotaure
garden-theme-foxes = Renards
garden-theme-inside = De l’intérieur
garden-theme-seeds = Pousses, graines
garden-theme-shears = Cisailles
garden-theme-bridges = Ponts et cube
adventure-closed =
    Gagne encore { $stages ->
        [one] { $stages } étape
       *[other] { $stages } étapes
    } pour arriver ici.
adventure-needs-stars = Une étape bonus corsée, qui s’ouvre à { $stars } étoiles. Il t’en manque { $more }.
adventure-next-toll = À { $stars } étoiles, une étape bonus s’ouvre. Il t’en manque { $more }.
adventure-needs-everything = Le second sommet attend qui gagne toutes les étapes. Il en reste { $stages }.
adventure-side-stage-open = Tes étoiles ont ouvert l’étape bonus { $stage } : { $name }.
adventure-summit-open = Tu as gagné toutes les étapes. Le second sommet est ouvert.
adventure-path-turns = Le chemin bifurque vers l’étape { $stage }. Celles que tu passes t’attendent sur la carte.
adventure-in-garden = { $garden } :
adventure-look-round = Tour d’horizon
adventure-title = Aventure
adventure-lamp = La lampe
adventure-lamp-lit = Revois la fin.
adventure-lamp-dark = Elle est éteinte. Va l’allumer.
adventure-look-back = Souvenirs
adventure-light-lamp = Allumer la lampe
adventure-light-lamp-hint = C’est pour cela que tu es là.
adventure-go-on = En route
adventure-next-garden = Jardin suivant
adventure-next-stage = Étape suivante
adventure-map = Carte
adventure-map-hint = Choisis une autre étape.

## book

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
book-minotaur-rule = Chaque fois que tu bouges ou attends, le Minotaure fait deux pas vers toi : de côté s’il le peut, sinon vers le haut ou le bas. Il ne doit pas t’attraper.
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
book-spell-task = Suis les lettres de : { $text }
book-count-task = Compte de { $n } en { $n } : { $first }…
book-alphabet-task = Suis l’alphabet dans l’ordre.
book-alphabet = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
book-sums-task = À chaque calcul, prends le chemin du bon résultat. S’il n’y est pas, reviens en arrière.

## browser

browser-bug = Hedgerow a rencontré un bug. Recharge la page pour continuer.
browser-copied = Copié.
browser-cannot-copy = Ce navigateur ne laisse pas la page copier. Sélectionne le texte et copie-le.
browser-no-link = Aucun labyrinthe ici ne tient dans un lien. Passe par Fichiers pour en télécharger un.
browser-letters =
    { $letters ->
        [one] { $letters } lettre
       *[other] { $letters } lettres
    } au plus
browser-previous = { $item } : précédent
browser-next = { $item } : suivant
browser-failed = Cela n’a pas marché : { $cause }. Réessaie.
browser-open-smaller = { $cause }. Ouvres-en un plus petit.
browser-large-file = le fichier dépasse la limite de { $limit } Mio
browser-file-problem = « { $file } » : { $cause }
browser-open-another = { $cause }. Essaie un autre fichier.
browser-unopened = impossible de l’ouvrir. Vérifie la connexion et réessaie.
browser-refused = le navigateur a refusé
browser-storage-denied = ce navigateur refuse son stockage à la page
browser-storage-full = le stockage de ce navigateur est plein ou refusé
browser-storage-place = { $key } dans le stockage local
silence-no-web-audio = ce navigateur n’a pas Web Audio
tilt-insecure = les navigateurs ne le permettent qu’en https
tilt-no-sensor = cet appareil n’indique pas son inclinaison
tilt-denied = ce navigateur n’a pas eu la permission ; recharge la page pour qu’il la redemande

## chase

chase-follower = Renard roux
chase-ambusher = Renarde argentée
chase-guard = Renard blond
chase-lives = Vies
chase-score = Score
chase-title = Poursuite, manche { $round }
chase-last-life = Attrapé ! C’est ta dernière vie.
chase-caught = Attrapé ! Ils rentrent au terrier.
chase-turned = À ton tour de chasser. Attrape-les !
chase-exit-open = Tu as toutes les baies. La sortie est ouverte !
chase-bramble = Une mûre est à point. Croque-la, et les renards fuiront.
chase-tip = Ramasse les baies. Le roux te File, l’argentée Anticipe, le blond Garde.
chase-tip-with-best = { chase-tip } Ton record : { $best }.
chase-help = Les renards roux te suivent, les renardes argentées filent à ton prochain carrefour et les blonds gardent les baies. Aucun ne fait demi-tour, sauf si tu croques la mûre violette. La dernière baie ouvre la sortie.
chase-help-rounds = Tes vies doivent durer toutes les manches.
chase-help-stars = Chaque capture coûte une étoile.
chase-cleared = Manche { $round } gagnée !
chase-door-closed = Le portail s’est fermé
chase-lost = Les renards t’ont attrapé
chase-best = Record
chase-new-best = C’est ton meilleur score.
chase-another-fox = Un autre renard entre en chasse.
chase-quicker = Ils vont plus vite.
chase-next = Manche suivante
chase-only-exit-left = Manche { $round }, il ne reste qu’à sortir.
chase-berries-left =
    Manche { $round }, encore { $left ->
        [one] { $left } baie
       *[other] { $left } baies
    }.
chase-new = Nouvelle poursuite
chase-new-hint = Dès la première manche, dans un nouveau labyrinthe.
chase-retry-hint = Le même labyrinthe.
chase-practice-hint = Pour t’entraîner : le score ne compte pas.
chase-no-lives = Les renards ont pris ta dernière vie.
chase-review = Vies { $lives }, score { $score }.

## custom

custom-title = Sur mesure
custom-fewest = Coups minimum
custom-play = Jouer
custom-play-hint = Joue le labyrinthe de l’aperçu.
custom-shuffle = Changer
custom-shuffle-hint = Un autre labyrinthe, avec les mêmes choix.
custom-word = Mot
custom-word-hint = Un labyrinthe qui écrit un nom de { $letters } lettres au plus.
custom-word-typing = Tape jusqu’à { $letters } lettres, puis Entrée.
custom-word-too-long = Un mot a { $letters } lettres au plus. Raccourcis-le.
custom-word-done = valider
custom-mode = Mode
custom-race = Contre { $rival }
custom-puzzle = Énigme
custom-no-puzzle = Aucune
custom-no-puzzle-hint = Clés, leviers, glace, Minotaure ou haies vives.
custom-difficulty = Difficulté
custom-difficulty-hint = 1 t’apprend la règle, 10 te prend la soirée.
custom-shape = Forme
custom-shape-hint = La forme des cases.
custom-size = Taille
custom-size-hint = Un labyrinthe plus grand que l’écran défile.
custom-rings =
    { $rings ->
        [one] { $rings } anneau
       *[other] { $rings } anneaux
    }
custom-algorithm = Algorithme
custom-bridges = Ponts
custom-bridges-hint = Des chemins qui passent dessus et dessous.
custom-edge = { $cells } par arête
custom-loops = Boucles
custom-percent = { $percent } %
custom-loops-hint = Des murs en moins, pour avoir plusieurs chemins.
custom-ends = Extrémités
custom-ends-name =
    { $ends ->
        [corners] coins
        [farthest] éloignées
        [centre] centre
        [random] au hasard
       *[other] { $ends }
    }
custom-ends-hint = Où se trouvent le départ et la sortie.
custom-outline = Contour
custom-no-outline = Aucun
custom-outline-name =
    { $outline ->
        [heart] cœur
        [star] étoile
        [diamond] losange
        [ring] anneau
        [tree] arbre
        [cat] chat
       *[other] { $outline }
    }
custom-outline-hint = La silhouette du labyrinthe.

## daily

daily-maze-title = Défi du { $date }
daily-puzzle-title = Énigme du { $date }
daily-date =
    { $weekday ->
        [0] Lundi { $date }
        [1] Mardi { $date }
        [2] Mercredi { $date }
        [3] Jeudi { $date }
        [4] Vendredi { $date }
        [5] Samedi { $date }
       *[6] Dimanche { $date }
    }
daily-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-maze-begun = Reprends où tu en étais, à { $time }.
daily-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
daily-moves-in-time = { daily-moves } en { $time }
daily-idea =
    { $weekday ->
        [0] Un frein à planter
        [1] Arrêt à la porte
        [2] Coince-le
        [3] Ouvre et ferme
        [4] Freine deux fois
        [5] Plante et taille
       *[6] Tout à la fois
    } : { $kinds }
daily-title = Défi du jour
daily-streak-waiting = Un seul des deux jeux prolonge ta série.
daily-streak-kept = Ta série est assurée pour aujourd’hui.
daily-today = Aujourd’hui
daily-longest = Record
daily-last-week = Sur 7 jours
daily-days-kept = { $days } sur 7
daily-history = Historique
daily-history-hint = Tes résultats, les énigmes passées.
daily-maze = Labyrinthe du jour
daily-maze-hint = Ton meilleur temps du jour compte.
daily-maze-best = Défie ton record : { $time }.
daily-share-maze = Partager (labyrinthe)
daily-puzzle = Énigme du jour
daily-share-puzzle = Partager (énigme)
daily-share-hint = Ton résultat, sans rien dévoiler.
calendar-month =
    { $month ->
        [1] Janvier { $year }
        [2] Février { $year }
        [3] Mars { $year }
        [4] Avril { $year }
        [5] Mai { $year }
        [6] Juin { $year }
        [7] Juillet { $year }
        [8] Août { $year }
        [9] Septembre { $year }
        [10] Octobre { $year }
        [11] Novembre { $year }
       *[12] Décembre { $year }
    }
calendar-weekday =
    { $weekday ->
        [0] Lun
        [1] Mar
        [2] Mer
        [3] Jeu
        [4] Ven
        [5] Sam
       *[6] Dim
    }
calendar-earlier = Avant
calendar-later = Après
calendar-month-hint = { $month }.
calendar-day = { $puzzle }. { $standing }
calendar-took = Ton résultat : { $score }.
calendar-begun = Reprends où tu en étais.
calendar-waiting = Seule ta première réussite compte.
calendar-maze = Le labyrinthe t’a pris { $time }.
calendar-first-stays = Ta première réussite reste ton résultat : { $score }.
calendar-to-come = Ce jour n’est pas encore arrivé.
calendar-others = Les énigmes des autres jours.

## delve

delve-shears = Cisaille
delve-flare = Fusée
delve-thread = Fil
delve-rod = Baguette
delve-oil = Huile
delve-key-shears = cisaille
delve-key-flare = fusée
delve-key-thread = fil
delve-key-rod = baguette
delve-key-oil = huile
delve-shears-summary =
    Coupe une haie, pour { $oil ->
        [one] { $oil } goutte
       *[other] { $oil } gouttes
    } d’huile.
delve-flare-summary = Trois fois, révèle les alentours par-dessus les haies.
delve-thread-summary = Trois fois, te ramène au dernier carrefour sans brûler d’huile.
delve-rod-summary = Trois fois, marque les { $steps } prochains pas du bon chemin.
delve-oil-summary = { $steps } pas de plus dans la lanterne.
delve-no-tool =
    Tu n’as pas { $tool ->
        [huile] d’huile
       *[other] de { $tool }
    }. Les outils se choisissent entre deux étages.
delve-cut-too-dear =
    Couper brûle { $oil ->
        [one] { $oil } goutte
       *[other] { $oil } gouttes
    } d’huile, et tu n’en as pas assez.
delve-no-use = Cela ne servirait à rien ici : tu gardes ton outil.
delve-no-hedge = Pas de haie intérieure par là : tu gardes ta cisaille.
delve-darkness = Premières ombres
delve-darkness-meaning = Chaque pas brûle de l’huile. Les fioles luisent, mais gare aux détours.
delve-sprawl = Grands espaces
delve-sprawl-meaning = Un vaste étage, avec de quoi se perdre.
delve-thicket = Fourré
delve-thicket-meaning = Des carrefours partout, et plein de petites impasses.
delve-windings = Méandres
delve-windings-meaning = Peu de carrefours, et loin les uns des autres.
delve-fog = Brouillard
delve-fog-meaning = La lanterne éclaire à peine le prochain tournant.
delve-gate = Porte close
delve-gate-meaning = Une porte barre le chemin. Sa clé luit.
delve-honeycomb = Alvéoles
delve-honeycomb-meaning = Six côtés par case, et on ne voit jamais loin.
delve-lever = Levier
delve-lever-meaning = Le levier ouvre le chemin, mais enferme une fiole.
delve-thorns = Épines
delve-thorns-meaning = Des triangles, où chaque pas zigzague.
delve-rings = Anneaux
delve-rings-meaning = Des cercles, où tout près peut être très loin.
delve-unfinished = Expédition, étage { $floor }
delve-origin = Graine { $seed }
delve-name = Expédition
delve-summary = Douze étages obscurs, jamais les mêmes, et une seule lanterne.
delve-title = Étage { $floor } : { $danger }
delve-aim = Quelle haie ? Choisis de quel côté couper.
delve-help = Chaque pas brûle une goutte d’huile, et il faut tenir douze étages. Chaque étage en redonne, et une fiole 18 de plus. Ce que tu as vu reste sur la carte. Aux carrefours, un courant d’air vient de la sortie, des papillons volent vers les fioles, et une toile d’araignée pend là où il n’y a rien.
delve-help-score = Tu ne gardes ensuite que ton record.
delve-help-shears = { $key }, puis une direction, coupe une haie.
delve-help-flare = { $key } révèle les alentours.
delve-help-thread = { $key } te ramène à un carrefour.
delve-help-rod = { $key } marque le chemin.
delve-used = Outil utilisé : { $tool }.
delve-draught = courant d’air
delve-moths = papillons
delve-cobweb = toile d’araignée
delve-took-flask = Fiole ramassée.
delve-in-hand = { $tool } en main, { $uses }.
delve-your-steps = Tes pas
delve-review-title = Étage { $floor } sur { $floors } : { $danger }
delve-key-earlier = avant
delve-key-later = après
delve-restart-hint = La même graine, depuis le début.
delve-new = Nouvelle expédition
delve-take-tool = Prends un outil
delve-choose-floor = Choisis par où descendre
delve-floors = Étages
delve-floors-of = { $floor } sur { $floors }
delve-prospect =
    { $danger }, { $flasks ->
        [one] { $flasks } fiole
       *[other] { $flasks } fioles
    }
delve-back = Retour
delve-back-hint = Prends plutôt un autre outil.
delve-won = Enfin le jour !
delve-won-line =
    Te voilà dehors, avec encore { $oil ->
        [one] { $oil } goutte
       *[other] { $oil } gouttes
    } d’huile.
delve-lost = La lanterne s’est éteinte
delve-lost-line = Elle s’est éteinte à l’étage { $floor } sur { $floors }.
delve-record-oil =
    au bout, avec { $oil ->
        [one] { $oil } goutte
       *[other] { $oil } gouttes
    }
delve-record-floors =
    { $floors ->
        [one] { $floors } étage
       *[other] { $floors } étages
    }
delve-steps = Pas
delve-record = Record
delve-seed = Graine
delve-new-hint = Douze autres étages.
delve-retry-hint = La même graine, dès le premier étage.
delve-review-hint = Ton chemin, étage par étage.
delve-share = Partager la graine
delve-share-hint = Tes amis auront les mêmes étages.

## duel

duel-player = Joueur { $number }
duel-title = À deux, course { $race }
duel-help = Le premier à gagner trois courses remporte le match.
duel-race-won = Le joueur { $number } gagne la course !
duel-match-won = Le joueur { $number } gagne le match !
duel-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
duel-next = Course suivante
duel-next-hint = Trois victoires, et le match est gagné.
duel-new = Nouveau match
duel-new-hint = En trois courses gagnantes.
duel-new-maze-hint = Un autre pour cette course. Les victoires restent acquises.
duel-review = Revoyez vos deux parcours.

## editor

editor-title = Éditeur
editor-letter = Lettre
editor-improving = On essaie des retouches, on garde les meilleures…
editor-which-side = De quel côté ? Appuie sur une flèche.
editor-tool-hedge = haie
editor-tool-start = départ
editor-tool-exit = sortie
editor-tool-key = clé
editor-tool-lever = levier
editor-tool-gate = porte
editor-tool-ice = glace
editor-tool-berry = baie
editor-tool-minotaur = minotaure
editor-tool-seed = graine
editor-tool-shoot = pousse
editor-tool-bush = buisson
editor-tool-shears = cisaille
editor-next-letter = lettre
editor-undo = annuler
editor-improve = affiner
editor-start-over = nouveau
editor-garden = jardin
editor-play = jouer
editor-drawing-keys = Flèches, Entrée
editor-draw = tracer
editor-edit = éditer
editor-fewest =
    Il faut au moins { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
editor-barred-by-minotaur = Sans issue : le Minotaure t’attrape à tous les coups.
editor-barred-by-berries = Sans issue : impossible de ramasser toutes les baies puis de sortir.
editor-barred-by-ice = Sans issue : aucune glissade ne mène à la sortie.
editor-barred-by-gate = Sans issue : une porte reste fermée, faute de clé ou de levier à portée.
editor-barred-by-bush = Sans issue : un buisson barre ou barrera le chemin, faute de cisaille.
editor-barred-by-hedges = Sans issue : des haies séparent le départ de la sortie.
editor-too-many-things = Il y a trop d’objets pour tout calculer. Enlèves-en.
editor-end-in-the-way = Le départ ou la sortie occupe cette case. Libère-la d’abord.
editor-hedge-in-the-way = C’est une haie. Arrache-la d’abord.
editor-shared-letter = La lettre { $letter } a une clé et un levier ; change la lettre de l’un des deux.
editor-ice-on = Il faut des carrés ou des blocs pour la glace. Forme actuelle : { $shape }.
editor-minotaur-on = Il faut des carrés ou des blocs au Minotaure. Forme actuelle : { $shape }.
editor-needs-a-way = Ouvre d’abord un chemin vers la sortie.
editor-too-large-to-improve = Ce labyrinthe est trop grand pour être affiné. Fais-en un plus petit.
editor-nothing-better = Rien de mieux en vue. Ajoute clé, levier, glace, graine ou Minotaure, ou vois plus grand.
editor-other-window = Une autre fenêtre a dessiné autre chose. Annuler l’amène ici.
beginnings-title = Nouveau dessin
beginnings-undo = Annuler te rend ton brouillon.
beginnings-blank = Vide
beginnings-blank-hint = Un terrain nu.
beginnings-generated = Généré
beginnings-generated-hint = Un nouveau labyrinthe à retoucher.
beginnings-size = Taille
beginnings-size-hint = Pour ces deux-là.
beginnings-open = Labyrinthe ouvert
beginnings-open-hint = Ton dernier labyrinthe ou ta dernière énigme, en jeu ou en fichier.

## ending

ending-sight =
    { $garden ->
        [1] Le Hérisson et le Blaireau oublient leur course et lèvent le nez.
        [2] Toutes les portes du Jardin clos s’ouvrent d’elles-mêmes.
        [3] La mare craque, et la glace se met à fondre autour des baies.
        [4] Le Minotaure voit enfin la sortie. Il décide de rester.
        [5] Les renards se pelotonnent au chaud et rêvent qu’ils t’attrapent.
       *[6] Et toi, tout en haut du Vieil If, tu t’assois et tu regardes.
    }
ending-later-sight =
    { $garden ->
        [7] Toutes les graines de la Pépinière croient que c’est le matin, et lèvent.
        [8] Le paon fait la roue, et personne ne l’avait taillé ainsi.
       *[9] La lumière franchit tous les ponts, et fait tout le tour du cube.
    }
ending-last-words = FIN
ending-home = Tu rentres chez toi avec ta lanterne. Tu n’en as plus besoin.
ending-morning = Le matin
ending-title = La lampe est allumée
ending-every-star = Toutes les étoiles de tous les jardins ! Nul ne connaît ces haies comme toi.
ending-thanks = Merci d’avoir joué. Les jardins restent ouverts, et des étoiles t’y attendent.
ending-second-summit = Par-delà les ponts, un second sommet attend qui gagne toutes les étapes.
ending-menu-hint = Il y a une nouvelle énigme chaque jour.
ending-last-maze = Un petit dernier
ending-last-maze-hint = Un chemin traverse ces lettres.
ending-key-next = suite

## errands

errand =
    { $errand ->
       *[apple] Aide le Hérisson à trouver la pomme.
        [home] Ramène le Loir à sa chaumière.
        [hive] Ramène l’abeille à la ruche.
        [strawberry] L’escargot a senti une fraise !
        [tea] Le Blaireau est en retard pour le thé !
        [tulips] Guide le papillon jusqu’aux tulipes.
        [cheese] Guide la Microsouris jusqu’au fromage.
        [cake] C’est l’anniversaire du Renard. Trouve le gâteau !
        [key] Aide le Loir à retrouver la clé.
        [honey] Où le Blaireau a-t-il laissé le miel ?
        [sunflowers] Vole avec l’abeille jusqu’aux tournesols.
        [can] Le Hérisson a besoin de l’arrosoir.
        [carrot] Glisse avec l’escargot jusqu’à la carotte.
        [well] Emmène le Hibou au puits des souhaits.
        [roses] Montre au papillon le chemin des roses.
        [umbrella] Il pleut ! Mène la Microsouris au parapluie.
        [snowman] Emmène le rouge-gorge voir le bonhomme de neige.
        [mitten] Le Loir a perdu une moufle !
        [sledge] Cours avec le Renard jusqu’à la luge.
        [cocoa] Brr ! Le Hérisson veut un chocolat chaud.
        [present] Il y a un cadeau pour le Blaireau !
        [fir] Vole avec le Hibou jusqu’au sapin enneigé.
        [boat] Aide la Microsouris à rejoindre le bateau.
        [fish] Le Minotaure veut nourrir le poisson.
        [wool] Aide le Minotaure à trouver sa pelote.
        [crown] Guide le Loir jusqu’à la couronne d’or.
        [urn] Qu’y a-t-il dans le vase ? Emmène le Renard.
        [tortoise] L’escargot rend visite à la tortue.
        [kite] Le cerf-volant du Hérisson s’est envolé !
        [friend] Le Minotaure est seul. Amène-lui un ami.
        [balloon] En route ! Mène le Blaireau à la montgolfière.
        [lavender] Guide l’abeille jusqu’à la lavande.
        [acorn] Trouve un gland pour le dîner du Loir.
        [nest] Aide le rouge-gorge à retrouver son nid.
        [cub] Ramène le petit Renard à sa maman.
        [pumpkin] Fais rouler le Hérisson jusqu’à la citrouille.
        [picnic] Quelle faim ! Emmène le Blaireau au pique-nique.
        [toadstools] Cache l’escargot sous les champignons.
        [orchard] Envoie la Microsouris au pommier.
        [pond] Le Renard a soif. Trouve la mare !
        [lamp] Aide le Loir à allumer la lanterne.
        [book] Le Hibou veut une histoire du soir.
        [moon] Emmène le Renard dire bonsoir à la lune.
        [star] Aide le Hérisson à attraper une étoile filante.
        [sleeper] Va sans bruit jusqu’au Blaireau endormi.
        [lantern] Guide le papillon jusqu’au lampion.
        [yew] Ramène le Hibou chez lui, dans le vieil if.
        [cousin] Aide les deux loirs à se retrouver.
    }

## errors

problem-title = Impossible d’ouvrir cela
problem-play = Jouer le labyrinthe
problem-resume = Reprendre ta partie
problem-new = Nouveau labyrinthe
problem-menu = Menu
error-too-large = un labyrinthe de { $width }x{ $height } est trop grand pour y jouer ici : la limite est de { $limit }x{ $limit }
error-too-small = la taille { $width }x{ $height } est trop petite : le minimum est de { $least-width }x{ $least-height }
error-empty-outline = le contour laisse moins de deux cases ; épaissis-le ou agrandis-le
error-no-puzzle = aucune énigme ({ genre-name }) de difficulté { $difficulty } trouvée sur un plateau de { $width }x{ $height } ; il faut plus de place pour une difficile, et moins pour une facile
error-no-way = ce labyrinthe est sans issue
error-too-large-for-company = une poursuite ou une partie à deux demande un labyrinthe de 2 500 cases au plus
error-turn-based = la glace, les haies vives et le Minotaure se jouent au tour par tour, donc en solo et sans renards
error-cube-for-one = le cube se joue en solo et sans renards
error-large-cube = un cube de { $edge } cases par arête est trop grand pour y jouer ici ; la limite est de { $limit }
error-puzzle-for-two = une énigme se joue en solo
error-slants-for-two = à deux, chacun a quatre touches : il faut donc des carrés, des blocs ou des triangles
error-no-code = ce lien n’a pas de code de labyrinthe après son #
error-long-link = le lien dépasse la limite de 64 Kio
error-damaged-run = le parcours est mal recopié ou incomplet
error-newer-run = le parcours vient d’un Hedgerow plus récent ; fais la mise à jour pour l’ouvrir
error-run-of-another-maze = le parcours vient d’un autre labyrinthe
error-run-through-wall = le parcours traverse un mur au coup { $move }
error-unfinished-run = le parcours ne finit pas à l’arrivée
error-unknown-terms = parcours ou mode de jeu inconnu : { $quoted }
error-bad-date = { $quoted } n’est pas une date ; écris-la sous la forme AAAA-MM-JJ
explain-newer-link = Ce lien vient d’un Hedgerow plus récent. Recharge la page ou fais la mise à jour, puis réessaie.
explain-mistyped-link = Ce lien est mal recopié ou incomplet. Copie-le en entier et réessaie.
explain-damaged-end = La fin de ce lien est abîmée. Redemande-le, ou joue le labyrinthe sans elle.
explain-missing-letter = Un labyrinthe ne sait pas écrire « { $letter } ». Enlève ce signe, ou écris le mot autrement.
explain-no-way = Ce labyrinthe est sans issue. Ouvre un mur, ou essaies-en un autre.
explain-too-large = Un labyrinthe de { $width }x{ $height } est trop grand pour y jouer ici : la limite est de { $limit }x{ $limit }. Prends-en un plus petit.

## help

help-game = À propos de ce jeu
help-hedgerow = À propos de Hedgerow
help-helped = Tu as vu la solution : aujourd’hui, tu ne gagnes ici qu’une étoile.
help-codes = Chaque labyrinthe a un code, qui l’ouvre dans le terminal comme dans le navigateur.
help-version = Version
help-licence = { $version }, licence MIT
help-find-exit = Trouve la sortie.
help-aim-outside = { $find } En cours de partie, Aide explique les règles et les étoiles.
help-dark = Il fait tout noir, et tu n’as que ta torche.
help-door = Le portail se ferme { $time } après ton premier pas.
help-rival =
    Sors avant { $rival ->
        [Microsouris] la { $rival }
       *[other] le { $rival }
    }. { $summary }
help-stride-running = de l’avant, jusqu’à ce que tu changes de direction
help-stride-stepping = un pas plus loin
help-stride-gliding = le long du couloir, jusqu’au prochain carrefour
help-an-arrow = Une flèche
help-arrows = les flèches
help-an-arrow-or = Une flèche ou { $keys }
help-arrows-or = les flèches ou { $keys }
help-move-typed = Dans un labyrinthe, tape nord, est, sud ou ouest, ou bien n, e, s ou o, pour aller { $stride }. Si les haies sont en biais, ne, se, so et no marchent aussi. Dans un menu, tape le numéro ou le nom d’un choix.
help-move-buttons = Le bouton d’une direction te fait aller { $stride }.
help-move-inside-by-touch = Glisse le doigt vers le haut pour avancer, et de côté pour tourner.
help-move-inside = Avec { $arrows }, haut fait avancer, bas fait reculer, gauche et droite font tourner.
help-roll-by-touch = Pose un doigt n’importe où, et glisse-le du côté où tu veux rouler.
help-roll = Roule avec { $arrows }, en faisant glisser, ou à la manette.
help-walk-by-touch = Un glissement du doigt te fait aller { $stride }.
help-walk = { $arrow } te fait aller { $stride }.
help-generate = Générer
help-new = Nouveau
help-repeat = Répéter
help-repeat-does = { $key } redit la dernière ligne.
help-look = Regarder
help-look-does = { $key } dit où mène chaque chemin.
help-things = Objets
help-things-does = { $key } dit où se trouve chaque chose.
help-map = Carte
help-map-does = { $key } donne tout le labyrinthe.
help-view-does = { $key } change de vue.
help-pause-does = { $key } met en pause.
help-retry-does = { $key } recommence.
help-new-does = { $key } crée un autre labyrinthe.
help-mute-does = { $key } coupe le son.
help-solution = Solution
help-solution-does = { $key } propose le chemin, mais fait perdre la partie.
help-symbol-key = La touche { $key }
help-menu-button = Le bouton du menu met en pause et propose tout le reste.
help-kept = Menu et Quitter gardent ta partie.
help-origin = Ce labyrinthe ({ $shape }, { $size }) a été taillé par l’algorithme « { $algorithm } », qui { $summary }
help-find-exit-in-terminal = Trouve la sortie, marquée [].
help-find-exit-in-page = Trouve la lampe.

## journey

level-name =
    { $level ->
        [1] La porte du jardin
        [2] Rangs de radis
        [3] Haricots à rames
        [4] Autour de la rhubarbe
        [5] Extinction des feux
        [6] Le carré de choux
        [7] Bientôt la fermeture
        [8] Le Hérisson
        [9] Rayon de miel
        [10] Champ de trèfle
        [11] La danse des abeilles
        [12] Le Blaireau
        [13] Bouton d’or
        [14] Le soir à la ruche
        [15] Joli cœur
        [16] La chambre de la reine
        [17] Roseaux
        [18] Nénuphars
        [19] La Microsouris
        [20] Lucioles
        [21] Libellule
        [22] L’étoile du berger
        [23] De pierre en pierre
        [24] Au clair de la lune
        [25] Pommes tombées
        [26] Le vieux poirier
        [27] Le pressoir
        [28] Brume du matin
        [29] Feuilles mortes
        [30] Le chat de la ferme
        [31] La fête des moissons
        [32] Feu de joie
        [33] L’air des cimes
        [34] Sillons mauves
        [35] La couronne
        [36] Nuit sans étoiles
        [37] Éboulis
        [38] Ton nom en fleurs
        [39] La grande montée
        [40] Le Hibou
       *[other] { journey-wilds }
    }
level-tip =
    { $level ->
        [1] Trouve le chemin de la sortie.
        [2] Regarde loin à chaque carrefour. Tiens le temps cible pour trois étoiles.
        [3] Ces haies sont aussi larges que les chemins.
        [4] Des boucles : plusieurs chemins mènent dehors. Trouves-en un court.
        [5] { $sense ->
                [ear] Seule ta torche éclaire le chemin.
               *[eye] Seule ta torche éclaire le chemin. La flèche indique la sortie.
            }
        [6] La sortie n’est pas toujours dans le coin.
        [7] Le portail se referme dès ton premier pas : regarde bien avant.
        [8] Un rival ! Le Hérisson garde une patte sur la haie. Sors avant lui.
        [9] Six côtés. Vise un passage, et tu prendras le plus proche.
        [10] Un labyrinthe plus grand que l’écran défile. La carte le montre en entier.
        [12] Le Blaireau marque chaque chemin et n’essaie jamais deux fois le même.
        [13] Des anneaux : la sortie est en plein centre.
        [15] Un labyrinthe peut avoir n’importe quel contour.
        [17] Des triangles : trois côtés, et jamais de ligne droite.
        [19] La Microsouris fonce vers la sortie et revoit son plan à chaque haie.
        [20] Écoute : la sortie tinte, de plus en plus fort quand tu approches.
        [23] De longs murs, une seule brèche. Cherche-la d’abord.
        [25] On souffle un peu. Ce labyrinthe penche d’un côté : profites-en.
        [33] On souffle un peu. Ici, presque toutes les impasses sont courtes.
        [38] Avec Sur mesure, tu peux écrire n’importe quel mot.
        [40] Le Hibou a vu ce labyrinthe d’en haut et connaît le plus court chemin.
       *[other] { "" }
    }
level-title = { $level }. { $name }
garden-kitchen-garden = Potager
garden-bee-meadow = Pré aux abeilles
garden-moon-pond = Mare de la lune
garden-autumn-orchard = Verger d’automne
garden-lavender-heights = Monts de lavande
journey-level = { $name } ({ $mode })
journey-closed = Termine d’abord le niveau { $level }.
journey-wilds-open = Niveau { $level }, et cela ne finit jamais.
journey-wilds-closed = Des niveaux sans fin, au-delà du dernier jardin.
journey-wilds = Terres sauvages
journey-title = Voyage classique

## mazes

genre-name =
    { $genre ->
        [keys] clés
        [levers] leviers
        [ice] glace
        [minotaur] Minotaure
        [growth] haies vives
       *[other] { $genre }
    }
genre-keys = clés
genre-levers = leviers
genre-ice = glace
genre-minotaur = Minotaure
genre-growth = haies vives
genre-mix = { $others } et { $last }
genre-any = Énigme
genre-keys-rule = Une clé ouvre les portes de sa lettre.
genre-levers-rule = Chaque pas sur un levier ouvre ou ferme les portes de sa lettre.
genre-ice-rule = Sur la glace, tu glisses jusqu’à ce que quelque chose t’arrête.
genre-berries-rule = Sur la glace, tu glisses jusqu’à un obstacle. Ramasse toutes les baies.
genre-minotaur-rule = Il fait deux pas pour un, de côté d’abord. Coince-le derrière une haie.
genre-growth-rule = Une pousse, ou une graine que tu plantes, devient un buisson derrière toi.
genre-ice-growth-rule = Plante une graine et avance. Le buisson arrêtera tes glissades.
genre-minotaur-growth-rule = Il fait deux pas pour un. Plante une graine : le buisson le coincera.
genre-levers-ice-rule = Tu glisses jusqu’à un obstacle. Les leviers ouvrent et ferment les portes.
genre-keys-minotaur-rule = Il fait deux pas pour un. Une porte ouverte le laisse passer, lui aussi.
genre-shoot-rule = Une pousse devient un buisson dès que tu la quittes.
genre-shears-rule = Cisaille en main, avance dans un buisson pour le couper.
genre-any-rule = Ramasse les baies s’il y en a, et sors en un minimum de coups.
genre-clause-key = une clé ouvre les portes de sa lettre
genre-clause-lever = chaque pas sur un levier ouvre les portes fermées de sa lettre et ferme les autres
genre-clause-gate = une porte fermée ne se franchit pas
genre-clause-ice = sur la glace, tu glisses jusqu’à un obstacle ou au bout de la glace
genre-clause-berry = l’arrivée ne compte qu’avec toutes les baies
genre-clause-seed = une graine que tu plantes devient un buisson dès que tu la quittes
genre-clause-shoot = une pousse devient un buisson dès que tu la quittes
genre-clause-bush = un buisson barre le chemin comme une haie
genre-clause-shears = une cisaille coupe un seul buisson, quand tu avances dedans
genre-clause-minotaur = chaque fois que tu bouges ou attends, le Minotaure fait deux pas vers toi, de côté s’il le peut, sinon vers le haut ou le bas, et il ne doit pas t’attraper
shape-name =
    { $shape ->
        [square] carrés
        [tiles] blocs
        [hex] hexagones
        [triangle] triangles
        [circle] cercles
        [cube] cube
       *[other] { $shape }
    }
algorithm-name =
    { $algorithm ->
        [backtracker] retour arrière
        [hunt-and-kill] chasse
        [growing-tree] arbre croissant
        [prim] Prim
        [kruskal] Kruskal
        [wilson] Wilson
        [aldous-broder] Aldous-Broder
        [eller] Eller
        [sidewinder] serpentin
        [binary-tree] arbre binaire
        [division] division
       *[other] { $algorithm }
    }
solver-name =
    { $solver ->
        [dijkstra] Dijkstra
        [bfs] en largeur
        [astar] A*
        [dead-end-fill] bouche-impasses
        [wall-follower] main au mur
        [tremaux] Trémaux
        [flood-fill] inondation
       *[other] { $solver }
    }
algorithm-summary =
    { $algorithm ->
        [backtracker] Creuse au hasard, et ne recule qu’une fois coincé.
        [hunt-and-kill] Creuse jusqu’à être coincé, puis cherche où reprendre depuis le haut.
        [growing-tree] Tient une liste de cases actives, et pousse depuis celle qu’il choisit.
        [prim] S’étend peu à peu, en ajoutant au hasard une case de sa lisière.
        [kruskal] Prend les murs au hasard, et ouvre ceux qui séparent deux zones isolées.
        [wilson] Erre jusqu’au labyrinthe, puis creuse ce trajet sans ses boucles.
        [aldous-broder] Erre partout, et ouvre un mur dès qu’il entre dans une case neuve.
        [eller] Avance ligne par ligne, en retenant juste quelles cases sont reliées.
        [sidewinder] Coupe chaque ligne en tronçons, et ouvre une descente dans chacun.
        [binary-tree] Joue chaque case à pile ou face : ouvrir à droite, ou vers le bas.
        [division] Coupe une salle par un mur à une porte, puis recoupe chaque moitié.
       *[other] { "" }
    }
solver-summary =
    { $solver ->
        [dijkstra] Examine toujours la case la moins coûteuse à atteindre.
        [bfs] S’étend depuis le départ, un coup plus loin à chaque tour.
        [astar] Va d’abord là où chemin fait plus distance restante donne le moins.
        [dead-end-fill] Bouche toutes les impasses, jusqu’à ne laisser que le chemin.
        [wall-follower] Garde la main gauche sur le mur.
        [tremaux] Marque son passage à la craie, et recule quand rien n’est nouveau.
        [flood-fill] Vise l’arrivée sans penser aux murs inconnus, et recalcule à chacun.
       *[other] { "" }
    }

## menus

menu-back = Retour
menu-stars = Étoiles
menu-stars-of = { $stars } sur { $most }
menu-stars-won =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur 3
menu-key-quit = quitter
welcome-story = La lampe du Vieil If s’est éteinte. Il faudra quelqu’un de tout petit pour la rallumer.
welcome-adventure = Partir à l’aventure
welcome-maze = Juste un labyrinthe
title-adventure = Aventure
title-adventure-premise = La lampe du Vieil If s’est éteinte. Va la rallumer.
title-play = Jouer
title-play-hint = Facile, À tâtons, Chrono, course, poursuite ou énigme.
title-daily = Défi du jour
title-daily-hint = Nouveau chaque jour, et le même pour tous.
title-together = Ensemble
title-together-hint = Défie tes amis, ou fuyez les renards à deux.
title-settings = Réglages
title-settings-hint = Le son, les commandes et la vue.
title-next-stage = { stage-title }.
title-next-level = Niveau { $level } : { $name }.
title-back-to = Reprendre : { $game }.
title-continue = Continuer
title-resume = Reprendre
title-help = Aide
title-help-hint = Comment jouer.
title-quit = Quitter
title-quit-hint = La partie en cours est gardée.
title-name = Hedgerow
more-journey = Voyage
more-journey-hint = Les quarante niveaux classiques, puis d’autres sans fin.
more-custom = Sur mesure
more-custom-hint = Forme, taille et contour au choix.
more-editor = Éditeur
more-editor-hint = Dessine un labyrinthe ou une énigme, et défie un ami.
more-watch = Spectacle
more-watch-hint = Regarde des labyrinthes naître et se résoudre.
more-unfinished = Parties en cours
more-unfinished-hint = Chacune t’attend là où tu l’as laissée.
more-title = Autres jeux
more-hint = Une expédition, et le voyage classique.
modes-title = Choisis un mode
modes-puzzle-hint = Clés, leviers, glace, Minotaure ou haies vives. Sans chrono.
modes-best = Record { $score }
modes-rivals = Choisis un rival
modes-puzzles = Choisis une énigme
modes-making = Une énigme pousse
modes-making-line = Les plus dures prennent quelques secondes.
two-or-gamepads = { $seating } Ou prenez chacun une manette.
two-race-for-two = Course à deux
two-race-hint = À égale distance de la sortie. En trois courses gagnantes.
two-chase-for-two = Poursuite à deux
two-chase-hint = Partagez les baies, les vies et le score.
two-need-controls = Pour jouer à deux sur cet écran, il faut un clavier ou deux manettes.
two-need-sight = À l’oreille, on ne peut pas jouer à deux sur un clavier.

## own

own-gardens = Tes jardins
own-gardens-hint = Range des plateaux sur une carte, et partage-la.
own-new = Nouveau jardin
own-unnamed = Mon jardin
own-boards =
    { $boards ->
        [0] Il n’a pas encore de plateau.
        [one] Il a { $boards } plateau.
       *[other] Il a { $boards } plateaux.
    }
own-title = Ton jardin
own-play = Jouer
own-name = Nom
own-name-hint = { $letters } lettres au plus.
own-look = Décor
own-add-draft = Ajouter le brouillon
own-add-draft-hint = Le dessin de l’éditeur se place après le dernier plateau.
own-add-maze = Ajouter le labyrinthe
own-board = Plateau
own-place = { $board } sur { $boards }
own-move = Déplacer
own-move-value = avant, après
own-move-hint = Il change de place avec le plateau d’avant, ou celui d’après.
own-edit = Éditer une copie
own-edit-hint = Le plateau devient le brouillon de l’éditeur.
own-remove = Retirer
own-remove-hint = Enlève ce plateau du jardin.
own-delete = Supprimer le jardin
own-sure = Vraiment ?
own-sure-hint = Appuie encore, et il disparaît pour de bon.
own-share = Partager un lien
own-share-hint = Tout le jardin tient dans le lien.
own-save = Enregistrer
own-save-hint = Il s’ouvre comme tout fichier de labyrinthe.
own-share-link = Avec ce lien, tes amis reçoivent ton jardin et sa carte, dans le navigateur ou dans un terminal.
own-share-code = Tes amis reçoivent ton jardin en donnant ceci à hedgerow play, ou en le mettant après le # de l’adresse du jeu en ligne.
own-plain-maze = Un labyrinthe
own-board-of = Plateau { $board } sur { $boards }.
own-board-title = { $garden }, plateau { $board }
own-next-board = Plateau suivant
own-all-won = Tu as gagné tous les plateaux de ce jardin.
own-error-damaged = ce jardin est abîmé ou incomplet ; redemande-le
own-error-newer = ce jardin vient d’un Hedgerow plus récent ; mets le jeu à jour pour l’ouvrir
own-error-line = la ligne { $line } de ce jardin est incompréhensible
own-error-empty = ce jardin n’a aucun plateau
own-error-name = le nom d’un jardin tient sur une ligne de texte simple, de { $letters } lettres au plus
own-error-too-long = le lien ou le fichier d’un jardin fait 64 Kio au plus
own-error-too-many = un jardin contient { $boards } plateaux au plus
own-error-bad-board = le plateau { $board } de ce jardin n’est pas un code de labyrinthe
own-error-large-board = le plateau { $board } est trop grand pour un jardin, qui accepte { $cells } cases au plus
own-error-twice = le jardin l’a déjà : c’est le plateau { $board }

## page

page-description = Aide un loir à traverser neuf jardins de labyrinthes pour rallumer la lampe du Vieil If.
page-preview = Un loir avec sa lanterne, devant un labyrinthe de haies et un grand if dont la lampe est éteinte.
page-loading = Les haies poussent…
page-needs-script = Hedgerow a besoin de JavaScript.
page-maze = Le labyrinthe
page-score = Score
page-speech = Autour de toi
page-copyable = Texte à copier
page-close = Fermer
page-cannot-start = Hedgerow n’a pas pu démarrer ({ $cause }). Il lui faut un navigateur récent, et un serveur web plutôt qu’un fichier.
toolbar = Barre d’outils
toolbar-by-ear = Jouer à l’oreille
toolbar-menu = Menu
toolbar-back = Retour
toolbar-copy = Copier le lien
toolbar-files = Fichiers
toolbar-mute = Muet
toolbar-about = Infos
files-link = Lien vers ce labyrinthe
files-svg = Télécharger en SVG
files-png = Télécharger en PNG
files-print = Imprimer
files-print-answer = Imprimer avec la solution
files-answer-cost = Avec sa solution, un labyrinthe ne rapporte qu’une étoile aujourd’hui.
files-licences = Licences
files-shop-html = L’<a href="print.html">imprimerie</a> fait des fiches pour la classe, et des livres.
files-no-maze = Commence d’abord un labyrinthe.
files-hidden-map = Une copie de ce labyrinthe trahirait le chemin. Trouve d’abord la sortie.
files-too-large-to-print = Ce labyrinthe est trop grand pour une page. Télécharge-le en SVG.
files-photograph = Photographier un labyrinthe…
files-open = Ouvrir un labyrinthe…
files-kinds = Du texte, une image, un labyrinthe micromouse ou une carte de jeu. Tu peux aussi déposer le fichier sur la page.
photo-title = Ton image
photo-canvas = L’image. Pour placer le départ ou l’arrivée, déplace-toi avec les flèches et appuie sur Entrée.
photo-solve = Résoudre
photo-play = Jouer
photo-choose-ends = Départ, arrivée
photo-unread = impossible de le lire ici. Vérifie la connexion, ou essaie un fichier plus petit.
photo-looking = On cherche le labyrinthe…
photo-tap-ends = Touche le départ, puis l’arrivée.
photo-tap-goal = Maintenant, touche l’arrivée.
photo-no-way = Aucun chemin ne relie ces deux points. { photo-tap-ends }
photo-found = Trouvé : du point vert au point rouge.
photo-solved = Le chemin est tracé en rouge.

## party

party-open = Ouvrir un salon
party-open-hint = Une course en classe ou en famille, chacun son écran.
party-join = Rejoindre un salon
party-join-hint = Tape le code affiché par l’hôte.
party-in-terminal = Pour jouer en réseau, lance `hedgerow room`. Les autres lancent alors `hedgerow join`, ou prennent un navigateur.
party-code = Code
party-type-code = Tape les { $letters } lettres de l’écran de l’hôte.
party-not-a-code = Ce n’est pas un code de salon. Un code a { $letters } lettres, sans voyelle.
party-knocking = On frappe à { $code }…
party-room = Salon { $code }
party-join-at = Rendez-vous sur { $address }
party-scan = Scanne et entre
party-loopback = Seul cet ordinateur peut entrer. Pour ouvrir aux autres, relance avec :
party-serve-command = hedgerow serve --host 0.0.0.0
party-room-command = hedgerow room --host 0.0.0.0
party-start = Lancer
party-start-hint = Qui arrive plus tard joue la manche suivante.
party-nobody-yet = Il n’y a encore personne.
party-host-plays = Je joue aussi
party-host-plays-hint = Cet écran montre alors ton parcours.
party-rounds = Manches
party-rounds-hint = Leur nombre, leur difficulté, leur genre.
party-players = Joueurs
party-players-hint = Verrouille le salon, permets les noms libres, ou retire quelqu’un.
party-players-locked = { $players }, verrouillé
party-you-are = Tu es { $name }, { $animal }
party-wait-for-host = La première manche commence bientôt.
party-name = Nom
party-name-hint = Tout le monde le voit. { $letters } lettres au plus.
party-hedgehog = le hérisson
party-owl = le hibou
party-fox = le renard
party-badger = le blaireau
party-dormouse = le loir
party-micromouse = la microsouris
party-and-more = et { $count } de plus
party-how-many = Nombre
party-how-many-hint = Les genres choisis alternent.
party-difficulty = Difficulté
party-difficulty-hint = « Douce » convient aux plus jeunes.
party-gentle = Douce
party-middling = Moyenne
party-hard = Corsée
party-race = Course
party-race-rule = Atteins la sortie avant les autres.
party-torch = À la torche
party-torch-rule = Trouve la sortie dans le noir avant les autres.
party-puzzle = Énigme
party-puzzle-rule = Sors en un minimum de coups. La vitesse ne compte pas.
party-inside = De l’intérieur
party-inside-rule = Te voilà entre les haies. Sors avant les autres.
party-guide = Guide
party-guide-rule = À deux : l’un est dedans, l’autre a la carte.
party-lock = Verrouillé
party-lock-hint = Plus personne ne peut entrer.
party-typed-names = Noms libres
party-typed-names-hint = Chacun peut taper un nom à la place de celui qu’il a reçu.
party-remove = retirer
party-remove-again = encore : retirer
party-remove-hint = Choisis deux fois quelqu’un pour le retirer.
party-away = hors ligne
party-round-title = { $round }/{ $rounds } { $kind }
party-home = Arrivés
party-time-up = Temps écoulé.
party-coming-home = Tu y es !
party-you-are-home = Tu y es, en { $result } ! Les autres arrivent.
party-late = Tu joueras dès la prochaine manche.
party-hedges-hidden = Les haies restent cachées jusqu’à la fin de la manche.
party-redialling = Connexion perdue. Ta place est gardée en attendant…
party-guided-by = { $name } a la carte. Écoute, et guette ses signaux.
party-you-guide = Tu as la seule carte. Guide { $name } : parle, ou envoie des signaux.
party-partner-away = Ton binôme est hors ligne.
party-pair-home = Ton duo est arrivé en { $result } !
party-key-stop = stop
party-signalled = Ton signal : { $signal }.
party-signal-stop = Stop !
party-signal-ahead = Tout droit !
party-signal-left = À gauche !
party-signal-right = À droite !
party-signal-round = Demi-tour !
party-signal-point = Ton guide dit : { $point }.
party-round-won = { $name } gagne la manche en { $result }.
party-pair-won = { $runner } et { $guide } gagnent la manche en { $result }.
party-nobody-home = Personne n’est arrivé cette fois.
party-your-round = Tu marques { $points }, soit { $total } en tout.
party-your-miss = Pas de sortie cette fois. Tu as { $total } en tout.
party-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
party-next-round = Manche suivante
party-to-podium = Au podium
party-winner = { $name } gagne !
party-you-win = Tu gagnes !
party-hedges-win = Les haies gagnent !
party-your-total = Ton total : { $points }.
party-results = Garder les résultats
party-results-hint = Les points et les temps de tous, en fichier CSV.
party-results-saved = Les résultats sont dans { $file }.
party-results-unsaved = Impossible d’enregistrer les résultats : { $cause }
party-again = Nouvelle partie
party-again-hint = Avec les mêmes joueurs. Les scores repartent de zéro.
party-table-name = Nom
party-table-points = Points
party-table-round-points = Points manche { $round }
party-table-round-seconds = Secondes manche { $round }
party-table-round-moves = Coups manche { $round }
party-goes-on = Pendant ce temps, la manche continue.
party-stay = Rester
party-end-round = Finir la manche
party-end-round-hint = Qui n’est pas à l’arrivée n’y marque rien.
party-leave = Quitter le salon
party-close = Fermer le salon
party-close-again = Encore pour fermer
party-close-hint = C’est fini pour tout le monde.
party-left-title = Tu n’es plus dans le salon
party-not-in-title = Impossible d’entrer
party-try-again = Réessayer
party-no-server-in-page = Aucun serveur de salons ne répond ici. Pour les salons, ce site doit être servi par `hedgerow serve` ; un simple hébergeur suffit au reste du jeu.
party-no-server = Aucun serveur de salons ne répond à cette adresse.
party-lost = Le serveur est injoignable. Tes parties et tes sauvegardes sont intactes.
party-no-room = Il n’y a pas de salon { $code }. Vérifie le code auprès de l’hôte.
party-room-gone = Le salon a disparu, car son serveur s’est arrêté. Tes parties et tes sauvegardes sont intactes.
party-locked = L’hôte a verrouillé ce salon.
party-room-full = Ce salon est complet : il a { $players } places.
party-server-full = Le serveur n’a plus de place pour l’instant. Réessaie plus tard.
party-one-room = Ce serveur n’a qu’un salon, et n’en ouvre pas d’autre. Rejoins-le avec son code.
party-too-many-tries = Trop de codes ont été essayés d’ici. Attends un peu, puis réessaie.
party-removed = L’hôte t’a fait sortir du salon.
party-closed = Le salon a fermé.
party-idle = Le salon a fermé, car il ne s’y passait plus rien depuis longtemps.
party-elsewhere = Ta place est maintenant dans une autre fenêtre.
party-flooding = Cet appareil a envoyé trop de données au salon, et a été déconnecté.
party-other-version = Le serveur a une autre version de Hedgerow. Recharge la page, ou mets le jeu à jour.
files-plain-http = En simple http, le navigateur peut bloquer un SVG. PNG et Imprimer marchent comme d’habitude.
print-plain-http = En simple http, le navigateur peut bloquer un PDF. Autorisez-le dans les téléchargements, ou utilisez Imprimer.

## play

play-compass = E SE S SO O NO N NE
play-key-next-level = niveau suivant
play-unfinished = Parties en cours
play-origin-with-ghost = { $maze }, avec un fantôme.
play-origin = { $maze }.
play-from-a-file = Labyrinthe d’un fichier
play-up-down = Haut/Bas
play-left-right = Gauche/Droite
play-key-change = changer
play-key-pan = défiler
play-key-zoom-in = zoomer
play-key-zoom-out = dézoomer
play-key-back = retour
play-key-unmute = son
play-key-mute = muet
play-key-help = aide
play-leaving = Quitter ?
play-quit = Quitter
play-quit-hint = La partie en cours est gardée.
play-stay = Jouer encore
play-keys-hint = Change-les si elles ne vont pas à ton clavier.
play-key-stay = jouer encore
play-offer-solution-by-tap = Voir la solution et perdre la partie ? Touche encore Solution.
play-offer-solution = Voir la solution et perdre la partie ? Entrée la montre.
play-clock-runs = Le chrono tourne toujours.
play-drag-the-cube = Fais glisser pour tourner le cube.
play-arrows = Flèches
play-key-resume = reprendre
play-key-first-player = joueur 1
play-key-second-player = joueur 2
play-key-go-turn = aller, virer
play-key-move = aller
play-key-pause = pause
play-key-solution = solution
play-key-map = carte
play-key-new-maze = nouveau
play-key-above = dessus
play-key-inside = dedans
play-key-generate = générer
play-key-about = infos
play-how-to-drag = Glisse le doigt pour rouler.
play-how-to-roll = Roule avec les flèches.
play-how-to-swipe = Glisse le doigt pour avancer.
play-how-to-walk = Avance avec les flèches.
play-solution-hint = Il faudra confirmer, car la voir fait perdre la partie.
play-go-inside = Vue de dedans
play-go-above = Vue de dessus
play-cube-has-no-inside = Le cube ne se voit que de l’extérieur.
play-tip-cube = Franchis une arête, et le cube tourne avec toi.
play-tip-cube-by-mouse = Le cube tourne avec toi. Fais glisser le ciel pour en faire le tour.
play-tip-cube-by-touch = Le cube tourne avec toi. Glisse deux doigts pour en faire le tour.
play-tip-bridges = À un pont, va tout droit : par-dessus ou par-dessous.
play-yews-too-tall = Les ifs sont trop hauts pour voir par-dessus.
play-seen-from-above = Ce labyrinthe compte comme vu de dessus. Un nouveau repart de zéro.
play-paused = En pause
play-game = Partie
play-resume = Reprendre
play-settings = Réglages
play-keys = Touches
play-game-waits = Cette partie t’attendra.
play-edit = Éditer
play-edit-hint = Retour à l’éditeur.
play-game-at = { $name }, à { $time }
play-key-choose = choisir
play-key-menu = menu
play-seating = Le joueur 1 se dirige avec { $keys }, le joueur 2 avec les flèches.
play-slip = Fausse manœuvre ? { $key } te ramène à ta partie.
play-left-here = Tu as laissé une partie ici : { $game }. { $key } la reprend.
play-slant = { $key } va en { $way }.
play-locked = Cette porte est fermée. Va chercher la clé { $letter }.
play-tip-helped = Tu as vu la solution : aujourd’hui, ce labyrinthe vaut une étoile.
play-tip-gliding = Trouve la sortie. Un seul appui te mène jusqu’au prochain carrefour.
play-key-go-on = continuer
play-key-retry = rejouer
play-left-journey = Ce labyrinthe est hors du voyage. Le niveau { $number } t’attend dans le menu.
play-moves = Coups
play-ghost = Fantôme
play-retry = Rejouer
play-this-one-waits = Celui-ci t’attendra.
play-time = Temps
play-retry-hint = Le même labyrinthe, depuis le départ.
play-new-maze = Nouveau labyrinthe
play-new-maze-hint = Un autre du même genre.
play-long-code = { $start }... ({ $length } signes)
play-code = Code
play-menu = Menu
play-tip-inside = Haut pour avancer, gauche et droite pour tourner. La sortie luit au loin.
play-tip-ghost = Un fantôme part en même temps que toi. Sors avant lui.
play-too-large-to-save = Labyrinthe trop grand pour un code : la partie ne sera pas sauvegardée.
play-summary-won = Gagné
play-summary-lost = Perdu
play-summary-quit = Quitté
play-summary-no-code = (trop grand pour un code)
play-move-count =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
play-facing = Cap
play-door = Portail
play-berries = Baies
play-berries-first = Ramasse d’abord toutes les baies.

## print

print-description = Des labyrinthes à imprimer : une fiche, une fiche par enfant de la classe, ou un livre.
print-page-title = Imprimerie · Hedgerow
print-heading = Imprimerie
print-play = Jouer à Hedgerow
print-choices = Options
print-start = Pour commencer
print-sheet = Une fiche
print-sheet-help = un labyrinthe et sa solution
print-class = Une classe
print-class-help = une fiche par enfant
print-book = Un livre
print-book-help = à offrir ou à vendre
print-from-game = Voici le labyrinthe de votre partie.
print-forget = En créer plutôt un autre
print-names = Prénoms
print-names-example =
    Zoé
    Mathéo
    Amina
print-names-help = Un par ligne, ou collez les colonnes d’un tableur. Vous pouvez aussi déposer un fichier CSV ici. Les prénoms ne quittent jamais ce navigateur et sont oubliés à la fermeture de l’onglet.
print-open-list = Ouvrir une liste…
print-table = La liste en tableau
print-takes-headings = La première ligne contient les en-têtes
print-count = Nombre de labyrinthes
print-author = Auteur
print-difficulty = Difficulté
print-last-maze = Dernier labyrinthe
print-theme = Dessins à colorier
print-no-theme = Aucun
print-own-errands = Mes propres missions
print-errands = Missions
print-errands-help = Elles alternent. Pour une classe, { "{" }name{ "}" } est le prénom de chaque enfant.
print-errand-start = Au départ
print-errand-goal = À l’arrivée
print-errand-line = Légende
print-errand-example = Aide le Hérisson à trouver la pomme.
print-remove = Retirer
print-add-errand = Ajouter une mission
print-add-errand-picture = Ajouter vos images…
print-your-pictures = Vos images
print-our-pictures = Celles du jardin
print-save = Enregistrer
print-open = Ouvrir…
print-start-again = Recommencer
print-undo = Retrouver mon travail
print-kind = Type de labyrinthe
print-plain = Trouver le chemin
print-lessons = Pour apprendre
print-spell = Épeler un mot ou une phrase
print-alphabet = Suivre l’alphabet
print-count-in = Compter par bonds
print-add = Additions
print-subtract = Soustractions
print-multiply = Tables de multiplication
print-divide = Divisions
print-puzzles = Énigmes
print-also = Alterner avec d’autres types
print-spelling = Texte à épeler
print-spelling-help = Plusieurs lignes alternent. Pour une classe, { "{" }name{ "}" } est le prénom de chaque enfant.
print-spelling-example = papillon
print-steps = Bonds de
print-steps-help = par exemple 7, ou 2, 5, 10
print-range = Nombres jusqu’à
print-range-help = par exemple 20, ou 10-20
print-tables = Tables
print-tables-help = par exemple 7, ou 2-9, ou 2, 5, 10
print-shapes = Formes
print-bridges = Ponts
print-bridges-help = Les chemins passent les uns par-dessus les autres.
print-bridges-usual = Si la difficulté l’exige
print-bridges-never = Aucun
print-bridges-few = Quelques-uns
print-bridges-many = Beaucoup
print-bridges-most = Le plus possible
print-bridges-need-squares = Les ponts demandent des carrés. Cochez Carrés, ou retirez les ponts.
print-cube-has-no-outline = Un cube ne peut pas avoir de contour. Choisissez une autre forme, ou aucun contour.
print-lesson-with-bridges = Un exercice ne laisse pas de place aux ponts. Retirez-les, ou alternez avec des labyrinthes simples.
print-shapes-help = Si rien n’est coché, l’imprimerie choisit ce qui convient au livre.
print-outline = Contour
print-no-outline-choice = Aucun
print-pictures = Images
print-a-word = Un mot
print-each-name = Le prénom de chaque enfant
print-each-name-needs-class = Le prénom de chaque enfant (avec Une classe)
print-word = Le mot
print-word-example = SALUT
print-add-picture = Ajouter vos silhouettes…
print-paper = Papier
print-letter = Lettre US
print-6x9 = 6 × 9 po
print-8x10 = 8 × 10 po
print-8-5x11 = 8,5 × 11 po
print-170x240 = 170 × 240 mm
print-other-size = Autre format
print-size = Format
print-size-help = 7x10 ou 210x210mm
print-per-page = Labyrinthes par page
print-language = Langue
print-title = Titre
print-black-ink = Encre noire seulement
print-more = Plus d’options
print-paperback = Un livre broché à vendre, avec couverture complète
print-stock = Impression
print-stock-white = Noir, sur papier blanc
print-stock-cream = Noir, sur papier crème
print-stock-colour = Couleur standard
print-stock-premium = Couleur premium
print-wall-width = Épaisseur des murs en mm
print-fonts = Polices de tout le texte
print-cover = Une couverture en première page
print-title-page = Une page de titre
print-answers-at-back = Solutions à la fin
print-bound = Pages en vis-à-vis, avec marge de reliure
print-copyright = Page de copyright
print-codes = Imprimer le code de chaque labyrinthe
print-ratings = Imprimer la difficulté de chaque labyrinthe
print-name-lines = Une ligne pour écrire son nom
print-swap-ends = Inverser le départ et l’arrivée
print-margin = Marge en mm
print-first-number = Numéro du premier labyrinthe
print-answers-per-page = Solutions par page
print-usual = Par défaut
print-seed = Graine
print-seed-help = La même graine et les mêmes options redonnent les mêmes labyrinthes.
print-own-words = Vos propres textes
print-own-words-help = un par ligne, par exemple : maze = Jeu { "{" }n{ "}" }
print-add-font = Ajouter une police…
print-downloads = Téléchargements
print-opening = L’imprimerie ouvre ses portes…
print-progress = Labyrinthes créés
print-print = Imprimer
print-see-pages = Pages ↓
print-needs-script = L’imprimerie a besoin de JavaScript.
print-pages = Pages
print-answers = Solutions
print-the-cover = Couverture
print-warnings = Avertissements
print-download-cover = Télécharger la couverture
print-zoom = Une page agrandie
print-close = Fermer
print-as-name = Prénom
print-as-level = Niveau
print-idle-swap = Sans effet : une énigme a son propre départ et sa propre arrivée.
print-idle-name-lines = Sans effet : la place manque quand plusieurs labyrinthes partagent une page.
print-idle-author = Non imprimé : activez une couverture ou une page de titre, dans Plus d’options.
print-idle-last-maze = Sans effet : le livre n’a qu’un labyrinthe.
print-idle-wall-width = Sans effet : les blocs n’ont pas de murs fins.
print-idle-outlines = Sans effet tant qu’aucune image n’est choisie.
print-theme-name =
    { $theme ->
       *[garden] Les six jardins
        [cottage] Le jardin fleuri
        [walled] Le jardin clos
        [winter] L’hiver
        [labyrinth] Le vieux labyrinthe
        [wood] Le bois
        [night] La nuit
    }
print-puzzle =
    { $genre ->
       *[keys] Clés et portes
        [levers] Leviers
        [ice] Glace
        [minotaur] Le Minotaure
        [growth] Haies vives
    }
print-first-maze = Premier labyrinthe
print-shape =
    { $shape ->
       *[square] Carrés
        [circle] Cercles
        [hex] Hexagones
        [triangle] Triangles
        [tiles] Blocs
        [cube] Un cube à plier
    }
print-picture =
    { $picture ->
        [heart] Cœur
        [star] Étoile
        [diamond] Losange
        [ring] Anneau
        [tree] Arbre
        [cat] Chat
       *[other] { $picture }
    }
print-download =
    { $start ->
       *[sheet] Télécharger la fiche
        [class] Télécharger les fiches
        [book] Télécharger le livre
    }
print-download-answers =
    { $start ->
        [sheet] Télécharger la solution
       *[other] Télécharger les solutions
    }
print-file-name =
    { $start ->
       *[sheet] labyrinthe
        [class] labyrinthes-classe
        [book] livre-labyrinthes
    }
print-answers-file-name = { $name }-solutions
print-cover-file-name = { $name }-couverture
print-making = Création des labyrinthes…
print-no-pages = Pas encore de pages.
print-mazes =
    { $mazes ->
        [one] { $mazes } labyrinthe
       *[other] { $mazes } labyrinthes
    }
print-on-pages =
    sur { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }
print-ready = C’est prêt : { print-mazes }, { print-on-pages }.
print-ready-for-class =
    C’est prêt : { $names ->
        [one] { $names } prénom
       *[other] { $names } prénoms
    }, { print-on-pages }.
print-page = Page { $page }
print-page-of-mazes = Page { $page } des labyrinthes
print-page-of-answers = Page { $page } des solutions
print-maze-number = labyrinthe { $number }
print-shuffle = Changer
print-shuffle-one = Changer : { $name }
print-column = Colonne { $number }
print-column-as-name = Prénom pris dans { $column }
print-column-as-level = Niveau pris dans { $column }
print-names-from = À imprimer : { $columns }.
print-levels-from = Niveaux pris dans : { $column }.
print-table-help =
    { $columns ->
        [one] { "" }
       *[other] Touchez pour choisir parmi les { $columns } colonnes.
    }
print-rows-not-shown =
    Il y a encore { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }.
print-level-for = Difficulté pour { $group }
print-level-for-group = Difficulté pour le groupe { $group }
print-level-for-no-group = Difficulté pour les enfants sans groupe
print-and-more =
    { $items } et { $more ->
        [one] { $more } autre
       *[other] { $more } autres
    }
print-unranked-groups = Choisissez une difficulté pour chacun de ces groupes : { $groups }.
print-unused-rows = Lignes non utilisées : { $rows }.
print-shortened-lines = Pour ces lignes, seul le prénom est imprimé : { $lines }.
print-no-names = Saisissez ou collez les prénoms des enfants, un par ligne.
print-unclear-names = Quelle colonne contient les prénoms ? Cochez Prénom au-dessus d’elle dans le tableau.
print-unclear-groups = Plusieurs colonnes pourraient fixer la difficulté. Cochez Niveau au-dessus de la bonne.
print-too-many-names = Une liste de classe est limitée à { $limit } prénoms.
print-too-many-columns = Une liste de classe est limitée à { $limit } colonnes.
print-open-quote = La ligne { $line } ouvre un guillemet qui masque les lignes suivantes. Fermez-le ou retirez-le.
print-wide-row = La ligne { $line } a plus de cellules qu’il n’y a d’en-têtes. Mettez entre guillemets droits tout nom contenant une virgule.
print-second-table = La ligne { $line } commence un second tableau. Collez-en un seul à la fois.
print-nameless = La ligne { $line } n’a pas de prénom. Saisissez-en un, ou retirez-la.
print-not-a-name = La ligne { $line } contient « { $text } », qui n’est pas un prénom. Corrigez-la, ou choisissez une autre colonne.
print-file-note = { $file } : { $note }.
print-file-fault = { $file } : { $fault }
print-list-opened = liste ouverte
print-font-added = cette police sert à tout texte dont elle a les lettres
print-picture-added = choisissez cette image pour une mission
print-opened-in-part = ouvert, mais avec des options que l’imprimerie ne peut pas afficher. `hedgerow book` l’imprime en entier
print-file-too-large = Un tel fichier est limité à { $limit } Mio. Choisissez-en un plus petit.
print-not-text = Ce n’est pas du texte Unicode. Copiez ses colonnes et collez-les sous Prénoms, ou enregistrez-le en CSV UTF-8.
print-not-a-font = Ce n’est pas une police TrueType ou OpenType. Choisissez un fichier .ttf ou .otf.
print-not-a-picture = Cette image est illisible. Enregistrez-la en PNG, JPEG ou SVG.
print-damaged-picture = Cette image est incomplète ou abîmée. Téléchargez-la ou exportez-la de nouveau, ou choisissez-en une autre.
print-large-picture = Image inutilisable : { $cause }. Exportez-la en PNG plus petit.
print-no-such-file = Le fichier « { $name } » est introuvable. Ajoutez-le de nouveau, ou choisissez-en un autre.
print-not-saved = Ce n’est pas un livre enregistré. Choisissez le fichier obtenu avec Enregistrer.
print-damaged-save = Ce livre enregistré est incomplet ou abîmé. Ouvrez-en une autre copie.
print-newer-save = Ce livre vient d’un Hedgerow plus récent. Rechargez la page en étant en ligne, puis rouvrez-le.
print-large-save = Un livre enregistré est limité à { $limit } Mio. Utilisez moins d’images, ou de plus petites.
print-not-kept = Ce navigateur perdra votre travail si la page est rechargée. Appuyez sur Enregistrer pour le garder dans un fichier.
print-no-outline = Impossible d’en tirer un contour : { $cause }.
print-narrow-cells = Dans { print-mazes }, les passages sont trop étroits pour un crayon. Choisissez une difficulté moindre, un mot plus court, un papier plus grand ou moins de labyrinthes par page.
print-small-labels = Dans { print-mazes }, les lettres ou les nombres sont trop petits pour un enfant. Baissez la difficulté, ou mettez-en moins par page.
print-harder = Pour { print-mazes }, la difficulté dépasse votre choix, car le contour ou l’exercice demande de la place. Pour la baisser, choisissez un mot plus court ou un contour plus simple.
print-easier = Pour { print-mazes }, la difficulté est inférieure à votre choix, car le tracé serait trop fin pour un crayon. Choisissez un papier plus grand, ou mettez-en moins par page.
print-long-codes = Pour { print-mazes }, le code est trop long et n’est pas imprimé. Pour n’imprimer aucun code, désactivez-les dans Plus d’options.
print-unprinted-size = Amazon KDP n’imprime que des pages de 4 à 8,5 pouces de large et de 6 à 11,69 de haut. Choisissez un autre papier, sauf si votre imprimeur accepte celui-ci.
print-too-short = Amazon KDP exige { $least } pages pour un tel livre, et celui-ci en a { $pages }. Pour l’y vendre, demandez plus de labyrinthes.
print-too-long = Amazon KDP imprime jusqu’à { $most } pages pour un tel livre, et celui-ci en a { $pages }. Demandez moins de labyrinthes, ou mettez-en plus par page.
print-small-type = Certains textes sont sous les 7 points exigés par Amazon KDP. Mettez moins de labyrinthes par page, ou raccourcissez les lignes longues.
print-thin-walls = Amazon KDP exige des traits de 0,27 mm. Épaississez les murs dans Plus d’options.
print-unprintable-names = Ce navigateur n’a pas de police pour ces prénoms, qui manquent donc sur leurs fiches : { $names }. Vous pouvez en ajouter une dans Plus d’options.
print-narrow-margin = Les services d’impression à la demande refusent les marges de moins de { $least } mm. Élargissez la vôtre dans Plus d’options.
print-cannot-load = L’imprimerie n’a pas pu se charger. Vérifiez la connexion et rechargez la page.
print-stopped = L’imprimerie s’est arrêtée ({ $cause }). Rechargez la page.
print-failed = Création impossible : { $cause }. Revenez sur votre dernier choix.
print-type-number = { $field } : saisissez un nombre de { $least } à { $most }.
print-type-whole-number = { $field } : saisissez un nombre entier de { $least } à { $most }.
print-wide-walls = Des murs si épais ne laissent aucun passage. Amincissez-les dans Plus d’options, ou baissez la difficulté.
print-errand-count = Un livre compte de 1 à { $most } missions. Ajoutez-en une, ou choisissez d’autres dessins à colorier.
print-unsuited-shape = Ce type d’énigme n’existe pas avec la forme « { $shape } ». Choisissez-en une autre.
print-no-word = Saisissez un mot pour le contour.
print-no-font = Ce navigateur n’a pas de police pour « { $letter } ». Ajoutez-en une dans Plus d’options.
print-not-one-line = Un titre ou une ligne de texte ne peut contenir ni tabulation ni saut de ligne. Refaites la saisie.
print-long-line = Un titre ou une ligne de texte compte au plus { $most } caractères. Raccourcissez votre texte.
print-copyright-lines = Une page de copyright compte au plus { $most } lignes. Regroupez-en ou retirez-en.
print-bad-paper = Saisissez le format en pouces, comme 7x10, ou en millimètres, comme 210x210mm.
print-page-side = Une page mesure de { $least } à { $most } mm de côté. { print-bad-paper }
print-wide-margin = La marge ne peut dépasser un cinquième du petit côté de la page. Réduisez-la dans Plus d’options.
print-no-room = La place manque sur la page. Choisissez un papier plus grand, une marge plus petite ou moins de labyrinthes par page.
print-too-many-pages = Un livre est limité à { $limit } pages, et celui-ci en a { $pages }. Demandez moins de labyrinthes, ou mettez-en plus par page.
print-too-many-cells = Ces contours sont trop fins pour autant de labyrinthes. Demandez-en moins.
print-too-few-mazes = Ces options n’ont donné que { print-mazes }. Demandez-en moins, ou de plus difficiles.
print-no-way = Ce labyrinthe est sans issue et ne peut pas être imprimé ici. Créez-en plutôt un autre.
print-no-class = { "{" }name{ "}" } représente le prénom de chaque enfant : commencez donc par Une classe.
print-bad-spelling = Saisissez un texte à épeler, de { $most } lettres au plus par ligne.
print-bad-step = Saisissez la taille des bonds, de 1 à { $most }, par exemple 2, ou 2, 5, 10.
print-bad-tables = Saisissez des tables de 1 à { $last }, par exemple 7, ou 2-9, ou 2, 5, 10.
print-bad-range = Saisissez un intervalle dont le maximum va de { $least } à { $most }, par exemple 20, ou 10-20.
print-no-room-for-lesson = Aucun labyrinthe de ce type n’a assez de place pour l’exercice. Choisissez-en un plus difficile, ou une autre forme.
print-bad-phrase = La ligne { $line } de vos propres textes doit être une seule ligne courte, par exemple : maze = Jeu { "{" }n{ "}" }
print-no-such-phrase = Ligne { $line } de vos propres textes : aucun texte ne s’appelle { $key }. Choisissez parmi { $keys }.
print-no-such-blank = La ligne { $line } de vos propres textes ne peut pas utiliser { "{" }{ $blank }{ "}" }. En anglais, c’est : { $english }

## puzzle

puzzle-key-undo = annuler
puzzle-key-wait = attendre
puzzle-key-plant = planter
puzzle-seeds = Graines
puzzle-shears = Cisailles
puzzle-key-hint = indice
puzzle-fewest = Minimum
puzzle-hints = Indices
puzzle-undo = Annuler
puzzle-caught = Le Minotaure t’a attrapé. { $undo } reprend ce coup.
puzzle-stuck =
    D’ici, plus moyen de sortir. Reviens de { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } avec { $undo }.
puzzle-no-hint = Il y a trop de chemins à essayer d’ici. Annule quelques coups.
puzzle-no-seed = Tu n’as pas de graine à planter.
puzzle-no-soil = On ne plante pas sur une porte, un levier, une pousse ou la sortie.
puzzle-shut-in = Plus aucune issue. { $undo } reprend un coup.
puzzle-planted = C’est planté. Avance, et cela poussera.
puzzle-hint-plant = Indice : plante ta graine ici.
puzzle-hint-cut = Indice : coupe le buisson marqué.
puzzle-hint-wait = Indice : attends, et laisse-le venir.
puzzle-hint-spoken = Indice : { $way }.
puzzle-hint-marked = Indice : le chemin marqué est le meilleur.
puzzle-help-stars =
    Trois étoiles en { $three ->
        [one] { $three } coup
       *[other] { $three } coups
    } au plus, deux en { $two ->
        [one] { $two } coup
       *[other] { $two } coups
    }. Un indice coûte une étoile.
puzzle-help-undo = { $key } reprend un coup.
puzzle-wait = Attendre
puzzle-help-wait = { $key } laisse bouger le Minotaure.
puzzle-plant = Planter
puzzle-help-plant = { $key } sème une graine, en un coup. Avance, et elle devient un buisson.
puzzle-hint = Indice
puzzle-help-hint = { $key } montre le chemin au prochain choix.
puzzle-briefing =
    Au minimum { $fewest ->
        [one] { $fewest } coup
       *[other] { $fewest } coups
    }.
puzzle-moves-and-fewest = { $moves } (minimum { $fewest })
puzzle-harder-hint = Difficulté { $difficulty }.
puzzle-harder = Plus difficile

## reader

reader-complaint = { $cause }. { $advice }.
reader-tap-ends = Touche le départ, puis l’arrivée
reader-mark-ends = Marque un seul départ d’un S et l’arrivée d’un E, puis rouvre le fichier
reader-mark-walls = Mets un # pour chaque mur et une espace pour le sol, puis rouvre le fichier
reader-use-plain-symbols = Pour un labyrinthe simple, n’utilise que # pour les murs, des espaces, S et E. Pour une énigme, dessine-la dans l’éditeur
reader-class-walls = Intègre les jeux de tuiles, donne aux murs la classe « wall », puis rouvre le fichier
reader-come-nearer = Réessaie de plus près, sous une lumière uniforme
reader-open-smaller = Ouvres-en un plus petit
reader-try-another = Essaie un autre fichier
reader-mend = Corrige-le, ou essaie un autre fichier

## reading

read-at-line = ligne { $line } : { $cause }
read-and = { $earlier } et { $next }
read-empty = le fichier est vide
read-not-text = ce n’est ni du texte (UTF-8, ou UTF-16 avec BOM), ni une image ou un fichier de labyrinthe connus ; les images peuvent être en PNG, JPEG, GIF, BMP, WebP ou SVG
read-unread = c’est { $format }, et ce format n’est pas lu ; enregistrer son labyrinthe en PNG, JPEG, SVG ou texte brut
read-drawn-puzzle = ce dessin d’énigme ne peut pas être relu ; utiliser son code ou son JSON
read-no-shades = ce n’est pas une image : ses murs ne sont donc ni sombres ni clairs
read-no-symbols = une légende sert aux symboles d’un labyrinthe en texte, et celui-ci n’en a pas
read-no-cells = un labyrinthe de { $width }x{ $height } n’a aucune case
read-too-many-cells = { $width }x{ $height } dépasse la limite de 2^30 (1073741824) cases
read-all-wall = il n’y a que des murs, et pas de sol où marcher
unread-pdf = un PDF
unread-post-script = un fichier PostScript
unread-avif = une image AVIF
unread-heic = une image HEIC
unread-video = une vidéo
unread-tiff = une image TIFF ou RAW
unread-jpeg-xl = une image JPEG XL
unread-jpeg2000 = une image JPEG 2000
unread-photoshop = une image Photoshop
unread-gimp = une image GIMP
unread-rtf = un document RTF
unread-office = un document Office
unread-zip = une archive ZIP, un document Office ou un .npz de numpy
unread-gzip = une archive gzip
unread-numpy = un tableau numpy (.npy)
unread-matlab = un fichier MATLAB (.mat)
unread-pickle = un pickle Python
ends-start = point de départ
ends-goal = point d’arrivée
ends-either = point de départ ou d’arrivée
ends-unmarked = ce labyrinthe de { $width }x{ $height } n’indique aucun { $end } et a { $openings }
ends-openings-at =
    { $count ->
        [0] un bord sans ouverture
        [one] une seule ouverture, en { $places }
       *[other] { $count } ouvertures, en { $places }
    }
ends-openings =
    { $count ->
        [0] un bord sans ouverture
        [one] une seule ouverture
       *[other] { $count } ouvertures
    }
ends-blind-openings = ni départ ni arrivée ne sont marqués, et les ouvertures ne mènent qu’à une petite partie du labyrinthe
ends-in-wall = le { $end } en { $x },{ $y } est dans un mur ; indiquer une position colonne,ligne sur le sol
ends-outside = le { $end } en { $x },{ $y } est hors de ce labyrinthe de { $width }x{ $height } ; colonnes et lignes se comptent depuis 0,0, en haut à gauche
ends-off-picture = le { $end } n’est pas dans le labyrinthe
ends-no-pixels = ce n’est pas une image : il n’y a donc pas de pixels où partir ou arriver
ends-two = le { $end } est marqué deux fois, par { $first } en { $x },{ $y } et par { $second } en { $otherX },{ $otherY }
ends-contradicted = le { $end } est annoncé en { $x },{ $y }, mais sa marque est ailleurs
ends-either-order = son départ et son arrivée peuvent se lire colonne,ligne ou ligne,colonne
ends-not-numbers = le { $end } n’est pas clairement nommé et donné par deux nombres
ends-reassigned = le { $end } reçoit ici une seconde valeur
ends-dots =
    Pacman a { $count ->
        [one] { $count } pastille
       *[other] { $count } pastilles
    } à manger, et pas d’arrivée unique
text-no-maze = aucun labyrinthe trouvé : il faut des lignes de murs comme ### ou +--+, un fichier micromouse ou Moving AI, ou une image
text-second-maze = un second labyrinthe ou un autre étage semble commencer ici ; ne garder qu’un labyrinthe par fichier
text-words-between = ces mots séparent deux lignes d’un labyrinthe, ou deux labyrinthes ; ne garder qu’un labyrinthe par fichier
text-row-or-caption = ceci peut être une ligne du labyrinthe ou une légende ; la retirer ou la compléter
text-numbers-between = ces nombres ne sont pas une ligne de tuiles ; si un second labyrinthe commence ici, le retirer
text-stray-numbers = ces nombres ne sont ni la taille du labyrinthe, ni son départ et son arrivée ; les corriger ou les retirer
text-wrong-size =
    l’en-tête annonce une taille de { $first } sur { $second }, mais le labyrinthe a { $width ->
        [one] { $width } colonne
       *[other] { $width } colonnes
    } et { $height ->
        [one] { $height } ligne
       *[other] { $height } lignes
    }
text-long-line = cette ligne est bien plus longue que les autres : elles ne peuvent pas former un même labyrinthe
text-short-row =
    cette ligne a { $tiles ->
        [one] { $tiles } tuile
       *[other] { $tiles } tuiles
    }, et la plus longue en a { $width }
text-no-tile = le champ { $place }, « { $field } », n’est pas une tuile, c’est-à-dire un seul caractère ou un nombre entier
text-no-wall = rien n’indique quel symbole est le mur
text-no-such-wall = aucune tuile n’est { $symbol }
text-either-wall = le mur peut être { $first } ou { $second }, car aucune bordure ne l’indique
text-corridor-or-margin = le blanc à côté de ce labyrinthe peut être un couloir ou une marge ; écrire le sol avec des points
text-unknown =
    rien ne dit ce que { $count ->
        [one] représente
       *[other] représentent
    } { $symbols } : un mur, du sol, un départ, une arrivée, ou un objet d’énigme comme la glace ou le Minotaure
text-bridge = { $symbol } peut être un pont ou un croisement, et ceux-ci ne sont pas lus dans du texte
text-sketch = c’est un croquis de ponts ou de cube, qui n’est pas lu ; utiliser son code ou son JSON
text-between-cells = { $symbol } est entre deux cases ; le déplacer dans l’une d’elles
text-no-border = cette ligne n’a pas de bordure au-dessus ou au-dessous ; le labyrinthe est-il incomplet ?
text-out-of-line = ici, les murs ne sont pas alignés avec les autres
text-half-wall = un mur s’arrête au milieu d’une case ; manque-t-il une ligne de poteaux, ou un bout de mur ?
data-unclosed = ce tableau n’est jamais refermé
data-not-only-rows = ce tableau contient autre chose que des lignes
data-uneven-row =
    la ligne { $row } a { $values ->
        [one] { $values } valeur
       *[other] { $values } valeurs
    }, et la ligne 0 en a { $width }
data-changed = le programme modifie ici sa matrice, et il n’est pas exécuté ; enregistrer la matrice dans son état final
data-placed = { $name } place dans le labyrinthe un objet qui n’est pas lu, comme une clé, un téléporteur ou un pont
data-bridges = ces cases ont des ponts, ou d’autres indicateurs que leurs quatre murs, et ceux-ci ne sont pas lus
data-quarrel = la case en { $x },{ $y } et sa voisine se contredisent sur le mur qui les sépare
data-either-order = rien ne dit quel indicateur d’une case correspond à quel mur
data-walls-or-passages = aucune bordure ne dit si les indicateurs d’une case sont ses murs ou ses passages
data-no-rectangle = les cases ne remplissent pas un rectangle, une fois chacune
data-no-cell = il faut une case sous la forme "(ligne, colonne)", avec 0 ou 1 pour chaque côté
data-no-flags = dans ce JSON, la valeur en { $x },{ $y } n’a pas quatre indicateurs comme les autres
data-no-maze = ce JSON ne contient pas de labyrinthe : ni matrice, ni quatre murs par case
data-second-maze = ce JSON contient plusieurs labyrinthes ; n’en garder qu’un par fichier
data-tiled-json = c’est une carte Tiled en JSON, qui n’est pas lue ; dans Tiled, l’enregistrer en TMX
stored-newer-version = ce fichier est en version { $version }, celle d’un Hedgerow plus récent ; faire la mise à jour pour l’ouvrir
stored-newer-shape = ce fichier hrm vient d’un Hedgerow plus récent ; faire la mise à jour pour l’ouvrir
stored-not-hrm = ce n’est pas un fichier hrm
stored-broken-hrm = ce fichier hrm est incomplet ou abîmé ; le copier ou l’exporter de nouveau
stored-large-code = le labyrinthe de ce code dépasse la limite de { $limit } cases pour un code dans un fichier
stored-not-our-json = ce JSON n’est pas un labyrinthe Hedgerow
stored-broken-json = ce JSON est incomplet ou mal écrit
stored-no-things = ce JSON est en version 2, mais n’a pas de liste nommée things
stored-stray-cell = la case { $index }, en [{ $x }, { $y }], n’appartient pas à ce labyrinthe
stored-repeated-cell = la case { $index } en répète une précédente
stored-stray-index = l’index { $index } dépasse le nombre de cases, qui est de { $cells }
stored-stray-passage = le passage [{ $from }, { $to }] relie des cases qui ne sont pas voisines
stored-missing-passage = deux blocs côte à côte sont toujours reliés, mais il manque un passage ; l’ajouter, ou choisir la forme "square"
stored-thing = objet { $index } : { $fault }
stored-no-mouse-cell = il faut une case sous la forme `x y N E S W`, avec 0 ou 1 pour chaque mur
stored-few-mouse-cells = un labyrinthe micromouse de { $width }x{ $height } demande { $cells } lignes, une par case, mais celui-ci en a { $lines }
stored-mouse-cell-twice = la case { $x } { $y } figure deux fois
stored-one-sided-walls =
    { $count ->
        [one] { $count } de ses murs n’est indiqué
       *[other] { $count } de ses murs ne sont indiqués
    } que d’un côté, et le chemin en dépend
stored-no-map-header = une carte Moving AI demande les lignes `height N`, `width N` et `map`, avec des nombres entiers
stored-map-height =
    l’en-tête annonce height { $height }, mais la carte a { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }
stored-map-width =
    l’en-tête annonce width { $width }, mais cette ligne a { $tiles ->
        [one] { $tiles } tuile
       *[other] { $tiles } tuiles
    }
stored-no-map-tile = { $symbol } ne fait pas partie des tuiles Moving AI, qui sont . G S @ O T W
stored-no-scenarios = il ne contient aucun scénario
stored-no-scenario = il faut : groupe, carte, largeur, hauteur, x et y du départ, x et y de l’arrivée, et longueur
stored-other-map = ce scénario est prévu pour une carte de { $wantedWidth }x{ $wantedHeight }, mais la carte fait { $width }x{ $height }
tiled-not-xml = cette carte Tiled n’est pas du XML valide
tiled-cut-short = cette carte Tiled est incomplète
tiled-bad-number = { $name } n’est pas un nombre valide
tiled-not-orthogonal = pour être lue, une carte Tiled doit être orthogonale
tiled-infinite = pour être lue, une carte Tiled doit avoir l’option Infini désactivée dans ses propriétés
tiled-no-tile-size = pour être lue, une carte Tiled doit indiquer la largeur et la hauteur de ses tuiles
tiled-no-tile-set = son jeu de tuiles { $name } ne s’ouvre pas ; le placer en TSX à côté de la carte, ou l’intégrer
tiled-no-template = son modèle { $name } ne s’ouvre pas ; le placer à côté de la carte, ou le détacher
tiled-no-tiles = ce calque n’a pas de tuiles
tiled-encoding = ce calque n’est ni en CSV ni en Base64
tiled-compression = la compression de ce calque n’est ni zlib, ni gzip, ni zstd
tiled-bad-base64 = le Base64 de ce calque est incomplet ou abîmé
tiled-bad-tile = dans ce calque, la tuile en { $x },{ $y } n’est pas un nombre
tiled-tile-count =
    ce calque a { $count ->
        [one] { $count } tuile
       *[other] { $count } tuiles
    }, et la carte fait { $width }x{ $height }
tiled-layer-off-grid = ce calque de tuiles a un décalage, ou sa propre taille ; l’ajuster à la carte
tiled-parallax = ce calque a une parallaxe : son contenu n’a donc pas de place fixe ; régler son facteur sur 1
tiled-wall-image = un calque d’image ne peut pas être lu comme des murs ; les dessiner avec des tuiles ou des objets
tiled-no-walls = dans une carte Tiled, les murs sont les tuiles, calques et objets de la classe "wall"
tiled-unknown-shape = Hedgerow ne connaît pas la forme de cet objet, { $name } ; en faire un polygone
tiled-thin-wall = le mur en { $x },{ $y } est trop fin pour couvrir une tuile ; l’élargir jusqu’au milieu des tuiles
tiled-end-outside = un départ ou une arrivée est hors de la carte
tiled-starts =
    cette carte a { $count ->
        [one] { $count } départ
       *[other] { $count } départs
    }
tiled-hidden = l’élément { $name } est masqué, et le chemin change selon qu’il compte ou non ; l’afficher ou le supprimer, ou donner la classe "wall" à un calque de murs masqué
tiled-unclassed = le chemin dépend de ce qui, dans le calque { $name }, n’est ni mur ni sol ; donner à ces éléments, ou au calque, la classe "wall" ou "floor"
tiled-partly-wall = le chemin dépend de la tuile { $tile }, qui a un mur parmi ses formes de collision ; lui donner la classe "wall" ou "floor"
tiled-tile-off-grid = la tuile de mur { $tile } déborde de sa case et barre le chemin, à cause de sa taille ou du décalage de son jeu de tuiles ; l’ajuster à la grille, ou la placer comme objet
tiled-no-letter = cet objet "{ $what }" demande la propriété "letter", de a à h
tiled-bad-open = la propriété "open" de cette porte n’est ni true ni false
tiled-on-no-cell = l’objet "{ $what }" en { $x },{ $y } n’est sur aucune case
tiled-thing-outside = cet objet "{ $what }" est hors de la carte
tiled-on-goal = l’objet "{ $what }" en { $x },{ $y } est sur une arrivée, qui ne peut pas porter d’objet
tiled-crowded = les objets "{ $first }" et "{ $second }" en { $x },{ $y } ne peuvent pas partager une tuile
tiled-off-lattice = le sol en { $x },{ $y } n’est ni une case ni un passage entre deux cases ; en faire un mur, ou régler la propriété "walls" de la carte sur "tiles"
picture-undecodable = cette image est incomplète ou abîmée
picture-unknown-kind = ce n’est pas une image PNG, JPEG, GIF, BMP, WebP ou SVG d’un type courant
picture-not-rgba = { $length } octets ne font pas { $width }x{ $height } pixels RGBA
picture-many-pixels = cette image dépasse la limite : 2^27 pixels, ou 2^30 pour un PNG en noir et blanc
picture-long-svg = ce SVG dépasse la limite de 32 Mio
picture-costly-svg = ce SVG serait trop long à dessiner, à cause de { $part }
picture-no-maze = aucun labyrinthe trouvé dans cette image ; il doit être entier, net et occuper presque tout le cadre, sans ponts ni symboles d’énigme
picture-cut-off = le labyrinthe déborde de cette image ; il doit être visible en entier
picture-several = il y a plusieurs labyrinthes dans cette image ; la recadrer sur un seul
picture-walls-are-no-symbols = les murs d’une image ne sont pas des symboles
picture-either-shade = les murs de cette image peuvent être ses parties sombres ou ses parties claires
picture-bridges = ce labyrinthe a des ponts, où un couloir en croise un autre, et ils ne sont pas lus
picture-net = c’est le patron d’un cube, dont les chemins franchissent les arêtes, et il n’est pas lu ; utiliser son code ou son JSON
picture-shut-off = une grande partie du sol est coupée du départ et de l’arrivée, comme par des ponts, qui ne sont pas lus, ou par des traits qui ne sont pas des murs
picture-doubtful-walls = certains traits de ce labyrinthe sont pâles, interrompus ou hors de la grille : difficile de dire si ce sont des murs
picture-symbols = au pixel { $x },{ $y }, un symbole n’est pas clairement un départ ou une arrivée ; les symboles d’énigme, comme les clés, les portes ou le Minotaure, ne sont pas lus dans une image
picture-coloured-floor = le sol change de couleur au pixel { $x },{ $y } ; les symboles d’énigme, comme la glace, ne sont pas lus dans une image
picture-mark-on-wall = la marque au pixel { $x },{ $y } est sur un mur, ou entre deux cases
picture-no-ends = le labyrinthe de cette image a { $openings }, et il n’est pas marqué de deux points
picture-no-grid = le labyrinthe de cette image n’a ni colonnes ni lignes à compter
picture-blocked = de l’encre ou une ombre barre tous les chemins du pixel { $x },{ $y } au pixel { $toX },{ $toY }
picture-short-way = ses deux ouvertures sont trop proches pour être le départ et l’arrivée
costly-shapes = ses formes trop nombreuses ou trop grandes
costly-copies = ses copies de copies
costly-nesting = ses groupes imbriqués
costly-styles = sa feuille de style
costly-layers = ses calques translucides, découpés ou masqués
costly-filters = ses filtres
costly-patterns = ses motifs
costly-dashes = ses fins pointillés
outline-blank = le contour est vide ; le dessiner avec des # dans un texte, ou des 1 dans un tableau
outline-few-cells = le contour est minuscule : un labyrinthe demande { $least } cases, et il en a { $cells }
outline-long-text = ce contour dépasse la limite de 16 Mio de texte
outline-many-cells = ce contour dépasse la limite de 2^22 cases
outline-stray-field = ce tableau contient le champ { $field } ; mettre 1 pour une case, et 0 ou rien pour le reste
outline-pictures-unread = une image demande la fonctionnalité `pictures` de hedgerow-formats
outline-no-background = aucune silhouette ne se détache ; utiliser une image avec un fond uni tout autour
outline-blank-picture = l’image est vide : rien ne s’y distingue du fond
outline-speck = la silhouette est minuscule, à peine un point ; recadrer l’image sur elle
outline-no-room = la silhouette est trop mince : ses traits n’entourent aucune place pour un labyrinthe ; les fermer, ou la remplir

## result

result-lost = Perdu pour cette fois
result-door-closed = Le portail s’est fermé avant ton arrivée.
result-gave-up = Tu as vu la solution : cette partie ne rapporte rien.
result-journey = Voyage
result-journey-hint = Retour à la carte.
result-map = Carte
result-map-hint = Choisis une autre étape.
result-show-solution = Voir la solution
result-show-solution-hint = Il ne vaudra plus qu’une étoile aujourd’hui.
result-review-loss = Revois ton parcours.
result-won = Tu as trouvé la sortie !
result-streak = Série
result-share = Partager le résultat
result-next-level = Niveau suivant
result-fragile-store = Ce navigateur peut oublier tes étoiles. Garde-les avec Exporter, dans Réglages.
result-retry-hint = Défie le fantôme de ton meilleur parcours.
result-review-win = Ton parcours, comparé au plus court.
result-run-too-long = Il est trop long pour un lien.
result-beat-ghost = Tu as battu le fantôme.
result-ghost-was-helped = Le fantôme a mis { $took }, après avoir vu la solution.
result-ghost-took = Le fantôme a mis { $took }.
result-ghost-had-hints =
    Le fantôme a mis { $took }, avec { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }.
result-helped = Tu avais vu la solution : tu ne gagnes qu’une étoile.
result-hinted =
    Tu as pris { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }, à une étoile pièce.
result-two-bodies = Parcours fait à pied et en bille : il ne compte pas pour le record.
result-new-best = Nouveau record ! L’ancien était de { $best }.
result-best = Ton record : { $best }.
result-solution-from-here =
    La solution : { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } depuis ici.
result-solution-from-start =
    La solution : { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } depuis le départ.
result-review-round = Revois cette manche.
result-share-run = Partager le parcours
result-share-run-hint = Tes amis défient ton fantôme.
result-round-waits = La manche suivante t’attendra.

## review

review-key-replay = revoir
review-costliest-fork =
    Le carrefour marqué t’a coûté le plus : { $wasted ->
        [one] { $wasted } coup
       *[other] { $wasted } coups
    }.
review-title = Revoir
review-never-left = Tu n’as pas quitté le départ.
review-flawless = Pas un seul faux pas.
review-right-so-far = Jusque-là, tu étais sur le bon chemin.
review-your-moves = Tes coups
review-shortest = Minimum
review-first-waste = Ton premier coup de trop part de la marque.

## saves

trouble-notice = { $troubles } Tu peux quand même jouer.
trouble-cannot-save = Sauvegarde impossible : { $cause }.
trouble-too-many = Sauvegarde impossible : trop de fichiers abîmés.
trouble-newer = Sauvegarde impossible : un Hedgerow plus récent a écrit { $place }, qui reste donc intact.
trouble-set-aside = La sauvegarde était abîmée ({ $cause }) ; elle est mise de côté sous { $place }.
trouble-settings = Pour enregistrer les réglages, il faut d’abord corriger ceci : { $cause }, dans { $place }.
trouble-volume = un volume va de 0 à 10
trouble-key = impossible d’attribuer { $quoted } ; utilise un seul caractère, ou un nom parmi space, backspace, tab, home, end, pageup, pagedown
trouble-then-export = { $trouble } Garde tes étoiles avec Exporter, dans Réglages.
trouble-then-reload = { $trouble } Recharge la page pour obtenir cette version.
trouble-set-aside-plainly = La sauvegarde était abîmée ; elle est mise de côté sous { $place }. Si tu en as exporté une, importe-la dans Réglages.
trouble-settings-plainly = Les réglages sont abîmés : aucun changement n’est gardé. Choisis Réinitialiser, dans Réglages.
import-newer = cette sauvegarde vient d’un Hedgerow plus récent ; fais la mise à jour pour l’importer
import-newer-plainly = Rien n’a été importé : cette sauvegarde vient d’un Hedgerow plus récent. Recharge la page et réessaie.
import-not-a-save = ce n’est pas une sauvegarde Hedgerow : { $cause }
import-not-a-save-plainly = Rien n’a été importé : ce n’est pas une sauvegarde Hedgerow. Choisis un fichier créé avec Exporter.
import-not-stored = l’import n’a pas pu être enregistré en entier
import-not-stored-plainly = Cette sauvegarde ne peut pas être stockée ici : elle ne durera que jusqu’à ton départ. Garde le fichier.
import-done = Sauvegarde importée.
import-done-but-drawing = Sauvegarde importée, sauf son dessin : l’éditeur garde le sien.
import-then-restore = { $done } Anciens réglages, dans Réglages, te rend les tiens.
export-nothing = Rien n’a été exporté : il n’y a pas encore de progression ici.

## settings

settings-reset = Réinitialiser
settings-reset-hint = Les réglages enregistrés sont abîmés. Tes étoiles restent.
settings-sound = Son
settings-sound-hint = La musique et les effets à la fois.
settings-music = Musique
settings-music-hint = Le volume de la musique.
settings-effects = Effets
settings-effects-hint = Le volume des chocs, des carillons et des portes.
settings-body = Tu vas
settings-body-hint = À pied, tu vas de carrefour en carrefour sans te diriger.
settings-tilt = Inclinaison
settings-tilt-hint = La position du téléphone en début de partie sert d’horizontale.
settings-view = Vue
settings-view-hint = De dedans, les labyrinthes sont petits et ont leurs propres records.
settings-step = Un appui mène
settings-step-hint = File jusqu’au prochain carrefour, ou avance pas à pas.
settings-memory = Mémoire de torche
settings-memory-hint = En mode À tâtons, garde une image pâle de ce que tu as vu.
settings-look = Décor
settings-look-hint = Le jardin, ou de simples traits bien contrastés.
settings-plain = Sobre
settings-garden = Jardin
settings-omens = Pas du Minotaure
settings-omens-hint = Vois où il irait après chacun de tes coups.
settings-spoken = Jouer à l’oreille
settings-spoken-hint = Ton lecteur d’écran annonce chaque coup.
settings-export = Exporter
settings-export-hint = Ta sauvegarde, pour un autre navigateur ou pour le terminal.
settings-import = Importer
settings-import-hint = Garde le meilleur de chaque record, et toutes les parties.
settings-restore = Anciens réglages
settings-restore-hint = Échange ceux-ci contre ceux qu’un import a remplacés.
settings-no-sound = Pas de son : { $reason }.
settings-no-tilt = Pas de commande par inclinaison : { $reason }.
settings-were-reset = Les réglages sont réinitialisés. Les anciens sont gardés sous { $place }.
settings-title = Réglages
settings-fragile = Ce navigateur peut effacer ta sauvegarde en ton absence. Exporte-la de temps en temps.
settings-keys-hint = Pour les voir et les changer.
settings-on = Oui
settings-off = Non
settings-muted = Muet
settings-walker = À pied
settings-ball = En bille
settings-one-cell = À une case
settings-to-a-fork = Au carrefour
settings-inside = Dedans
settings-above = Dessus
settings-shown = Visibles
settings-hidden = Cachés
keys-cancel = annuler
keys-taken = { $key } ne sert plus pour « { $action } ».
keys-needed = { $key } est la seule touche pour « { $action } ». Donne-lui-en d’abord une autre.
keys-title = Touches
keys-line = Les flèches, Entrée et Échap marchent toujours.
keys-press = Appuie sur la touche
keys-press-hint = Ou sur Échap, pour garder l’ancienne.
keys-hint = Choisis cette action pour changer sa touche.
keys-reset = Touches par défaut
keys-fixed = Les flèches, Entrée et Échap gardent toujours leur rôle.
action-up = Haut
action-down = Bas
action-left = Gauche
action-right = Droite
action-up-left = Haut à gauche
action-up-right = Haut à droite
action-down-left = Bas à gauche
action-down-right = Bas à droite
action-solution = Voir la solution
action-overview = Carte
action-view = Dessus ou dedans
action-undo = Annuler
action-wait = Attendre
action-plant = Planter
action-hint = Indice
action-cut = Cisaille
action-pause = Pause
action-retry = Rejouer
action-new = Nouveau
action-mute = Muet
action-quit = Quitter
keycap-up = Haut
keycap-down = Bas
keycap-left = Gauche
keycap-right = Droite
keycap-enter = Entrée
keycap-escape = Échap
keycap-space = Espace
keycap-backspace = Ret. arr.
keycap-tab = Tab
keycap-home = Début
keycap-end = Fin
keycap-page-up = PgPréc
keycap-page-down = PgSuiv

## share

share-maze-heading = Labyrinthe Hedgerow { $date } { $stars }
share-puzzle-heading = Énigme Hedgerow { $date } { $stars }
share-tries =
    { $tries ->
        [1] premier essai
       *[other] { $tries } essais
    }
share-captures =
    { $captures ->
        [one] { $captures } capture
       *[other] { $captures } captures
    }
share-undos =
    { $undos ->
        [one] { $undos } annulation
       *[other] { $undos } annulations
    }
share-hints =
    { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }
share-helped = après avoir vu la solution
share-streak = série de { $days }
share-late = terminée le { $date }
share-command = hedgerow play { $link }
share-result = Envoie ceci à tes amis. La dernière ligne leur montre le score à battre, pas le chemin.
share-dare = On te met au défi : { $score }.
share-to-beat = À battre
share-dare-short = { $moves } en { $time }
share-dare-won = Tu gagnes ! Tu as fait { $ours }, contre { $theirs }.
share-dare-lost = Le score à battre tient bon : { $theirs }. Tu as fait { $ours }.
share-run-link = Avec ce lien, tes amis défient ton fantôme, dans le navigateur ou dans un terminal.
share-run-code = Tes amis défient ton fantôme en donnant ce code à hedgerow play, ou en le mettant après le # de l’adresse du jeu en ligne.
share-maze = Sélectionne ce lien et copie-le.
share-seed-link = Avec ce lien, tes amis auront les mêmes étages.
share-seed-code = Tes amis auront les mêmes étages en donnant ceci à hedgerow play, ou en le mettant après le # de l’adresse du jeu en ligne.
share-title = Partager

## speech

ear-north = nord
ear-north-east = nord-est
ear-east = est
ear-south-east = sud-est
ear-south = sud
ear-south-west = sud-ouest
ear-west = ouest
ear-north-west = nord-ouest
ear-here = ici
ear-bearing = { $point }, { $cells }
ear-offset =
    { $cells } { $point ->
        [est] à l’est
        [ouest] à l’ouest
       *[other] au { $point }
    }
ear-key = clé { $letter }
ear-lever = levier { $letter }
ear-open-gate = porte { $letter } ouverte
ear-shut-gate = porte { $letter } fermée
ear-ice = glace
ear-berry = baie
ear-seed = graine
ear-shears = cisaille
ear-shoot = pousse
ear-bush = buisson
ear-minotaur = Minotaure
ear-bramble = mûre violette
ear-flask = fiole
ear-you = toi
ear-exit = sortie
ear-place =
    { $count ->
        [0] Sans issue : { $ways }.
        [1] Impasse : { $ways }.
        [2] Chemin : { $ways }.
       *[other] Carrefour : { $ways }.
    }
ear-walked =
    { $times ->
        [1] déjà pris
        [2] pris deux fois
       *[other] pris { $times } fois
    }
ear-on-a-shoot = Tu es sur une pousse.
ear-seeds-held =
    Tu as { $seeds ->
        [1] une graine
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }.
ear-shears-held =
    Tu as { $pairs ->
        [1] une cisaille
        [one] { $pairs } cisaille
       *[other] { $pairs } cisailles
    }.
ear-marked = marqué
ear-exit-at = Sortie : { $offset }.
ear-danger-at = { $name } : { $offset }.
ear-thing-at = { $name }, { $offset }
ear-farther = Encore { $things } plus loin.
ear-position = Colonne { $column }, ligne { $row }.
ear-on-face =
    Sur { $face ->
       *[0] la face avant
        [1] la face droite
        [2] la face arrière
        [3] la face gauche
        [4] le dessus
        [5] le dessous
    } du cube.
ear-on-a-bridge = Sur un pont.
ear-under-a-bridge = Sous un pont.
ear-over-bridge = sur un pont
ear-under-bridge = sous un pont
ear-bridge-down = pont du nord au sud
ear-bridge-across = pont d’est en ouest
ear-look = { $point } : { $prospect }
ear-to-dark = le noir après { $cells }
ear-to-exit = sortie à { $cells }
ear-to-here = retour ici en { $cells }
ear-to-dead-end = impasse à { $cells }
ear-to-fork = carrefour à { $cells }
ear-to-thing = { $thing } à { $cells }
ear-far =
    plus de { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }
ear-slide = une glissade de { $cells }
ear-fatal = { $prospect }, mais le Minotaure t’attraperait
ear-mapped = { $prospect }, chemin connu jusqu’à la sortie
ear-nothing-beyond = { $prospect }, et rien au-delà
ear-bush-to-cut = un buisson que ta cisaille couperait
ear-dark-slide = une glissade dans le noir
ear-leg = { $point } { $cells }
ear-waits =
    { $turns ->
        [1] attendre
       *[other] attendre { $turns } fois
    }
ear-winding = { $cells } en zigzag
ear-took-key = Clé { $letter } ramassée.
ear-pulled = Levier { $letter } actionné.
ear-took-berries =
    { $taken ->
        [one] Baie ramassée, il en reste { $left }.
       *[other] { $taken } baies ramassées, il en reste { $left }.
    }
ear-plant = planter
ear-cut =
    couper { $point ->
        [est] à l’est
        [ouest] à l’ouest
       *[other] au { $point }
    }
ear-took-seed = Graine ramassée.
ear-took-shears = Cisaille ramassée.
ear-grew = Un buisson a poussé : { $offset }.
ear-undone = Coup annulé.
ear-barred =
    Pas de passage { $point ->
        [est] à l’est
        [ouest] à l’ouest
       *[other] au { $point }
    } : { $gate }.
ear-no-way =
    Pas de passage { $point ->
        [est] à l’est
        [ouest] à l’ouest
       *[other] au { $point }
    }.
ear-first-keys = Les flèches te déplacent, et le nord est en haut. { $look } dit où mène chaque chemin, { $things } où se trouve chaque chose, et { $repeat } redit la dernière ligne. Le point d’interrogation ouvre l’aide.
ear-first-buttons = Après le labyrinthe viennent un bouton par direction, puis Répéter, Regarder et Objets.
ear-north-is-up = À l’oreille, le nord est toujours en haut.
ear-muted = Son coupé.
ear-unmuted = Son activé.
ear-no-change = Rien n’a changé.
ear-rings =
    Un cercle de { $rings ->
        [one] { $rings } anneau
       *[other] { $rings } anneaux
    }.
ear-hexagons = { $width } hexagones sur { $height }.
ear-triangles = { $width } triangles sur { $height }.
ear-squares = { $width } carrés sur { $height }.
ear-bridged-squares = { $width } carrés sur { $height }, avec des ponts. Passe tout droit, dessus ou dessous.
ear-cube = Un cube de { $edge } carrés par arête. Tes directions te suivent tout autour.
ear-chart =
    { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    } depuis l’ouest, { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } depuis le nord.
ear-chart-thing = { $name } en { $column }
ear-chart-span = { $first } à { $last }
ear-chart-row = Ligne { $row } : { $contents }.
ear-chart-open-row = Ligne { $row } : dégagée.
ear-chart-hedge = haie en { $columns }
ear-chart-hedge-east = haie à l’est de { $columns }
ear-chart-hedge-south = haie au sud de { $columns }
ear-chart-ice = glace en { $columns }
ear-chart-dark = Pas de carte dans le noir.
ear-chart-no-rows = Seuls les carrés et les blocs se lisent ligne par ligne.
ear-chart-too-large = Ce labyrinthe est trop grand pour être lu ligne par ligne.
ear-next-goes-on = Suite pour continuer.
ear-back-goes-on = Retour pour continuer.
ear-closed =
    { $items ->
        [one] { $items } autre choix n’est pas encore disponible.
       *[other] { $items } autres choix ne sont pas encore disponibles.
    }
ear-stepper = Pour changer une valeur, tape { $item } plus ou { $item } moins.
ear-text = Tape { $item }, puis le texte.
ear-not-yet = Ce choix n’est pas encore disponible. { $hint }
ear-type-item = Tape le numéro ou le nom d’un choix, ou bien répéter, retour ou quitter.
ear-type-one-of = Tape l’un de ces mots : { $commands }.
ear-key-repeat = répéter
ear-key-look = regarder
ear-key-things = objets
ear-key-map = carte
typed-north = n, haut
typed-north-east = ne
typed-east = e, droite
typed-south-east = se
typed-south = s, bas
typed-south-west = so
typed-west = o, gauche
typed-north-west = no
typed-go = va
typed-repeat = répéter, repeter, répète, repete, r, encore
typed-look = regarder, regarde, l
typed-things = objets, t
typed-help = aide, a, ?
typed-back = retour, non
typed-yes = oui
typed-quit = quitter, q
typed-mute = muet, silence
typed-menu = menu
typed-undo = annuler, annule, u
typed-wait = attendre, attends, .
typed-plant = planter, plante, p
typed-hint = indice
typed-map = carte, c, m
typed-retry = rejouer
typed-new = nouveau
typed-shears = cisaille, cisailles
typed-flare = fusée, fusee
typed-thread = fil
typed-rod = baguette
typed-solution = solution
typed-more = plus
typed-less = moins

## terminal

terminal-shared = C’est copié, si ton terminal le permet. Ce sera aussi affiché en quittant.
terminal-shared-cut = C’est trop long pour cette fenêtre. Tout sera affiché en quittant.
count-go = Partez !
terminal-get-ready = À vos marques : { $count }
terminal-point =
    { $octant ->
        [0] N
        [1] NE
        [2] E
        [3] SE
        [4] S
        [5] SO
        [6] O
       *[7] NO
    }
terminal-exit = Sortie
terminal-exit-sign = BUT
terminal-more = { $leaf } sur { $leaves }. Bas pour la suite.
terminal-too-small = Fenêtre trop petite : { $width }x{ $height }. Hedgerow demande { $least-width }x{ $least-height }. Ctrl-C pour quitter.
terminal-title-and-fact = { $title }, { $lower-label } : { $value }
terminal-spoken = Tape une commande, puis Entrée. Aide en donne la liste.
silence-muted = lancé avec --mute
silence-piped = les commandes arrivent par un tube
silence-ssh = tu joues par SSH
silence-built-without = compilé sans le son
silence-no-device = aucun périphérique audio trouvé
silence-device-gone = le périphérique audio a disparu
silence-no-thread = le thread audio n’a pas pu démarrer
disk-no-home = il n’y a pas de dossier personnel ; définis HEDGEROW_HOME
disk-not-a-file = ce n’est pas un fichier
terminal-failed = le terminal ne répond plus
terminal-needed = le jeu a besoin d’un terminal, et { $lack } ; lance-le dans un terminal, ajoute --spoken pour jouer ligne par ligne, ou utilise `hedgerow serve` pour jouer dans un navigateur
terminal-no-screen = la sortie standard n’en est pas un
terminal-no-keys = il n’y en a aucun où lire les touches
terminal-dumb = TERM=dumb ne peut pas dessiner d’écran
bot-keys = Espace pause  ← → pas  ↑ ↓ vitesse  R début  E fin  Z zoom  Q quitter
bot-keys-with-next = Espace pause  ← → pas  ↑ ↓ vitesse  R début  E fin  Z zoom  N suite  Q quitter
bot-solved = Résolu ; { $ending }
bot-not-solved = Non résolu ; { $ending }
bot-paused = En pause
bot-speed = Vitesse x{ $speed }
bot-figures = Coup { $move }   Distance { $distance }   Virages { $turns }   Chocs { $crashes }   Score { $score }

## terms

terms-race-rival =
    Contre { $rival ->
        [Microsouris] la { $rival }
       *[other] le { $rival }
    }
terms-two-players = À deux
terms-easy = Facile
terms-blind = À tâtons
terms-timed = Chrono
terms-race = Course
terms-chase = Poursuite
terms-easy-summary = Tout le labyrinthe est éclairé. Prends ton temps.
terms-blind-summary = Seule ta torche perce le noir. La flèche indique la sortie.
terms-timed-summary = Le portail se referme dès ton premier pas.
terms-race-summary = Un rival court dans le même labyrinthe. Sors avant lui.
terms-chase-summary = Ramasse les baies et sors, les renards à tes trousses.
terms-hedgehog = Hérisson
terms-badger = Blaireau
terms-mouse = Microsouris
terms-owl = Hibou
terms-bot = Robot
terms-hedgehog-summary = Garde une patte sur la haie, sans jamais prendre le temps de réfléchir.
terms-badger-summary = Marque chaque chemin, comme Trémaux, et n’en essaie aucun deux fois.
terms-mouse-summary = Fonce vers la sortie, et revoit son plan à chaque haie.
terms-owl-summary = A vu le labyrinthe d’en haut, et connaît le plus court chemin.
terms-bot-summary = Ton robot court aussi vite que le Hibou : chaque erreur lui coûte.

## walk

walk-par = Cible
walk-help-stars = La cible est de { $par }, pour trois étoiles. Jusqu’à { $two }, tu en gagnes deux.
walk-beat-rival =
    Tu as battu { $rival ->
        [Microsouris] la { $rival }
       *[other] le { $rival }
    }.
walk-rival-first =
    { $rival ->
        [Microsouris] La { $rival } est arrivée la première.
       *[other] Le { $rival } est arrivé le premier.
    }
walk-time-and-par = { $time } (cible { $par })
walk-moves-and-shortest = { $moves } (minimum { $shortest })

## watch

watch-carving = Création : { algorithm-name }
watch-solving = Résolution : { solver-name }
watch-fewest =
    Le minimum : { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
watch-found =
    Chemin de { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } trouvé en { $steps ->
        [one] { $steps } étape
       *[other] { $steps } étapes
    }.
watch-circling = Il tourne en rond, et s’arrête.
watch-no-way = Il n’y a pas d’issue.
watch-paused = en pause
watch-speed = Vitesse
watch-code = Code
watch-key-resume = reprendre
watch-key-pause = pause
watch-key-step = un pas
watch-key-slower = freiner
watch-key-faster = accélérer
watch-key-heat = chaleur
watch-key-next = suite
