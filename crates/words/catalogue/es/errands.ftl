### What each page of a picture book asks.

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
