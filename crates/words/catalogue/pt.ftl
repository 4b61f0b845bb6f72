### Model-written. No native speaker has checked it.

language-name = Português
-plural-one = n = 0,1
-plural-many = n != 0 and n % 1000000 = 0
language-decimal-point = ,
language-date = { $day }/{ $month }/{ $year }
settings-language = Idioma
settings-language-hint = As traduções foram escritas por um modelo de IA.
language-not-loaded = Não foi possível carregar { $language }. Verifique a conexão e escolha de novo.
language-not-a-tag = o idioma é um destes: { $tags }
library-too-large = é grande demais ou complexo demais
library-no-maze = as paredes, as pontas e as coisas dele não combinam
library-no-thing = o tipo ou a letra dela é desconhecido
library-choices = estas escolhas não combinam
library-cannot-go-there = Isso não pode ficar aí.
library-file-read = O labirinto foi lido do seu arquivo. Confira se ele está como deveria.
library-outline-taken = foi usado como contorno

## adventure

stage-name = { $stage ->
        [1] Primeiros Passos
        [2] Tão Perto
        [3] Lusco-Fusco
        [4] Casa de Caracol
        [5] Antes que Feche
        [6] A Seta Mentirosa
        [7] Desafio do Ouriço
        [8] A Grande Tulipa
        [9] A Chave Extra
        [10] A Sete Chaves
        [11] Devagar e Sempre
        [12] A Alavanca
        [13] Pensando Bem
        [14] A Casa dos Vasos
        [15] Chave e Alavanca
        [16] Pátio do Relógio
        [17] Primeira Geada
        [18] Às Avessas
        [19] Ilhas
        [20] Frutas de Inverno
        [21] De Volta à Margem
        [22] Trancas Geladas
        [23] O Freio
        [24] O Floco de Neve
        [25] Dois por Um
        [26] Estátua!
        [27] Lado a Lado
        [28] Ida e Volta
        [29] Fruta Roubada
        [30] O Curral
        [31] Fuga de Patins
        [32] Chifres de Touro
        [33] Uma Raposa Ruiva
        [34] Longas Veredas
        [35] A Raposa Prateada
        [36] A Despensa
        [37] O Cerco
        [38] Sob o Portão
        [39] Olhos que Brilham
        [40] O Bando Todo
        [41] Entre os Teixos
        [42] O Falso Brilho
        [43] A Encruzilhada
        [44] Longe da Vista
        [45] Gelo Traiçoeiro
        [46] Som de Cascos
        [47] No Seu Encalço
        [48] O Velho Teixo
       *[other] { "" }
    }
stage-tip = { $stage ->
        [1] Siga o caminho até a saída.
        [2] A saída fica logo atrás da sebe. O caminho até lá, nem tanto.
        [3] { $sense ->
                [ear] Só a sua tocha ilumina o caminho.
               *[eye] Só a sua tocha ilumina o caminho. A seta aponta para a saída.
            }
        [4] A saída fica no meio, mas o caminho começa por se afastar.
        [5] A porta começa a fechar no seu primeiro passo. Olhe bem antes.
        [6] { $sense ->
                [ear] { "" }
               *[eye] A seta aponta para a saída, mas de sebes não entende nada.
            }
        [7] O Ouriço não larga a sebe. Corte caminho e saia primeiro.
        [8] Corra contra o Texugo, caule acima, até o alto da flor.
        [9] Cada chave abre o portão da sua letra.
        [10] Com duas chaves se ganha a terceira.
        [11] Três chaves e muitas voltas. Pense antes de partir.
        [12] Cada passo sobre uma alavanca abre ou fecha os portões da sua letra.
        [13] O que uma alavanca fez, você vai ter de desfazer.
        [14] Chaves no escuro. Lembre-se de onde ficou cada portão.
        [15] As alavancas guardam a chave, e a chave guarda a saída.
        [16] Três alavancas e uma chave. Pense do meio para trás.
        [17] No gelo, você desliza até bater em alguma coisa.
        [18] Para chegar mais perto, deslize para longe.
        [19] A terra firme também faz parar. Salte de uma ilha para a outra.
        [20] Apanhe todas as frutas ao passar. Só então a saída vale.
        [21] Há lugares aonde só se chega voltando ao ponto de partida.
        [22] As chaves ficam em terra firme, e ali ninguém desliza.
        [23] Um portão fechado é um ótimo lugar para parar.
        [24] Quatro frutas e, depois, bem no meio.
        [25] O Minotauro dá dois passos, primeiro de lado. Prenda-o atrás de um muro.
        [26] Às vezes, a melhor jogada é esperar que ele venha.
        [27] Ao lado dele não há perigo, se houver um muro no meio.
        [28] A saída é logo ali, mas antes é preciso levá-lo para longe.
        [29] Leve as frutas dele. Ele só é esperto em linha reta.
        [30] Ele também não passa por portões fechados.
        [31] Você desliza no gelo, e ele não. Desta vez, quem voa é você.
        [32] Vá buscar a chave dele e faça-o dançar até a saída.
        [33] Apanhe as frutas e não pare. Uma raposa ruiva segue as suas pegadas.
        [34] Ela é veloz e há poucas bifurcações, mas raposa nunca volta atrás.
        [35] A raposa prateada corre para a próxima bifurcação. Volte e engane-a.
        [36] As raposas douradas guardam as frutas. Leve-as para longe e corra lá.
        [37] Uma atrás, outra à frente. Tenha sempre um desvio por perto.
        [38] As raposas passam sob os portões, mas você precisa da chave.
        [39] Uma raposa no escuro. A música aperta quando ela se aproxima.
        [40] As três juntas. No meio da caçada, uma amora amadurece e vira o jogo.
        [41] { $sense ->
                [ear] { "" }
               *[eye] Cima avança; esquerda e direita viram. A saída brilha sobre as sebes.
            }
        [42] O brilho está perto, e a porta vai fechar. Vire as costas para ele.
        [43] Duas chaves, e todos os caminhos voltam para onde você está.
        [44] Estas alavancas movem portões que ficam depois da curva.
        [45] Virar não custa nada. Olhe para todos os lados antes de deslizar.
        [46] Ele está logo atrás da sebe. Escute e vire-se para procurá-lo.
        [47] Uma raposa entrou atrás de você. Corra e não olhe para trás.
        [48] O lampião está no alto desta árvore. Procure a chave entre as raízes.
       *[other] { "" }
    }
stage-later-name = { $stage ->
        [49] Sem Volta
        [50] A Porta Verde
        [51] Segunda Passada
        [52] Uma Sementinha
        [53] Sebe na Hora Certa
        [54] Dos Dois Lados
        [55] Mudinhas
        [56] A Bolota
        [57] Uma Tesourada
        [58] Corte por Corte
        [59] Encoste e Corte
        [60] Deixe-o Sair
        [61] Bilhete de Volta
        [62] Tesoura Quieta
        [63] O Andaime
        [64] O Pavão
        [65] Sobe e Desce
        [66] Logo Ali Embaixo
        [67] A Trança
        [68] Além da Borda
        [69] Seis Faces
        [70] Volta ao Mundo
        [71] Atrás do Rabo
        [72] O Novelo de Lã
        [73] Troca de Lugar
        [74] Ainda Não
        [75] Portões que Batem
        [76] Portão para Dois
        [77] Fruta à Mão
        [78] A Soleira
        [79] A Sentinela
        [80] Esconderijos
        [81] Nem Come nem Deixa
        [82] Debaixo do Nariz
        [83] Ao Ataque!
        [84] Grade do Castelo
        [85] Quem Guarda Tem
        [86] Tenha a Bondade
        [87] O Remendo
        [88] Um Passo ao Lado
        [89] Dois de uma Vez
        [90] Na Beirinha
        [91] A Lua Nova
       *[other] { "" }
    }
stage-later-tip = { $stage ->
        [49] Um broto vira arbusto quando você sai dele. Qual fruta vem primeiro?
        [50] Um broto que cresce atrás de você deixa-o do lado de fora.
        [51] Deslize sobre o broto: na próxima vez, ele é um arbusto que faz parar.
        [52] Plante a semente onde você está. Ela cresce quando sai, e trava um deslize.
        [53] Falta só uma sebe para prendê-lo. Plante-a.
        [54] Um arbusto faz parar duas vezes: uma de lado, outra ao subir ou descer.
        [55] Use o primeiro arbusto para parar onde o segundo deve ficar.
        [56] Uma semente, duas tarefas: o arbusto tem de parar você, e ele também.
        [57] Apanhe a tesoura e avance contra um arbusto. Ela só corta uma vez.
        [58] Gaste cada tesoura onde ela render outra.
        [59] Pare contra o arbusto antes de cortá-lo. Depois, deslize pela brecha.
        [60] A brecha que você abrir é para ele passar.
        [61] Deixe um broto crescer atrás de você, e guarde a tesoura para a volta.
        [62] Não corte cedo demais. Um arbusto que o segura vale mais de pé.
        [63] Plante um arbusto, use-o e depois corte-o.
        [64] Abra caminho para ele até um canto. No seu último corte, ele corre.
        [65] Numa ponte ninguém vira. Você vai passar por cima e por baixo desta.
        [66] A saída fica ao lado, mas o caminho até ela passa sob os seus pés.
        [67] Quatro frutas entre pontes. Ir sempre à mais próxima alonga o caminho.
        [68] Este jardim é um cubo. Passe por uma borda, e o mundo gira.
        [69] Duas chaves, e o caminho até elas cruza todas as faces.
        [70] Ao deslizar, você segue reto pelas bordas. Pense onde vai dar a volta.
        [71] Plante e deslize para longe. O que fica atrás também está à frente.
        [72] Sem nada que faça parar, você desliza a volta toda, apanhando frutas.
        [73] Atraia-o para além do seu início, até um nicho, e fique com o lado dele.
        [74] Enquanto houver frutas, a saída é só um caminho. Passe por ela.
        [75] Cada passagem vira a alavanca. Saia, volte, e feche um portão atrás de si.
        [76] A sua chave também abre os portões para ele. Faça-o passar.
        [77] A saída trava um deslize. Apanhe primeiro as frutas distantes.
        [78] Fechado, o portão barra você. Aberto, é lugar de parar. Desfazer é grátis.
        [79] Leve-o pela saída até o outro lado. Ele vai se perder na volta.
        [80] Um beco não é armadilha se ele não encontrar a entrada.
        [81] Deixe-o de guarda em cima de uma fruta. Depois você o atrai para longe.
        [82] Só é seguro apanhar cada fruta com ele logo do outro lado da sebe.
        [83] Por duas vezes, deslize bem na direção dele. Esperar também é jogar.
        [84] Puxe a alavanca com ele no portão. Ele pode sair, mas não voltar.
        [85] Atraia-o para fora, apanhe a semente e guarde-a. É para bem mais tarde.
        [86] Quando ele pisa num broto, nada cresce. Deixe-o passar e feche o caminho.
        [87] Abra caminho com a tesoura e plante de novo na brecha.
        [88] Um arbusto está quase onde você precisa. Corte-o e plante ao lado.
        [89] Um deslize faz crescer dois arbustos. Veja o mapa e apanhe antes uma fruta.
        [90] Um arbusto logo depois da borda faz você parar do lado de cá.
        [91] Você já fugiu dele o bastante. Cerque-o de sebes por todos os lados.
       *[other] { "" }
    }
stage-treetop-tip = Daqui de cima você vê tudo, e ele vê você. Rumo ao lampião!
stage-title = Fase { $stage }: { $name }
stage-numbered = Fase { $stage }
farewell-cottage = Lá longe ergue-se o Velho Teixo, de lampião apagado. Com a lanterna na mão, você parte.
farewell-walled = O último portão abre-se de par em par. Para lá do muro, o ar cheira a neve.
farewell-frozen = O gelo fica para trás. Nas ruínas adiante, alguma coisa bufa.
farewell-ruins = O Minotauro senta-se, exausto. O bosque está cheio de olhos que brilham, mas um caminho verde dá a volta.
farewell-wood = As raposas desistem à beira do bosque. Adiante, os teixos são mais altos que você.
farewell-yews = O lampião está aceso, e a sua luz corre por todas as sebes.
farewell-nursery = A sua bolota já está mais alta que você. Do outro lado da sebe vem um tique, tique, tique.
farewell-topiary = Você pendura a tesoura. Para lá do pavão, o caminho deixa o chão de vez.
farewell-hanging = A última ponte balança e deixa você entre as raízes do Velho Teixo.
farewell-summit = Não resta sebe que você não tenha contornado. Você ergue a lanterna, e a lua acende-se nela.
garden-cottage-garden = Jardim da Casinha
garden-walled-garden = Jardim Murado
garden-frozen-pond = Lago Gelado
garden-old-labyrinth = Labirinto Antigo
garden-fox-wood = Bosque da Raposa
garden-tall-yews = Teixos Altos
garden-nursery = O Viveiro
garden-topiary-walk = Alameda da Poda
garden-hanging-gardens = Jardins Suspensos
garden-theme-steps = Primeiros passos
garden-theme-keys = Chaves e alavancas
garden-theme-ice = Gelo
garden-theme-minotaur = O Minotauro
garden-theme-foxes = Raposas
garden-theme-inside = Por dentro
garden-theme-seeds = Brotos e sementes
garden-theme-shears = Tesouras
garden-theme-bridges = Pontes e o cubo
adventure-closed = { $stages ->
        [one] Vença mais { $stages } fase para chegar aqui.
       *[other] Vença mais { $stages } fases para chegar aqui.
    }
adventure-needs-stars = Uma fase extra, difícil, que abre com { $stars } estrelas. Ganhe mais { $more }.
adventure-next-toll = Com { $stars } estrelas abre-se uma fase extra. Ganhe mais { $more }.
adventure-needs-everything = { $stages ->
        [one] O segundo cume é para quem vencer todas as fases. Falta { $stages }.
       *[other] O segundo cume é para quem vencer todas as fases. Faltam { $stages }.
    }
adventure-side-stage-open = As suas estrelas abriram a fase extra { $stage }: { $name }.
adventure-summit-open = Você venceu todas as fases. O segundo cume está aberto.
adventure-path-turns = O caminho se divide, e a próxima é a fase { $stage }. As que você pular esperam no mapa.
adventure-in-garden = { $garden }:
adventure-look-round = Olhar em volta
adventure-title = Aventura
adventure-lamp = O Lampião
adventure-lamp-lit = Veja o final outra vez.
adventure-lamp-dark = Está apagado. Vá acendê-lo.
adventure-look-back = Recordar
adventure-light-lamp = Acender o lampião
adventure-light-lamp-hint = Foi para isso que você veio.
adventure-go-on = Em frente
adventure-next-garden = Próximo jardim
adventure-next-stage = Próxima fase
adventure-map = Mapa
adventure-map-hint = Escolha outra fase.

## book

book-title = Livro de labirintos
book-mazes =
    { $n ->
        [1] 1 labirinto
       *[other] { $n } labirintos
    }
book-at-difficulty = { $mazes } de dificuldade { $n }
book-difficulties = { $mazes }, de dificuldade { $low } a { $high }
book-instructions = Comece no ponto e encontre o caminho até a estrela.
book-answers-at-back = As soluções estão no final.
book-belongs-to = Este livro pertence a
book-well-done = Muito bem!
book-finished = encontrou o caminho em todos os labirintos.
book-picture-instructions = Encontre o caminho e depois pinte os desenhos.
book-picture-blurb = Em cada página, alguém precisa da sua ajuda. Pegue um lápis e mostre o caminho!
book-blurb = Aponte o lápis, vá com calma e perca-se um pouco. Há sempre uma saída.
book-task = Vá do ponto até a estrela.
book-maze = Labirinto { $n }
book-answer = Solução { $n }
book-page = página { $n }
book-name = Nome
book-code = Código { $code }
book-difficulty = Dificuldade { $n }
book-decimal-point = ,
book-keys-rule = Cada chave abre os portões da sua letra.
book-levers-rule = Cada passo sobre uma alavanca abre ou fecha os portões da sua letra. Os portões cheios começam fechados.
book-ice-rule = No gelo, você desliza até bater ou sair dele. Se houver frutas, apanhe todas antes da chegada.
book-minotaur-rule = Sempre que você anda ou espera, o Minotauro dá dois passos na sua direção: para o lado, se puder; senão, para cima ou para baixo. Não se deixe apanhar.
book-growth-rule = Um broto, ou uma semente que você plantar, vira atrás de você um arbusto que fecha o caminho; uma tesoura corta um arbusto.
book-moves =
    { $n ->
        [1] 1 jogada
       *[other] { $n } jogadas
    }
book-north = N
book-south = S
book-west = O
book-east = L
book-wait = espere
book-plant = plante
book-cut = corte
book-spell-task = Siga as letras de: { $text }
book-count-task = Conte de { $n } em { $n }: { $first }…
book-alphabet-task = Siga o alfabeto por ordem.
book-alphabet = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
book-sums-task = Em cada conta, siga o resultado certo. Se não houver nenhum, volte atrás.

## browser

browser-bug = O Hedgerow teve um erro. Recarregue a página para continuar.
browser-copied = Copiado.
browser-cannot-copy = Este navegador não deixa a página copiar. Selecione o texto e copie-o.
browser-no-link = Não há aqui um labirinto que caiba num link. Pode baixar um em Arquivos.
browser-letters = até { $letters } letras
browser-previous = { $item }: anterior
browser-next = { $item }: seguinte
browser-failed = Não funcionou: { $cause }. Tente de novo.
browser-open-smaller = { $cause }. Abra um menor.
browser-large-file = o arquivo passa do limite de { $limit } MiB
browser-file-problem = “{ $file }”: { $cause }
browser-open-another = { $cause }. Tente outro arquivo.
browser-unopened = não foi possível abri-lo. Verifique a conexão e tente de novo.
browser-refused = o navegador recusou
browser-storage-denied = este navegador não deixa a página guardar dados
browser-storage-full = o armazenamento deste navegador está cheio ou bloqueado
browser-storage-place = { $key } no armazenamento local
silence-no-web-audio = este navegador não tem Web Audio
tilt-insecure = os navegadores só a permitem por https
tilt-no-sensor = este aparelho não mede a inclinação
tilt-denied = a permissão foi negada neste navegador; recarregue a página para que ele pergunte de novo

## chase

chase-follower = Raposa ruiva
chase-ambusher = Raposa prateada
chase-guard = Raposa dourada
chase-lives = Vidas
chase-score = Pontos
chase-title = Caçada, rodada { $round }
chase-last-life = Apanharam você! Esta é a última vida.
chase-caught = Apanharam você! Elas voltam para as tocas.
chase-turned = O jogo virou. Apanhe as raposas!
chase-exit-open = Era a última fruta. A saída está aberta!
chase-bramble = Há uma amora madura. Coma-a, e as raposas fogem.
chase-tip = Apanhe as frutas. Raposas ruivas seguem, prateadas cercam, douradas guardam.
chase-tip-with-best = { chase-tip } Recorde: { $best }.
chase-help = As raposas ruivas seguem você, as prateadas correm para a sua próxima bifurcação e as douradas guardam as frutas. Nenhuma volta atrás, a não ser que você coma a amora roxa. A saída abre com a última fruta.
chase-help-rounds = As vidas têm de durar todas as rodadas.
chase-help-stars = Cada captura custa uma estrela.
chase-cleared = Rodada { $round } vencida!
chase-door-closed = A porta fechou
chase-lost = As raposas apanharam você
chase-best = Recorde
chase-new-best = É o seu novo recorde.
chase-another-fox = Mais uma raposa entra na caçada.
chase-quicker = Elas estão mais rápidas.
chase-next = Próxima rodada
chase-only-exit-left = Rodada { $round }: só falta a saída.
chase-berries-left = Rodada { $round }: { $left ->
        [one] falta { $left } fruta
       *[other] faltam { $left } frutas
    }.
chase-new = Nova caçada
chase-new-hint = Desde a primeira rodada, num novo labirinto.
chase-retry-hint = O mesmo labirinto.
chase-practice-hint = Só para treinar: não vale pontos.
chase-no-lives = As raposas levaram a sua última vida.
chase-review = Vidas: { $lives }, pontos: { $score }.

## custom

custom-title = Sob medida
custom-fewest = Mínimo
custom-play = Jogar
custom-play-hint = Jogue o labirinto da amostra.
custom-shuffle = Sortear
custom-shuffle-hint = Outro labirinto com as mesmas escolhas.
custom-word = Palavra
custom-word-hint = Um labirinto que forma um nome de até { $letters } letras.
custom-word-typing = Escreva até { $letters } letras e depois Enter.
custom-word-too-long = A palavra pode ter até { $letters } letras. Encurte-a.
custom-word-done = pronto
custom-mode = Modo
custom-race = Contra { $rival }
custom-puzzle = Enigma
custom-no-puzzle = Nenhum
custom-no-puzzle-hint = Chaves, alavancas, gelo, o Minotauro ou plantas.
custom-difficulty = Dificuldade
custom-difficulty-hint = 1 ensina a regra, e 10 leva uma tarde inteira.
custom-shape = Forma
custom-shape-hint = O tipo de casa.
custom-size = Tamanho
custom-size-hint = Se não couber na tela, a vista segue você.
custom-rings = { $rings } anéis
custom-algorithm = Algoritmo
custom-bridges = Pontes
custom-bridges-hint = Caminhos que se cruzam por cima e por baixo.
custom-edge = { $cells } por aresta
custom-loops = Atalhos
custom-percent = { $percent }%
custom-loops-hint = Paredes derrubadas, para haver mais caminhos.
custom-ends = Pontas
custom-ends-name = { $ends ->
        [corners] cantos
        [farthest] distantes
        [centre] centro
        [random] ao acaso
       *[other] { $ends }
    }
custom-ends-hint = Onde ficam a partida e a saída.
custom-outline = Contorno
custom-no-outline = Nenhum
custom-outline-name = { $outline ->
        [heart] coração
        [star] estrela
        [diamond] diamante
        [ring] anel
        [tree] árvore
        [cat] gato
        [apple] maçã
        [fish] peixe
        [teapot] bule
        [tortoise] tartaruga
        [strawberry] morango
        [whale] baleia
        [cake] bolo
        [balloon] balão
        [honey] mel
        [present] presente
       *[other] { $outline }
    }
custom-outline-hint = O desenho da borda do labirinto.

## daily

daily-maze-title = Diário { $date }
daily-puzzle-title = Enigma do dia { $date }
daily-date = { $weekday ->
        [0] Segunda, { $date }
        [1] Terça, { $date }
        [2] Quarta, { $date }
        [3] Quinta, { $date }
        [4] Sexta, { $date }
        [5] Sábado, { $date }
       *[6] Domingo, { $date }
    }
daily-days = { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
daily-maze-begun = Continue de onde parou, em { $time }.
daily-moves = { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
daily-moves-in-time = { daily-moves } em { $time }
daily-idea = { $weekday ->
        [0] Plante um Freio
        [1] Pare no Portão
        [2] Cerque-o
        [3] Abre e Fecha
        [4] Freio Duplo
        [5] Plante e Corte
       *[6] Tudo Junto
    }: { $kinds }
daily-title = Diário
daily-streak-waiting = Qualquer dos dois mantém a sua série.
daily-streak-kept = A sua série está garantida hoje.
daily-today = Hoje
daily-longest = Recorde
daily-last-week = Últimos 7 dias
daily-days-kept = { $days } de 7
daily-history = Histórico
daily-history-hint = Seus resultados e enigmas passados.
daily-maze = Labirinto do dia
daily-maze-hint = Vale o seu melhor tempo de hoje.
daily-maze-best = Corra contra o seu recorde: { $time }.
daily-share-maze = Enviar (labirinto)
daily-puzzle = Enigma do dia
daily-share-puzzle = Enviar (enigma)
daily-share-hint = Como foi, sem revelar o caminho.
calendar-month = { $month ->
        [1] Janeiro de { $year }
        [2] Fevereiro de { $year }
        [3] Março de { $year }
        [4] Abril de { $year }
        [5] Maio de { $year }
        [6] Junho de { $year }
        [7] Julho de { $year }
        [8] Agosto de { $year }
        [9] Setembro de { $year }
        [10] Outubro de { $year }
        [11] Novembro de { $year }
       *[12] Dezembro de { $year }
    }
calendar-weekday = { $weekday ->
        [0] Seg
        [1] Ter
        [2] Qua
        [3] Qui
        [4] Sex
        [5] Sáb
       *[6] Dom
    }
calendar-earlier = Antes
calendar-later = Depois
calendar-month-hint = { $month }.
calendar-day = { $puzzle }. { $standing }
calendar-took = Você fez { $score }.
calendar-begun = Continue de onde parou.
calendar-waiting = Vale a primeira vez que terminar.
calendar-maze = Você fez o labirinto em { $time }.
calendar-first-stays = Vale o seu primeiro resultado: { $score }.
calendar-to-come = Este dia ainda não chegou.
calendar-others = Os enigmas de outros dias.

## delve

delve-shears = Tesoura
delve-flare = Clarão
delve-thread = Fio
delve-rod = Varinha
delve-oil = Óleo
delve-key-shears = tesoura
delve-key-flare = clarão
delve-key-thread = fio
delve-key-rod = varinha
delve-key-oil = óleo
delve-shears-summary = Corta uma sebe, por { $oil } de óleo.
delve-flare-summary = Três vezes, revela tudo em volta, sobre as sebes.
delve-thread-summary = Três vezes, volta à última bifurcação sem gastar óleo.
delve-rod-summary = Três vezes, marca os próximos { $steps } passos certos.
delve-oil-summary = Mais { $steps } passos na lanterna.
delve-no-tool = Você não tem { $tool }. As ferramentas escolhem-se entre andares.
delve-cut-too-dear = Um corte gasta { $oil } de óleo, e você não tem tanto de sobra.
delve-no-use = Aqui isso não serviria de nada. Fica para depois.
delve-no-hedge = Desse lado não há sebe interna. A tesoura fica para depois.
delve-darkness = Primeiro escuro
delve-darkness-meaning = Cada passo gasta óleo. Os frascos brilham, mas desviar é arriscar.
delve-sprawl = Vastidão
delve-sprawl-meaning = Um andar enorme, com espaço para se perder.
delve-thicket = Matagal
delve-thicket-meaning = Bifurcações por todo lado e muitos becos curtos.
delve-windings = Meandros
delve-windings-meaning = Poucas bifurcações, e bem longe umas das outras.
delve-fog = Nevoeiro
delve-fog-meaning = A lanterna mal alcança a próxima curva.
delve-gate = Portão trancado
delve-gate-meaning = Um portão fecha o caminho. A chave brilha.
delve-honeycomb = Favo de mel
delve-honeycomb-meaning = Casas de seis lados, e nunca se vê longe.
delve-lever = Alavanca
delve-lever-meaning = A alavanca abre o caminho, mas tranca um frasco.
delve-thorns = Espinhos
delve-thorns-meaning = Triângulos, onde só se anda em zigue-zague.
delve-rings = Anéis
delve-rings-meaning = Círculos, onde o perto pode ser bem longe.
delve-unfinished = Expedição, andar { $floor }
delve-origin = Semente { $seed }
delve-name = Expedição
delve-summary = Doze andares escuros e uma lanterna. Nunca é igual.
delve-title = Andar { $floor }: { $danger }
delve-aim = Qual sebe? Escolha a direção do corte.
delve-help = Cada passo gasta óleo, que tem de durar doze andares. Cada andar dá um pouco, e um frasco dá mais 18. O que você viu fica no mapa. Nas bifurcações, a brisa sopra da saída, as mariposas voam para os frascos e há uma teia onde não existe nada.
delve-help-score = No fim, só fica o seu recorde.
delve-help-shears = { $key } e uma direção cortam uma sebe.
delve-help-flare = { $key } revela o que há em volta.
delve-help-thread = { $key } volta a uma bifurcação.
delve-help-rod = { $key } marca o caminho.
delve-used = Usou { $tool ->
        [tesoura] a
        [varinha] a
       *[other] o
    } { $tool }.
delve-draught = brisa
delve-moths = mariposas
delve-cobweb = teia
delve-took-flask = Apanhou um frasco.
delve-in-hand = { $tool } na mão, { $uses }.
delve-your-steps = Seus passos
delve-review-title = Andar { $floor } de { $floors }: { $danger }
delve-key-earlier = antes
delve-key-later = depois
delve-restart-hint = A mesma semente, desde o início.
delve-new = Nova expedição
delve-take-tool = Leve uma ferramenta
delve-choose-floor = Escolha por onde descer
delve-floors = Andares
delve-floors-of = { $floor } de { $floors }
delve-prospect = { $danger }, { $flasks ->
        [0] { $flasks } frascos
        [one] { $flasks } frasco
       *[other] { $flasks } frascos
    }
delve-back = Voltar
delve-back-hint = Leve outra ferramenta.
delve-won = Luz do dia!
delve-won-line = Você chegou ao fim, e ainda com { $oil } de óleo.
delve-lost = A lanterna apagou-se
delve-lost-line = Apagou-se no andar { $floor } de { $floors }.
delve-record-oil = até o fim, { $oil } de óleo
delve-record-floors = { $floors ->
        [0] { $floors } andares
        [one] { $floors } andar
       *[other] { $floors } andares
    }
delve-steps = Passos
delve-record = Recorde
delve-seed = Semente
delve-new-hint = Outros doze andares.
delve-retry-hint = A mesma semente, desde o primeiro andar.
delve-review-hint = O seu caminho, andar por andar.
delve-share = Enviar semente
delve-share-hint = Os amigos jogam os mesmos andares.

## duel

duel-player = Jogador { $number }
duel-title = Dois jogadores, corrida { $race }
duel-help = Quem ganhar três corridas primeiro vence o duelo.
duel-race-won = O jogador { $number } ganha a corrida!
duel-match-won = O jogador { $number } vence o duelo!
duel-wins = { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
duel-next = Próxima corrida
duel-next-hint = Três vitórias decidem o duelo.
duel-new = Novo duelo
duel-new-hint = Melhor de cinco.
duel-new-maze-hint = Outro para esta corrida. As vitórias ainda contam.
duel-review = Os dois percursos, outra vez.

## editor

editor-title = Editor
editor-letter = Letra
editor-improving = Testando mudanças e ficando com as melhores…
editor-which-side = De que lado? Use uma seta.
editor-tool-hedge = sebe
editor-tool-start = partida
editor-tool-exit = saída
editor-tool-key = chave
editor-tool-lever = alavanca
editor-tool-gate = portão
editor-tool-ice = gelo
editor-tool-berry = fruta
editor-tool-minotaur = minotauro
editor-tool-seed = semente
editor-tool-shoot = broto
editor-tool-bush = arbusto
editor-tool-shears = tesoura
editor-next-letter = letra
editor-undo = desfazer
editor-improve = melhorar
editor-start-over = recomeçar
editor-garden = jardim
editor-play = jogar
editor-drawing-keys = Setas, Enter
editor-draw = traçar
editor-edit = editar
editor-fewest = { $moves ->
        [one] Precisa de { $moves } jogada, no mínimo.
       *[other] Precisa de { $moves } jogadas, no mínimo.
    }
editor-barred-by-minotaur = Sem saída: o Minotauro sempre apanha você.
editor-barred-by-berries = Sem saída: não é possível apanhar todas as frutas e ainda sair.
editor-barred-by-ice = Sem saída: não há como deslizar no gelo até lá.
editor-barred-by-gate = Sem saída: um portão não abre, ou não se chega à chave ou à alavanca.
editor-barred-by-bush = Sem saída: há ou cresce um arbusto no caminho, sem tesoura que o corte.
editor-barred-by-hedges = Sem saída: as sebes separam a saída da partida.
editor-too-many-things = São coisas demais para calcular. Tire algumas.
editor-end-in-the-way = Aí está a partida ou a saída. Mova-a primeiro.
editor-hedge-in-the-way = Isso é uma sebe. Arranque-a primeiro.
editor-shared-letter = A letra { $letter } tem uma chave e uma alavanca; dê outra letra a uma delas.
editor-ice-on = O gelo precisa de quadrados ou blocos, e não de { $shape }.
editor-minotaur-on = O Minotauro precisa de quadrados ou blocos, e não de { $shape }.
editor-needs-a-way = Abra primeiro um caminho até a saída.
editor-too-large-to-improve = Este labirinto é grande demais para melhorar. Recomece com um menor.
editor-nothing-better = Não apareceu nada melhor. Junte chave, alavanca, gelo, semente ou o Minotauro, ou use um labirinto maior.
editor-other-window = Outra janela desenhou outra coisa. Desfazer traz esse desenho.
beginnings-title = Recomeçar
beginnings-undo = Desfazer traz o rascunho de volta.
beginnings-blank = Em branco
beginnings-blank-hint = Só terra.
beginnings-generated = Gerado
beginnings-generated-hint = Um labirinto novo para mudar.
beginnings-size = Tamanho
beginnings-size-hint = Para esses dois.
beginnings-open = Labirinto aberto
beginnings-open-hint = O último labirinto ou enigma que você jogou ou abriu de um arquivo.

## ending

ending-sight = { $garden ->
        [1] O Ouriço e o Texugo param de correr e olham para cima.
        [2] Todos os portões do Jardim Murado abrem-se sozinhos.
        [3] O lago estala, e o gelo começa a derreter em volta das frutas.
        [4] O Minotauro vê, enfim, por onde sair. E resolve ficar.
        [5] As raposas enroscam-se no quentinho e sonham que apanham você.
       *[6] E, do alto do Velho Teixo, você se senta e admira tudo.
    }
ending-later-sight = { $garden ->
        [7] No Viveiro, todas as sementes pensam que é de manhã, e brotam.
        [8] O pavão abre a cauda, que ninguém tinha podado assim.
       *[9] A luz cruza todas as pontes e dá a volta inteira ao cubo.
    }
ending-last-words = FIM
ending-home = Você leva a lanterna para casa, e já nem precisa dela.
ending-morning = Manhã
ending-title = O lampião está aceso
ending-every-star = Todas as estrelas de todos os jardins. Ninguém conhece estas sebes como você.
ending-thanks = Obrigado por jogar. Os jardins ficam abertos, e ainda há estrelas à espera.
ending-second-summit = Além das pontes há um segundo cume, para quem vencer todas as fases.
ending-menu-hint = Há um enigma novo todos os dias.
ending-last-maze = Só mais um
ending-last-maze-hint = Há um caminho por dentro dessas letras.
ending-key-next = seguir

## errands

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

## errors

problem-title = Não foi possível abrir
problem-play = Jogar o labirinto
problem-resume = Voltar ao seu jogo
problem-new = Novo labirinto
problem-menu = Menu
error-too-large = um labirinto de { $width }x{ $height } é grande demais para jogar aqui: o limite é { $limit }x{ $limit }
error-too-small = o tamanho { $width }x{ $height } é pequeno demais: o mínimo é { $least-width }x{ $least-height }
error-empty-outline = o contorno deixa menos de duas casas; dê-lhe mais tinta ou um tamanho maior
error-no-puzzle = não foi encontrado um enigma de { genre-name } de dificuldade { $difficulty } num tabuleiro de { $width }x{ $height }; um difícil precisa de mais espaço, e um fácil de menos
error-no-way = este labirinto não tem solução
error-too-large-for-company = uma caçada ou um jogo a dois precisa de um labirinto de até 2500 casas
error-turn-based = gelo, plantas e Minotauro são por turnos, por isso servem para um só jogador, sem raposas
error-cube-for-one = o cubo é para um só jogador, sem raposas
error-large-cube = um cubo com { $edge } casas por aresta é grande demais para jogar aqui; o limite é { $limit }
error-puzzle-for-two = um enigma é para um só jogador
error-slants-for-two = dois jogadores têm quatro teclas cada um, por isso precisam de quadrados, blocos ou triângulos
error-no-code = este link não tem um código de labirinto depois do #
error-long-link = o link passa do limite de 64 KiB
error-damaged-run = o percurso está mal escrito ou incompleto
error-newer-run = o percurso vem de um Hedgerow mais recente; atualize para abri-lo
error-run-of-another-maze = o percurso foi feito em outro labirinto
error-run-through-wall = o percurso atravessa uma parede na jogada { $move }
error-unfinished-run = o percurso não termina na chegada
error-unknown-terms = percurso ou modo de jogo desconhecido: { $quoted }
error-bad-date = { $quoted } não é uma data; escreva-a como AAAA-MM-DD
explain-newer-link = Este link vem de um Hedgerow mais recente. Recarregue ou atualize e tente de novo.
explain-mistyped-link = Este link está mal escrito ou incompleto. Copie-o inteiro e tente de novo.
explain-damaged-end = O fim deste link está danificado. Peça-o de novo ou jogue o labirinto sem essa parte.
explain-missing-letter = Um labirinto não consegue formar “{ $letter }”. Deixe de fora ou escreva de outro modo.
explain-no-way = Este labirinto não tem solução. Abra uma parede ou tente outro.
explain-too-large = Um labirinto de { $width }x{ $height } é grande demais para jogar aqui: o limite é { $limit }x{ $limit }. Tente um menor.

## help

help-game = Sobre este jogo
help-hedgerow = Sobre o Hedgerow
help-helped = Você viu a solução, por isso hoje só vale uma estrela.
help-codes = Cada labirinto tem um código, que o abre no terminal e no navegador.
help-version = Versão
help-licence = { $version }, licença MIT
help-find-exit = Encontre a saída.
help-aim-outside = { $find } Durante um jogo, a Ajuda explica as regras e as estrelas.
help-dark = Tudo está escuro, menos a sua tocha.
help-door = A porta fecha { $time } depois do seu primeiro passo.
help-rival = Saia antes { $rival ->
        [Coruja] da
       *[other] do
    } { $rival }. { $summary }
help-stride-running = em frente, até mudar de direção
help-stride-stepping = um passo adiante
help-stride-gliding = pelo corredor até a próxima bifurcação
help-an-arrow = Uma seta
help-arrows = as setas
help-an-arrow-or = Uma seta ou { $keys }
help-arrows-or = as setas ou { $keys }
help-move-typed = Num labirinto, escreva norte, leste, sul ou oeste, ou n, l, s ou o, para ir { $stride }. Onde as sebes são inclinadas, também valem ne, se, so e no. Num menu, escreva o número ou o nome de um item.
help-move-buttons = O botão de uma direção leva você { $stride }.
help-move-inside-by-touch = Arraste para cima para avançar e para os lados para virar.
help-move-inside = Com { $arrows }, cima avança, baixo recua, e esquerda e direita viram.
help-roll-by-touch = Ponha o dedo em qualquer lugar e arraste para onde quer rolar.
help-roll = Role com { $arrows }, arrastando ou com um gamepad.
help-walk-by-touch = Deslizar o dedo leva você { $stride }.
help-walk = { $arrow } leva você { $stride }.
help-generate = Gerar
help-new = Novo
help-repeat = Repetir
help-repeat-does = { $key } diz outra vez a última linha.
help-look = Olhar
help-look-does = { $key } diz aonde leva cada caminho.
help-things = Coisas
help-things-does = { $key } diz onde está cada coisa.
help-map = Mapa
help-map-does = { $key } mostra o labirinto todo.
help-view-does = { $key } muda a vista.
help-pause-does = { $key } faz uma pausa.
help-retry-does = { $key } volta ao início.
help-new-does = { $key } cria outro labirinto.
help-mute-does = { $key } tira o som.
help-solution = Solução
help-solution-does = { $key } revela o caminho, mas você perde o jogo.
help-symbol-key = A tecla { $key }
help-menu-button = O botão do menu faz uma pausa e tem o resto.
help-kept = Menu e Sair guardam o seu jogo.
help-origin = Este labirinto ({ $shape }, { $size }) foi criado pelo algoritmo { $algorithm }, que { $summary }
help-find-exit-in-terminal = Encontre a saída, marcada com [].
help-find-exit-in-page = Encontre o lampião.

## journey

level-name = { $level ->
        [1] O Portão da Horta
        [2] Rabanetes em Fila
        [3] Pés de Feijão
        [4] Roda do Ruibarbo
        [5] Luzes Apagadas
        [6] Entre as Couves
        [7] Hora de Fechar
        [8] O Ouriço
        [9] Favo de Mel
        [10] Campo de Trevos
        [11] Dança das Abelhas
        [12] O Texugo
        [13] Botão-de-Ouro
        [14] Noite na Colmeia
        [15] Coração de Mel
        [16] O Quarto da Rainha
        [17] Juncos
        [18] Nenúfares
        [19] O Microrrato
        [20] Vaga-lumes
        [21] Libélula
        [22] Estrela da Tarde
        [23] De Pedra em Pedra
        [24] Corrida ao Luar
        [25] Fruta no Chão
        [26] A Velha Pereira
        [27] Lagar de Maçãs
        [28] Névoa da Manhã
        [29] Folhas Secas
        [30] O Gato do Celeiro
        [31] Festa da Colheita
        [32] Noite da Fogueira
        [33] Ar da Serra
        [34] Fileiras Roxas
        [35] A Coroa
        [36] Sem Estrelas
        [37] Cascalho
        [38] Seu Nome em Flores
        [39] A Longa Subida
        [40] A Coruja
       *[other] { journey-wilds }
    }
level-tip = { $level ->
        [1] Encontre o caminho até a saída.
        [2] Olhe bem em cada bifurcação. Cumpra a meta e ganhe três estrelas.
        [3] Estas sebes são tão largas como os caminhos.
        [4] Atalhos: há mais de um caminho até a saída. Encontre um curto.
        [5] { $sense ->
                [ear] Só a sua tocha ilumina o caminho.
               *[eye] Só a sua tocha ilumina o caminho. A seta aponta para a saída.
            }
        [6] A saída nem sempre fica no canto.
        [7] A porta começa a fechar no seu primeiro passo. Olhe bem antes.
        [8] Um rival! O Ouriço não tira a pata da sebe. Saia primeiro.
        [9] Seis lados. Aponte para uma passagem, e você entra na mais próxima.
        [10] Se o labirinto não cabe na tela, a vista segue você. O mapa mostra tudo.
        [12] O Texugo marca cada caminho e nunca tenta o mesmo duas vezes.
        [13] Anéis: a saída fica bem no centro.
        [15] Um labirinto pode ter qualquer contorno.
        [17] Triângulos: três lados e nenhum caminho reto.
        [19] O Microrrato vai rumo à saída e refaz os planos a cada sebe.
        [20] Escute: a saída tilinta, e mais alto quando você se aproxima.
        [23] Paredes longas com uma só brecha. Procure primeiro a brecha.
        [25] Para respirar. Este labirinto corre num sentido; aproveite.
        [33] Para respirar. Quase todos estes becos são curtos.
        [38] Em Sob medida, qualquer palavra pode ser um labirinto.
        [40] A Coruja viu este labirinto do alto e sabe o caminho mais curto.
       *[other] { "" }
    }
level-title = { $level }. { $name }
garden-kitchen-garden = Horta
garden-bee-meadow = Prado das Abelhas
garden-moon-pond = Lago da Lua
garden-autumn-orchard = Pomar de Outono
garden-lavender-heights = Serra da Lavanda
journey-level = { $name } ({ $mode })
journey-closed = Termine primeiro o nível { $level }.
journey-wilds-open = Nível { $level }, e eles nunca acabam.
journey-wilds-closed = Níveis sem fim, para lá do último jardim.
journey-wilds = Terras Bravias
journey-title = Jornada clássica

## mazes

genre-name = { $genre ->
        [keys] chaves
        [levers] alavancas
        [ice] gelo
        [minotaur] Minotauro
        [growth] plantas
       *[other] { $genre }
    }
genre-keys = chaves
genre-levers = alavancas
genre-ice = gelo
genre-minotaur = o Minotauro
genre-growth = plantas
genre-mix = { $others } e { $last }
genre-any = Enigma
genre-keys-rule = Cada chave abre os portões da sua letra.
genre-levers-rule = Cada passo sobre uma alavanca abre ou fecha os portões da sua letra.
genre-ice-rule = No gelo, você desliza até bater em alguma coisa.
genre-berries-rule = No gelo, você desliza até bater. Apanhe todas as frutas.
genre-minotaur-rule = Ele dá dois passos por vez, primeiro de lado. Prenda-o atrás de uma sebe.
genre-growth-rule = Um broto, ou uma semente que você plantar, vira arbusto atrás de você.
genre-ice-growth-rule = Plante uma semente e saia. O arbusto que cresce faz parar no gelo.
genre-minotaur-growth-rule = Ele dá dois passos por vez. Plante um arbusto para prendê-lo.
genre-levers-ice-rule = Você desliza até bater. As alavancas abrem e fecham os portões.
genre-keys-minotaur-rule = Ele dá dois passos por vez, e passa pelos portões que você abrir.
genre-shoot-rule = Um broto vira arbusto quando você sai de cima dele.
genre-shears-rule = Com a tesoura na mão, avance contra um arbusto para cortá-lo.
genre-any-rule = Apanhe as frutas que houver e saia com o mínimo de jogadas.
genre-clause-key = cada chave abre os portões da sua letra
genre-clause-lever = cada passo sobre uma alavanca abre os portões fechados da sua letra e fecha os abertos
genre-clause-gate = não se passa por um portão fechado
genre-clause-ice = no gelo, você desliza até bater ou sair dele
genre-clause-berry = a chegada só vale com todas as frutas
genre-clause-seed = uma semente plantada vira arbusto quando você sai de cima dela
genre-clause-shoot = um broto vira arbusto quando você sai de cima dele
genre-clause-bush = um arbusto fecha o caminho como uma sebe
genre-clause-shears = uma tesoura corta um arbusto quando você avança contra ele
genre-clause-minotaur = sempre que você anda ou espera, o Minotauro dá dois passos na sua direção, para o lado se puder, senão para cima ou para baixo, e você não pode se deixar apanhar
shape-name = { $shape ->
        [square] quadrados
        [tiles] blocos
        [hex] hexágonos
        [triangle] triângulos
        [circle] círculos
        [cube] cubo
       *[other] { $shape }
    }
algorithm-name = { $algorithm ->
        [backtracker] retrocesso
        [hunt-and-kill] cava-e-caça
        [growing-tree] árvore crescente
        [prim] Prim
        [kruskal] Kruskal
        [wilson] Wilson
        [aldous-broder] Aldous-Broder
        [eller] Eller
        [sidewinder] serpente
        [binary-tree] árvore binária
        [division] divisão
       *[other] { $algorithm }
    }
solver-name = { $solver ->
        [dijkstra] Dijkstra
        [bfs] busca em largura
        [astar] A*
        [dead-end-fill] tapa-becos
        [wall-follower] mão na parede
        [tremaux] Trémaux
        [flood-fill] inundação
       *[other] { $solver }
    }
algorithm-summary = { $algorithm ->
        [backtracker] Cava ao acaso e só recua quando fica sem saída.
        [hunt-and-kill] Cava até ficar sem saída e então caça outro lugar, desde o alto.
        [growing-tree] Guarda uma lista de casas vivas e cresce da que a sua regra escolher.
        [prim] Cresce para fora, juntando ao acaso uma casa da borda do que já tem.
        [kruskal] Sorteia as paredes e abre cada uma que una duas partes separadas.
        [wilson] Vagueia até tocar o labirinto e cava esse trajeto, sem as voltas.
        [aldous-broder] Vagueia sem rumo e abre uma parede sempre que entra numa casa nova.
        [eller] Faz uma linha de cada vez e só lembra que casas já estão ligadas.
        [sidewinder] Corta cada linha em trechos e abre uma descida em cada trecho.
        [binary-tree] Lança uma moeda em cada casa: abre para a direita ou para baixo.
        [division] Divide uma sala com uma parede de uma só porta, e depois cada metade.
       *[other] { "" }
    }
solver-summary = { $solver ->
        [dijkstra] Olha sempre primeiro para a casa que custa menos alcançar.
        [bfs] Espalha-se desde a partida, um passo mais longe de cada vez.
        [astar] Olha primeiro onde o caminho feito, mais o que falta, é menor.
        [dead-end-fill] Tapa todos os becos, até só restar o caminho.
        [wall-follower] Não tira a mão esquerda da parede.
        [tremaux] Marca com giz por onde passou e recua quando nada é novo.
        [flood-fill] Vai rumo à chegada e refaz os planos a cada parede que descobre.
       *[other] { "" }
    }

## menus

menu-back = Voltar
menu-stars = Estrelas
menu-stars-of = { $stars } de { $most }
menu-stars-won = { $stars } de 3 estrelas
menu-key-quit = sair
welcome-story = O lampião do Velho Teixo apagou-se. Alguém bem pequeno vai ter de acendê-lo.
welcome-adventure = Começar a aventura
welcome-maze = Só um labirinto
title-adventure = Aventura
title-adventure-premise = O lampião do Velho Teixo apagou-se. Vá acendê-lo.
title-play = Jogar
title-play-hint = Fácil, Às cegas, Relógio, corrida, caçada ou enigma.
title-daily = Diário
title-daily-hint = Novo a cada dia, e igual para todos.
title-together = Em grupo
title-together-hint = Desafie os amigos, ou fuja das raposas a dois.
title-settings = Opções
title-settings-hint = O som, os comandos e a vista.
title-next-stage = { stage-title }.
title-next-level = Nível { $level }: { $name }.
title-back-to = Retomar: { $game }.
title-continue = Continuar
title-resume = Voltar ao jogo
title-help = Ajuda
title-help-hint = Como jogar.
title-quit = Sair
title-quit-hint = O jogo em curso fica guardado.
title-name = Hedgerow
more-journey = Jornada
more-journey-hint = Os quarenta níveis clássicos, e outros sem fim.
more-custom = Sob medida
more-custom-hint = Qualquer forma, tamanho e contorno.
more-editor = Editor
more-editor-hint = Desenhe um labirinto ou enigma e desafie alguém.
more-watch = Assistir
more-watch-hint = Veja criar e resolver labirintos.
more-unfinished = Jogos em curso
more-unfinished-hint = Cada um espera onde você o deixou.
more-title = Mais jogos
more-hint = Uma expedição e a jornada clássica.
modes-title = Escolha um modo
modes-puzzle-hint = Chaves, alavancas, gelo, Minotauro ou plantas. Sem relógio.
modes-best = Recorde { $score }
modes-rivals = Escolha um rival
modes-puzzles = Escolha um enigma
modes-making = Cultivando um enigma
modes-making-line = Um difícil leva alguns segundos.
two-or-gamepads = { $seating } Ou usem um gamepad cada um.
two-race-for-two = Corrida a dois
two-race-hint = À mesma distância da saída. Melhor de cinco.
two-chase-for-two = Caçada a dois
two-chase-hint = Dividam as frutas, as vidas e os pontos.
two-need-controls = Para jogar a dois nesta tela, use um teclado ou dois gamepads.
two-need-sight = De ouvido, não dá para dividir o teclado.

## own

own-gardens = Seus jardins
own-gardens-hint = Ordene tabuleiros num mapa e envie-o.
own-new = Novo jardim
own-unnamed = Meu jardim
own-boards = { $boards ->
        [0] Ainda não tem tabuleiros.
        [one] Tem { $boards } tabuleiro.
       *[other] Tem { $boards } tabuleiros.
    }
own-title = Seu jardim
own-play = Jogar
own-name = Nome
own-name-hint = Até { $letters } letras.
own-look = Visual
own-add-draft = Incluir rascunho
own-add-draft-hint = O que está no editor entra após o último tabuleiro.
own-add-maze = Incluir o aberto
own-board = Tabuleiro
own-place = { $board } de { $boards }
own-move = Mover
own-move-value = antes, depois
own-move-hint = Troca de lugar com o tabuleiro anterior ou o seguinte.
own-edit = Editar cópia
own-edit-hint = O tabuleiro vira o rascunho do editor.
own-remove = Remover
own-remove-hint = Tire este tabuleiro do jardim.
own-delete = Apagar o jardim
own-sure = Tem certeza?
own-sure-hint = Mais uma vez, e ele some para sempre.
own-share = Enviar link
own-share-hint = O jardim inteiro vai no link.
own-save = Guardar arquivo
own-save-hint = Abre como qualquer labirinto.
own-share-link = Quem abrir este link recebe o seu jardim e o mapa, no navegador ou num terminal.
own-share-code = Para receber o seu jardim, basta dar isto a hedgerow play ou colá-lo depois do # no endereço do jogo no navegador.
own-plain-maze = Um labirinto
own-board-of = Tabuleiro { $board } de { $boards }.
own-board-title = { $garden }, tabuleiro { $board }
own-next-board = Próximo tabuleiro
own-all-won = Você venceu todos os tabuleiros deste jardim.
own-error-damaged = este jardim está danificado ou incompleto; peça-o de novo
own-error-newer = este jardim vem de um Hedgerow mais recente; atualize para abri-lo
own-error-line = não foi possível entender a linha { $line } deste jardim
own-error-empty = este jardim não tem tabuleiros
own-error-name = o nome de um jardim é uma linha de texto simples, com até { $letters } letras
own-error-too-long = o link ou o arquivo de um jardim pode ter até 64 KiB
own-error-too-many = um jardim pode ter até { $boards } tabuleiros
own-error-bad-board = o tabuleiro { $board } deste jardim não é um código de labirinto
own-error-large-board = o tabuleiro { $board } é grande demais para um jardim, que aceita até { $cells } casas
own-error-twice = o jardim já tem esse: é o tabuleiro { $board }

## page

page-description = Ajude um arganaz a atravessar nove jardins de labirintos para acender o lampião do Velho Teixo.
page-preview = Um arganaz com uma lanterna, diante de um labirinto de sebes e de um grande teixo de lampião apagado.
page-loading = Plantando as sebes…
page-needs-script = O Hedgerow precisa de JavaScript.
page-maze = O labirinto
page-score = Pontuação
page-speech = O que há à sua volta
page-copyable = Texto para copiar
page-close = Fechar
page-cannot-start = O Hedgerow não conseguiu iniciar ({ $cause }). Precisa de um navegador recente e de um servidor web, em vez de um arquivo.
toolbar = Barra de ferramentas
toolbar-by-ear = Jogar de ouvido
toolbar-menu = Menu
toolbar-back = Voltar
toolbar-copy = Copiar link
toolbar-files = Arquivos
toolbar-mute = Mudo
toolbar-about = Sobre
files-link = Link para este labirinto
files-svg = Baixar SVG
files-png = Baixar PNG
files-print = Imprimir
files-print-answer = Imprimir com a solução
files-answer-cost = Com a solução, hoje o labirinto vale no máximo uma estrela.
files-licences = Licenças
files-shop-html = A <a href="print.html">gráfica</a> faz folhas para uma turma, e livros.
files-no-maze = Comece primeiro um labirinto.
files-hidden-map = Uma cópia deste labirinto revelaria o caminho. Encontre primeiro a saída.
files-too-large-to-print = Este labirinto não cabe numa página. Baixe-o em SVG.
files-photograph = Fotografar um labirinto…
files-open = Abrir um arquivo…
files-kinds = Texto, imagem, labirinto de micromouse ou mapa de jogo. Também pode arrastá-lo para a página.
photo-title = A sua imagem
photo-canvas = A imagem. Para escolher uma ponta, mova com as setas e use Enter.
photo-solve = Resolver
photo-play = Jogar
photo-choose-ends = Marcar pontas
photo-unread = não foi possível ler aqui. Verifique a conexão ou tente um arquivo menor.
photo-looking = À procura do labirinto…
photo-tap-ends = Toque na partida e depois na chegada.
photo-tap-goal = Agora toque na chegada.
photo-no-way = Não há caminho entre as pontas. { photo-tap-ends }
photo-found = Aqui está: do ponto verde ao vermelho.
photo-solved = O caminho está traçado em vermelho.

## party

party-open = Abrir uma sala
party-open-hint = Corridas em turma ou em família, cada um na sua tela.
party-join = Entrar numa sala
party-join-hint = Escreva o código que o anfitrião mostra.
party-in-terminal = Para jogar em rede, execute `hedgerow room`. Os outros executam `hedgerow join` ou usam um navegador.
party-code = Código
party-type-code = Escreva as { $letters } letras da tela do anfitrião.
party-not-a-code = Isso não é um código de sala. Um código tem { $letters } letras, sem vogais.
party-knocking = Toc, toc, sala { $code }…
party-room = Sala { $code }
party-join-at = Entre em { $address }
party-scan = Leia e entre
party-loopback = Só este computador pode entrar. Para outros entrarem, reinicie com:
party-serve-command = hedgerow serve --host 0.0.0.0
party-room-command = hedgerow room --host 0.0.0.0
party-start = Começar
party-start-hint = Quem chegar depois entra na próxima rodada.
party-nobody-yet = Ainda não há ninguém.
party-host-plays = Eu jogo
party-host-plays-hint = Esta tela passa a mostrar o seu percurso.
party-rounds = Rodadas
party-rounds-hint = Quantas, de que dificuldade e de que tipos.
party-players = Jogadores
party-players-hint = Tranque a sala, libere os nomes ou remova alguém.
party-players-locked = { $players }, trancada
party-you-are = Você é { $name }, { $animal }
party-wait-for-host = A primeira rodada já vai começar.
party-name = Nome
party-name-hint = Todos o veem. Até { $letters } letras.
party-hedgehog = o ouriço
party-owl = a coruja
party-fox = a raposa
party-badger = o texugo
party-dormouse = o arganaz
party-micromouse = o microrrato
party-and-more = e mais { $count }
party-how-many = Quantas
party-how-many-hint = Os tipos ativos saem um de cada vez.
party-difficulty = Dificuldade
party-difficulty-hint = Leve é ideal para os pequenos.
party-gentle = Leve
party-middling = Média
party-hard = Alta
party-race = Corrida
party-race-rule = Chegue à saída antes de todos.
party-torch = Às cegas
party-torch-rule = Encontre a saída no escuro antes de todos.
party-puzzle = Enigma
party-puzzle-rule = Saia com o mínimo de jogadas. O tempo não conta.
party-inside = Por dentro
party-inside-rule = Você está entre as sebes. Saia primeiro.
party-guide = Guia
party-guide-rule = Em duplas: um fica lá dentro, e o outro tem o mapa.
party-lock = Trancada
party-lock-hint = Ninguém mais pode entrar.
party-typed-names = Nome livre
party-typed-names-hint = Cada um pode escrever um nome no lugar do que recebeu.
party-remove = remover
party-remove-again = mais uma vez
party-remove-hint = Escolha alguém duas vezes para remover.
party-away = ausente
party-round-title = { $round }/{ $rounds } { $kind }
party-home = Saíram
party-time-up = Acabou o tempo.
party-coming-home = Você chegou!
party-you-are-home = Chegou em { $result }! Os outros estão a caminho.
party-late = Você joga a partir da próxima rodada.
party-hedges-hidden = As sebes ficam ocultas até o fim da rodada.
party-redialling = A conexão caiu. O seu lugar fica guardado até ela voltar…
party-guided-by = { $name } tem o mapa. Escute e repare nos sinais.
party-you-guide = Só você tem o mapa. Guie { $name }: fale ou mande sinais.
party-partner-away = O seu par está ausente.
party-pair-home = A sua dupla chegou em { $result }!
party-key-stop = parar
party-signalled = O seu sinal: { $signal }.
party-signal-stop = Pare!
party-signal-ahead = Em frente!
party-signal-left = À esquerda!
party-signal-right = À direita!
party-signal-round = Meia-volta!
party-signal-point = Quem guia diz: { $point }.
party-round-won = { $name } ganha a rodada em { $result }.
party-pair-won = { $runner } e { $guide } ganham a rodada em { $result }.
party-nobody-home = Desta vez ninguém chegou.
party-your-round = Você fez { $points } e tem { $total } no total.
party-your-miss = Não foi desta vez. Você tem { $total } no total.
party-points = { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
party-next-round = Próxima rodada
party-to-podium = Ao pódio
party-winner = { $name } vence!
party-you-win = Você venceu!
party-hedges-win = As sebes venceram!
party-your-total = Você fez { $points } no total.
party-results = Guardar resultados
party-results-hint = Os pontos e tempos de todos, num CSV.
party-results-saved = Os resultados estão em { $file }.
party-results-unsaved = Não foi possível guardar os resultados: { $cause }
party-again = Outra festa
party-again-hint = Com os mesmos jogadores, e os pontos do zero.
party-table-name = Nome
party-table-points = Pontos
party-table-round-points = Pontos rodada { $round }
party-table-round-seconds = Segundos rodada { $round }
party-table-round-moves = Jogadas rodada { $round }
party-goes-on = Enquanto isso, a rodada segue.
party-stay = Ficar
party-end-round = Encerrar rodada
party-end-round-hint = Quem não chegou não pontua nela.
party-leave = Sair da sala
party-close = Fechar a sala
party-close-again = De novo para fechar
party-close-hint = Acaba para todos.
party-left-title = Você está fora da sala
party-not-in-title = Não foi possível entrar
party-try-again = Tentar de novo
party-no-server-in-page = Nenhum servidor de salas responde aqui. Para ter salas, este site tem de ser servido por `hedgerow serve`; um servidor web comum tem o resto do jogo.
party-no-server = Nenhum servidor de salas responde nesse endereço.
party-lost = Sem conexão com o servidor. Os seus jogos e dados estão intactos.
party-no-room = A sala { $code } não existe. Confira o código com o anfitrião.
party-room-gone = A sala acabou, pois o servidor parou. Os seus jogos e dados estão intactos.
party-locked = O anfitrião trancou esta sala.
party-room-full = Esta sala está cheia: cabem { $players } jogadores.
party-server-full = O servidor está sem espaço agora. Tente mais tarde.
party-one-room = Este servidor tem uma só sala e não abre outras. Entre nela com o código.
party-too-many-tries = Foram tentados códigos demais daqui. Espere um pouco e tente de novo.
party-removed = O anfitrião removeu você da sala.
party-closed = A sala fechou.
party-idle = A sala fechou, pois nada acontecia nela havia muito tempo.
party-elsewhere = O seu lugar está agora em outra janela.
party-flooding = Este aparelho enviou dados demais à sala e foi desconectado.
party-other-version = O servidor tem outra versão do Hedgerow. Recarregue a página ou atualize.
files-plain-http = Em http simples, o navegador pode reter um SVG. PNG e Imprimir funcionam como sempre.
print-plain-http = Em http simples, o navegador pode reter um PDF. Permita-o nos downloads ou use Imprimir.

## play

play-compass = L SE S SO O NO N NE
play-key-next-level = próximo nível
play-unfinished = Jogos em curso
play-origin-with-ghost = { $maze }, com um fantasma.
play-origin = { $maze }.
play-from-a-file = Labirinto de um arquivo
play-up-down = Cima/Baixo
play-left-right = Esq./Dir.
play-key-change = mudar
play-key-pan = mover
play-key-zoom-in = ampliar
play-key-zoom-out = reduzir
play-key-back = voltar
play-key-unmute = som
play-key-mute = mudo
play-key-help = ajuda
play-leaving = Sair?
play-quit = Sair
play-quit-hint = O jogo em curso fica guardado.
play-stay = Continuar
play-keys-hint = Mude-as, se não servirem no seu teclado.
play-key-stay = continuar
play-offer-solution-by-tap = Ver a solução e perder este jogo? Toque outra vez em Solução.
play-offer-solution = Ver a solução e perder este jogo? Enter confirma.
play-clock-runs = O relógio não parou.
play-drag-the-cube = Arraste para girar o cubo.
play-arrows = Setas
play-key-resume = retomar
play-key-first-player = jogador 1
play-key-second-player = jogador 2
play-key-go-turn = ir, virar
play-key-move = andar
play-key-pause = pausa
play-key-solution = solução
play-key-map = mapa
play-key-new-maze = novo
play-key-above = de cima
play-key-inside = dentro
play-key-generate = gerar
play-key-about = sobre
play-how-to-drag = Arraste o dedo para rolar.
play-how-to-roll = Role com as setas.
play-how-to-swipe = Deslize para andar.
play-how-to-walk = Ande com as setas.
play-solution-hint = Pergunta antes, pois quem a vê perde o jogo.
play-go-inside = Por dentro
play-go-above = De cima
play-cube-has-no-inside = O cubo só se vê por fora.
play-tip-cube = Passe por uma aresta, e o cubo gira com você.
play-tip-cube-by-mouse = O cubo gira com você. Arraste o céu para ver os outros lados.
play-tip-cube-by-touch = O cubo gira com você. Arraste dois dedos para ver os outros lados.
play-tip-bridges = Nas pontes, siga em frente: por cima ou por baixo.
play-yews-too-tall = Os teixos são altos demais para ver por cima.
play-seen-from-above = Este labirinto conta como visto de cima. Um novo começa do zero.
play-paused = Em pausa
play-game = Jogo
play-resume = Retomar
play-settings = Opções
play-keys = Teclas
play-game-waits = Este jogo fica à sua espera.
play-edit = Editar
play-edit-hint = De volta ao editor.
play-game-at = { $name }, em { $time }
play-key-choose = escolher
play-key-menu = menu
play-seating = O jogador 1 usa { $keys }, e o jogador 2, as setas.
play-slip = Foi sem querer? { $key } volta ao seu jogo.
play-left-here = Você deixou um jogo aqui: { $game }. { $key } retoma-o.
play-slant = { $key } vai para { $way }.
play-locked = Esse portão está trancado. Busque a chave { $letter }.
play-tip-helped = Você viu a solução, por isso hoje este labirinto só vale uma estrela.
play-tip-gliding = Encontre a saída. Um só toque leva você até a próxima bifurcação.
play-key-go-on = seguir
play-key-retry = recomeçar
play-left-journey = Este labirinto não faz parte da jornada. O nível { $number } espera no menu.
play-moves = Jogadas
play-ghost = Fantasma
play-retry = Recomeçar
play-this-one-waits = Este fica à sua espera.
play-time = Tempo
play-retry-hint = O mesmo labirinto, desde o início.
play-new-maze = Novo labirinto
play-new-maze-hint = Outro parecido com este.
play-long-code = { $start }... ({ $length } ao todo)
play-code = Código
play-menu = Menu
play-tip-inside = Cima avança; esquerda e direita viram. A saída brilha sobre as sebes.
play-tip-ghost = Um fantasma parte junto com você. Chegue à saída antes dele.
play-too-large-to-save = Este labirinto não cabe num código, por isso o jogo não fica guardado.
play-summary-won = Venceu
play-summary-lost = Perdeu
play-summary-quit = Saiu
play-summary-no-code = (não cabe num código)
play-move-count = { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
play-facing = Rumo
play-door = Porta
play-berries = Frutas
play-berries-first = Apanhe primeiro todas as frutas.

## print

print-description = Labirintos para imprimir: uma folha, uma folha para cada criança da turma ou um livro.
print-page-title = Gráfica · Hedgerow
print-heading = Gráfica
print-play = Jogar Hedgerow
print-choices = Escolhas
print-start = Começar com
print-sheet = Uma folha
print-sheet-help = um labirinto e a solução
print-class = Uma turma
print-class-help = uma folha por criança
print-book = Um livro
print-book-help = para dar ou vender
print-from-game = Este é o labirinto do seu jogo.
print-forget = Fazer um novo
print-names = Nomes
print-names-example =
    Inês
    Mateus
    Amina
print-names-help = Um por linha, ou cole as colunas de uma tabela. Também pode arrastar um arquivo CSV para aqui. Os nomes nunca saem deste navegador e são esquecidos ao fechar esta aba.
print-open-list = Abrir lista…
print-table = A lista em tabela
print-takes-headings = A primeira linha é o cabeçalho
print-count = Quantos labirintos
print-author = Autoria
print-difficulty = Dificuldade
print-last-maze = Último labirinto
print-theme = Desenhos para pintar
print-no-theme = Nenhum
print-own-errands = As minhas missões
print-errands = Missões
print-errands-help = Saem uma de cada vez. Numa turma, { "{" }name{ "}" } é o nome de cada criança.
print-errand-start = Na partida
print-errand-goal = Na chegada
print-errand-line = Legenda
print-errand-example = Ajude o Ouriço a encontrar a maçã.
print-remove = Remover
print-add-errand = Adicionar missão
print-add-errand-picture = Adicionar desenhos seus…
print-your-pictures = Os seus desenhos
print-our-pictures = Do jardim
print-save = Guardar
print-open = Abrir…
print-start-again = Recomeçar
print-undo = Recuperar o que eu tinha
print-kind = Tipo de labirinto
print-plain = Encontrar o caminho
print-lessons = Labirintos que ensinam
print-spell = Soletrar palavra ou frase
print-alphabet = Seguir o alfabeto
print-count-in = Contar aos saltos
print-add = Somar
print-subtract = Subtrair
print-multiply = Tabuada
print-divide = Dividir
print-puzzles = Enigmas
print-also = Alternar com outros tipos
print-spelling = O que soletrar
print-spelling-help = Várias linhas saem uma de cada vez. Numa turma, { "{" }name{ "}" } é o nome de cada criança.
print-spelling-example = borboleta
print-steps = Saltos de
print-steps-help = como 7, ou 2, 5, 10
print-range = Números até
print-range-help = como 20, ou 10-20
print-tables = Tabuadas
print-tables-help = como 7, ou 2-9, ou 2, 5, 10
print-shapes = Formas
print-bridges = Pontes
print-bridges-help = Os caminhos cruzam-se por cima e por baixo.
print-bridges-usual = Só se a dificuldade pedir
print-bridges-never = Nenhuma
print-bridges-few = Poucas
print-bridges-many = Muitas
print-bridges-most = Quantas couberem
print-bridges-need-squares = As pontes precisam de quadrados. Marque Quadrados ou tire as pontes.
print-cube-has-no-outline = Um cubo não pode ter contorno. Escolha outra forma ou tire o contorno.
print-lesson-with-bridges = Numa lição não há espaço para pontes. Tire-as ou alterne com labirintos simples.
print-shapes-help = Se não marcar nenhuma, a gráfica escolhe o que fica bem no livro.
print-outline = Contorno
print-no-outline-choice = Nenhum
print-pictures = Desenhos
print-a-word = Uma palavra
print-each-name = O nome de cada criança
print-each-name-needs-class = O nome de cada criança (comece com Uma turma)
print-word = A palavra
print-word-example = AMIGO
print-add-picture = Adicionar uma figura sua…
print-paper = Papel
print-letter = Carta (EUA)
print-6x9 = 6 × 9 pol.
print-8x10 = 8 × 10 pol.
print-8-5x11 = 8,5 × 11 pol.
print-170x240 = 170 × 240 mm
print-other-size = Outro tamanho
print-size = Tamanho
print-size-help = 7x10 ou 210x210mm
print-per-page = Labirintos por página
print-language = Idioma
print-title = Título
print-black-ink = Só tinta preta
print-more = Mais escolhas
print-paperback = Livro de capa mole para vender, com capa completa
print-stock = Impressão
print-stock-white = Preto, em papel branco
print-stock-cream = Preto, em papel creme
print-stock-colour = Cor padrão
print-stock-premium = Cor premium
print-wall-width = Largura da parede em mm
print-fonts = Fontes para todo o texto
print-cover = Capa na primeira página
print-title-page = Folha de rosto
print-answers-at-back = Soluções no final
print-bound = Páginas opostas, com espaço para encadernar
print-copyright = Página de direitos
print-codes = Imprimir o código de cada um
print-ratings = Imprimir a dificuldade de cada um
print-name-lines = Linha para escrever o nome
print-swap-ends = Trocar a partida e a chegada
print-margin = Margem em mm
print-first-number = Numerar a partir de
print-answers-per-page = Soluções por página
print-usual = Normal
print-seed = Semente
print-seed-help = A mesma semente e as mesmas escolhas dão os mesmos labirintos.
print-own-words = As suas palavras
print-own-words-help = uma linha para cada, como: maze = Enigma { "{" }n{ "}" }
print-add-font = Adicionar fonte…
print-downloads = Para baixar
print-opening = Abrindo a gráfica…
print-progress = Labirintos feitos
print-print = Imprimir
print-see-pages = Páginas ↓
print-needs-script = A gráfica precisa de JavaScript.
print-pages = Páginas
print-answers = Soluções
print-the-cover = Capa
print-warnings = Avisos
print-download-cover = Baixar a capa
print-zoom = Uma página ampliada
print-close = Fechar
print-as-name = Nome
print-as-level = Nível
print-idle-swap = Sem efeito: um enigma já tem a sua partida e a sua chegada.
print-idle-name-lines = Sem efeito: com vários labirintos por página, a linha não cabe.
print-idle-author = Não aparece: ative a capa ou a folha de rosto, em Mais escolhas.
print-idle-last-maze = Sem efeito: o livro só tem um labirinto.
print-idle-wall-width = Sem efeito: os blocos não têm paredes finas.
print-idle-outlines = Sem efeito até você escolher um desenho.
print-theme-name = { $theme ->
       *[garden] Os seis jardins
        [cottage] O jardim da casinha
        [walled] O jardim murado
        [winter] Inverno
        [labyrinth] O labirinto antigo
        [wood] O bosque
        [night] Noite
    }
print-puzzle = { $genre ->
       *[keys] Chaves e portões
        [levers] Alavancas
        [ice] Gelo
        [minotaur] O Minotauro
        [growth] Sebes vivas
    }
print-first-maze = Primeiro labirinto
print-shape = { $shape ->
       *[square] Quadrados
        [circle] Círculos
        [hex] Hexágonos
        [triangle] Triângulos
        [tiles] Blocos
        [cube] Cubo para dobrar
    }
print-picture = { $picture ->
        [heart] Coração
        [star] Estrela
        [diamond] Diamante
        [ring] Anel
        [tree] Árvore
        [cat] Gato
       *[other] { $picture }
    }
print-download = { $start ->
       *[sheet] Baixar a folha
        [class] Baixar as folhas
        [book] Baixar o livro
    }
print-download-answers = { $start ->
        [sheet] Baixar a solução
       *[other] Baixar as soluções
    }
print-file-name = { $start ->
       *[sheet] labirinto
        [class] labirintos-da-turma
        [book] livro-de-labirintos
    }
print-answers-file-name = { $name }-solucoes
print-cover-file-name = { $name }-capa
print-making = Criando os labirintos…
print-no-pages = Ainda não há páginas.
print-mazes = { $mazes ->
        [0] { $mazes } labirintos
        [one] { $mazes } labirinto
       *[other] { $mazes } labirintos
    }
print-on-pages = { $pages ->
        [one] em { $pages } página
       *[other] em { $pages } páginas
    }
print-ready = Pronto: { print-mazes }, { print-on-pages }.
print-ready-for-class = Pronto: { $names ->
        [one] { $names } nome
       *[other] { $names } nomes
    }, { print-on-pages }.
print-page = Página { $page }
print-page-of-mazes = Página { $page } dos labirintos
print-page-of-answers = Página { $page } das soluções
print-maze-number = labirinto { $number }
print-shuffle = Sortear
print-shuffle-one = Sortear de novo: { $name }
print-column = Coluna { $number }
print-column-as-name = Nome tirado de { $column }
print-column-as-level = Nível tirado de { $column }
print-names-from = Impresso: { $columns }.
print-levels-from = Níveis de: { $column }.
print-table-help = { $columns ->
        [one] { "" }
       *[other] Toque para escolher entre as { $columns } colunas.
    }
print-rows-not-shown = { $rows ->
        [one] Há mais { $rows } linha.
       *[other] Há mais { $rows } linhas.
    }
print-level-for = Dificuldade para { $group }
print-level-for-group = Dificuldade para o grupo { $group }
print-level-for-no-group = Dificuldade para as crianças sem grupo
print-and-more = { $items } e mais { $more }
print-unranked-groups = Escolha uma dificuldade para cada um destes grupos: { $groups }.
print-unused-rows = Linhas não usadas: { $rows }.
print-shortened-lines = Destas linhas, só o nome é impresso: { $lines }.
print-no-names = Escreva ou cole os nomes das crianças, um por linha.
print-unclear-names = Que coluna tem os nomes das crianças? Marque Nome por cima dela, na tabela.
print-unclear-groups = Mais de uma coluna pode definir a dificuldade. Marque Nível por cima da certa.
print-too-many-names = Uma lista de turma pode ter até { $limit } nomes.
print-too-many-columns = Uma lista de turma pode ter até { $limit } colunas.
print-open-quote = A linha { $line } abre aspas que escondem as linhas seguintes. Feche-as ou tire-as.
print-wide-row = A linha { $line } tem mais células que o cabeçalho. Ponha entre aspas os nomes com vírgula.
print-second-table = A linha { $line } começa uma segunda tabela. Cole uma de cada vez.
print-nameless = A linha { $line } não tem nome. Escreva um ou tire a linha.
print-not-a-name = A linha { $line } tem “{ $text }”, que não é um nome. Corrija ou escolha outra coluna.
print-file-note = { $file }: { $note }.
print-file-fault = { $file }: { $fault }
print-list-opened = aberto
print-font-added = será usada em todo o texto para o qual tiver letras
print-picture-added = escolha-o para uma missão
print-opened-in-part = aberto, mas tem escolhas que a gráfica não consegue mostrar. `hedgerow book` imprime-o inteiro
print-file-too-large = O limite para um arquivo destes é { $limit } MiB. Escolha um menor.
print-not-text = Isto não é texto Unicode. Copie as colunas e cole-as em Nomes, ou guarde como CSV UTF-8.
print-not-a-font = Isto não é uma fonte TrueType ou OpenType. Escolha um arquivo .ttf ou .otf.
print-not-a-picture = Isto não é uma imagem que se possa ler. Guarde-a como PNG, JPEG ou SVG.
print-damaged-picture = Esta imagem está incompleta ou danificada. Baixe-a ou exporte-a de novo, ou escolha outra.
print-large-picture = Não é possível usá-la: { $cause }. Exporte-a como um PNG menor.
print-no-such-file = Falta o arquivo “{ $name }”. Adicione-o de novo ou escolha outro.
print-not-saved = Isto não é um livro guardado. Escolha o arquivo criado por Guardar.
print-damaged-save = Este livro guardado está incompleto ou danificado. Abra outra cópia.
print-newer-save = Este livro vem de um Hedgerow mais recente. Recarregue a página com internet e abra-o de novo.
print-large-save = O limite para um livro guardado é { $limit } MiB. Use menos imagens, ou imagens menores.
print-not-kept = Este navegador perde o seu trabalho ao recarregar. Use Guardar para tê-lo num arquivo.
print-no-outline = Não dá um contorno: { $cause }.
print-narrow-cells = Em { print-mazes }, as passagens são estreitas demais para um lápis. Escolha uma dificuldade menor, uma palavra mais curta, papel maior ou menos por página.
print-small-labels = Em { print-mazes }, as letras ou os números são pequenos demais para uma criança. Escolha uma dificuldade menor ou menos por página.
print-harder = Em { print-mazes }, a dificuldade ficou acima da escolhida, pois o contorno ou a lição precisa desse espaço. Para facilitar, escolha uma palavra mais curta ou um contorno mais simples.
print-easier = Em { print-mazes }, a dificuldade ficou abaixo da escolhida, senão não caberia um lápis. Escolha papel maior ou menos por página.
print-long-codes = O código de { print-mazes } é longo demais para imprimir e ficou de fora. Para não imprimir códigos, desative-os em Mais escolhas.
print-unprinted-size = O KDP da Amazon só imprime páginas de 4 a 8,5 polegadas de largura e de 6 a 11,69 de altura. Escolha outro papel, a não ser que quem vai imprimir aceite este.
print-too-short = O KDP da Amazon exige { $least } páginas para um livro destes, e este tem { $pages }. Para vendê-lo lá, peça mais labirintos.
print-too-long = O KDP da Amazon imprime até { $most } páginas num livro destes, e este tem { $pages }. Peça menos labirintos ou ponha mais por página.
print-small-type = Há letras abaixo dos 7 pontos que o KDP da Amazon pede. Ponha menos por página ou encurte as linhas longas.
print-thin-walls = O KDP da Amazon pede linhas de 0,27 mm. Alargue as paredes em Mais escolhas.
print-unprintable-names = Este navegador não tem fonte para estes nomes, por isso as folhas saem sem eles: { $names }. Pode adicionar uma fonte em Mais escolhas.
print-narrow-margin = Os serviços de impressão por encomenda recusam margens abaixo de { $least } mm. Alargue-a em Mais escolhas.
print-cannot-load = Não foi possível carregar a gráfica. Verifique a conexão e recarregue a página.
print-stopped = A gráfica parou ({ $cause }). Recarregue a página.
print-failed = Não é possível fazer isto: { $cause }. Desfaça a última escolha.
print-type-number = { $field }: escreva um número de { $least } a { $most }.
print-type-whole-number = { $field }: escreva um número inteiro de { $least } a { $most }.
print-wide-walls = Paredes tão largas não deixam espaço entre elas. Afine-as em Mais escolhas ou escolha uma dificuldade menor.
print-errand-count = Um livro tem de 1 a { $most } missões. Adicione uma ou escolha outros desenhos para pintar.
print-unsuited-shape = Este tipo de enigma não existe na forma { $shape }. Escolha outra.
print-no-word = Escreva uma palavra para o contorno.
print-no-font = Este navegador não tem fonte para “{ $letter }”. Adicione uma em Mais escolhas.
print-not-one-line = Um título ou uma linha de texto não pode ter tabulações nem quebras de linha. Escreva de novo.
print-long-line = Um título ou uma linha de texto pode ter até { $most } caracteres. Encurte o texto.
print-copyright-lines = A página de direitos pode ter até { $most } linhas. Junte ou tire algumas.
print-bad-paper = Escreva o tamanho em polegadas, como 7x10, ou em milímetros, como 210x210mm.
print-page-side = Uma página tem de { $least } a { $most } mm de lado. { print-bad-paper }
print-wide-margin = A margem pode ter até um quinto do lado menor da página. Reduza-a em Mais escolhas.
print-no-room = Isto não cabe na página. Escolha papel maior, margem menor ou menos por página.
print-too-many-pages = Um livro pode ter até { $limit } páginas, e este tem { $pages }. Peça menos labirintos ou ponha mais por página.
print-too-many-cells = Estes contornos são detalhados demais para tantos labirintos. Peça menos.
print-too-few-mazes = Estas escolhas só deram { print-mazes }. Peça menos, ou mais difíceis.
print-no-way = Este labirinto não tem solução, por isso não pode ser impresso aqui. Faça um novo.
print-no-class = { "{" }name{ "}" } é o nome de cada criança, por isso comece com Uma turma.
print-bad-spelling = Escreva algo para soletrar, com até { $most } letras por linha.
print-bad-step = Escreva o salto da contagem, de 1 a { $most }, como 2, ou 2, 5, 10.
print-bad-tables = Escreva tabuadas de 1 a { $last }, como 7, ou 2-9, ou 2, 5, 10.
print-bad-range = Escreva um intervalo que termine entre { $least } e { $most }, como 20, ou 10-20.
print-no-room-for-lesson = A lição não cabe em nenhum labirinto deste tipo. Escolha um mais difícil ou outra forma.
print-bad-phrase = A linha { $line } das suas palavras deve ser uma só linha curta, como: maze = Enigma { "{" }n{ "}" }
print-no-such-phrase = Linha { $line } das suas palavras: não há uma frase chamada { $key }. Escolha entre { $keys }.
print-no-such-blank = A linha { $line } das suas palavras não pode usar { "{" }{ $blank }{ "}" }. Em inglês, é: { $english }

## puzzle

puzzle-key-undo = desfazer
puzzle-key-wait = esperar
puzzle-key-plant = plantar
puzzle-seeds = Sementes
puzzle-shears = Tesouras
puzzle-key-hint = dica
puzzle-fewest = Mínimo
puzzle-hints = Dicas
puzzle-undo = Desfazer
puzzle-caught = O Minotauro apanhou você. { $undo } anula a jogada.
puzzle-stuck = Daqui não há saída. Volte { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } com { $undo }.
puzzle-no-hint = Daqui há caminhos demais para tentar. Desfaça algumas jogadas.
puzzle-no-seed = Você não tem sementes para plantar.
puzzle-no-soil = Não se planta num portão, numa alavanca, num broto nem na saída.
puzzle-shut-in = Você ficou sem saída. { $undo } anula uma jogada.
puzzle-planted = Já está plantada. Saia de cima, e ela cresce.
puzzle-hint-plant = Dica: plante a semente aqui.
puzzle-hint-cut = Dica: corte o arbusto marcado.
puzzle-hint-wait = Dica: espere que ele venha.
puzzle-hint-spoken = Dica: { $way }.
puzzle-hint-marked = Dica: o caminho marcado é o melhor.
puzzle-help-stars = Três estrelas com até { $three ->
        [one] { $three } jogada
       *[other] { $three } jogadas
    }, e duas com até { $two ->
        [one] { $two } jogada
       *[other] { $two } jogadas
    }. Cada dica custa uma estrela.
puzzle-help-undo = { $key } anula uma jogada.
puzzle-wait = Esperar
puzzle-help-wait = { $key } deixa o Minotauro andar.
puzzle-plant = Plantar
puzzle-help-plant = { $key } gasta uma jogada para semear. Saia de cima, e nasce um arbusto.
puzzle-hint = Dica
puzzle-help-hint = { $key } mostra o caminho até depois da próxima escolha.
puzzle-briefing = Mínimo de jogadas: { $fewest }.
puzzle-moves-and-fewest = { $moves } (mínimo { $fewest })
puzzle-harder-hint = Dificuldade { $difficulty }.
puzzle-harder = Um mais difícil

## reader

reader-complaint = { $cause }. { $advice }.
reader-tap-ends = Toque na partida e depois na chegada
reader-mark-ends = Marque uma só partida com S e a chegada com E, e abra-o de novo
reader-mark-walls = Use # para cada parede e um espaço para o chão, e abra-o de novo
reader-use-plain-symbols = Num labirinto simples, use só # para as paredes, espaços, S e E. Se for um enigma, desenhe-o no editor
reader-class-walls = Incorpore os conjuntos de blocos, dê às paredes a classe “wall” e abra-o de novo
reader-come-nearer = Tente mais de perto, com luz uniforme
reader-open-smaller = Abra um menor
reader-try-another = Tente outro arquivo
reader-mend = Corrija-o ou tente outro arquivo

## reading

read-at-line = linha { $line }: { $cause }
read-and = { $earlier } e { $next }
read-empty = está vazio
read-not-text = isto não é texto (UTF-8, ou UTF-16 com marca de ordem de bytes) nem uma imagem ou um arquivo de labirinto conhecido; as imagens podem ser PNG, JPEG, GIF, BMP, WebP ou SVG
read-unread = isto é { $format }, formato que não é lido; guarde o labirinto como PNG, JPEG, SVG ou texto simples
read-drawn-puzzle = não é possível ler este desenho de um enigma; use o código ou o JSON dele
read-no-shades = isto não é uma imagem, por isso as paredes não são escuras nem claras
read-no-symbols = a legenda serve para os símbolos de um labirinto em texto, e este não tem símbolos
read-no-cells = um labirinto de { $width }x{ $height } não tem casas
read-too-many-cells = { $width }x{ $height } passa do limite de 2^30 (1073741824) casas
read-all-wall = isto é só parede, sem chão por onde andar
unread-pdf = um PDF
unread-post-script = um arquivo PostScript
unread-avif = uma imagem AVIF
unread-heic = uma imagem HEIC
unread-video = um vídeo
unread-tiff = uma imagem TIFF ou raw
unread-jpeg-xl = uma imagem JPEG XL
unread-jpeg2000 = uma imagem JPEG 2000
unread-photoshop = uma imagem do Photoshop
unread-gimp = uma imagem do GIMP
unread-rtf = um documento RTF
unread-office = um documento do Office
unread-zip = um arquivo ZIP, um documento do Office ou um .npz do numpy
unread-gzip = um arquivo gzip
unread-numpy = uma matriz do numpy (.npy)
unread-matlab = um arquivo do MATLAB (.mat)
unread-pickle = um pickle do Python
ends-start = partida
ends-goal = chegada
ends-either = partida nem chegada
ends-unmarked = este labirinto de { $width }x{ $height } não marca { $end } e { $openings }
ends-openings-at = { $count ->
        [0] não tem aberturas na borda
        [one] tem só uma abertura, em { $places }
       *[other] tem { $count } aberturas, em { $places }
    }
ends-openings = { $count ->
        [0] não tem aberturas
        [one] tem só uma abertura
       *[other] tem { $count } aberturas
    }
ends-blind-openings = nenhuma ponta está marcada, e as aberturas só dão para uma pequena parte do labirinto
ends-in-wall = a { $end } em { $x },{ $y } fica numa parede; indique uma coluna,linha que seja chão
ends-outside = a { $end } em { $x },{ $y } fica fora deste labirinto de { $width }x{ $height }; as colunas e as linhas contam-se desde 0,0, no canto superior esquerdo
ends-off-picture = a { $end } não está no labirinto
ends-no-pixels = isto não é uma imagem, por isso não tem pixels onde começar ou terminar
ends-two = há duas { $end }s, { $first } em { $x },{ $y } e { $second } em { $otherX },{ $otherY }
ends-contradicted = a { $end } é indicada em { $x },{ $y }, mas a sua marca está em outro lugar
ends-either-order = a partida e a chegada podem estar como coluna,linha ou linha,coluna
ends-not-numbers = a { $end } não está indicada com um nome claro e dois números
ends-reassigned = a { $end } recebe aqui um segundo valor
ends-dots = o Pacman tem { $count } pontos para comer, e não uma só chegada
text-no-maze = nenhum labirinto encontrado: eram esperadas linhas de paredes como ### ou +--+, um arquivo de micromouse ou Moving AI, ou uma imagem
text-second-maze = parece começar aqui um segundo labirinto ou outro andar; deixe um só labirinto por arquivo
text-words-between = estas palavras estão entre as linhas de um labirinto, ou entre dois labirintos; deixe um só por arquivo
text-row-or-caption = isto pode ser uma linha do labirinto ou uma legenda; tire-a ou complete-a
text-numbers-between = estes números não são uma linha de blocos; se aqui começa um segundo labirinto, tire-o
text-stray-numbers = estes números não são o tamanho do labirinto nem a partida e a chegada; corrija-os ou tire-os
text-wrong-size = o cabeçalho indica o tamanho { $first } por { $second }, mas o labirinto tem { $width } colunas e { $height } linhas
text-long-line = esta linha é muito mais longa que as outras, por isso não podem ser do mesmo labirinto
text-short-row = esta linha tem { $tiles ->
        [0] { $tiles } blocos
        [one] { $tiles } bloco
       *[other] { $tiles } blocos
    }, e a mais longa tem { $width }
text-no-tile = o campo { $place }, "{ $field }", não é um bloco, que deve ser um só símbolo ou um número inteiro
text-no-wall = nada indica qual símbolo é a parede
text-no-such-wall = nenhum bloco é { $symbol }
text-either-wall = a parede pode ser { $first } ou { $second }, pois não há borda que o indique
text-corridor-or-margin = o espaço ao lado deste labirinto pode ser um corredor ou uma margem; escreva o chão com pontos
text-unknown = nada indica o que { $count ->
        [one] é
       *[other] são
    } { $symbols }: parede, chão, uma ponta ou uma coisa de enigma, como o gelo ou o Minotauro
text-bridge = { $symbol } pode ser uma ponte ou um cruzamento, que não são lidos em texto
text-sketch = isto é um esboço de pontes ou de um cubo, que não é lido; use o código ou o JSON dele
text-between-cells = { $symbol } está entre duas casas; mova-o para uma delas
text-no-border = esta linha não tem borda por cima ou por baixo; o labirinto está incompleto?
text-out-of-line = as paredes aqui não estão alinhadas com as outras
text-half-wall = uma parede acaba no meio de uma casa; falta uma linha de postes ou parte de uma parede?
data-unclosed = esta matriz nunca é fechada
data-not-only-rows = esta matriz contém algo além de linhas
data-uneven-row = a linha { $row } tem { $values ->
        [0] { $values } valores
        [one] { $values } valor
       *[other] { $values } valores
    }, e a linha 0 tem { $width }
data-changed = o programa altera aqui a matriz, mas não é executado; guarde a matriz como fica no fim
data-placed = { $name } põe no labirinto algo que não é lido, como uma chave, um portal ou uma ponte
data-bridges = estas casas têm pontes, ou outros indicadores além das quatro paredes, que não são lidos
data-quarrel = a casa em { $x },{ $y } e a vizinha discordam sobre a parede entre elas
data-either-order = nada mostra que indicador de uma casa corresponde a cada parede
data-walls-or-passages = não há borda que mostre se os indicadores de uma casa são paredes ou passagens
data-no-rectangle = as casas não preenchem um retângulo, uma vez cada
data-no-cell = era esperada uma casa como "(linha, coluna)", com 0 ou 1 para cada lado
data-no-flags = o valor em { $x },{ $y } neste JSON não tem quatro indicadores como os outros
data-no-maze = este JSON não tem um labirinto: nem uma matriz, nem quatro paredes por casa
data-second-maze = este JSON tem mais de um labirinto; deixe um só por arquivo
data-tiled-json = isto é um mapa do Tiled em JSON, que não é lido; no Tiled, guarde-o como TMX
stored-newer-version = este arquivo tem a versão { $version }, de um Hedgerow mais recente; atualize para abri-lo
stored-newer-shape = este arquivo hrm vem de um Hedgerow mais recente; atualize para abri-lo
stored-not-hrm = isto não é um arquivo hrm
stored-broken-hrm = este arquivo hrm está incompleto ou danificado; copie-o ou exporte-o de novo
stored-large-code = o labirinto deste código passa do limite de { $limit } casas para um código num arquivo
stored-not-our-json = este JSON não é um labirinto do Hedgerow
stored-broken-json = este JSON está incompleto ou mal escrito
stored-no-things = este JSON tem a versão 2, mas nenhuma lista chamada things
stored-stray-cell = a casa { $index }, em [{ $x }, { $y }], não pertence a este labirinto
stored-repeated-cell = a casa { $index } repete uma anterior
stored-stray-index = o índice { $index } passa do fim das { $cells } casas
stored-stray-passage = a passagem [{ $from }, { $to }] liga casas que não são vizinhas
stored-missing-passage = blocos lado a lado estão sempre ligados, mas falta uma passagem; inclua-a ou mude a forma para "square"
stored-thing = coisa { $index }: { $fault }
stored-no-mouse-cell = era esperada uma casa como `x y N E S W`, com 0 ou 1 para cada parede
stored-few-mouse-cells = um labirinto de micromouse de { $width }x{ $height } precisa de { $cells } linhas, uma por casa, mas este tem { $lines }
stored-mouse-cell-twice = a casa { $x } { $y } aparece duas vezes
stored-one-sided-walls = há paredes indicadas de um só lado ({ $count }), e o caminho depende delas
stored-no-map-header = um mapa Moving AI precisa das linhas `height N`, `width N` e `map`, com números inteiros
stored-map-height = o cabeçalho diz height { $height }, mas o mapa tem { $rows ->
        [0] { $rows } linhas
        [one] { $rows } linha
       *[other] { $rows } linhas
    }
stored-map-width = o cabeçalho diz width { $width }, mas esta linha tem { $tiles }
stored-no-map-tile = { $symbol } não é um dos blocos Moving AI, que são . G S @ O T W
stored-no-scenarios = não contém cenários
stored-no-scenario = eram esperados grupo, mapa, largura, altura, x e y da partida, x e y da chegada e comprimento
stored-other-map = este cenário é para um mapa de { $wantedWidth }x{ $wantedHeight }, mas o mapa é de { $width }x{ $height }
tiled-not-xml = este mapa do Tiled não é XML válido
tiled-cut-short = este mapa do Tiled está incompleto
tiled-bad-number = { $name } não é um número válido
tiled-not-orthogonal = para ser lido, um mapa do Tiled tem de ser ortogonal
tiled-infinite = para ser lido, um mapa do Tiled precisa de Infinito desativado nas propriedades
tiled-no-tile-size = para ser lido, um mapa do Tiled tem de indicar a largura e a altura dos blocos
tiled-no-tile-set = não é possível abrir o conjunto de blocos { $name }; deixe-o ao lado do mapa, em TSX, ou incorpore-o
tiled-no-template = não é possível abrir o modelo { $name }; deixe-o ao lado do mapa ou desvincule-o
tiled-no-tiles = esta camada não tem blocos
tiled-encoding = esta camada não está em CSV nem em Base64
tiled-compression = a compressão desta camada não é zlib, gzip nem zstd
tiled-bad-base64 = o Base64 desta camada está incompleto ou danificado
tiled-bad-tile = o bloco desta camada em { $x },{ $y } não é um número
tiled-tile-count = esta camada tem { $count ->
        [0] { $count } blocos
        [one] { $count } bloco
       *[other] { $count } blocos
    }, e o mapa é de { $width }x{ $height }
tiled-layer-off-grid = esta camada de blocos tem um deslocamento ou um tamanho próprio; faça-a coincidir com o mapa
tiled-parallax = esta camada tem paralaxe, por isso nada nela tem lugar fixo; ponha o fator em 1
tiled-wall-image = uma camada de imagem não pode ser lida como paredes; desenhe-as com blocos ou objetos
tiled-no-walls = num mapa do Tiled, as paredes são os blocos, as camadas e os objetos da classe "wall"
tiled-unknown-shape = o Hedgerow não conhece a forma deste objeto, { $name }; transforme-o num polígono
tiled-thin-wall = a parede em { $x },{ $y } é fina demais para cobrir um bloco; alargue-a até cobrir o centro dos blocos
tiled-end-outside = há uma partida ou uma chegada fora do mapa
tiled-starts = este mapa tem { $count } partidas
tiled-hidden = o elemento { $name } está oculto, e o caminho depende de ele contar ou não; mostre-o ou apague-o, ou dê a classe "wall" a uma camada oculta de paredes
tiled-unclassed = o caminho depende de algo na camada { $name } que não é parede nem chão; dê a isso, ou à camada, a classe "wall" ou "floor"
tiled-partly-wall = o caminho depende do bloco { $tile }, que tem uma parede entre as suas formas de colisão; dê-lhe a classe "wall" ou "floor"
tiled-tile-off-grid = o bloco de parede { $tile } sai do seu quadrado e atravessa o caminho, por causa do tamanho ou do deslocamento do seu conjunto; ajuste-o à grade ou coloque-o como objeto
tiled-no-letter = este elemento "{ $what }" precisa da propriedade "letter", de a até h
tiled-bad-open = a propriedade "open" deste portão não é true nem false
tiled-on-no-cell = o elemento "{ $what }" em { $x },{ $y } não está em nenhuma casa
tiled-thing-outside = este elemento "{ $what }" está fora do mapa
tiled-on-goal = o elemento "{ $what }" em { $x },{ $y } está numa chegada, onde não pode haver nada
tiled-crowded = os elementos "{ $first }" e "{ $second }" em { $x },{ $y } não podem ficar no mesmo bloco
tiled-off-lattice = o chão em { $x },{ $y } não é uma casa nem uma passagem entre duas; transforme-o em parede ou defina a propriedade "walls" do mapa como "tiles"
picture-undecodable = esta imagem está incompleta ou danificada
picture-unknown-kind = isto não é uma imagem PNG, JPEG, GIF, BMP, WebP ou SVG de um tipo comum
picture-not-rgba = { $length } bytes não são { $width }x{ $height } pixels RGBA
picture-many-pixels = esta imagem passa do limite: 2^27 pixels, ou 2^30 num PNG em preto e branco
picture-long-svg = este SVG passa do limite de 32 MiB
picture-costly-svg = este SVG demoraria demais para desenhar, por causa { $part }
picture-no-maze = nenhum labirinto encontrado nesta imagem; ele deve estar inteiro e nítido e ocupar quase toda a imagem, sem pontes nem símbolos de enigma
picture-cut-off = o labirinto sai pela borda desta imagem; tem de aparecer inteiro
picture-several = há mais de um labirinto nesta imagem; recorte-a para ficar só um
picture-walls-are-no-symbols = as paredes de uma imagem não são símbolos
picture-either-shade = as paredes desta imagem podem ser a parte escura ou a clara
picture-bridges = este labirinto tem pontes, onde um corredor cruza outro, e elas não são lidas
picture-net = isto é a planificação de um cubo, com caminhos que cruzam as arestas, e não é lida; use o código ou o JSON dele
picture-shut-off = grande parte do chão está isolada das pontas, como acontece com pontes, que não são lidas, ou com linhas que não são paredes
picture-doubtful-walls = algumas linhas deste labirinto estão fracas, interrompidas ou fora da grade, e podem ser paredes ou não
picture-symbols = há um símbolo no pixel { $x },{ $y } que não é claramente uma ponta; símbolos de enigma, como chaves, portões ou um Minotauro, não são lidos numa imagem
picture-coloured-floor = o chão tem outra cor no pixel { $x },{ $y }; símbolos de enigma, como o gelo, não são lidos numa imagem
picture-mark-on-wall = a marca no pixel { $x },{ $y } está numa parede ou entre duas casas
picture-no-ends = o labirinto desta imagem { $openings }, e não há dois pontos marcados
picture-no-grid = o labirinto desta imagem não tem colunas e linhas para contar
picture-blocked = tinta ou uma sombra bloqueia todos os caminhos do pixel { $x },{ $y } até { $toX },{ $toY }
picture-short-way = as duas aberturas estão perto demais uma da outra para serem as pontas
costly-shapes = das formas numerosas ou grandes
costly-copies = das cópias de cópias
costly-nesting = dos grupos dentro de grupos
costly-styles = da folha de estilos
costly-layers = das camadas translúcidas, recortadas ou com máscara
costly-filters = dos filtros
costly-patterns = dos padrões
costly-dashes = dos tracejados finos
outline-blank = o contorno está em branco; desenhe-o com # em texto, ou com 1 numa tabela
outline-few-cells = o contorno é quase nada: um labirinto precisa de { $least } casas, e ele tem { $cells }
outline-long-text = este contorno passa do limite de 16 MiB de texto
outline-many-cells = este contorno passa do limite de 2^22 casas
outline-stray-field = esta tabela tem o campo { $field }; ponha 1 para uma casa, e 0 ou nada para o resto
outline-pictures-unread = uma imagem precisa da funcionalidade `pictures` de hedgerow-formats
outline-no-background = nenhuma figura se destaca aqui; use uma imagem com fundo liso em toda a volta
outline-blank-picture = a imagem está em branco: nada nela se distingue do fundo
outline-speck = a figura é quase nada, só um pontinho; recorte a imagem em volta dela
outline-no-room = a figura é quase nada: as linhas não cercam espaço para um labirinto; feche-as ou preencha-a

## result

result-lost = Não foi desta vez
result-door-closed = A porta fechou antes de você chegar.
result-gave-up = A solução foi mostrada, por isso este jogo não conta.
result-journey = Jornada
result-journey-hint = De volta ao mapa.
result-map = Mapa
result-map-hint = Escolha outra fase.
result-show-solution = Ver a solução
result-show-solution-hint = Depois, hoje só vale uma estrela.
result-review-loss = O seu percurso, outra vez.
result-won = Você encontrou a saída!
result-streak = Série
result-share = Enviar resultado
result-next-level = Próximo nível
result-fragile-store = O navegador pode esquecer as suas estrelas. Use Exportar dados, em Opções.
result-retry-hint = Corra contra o fantasma do seu recorde.
result-review-win = O seu percurso, sobre o mais curto.
result-run-too-long = É longo demais para um link.
result-beat-ghost = Você venceu o fantasma.
result-ghost-was-helped = O fantasma levou { $took }, depois de ver a solução.
result-ghost-took = O fantasma levou { $took }.
result-ghost-had-hints = O fantasma levou { $took }, com { $hints ->
        [one] { $hints } dica
       *[other] { $hints } dicas
    }.
result-helped = Você tinha visto a solução, por isso ganha uma estrela.
result-hinted = Você usou { $hints ->
        [one] { $hints } dica, que custa uma estrela
       *[other] { $hints } dicas, a uma estrela cada
    }.
result-two-bodies = Parte a pé, parte como bola: este tempo não conta para o recorde.
result-new-best = Novo recorde! Antes era { $best }.
result-best = O seu recorde é { $best }.
result-solution-from-here = A solução: { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } a partir daqui.
result-solution-from-start = A solução: { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } desde a partida.
result-review-round = Veja tudo outra vez.
result-share-run = Enviar percurso
result-share-run-hint = Os amigos desafiam o seu fantasma.
result-round-waits = A próxima rodada fica à sua espera.

## review

review-key-replay = rever
review-costliest-fork = A bifurcação marcada foi a mais cara: { $wasted ->
        [one] { $wasted } jogada
       *[other] { $wasted } jogadas
    }.
review-title = Rever
review-never-left = Você nem saiu da partida.
review-flawless = Nem um passo em falso.
review-right-so-far = Até onde foi, você ia no caminho certo.
review-your-moves = Suas jogadas
review-shortest = Mínimo
review-first-waste = A primeira jogada a mais foi feita a partir da marca.

## saves

trouble-notice = { $troubles } Você ainda pode jogar.
trouble-cannot-save = Impossível guardar: { $cause }.
trouble-too-many = Impossível guardar: há arquivos danificados demais.
trouble-newer = Impossível guardar: um Hedgerow mais recente escreveu { $place }, que fica como está.
trouble-set-aside = Os dados estavam danificados ({ $cause }) e foram postos de lado como { $place }.
trouble-settings = As opções só serão guardadas depois de corrigir isto: { $cause }, em { $place }.
trouble-volume = o volume vai de 0 a 10
trouble-key = { $quoted } não serve como tecla; use um só símbolo, ou space, backspace, tab, home, end, pageup ou pagedown
trouble-then-export = { $trouble } Exportar dados, em Opções, guarda as suas estrelas.
trouble-then-reload = { $trouble } Recarregue a página para ter essa versão.
trouble-set-aside-plainly = Os dados estavam danificados e foram postos de lado como { $place }. Se tiver uma cópia exportada, importe-a em Opções.
trouble-settings-plainly = As opções estão danificadas, e nenhuma mudança fica guardada. Escolha Redefinir opções, em Opções.
import-newer = estes dados vêm de um Hedgerow mais recente; atualize para importá-los
import-newer-plainly = Nada foi importado: esses dados vêm de um Hedgerow mais recente. Recarregue e tente de novo.
import-not-a-save = estes dados não são do Hedgerow: { $cause }
import-not-a-save-plainly = Nada foi importado: esses dados não são do Hedgerow. Escolha um arquivo criado por Exportar dados.
import-not-stored = não foi possível guardar toda a importação
import-not-stored-plainly = Esses dados não podem ser guardados aqui, e só duram até você sair. Não apague o arquivo.
import-done = Importado.
import-done-but-drawing = Tudo importado, menos o desenho: o editor fica com o que já tem.
import-then-restore = { $done } Opções anteriores, em Opções, traz as suas de volta.
export-nothing = Nada foi exportado: aqui não há progresso.

## settings

settings-reset = Redefinir opções
settings-reset-hint = As guardadas estão danificadas. As estrelas ficam.
settings-sound = Som
settings-sound-hint = A música e os efeitos.
settings-music = Música
settings-music-hint = O volume da música.
settings-effects = Efeitos
settings-effects-hint = O volume de batidas, sininhos e portas.
settings-body = Você vai
settings-body-hint = A pé, vai de bifurcação em bifurcação, sem precisar guiar.
settings-tilt = Inclinação
settings-tilt-hint = Incline para guiar. A posição no início do jogo é a neutra.
settings-view = Vista
settings-view-hint = Por dentro, os novos labirintos são pequenos e têm recordes à parte.
settings-step = Um toque anda
settings-step-hint = Até a próxima bifurcação, ou passo a passo.
settings-memory = Rastro da tocha
settings-memory-hint = No modo Às cegas, fica uma sombra do que você viu.
settings-look = Visual
settings-look-hint = O jardim, ou linhas simples de alto contraste.
settings-plain = Simples
settings-garden = Jardim
settings-omens = Prever Minotauro
settings-omens-hint = Veja aonde ele iria depois de cada jogada sua.
settings-spoken = Jogar de ouvido
settings-spoken-hint = Cada jogada é narrada pelo seu leitor de tela.
settings-export = Exportar dados
settings-export-hint = Um arquivo para outro navegador, ou para o terminal.
settings-import = Importar dados
settings-import-hint = Mantém o melhor de cada recorde e todos os jogos.
settings-restore = Opções anteriores
settings-restore-hint = Troca estas pelas que uma importação substituiu.
settings-no-sound = Sem som: { $reason }.
settings-no-tilt = Sem inclinação: { $reason }.
settings-were-reset = As opções foram redefinidas. As antigas ficam como { $place }.
settings-title = Opções
settings-fragile = Este navegador pode apagar os seus dados. Exporte-os de vez em quando.
settings-keys-hint = Veja e mude as teclas.
settings-on = Sim
settings-off = Não
settings-muted = Mudo
settings-walker = A pé
settings-ball = Como bola
settings-one-cell = Uma casa
settings-to-a-fork = Um trecho
settings-inside = Por dentro
settings-above = De cima
settings-shown = Visível
settings-hidden = Oculto
keys-cancel = cancelar
keys-taken = { $key } já não é tecla de “{ $action }”.
keys-needed = { $key } é a única tecla de “{ $action }”. Dê-lhe outra primeiro.
keys-title = Teclas
keys-line = As setas, Enter e Esc funcionam sempre.
keys-press = Pressione a nova tecla
keys-press-hint = Ou Esc, para manter a antiga.
keys-hint = Escolha para mudar a tecla.
keys-reset = Redefinir teclas
keys-fixed = As setas, Enter e Esc nunca mudam de função.
action-up = Cima
action-down = Baixo
action-left = Esquerda
action-right = Direita
action-up-left = Cima e esquerda
action-up-right = Cima e direita
action-down-left = Baixo e esquerda
action-down-right = Baixo e direita
action-solution = Ver a solução
action-overview = Mapa
action-view = Mudar a vista
action-undo = Desfazer
action-wait = Esperar
action-plant = Plantar
action-hint = Dica
action-cut = Tesoura
action-pause = Pausa
action-retry = Recomeçar
action-new = Novo labirinto
action-mute = Mudo
action-quit = Sair
keycap-up = Cima
keycap-down = Baixo
keycap-left = Esq.
keycap-right = Dir.
keycap-enter = Enter
keycap-escape = Esc
keycap-space = Espaço
keycap-backspace = Backspace
keycap-tab = Tab
keycap-home = Home
keycap-end = End
keycap-page-up = PgUp
keycap-page-down = PgDn

## share

share-maze-heading = Labirinto Hedgerow { $date } { $stars }
share-puzzle-heading = Enigma Hedgerow { $date } { $stars }
share-tries = { $tries ->
        [1] de primeira
       *[other] { $tries } tentativas
    }
share-captures = { $captures ->
        [0] { $captures } capturas
        [one] { $captures } captura
       *[other] { $captures } capturas
    }
share-undos = { $undos ->
        [0] { $undos } desfeitas
        [one] { $undos } desfeita
       *[other] { $undos } desfeitas
    }
share-hints = { $hints ->
        [0] { $hints } dicas
        [one] { $hints } dica
       *[other] { $hints } dicas
    }
share-helped = depois de ver a solução
share-streak = série de { $days }
share-late = terminado em { $date }
share-command = hedgerow play { $link }
share-result = Mande isto aos seus amigos. A última linha mostra o resultado a bater, e não o caminho.
share-dare = Quem desafia você levou { $score }.
share-to-beat = A bater
share-dare-short = { $moves } em { $time }
share-dare-won = Você venceu! Levou { $ours }, e quem desafiou levou { $theirs }.
share-dare-lost = O desafio continua de pé: { $theirs }. Você levou { $ours }.
share-run-link = Quem abrir este link corre contra o seu fantasma, no navegador ou num terminal.
share-run-code = Para correr contra o seu fantasma, basta dar este código a hedgerow play ou colá-lo depois do # no endereço do jogo no navegador.
share-maze = Selecione este link e copie-o.
share-seed-link = Quem abrir este link joga os mesmos andares.
share-seed-code = Para jogar os mesmos andares, basta dar isto a hedgerow play ou colá-lo depois do # no endereço do jogo no navegador.
share-title = Enviar

## speech

ear-north = norte
ear-north-east = nordeste
ear-east = leste
ear-south-east = sudeste
ear-south = sul
ear-south-west = sudoeste
ear-west = oeste
ear-north-west = noroeste
ear-here = aqui
ear-bearing = { $point }, { $cells }
ear-offset = { $cells } a { $point }
ear-key = chave { $letter }
ear-lever = alavanca { $letter }
ear-open-gate = portão { $letter } aberto
ear-shut-gate = portão { $letter } fechado
ear-ice = gelo
ear-berry = fruta
ear-seed = semente
ear-shears = tesoura
ear-shoot = broto
ear-bush = arbusto
ear-minotaur = Minotauro
ear-bramble = amora
ear-flask = frasco
ear-you = você
ear-exit = saída
ear-place = { $count ->
        [0] Sem passagem: { $ways }.
        [1] Beco: { $ways }.
        [2] Caminho: { $ways }.
       *[other] Bifurcação: { $ways }.
    }
ear-walked = { $times ->
        [1] percorrido
        [2] percorrido duas vezes
       *[other] percorrido { $times } vezes
    }
ear-on-a-shoot = Você está sobre um broto.
ear-seeds-held = { $seeds ->
        [0] Você tem { $seeds } sementes.
        [one] Você tem uma semente.
       *[other] Você tem { $seeds } sementes.
    }
ear-shears-held = { $pairs ->
        [0] Você tem { $pairs } tesouras.
        [one] Você tem uma tesoura.
       *[other] Você tem { $pairs } tesouras.
    }
ear-marked = marcado
ear-exit-at = Saída: { $offset }.
ear-danger-at = { $name }: { $offset }.
ear-thing-at = { $name }, { $offset }
ear-farther = Mais { $things } ao longe.
ear-position = Coluna { $column }, linha { $row }.
ear-on-face = Na face { $face ->
       *[0] da frente
        [1] direita
        [2] de trás
        [3] esquerda
        [4] de cima
        [5] de baixo
    } do cubo.
ear-on-a-bridge = Em cima de uma ponte.
ear-under-a-bridge = Debaixo de uma ponte.
ear-over-bridge = por cima de uma ponte
ear-under-bridge = por baixo de uma ponte
ear-bridge-down = ponte de norte a sul
ear-bridge-across = ponte de leste a oeste
ear-look = { $point }: { $prospect }
ear-to-dark = escuro depois de { $cells }
ear-to-exit = { $cells } até a saída
ear-to-here = { $cells } até voltar aqui
ear-to-dead-end = { $cells } até um beco
ear-to-fork = { $cells } até uma bifurcação
ear-to-thing = { $cells } até { $thing }
ear-far = { $cells ->
        [one] mais de { $cells } casa
       *[other] mais de { $cells } casas
    }
ear-slide = desliza { $cells }
ear-fatal = { $prospect }, mas o Minotauro apanharia você
ear-mapped = { $prospect }, já no mapa até a saída
ear-nothing-beyond = { $prospect }, e nada mais além
ear-bush-to-cut = um arbusto que a sua tesoura cortaria
ear-dark-slide = desliza para o escuro
ear-leg = { $point } { $cells }
ear-waits = { $turns ->
        [1] esperar
       *[other] esperar { $turns }
    }
ear-winding = { $cells } em curvas
ear-took-key = Apanhou a chave { $letter }.
ear-pulled = Puxou a alavanca { $letter }.
ear-took-berries = Apanhou { $taken ->
        [one] uma fruta
       *[other] { $taken } frutas
    }, { $left ->
        [0] não falta nenhuma
        [one] falta uma
       *[other] faltam { $left }
    }.
ear-plant = plantar
ear-cut = cortar a { $point }
ear-took-seed = Apanhou uma semente.
ear-took-shears = Apanhou uma tesoura.
ear-grew = Cresceu um arbusto: { $offset }.
ear-undone = Desfeito.
ear-barred = Sem passagem a { $point }: { $gate }.
ear-no-way = Sem passagem a { $point }.
ear-first-keys = Ande com as setas; para cima é o norte. { $look } diz aonde leva cada caminho, { $things } diz onde está cada coisa e { $repeat } repete a última linha. O ponto de interrogação dá ajuda.
ear-first-buttons = Depois do labirinto há um botão para cada direção e, em seguida, Repetir, Olhar e Coisas.
ear-north-is-up = De ouvido, o norte fica sempre para cima.
ear-muted = Som desligado.
ear-unmuted = Som ligado.
ear-no-change = Nada mudou.
ear-rings = { $rings ->
        [one] Um círculo de { $rings } anel.
       *[other] Um círculo de { $rings } anéis.
    }
ear-hexagons = { $width } por { $height } hexágonos.
ear-triangles = { $width } por { $height } triângulos.
ear-squares = { $width } por { $height } quadrados.
ear-bridged-squares = { $width } por { $height } quadrados, com pontes. Nelas, siga em frente, por cima ou por baixo.
ear-cube = Um cubo, com { $edge } quadrados por aresta. As direções acompanham você em volta dele.
ear-chart = { $columns } colunas a contar do oeste, { $rows } linhas a contar do norte.
ear-chart-thing = { $name } em { $column }
ear-chart-span = { $first } a { $last }
ear-chart-row = Linha { $row }: { $contents }.
ear-chart-open-row = Linha { $row }: livre.
ear-chart-hedge = sebe em { $columns }
ear-chart-hedge-east = sebe a leste de { $columns }
ear-chart-hedge-south = sebe a sul de { $columns }
ear-chart-ice = gelo em { $columns }
ear-chart-dark = No escuro não há mapa.
ear-chart-no-rows = Só quadrados e blocos podem ser lidos linha a linha.
ear-chart-too-large = Este labirinto é grande demais para ler linha a linha.
ear-next-goes-on = Para continuar, use Seguir.
ear-back-goes-on = Para continuar, use Voltar.
ear-closed = { $items ->
        [one] Há mais { $items } que ainda não se pode escolher.
       *[other] Há mais { $items } que ainda não se podem escolher.
    }
ear-stepper = Para mudar um valor, escreva { $item } mais ou { $item } menos.
ear-text = Escreva { $item } e depois o texto.
ear-not-yet = Ainda não se pode escolher isso. { $hint }
ear-type-item = Escreva o número ou o nome de um item, ou repetir, voltar ou sair.
ear-type-one-of = Escreva um destes: { $commands }.
ear-key-repeat = repetir
ear-key-look = olhar
ear-key-things = coisas
ear-key-map = mapa
typed-north = n, cima
typed-north-east = ne
typed-east = l, este, direita
typed-south-east = se, sueste
typed-south = s, baixo
typed-south-west = so
typed-west = o, esquerda
typed-north-west = no
typed-go = ir
typed-repeat = repetir, r
typed-look = olhar, olhe
typed-things = coisas, c
typed-help = ajuda, a, ?
typed-back = voltar, v, não, nao
typed-yes = sim
typed-quit = sair, q
typed-mute = mudo, silenciar
typed-menu = menu
typed-undo = desfazer, z
typed-wait = esperar, espere, .
typed-plant = plantar, plante, p
typed-hint = dica
typed-map = mapa, m
typed-retry = recomeçar, recomecar
typed-new = novo
typed-shears = tesoura
typed-flare = clarão, clarao
typed-thread = fio
typed-rod = varinha
typed-solution = solução, solucao
typed-more = mais
typed-less = menos

## terminal

terminal-shared = Foi copiado, se o seu terminal permitir. Também aparece ao sair.
terminal-shared-cut = Não cabe nesta janela. Aparece inteiro quando você sair.
count-go = Já!
terminal-get-ready = Preparar: { $count }
terminal-point = { $octant ->
        [0] N
        [1] NE
        [2] L
        [3] SE
        [4] S
        [5] SO
        [6] O
       *[7] NO
    }
terminal-exit = Saída
terminal-exit-sign = META
terminal-more = { $leaf } de { $leaves }. Baixo mostra mais.
terminal-too-small = Janela pequena demais: { $width }x{ $height }. O Hedgerow precisa de { $least-width }x{ $least-height }. Ctrl-C sai.
terminal-title-and-fact = { $title }, { $value } { $lower-label }
terminal-spoken = Escreva um comando e use Enter. Ajuda mostra a lista.
silence-muted = iniciado com --mute
silence-piped = os comandos chegam por um pipe
silence-ssh = jogo por SSH
silence-built-without = compilado sem som
silence-no-device = nenhum dispositivo de som encontrado
silence-device-gone = o dispositivo de som desapareceu
silence-no-thread = a thread de som não conseguiu iniciar
disk-no-home = não há pasta pessoal; defina HEDGEROW_HOME
disk-not-a-file = não é um arquivo
terminal-failed = o terminal falhou
terminal-needed = o jogo precisa de um terminal, e { $lack }; execute-o num terminal, junte --spoken para jogar por linhas de texto ou use `hedgerow serve` para jogar num navegador
terminal-no-screen = a saída padrão não é um
terminal-no-keys = não há nenhum de onde ler as teclas
terminal-dumb = TERM=dumb não consegue desenhar uma tela
bot-keys = Espaço pausa  ← → passo  ↑ ↓ ritmo  R início  E fim  Z zoom  Q sair
bot-keys-with-next = Espaço pausa  ← → passo  ↑ ↓ ritmo  R início  E fim  Z zoom  N outro  Q sair
bot-solved = Resolvido; { $ending }
bot-not-solved = Não resolvido; { $ending }
bot-paused = Em pausa
bot-speed = Ritmo x{ $speed }
bot-figures = Jogada { $move }   Distância { $distance }   Curvas { $turns }   Batidas { $crashes }   Pontos { $score }

## terms

terms-race-rival = Contra { $rival ->
        [Coruja] a
       *[other] o
    } { $rival }
terms-two-players = Dois jogadores
terms-easy = Fácil
terms-blind = Às cegas
terms-timed = Relógio
terms-race = Corrida
terms-chase = Caçada
terms-easy-summary = O labirinto está todo iluminado. Vá com calma.
terms-blind-summary = Tudo escuro, menos a sua tocha. A seta aponta para a saída.
terms-timed-summary = A porta começa a fechar no seu primeiro passo.
terms-race-summary = Um rival corre no mesmo labirinto. Saia primeiro.
terms-chase-summary = Apanhe as frutas e saia, com as raposas no seu encalço.
terms-hedgehog = Ouriço
terms-badger = Texugo
terms-mouse = Microrrato
terms-owl = Coruja
terms-bot = Robô
terms-hedgehog-summary = Não tira a pata da sebe, e pensar não é com ele.
terms-badger-summary = Marca cada caminho, como Trémaux, e nunca repete nenhum.
terms-mouse-summary = Vai rumo à saída e refaz os planos a cada sebe que encontra.
terms-owl-summary = Viu o labirinto do alto e sabe o caminho mais curto.
terms-bot-summary = O seu robô corre ao ritmo da Coruja: cada engano sai caro.

## walk

walk-par = Meta
walk-help-stars = A meta é { $par }, para três estrelas. Até { $two } vale duas.
walk-beat-rival = Você venceu { $rival ->
        [Coruja] a
       *[other] o
    } { $rival }.
walk-rival-first = { $rival ->
        [Coruja] A
       *[other] O
    } { $rival } chegou primeiro.
walk-time-and-par = { $time } (meta { $par })
walk-moves-and-shortest = { $moves } (mínimo { $shortest })

## watch

watch-carving = Criando: { algorithm-name }
watch-solving = Resolvendo: { solver-name }
watch-fewest = { $moves ->
        [one] O mínimo: { $moves } jogada.
       *[other] O mínimo: { $moves } jogadas.
    }
watch-found = Encontrou um caminho de { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } em { $steps ->
        [one] { $steps } passo
       *[other] { $steps } passos
    }.
watch-circling = Só anda em círculos, e desiste.
watch-no-way = Não há caminho.
watch-paused = em pausa
watch-speed = Ritmo
watch-code = Código
watch-key-resume = retomar
watch-key-pause = pausa
watch-key-step = passo
watch-key-slower = lento
watch-key-faster = rápido
watch-key-heat = calor
watch-key-next = outro
