### What each page of a picture book asks.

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
