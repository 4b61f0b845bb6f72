### What each page of a picture book asks.

errand =
    { $errand ->
       *[apple] Ajude o Ouriço a encontrar a maçã.
        [home] Leve o Arganaz para a sua casinha.
        [hive] Leve a abelha de volta à colmeia.
        [strawberry] O caracol sentiu cheiro de morango!
        [tea] O Texugo está atrasado para o chá!
        [tulips] Guie a borboleta até as tulipas.
        [cheese] Guie o Microrrato até o queijo.
        [cake] É o aniversário da Raposa. Encontre o bolo!
        [key] Ajude o Arganaz a encontrar a chave.
        [honey] Onde o Texugo deixou o mel?
        [sunflowers] Voe com a abelha até os girassóis.
        [can] O Ouriço precisa do regador.
        [carrot] Deslize com o caracol até a cenoura.
        [well] Leve a Coruja ao poço dos desejos.
        [roses] Mostre à borboleta o caminho das rosas.
        [umbrella] Chuva! Leve o Microrrato ao guarda-chuva.
        [snowman] Leve o pisco até o boneco de neve.
        [mitten] O Arganaz deixou cair uma luva!
        [sledge] Corra com a Raposa até o trenó.
        [cocoa] Brr! O Ouriço quer chocolate quente.
        [present] Há um presente para o Texugo!
        [fir] Voe com a Coruja até o pinheiro nevado.
        [boat] Ajude o Microrrato a chegar ao barco.
        [fish] O Minotauro quer dar comida ao peixe.
        [wool] Ajude o Minotauro a encontrar o seu novelo.
        [crown] Guie o Arganaz até a coroa de ouro.
        [urn] O que há no vaso? Leve a Raposa até lá.
        [tortoise] O caracol vai visitar a tartaruga.
        [kite] A pipa do Ouriço voou para longe!
        [friend] O Minotauro está sozinho. Leve um amigo até ele.
        [balloon] A bordo! Leve o Texugo até o balão.
        [lavender] Guie a abelha até a lavanda.
        [acorn] Encontre uma bolota para o jantar do Arganaz.
        [nest] Ajude o pisco a voltar ao ninho.
        [cub] Leve a Raposinha de volta à mãe.
        [pumpkin] Role o Ouriço até a abóbora.
        [picnic] Que fome! Leve o Texugo ao piquenique.
        [toadstools] Esconda o caracol sob os cogumelos.
        [orchard] Mande o Microrrato até a macieira.
        [pond] A Raposa está com sede. Encontre o lago!
        [lamp] Ajude o Arganaz a acender o lampião.
        [book] A Coruja quer uma história para dormir.
        [moon] Leve a Raposa para dar boa-noite à lua.
        [star] Ajude o Ouriço a apanhar uma estrela cadente.
        [sleeper] Vá de mansinho até o Texugo adormecido.
        [lantern] Guie a borboleta até a lanterna de papel.
        [yew] Leve a Coruja para casa, no velho teixo.
        [cousin] Ajude os dois arganazes a se encontrarem.
    }
