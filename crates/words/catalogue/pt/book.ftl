### What a book prints.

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
