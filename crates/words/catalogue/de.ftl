### Model-written. No native speaker has checked it.

language-name = Deutsch
-plural-one = n = 1
language-decimal-point = ,
language-date = { $day }.{ $month }.{ $year }
settings-language = Sprache
settings-language-hint = Die Übersetzungen hat ein KI-Modell geschrieben.
language-not-loaded = { $language } ließ sich nicht laden. Prüf die Verbindung und wähl es noch einmal.
language-not-a-tag = die Sprache ist eine von diesen: { $tags }
library-too-large = das ist zu groß oder zu verwickelt
library-no-maze = Wände, Start, Ziel und Dinge passen nicht zusammen
library-no-thing = Art oder Buchstabe ist unbekannt
library-choices = diese Einstellungen passen nicht zusammen
library-cannot-go-there = Das kann dort nicht hin.
library-file-read = Das Labyrinth wurde aus deiner Datei gelesen. Prüf, ob es richtig aussieht.
library-outline-taken = als Umriss übernommen

## adventure

stage-name = { $stage ->
        [1] Erste Schritte
        [2] Zum Greifen nah
        [3] Dämmerstunde
        [4] Schneckenhaus
        [5] Vor Torschluss
        [6] Der Flunkerpfeil
        [7] Schneller als der Igel
        [8] Die große Tulpe
        [9] Der Zweitschlüssel
        [10] Schloss um Schloss
        [11] Eile mit Weile
        [12] Der Hebel
        [13] Lieber doch nicht
        [14] Im Schuppen
        [15] Schloss und Hebel
        [16] Der Uhrwerkhof
        [17] Erster Frost
        [18] Verkehrt herum
        [19] Inselhüpfen
        [20] Winterbeeren
        [21] Zurück ans Ufer
        [22] Vereiste Schlösser
        [23] Die Bremse
        [24] Die Schneeflocke
        [25] Im Doppelschritt
        [26] Ganz leise
        [27] Wand an Wand
        [28] Hin und zurück
        [29] Stibitzte Beeren
        [30] Das Gehege
        [31] Auf und davon
        [32] Bei den Hörnern
        [33] Reineke Fuchs
        [34] Lange Gassen
        [35] Der Silberfuchs
        [36] Die Speisekammer
        [37] In der Zange
        [38] Unterm Tor durch
        [39] Funkelaugen
        [40] Die ganze Bande
        [41] Unter Eiben
        [42] Das Irrlicht
        [43] Am Kreuzweg
        [44] Aus den Augen
        [45] Spiegelglatt
        [46] Hufgetrappel
        [47] Auf den Fersen
        [48] Die Uralte Eibe
       *[other] { "" }
    }
stage-tip = { $stage ->
        [1] Folge dem Weg bis zum Ausgang.
        [2] Der Ausgang liegt gleich hinter der Hecke. Der Weg dorthin leider nicht.
        [3] { $sense ->
                [ear] Nur deine Laterne leuchtet dir.
               *[eye] Nur deine Laterne leuchtet dir. Der Pfeil zeigt zum Ausgang.
            }
        [4] Der Ausgang liegt in der Mitte, doch der Weg führt erst nach außen.
        [5] Ab deinem ersten Zug geht die Tür langsam zu. Also erst schauen!
        [6] { $sense ->
                [ear] { "" }
               *[eye] Der Pfeil zeigt zum Ausgang, aber von Hecken versteht er nichts.
            }
        [7] Der Igel bleibt immer an der Hecke. Kürze ab und sei vor ihm da.
        [8] Lauf mit dem Dachs um die Wette, den Stängel hinauf bis zur Blüte.
        [9] Ein Schlüssel öffnet das Tor mit seinem Buchstaben.
        [10] Zwei Schlüssel bringen dich zum dritten.
        [11] Drei Schlüssel und viele Wege. Erst planen, dann laufen.
        [12] Jeder Tritt auf einen Hebel öffnet oder schließt Tore seines Buchstabens.
        [13] Was ein Hebel getan hat, musst du wieder umkehren.
        [14] Schlüssel im Dunkeln. Merk dir, wo welches Tor stand.
        [15] Die Hebel hüten den Schlüssel, und der Schlüssel hütet den Ausgang.
        [16] Drei Hebel und ein Schlüssel. Denk von der Mitte aus rückwärts.
        [17] Auf Eis rutschst du, bis dich etwas aufhält.
        [18] Wer näher heran will, muss erst wegrutschen.
        [19] Auch blanke Erde bremst dich. Hüpf von einem Fleck zum anderen.
        [20] Schnapp dir im Vorbeirutschen alle Beeren. Erst dann zählt der Ausgang.
        [21] Manche Stellen erreichst du nur von dort, wo du losgelaufen bist.
        [22] Schlüssel liegen auf blanker Erde. Dort endet die Rutschpartie.
        [23] An einem geschlossenen Tor kann man prima bremsen.
        [24] Vier Beeren, und dann genau in die Mitte.
        [25] Der Minotaurus macht zwei Schritte, erst seitwärts. Lock ihn hinter Mauern.
        [26] Manchmal ist Warten der beste Zug. Lass ihn nur kommen.
        [27] Gleich neben ihm bist du sicher, wenn eine Mauer dazwischen ist.
        [28] Der Ausgang ist nebenan, doch lock erst den Minotaurus weg.
        [29] Hol dir seine Beeren. Um die Ecke denken kann er nicht.
        [30] Geschlossene Tore halten auch ihn auf.
        [31] Du rutschst auf dem Eis, er nicht. Endlich bist du einmal schneller.
        [32] Hol seinen Schlüssel und führ ihn bis zum Ausgang an der Nase herum.
        [33] Sammle die Beeren und bleib nicht stehen. Ein Rotfuchs folgt deiner Spur.
        [34] Er ist flink, und Gabelungen sind rar. Aber ein Fuchs kehrt niemals um.
        [35] Ein Silberfuchs rennt zu deiner nächsten Gabelung. Mach kehrt, ätsch!
        [36] Sandfüchse bewachen die Beeren. Lock sie weg und flitz hinein.
        [37] Einer hinter dir, einer vor dir. Halte dir einen Seitenweg offen.
        [38] Füchse schlüpfen unter Toren durch. Du brauchst den Schlüssel.
        [39] Ein Fuchs im Dunkeln. Je näher er kommt, desto banger klingt die Musik.
        [40] Alle drei auf einmal. Zur Halbzeit reift eine Brombeere: Dann jagst du!
        [41] { $sense ->
                [ear] { "" }
               *[eye] Hoch geht vor, links und rechts dreht. Der Ausgang leuchtet von fern.
            }
        [42] Das Licht ist nah, und die Tür geht schon zu. Kehr ihm den Rücken.
        [43] Zwei Schlüssel, und jeder Weg führt hierher zurück.
        [44] Diese Hebel bewegen Tore, die um die Ecke liegen.
        [45] Drehen kostet nichts. Schau dich gut um, bevor du dich abstößt.
        [46] Er steht gleich hinter der Hecke. Horch, und dreh dich nach ihm um.
        [47] Ein Fuchs ist dir nachgeschlichen. Lauf, und sieh dich nicht um.
        [48] Die Lampe hängt oben im Wipfel. Such den Schlüssel zwischen den Wurzeln.
       *[other] { "" }
    }
stage-later-name =
    { $stage ->
        [49] Kein Zurück
        [50] Die grüne Tür
        [51] Zweiter Anlauf
        [52] Ein Samenkorn
        [53] Hecke nach Maß
        [54] Zwei Seiten
        [55] Ableger
        [56] Die Eichel
        [57] Schnipp!
        [58] Schnipp, schnapp
        [59] Stützen, dann stutzen
        [60] Lass ihn raus
        [61] Rückfahrkarte
        [62] Nicht so hastig
        [63] Das Gerüst
        [64] Der Pfau
        [65] Drunter und drüber
        [66] So nah da unten
        [67] Der Zopf
        [68] Über die Kante
        [69] Sechs Seiten
        [70] Rund um die Welt
        [71] Dir selbst hinterher
        [72] Das Wollknäuel
        [73] Bäumchen, wechsle dich
        [74] Noch nicht
        [75] Türenknallen
        [76] Auch sein Tor
        [77] Leichte Beute
        [78] Auf der Schwelle
        [79] Der Wachposten
        [80] Schlupflöcher
        [81] Der Neidhammel
        [82] Vor seiner Nase
        [83] Attacke!
        [84] Das Fallgitter
        [85] Saatgut
        [86] Nach Ihnen
        [87] Lückenbüßer
        [88] Knapp daneben
        [89] Zwei auf einen Streich
        [90] Auf der Kippe
        [91] Neumond
       *[other] { "" }
    }
stage-later-tip =
    { $stage ->
        [49] Ein Spross wird hinter dir zum Busch. Welche Beere kommt zuerst?
        [50] Ein Spross, der hinter dir wächst, sperrt ihn aus.
        [51] Rutsch einmal über den Spross. Beim nächsten Mal bremst dich dort ein Busch.
        [52] Pflanze den Samen, wo du stehst. Er wächst hinter dir und bremst dich dann.
        [53] Eine Hecke fehlt noch, damit er festsitzt. Pflanze sie.
        [54] Ein Busch kann dich zweimal bremsen: einmal waagerecht, einmal senkrecht.
        [55] Lass dich vom ersten Busch dort bremsen, wo der zweite hin muss.
        [56] Ein Samen, zwei Aufgaben. Der Busch muss dich aufhalten und ihn auch.
        [57] Nimm die Schere und lauf in einen Busch. Sie schneidet nur einmal.
        [58] Setz jede Schere dort ein, wo sie dir die nächste einbringt.
        [59] Brems am Busch, bevor du ihn schneidest. Dann rutsch durch die Lücke.
        [60] Die Lücke, die du schneidest, ist für ihn gedacht.
        [61] Lass einen Spross hinter dir wachsen, und spar die Schere für den Rückweg.
        [62] Schneide nicht zu früh. Ein Busch, der ihn aufhält, nützt dir mehr.
        [63] Pflanze einen Busch, nutze ihn und schneide ihn dann wieder weg.
        [64] Schneide ihm einen Weg in eine Ecke. Beim letzten Schnitt rennt er los.
        [65] Auf Brücken biegt niemand ab. Hier musst du drüber und auch drunter durch.
        [66] Der Ausgang liegt nebenan, doch der Weg dorthin führt unter dir durch.
        [67] Vier Beeren zwischen Brücken. Immer die nächste zu holen, ist ein Umweg.
        [68] Dieser Garten ist ein Würfel. Lauf über eine Kante, und die Welt dreht sich.
        [69] Zwei Schlüssel, und der Weg zu ihnen führt über jede Seite.
        [70] Du rutschst geradeaus über die Kanten. Überleg, wo du herauskommst.
        [71] Pflanze und rutsch davon. Was hinter dir liegt, liegt auch vor dir.
        [72] Bremst dich nichts, rutschst du ganz herum und pflückst dabei.
        [73] Lock ihn an deinem Start vorbei in eine Nische, und nimm dir seine Seite.
        [74] Solange noch Beeren hängen, ist der Ausgang nur ein Weg. Nutze ihn so.
        [75] Jeder Tritt legt den Hebel um. Geh weg und zurück, und schließ hinter dir.
        [76] Dein Schlüssel öffnet die Tore auch für ihn. Sorg dafür, dass er durchgeht.
        [77] Der Ausgang bremst dich. Pflück erst die fernen Beeren, dann die leichten.
        [78] Ist ein Tor zu, bremst es. Ist es offen, stehst du darin. Retour ist gratis.
        [79] Führ ihn über den Ausgang auf die andere Seite. Zurück findet er nicht.
        [80] Eine Sackgasse ist keine Falle, wenn er ihren Eingang nicht findet.
        [81] Lass ihn auf einer Beere Wache stehen. Weglocken kannst du ihn später.
        [82] Jede Beere pflückst du nur sicher, wenn er gleich hinter der Hecke steht.
        [83] Zweimal musst du genau auf ihn zurutschen. Auch Warten ist ein Zug.
        [84] Tritt auf den Hebel, wenn er im Tor steht. Er kommt heraus, nicht zurück.
        [85] Lock ihn heraus, hol den Samen und behalte ihn. Er ist viel später dran.
        [86] Läuft er über einen Spross, wächst nichts. Lass ihn vorbei, dann mach zu.
        [87] Schneide dir den Weg frei und pflanze die Lücke wieder zu.
        [88] Ein Busch steht fast richtig. Schneide ihn weg und pflanze gleich daneben.
        [89] Einmal rutschen, zwei Büsche. Sieh auf die Karte, und hol erst eine Beere.
        [90] Ein Busch gleich hinter der Kante bremst dich noch auf dieser Seite.
        [91] Du bist lange genug vor ihm geflohen. Schließ ihn ringsum mit Hecken ein.
       *[other] { "" }
    }
stage-treetop-tip = Von hier oben siehst du alles, und er sieht dich. Auf zur Lampe!
stage-title = Etappe { $stage }: { $name }
stage-numbered = Etappe { $stage }
farewell-cottage = In der Ferne steht die Uralte Eibe, und ihre Lampe ist dunkel. Du nimmst deine Laterne und ziehst los.
farewell-walled = Das letzte Tor schwingt auf. Hinter der Mauer riecht es nach Schnee.
farewell-frozen = Du trittst vom Eis. In den Ruinen vor dir schnaubt etwas.
farewell-ruins = Der Minotaurus setzt sich, ganz außer Puste. Der Wald ist voller funkelnder Augen, doch ein grüner Pfad führt um ihn herum.
farewell-wood = Am Waldrand geben die Füchse auf. Vor dir ragen die Eiben hoch über deinen Kopf.
farewell-yews = Die Lampe brennt, und ihr Licht läuft an allen Hecken entlang.
farewell-nursery = Aus deiner Eichel ist schon ein Baum geworden, größer als du. Hinter der Hecke macht es schnipp, schnipp, schnapp.
farewell-topiary = Du hängst die Schere an den Nagel. Hinter dem Pfau hebt der Weg vom Boden ab.
farewell-hanging = Die letzte Brücke schwankt und setzt dich zwischen den Wurzeln der Uralten Eibe ab.
farewell-summit = Es gibt keine Hecke mehr, die du nicht umrundet hast. Du hebst deine Laterne, und der Mond zündet sich daran an.
garden-cottage-garden = Bauerngarten
garden-walled-garden = Mauergarten
garden-frozen-pond = Eisweiher
garden-old-labyrinth = Altes Labyrinth
garden-fox-wood = Fuchswald
garden-tall-yews = Hohe Eiben
garden-nursery = Baumschule
garden-topiary-walk = Buchsbaumallee
garden-hanging-gardens = Hängende Gärten
garden-theme-steps = Erste Schritte
garden-theme-keys = Schlüssel, Hebel
garden-theme-ice = Eis
garden-theme-minotaur = Der Minotaurus
garden-theme-foxes = Füchse
garden-theme-inside = Von innen
garden-theme-seeds = Sprosse, Samen
garden-theme-shears = Scheren
garden-theme-bridges = Brücken und Würfel
adventure-closed = { $stages ->
        [one] Schaffe noch { $stages } Etappe, um hierher zu kommen.
       *[other] Schaffe noch { $stages } Etappen, um hierher zu kommen.
    }
adventure-needs-stars = Eine schwere Extra-Etappe, offen ab { $stars } Sternen. Du brauchst noch { $more }.
adventure-next-toll = Ab { $stars } Sternen öffnet sich eine Extra-Etappe. Du brauchst noch { $more }.
adventure-needs-everything =
    { $stages ->
        [one] Zum zweiten Gipfel darf, wer alle Etappen schafft. { $stages } fehlt noch.
       *[other] Zum zweiten Gipfel darf, wer alle Etappen schafft. { $stages } fehlen noch.
    }
adventure-side-stage-open = Deine Sterne haben Extra-Etappe { $stage } geöffnet: { $name }.
adventure-summit-open = Du hast alle Etappen geschafft. Der zweite Gipfel ist offen.
adventure-path-turns = Der Weg gabelt sich, und Etappe { $stage } ist dran. Ausgelassene warten auf der Karte.
adventure-in-garden = { $garden }:
adventure-look-round = Umschauen
adventure-title = Abenteuer
adventure-lamp = Die Lampe
adventure-lamp-lit = Sieh dir das Ende noch einmal an.
adventure-lamp-dark = Sie ist dunkel. Geh und zünde sie an.
adventure-look-back = Zurückblicken
adventure-light-lamp = Lampe anzünden
adventure-light-lamp-hint = Dafür bist du hergekommen.
adventure-go-on = Weitergehen
adventure-next-garden = Nächster Garten
adventure-next-stage = Nächste Etappe
adventure-map = Karte
adventure-map-hint = Wähle eine andere Etappe.

## book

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

## browser

browser-bug = In Hedgerow ist etwas schiefgegangen. Lade die Seite neu, dann geht es weiter.
browser-copied = Kopiert.
browser-cannot-copy = Dieser Browser lässt die Seite nicht kopieren. Markiere den Text und kopiere ihn selbst.
browser-no-link = Hier ist kein Labyrinth, das in einen Link passt. Unter „Dateien“ kannst du eins herunterladen.
browser-letters = bis zu { $letters } Zeichen
browser-previous = { $item }: zurück
browser-next = { $item }: weiter
browser-failed = Das hat nicht geklappt: { $cause }. Versuch es noch einmal.
browser-open-smaller = { $cause }. Öffne etwas Kleineres.
browser-large-file = die Datei ist größer als die erlaubten { $limit } MiB
browser-file-problem = „{ $file }“: { $cause }
browser-open-another = { $cause }. Versuch es mit einer anderen Datei.
browser-unopened = die Datei ließ sich nicht öffnen. Prüfe die Verbindung und versuch es noch einmal.
browser-refused = der Browser hat abgelehnt
browser-storage-denied = dieser Browser verweigert der Seite den Speicher
browser-storage-full = der Speicher dieses Browsers ist voll oder gesperrt
browser-storage-place = { $key } im lokalen Speicher
silence-no-web-audio = dieser Browser hat kein Web Audio
tilt-insecure = Browser erlauben das nur über https
tilt-no-sensor = dieses Gerät meldet keine Neigung
tilt-denied = dieser Browser darf sie nicht melden; lade die Seite neu, dann fragt er noch einmal

## chase

chase-follower = Rotfuchs
chase-ambusher = Silberfuchs
chase-guard = Sandfuchs
chase-lives = Leben
chase-score = Punkte
chase-title = Jagd, Runde { $round }
chase-last-life = Erwischt! Das ist dein letztes Leben.
chase-caught = Erwischt! Die Füchse trollen sich in ihren Bau.
chase-turned = Jetzt jagst du. Fang sie!
chase-exit-open = Das waren alle Beeren. Der Ausgang ist offen!
chase-bramble = Eine Brombeere ist reif. Iss sie, und die Füchse fliehen.
chase-tip = Sammle die Beeren. Rotfüchse folgen, Silberfüchse lauern, Sandfüchse wachen.
chase-tip-with-best = { chase-tip } Dein Rekord: { $best }.
chase-help = Rotfüchse folgen dir, Silberfüchse laufen zu deiner nächsten Gabelung, und Sandfüchse bewachen die Beeren. Keiner kehrt um, außer du isst die lila Brombeere. Mit der letzten Beere öffnet sich der Ausgang.
chase-help-rounds = Deine Leben müssen für alle Runden reichen.
chase-help-stars = Wirst du erwischt, kostet das einen Stern.
chase-cleared = Runde { $round } geschafft!
chase-door-closed = Die Tür ist zu
chase-lost = Die Füchse haben dich
chase-best = Rekord
chase-new-best = Das ist dein Rekord.
chase-another-fox = Noch ein Fuchs jagt mit.
chase-quicker = Sie werden schneller.
chase-next = Nächste Runde
chase-only-exit-left = Runde { $round }, nur noch zum Ausgang.
chase-berries-left =
    Runde { $round }, noch { $left ->
        [one] eine Beere
       *[other] { $left } Beeren
    }.
chase-new = Neue Jagd
chase-new-hint = Ab der ersten Runde, in einem neuen Labyrinth.
chase-retry-hint = Dasselbe Labyrinth.
chase-practice-hint = Zum Üben: Die Punkte zählen nicht.
chase-no-lives = Die Füchse haben dein letztes Leben geholt.
chase-review = Leben: { $lives }, Punkte: { $score }.

## custom

custom-title = Nach Maß
custom-fewest = Wenigste Züge
custom-play = Spielen
custom-play-hint = Spiele das Labyrinth aus der Vorschau.
custom-shuffle = Mischen
custom-shuffle-hint = Ein anderes Labyrinth mit derselben Auswahl.
custom-word = Wort
custom-word-hint = Ein Name als Labyrinth, bis zu { $letters } Buchstaben.
custom-word-typing = Tippe bis zu { $letters } Buchstaben, dann Enter.
custom-word-too-long = Ein Wort darf { $letters } Buchstaben haben. Kürze es.
custom-word-done = fertig
custom-mode = Modus
custom-race = Gegen { $rival }
custom-puzzle = Rätsel
custom-no-puzzle = Keins
custom-no-puzzle-hint = Schlüssel, Hebel, Eis, Minotaurus oder Wildwuchs.
custom-difficulty = Stufe
custom-difficulty-hint = 1 erklärt die Regel, 10 füllt einen Abend.
custom-shape = Form
custom-shape-hint = Die Art der Felder.
custom-size = Größe
custom-size-hint = Passt es nicht ins Bild, wandert das Bild mit.
custom-rings = { $rings } Ringe
custom-algorithm = Verfahren
custom-bridges = Brücken
custom-bridges-hint = Wege, die drüber und drunter führen.
custom-edge = { $cells } pro Kante
custom-loops = Rundwege
custom-percent = { $percent } %
custom-loops-hint = Wände fallen, damit es mehrere Wege gibt.
custom-ends = Enden
custom-ends-name = { $ends ->
        [corners] Ecken
        [farthest] weit entfernt
        [centre] Mitte
        [random] Zufall
       *[other] { $ends }
    }
custom-ends-hint = Wo Start und Ausgang liegen.
custom-outline = Umriss
custom-no-outline = Keiner
custom-outline-name = { $outline ->
        [heart] Herz
        [star] Stern
        [diamond] Raute
        [ring] Ring
        [tree] Baum
        [cat] Katze
       *[other] { $outline }
    }
custom-outline-hint = Die äußere Gestalt des Labyrinths.

## daily

daily-maze-title = Labyrinth vom { $date }
daily-puzzle-title = Tagesrätsel { $date }
daily-date = { $weekday ->
        [0] Montag, { $date }
        [1] Dienstag, { $date }
        [2] Mittwoch, { $date }
        [3] Donnerstag, { $date }
        [4] Freitag, { $date }
        [5] Samstag, { $date }
       *[6] Sonntag, { $date }
    }
daily-days = { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
daily-maze-begun = Mach weiter, wo du warst, bei { $time }.
daily-moves = { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
daily-moves-in-time = { daily-moves } in { $time }
daily-idea =
    { $weekday ->
        [0] Pflanz eine Bremse
        [1] Halt am Tor
        [2] Sperr ihn ein
        [3] Auf und zu
        [4] Zweimal bremsen
        [5] Säen und schneiden
       *[6] Alles auf einmal
    }: { $kinds }
daily-title = Täglich
daily-streak-waiting = Eins der beiden Spiele hält deine Serie.
daily-streak-kept = Deine Serie ist für heute sicher.
daily-today = Heute
daily-longest = Rekord
daily-last-week = Letzte 7 Tage
daily-days-kept = { $days } von 7
daily-history = Rückblick
daily-history-hint = Deine Ergebnisse, frühere Rätsel.
daily-maze = Tageslabyrinth
daily-maze-hint = Deine beste Zeit von heute zählt.
daily-maze-best = Schlag deine Bestzeit: { $time }.
daily-share-maze = Laufergebnis teilen
daily-puzzle = Tagesrätsel
daily-share-puzzle = Rätselergebnis teilen
daily-share-hint = Wie es lief, ohne etwas zu verraten.
calendar-month = { $month ->
        [1] Januar { $year }
        [2] Februar { $year }
        [3] März { $year }
        [4] April { $year }
        [5] Mai { $year }
        [6] Juni { $year }
        [7] Juli { $year }
        [8] August { $year }
        [9] September { $year }
        [10] Oktober { $year }
        [11] November { $year }
       *[12] Dezember { $year }
    }
calendar-weekday = { $weekday ->
        [0] Mo
        [1] Di
        [2] Mi
        [3] Do
        [4] Fr
        [5] Sa
       *[6] So
    }
calendar-earlier = Früher
calendar-later = Später
calendar-month-hint = { $month }.
calendar-day = { $puzzle }. { $standing }
calendar-took = Dein Ergebnis: { $score }.
calendar-begun = Mach weiter, wo du warst.
calendar-waiting = Deine erste Lösung zählt.
calendar-maze = Deine Zeit im Labyrinth: { $time }.
calendar-first-stays = Es bleibt bei deinem ersten Ergebnis: { $score }.
calendar-to-come = Dieser Tag kommt erst noch.
calendar-others = Die Rätsel anderer Tage.

## delve

delve-shears = Schere
delve-flare = Fackel
delve-thread = Faden
delve-rod = Rute
delve-oil = Öl
delve-key-shears = Schere
delve-key-flare = Fackel
delve-key-thread = Faden
delve-key-rod = Rute
delve-key-oil = Öl
delve-shears-summary = Schneidet durch eine Hecke, für { $oil } Öl.
delve-flare-summary = Zeigt dreimal alles ringsum, über Hecken hinweg.
delve-thread-summary = Führt dreimal ohne Öl zur letzten Gabelung zurück.
delve-rod-summary = Zeigt dreimal die nächsten { $steps } richtigen Schritte.
delve-oil-summary = { $steps } Schritte mehr in der Laterne.
delve-no-tool = Du hast { $tool ->
        [Faden] keinen Faden
        [Schere] keine Schere
        [Fackel] keine Fackel
        [Rute] keine Rute
       *[other] kein { $tool }
    }. Werkzeug wählst du zwischen den Ebenen.
delve-cut-too-dear = Ein Schnitt kostet { $oil } Öl, und so viel hast du nicht übrig.
delve-no-use = Das nützt hier nichts, also hebst du es auf.
delve-no-hedge = Dort ist keine innere Hecke, also behältst du die Schere.
delve-darkness = Erstes Dunkel
delve-darkness-meaning = Jeder Schritt kostet Öl. Flaschen leuchten, doch Umwege sind gewagt.
delve-sprawl = Weite
delve-sprawl-meaning = Eine große Ebene mit viel Platz zum Verlaufen.
delve-thicket = Dickicht
delve-thicket-meaning = Überall Gabelungen und viele kurze Sackgassen.
delve-windings = Windungen
delve-windings-meaning = Wenige Gabelungen, und dazwischen lange Wege.
delve-fog = Nebel
delve-fog-meaning = Die Laterne reicht kaum bis zur nächsten Biegung.
delve-gate = Versperrtes Tor
delve-gate-meaning = Ein Tor versperrt den Weg. Sein Schlüssel leuchtet.
delve-honeycomb = Waben
delve-honeycomb-meaning = Sechs Seiten pro Feld, und nirgends weite Sicht.
delve-lever = Hebel
delve-lever-meaning = Der Hebel öffnet den Weg und sperrt eine Flasche ein.
delve-thorns = Dornen
delve-thorns-meaning = Dreiecke: Hier geht es nur im Zickzack.
delve-rings = Ringe
delve-rings-meaning = Kreise: Hier kann Nahes sehr fern sein.
delve-unfinished = Expedition, Ebene { $floor }
delve-origin = Startwert { $seed }
delve-name = Expedition
delve-summary = Zwölf dunkle Ebenen, eine Laterne, jedes Mal anders.
delve-title = Ebene { $floor }: { $danger }
delve-aim = Welche Hecke? Wähle die Richtung für den Schnitt.
delve-help = Jeder Schritt kostet Öl, und das muss für zwölf Ebenen reichen. Jede Ebene bringt etwas dazu, eine Flasche 18 mehr. Was du gesehen hast, bleibt auf der Karte. An Gabelungen zieht es vom Ausgang her, Motten flattern zu einer Flasche, und Spinnweben hängen, wo nichts ist.
delve-help-score = Am Ende bleibt dir nur dein Rekord.
delve-help-shears = { $key } und eine Richtung: So schneidest du eine Hecke.
delve-help-flare = { $key } zeigt, was um dich ist.
delve-help-thread = { $key } führt zur Gabelung zurück.
delve-help-rod = { $key } zeigt den Weg.
delve-used = { $tool } benutzt.
delve-draught = Luftzug
delve-moths = Motten
delve-cobweb = Spinnweben
delve-took-flask = Flasche genommen.
delve-in-hand = { $tool } dabei, { $uses }.
delve-your-steps = Deine Schritte
delve-review-title = Ebene { $floor } von { $floors }: { $danger }
delve-key-earlier = früher
delve-key-later = später
delve-restart-hint = Derselbe Startwert, von vorn.
delve-new = Neue Expedition
delve-take-tool = Nimm ein Werkzeug
delve-choose-floor = Wähle den Weg hinab
delve-floors = Ebenen
delve-floors-of = { $floor } von { $floors }
delve-prospect =
    { $danger }, { $flasks ->
        [one] { $flasks } Flasche
       *[other] { $flasks } Flaschen
    }
delve-back = Zurück
delve-back-hint = Nimm lieber ein anderes Werkzeug.
delve-won = Tageslicht!
delve-won-line = Du bist durch und hast noch { $oil } Öl übrig.
delve-lost = Die Laterne ist aus
delve-lost-line = Sie erlosch auf Ebene { $floor } von { $floors }.
delve-record-oil = durch, mit { $oil } Öl
delve-record-floors =
    { $floors ->
        [one] { $floors } Ebene
       *[other] { $floors } Ebenen
    }
delve-steps = Schritte
delve-record = Rekord
delve-seed = Startwert
delve-new-hint = Zwölf andere Ebenen.
delve-retry-hint = Derselbe Startwert, ab der ersten Ebene.
delve-review-hint = Dein Weg, Ebene für Ebene.
delve-share = Startwert teilen
delve-share-hint = Freunde erleben dieselben Ebenen.

## duel

duel-player = Spieler { $number }
duel-title = Zu zweit, Rennen { $race }
duel-help = Wer zuerst drei Rennen gewinnt, gewinnt das Duell.
duel-race-won = Spieler { $number } gewinnt das Rennen!
duel-match-won = Spieler { $number } gewinnt das Duell!
duel-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
duel-next = Nächstes Rennen
duel-next-hint = Drei Siege entscheiden das Duell.
duel-new = Neues Duell
duel-new-hint = Drei Siege entscheiden.
duel-new-maze-hint = Ein anderes für dieses Rennen. Die Siege bleiben.
duel-review = Beide Läufe in der Wiederholung.

## editor

editor-title = Editor
editor-letter = Buchstabe
editor-improving = Probiert Änderungen aus und behält die besseren …
editor-which-side = Welche Seite? Drück eine Pfeiltaste.
editor-tool-hedge = Hecke
editor-tool-start = Start
editor-tool-exit = Ausgang
editor-tool-key = Schlüssel
editor-tool-lever = Hebel
editor-tool-gate = Tor
editor-tool-ice = Eis
editor-tool-berry = Beere
editor-tool-minotaur = Minotaurus
editor-tool-seed = Samen
editor-tool-shoot = Spross
editor-tool-bush = Busch
editor-tool-shears = Schere
editor-next-letter = Buchstabe
editor-undo = retour
editor-improve = tüfteln
editor-start-over = von vorn
editor-garden = Garten
editor-play = spielen
editor-drawing-keys = Pfeile, Enter
editor-draw = malen
editor-edit = ändern
editor-fewest = { $moves ->
        [one] Man braucht mindestens { $moves } Zug.
       *[other] Man braucht mindestens { $moves } Züge.
    }
editor-barred-by-minotaur = Kein Ausweg: Der Minotaurus fängt dich immer.
editor-barred-by-berries = Kein Ausweg: Mit allen Beeren kommst du nicht mehr hinaus.
editor-barred-by-ice = Kein Ausweg: Auf dem Eis rutschst du nie dorthin.
editor-barred-by-gate = Kein Ausweg: Ein Tor bleibt zu, oder Schlüssel oder Hebel sind unerreichbar.
editor-barred-by-bush = Kein Ausweg: Ein Busch steht oder wächst im Weg, und keine Schere hilft.
editor-barred-by-hedges = Kein Ausweg: Hecken trennen den Ausgang vom Start.
editor-too-many-things = Das sind zu viele Dinge zum Durchrechnen. Nimm ein paar weg.
editor-end-in-the-way = Dort liegt der Start oder der Ausgang. Versetze ihn zuerst.
editor-hedge-in-the-way = Da steht eine Hecke. Reiß sie zuerst aus.
editor-shared-letter = Zu { $letter } gehören ein Schlüssel und ein Hebel; gib einem einen anderen Buchstaben.
editor-ice-on = Eis braucht Quadrate oder Blöcke, nicht die Form „{ $shape }“.
editor-minotaur-on = Der Minotaurus braucht Quadrate oder Blöcke, nicht die Form „{ $shape }“.
editor-needs-a-way = Sorge zuerst für einen Weg hinaus.
editor-too-large-to-improve = Dieses Labyrinth ist zu groß zum Tüfteln. Fang mit einem kleineren neu an.
editor-nothing-better = Nichts Besseres gefunden. Nimm Schlüssel, Hebel, Eis, Samen oder den Minotaurus dazu, oder ein größeres Labyrinth.
editor-other-window = In einem anderen Fenster wurde etwas anderes gemalt. „Retour“ holt es her.
beginnings-title = Von vorn
beginnings-undo = „Retour“ holt deinen Entwurf zurück.
beginnings-blank = Leer
beginnings-blank-hint = Blanke Erde.
beginnings-generated = Zufällig
beginnings-generated-hint = Ein neues Labyrinth zum Umbauen.
beginnings-size = Größe
beginnings-size-hint = Für diese beiden.
beginnings-open = Letztes Labyrinth
beginnings-open-hint = Das Labyrinth oder Rätsel, das du zuletzt gespielt oder geöffnet hast.

## ending

ending-sight =
    { $garden ->
        [1] Igel und Dachs vergessen ihr Rennen und schauen hinauf.
        [2] Im Mauergarten schwingen alle Tore von selbst auf.
        [3] Der Weiher knackt, und um die Beeren schmilzt das erste Eis.
        [4] Der Minotaurus sieht endlich den Weg hinaus. Er bleibt lieber da.
        [5] Die Füchse rollen sich im Warmen ein und träumen, sie fingen dich.
       *[6] Und du sitzt im Wipfel der Uralten Eibe und siehst dir alles an.
    }
ending-later-sight =
    { $garden ->
        [7] Alle Samen in der Baumschule glauben, es sei Morgen, und gehen auf.
        [8] Der Pfau schlägt ein Rad, dabei hat ihn niemand so geschnitten.
       *[9] Das Licht läuft über alle Brücken und einmal rund um den Würfel.
    }
ending-last-words = ENDE
ending-home = Du trägst deine Laterne heim und brauchst sie gar nicht.
ending-morning = Am Morgen
ending-title = Die Lampe brennt
ending-every-star = Alle Sterne in allen Gärten. Niemand kennt diese Hecken so gut wie du.
ending-thanks = Danke fürs Spielen. Die Gärten bleiben offen, und mancher Stern wartet noch.
ending-second-summit = Hinter den Brücken wartet ein zweiter Gipfel auf alle, die jede Etappe schaffen.
ending-menu-hint = Jeden Tag gibt es ein neues Rätsel.
ending-last-maze = Ein letztes Labyrinth
ending-last-maze-hint = Durch diese Buchstaben führt ein Weg.
ending-key-next = weiter

## errands

errand =
    { $errand ->
       *[apple] Hilf dem Igel, den Apfel zu finden.
        [home] Bring die Haselmaus nach Hause.
        [hive] Flieg mit der Biene zum Bienenstock.
        [strawberry] Die Schnecke riecht eine Erdbeere!
        [tea] Der Dachs kommt zu spät zum Tee!
        [tulips] Führe den Schmetterling zu den Tulpen.
        [cheese] Lenke die Mikromaus zum Käse.
        [cake] Der Fuchs hat Geburtstag. Finde die Torte!
        [key] Hilf der Haselmaus, den Schlüssel zu finden.
        [honey] Wo hat der Dachs den Honig gelassen?
        [sunflowers] Summ mit der Biene zu den Sonnenblumen.
        [can] Der Igel braucht die Gießkanne.
        [carrot] Kriech mit der Schnecke zur Möhre.
        [well] Bring die Eule zum Wunschbrunnen.
        [roses] Zeig dem Schmetterling den Weg zu den Rosen.
        [umbrella] Es regnet! Bring die Mikromaus zum Schirm.
        [snowman] Bring das Rotkehlchen zum Schneemann.
        [mitten] Die Haselmaus hat einen Fäustling verloren!
        [sledge] Lauf mit dem Fuchs zum Schlitten.
        [cocoa] Brr! Der Igel möchte heißen Kakao.
        [present] Da ist ein Geschenk für den Dachs!
        [fir] Flieg mit der Eule zur verschneiten Tanne.
        [boat] Hilf der Mikromaus, zum Boot zu kommen.
        [fish] Der Minotaurus will den Fisch füttern.
        [wool] Hilf dem Minotaurus, sein Wollknäuel zu finden.
        [crown] Führe die Haselmaus zur goldenen Krone.
        [urn] Was ist im alten Krug? Bring den Fuchs hin.
        [tortoise] Die Schnecke besucht die Schildkröte.
        [kite] Der Drachen des Igels ist weggeflogen!
        [friend] Der Minotaurus ist allein. Bring ihm Besuch.
        [balloon] Einsteigen! Bring den Dachs zum Ballon.
        [lavender] Führe die Biene zum Lavendel.
        [acorn] Finde eine Eichel für die Haselmaus.
        [nest] Hilf dem Rotkehlchen zurück ins Nest.
        [cub] Bring den kleinen Fuchs zu seiner Mama.
        [pumpkin] Roll den Igel zum großen Kürbis.
        [picnic] Hunger! Bring den Dachs zum Picknick.
        [toadstools] Versteck die Schnecke unter den Pilzen.
        [orchard] Schick die Mikromaus zum Apfelbaum.
        [pond] Der Fuchs hat Durst. Finde den Teich!
        [lamp] Hilf der Haselmaus, die Laterne anzuzünden.
        [book] Die Eule möchte eine Gutenachtgeschichte.
        [moon] Der Fuchs will dem Mond gute Nacht sagen.
        [star] Hilf dem Igel, eine Sternschnuppe zu fangen.
        [sleeper] Schleich dich zum schlafenden Dachs.
        [lantern] Führe den Schmetterling zum Lampion.
        [yew] Flieg mit der Eule heim zur alten Eibe.
        [cousin] Hilf den zwei Haselmäusen, sich zu treffen.
    }

## errors

problem-title = Das ließ sich nicht öffnen
problem-play = Labyrinth spielen
problem-resume = Zurück zum Spiel
problem-new = Neues Labyrinth
problem-menu = Menü
error-too-large = ein Labyrinth mit { $width }x{ $height } ist hier zu groß zum Spielen: Die Grenze ist { $limit }x{ $limit }
error-too-small = { $width }x{ $height } ist zu klein: Nötig ist mindestens { $least-width }x{ $least-height }
error-empty-outline = der Umriss lässt weniger als zwei Felder übrig; mach ihn kräftiger oder größer
error-no-puzzle = kein Rätsel ({ genre-name }) der Stufe { $difficulty } auf { $width }x{ $height } Feldern gefunden; ein schweres braucht mehr Platz, ein leichtes weniger
error-no-way = durch dieses Labyrinth führt kein Weg
error-too-large-for-company = für eine Jagd oder ein Spiel zu zweit darf das Labyrinth höchstens 2500 Felder haben
error-turn-based = mit Eis, Wildwuchs und dem Minotaurus spielt man Zug um Zug, also allein und ohne Füchse
error-cube-for-one = auf dem Würfel spielt man allein und ohne Füchse
error-large-cube = ein Würfel mit { $edge } Feldern pro Kante ist hier zu groß zum Spielen; die Grenze ist { $limit }
error-puzzle-for-two = ein Rätsel spielt man allein
error-slants-for-two = zu zweit hat jeder vier Tasten, darum braucht ihr Quadrate, Blöcke oder Dreiecke
error-no-code = in diesem Link steht hinter dem # kein Labyrinth-Code
error-long-link = der Link ist länger als die erlaubten 64 KiB
error-damaged-run = der Lauf ist vertippt oder unvollständig
error-newer-run = der Lauf stammt aus einem neueren Hedgerow; aktualisiere, um ihn zu öffnen
error-run-of-another-maze = der Lauf stammt aus einem anderen Labyrinth
error-run-through-wall = der Lauf geht bei Zug { $move } durch eine Wand
error-unfinished-run = der Lauf endet nicht am Ziel
error-unknown-terms = unbekannter Lauf oder unbekannte Spielweise: { $quoted }
error-bad-date = { $quoted } ist kein Datum; schreibe es als JJJJ-MM-TT
explain-newer-link = Dieser Link stammt aus einem neueren Hedgerow. Lade neu oder aktualisiere, und versuch es noch einmal.
explain-mistyped-link = Dieser Link ist vertippt oder unvollständig. Kopiere ihn ganz und versuch es noch einmal.
explain-damaged-end = Das Ende dieses Links ist beschädigt. Lass ihn dir neu schicken, oder spiele nur das Labyrinth.
explain-missing-letter = „{ $letter }“ kann ein Labyrinth nicht schreiben. Lass es weg oder schreibe das Wort anders.
explain-no-way = Durch dieses Labyrinth führt kein Weg. Öffne eine Wand oder nimm ein anderes.
explain-too-large = Ein Labyrinth mit { $width }x{ $height } ist hier zu groß zum Spielen: Die Grenze ist { $limit }x{ $limit }. Nimm ein kleineres.

## help

help-game = Über dieses Spiel
help-hedgerow = Über Hedgerow
help-helped = Du hast die Lösung gesehen, darum gibt es hier heute nur einen Stern.
help-codes = Jedes Labyrinth hat einen Code, der es im Terminal und im Browser öffnet.
help-version = Version
help-licence = { $version }, MIT-Lizenz
help-find-exit = Finde den Ausgang.
help-aim-outside = { $find } Im Spiel erklärt „Hilfe“ dessen Regeln und Sterne.
help-dark = Alles ist dunkel, nur deine Laterne leuchtet.
help-door = Die Tür schließt { $time } nach deinem ersten Zug.
help-rival = Sei vor { $rival ->
        [Eule] der Eule
        [Mikromaus] der Mikromaus
       *[other] dem { $rival }
    } draußen. { $summary }
help-stride-running = immer weiter, bis du die Richtung wechselst
help-stride-stepping = einen Schritt weiter
help-stride-gliding = den Gang entlang zur nächsten Gabelung
help-an-arrow = Eine Pfeiltaste
help-arrows = den Pfeiltasten
help-an-arrow-or = Eine Pfeiltaste oder { $keys }
help-arrows-or = den Pfeiltasten oder { $keys }
help-move-typed = Tippe im Labyrinth Norden, Osten, Süden oder Westen, kurz n, o, s oder w. Das bringt dich { $stride }. Bei schrägen Hecken gehen auch no, so, sw und nw. Tippe im Menü die Nummer oder den Namen eines Eintrags.
help-move-buttons = Ein Richtungsknopf bringt dich { $stride }.
help-move-inside-by-touch = Zieh nach oben, um vorzugehen, und zur Seite, um dich zu drehen.
help-move-inside = Steuere mit { $arrows }: Hoch geht vor, runter zurück, links und rechts dreht.
help-roll-by-touch = Setz den Finger irgendwo auf und zieh ihn dahin, wohin du rollen willst.
help-roll = Rolle mit { $arrows }, durch Ziehen oder mit einem Gamepad.
help-walk-by-touch = Ein Wischen bringt dich { $stride }.
help-walk = { $arrow } bringt dich { $stride }.
help-generate = Neu
help-new = Neu
help-repeat = Ansage
help-repeat-does = { $key } wiederholt die letzte Zeile.
help-look = Schauen
help-look-does = { $key } sagt, wohin jeder Weg führt.
help-things = Dinge
help-things-does = { $key } sagt, wo alles ist.
help-map = Karte
help-map-does = { $key } zeigt das ganze Labyrinth.
help-view-does = { $key } wechselt die Ansicht.
help-pause-does = { $key } macht Pause.
help-retry-does = { $key } beginnt von vorn.
help-new-does = { $key } macht ein neues Labyrinth.
help-mute-does = { $key } schaltet stumm.
help-solution = Lösung
help-solution-does = { $key } verrät den Weg, doch dann ist das Spiel verloren.
help-symbol-key = Die Taste { $key }
help-menu-button = Der Menüknopf macht Pause und bietet alles Weitere.
help-kept = Bei „Menü“ und „Beenden“ bleibt dein Spiel erhalten.
help-origin = Dieses Labyrinth ({ $shape }, { $size }) stammt vom Verfahren „{ $algorithm }“. Es { $summary }
help-find-exit-in-terminal = Finde den Ausgang, markiert mit [].
help-find-exit-in-page = Finde die Lampe.

## journey

level-name = { $level ->
        [1] Die Gartenpforte
        [2] Radieschenreihen
        [3] Bohnenstangen
        [4] Rund um den Rhabarber
        [5] Licht aus!
        [6] Kraut und Rüben
        [7] Feierabend
        [8] Der Igel
        [9] Honigwabe
        [10] Im Klee
        [11] Schwänzeltanz
        [12] Der Dachs
        [13] Butterblume
        [14] Abend im Bienenstock
        [15] Herzblatt
        [16] Bei der Königin
        [17] Im Schilf
        [18] Seerosen
        [19] Die Mikromaus
        [20] Glühwürmchen
        [21] Libelle
        [22] Abendstern
        [23] Von Stein zu Stein
        [24] Jagd im Mondschein
        [25] Fallobst
        [26] Der alte Birnbaum
        [27] Die Mostpresse
        [28] Morgennebel
        [29] Raschellaub
        [30] Die Hofkatze
        [31] Erntedank
        [32] Kartoffelfeuer
        [33] Dünne Luft
        [34] Lila Reihen
        [35] Die Krone
        [36] Ohne Sterne
        [37] Geröll
        [38] Dein Name in Blüten
        [39] Der lange Aufstieg
        [40] Die Eule
       *[other] { journey-wilds }
    }
level-tip = { $level ->
        [1] Finde den Weg zum Ausgang.
        [2] Schau an jeder Gabelung voraus. Bleibst du im Soll, gibt es drei Sterne.
        [3] Diese Hecken sind so dick wie die Wege.
        [4] Rundwege: Mehrere Wege führen hinaus. Finde einen kurzen.
        [5] { $sense ->
                [ear] Nur deine Laterne leuchtet dir.
               *[eye] Nur deine Laterne leuchtet dir. Der Pfeil zeigt zum Ausgang.
            }
        [6] Der Ausgang liegt nicht immer in der Ecke.
        [7] Ab deinem ersten Zug geht die Tür langsam zu. Also erst schauen!
        [8] Ein Gegner! Der Igel lässt eine Pfote an der Hecke. Sei vor ihm draußen.
        [9] Sechs Seiten. Steuere ungefähr auf einen Gang zu, und du nimmst ihn.
        [10] Ist ein Labyrinth zu groß, wandert das Bild mit. Die Karte zeigt es ganz.
        [12] Der Dachs markiert jeden Weg und probiert keinen zweimal.
        [13] Ringe: Der Ausgang liegt genau in der Mitte.
        [15] Ein Labyrinth kann jeden Umriss haben.
        [17] Dreiecke: drei Seiten, und nie geht es geradeaus.
        [19] Die Mikromaus hält auf den Ausgang zu und plant an jeder Hecke neu.
        [20] Horch: Der Ausgang klingelt, und je näher du kommst, desto lauter.
        [23] Lange Wände mit nur einer Lücke. Such zuerst die Lücke.
        [25] Zum Verschnaufen. Dieses Labyrinth hat eine Maserung: Nutze sie.
        [33] Zum Verschnaufen. Die meisten Sackgassen hier sind kurz.
        [38] Unter „Nach Maß“ wird jedes Wort zum Labyrinth.
        [40] Die Eule hat das Labyrinth von oben gesehen und kennt den kürzesten Weg.
       *[other] { "" }
    }
level-title = { $level }. { $name }
garden-kitchen-garden = Gemüsegarten
garden-bee-meadow = Bienenwiese
garden-moon-pond = Mondteich
garden-autumn-orchard = Obstwiese
garden-lavender-heights = Lavendelhöhe
journey-level = { $name } ({ $mode })
journey-closed = Schaffe zuerst Level { $level }.
journey-wilds-open = Level { $level }, und kein Ende in Sicht.
journey-wilds-closed = Endlose Level, hinter dem letzten Garten.
journey-wilds = Die Wildnis
journey-title = Klassische Reise

## mazes

genre-name = { $genre ->
        [keys] { genre-keys }
        [levers] { genre-levers }
        [ice] { genre-ice }
        [minotaur] { genre-minotaur }
        [growth] { genre-growth }
       *[other] { $genre }
    }
genre-keys = Schlüssel
genre-levers = Hebel
genre-ice = Eis
genre-minotaur = Minotaurus
genre-growth = Wildwuchs
genre-mix = { $others } und { $last }
genre-any = Rätsel
genre-keys-rule = Ein Schlüssel öffnet die Tore mit seinem Buchstaben.
genre-levers-rule = Jeder Tritt auf einen Hebel öffnet oder schließt Tore seines Buchstabens.
genre-ice-rule = Auf Eis rutschst du, bis dich etwas aufhält.
genre-berries-rule = Auf Eis rutschst du, bis dich etwas aufhält. Sammle alle Beeren.
genre-minotaur-rule = Du machst einen Schritt, er zwei, erst seitwärts. Lock ihn hinter Hecken.
genre-growth-rule = Ein Spross oder ein gepflanzter Samen wird hinter dir zum Busch.
genre-ice-growth-rule = Pflanze einen Samen und geh weiter. Der neue Busch bremst dich auf dem Eis.
genre-minotaur-growth-rule = Du machst einen Schritt, er zwei. Pflanze ihm einen Busch in den Weg.
genre-levers-ice-rule = Du rutschst, bis dich etwas aufhält. Hebel öffnen und schließen die Tore.
genre-keys-minotaur-rule = Du machst einen Schritt, er zwei. Öffnest du ein Tor, kann auch er durch.
genre-shoot-rule = Ein Spross wird zum Busch, sobald du ihn verlässt.
genre-shears-rule = Lauf mit der Schere in einen Busch, um ihn wegzuschneiden.
genre-any-rule = Sammle alle Beeren, falls es welche gibt, und brauche möglichst wenige Züge.
genre-clause-key = ein Schlüssel öffnet die Tore mit seinem Buchstaben
genre-clause-lever = jeder Tritt auf einen Hebel öffnet oder schließt die Tore mit seinem Buchstaben
genre-clause-gate = durch ein geschlossenes Tor kommst du nicht
genre-clause-ice = auf Eis rutschst du bis zu einem Hindernis oder zum Ende des Eises
genre-clause-berry = das Ziel zählt erst, wenn du alle Beeren hast
genre-clause-seed = ein gepflanzter Samen wird zum Busch, sobald du ihn verlässt
genre-clause-shoot = ein Spross wird zum Busch, sobald du ihn verlässt
genre-clause-bush = ein Busch versperrt den Weg wie eine Hecke
genre-clause-shears = eine Schere schneidet einen Busch weg, in den du läufst
genre-clause-minotaur = wenn du ziehst oder wartest, geht der Minotaurus zwei Schritte auf dich zu, möglichst seitwärts, sonst hoch oder runter, und er darf dich nicht fangen
shape-name = { $shape ->
        [square] Quadrate
        [circle] Kreise
        [hex] Sechsecke
        [triangle] Dreiecke
        [tiles] Blöcke
        [cube] Würfel
       *[other] { $shape }
    }
algorithm-name = { $algorithm ->
        [backtracker] Tiefensuche
        [hunt-and-kill] Jagen und Graben
        [growing-tree] Wachsender Baum
        [prim] Prim
        [kruskal] Kruskal
        [wilson] Wilson
        [aldous-broder] Aldous-Broder
        [eller] Eller
        [sidewinder] Schlängeln
        [binary-tree] Binärbaum
        [division] Teilung
       *[other] { $algorithm }
    }
solver-name = { $solver ->
        [dijkstra] Dijkstra
        [bfs] Breitensuche
        [astar] A*
        [dead-end-fill] Sackgassen füllen
        [wall-follower] Linke-Hand-Regel
        [tremaux] Trémaux
        [flood-fill] Fluten
       *[other] { $solver }
    }
algorithm-summary = { $algorithm ->
        [backtracker] Gräbt aufs Geratewohl und kehrt erst um, wenn es nicht weitergeht.
        [hunt-and-kill] Gräbt, bis es nicht weitergeht, und sucht dann von oben eine neue Stelle.
        [growing-tree] Führt eine Liste offener Felder und wählt nach einer Regel, wo es wächst.
        [prim] Wächst nach außen und nimmt ein zufälliges Feld vom Rand dazu.
        [kruskal] Zieht zufällig Wände und öffnet jede, die zwei getrennte Teile verbindet.
        [wilson] Irrt bis zum Labyrinth umher und gräbt dann diesen Weg ohne Schleifen.
        [aldous-broder] Irrt überall umher und öffnet eine Wand, wenn es ein neues Feld betritt.
        [eller] Geht Zeile für Zeile vor und merkt sich nur, was schon verbunden ist.
        [sidewinder] Teilt jede Zeile in Stücke und öffnet von jedem einen Weg nach unten.
        [binary-tree] Wirft in jedem Feld eine Münze: nach rechts öffnen oder nach unten.
        [division] Teilt einen Raum durch eine Wand mit einer Tür, dann beide Hälften.
       *[other] { "" }
    }
solver-summary = { $solver ->
        [dijkstra] Prüft als Nächstes immer das Feld, das am günstigsten zu erreichen ist.
        [bfs] Breitet sich vom Start her aus, in jeder Runde einen Zug weiter.
        [astar] Sucht zuerst, wo bisheriger Weg plus Restabstand am kleinsten ist.
        [dead-end-fill] Füllt alle Sackgassen, bis nur der Weg übrig ist.
        [wall-follower] Lässt die linke Hand an der Wand.
        [tremaux] Markiert den Weg mit Kreide und kehrt um, wenn nichts Neues kommt.
        [flood-fill] Läuft aufs Ziel zu, als gäbe es nur bekannte Wände, und plant an jeder neu.
       *[other] { "" }
    }

## menus

menu-back = Zurück
menu-stars = Sterne
menu-stars-of = { $stars } von { $most }
menu-stars-won = { $stars } von 3 Sternen
menu-key-quit = beenden
welcome-story = Die Lampe in der Uralten Eibe ist erloschen. Jemand Kleines muss sie wieder anzünden.
welcome-adventure = Auf ins Abenteuer
welcome-maze = Nur ein Labyrinth
title-adventure = Abenteuer
title-adventure-premise = Die Lampe der Uralten Eibe ist erloschen. Zünde sie an!
title-play = Spielen
title-play-hint = Leicht, Dunkel, Auf Zeit, Rennen, Jagd oder Rätsel.
title-daily = Täglich
title-daily-hint = Jeden Tag neu und für alle gleich.
title-together = Gemeinsam
title-together-hint = Lauft um die Wette, oder flieht zu zweit vor Füchsen.
title-settings = Optionen
title-settings-hint = Ton, Steuerung und Ansicht.
title-next-stage = { stage-title }.
title-next-level = Level { $level }: { $name }.
title-back-to = Zurück zu „{ $game }“.
title-continue = Weiter
title-resume = Zum Labyrinth
title-help = Hilfe
title-help-hint = So wird gespielt.
title-quit = Beenden
title-quit-hint = Ein laufendes Spiel bleibt erhalten.
title-name = Hedgerow
more-journey = Reise
more-journey-hint = Die vierzig klassischen Level, danach endlos viele.
more-custom = Nach Maß
more-custom-hint = Form, Größe und Umriss, wie du willst.
more-editor = Editor
more-editor-hint = Male ein Labyrinth oder Rätsel für deine Freunde.
more-watch = Zusehen
more-watch-hint = Wie Labyrinthe entstehen und gelöst werden.
more-unfinished = Offene Spiele
more-unfinished-hint = Jedes wartet, wo du aufgehört hast.
more-title = Mehr Spiele
more-hint = Eine Expedition und die klassische Reise.
modes-title = Wähle einen Modus
modes-puzzle-hint = Schlüssel, Hebel, Eis, Minotaurus, Wildwuchs. Ohne Uhr.
modes-best = Rekord { $score }
modes-rivals = Wähle einen Gegner
modes-puzzles = Wähle ein Rätsel
modes-making = Ein Rätsel wächst
modes-making-line = Ein schweres braucht ein paar Sekunden.
two-or-gamepads = { $seating } Oder nehmt je ein Gamepad.
two-race-for-two = Rennen zu zweit
two-race-hint = Gleich weit vom Ausgang. Drei Siege entscheiden.
two-chase-for-two = Jagd zu zweit
two-chase-hint = Ihr teilt Beeren, Leben und Punkte.
two-need-controls = Zu zweit an diesem Bildschirm braucht ihr eine Tastatur oder zwei Gamepads.
two-need-sight = Nach Gehör geht es nicht zu zweit an einer Tastatur.

## own

own-gardens = Deine Gärten
own-gardens-hint = Reihe Beete auf einer Karte auf und teile sie.
own-new = Neuer Garten
own-unnamed = Mein Garten
own-boards =
    { $boards ->
        [0] Er hat noch keine Beete.
        [one] Er hat { $boards } Beet.
       *[other] Er hat { $boards } Beete.
    }
own-title = Dein Garten
own-play = Spielen
own-name = Name
own-name-hint = Bis zu { $letters } Buchstaben.
own-look = Stil
own-add-draft = Entwurf dazu
own-add-draft-hint = Was im Editor ist, kommt hinter das letzte Beet.
own-add-maze = Letztes Labyrinth dazu
own-board = Beet
own-place = { $board } von { $boards }
own-move = Schieben
own-move-value = vor, zurück
own-move-hint = Es tauscht den Platz mit dem Beet davor oder danach.
own-edit = Kopie ändern
own-edit-hint = Das Beet wird zum Entwurf im Editor.
own-remove = Entfernen
own-remove-hint = Nimm dieses Beet aus dem Garten.
own-delete = Garten löschen
own-sure = Ganz sicher?
own-sure-hint = Drück noch einmal, dann ist es für immer weg.
own-share = Link teilen
own-share-hint = Der ganze Garten steckt im Link.
own-save = Datei speichern
own-save-hint = Sie öffnet sich wie jede Labyrinthdatei.
own-share-link = Wer den Link öffnet, bekommt deinen Garten samt Karte, im Browser oder Terminal.
own-share-code = Freunde bekommen deinen Garten, wenn sie das an hedgerow play übergeben oder hinter das # in der Adresse des Browserspiels setzen.
own-plain-maze = Ein Labyrinth
own-board-of = Beet { $board } von { $boards }.
own-board-title = { $garden }, Beet { $board }
own-next-board = Nächstes Beet
own-all-won = Du hast alle Beete dieses Gartens geschafft.
own-error-damaged = dieser Garten ist beschädigt oder unvollständig; lass ihn dir noch einmal schicken
own-error-newer = dieser Garten stammt aus einem neueren Hedgerow; aktualisiere das Spiel, um ihn zu öffnen
own-error-line = Zeile { $line } dieses Gartens ist unverständlich
own-error-empty = dieser Garten hat keine Beete
own-error-name = ein Gartenname ist eine Zeile einfacher Text mit höchstens { $letters } Buchstaben
own-error-too-long = der Link oder die Datei eines Gartens fasst höchstens 64 KiB
own-error-too-many = ein Garten fasst höchstens { $boards } Beete
own-error-bad-board = Beet { $board } dieses Gartens ist kein Labyrinthcode
own-error-large-board = Beet { $board } ist zu groß für einen Garten, der höchstens { $cells } Felder erlaubt
own-error-twice = das hat der Garten schon, als Beet { $board }

## page

page-description = Hilf einer Haselmaus durch neun Gärten voller Labyrinthe, damit sie die Lampe in der Uralten Eibe anzünden kann.
page-preview = Eine Haselmaus mit Laterne vor einem Heckenlabyrinth und einer großen Eibe, deren Lampe dunkel ist.
page-loading = Die Hecken wachsen …
page-needs-script = Hedgerow braucht JavaScript.
page-maze = Das Labyrinth
page-score = Spielstand
page-speech = Was um dich ist
page-copyable = Text zum Kopieren
page-close = Schließen
page-cannot-start = Hedgerow konnte nicht starten ({ $cause }). Es braucht einen aktuellen Browser und muss von einem Webserver kommen, nicht aus einer Datei.
toolbar = Werkzeugleiste
toolbar-by-ear = Nach Gehör
toolbar-menu = Menü
toolbar-back = Zurück
toolbar-copy = Link kopieren
toolbar-files = Dateien
toolbar-mute = Stumm
toolbar-about = Info
files-link = Link zum Labyrinth
files-svg = SVG speichern
files-png = PNG speichern
files-print = Drucken
files-print-answer = Mit Lösung drucken
files-answer-cost = Mit Lösung bringt ein Labyrinth heute höchstens einen Stern.
files-licences = Lizenzen
files-shop-html = Die <a href="print.html">Druckerei</a> macht Blätter für die Klasse und ganze Bücher.
files-no-maze = Starte zuerst ein Labyrinth.
files-hidden-map = Eine Kopie dieses Labyrinths würde den Weg verraten. Finde zuerst hinaus.
files-too-large-to-print = Dieses Labyrinth passt auf keine Seite. Speichere es als SVG.
files-photograph = Labyrinth fotografieren …
files-open = Labyrinthdatei öffnen …
files-kinds = Text, Bild, Micromouse-Labyrinth oder Karte aus einem Spiel. Du kannst die Datei auch auf die Seite ziehen.
photo-title = Dein Bild
photo-canvas = Das Bild. Wähle Start oder Ziel mit den Pfeiltasten und drück Enter.
photo-solve = Lösen
photo-play = Spielen
photo-choose-ends = Enden wählen
photo-unread = das Bild ließ sich hier nicht lesen. Prüfe die Verbindung oder nimm eine kleinere Datei.
photo-looking = Das Labyrinth wird gesucht …
photo-tap-ends = Tippe auf den Start, dann auf das Ziel.
photo-tap-goal = Tippe jetzt auf das Ziel.
photo-no-way = Zwischen den Enden gibt es keinen Weg. { photo-tap-ends }
photo-found = Gefunden: vom grünen Punkt zum roten.
photo-solved = Der Weg ist rot eingezeichnet.

## party

party-open = Raum öffnen
party-open-hint = Ein Rennen für Klasse oder Familie, alle am eigenen Gerät.
party-join = Raum betreten
party-join-hint = Tippe den Code der Spielleitung ein.
party-in-terminal = Zum Spielen im Netzwerk starte `hedgerow room`. Die anderen starten dann `hedgerow join` oder nehmen einen Browser.
party-code = Code
party-type-code = Tippe die { $letters } Buchstaben der Spielleitung ein.
party-not-a-code = Das ist kein Raumcode. Ein Code hat { $letters } Buchstaben und keine Vokale.
party-knocking = Anklopfen bei { $code } …
party-room = Raum { $code }
party-join-at = Mitspielen: { $address }
party-scan = Scannen, los!
party-loopback = Nur dieser Computer kommt hinein. Für andere starte neu mit:
party-serve-command = hedgerow serve --host 0.0.0.0
party-room-command = hedgerow room --host 0.0.0.0
party-start = Start
party-start-hint = Wer später kommt, spielt ab der nächsten Runde mit.
party-nobody-yet = Noch ist niemand da.
party-host-plays = Ich spiele mit
party-host-plays-hint = Dann ist hier dein eigener Lauf zu sehen.
party-rounds = Runden
party-rounds-hint = Wie viele, wie schwer und welche Arten.
party-players = Spieler
party-players-hint = Raum sperren, eigene Namen erlauben oder jemanden entfernen.
party-players-locked = { $players }, gesperrt
party-you-are = Du bist { $name }, { $animal }
party-wait-for-host = Gleich beginnt die erste Runde.
party-name = Name
party-name-hint = Alle sehen ihn. Bis zu { $letters } Buchstaben.
party-hedgehog = der Igel
party-owl = die Eule
party-fox = der Fuchs
party-badger = der Dachs
party-dormouse = die Haselmaus
party-micromouse = die Mikromaus
party-and-more = und { $count } mehr
party-how-many = Anzahl
party-how-many-hint = Die gewählten Arten wechseln sich ab.
party-difficulty = Stufe
party-difficulty-hint = „Sanft“ passt für die Kleinen.
party-gentle = Sanft
party-middling = Mittel
party-hard = Schwer
party-race = Rennen
party-race-rule = Sei zuerst am Ausgang.
party-torch = Laternenlauf
party-torch-rule = Finde im Dunkeln zuerst den Ausgang.
party-puzzle = Rätsel
party-puzzle-rule = Brauche die wenigsten Züge. Das Tempo zählt nicht.
party-inside = Von innen
party-inside-rule = Du stehst zwischen den Hecken. Sei zuerst draußen.
party-guide = Lotsen
party-guide-rule = Zu zweit: Wer die Karte hat, lotst. Wer drinnen steht, läuft.
party-lock = Gesperrt
party-lock-hint = Niemand Neues kommt herein.
party-typed-names = Eigene Namen
party-typed-names-hint = Alle dürfen statt des zugeteilten Namens einen eigenen eintippen.
party-remove = entfernen
party-remove-again = nochmal: entfernen
party-remove-hint = Wähle jemanden zweimal, um die Person zu entfernen.
party-away = weg
party-round-title = { $round }/{ $rounds } { $kind }
party-home = Im Ziel
party-time-up = Die Zeit ist um.
party-coming-home = Du bist im Ziel!
party-you-are-home = Im Ziel: { $result }! Die anderen sind unterwegs.
party-late = Du spielst ab der nächsten Runde mit.
party-hedges-hidden = Die Hecken bleiben bis zum Rundenende verborgen.
party-redialling = Die Verbindung ist weg. Dein Platz bleibt so lange frei …
party-guided-by = { $name } hat die Karte. Hör zu und achte auf Zeichen.
party-you-guide = Nur du hast die Karte. Lotse { $name } hinaus: mit Worten oder Zeichen.
party-partner-away = Dein Teammitglied ist weg.
party-pair-home = Ihr seid im Ziel: { $result }!
party-key-stop = stopp
party-signalled = Dein Zeichen: { $signal }.
party-signal-stop = Stopp!
party-signal-ahead = Geradeaus!
party-signal-left = Nach links!
party-signal-right = Nach rechts!
party-signal-round = Umdrehen!
party-signal-point = Zeichen für dich: { $point }.
party-round-won = { $name } gewinnt die Runde: { $result }.
party-pair-won = { $runner } und { $guide } gewinnen die Runde: { $result }.
party-nobody-home = Diesmal kam niemand ins Ziel.
party-your-round = Du bekommst { $points } dazu und hast insgesamt { $total }.
party-your-miss = Diesmal nicht im Ziel. Du hast insgesamt { $total }.
party-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
party-next-round = Nächste Runde
party-to-podium = Zum Treppchen
party-winner = { $name } gewinnt!
party-you-win = Du gewinnst!
party-hedges-win = Die Hecken gewinnen!
party-your-total = Deine Punkte insgesamt: { $points }.
party-results = Ergebnisse sichern
party-results-hint = Alle Punkte und Zeiten als CSV-Datei.
party-results-saved = Die Ergebnisse stehen in { $file }.
party-results-unsaved = Die Ergebnisse ließen sich nicht speichern: { $cause }
party-again = Neue Partie
party-again-hint = Mit denselben Leuten. Die Punkte beginnen bei null.
party-table-name = Name
party-table-points = Punkte
party-table-round-points = Punkte Runde { $round }
party-table-round-seconds = Sekunden Runde { $round }
party-table-round-moves = Züge Runde { $round }
party-goes-on = Die Runde läuft derweil weiter.
party-stay = Bleiben
party-end-round = Runde beenden
party-end-round-hint = Wer nicht im Ziel ist, bekommt dafür keine Punkte.
party-leave = Raum verlassen
party-close = Raum schließen
party-close-again = Nochmal: schließen
party-close-hint = Dann ist für alle Schluss.
party-left-title = Du bist nicht mehr im Raum
party-not-in-title = Kein Weg in den Raum
party-try-again = Neuer Versuch
party-no-server-in-page = Hier antwortet kein Raumserver. Für Räume muss diese Seite von `hedgerow serve` kommen; für den Rest des Spiels reicht ein einfacher Webserver.
party-no-server = Unter dieser Adresse antwortet kein Raumserver.
party-lost = Der Server ist nicht erreichbar. Deinen Spielen und Spielständen passiert nichts.
party-no-room = Es gibt keinen Raum { $code }. Frag die Spielleitung nach dem Code.
party-room-gone = Der Raum ist weg, denn sein Server läuft nicht mehr. Deinen Spielen und Spielständen passiert nichts.
party-locked = Die Spielleitung hat diesen Raum gesperrt.
party-room-full = Dieser Raum ist voll: Er hat { $players } Plätze.
party-server-full = Der Server hat gerade keinen Platz mehr. Versuch es später wieder.
party-one-room = Dieser Server hat nur einen Raum und öffnet keine weiteren. Betritt ihn mit seinem Code.
party-too-many-tries = Von hier wurden zu viele Codes probiert. Warte kurz und versuch es wieder.
party-removed = Die Spielleitung hat dich aus dem Raum entfernt.
party-closed = Der Raum ist geschlossen.
party-idle = Der Raum ist geschlossen, weil darin lange nichts passiert ist.
party-elsewhere = Dein Platz ist jetzt in einem anderen Fenster.
party-flooding = Dieses Gerät hat dem Raum zu viel gesendet und wurde getrennt.
party-other-version = Der Server hat eine andere Version von Hedgerow. Lade die Seite neu oder aktualisiere das Spiel.
files-plain-http = Über einfaches http hält der Browser ein SVG vielleicht zurück. PNG und „Drucken“ gehen wie immer.
print-plain-http = Über einfaches http hält der Browser ein PDF vielleicht zurück. Erlaube es bei den Downloads oder nimm „Drucken“.

## play

play-compass = O SO S SW W NW N NO
play-key-next-level = nächstes Level
play-unfinished = Offene Spiele
play-origin-with-ghost = { $maze }, mit Geist.
play-origin = { $maze }.
play-from-a-file = Labyrinth aus einer Datei
play-up-down = Auf/Ab
play-left-right = Links/Rechts
play-key-change = ändern
play-key-pan = schieben
play-key-zoom-in = größer
play-key-zoom-out = kleiner
play-key-back = zurück
play-key-unmute = Ton an
play-key-mute = stumm
play-key-help = Hilfe
play-leaving = Beenden?
play-quit = Beenden
play-quit-hint = Ein laufendes Spiel bleibt erhalten.
play-stay = Weiterspielen
play-keys-hint = Ändere sie, wenn sie nicht zu deiner Tastatur passen.
play-key-stay = weiterspielen
play-offer-solution-by-tap = Lösung zeigen und das Spiel verlieren? Dann tippe noch einmal auf „Lösung“.
play-offer-solution = Lösung zeigen und das Spiel verlieren? Enter zeigt sie.
play-clock-runs = Die Uhr läuft weiter.
play-drag-the-cube = Zieh, um den Würfel zu drehen.
play-arrows = Pfeile
play-key-resume = weiter
play-key-first-player = Spieler 1
play-key-second-player = Spieler 2
play-key-go-turn = vor, drehen
play-key-move = gehen
play-key-pause = Pause
play-key-solution = Lösung
play-key-map = Karte
play-key-new-maze = neu
play-key-above = oben
play-key-inside = innen
play-key-generate = neu
play-key-about = Info
play-how-to-drag = Zieh irgendwo, um zu rollen.
play-how-to-roll = Rolle mit den Pfeiltasten.
play-how-to-swipe = Wische, um zu laufen.
play-how-to-walk = Lauf mit den Pfeiltasten.
play-solution-hint = Fragt erst nach, denn damit ist das Spiel verloren.
play-go-inside = Von innen
play-go-above = Von oben
play-cube-has-no-inside = Den Würfel sieht man nur von außen.
play-tip-cube = Lauf über eine Kante, und der Würfel dreht sich mit.
play-tip-cube-by-mouse = Der Würfel dreht sich mit. Zieh am Himmel, um ihn rundum zu sehen.
play-tip-cube-by-touch = Der Würfel dreht sich mit. Zieh mit zwei Fingern, um ihn rundum zu sehen.
play-tip-bridges = An einer Brücke geht es geradeaus: drüber oder drunter.
play-yews-too-tall = Die Eiben sind zu hoch zum Drüberschauen.
play-seen-from-above = Dieses Labyrinth gilt als von oben gesehen. Beim nächsten zählt es neu.
play-paused = Pause
play-game = Spiel
play-resume = Weiter
play-settings = Optionen
play-keys = Tasten
play-game-waits = Dieses Spiel wartet auf dich.
play-edit = Ändern
play-edit-hint = Zurück zum Editor.
play-game-at = { $name }, bei { $time }
play-key-choose = wählen
play-key-menu = Menü
play-seating = Spieler 1 steuert mit { $keys }, Spieler 2 mit den Pfeiltasten.
play-slip = Ein Versehen? { $key } bringt dich zurück zu deinem Spiel.
play-left-here = Hier wartet noch ein Spiel: { $game }. { $key } setzt es fort.
play-slant = { $key } führt nach { $way }.
play-locked = Das Tor ist verschlossen. Hol Schlüssel { $letter }.
play-tip-helped = Du hast die Lösung gesehen, darum gibt es hier heute nur einen Stern.
play-tip-gliding = Finde den Ausgang. Ein Druck bringt dich um alle Ecken zur nächsten Gabelung.
play-key-go-on = weiter
play-key-retry = nochmal
play-left-journey = Dieses Labyrinth gehört nicht zur Reise. Level { $number } wartet im Menü.
play-moves = Züge
play-ghost = Geist
play-retry = Nochmal
play-this-one-waits = Dieses hier wartet auf dich.
play-time = Zeit
play-retry-hint = Dasselbe Labyrinth, von vorn.
play-new-maze = Neues Labyrinth
play-new-maze-hint = Noch eins von dieser Sorte.
play-long-code = { $start }... ({ $length } Zeichen)
play-code = Code
play-menu = Menü
play-tip-inside = Hoch geht vor, links und rechts dreht. Der Ausgang leuchtet von fern.
play-tip-ghost = Ein Geist läuft mit dir los. Sei vor ihm am Ausgang.
play-too-large-to-save = Das Labyrinth ist zu groß für einen Code, das Spiel wird nicht gespeichert.
play-summary-won = Gewonnen
play-summary-lost = Verloren
play-summary-quit = Beendet
play-summary-no-code = (zu groß für einen Code)
play-move-count =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
play-facing = Blick
play-door = Tür
play-berries = Beeren
play-berries-first = Sammle zuerst alle Beeren.

## print

print-description = Labyrinthe zum Ausdrucken: ein Blatt, ein Blatt für jedes Kind der Klasse oder ein Buch.
print-page-title = Druckerei · Hedgerow
print-heading = Druckerei
print-play = Hedgerow spielen
print-choices = Auswahl
print-start = Vorlage
print-sheet = Ein Blatt
print-sheet-help = ein Labyrinth mit Lösung
print-class = Eine Klasse
print-class-help = ein Blatt für jedes Kind
print-book = Ein Buch
print-book-help = zum Schenken oder Verkaufen
print-from-game = Das ist das Labyrinth aus deinem Spiel.
print-forget = Lieber ein neues machen
print-names = Namen
print-names-example =
    Zoë
    Matteo
    Amina
print-names-help = Einer pro Zeile, oder füge die Spalten einer Tabelle ein. Du kannst auch eine CSV-Datei hierher ziehen. Die Namen verlassen diesen Browser nie und sind vergessen, sobald du den Tab schließt.
print-open-list = Liste öffnen …
print-table = Die Liste als Tabelle
print-takes-headings = Die erste Zeile enthält Überschriften
print-count = Wie viele Labyrinthe
print-author = Verfasst von
print-difficulty = Stufe
print-last-maze = Letztes Labyrinth
print-theme = Bilder zum Ausmalen
print-no-theme = Keine
print-own-errands = Eigene Aufträge
print-errands = Aufträge
print-errands-help = Sie wechseln sich ab. In einer Klasse steht { "{" }name{ "}" } für den Namen des Kindes.
print-errand-start = Am Start
print-errand-goal = Am Ziel
print-errand-line = Bildtext
print-errand-example = Hilf dem Igel, den Apfel zu finden.
print-remove = Entfernen
print-add-errand = Neuer Auftrag
print-add-errand-picture = Eigene Bilder laden …
print-your-pictures = Deine Bilder
print-our-pictures = Aus dem Garten
print-save = Speichern
print-open = Öffnen …
print-start-again = Von vorn
print-undo = Alten Stand zurückholen
print-kind = Art des Labyrinths
print-plain = Den Weg finden
print-lessons = Lernlabyrinthe
print-spell = Wort oder Satz buchstabieren
print-alphabet = Dem Alphabet folgen
print-count-in = In Schritten zählen
print-add = Plusrechnen
print-subtract = Minusrechnen
print-multiply = Einmaleins
print-divide = Teilen
print-puzzles = Rätsel
print-also = Mit anderen Arten abwechseln
print-spelling = Text zum Buchstabieren
print-spelling-help = Mehrere Zeilen wechseln sich ab. In einer Klasse steht { "{" }name{ "}" } für den Namen des Kindes.
print-spelling-example = Schmetterling
print-steps = Schrittweite
print-steps-help = etwa 7 oder 2, 5, 10
print-range = Zahlen bis
print-range-help = etwa 20 oder 10-20
print-tables = Reihen
print-tables-help = etwa 7 oder 2-9 oder 2, 5, 10
print-shapes = Formen
print-bridges = Brücken
print-bridges-help = Wege kreuzen sich, mal drüber, mal drunter.
print-bridges-usual = Nur wenn die Stufe sie braucht
print-bridges-never = Keine
print-bridges-few = Ein paar
print-bridges-many = Viele
print-bridges-most = So viele wie möglich
print-bridges-need-squares = Brücken brauchen Quadrate. Kreuze „Quadrate“ an oder wähle keine Brücken.
print-cube-has-no-outline = Ein Würfel kann keinen Umriss haben. Wähle eine andere Form oder keinen Umriss.
print-lesson-with-bridges = Ein Lernlabyrinth hat keinen Platz für Brücken. Wähle keine, oder mische einfache Labyrinthe darunter.
print-shapes-help = Wählst du nichts, nimmt die Druckerei, was zum Buch passt.
print-outline = Umriss
print-no-outline-choice = Keiner
print-pictures = Bilder
print-a-word = Ein Wort
print-each-name = Name des Kindes
print-each-name-needs-class = Name des Kindes (Vorlage „Eine Klasse“)
print-word = Das Wort
print-word-example = HALLO
print-add-picture = Eigene Cliparts laden …
print-paper = Papier
print-letter = US Letter
print-6x9 = 6 × 9 Zoll
print-8x10 = 8 × 10 Zoll
print-8-5x11 = 8,5 × 11 Zoll
print-170x240 = 170 × 240 mm
print-other-size = Andere Größe
print-size = Größe
print-size-help = 7x10 oder 210x210mm
print-per-page = Labyrinthe pro Seite
print-language = Sprache
print-title = Titel
print-black-ink = Nur Schwarz
print-more = Mehr Optionen
print-paperback = Ein Taschenbuch zum Verkaufen, mit ganzem Umschlag
print-stock = Druck
print-stock-white = Schwarz auf weißem Papier
print-stock-cream = Schwarz auf cremefarbenem Papier
print-stock-colour = Standardfarbe
print-stock-premium = Premiumfarbe
print-wall-width = Wandstärke in mm
print-fonts = Schriften für alle Texte
print-cover = Ein Deckblatt als erste Seite
print-title-page = Eine Titelseite
print-answers-at-back = Lösungen hinten
print-bound = Doppelseiten, mit Platz für die Bindung
print-copyright = Impressum
print-codes = Code jedes Labyrinths drucken
print-ratings = Stufe jedes Labyrinths drucken
print-name-lines = Eine Linie für den Namen
print-swap-ends = Start und Ziel tauschen
print-margin = Rand in mm
print-first-number = Erste Nummer
print-answers-per-page = Lösungen pro Seite
print-usual = Wie üblich
print-seed = Startwert
print-seed-help = Derselbe Startwert und dieselbe Auswahl ergeben wieder dieselben Labyrinthe.
print-own-words = Eigene Texte
print-own-words-help = einer pro Zeile, etwa: maze = Rätsel { "{" }n{ "}" }
print-add-font = Schrift laden …
print-downloads = Downloads
print-opening = Die Druckerei öffnet …
print-progress = Fertige Labyrinthe
print-print = Drucken
print-see-pages = Seiten ↓
print-needs-script = Die Druckerei braucht JavaScript.
print-pages = Seiten
print-answers = Lösungen
print-the-cover = Umschlag
print-warnings = Hinweise
print-download-cover = Umschlag herunterladen
print-zoom = Eine Seite, vergrößert
print-close = Schließen
print-as-name = Name
print-as-level = Stufe
print-idle-swap = Ohne Wirkung: Bei einem Rätsel stehen Start und Ziel fest.
print-idle-name-lines = Ohne Wirkung: Bei mehreren Labyrinthen pro Seite fehlt dafür der Platz.
print-idle-author = Wird nicht gedruckt: Schalte unter „Mehr Optionen“ ein Deckblatt oder eine Titelseite ein.
print-idle-last-maze = Ohne Wirkung: Das Buch hat nur ein Labyrinth.
print-idle-wall-width = Ohne Wirkung: Blöcke haben keine dünnen Wände.
print-idle-outlines = Ohne Wirkung, bis du ein Bild wählst.
print-theme-name =
    { $theme ->
       *[garden] Alle sechs Gärten
        [cottage] Der Bauerngarten
        [walled] Der Mauergarten
        [winter] Winter
        [labyrinth] Das alte Labyrinth
        [wood] Der Wald
        [night] Nacht
    }
print-puzzle =
    { $genre ->
       *[keys] Schlüssel
        [levers] Hebel
        [ice] Eis
        [minotaur] Minotaurus
        [growth] Wildwuchs
    }
print-first-maze = Erstes Labyrinth
print-shape =
    { $shape ->
       *[square] Quadrate
        [circle] Kreise
        [hex] Sechsecke
        [triangle] Dreiecke
        [tiles] Blöcke
        [cube] Würfel zum Falten
    }
print-picture =
    { $picture ->
        [heart] Herz
        [star] Stern
        [diamond] Raute
        [ring] Ring
        [tree] Baum
        [cat] Katze
       *[other] { $picture }
    }
print-download =
    { $start ->
       *[sheet] Blatt herunterladen
        [class] Blätter herunterladen
        [book] Buch herunterladen
    }
print-download-answers =
    { $start ->
        [sheet] Lösung herunterladen
       *[other] Lösungen herunterladen
    }
print-file-name =
    { $start ->
       *[sheet] labyrinth
        [class] klassen-labyrinthe
        [book] labyrinthbuch
    }
print-answers-file-name = { $name }-loesungen
print-cover-file-name = { $name }-umschlag
print-making = Die Labyrinthe entstehen …
print-no-pages = Noch keine Seiten.
print-mazes =
    { $mazes ->
        [one] 1 Labyrinth
       *[other] { $mazes } Labyrinthe
    }
print-on-pages =
    { $pages ->
        [one] auf 1 Seite
       *[other] auf { $pages } Seiten
    }
print-ready = Fertig: { print-mazes } { print-on-pages }.
print-ready-for-class =
    Fertig: { $names ->
        [one] 1 Name
       *[other] { $names } Namen
    } { print-on-pages }.
print-page = Seite { $page }
print-page-of-mazes = Seite { $page } der Labyrinthe
print-page-of-answers = Seite { $page } der Lösungen
print-maze-number = Labyrinth { $number }
print-shuffle = Mischen
print-shuffle-one = Mischen: { $name }
print-column = Spalte { $number }
print-column-as-name = Name aus { $column }
print-column-as-level = Stufe aus { $column }
print-names-from = Gedruckt wird: { $columns }.
print-levels-from = Stufen aus: { $column }.
print-table-help =
    { $columns ->
        [one] { "" }
       *[other] Tippe, um unter den { $columns } Spalten zu wählen.
    }
print-rows-not-shown =
    { $rows ->
        [one] Es folgt noch 1 Zeile.
       *[other] Es folgen noch { $rows } Zeilen.
    }
print-level-for = Stufe für { $group }
print-level-for-group = Stufe für Gruppe { $group }
print-level-for-no-group = Stufe für Kinder ohne Gruppe
print-and-more = { $items } und { $more } mehr
print-unranked-groups = Wähle für jede dieser Gruppen eine Stufe: { $groups }.
print-unused-rows = Nicht verwendete Zeilen: { $rows }.
print-shortened-lines = Aus diesen Zeilen wird nur der Name gedruckt: { $lines }.
print-no-names = Tippe oder füge die Namen der Kinder ein, einen pro Zeile.
print-unclear-names = In welcher Spalte stehen die Namen der Kinder? Kreuze in der Tabelle darüber „Name“ an.
print-unclear-groups = Mehrere Spalten könnten die Stufe bestimmen. Kreuze über der richtigen „Stufe“ an.
print-too-many-names = Eine Klassenliste darf höchstens { $limit } Namen haben.
print-too-many-columns = Eine Klassenliste darf höchstens { $limit } Spalten haben.
print-open-quote = In Zeile { $line } verdeckt ein offenes Anführungszeichen die Zeilen darunter. Schließe oder entferne es.
print-wide-row = Zeile { $line } hat mehr Zellen, als es Überschriften gibt. Setze Namen mit Komma in Anführungszeichen.
print-second-table = In Zeile { $line } beginnt eine zweite Tabelle. Füge immer nur eine ein.
print-nameless = In Zeile { $line } fehlt der Name. Trage einen ein oder entferne die Zeile.
print-not-a-name = In Zeile { $line } steht „{ $text }“, und das ist kein Name. Korrigiere es oder wähle eine andere Spalte.
print-file-note = { $file }: { $note }.
print-file-fault = { $file }: { $fault }
print-list-opened = geöffnet
print-font-added = gilt für alle Texte, deren Buchstaben sie enthält
print-picture-added = wähle es für einen Auftrag
print-opened-in-part = geöffnet, aber mit Optionen, die die Druckerei nicht zeigen kann. `hedgerow book` druckt es vollständig
print-file-too-large = So eine Datei darf höchstens { $limit } MiB groß sein. Wähle eine kleinere.
print-not-text = Das ist kein Unicode-Text. Kopiere die Spalten und füge sie unter „Namen“ ein, oder speichere als CSV UTF-8.
print-not-a-font = Das ist keine TrueType- oder OpenType-Schrift. Wähle eine Datei mit der Endung .ttf oder .otf.
print-not-a-picture = Das ist kein lesbares Bild. Speichere es als PNG, JPEG oder SVG.
print-damaged-picture = Dieses Bild ist unvollständig oder beschädigt. Lade oder exportiere es neu, oder wähle ein anderes.
print-large-picture = Es lässt sich nicht verwenden: { $cause }. Exportiere es als kleineres PNG.
print-no-such-file = Die Datei „{ $name }“ fehlt. Lade sie noch einmal oder wähle eine andere.
print-not-saved = Das ist kein gespeichertes Buch. Wähle die Datei, die du mit „Speichern“ bekommen hast.
print-damaged-save = Dieses gespeicherte Buch ist unvollständig oder beschädigt. Öffne eine andere Kopie davon.
print-newer-save = Dieses Buch stammt aus einem neueren Hedgerow. Lade die Seite neu, während du online bist, und öffne es noch einmal.
print-large-save = Ein gespeichertes Buch darf höchstens { $limit } MiB groß sein. Nimm weniger oder kleinere Bilder.
print-not-kept = Dieser Browser verliert deine Arbeit beim Neuladen. Mit „Speichern“ bekommst du sie als Datei.
print-no-outline = Daraus wird kein Umriss: { $cause }.
print-narrow-cells = { print-mazes }: Die Gänge sind zu eng für einen Stift. Wähle eine leichtere Stufe, ein kürzeres Wort, größeres Papier oder weniger pro Seite.
print-small-labels = { print-mazes }: Die Buchstaben oder Zahlen sind zu klein für ein Kind. Wähle eine leichtere Stufe oder weniger pro Seite.
print-harder =
    { print-mazes } { $mazes ->
        [one] ist
       *[other] sind
    } schwerer geworden als gewählt, weil der Umriss oder die Lernaufgabe so viel Platz braucht. Leichter wird es mit einem kürzeren Wort oder einem schlichteren Umriss.
print-easier =
    { print-mazes } { $mazes ->
        [one] ist
       *[other] sind
    } leichter geworden als gewählt, weil es sonst zu fein für einen Stift wäre. Wähle größeres Papier oder weniger pro Seite.
print-long-codes = Für { print-mazes } ist der Code zu lang zum Drucken und entfällt. Unter „Mehr Optionen“ kannst du die Codes ganz abschalten.
print-unprinted-size = Amazon KDP druckt nur Seiten von 4 bis 8,5 Zoll Breite und 6 bis 11,69 Zoll Höhe. Wähle ein anderes Papier, außer dein Druckdienst nimmt dieses.
print-too-short = Amazon KDP verlangt für so ein Buch { $least } Seiten, und dieses hat { $pages }. Nimm mehr Labyrinthe, wenn du es dort verkaufen willst.
print-too-long = Amazon KDP druckt so ein Buch mit höchstens { $most } Seiten, und dieses hat { $pages }. Nimm weniger Labyrinthe oder mehr pro Seite.
print-small-type = Mancher Text ist kleiner als die 7 Punkt, die Amazon KDP verlangt. Nimm weniger pro Seite oder kürze lange Zeilen.
print-thin-walls = Amazon KDP verlangt Linien von 0,27 mm. Mach die Wände unter „Mehr Optionen“ dicker.
print-unprintable-names = Für diese Namen hat der Browser keine Schrift, darum fehlen sie auf den Blättern: { $names }. Unter „Mehr Optionen“ kannst du eine Schrift laden.
print-narrow-margin = Print-on-Demand-Dienste lehnen Ränder unter { $least } mm ab. Verbreitere den Rand unter „Mehr Optionen“.
print-cannot-load = Die Druckerei ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.
print-stopped = Die Druckerei steht still ({ $cause }). Lade die Seite neu.
print-failed = Das lässt sich nicht machen: { $cause }. Nimm deine letzte Änderung zurück.
print-type-number = { $field }: Gib eine Zahl von { $least } bis { $most } ein.
print-type-whole-number = { $field }: Gib eine ganze Zahl von { $least } bis { $most } ein.
print-wide-walls = Zwischen so dicken Wänden bleibt kein Platz. Mach sie unter „Mehr Optionen“ dünner oder wähle eine leichtere Stufe.
print-errand-count = Ein Buch hat 1 bis { $most } Aufträge. Füge einen hinzu oder wähle andere Bilder zum Ausmalen.
print-unsuited-shape = Diese Art Rätsel gibt es nicht in der Form „{ $shape }“. Wähle eine andere.
print-no-word = Gib ein Wort für den Umriss ein.
print-no-font = Dieser Browser hat keine Schrift für „{ $letter }“. Lade eine unter „Mehr Optionen“.
print-not-one-line = Ein Titel oder eine Textzeile darf keinen Tabulator und keinen Zeilenumbruch enthalten. Gib den Text neu ein.
print-long-line = Ein Titel oder eine Textzeile darf höchstens { $most } Zeichen haben. Kürze den Text.
print-copyright-lines = Ein Impressum hat höchstens { $most } Zeilen. Fasse welche zusammen oder streiche einige.
print-bad-paper = Gib die Größe in Zoll ein, etwa 7x10, oder in Millimetern, etwa 210x210mm.
print-page-side = Höhe und Breite einer Seite liegen zwischen { $least } und { $most } mm. { print-bad-paper }
print-wide-margin = Der Rand darf höchstens ein Fünftel der kürzeren Papierkante betragen. Verringere ihn unter „Mehr Optionen“.
print-no-room = Dafür ist auf der Seite kein Platz. Wähle größeres Papier, einen schmaleren Rand oder weniger pro Seite.
print-too-many-pages = Ein Buch darf höchstens { $limit } Seiten haben, und dieses hat { $pages }. Nimm weniger Labyrinthe oder mehr pro Seite.
print-too-many-cells = Diese Umrisse sind zu fein für so viele Labyrinthe. Nimm weniger.
print-too-few-mazes = Diese Auswahl ergab nur { print-mazes }. Nimm weniger oder schwerere.
print-no-way = Durch dieses Labyrinth führt kein Weg, darum lässt es sich hier nicht drucken. Mach lieber ein neues.
print-no-class = { "{" }name{ "}" } steht für den Namen des Kindes. Wähle dafür die Vorlage „Eine Klasse“.
print-bad-spelling = Gib etwas zum Buchstabieren ein, mit höchstens { $most } Buchstaben pro Zeile.
print-bad-step = Gib eine Schrittweite von 1 bis { $most } ein, etwa 2 oder 2, 5, 10.
print-bad-tables = Gib Reihen von 1 bis { $last } ein, etwa 7 oder 2-9 oder 2, 5, 10.
print-bad-range = Gib einen Zahlenraum ein, der zwischen { $least } und { $most } endet, etwa 20 oder 10-20.
print-no-room-for-lesson = Kein Labyrinth dieser Art hat Platz für die Lernaufgabe. Wähle ein schwereres oder eine andere Form.
print-bad-phrase = Zeile { $line } deiner eigenen Texte muss eine kurze Zeile sein, etwa: maze = Rätsel { "{" }n{ "}" }
print-no-such-phrase = Zeile { $line } deiner eigenen Texte: Einen Text namens { $key } gibt es nicht. Zur Wahl stehen { $keys }.
print-no-such-blank = Zeile { $line } deiner eigenen Texte kann mit { "{" }{ $blank }{ "}" } nichts anfangen. Auf Englisch lautet sie: { $english }

## puzzle

puzzle-key-undo = retour
puzzle-key-wait = warten
puzzle-key-plant = pflanzen
puzzle-seeds = Samen
puzzle-shears = Scheren
puzzle-key-hint = Tipp
puzzle-fewest = Minimum
puzzle-hints = Tipps
puzzle-undo = Retour
puzzle-caught = Der Minotaurus hat dich gefangen. { $undo } nimmt den Zug zurück.
puzzle-stuck =
    Von hier geht es nicht mehr hinaus. Nimm mit { $undo } { $moves ->
        [one] einen Zug
       *[other] { $moves } Züge
    } zurück.
puzzle-no-hint = Von hier gibt es zu viele Möglichkeiten. Nimm ein paar Züge zurück.
puzzle-no-seed = Du hast keinen Samen zum Pflanzen.
puzzle-no-soil = Auf Toren, Hebeln, Sprossen und dem Ausgang lässt sich nichts pflanzen.
puzzle-shut-in = Du steckst fest. { $undo } nimmt einen Zug zurück.
puzzle-planted = Schon gepflanzt. Geh weiter, dann wächst er.
puzzle-hint-plant = Tipp: Pflanze deinen Samen hier.
puzzle-hint-cut = Tipp: Schneide den markierten Busch weg.
puzzle-hint-wait = Tipp: Warte und lass ihn kommen.
puzzle-hint-spoken = Tipp: { $way }.
puzzle-hint-marked = Tipp: Der markierte Weg ist der beste.
puzzle-help-stars =
    Drei Sterne mit höchstens { $three ->
        [one] { $three } Zug
       *[other] { $three } Zügen
    }, zwei mit höchstens { $two ->
        [one] { $two } Zug
       *[other] { $two } Zügen
    }. Ein Tipp kostet einen Stern.
puzzle-help-undo = { $key } nimmt einen Zug zurück.
puzzle-wait = Warten
puzzle-help-wait = { $key } lässt den Minotaurus ziehen.
puzzle-plant = Pflanzen
puzzle-help-plant = { $key } setzt einen Samen und kostet einen Zug. Hinter dir wird er zum Busch.
puzzle-hint = Tipp
puzzle-help-hint = { $key } hilft dir über die nächste Entscheidung.
puzzle-briefing = Wenigste Züge: { $fewest }.
puzzle-moves-and-fewest = { $moves } (Minimum { $fewest })
puzzle-harder-hint = Stufe { $difficulty }.
puzzle-harder = Ein schwereres

## reader

reader-complaint = { $cause }. { $advice }.
reader-tap-ends = Tippe auf den Start, dann auf das Ziel
reader-mark-ends = Markiere einen Start mit S und das Ziel mit E, und öffne die Datei noch einmal
reader-mark-walls = Nimm # für jede Wand und Leerzeichen für den Boden, und öffne die Datei noch einmal
reader-use-plain-symbols = Nimm für ein einfaches Labyrinth nur # für Wände, Leerzeichen, S und E. Ein Rätsel malst du im Editor
reader-class-walls = Bette die Kachelsätze ein, gib den Wänden die Klasse „wall“, und öffne die Datei noch einmal
reader-come-nearer = Versuch es aus der Nähe und bei gleichmäßigem Licht
reader-open-smaller = Öffne etwas Kleineres
reader-try-another = Versuch es mit einer anderen Datei
reader-mend = Repariere die Datei oder nimm eine andere

## reading

read-at-line = Zeile { $line }: { $cause }
read-and = { $earlier } und { $next }
read-empty = die Datei ist leer
read-not-text = das ist weder Text (UTF-8 oder UTF-16 mit Byte-Order-Mark) noch eine bekannte Bild- oder Labyrinthdatei; als Bilder gehen PNG, JPEG, GIF, BMP, WebP oder SVG
read-unread = das ist { $format } und wird nicht gelesen; speichere das Labyrinth daraus als PNG, JPEG, SVG oder reinen Text
read-drawn-puzzle = diese Zeichnung eines Rätsels lässt sich nicht wieder einlesen; nimm seinen Code oder sein JSON
read-no-shades = das ist kein Bild, also sind die Wände weder dunkel noch hell
read-no-symbols = eine Legende erklärt die Zeichen eines getippten Labyrinths, und hier gibt es keine
read-no-cells = ein Labyrinth mit { $width }x{ $height } hat keine Felder
read-too-many-cells = { $width }x{ $height } überschreitet die Grenze von 2^30 (1073741824) Feldern
read-all-wall = hier ist alles Wand und kein Boden zum Laufen
unread-pdf = ein PDF
unread-post-script = eine PostScript-Datei
unread-avif = ein AVIF-Bild
unread-heic = ein HEIC-Bild
unread-video = ein Video
unread-tiff = ein TIFF- oder RAW-Bild
unread-jpeg-xl = ein Bild in JPEG XL
unread-jpeg2000 = ein Bild in JPEG 2000
unread-photoshop = ein Photoshop-Bild
unread-gimp = ein GIMP-Bild
unread-rtf = ein RTF-Dokument
unread-office = ein Office-Dokument
unread-zip = ein ZIP-Archiv, ein Office-Dokument oder eine .npz-Datei von numpy
unread-gzip = ein gzip-Archiv
unread-numpy = ein numpy-Array (.npy)
unread-matlab = eine MATLAB-Datei (.mat)
unread-pickle = ein Python-Pickle
ends-start = Start
ends-goal = Ziel
ends-either = Start oder Ziel
ends-unmarked = in diesem Labyrinth ({ $width }x{ $height }) ist kein { $end } markiert, und es hat { $openings }
ends-openings-at = { $count ->
        [0] keine Öffnung im Rand
        [one] nur eine Öffnung, bei { $places }
       *[other] { $count } Öffnungen, bei { $places }
    }
ends-openings = { $count ->
        [0] keine Öffnung
        [one] nur eine Öffnung
       *[other] { $count } Öffnungen
    }
ends-blind-openings = weder Start noch Ziel ist markiert, und die Öffnungen führen kaum ins Labyrinth hinein
ends-in-wall = { $end ->
        [Start] der Start
       *[other] das { $end }
    } bei { $x },{ $y } liegt in einer Wand; gib mit Spalte,Zeile ein Bodenfeld an
ends-outside = { $end ->
        [Start] der Start
       *[other] das { $end }
    } bei { $x },{ $y } liegt außerhalb dieses Labyrinths ({ $width }x{ $height }); Spalten und Zeilen zählen ab 0,0 oben links
ends-off-picture = { $end ->
        [Start] der Start
       *[other] das { $end }
    } liegt nicht im Labyrinth
ends-no-pixels = das ist kein Bild, also gibt es keine Pixel für Start oder Ziel
ends-two = „{ $end }“ kommt zweimal vor: { $first } bei { $x },{ $y } und { $second } bei { $otherX },{ $otherY }
ends-contradicted = als { $end } ist { $x },{ $y } angegeben, doch die Markierung steht woanders
ends-either-order = Start und Ziel könnten als Spalte,Zeile oder als Zeile,Spalte gemeint sein
ends-not-numbers = { $end ->
        [Start] der Start
       *[other] das { $end }
    } ist nicht eindeutig benannt und mit zwei Zahlen angegeben
ends-reassigned = { $end ->
        [Start] der Start
       *[other] das { $end }
    } bekommt hier einen zweiten Wert
ends-dots = Pacman hat { $count } Punkte zu fressen und kein einzelnes Ziel
text-no-maze = kein Labyrinth gefunden: Erwartet werden Zeilen mit Wänden wie ### oder +--+, eine Micromouse- oder Moving-AI-Datei oder ein Bild
text-second-maze = hier scheint ein zweites Labyrinth oder eine weitere Ebene zu beginnen; nimm nur ein Labyrinth pro Datei
text-words-between = diese Wörter stehen zwischen den Zeilen eines Labyrinths oder zwischen zwei Labyrinthen; nimm nur ein Labyrinth pro Datei
text-row-or-caption = das könnte eine Zeile des Labyrinths oder eine Beschriftung sein; entferne oder vervollständige sie
text-numbers-between = diese Zahlen sind keine Kachelzeile; falls hier ein zweites Labyrinth beginnt, entferne es
text-stray-numbers = diese Zahlen sind weder die Größe des Labyrinths noch Start und Ziel; korrigiere oder entferne sie
text-wrong-size = die Kopfzeile nennt als Größe { $first } mal { $second }, doch das Labyrinth hat { $width } Spalten und { $height } Zeilen
text-long-line = diese Zeile ist viel länger als die anderen, also können sie nicht zu einem Labyrinth gehören
text-short-row = diese Zeile hat { $tiles } Kacheln, die längste hat { $width }
text-no-tile = Eintrag { $place }, „{ $field }“, ist keine Kachel, also weder ein einzelnes Zeichen noch eine ganze Zahl
text-no-wall = nichts zeigt, welches Zeichen die Wand ist
text-no-such-wall = keine Kachel ist { $symbol }
text-either-wall = { $first } oder { $second } könnte die Wand sein, denn kein Rand verrät es
text-corridor-or-margin = der Leerraum neben diesem Labyrinth könnte ein Gang oder ein Rand sein; tippe den Boden als Punkte
text-unknown = nichts sagt, was { $symbols } { $count ->
        [one] bedeutet
       *[other] bedeuten
    }: Wand, Boden, Start, Ziel oder ein Rätselding wie Eis oder den Minotaurus
text-bridge = { $symbol } könnte eine Brücke oder eine Kreuzung sein, und die werden aus Text nicht gelesen
text-sketch = das ist eine Skizze von Brücken oder einem Würfel und wird nicht gelesen; nimm den Code oder das JSON
text-between-cells = { $symbol } steht zwischen zwei Feldern; setze es in eines davon
text-no-border = diese Zeile hat darüber oder darunter keinen Rand; ist das Labyrinth unvollständig?
text-out-of-line = die Wände hier sind gegen die anderen verschoben
text-half-wall = eine Wand endet mitten an einem Feld; fehlt eine Pfostenreihe oder ein Stück Wand?
data-unclosed = dieses Array wird nie geschlossen
data-not-only-rows = dieses Array enthält nicht nur Zeilen
data-uneven-row = Zeile { $row } hat { $values } Werte, Zeile 0 hat { $width }
data-changed = das Programm ändert hier seine Matrix, wird aber nicht ausgeführt; speichere die fertige Matrix
data-placed = { $name } setzt etwas ins Labyrinth, das nicht gelesen wird, etwa einen Schlüssel, ein Portal oder eine Brücke
data-bridges = diese Felder haben Brücken oder andere Flags außer ihren vier Wänden, und die werden nicht gelesen
data-quarrel = das Feld bei { $x },{ $y } und sein Nachbar sind sich über die Wand dazwischen uneins
data-either-order = nichts zeigt, welches Flag eines Feldes für welche Wand steht
data-walls-or-passages = kein Rand zeigt, ob die Flags eines Feldes Wände oder Durchgänge sind
data-no-rectangle = die Felder füllen kein Rechteck, in dem jedes einmal vorkommt
data-no-cell = erwartet wird ein Feld als „(Zeile, Spalte)“, mit 0 oder 1 für jede Seite
data-no-flags = der Wert bei { $x },{ $y } in diesem JSON besteht nicht wie die übrigen aus vier Flags
data-no-maze = dieses JSON enthält kein Labyrinth: weder eine Matrix noch vier Wände pro Feld
data-second-maze = dieses JSON enthält mehrere Labyrinthe; nimm nur eines pro Datei
data-tiled-json = das ist eine Tiled-Karte in JSON und wird nicht gelesen; speichere sie in Tiled als TMX
stored-newer-version = diese Datei hat Version { $version } und stammt aus einem neueren Hedgerow; aktualisiere, um sie zu öffnen
stored-newer-shape = diese hrm-Datei stammt aus einem neueren Hedgerow; aktualisiere, um sie zu öffnen
stored-not-hrm = das ist keine hrm-Datei
stored-broken-hrm = diese hrm-Datei ist unvollständig oder beschädigt; kopiere oder exportiere sie noch einmal
stored-large-code = das Labyrinth dieses Codes überschreitet die Grenze von { $limit } Feldern für einen Code in einer Datei
stored-not-our-json = dieses JSON ist kein Hedgerow-Labyrinth
stored-broken-json = dieses JSON ist unvollständig oder vertippt
stored-no-things = dieses JSON hat Version 2, aber keine Liste namens things
stored-stray-cell = Feld { $index } bei [{ $x }, { $y }] gehört nicht zu diesem Labyrinth
stored-repeated-cell = Feld { $index } wiederholt ein früheres
stored-stray-index = Index { $index } liegt hinter dem letzten der { $cells } Felder
stored-stray-passage = der Durchgang [{ $from }, { $to }] verbindet Felder, die keine Nachbarn sind
stored-missing-passage = benachbarte Blöcke sind immer verbunden, doch ein Durchgang fehlt; trage ihn ein oder nimm die Form "square"
stored-thing = Ding { $index }: { $fault }
stored-no-mouse-cell = erwartet wird ein Feld als `x y N E S W`, mit 0 oder 1 für jede Wand
stored-few-mouse-cells = ein Micromouse-Labyrinth mit { $width }x{ $height } braucht { $cells } Zeilen, eine pro Feld, doch dieses hat { $lines }
stored-mouse-cell-twice = Feld { $x } { $y } ist doppelt aufgeführt
stored-one-sided-walls = bei { $count } der Wände ist nur eine Seite aufgeführt, und davon hängt der Weg ab
stored-no-map-header = eine Moving-AI-Karte braucht die Zeilen `height N`, `width N` und `map`, mit ganzen Zahlen
stored-map-height = die Kopfzeile nennt die Höhe { $height }, doch die Karte hat { $rows } Zeilen
stored-map-width = die Kopfzeile nennt die Breite { $width }, doch diese Zeile hat { $tiles }
stored-no-map-tile = { $symbol } ist keine Moving-AI-Kachel; erlaubt sind . G S @ O T W
stored-no-scenarios = die Datei enthält keine Szenarien
stored-no-scenario = erwartet werden Bucket, Karte, Breite, Höhe, Start x, y, Ziel x, y und Länge
stored-other-map = dieses Szenario gilt für eine Karte mit { $wantedWidth }x{ $wantedHeight }, doch die Karte hat { $width }x{ $height }
tiled-not-xml = diese Tiled-Karte ist kein gültiges XML
tiled-cut-short = diese Tiled-Karte ist unvollständig
tiled-bad-number = { $name } ist keine passende Zahl
tiled-not-orthogonal = eine Tiled-Karte wird nur gelesen, wenn sie orthogonal ist
tiled-infinite = eine Tiled-Karte wird nur gelesen, wenn in ihren Eigenschaften „Unendlich“ (Infinite) aus ist
tiled-no-tile-size = eine Tiled-Karte wird nur gelesen, wenn sie Breite und Höhe ihrer Kacheln angibt
tiled-no-tile-set = der Kachelsatz { $name } lässt sich nicht öffnen; lege ihn als TSX neben die Karte oder bette ihn ein
tiled-no-template = die Vorlage { $name } lässt sich nicht öffnen; lege sie neben die Karte oder löse die Verknüpfung
tiled-no-tiles = diese Ebene hat keine Kacheln
tiled-encoding = diese Ebene ist weder in CSV noch in Base64 gespeichert
tiled-compression = diese Ebene ist nicht mit zlib, gzip oder zstd komprimiert
tiled-bad-base64 = das Base64 dieser Ebene ist unvollständig oder beschädigt
tiled-bad-tile = die Kachel bei { $x },{ $y } in dieser Ebene ist keine Zahl
tiled-tile-count = diese Ebene hat { $count } Kacheln, die Karte aber { $width }x{ $height }
tiled-layer-off-grid = diese Kachelebene hat einen Versatz oder eine eigene Größe; passe sie an die Karte an
tiled-parallax = diese Ebene hat Parallaxe, also hat ihr Inhalt keinen festen Ort; setze den Faktor auf 1
tiled-wall-image = eine Bildebene lässt sich nicht als Wände lesen; zeichne sie mit Kacheln oder Objekten
tiled-no-walls = in einer Tiled-Karte sind Wände die Kacheln, Ebenen und Objekte der Klasse "wall"
tiled-unknown-shape = die Form dieses Objekts, { $name }, kennt Hedgerow nicht; mach ein Polygon daraus
tiled-thin-wall = die Wand bei { $x },{ $y } ist zu dünn, um eine Kachel zu decken; verbreitere sie bis über die Kachelmitten
tiled-end-outside = ein Start oder ein Ziel liegt außerhalb der Karte
tiled-starts = diese Karte hat { $count } Startpunkte
tiled-hidden = { $name } ist ausgeblendet, und der Weg hängt davon ab, ob es zählt; blende es ein, lösche es, oder gib einer ausgeblendeten Wandebene die Klasse "wall"
tiled-unclassed = der Weg hängt von etwas in der Ebene { $name } ab, das weder Wand noch Boden ist; gib ihm oder der Ebene die Klasse "wall" oder "floor"
tiled-partly-wall = der Weg hängt von der Kachel { $tile } ab, unter deren Kollisionsformen eine Wand ist; gib ihr die Klasse "wall" oder "floor"
tiled-tile-off-grid = die Wandkachel { $tile } ragt durch ihre Größe oder den Versatz ihres Kachelsatzes aus ihrem Feld in den Weg; passe sie ins Raster ein oder setze sie als Objekt
tiled-no-letter = dieses Objekt ({ $what }) braucht die Eigenschaft "letter", von a bis h
tiled-bad-open = die Eigenschaft "open" dieses Tors ist weder true noch false
tiled-on-no-cell = das Objekt ({ $what }) bei { $x },{ $y } liegt auf keinem Feld
tiled-thing-outside = dieses Objekt ({ $what }) liegt außerhalb der Karte
tiled-on-goal = das Objekt ({ $what }) bei { $x },{ $y } liegt auf einem Ziel, und dort darf nichts liegen
tiled-crowded = die Objekte { $first } und { $second } bei { $x },{ $y } können sich keine Kachel teilen
tiled-off-lattice = der Boden bei { $x },{ $y } ist weder ein Feld noch ein Weg zwischen zweien; mach ihn zur Wand oder setze die Karteneigenschaft "walls" auf "tiles"
picture-undecodable = dieses Bild ist unvollständig oder beschädigt
picture-unknown-kind = das ist kein gewöhnliches Bild in PNG, JPEG, GIF, BMP, WebP oder SVG
picture-not-rgba = { $length } Bytes sind keine { $width }x{ $height } RGBA-Pixel
picture-many-pixels = dieses Bild überschreitet die Grenze: 2^27 Pixel, oder 2^30 bei einem schwarz-weißen PNG
picture-long-svg = dieses SVG überschreitet die Grenze von 32 MiB
picture-costly-svg = dieses SVG zu zeichnen würde zu lange dauern (Grund: { $part })
picture-no-maze = in diesem Bild wurde kein Labyrinth gefunden; es sollte ganz, scharf und fast bildfüllend sein, ohne Brücken oder Rätselsymbole
picture-cut-off = das Labyrinth ragt über den Bildrand; es muss ganz zu sehen sein
picture-several = dieses Bild zeigt mehrere Labyrinthe; schneide es auf eines zu
picture-walls-are-no-symbols = die Wände eines Bildes sind keine Zeichen
picture-either-shade = die Wände könnten in diesem Bild das Dunkle oder das Helle sein
picture-bridges = dieses Labyrinth hat Brücken, an denen ein Gang einen anderen kreuzt, und die werden nicht gelesen
picture-net = das ist ein Würfelnetz, dessen Wege über die Kanten führen, und es wird nicht gelesen; nimm seinen Code oder sein JSON
picture-shut-off = ein großer Teil des Bodens ist von Start und Ziel abgeschnitten, etwa durch Brücken, die nicht gelesen werden, oder durch Linien, die keine Wände sind
picture-doubtful-walls = manche Linien in diesem Labyrinth sind blass, unterbrochen oder neben dem Raster, und es ist unklar, ob sie Wände sind
picture-symbols = bei Pixel { $x },{ $y } steht ein Symbol, das nicht eindeutig Start oder Ziel ist; Rätselsymbole wie Schlüssel, Tore oder ein Minotaurus werden aus Bildern nicht gelesen
picture-coloured-floor = bei Pixel { $x },{ $y } hat der Boden eine andere Farbe; Rätselsymbole wie Eis werden aus Bildern nicht gelesen
picture-mark-on-wall = die Markierung bei Pixel { $x },{ $y } liegt auf einer Wand oder zwischen zwei Feldern
picture-no-ends = das Labyrinth in diesem Bild hat { $openings } und keine zwei Punkte
picture-no-grid = das Labyrinth in diesem Bild hat keine Spalten und Zeilen zum Abzählen
picture-blocked = Tinte oder ein Schatten versperrt jeden Weg von Pixel { $x },{ $y } nach { $toX },{ $toY }
picture-short-way = die beiden Öffnungen liegen zu dicht beieinander, um Start und Ziel zu sein
costly-shapes = viele oder große Formen
costly-copies = Kopien von Kopien
costly-nesting = Gruppen in Gruppen
costly-styles = das Stylesheet
costly-layers = durchscheinende, beschnittene oder maskierte Ebenen
costly-filters = Filter
costly-patterns = Muster
costly-dashes = feine Strichelungen
outline-blank = der Umriss ist leer; zeichne ihn im Text mit # oder in einer Tabelle mit 1
outline-few-cells = der Umriss ist winzig: Ein Labyrinth braucht { $least } Felder, und er hat { $cells }
outline-long-text = dieser Umriss überschreitet die Grenze von 16 MiB Text
outline-many-cells = dieser Umriss überschreitet die Grenze von 2^22 Feldern
outline-stray-field = diese Tabelle enthält den Eintrag { $field }; schreibe 1 für ein Feld und sonst 0 oder nichts
outline-pictures-unread = für ein Bild braucht hedgerow-formats das Feature `pictures`
outline-no-background = hier hebt sich keine Figur ab; nimm ein Bild mit ringsum einfarbigem Hintergrund
outline-blank-picture = das Bild ist leer: Nichts darin hebt sich vom Hintergrund ab
outline-speck = die Figur ist winzig, nur ein Pünktchen; schneide das Bild auf sie zu
outline-no-room = die Figur ist zu dünn: Ihre Linien umschließen keinen Platz für ein Labyrinth; schließe sie oder male die Figur aus

## result

result-lost = Diesmal verloren
result-door-closed = Die Tür war zu, bevor du da warst.
result-gave-up = Die Lösung wurde gezeigt, darum zählt dieses Spiel nicht.
result-journey = Reise
result-journey-hint = Zurück zur Karte.
result-map = Karte
result-map-hint = Wähle eine andere Etappe.
result-show-solution = Lösung zeigen
result-show-solution-hint = Dann gibt es hier heute höchstens einen Stern.
result-review-loss = Dein Weg in der Wiederholung.
result-won = Du hast hinausgefunden!
result-streak = Serie
result-share = Ergebnis teilen
result-next-level = Nächstes Level
result-fragile-store = Der Browser könnte deine Sterne vergessen. Exportiere sie in den Optionen.
result-retry-hint = Tritt gegen den Geist deines besten Laufs an.
result-review-win = Dein Weg, über den kürzesten gelegt.
result-run-too-long = Er ist zu lang für einen Link.
result-beat-ghost = Du hast den Geist geschlagen.
result-ghost-was-helped = Der Geist brauchte { $took }, nach Blick auf die Lösung.
result-ghost-took = Der Geist brauchte { $took }.
result-ghost-had-hints =
    Der Geist brauchte { $took }, mit { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }.
result-helped = Du kanntest die Lösung, darum gibt es einen Stern.
result-hinted =
    Du hast { $hints ->
        [one] { $hints } Tipp genommen, für einen Stern
       *[other] { $hints } Tipps genommen, für je einen Stern
    }.
result-two-bodies = Du warst teils zu Fuß, teils als Kugel unterwegs: Das gibt keine Bestzeit.
result-new-best = Neuer Rekord! Bisher: { $best }.
result-best = Dein Rekord: { $best }.
result-solution-from-here =
    Die Lösung: { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } ab hier.
result-solution-from-start =
    Die Lösung: { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } ab dem Start.
result-review-round = Die Runde in der Wiederholung.
result-share-run = Lauf teilen
result-share-run-hint = Freunde laufen gegen deinen Geist.
result-round-waits = Die nächste Runde wartet auf dich.

## review

review-key-replay = abspielen
review-costliest-fork =
    Die markierte Gabelung hat am meisten gekostet: { $wasted ->
        [one] { $wasted } Zug
       *[other] { $wasted } Züge
    }.
review-title = Rückblick
review-never-left = Du bist gar nicht losgelaufen.
review-flawless = Kein einziges Mal falsch abgebogen.
review-right-so-far = Bis dahin warst du auf dem richtigen Weg.
review-your-moves = Deine Züge
review-shortest = Minimum
review-first-waste = An der Markierung begann der erste Zug, den du dir hättest sparen können.

## saves

trouble-notice = { $troubles } Spielen kannst du trotzdem.
trouble-cannot-save = Speichern geht nicht: { $cause }.
trouble-too-many = Speichern geht nicht: zu viele beschädigte Dateien.
trouble-newer = Speichern geht nicht: { $place } stammt aus einem neueren Hedgerow und bleibt unberührt.
trouble-set-aside = Der Spielstand war beschädigt ({ $cause }) und ist als { $place } beiseitegelegt.
trouble-settings = Die Optionen lassen sich erst speichern, wenn das behoben ist: { $cause }, in { $place }.
trouble-volume = die Lautstärke reicht von 0 bis 10
trouble-key = { $quoted } lässt sich nicht belegen; nimm ein einzelnes Zeichen oder eins von space, backspace, tab, home, end, pageup, pagedown
trouble-then-export = { $trouble } „Exportieren“ in den Optionen sichert deine Sterne.
trouble-then-reload = { $trouble } Lade die Seite neu, um die neue Version zu bekommen.
trouble-set-aside-plainly = Der Spielstand war beschädigt und ist als { $place } beiseitegelegt. Hast du einen exportiert, importiere ihn in den Optionen.
trouble-settings-plainly = Die Optionen sind beschädigt, darum bleibt keine Änderung erhalten. Wähle dort „Zurücksetzen“.
import-newer = dieser Spielstand stammt aus einem neueren Hedgerow; aktualisiere, um ihn zu importieren
import-newer-plainly = Nichts importiert: Der Spielstand stammt aus einem neueren Hedgerow. Lade neu und versuch es noch einmal.
import-not-a-save = das ist kein Hedgerow-Spielstand: { $cause }
import-not-a-save-plainly = Nichts importiert: Das ist kein Hedgerow-Spielstand. Wähle eine Datei, die mit „Exportieren“ entstanden ist.
import-not-stored = der Import ließ sich nicht vollständig speichern
import-not-stored-plainly = Der Spielstand lässt sich hier nicht speichern und gilt nur, bis du gehst. Heb die Datei auf.
import-done = Importiert.
import-done-but-drawing = Importiert, bis auf den Entwurf: Der Editor behält seinen.
import-then-restore = { $done } „Frühere Optionen“ in den Optionen holt deine zurück.
export-nothing = Nichts exportiert: Hier gibt es noch keinen Spielstand.

## settings

settings-reset = Zurücksetzen
settings-reset-hint = Die Optionen sind beschädigt. Deine Sterne bleiben.
settings-sound = Ton
settings-sound-hint = Musik und Geräusche zusammen.
settings-music = Musik
settings-music-hint = Die Lautstärke der Musik.
settings-effects = Geräusche
settings-effects-hint = Die Lautstärke von Rumpeln, Klingeln und Türen.
settings-body = Du bist
settings-body-hint = Zu Fuß geht es ohne Lenken von Gabelung zu Gabelung.
settings-tilt = Neigen lenkt
settings-tilt-hint = Wie du das Handy beim Start hältst, gilt als gerade.
settings-view = Ansicht
settings-view-hint = Von innen sind neue Labyrinthe klein, mit eigenen Rekorden.
settings-step = Ein Druck
settings-step-hint = Gleite zur nächsten Gabelung oder geh Schritt für Schritt.
settings-memory = Gedächtnis
settings-memory-hint = Im Modus „Dunkel“ bleibt Gesehenes blass sichtbar.
settings-look = Stil
settings-look-hint = Der Garten oder schlichte Linien mit hohem Kontrast.
settings-plain = Schlicht
settings-garden = Garten
settings-omens = Minotaurus-Zug
settings-omens-hint = Zeigt, wohin er nach jedem deiner Züge ginge.
settings-spoken = Nach Gehör
settings-spoken-hint = Dein Screenreader sagt jeden Zug an.
settings-export = Exportieren
settings-export-hint = Dein Spielstand als Datei, für andere Browser oder das Terminal.
settings-import = Importieren
settings-import-hint = Behält den jeweils besseren Rekord und alle Spiele.
settings-restore = Frühere Optionen
settings-restore-hint = Holt die zurück, die ein Import ersetzt hat.
settings-no-sound = Kein Ton: { $reason }.
settings-no-tilt = Kein Lenken per Neigung: { $reason }.
settings-were-reset = Die Optionen sind zurückgesetzt. Die alten sind als { $place } aufgehoben.
settings-title = Optionen
settings-fragile = Dieser Browser könnte deinen Spielstand löschen. Exportiere ihn ab und zu.
settings-keys-hint = Ansehen und ändern.
settings-on = An
settings-off = Aus
settings-muted = Stumm
settings-walker = Zu Fuß
settings-ball = Eine Kugel
settings-one-cell = Ein Feld
settings-to-a-fork = Zur Gabelung
settings-inside = Innen
settings-above = Oben
settings-shown = Sichtbar
settings-hidden = Verborgen
keys-cancel = abbrechen
keys-taken = { $key } ist keine Taste mehr für „{ $action }“.
keys-needed = { $key } ist die einzige Taste für „{ $action }“. Wähle dafür erst eine andere.
keys-title = Tasten
keys-line = Pfeiltasten, Enter und Esc gehen immer.
keys-press = Drück die neue Taste
keys-press-hint = Oder Esc, um die alte zu behalten.
keys-hint = Auswählen, um die Taste zu ändern.
keys-reset = Alle zurücksetzen
keys-fixed = Pfeiltasten, Enter und Esc behalten immer ihre Bedeutung.
action-up = Oben
action-down = Unten
action-left = Links
action-right = Rechts
action-up-left = Oben links
action-up-right = Oben rechts
action-down-left = Unten links
action-down-right = Unten rechts
action-solution = Lösung zeigen
action-overview = Karte
action-view = Ansicht wechseln
action-undo = Retour
action-wait = Warten
action-plant = Pflanzen
action-hint = Tipp
action-cut = Schere
action-pause = Pause
action-retry = Nochmal
action-new = Neues Labyrinth
action-mute = Stumm
action-quit = Beenden
keycap-up = Hoch
keycap-down = Runter
keycap-left = Links
keycap-right = Rechts
keycap-enter = Enter
keycap-escape = Esc
keycap-space = Leertaste
keycap-backspace = Rücktaste
keycap-tab = Tab
keycap-home = Pos1
keycap-end = Ende
keycap-page-up = Bild auf
keycap-page-down = Bild ab

## share

share-maze-heading = Hedgerow-Labyrinth { $date } { $stars }
share-puzzle-heading = Hedgerow-Rätsel { $date } { $stars }
share-tries =
    { $tries ->
        [1] erster Versuch
       *[other] { $tries } Versuche
    }
share-captures = { $captures }-mal erwischt
share-undos = { $undos }-mal retour
share-hints =
    { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
share-helped = nach Blick auf die Lösung
share-streak = Serie { $days }
share-late = gelöst am { $date }
share-command = hedgerow play { $link }
share-result = Schick das deinen Freunden. Die letzte Zeile zeigt, was zu schlagen ist, aber nicht den Weg.
share-dare = Das gilt es zu schlagen: { $score }.
share-to-beat = Vorgabe
share-dare-short = { $moves } in { $time }
share-dare-won = Gewonnen! Dein Ergebnis: { $ours }. Die Vorgabe: { $theirs }.
share-dare-lost = Die Vorgabe bleibt ungeschlagen: { $theirs }. Dein Ergebnis: { $ours }.
share-run-link = Wer den Link öffnet, läuft gegen deinen Geist, im Browser oder Terminal.
share-run-code = Freunde laufen gegen deinen Geist, wenn sie diesen Code an hedgerow play übergeben oder hinter das # in der Adresse des Browserspiels setzen.
share-maze = Markiere diesen Link und kopiere ihn.
share-seed-link = Wer diesen Link öffnet, erlebt dieselben Ebenen.
share-seed-code = Freunde erleben dieselben Ebenen, wenn sie das an hedgerow play übergeben oder hinter das # in der Adresse des Browserspiels setzen.
share-title = Teilen

## speech

ear-north = Norden
ear-north-east = Nordosten
ear-east = Osten
ear-south-east = Südosten
ear-south = Süden
ear-south-west = Südwesten
ear-west = Westen
ear-north-west = Nordwesten
ear-here = hier
ear-bearing = { $point }, { $cells }
ear-offset = { $cells } nach { $point }
ear-key = Schlüssel { $letter }
ear-lever = Hebel { $letter }
ear-open-gate = Tor { $letter } offen
ear-shut-gate = Tor { $letter } zu
ear-ice = Eis
ear-berry = Beere
ear-seed = Samen
ear-shears = Schere
ear-shoot = Spross
ear-bush = Busch
ear-minotaur = Minotaurus
ear-bramble = Brombeere
ear-flask = Flasche
ear-you = du
ear-exit = Ausgang
ear-place = { $count ->
        [0] Eingesperrt: { $ways }.
        [1] Sackgasse: { $ways }.
        [2] Weg: { $ways }.
       *[other] Gabelung: { $ways }.
    }
ear-walked = { $times ->
        [1] schon gegangen
        [2] zweimal gegangen
       *[other] { $times }-mal gegangen
    }
ear-on-a-shoot = Du stehst auf einem Spross.
ear-seeds-held = { $seeds ->
        [one] Du hast einen Samen.
       *[other] Du hast { $seeds } Samen.
    }
ear-shears-held = { $pairs ->
        [one] Du hast eine Schere.
       *[other] Du hast { $pairs } Scheren.
    }
ear-marked = markiert
ear-exit-at = Ausgang: { $offset }.
ear-danger-at = { $name }: { $offset }.
ear-thing-at = { $name }, { $offset }
ear-farther = Weiter weg noch { $things }.
ear-position = Spalte { $column }, Zeile { $row }.
ear-on-face = Auf der { $face ->
       *[0] Vorderseite
        [1] rechten Seite
        [2] Rückseite
        [3] linken Seite
        [4] Oberseite
        [5] Unterseite
    } des Würfels.
ear-on-a-bridge = Auf einer Brücke.
ear-under-a-bridge = Unter einer Brücke.
ear-over-bridge = über eine Brücke
ear-under-bridge = unter einer Brücke durch
ear-bridge-down = Brücke von Norden nach Süden
ear-bridge-across = Brücke von Osten nach Westen
ear-look = { $point }: { $prospect }
ear-to-dark = dunkel nach { $cells }
ear-to-exit = { $cells } bis zum Ausgang
ear-to-here = { $cells } bis wieder hierher
ear-to-dead-end = { $cells } bis ans Ende einer Sackgasse
ear-to-fork = { $cells } bis zu einer Gabelung
ear-to-thing = { $cells } bis { $thing }
ear-far = { $cells ->
        [one] mehr als ein Feld
       *[other] mehr als { $cells } Felder
    }
ear-slide = { $cells } weit rutschen
ear-fatal = { $prospect }, aber der Minotaurus würde dich fangen
ear-mapped = { $prospect }, laut Karte zum Ausgang
ear-nothing-beyond = { $prospect }, und dahinter nichts
ear-bush-to-cut = ein Busch, den deine Schere schneiden würde
ear-dark-slide = ins Dunkle rutschen
ear-leg = { $cells } nach { $point }
ear-waits = { $turns ->
        [1] warten
       *[other] { $turns }-mal warten
    }
ear-winding = { $cells } mit Kurven
ear-took-key = Schlüssel { $letter } genommen.
ear-pulled = Hebel { $letter } umgelegt.
ear-took-berries = { $taken ->
        [one] Eine Beere gepflückt, noch { $left }.
       *[other] { $taken } Beeren gepflückt, noch { $left }.
    }
ear-plant = pflanzen
ear-cut = nach { $point } schneiden
ear-took-seed = Samen genommen.
ear-took-shears = Schere genommen.
ear-grew = Ein Busch ist gewachsen: { $offset }.
ear-undone = Zurückgenommen.
ear-barred = Kein Weg nach { $point }: { $gate }.
ear-no-way = Kein Weg nach { $point }.
ear-first-keys = Du läufst mit den Pfeiltasten, oben ist Norden. { $look } sagt, wohin jeder Weg führt, { $things }, wo alles ist, und { $repeat } wiederholt die letzte Zeile. Das Fragezeichen öffnet die Hilfe.
ear-first-buttons = Nach dem Labyrinth kommt ein Knopf für jede Richtung, dann Ansage, Schauen und Dinge.
ear-north-is-up = Nach Gehör ist Norden immer oben.
ear-muted = Ton aus.
ear-unmuted = Ton an.
ear-no-change = Nichts hat sich geändert.
ear-rings = { $rings ->
        [one] Ein Kreis aus einem Ring.
       *[other] Ein Kreis aus { $rings } Ringen.
    }
ear-hexagons = { $width } mal { $height } Sechsecke.
ear-triangles = { $width } mal { $height } Dreiecke.
ear-squares = { $width } mal { $height } Quadrate.
ear-bridged-squares = { $width } mal { $height } Quadrate, mit Brücken. Geh geradeaus drüber oder drunter durch.
ear-cube = Ein Würfel, { $edge } Quadrate pro Kante. Deine Richtungen wandern mit dir um ihn herum.
ear-chart = { $columns } Spalten von Westen, { $rows } Zeilen von Norden.
ear-chart-thing = { $name } bei { $column }
ear-chart-span = { $first } bis { $last }
ear-chart-row = Zeile { $row }: { $contents }.
ear-chart-open-row = Zeile { $row }: frei.
ear-chart-hedge = Hecke bei { $columns }
ear-chart-hedge-east = Hecke östlich von { $columns }
ear-chart-hedge-south = Hecke südlich von { $columns }
ear-chart-ice = Eis bei { $columns }
ear-chart-dark = Im Dunkeln gibt es keine Karte.
ear-chart-no-rows = Nur Quadrate und Blöcke lassen sich Zeile für Zeile vorlesen.
ear-chart-too-large = Dieses Labyrinth ist zu groß, um es Zeile für Zeile vorzulesen.
ear-next-goes-on = Mit „weiter“ geht es voran.
ear-back-goes-on = Mit „zurück“ geht es weiter.
ear-closed = { $items ->
        [one] Ein weiterer Eintrag ist noch gesperrt.
       *[other] { $items } weitere Einträge sind noch gesperrt.
    }
ear-stepper = Um einen Wert zu ändern, tippe { $item } mehr oder { $item } weniger.
ear-text = Tippe { $item } und dann den Text.
ear-not-yet = Das ist noch gesperrt. { $hint }
ear-type-item = Tippe die Nummer oder den Namen eines Eintrags, oder Ansage, zurück oder beenden.
ear-type-one-of = Tippe eins davon: { $commands }.
ear-key-repeat = Ansage
ear-key-look = schauen
ear-key-things = Dinge
ear-key-map = Karte
typed-north = n, norden, nord, hoch
typed-north-east = no, nordosten, nordost
typed-east = o, osten, ost, rechts
typed-south-east = so, südosten, südost, suedosten
typed-south = s, süden, süd, sueden, runter
typed-south-west = sw, südwesten, südwest, suedwesten
typed-west = w, westen, west, links
typed-north-west = nw, nordwesten, nordwest
typed-go = geh
typed-repeat = ansage, a, wiederholen
typed-look = schauen, schau, l
typed-things = dinge, d
typed-help = hilfe, h, ?
typed-back = zurück, zurueck, z, nein
typed-yes = ja, j
typed-quit = beenden, q
typed-mute = stumm, laut
typed-menu = menü, menue, menu
typed-undo = retour, r, rückgängig
typed-wait = warten, warte, .
typed-plant = pflanzen, pflanze, p
typed-hint = tipp
typed-map = karte, k
typed-retry = nochmal
typed-new = neu
typed-shears = schere
typed-flare = fackel
typed-thread = faden
typed-rod = rute
typed-solution = lösung, loesung
typed-more = mehr
typed-less = weniger

## terminal

terminal-shared = Kopiert, falls dein Terminal es erlaubt. Es erscheint auch beim Beenden.
terminal-shared-cut = Zu lang für dieses Fenster. Beim Beenden wird es ganz ausgegeben.
count-go = Los!
terminal-get-ready = Auf die Plätze: { $count }
terminal-point = { $octant ->
        [0] N
        [1] NO
        [2] O
        [3] SO
        [4] S
        [5] SW
        [6] W
       *[7] NW
    }
terminal-exit = Ausgang
terminal-exit-sign = ZIEL
terminal-more = { $leaf } von { $leaves }. Runter zeigt mehr.
terminal-too-small = Das Fenster ist zu klein: { $width }x{ $height }. Hedgerow braucht { $least-width }x{ $least-height }. Strg-C beendet.
terminal-title-and-fact = { $title }, { $label }: { $value }
terminal-spoken = Tippe einen Befehl und drück Enter. „Hilfe“ nennt alle.
silence-muted = mit --mute gestartet
silence-piped = die Befehle kommen durch eine Pipe
silence-ssh = du spielst über SSH
silence-built-without = ohne Ton kompiliert
silence-no-device = kein Audiogerät gefunden
silence-device-gone = das Audiogerät ist verschwunden
silence-no-thread = der Audio-Thread konnte nicht starten
disk-no-home = es gibt keinen Benutzerordner; setze HEDGEROW_HOME
disk-not-a-file = das ist keine Datei
terminal-failed = das Terminal hat versagt
terminal-needed = das Spiel braucht ein Terminal, aber { $lack }; starte es in einem, spiele mit --spoken in einfachen Textzeilen oder mit `hedgerow serve` im Browser
terminal-no-screen = die Standardausgabe ist keins
terminal-no-keys = es gibt keins, von dem sich Tasten lesen lassen
terminal-dumb = TERM=dumb kann keinen Bildschirm zeichnen
bot-keys = Leer Pause  ← → Schritt  ↑ ↓ Tempo  R neu  E Ende  Z Zoom  Q raus
bot-keys-with-next = Leer Pause  ← → Schritt  ↑ ↓ Tempo  R neu  E Ende  Z Zoom  N weiter  Q raus
bot-solved = Gelöst; { $ending }
bot-not-solved = Nicht gelöst; { $ending }
bot-paused = Pause
bot-speed = Tempo x{ $speed }
bot-figures = Zug { $move }   Strecke { $distance }   Kurven { $turns }   Unfälle { $crashes }   Punkte { $score }

## terms

terms-race-rival = Gegen { $rival ->
        [Eule] die Eule
        [Mikromaus] die Mikromaus
       *[other] den { $rival }
    }
terms-two-players = Zu zweit
terms-easy = Leicht
terms-blind = Dunkel
terms-timed = Auf Zeit
terms-race = Rennen
terms-chase = Jagd
terms-easy-summary = Das ganze Labyrinth ist hell. Lass dir Zeit.
terms-blind-summary = Nur deine Laterne leuchtet. Der Pfeil zeigt zum Ausgang.
terms-timed-summary = Ab deinem ersten Zug geht die Tür langsam zu.
terms-race-summary = Ein Gegner läuft mit. Sei zuerst draußen.
terms-chase-summary = Sammle die Beeren und entwische den Füchsen.
terms-hedgehog = Igel
terms-badger = Dachs
terms-mouse = Mikromaus
terms-owl = Eule
terms-bot = Bot
terms-hedgehog-summary = Lässt eine Pfote an der Hecke und überlegt nie lange.
terms-badger-summary = Markiert wie Trémaux jeden Weg und probiert keinen zweimal.
terms-mouse-summary = Hält auf den Ausgang zu und plant an jeder Hecke neu.
terms-owl-summary = Hat alles von oben gesehen und kennt den kürzesten Weg.
terms-bot-summary = Dein eigener Bot läuft im Tempo der Eule: Jeder Irrweg kostet ihn Zeit.

## walk

walk-par = Soll
walk-help-stars = Das Soll für drei Sterne ist { $par }. Bis { $two } gibt es zwei.
walk-beat-rival = Du hast { $rival ->
        [Eule] die Eule
        [Mikromaus] die Mikromaus
       *[other] den { $rival }
    } geschlagen.
walk-rival-first = { $rival ->
        [Eule] Die Eule
        [Mikromaus] Die Mikromaus
       *[other] Der { $rival }
    } war zuerst da.
walk-time-and-par = { $time } (Soll { $par })
walk-moves-and-shortest = { $moves } (Minimum { $shortest })

## watch

watch-carving = Graben: { algorithm-name }
watch-solving = Lösen: { solver-name }
watch-fewest = { $moves ->
        [one] Das Minimum: { $moves } Zug.
       *[other] Das Minimum: { $moves } Züge.
    }
watch-found = Weg mit { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } gefunden, in { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritten
    }.
watch-circling = Die Suche dreht sich im Kreis und hört auf.
watch-no-way = Hier führt kein Weg hindurch.
watch-paused = Pause
watch-speed = Tempo
watch-code = Code
watch-key-resume = weiter
watch-key-pause = Pause
watch-key-step = Schritt
watch-key-slower = langsam
watch-key-faster = schnell
watch-key-heat = Wärme
watch-key-next = nächstes
