<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Text</name>
    <message>
        <source>A generated puzzle has a size of %1 to %2 cells a side, and at most %3 chasers</source>
        <translation>Um desafio gerado tem de %1 a %2 casas de lado e no máximo %3 perseguidores</translation>
    </message>
    <message>
        <source>No puzzle of size %1 was found for these chasers: try fewer of them</source>
        <translation>Nenhum desafio de tamanho %1 foi encontrado para esses perseguidores: tente com menos</translation>
    </message>
    <message>
        <source>The Cloister</source>
        <translation>O Claustro</translation>
    </message>
    <message>
        <source>Wide walks and many ways out: room to learn fences.</source>
        <translation>Corredores largos e muitas saídas: espaço para treinar com as cercas.</translation>
    </message>
    <message>
        <source>The Cheese Cellar</source>
        <translation>O Porão dos Queijos</translation>
    </message>
    <message>
        <source>Run rings round the cheeses, and corner rats in the alcoves.</source>
        <translation>Dê voltas nos queijos e encurrale os ratos nos nichos.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Bigodes</translation>
    </message>
    <message>
        <source>The ears are dead ends, for rats and for you.</source>
        <translation>As orelhas são becos sem saída, para os ratos e para você.</translation>
    </message>
    <message>
        <source>The Whirlpool</source>
        <translation>O Redemoinho</translation>
    </message>
    <message>
        <source>Two planks close a lane and send a chaser the long way round.</source>
        <translation>Duas tábuas fecham um corredor e obrigam o perseguidor a dar a volta.</translation>
    </message>
    <message>
        <source>The Pocket</source>
        <translation>O Beco</translation>
    </message>
    <message>
        <source>A chaser that goes by sight never backs out of a pocket.</source>
        <translation>Um perseguidor que se guia pela visão nunca recua de um beco.</translation>
    </message>
    <message>
        <source>Across First</source>
        <translation>Primeiro de Lado</translation>
    </message>
    <message>
        <source>This chaser moves across before it moves up or down.</source>
        <translation>Este perseguidor anda para os lados antes de subir ou descer.</translation>
    </message>
    <message>
        <source>Watertight</source>
        <translation>Sem Brechas</translation>
    </message>
    <message>
        <source>No chaser slips between walls that touch at a corner.</source>
        <translation>Nenhum perseguidor passa entre paredes que se tocam pela quina.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Paciência</translation>
    </message>
    <message>
        <source>Sometimes the best move is to wait.</source>
        <translation>Às vezes, a melhor jogada é esperar.</translation>
    </message>
    <message>
        <source>The Feint</source>
        <translation>A Finta</translation>
    </message>
    <message>
        <source>An ambusher aims ahead of you: set off one way, then take the other.</source>
        <translation>Quem arma emboscada mira à sua frente: saia por um lado e depois vá pelo outro.</translation>
    </message>
    <message>
        <source>The Roundabout</source>
        <translation>A Rotatória</translation>
    </message>
    <message>
        <source>A chaser that knows the way cannot be trapped, so get it behind you.</source>
        <translation>Não dá para prender um perseguidor que sabe o caminho, então deixe-o para trás.</translation>
    </message>
    <message>
        <source>Two Become One</source>
        <translation>Dois em Um</translation>
    </message>
    <message>
        <source>Two chasers of a kind that meet on one cell never part again.</source>
        <translation>Dois perseguidores do mesmo tipo que se encontram numa casa nunca mais se separam.</translation>
    </message>
    <message>
        <source>The Odd Couple</source>
        <translation>Um Estranho Casal</translation>
    </message>
    <message>
        <source>They think differently, but one room can hold them both.</source>
        <translation>Eles pensam diferente, mas uma só sala pode prender os dois.</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: não foi possível ler: %2</translation>
    </message>
    <message>
        <source>%1: the file is larger than %2 MiB</source>
        <translation>%1: o arquivo tem mais de %2 MiB</translation>
    </message>
    <message>
        <source>%1: cannot be saved: %2</source>
        <translation>%1: não foi possível salvar: %2</translation>
    </message>
    <message>
        <source>This code is for a map file: open that map, then paste the code again</source>
        <translation>Este código é de um arquivo de mapa: abra o mapa e cole o código de novo</translation>
    </message>
    <message>
        <source>“%1” is not a game code; one looks like hunt-4821-L3</source>
        <translation>“%1” não é um código de jogo; um exemplo é hunt-4821-L3</translation>
    </message>
    <message>
        <source>%1: it is from a newer Gridchase (format version %2; this one reads %3), and was left as it is</source>
        <translation>%1: vem de um Gridchase mais novo (formato versão %2; este lê a %3) e não foi alterado</translation>
    </message>
    <message>
        <source>“%1” is missing or not valid</source>
        <translation>“%1” está ausente ou não é válido</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3</source>
        <translation>“%1” deve ser um número inteiro de %2 a %3</translation>
    </message>
    <message>
        <source>“%1” must be a list of %2 to %3 items</source>
        <translation>“%1” deve ser uma lista de %2 a %3 itens</translation>
    </message>
    <message>
        <source>it is cut short or not JSON (%1 at byte %2)</source>
        <translation>está incompleto ou não é JSON (%1 no byte %2)</translation>
    </message>
    <message>
        <source>it is not a “%1” file</source>
        <translation>não é um arquivo “%1”</translation>
    </message>
    <message>
        <source>there is no map in the file</source>
        <translation>não há mapa no arquivo</translation>
    </message>
    <message>
        <source>a side is over %1 cells</source>
        <translation>um lado tem mais de %1 casas</translation>
    </message>
    <message>
        <source>over %1 comment lines</source>
        <translation>mais de %1 linhas de comentário</translation>
    </message>
    <message>
        <source>a Moving AI map needs a “%1” line here</source>
        <translation>um mapa Moving AI precisa de uma linha “%1” aqui</translation>
    </message>
    <message>
        <source>%1 must be from 1 to %2, not “%3”</source>
        <translation>%1 deve ser de 1 a %2, não “%3”</translation>
    </message>
    <message>
        <source>the type “%1” is not supported, only “octile”</source>
        <translation>o tipo “%1” não é aceito, apenas “octile”</translation>
    </message>
    <message>
        <source>the height is given as %1, but the rows number %2</source>
        <translation>a altura informada é %1, mas o número de linhas é %2</translation>
    </message>
    <message>
        <source>the width is given as %1, but this row has a length of %2</source>
        <translation>a largura informada é %1, mas esta linha tem comprimento %2</translation>
    </message>
    <message>
        <source>the map is all wall</source>
        <translation>o mapa só tem paredes</translation>
    </message>
    <message>
        <source>unknown character “%1” (U+%2); this format has %3</source>
        <translation>caractere desconhecido “%1” (U+%2); este formato usa %3</translation>
    </message>
    <message>
        <source>a second cat; a map has at most one</source>
        <translation>um segundo gato; um mapa tem no máximo um</translation>
    </message>
    <message>
        <source>a second exit; a map has at most one</source>
        <translation>uma segunda saída; um mapa tem no máximo uma</translation>
    </message>
    <message>
        <source>“.lay” stands for another format; end the name with “.grid”</source>
        <translation>“.lay” indica outro formato; termine o nome com “.grid”</translation>
    </message>
    <message>
        <source>it would be too large to load</source>
        <translation>ficaria grande demais para carregar</translation>
    </message>
    <message>
        <source>a piece stands in the wall at %1</source>
        <translation>há uma peça dentro da parede em %1</translation>
    </message>
    <message>
        <source>“%1” does not fit the rest of the game</source>
        <translation>“%1” não condiz com o resto do jogo</translation>
    </message>
    <message>
        <source>A map holds at most %1 rats, %2 chasers and %3 fish</source>
        <translation>Um mapa comporta no máximo %1 ratos, %2 perseguidores e %3 peixes</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Collect the fish while a ghost closes in.</source>
        <translation>Pegue os peixes com um fantasma na cola.</translation>
    </message>
    <message>
        <source>Collect every fish to win the level. The ghost moves across first, then up or down, and gets faster with each level. You have one life. Walls stop it, so keep one between you.</source>
        <translation>Pegue todos os peixes para vencer o nível. O fantasma anda primeiro para os lados, depois para cima ou para baixo, e fica mais rápido a cada nível. Você tem uma vida. As paredes o detêm, então mantenha uma entre vocês.</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>Caçada</translation>
    </message>
    <message>
        <source>Eat the rats, dodge the chasers, throw up fences.</source>
        <translation>Coma ratos, drible perseguidores, erga cercas.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>See how a line is drawn, and make maps of your own.</source>
        <translation>Veja como se traça uma linha e crie seus mapas.</translation>
    </message>
    <message>
        <source>Put points 1 and 2 on the board, with the brush or the mouse, and turn the line between them into wall. The slider shows how each cell of the line is found. The other tools draw walls and place pieces, and you can play the map in any mode.</source>
        <translation>Ponha os pontos 1 e 2 no tabuleiro, com o pincel ou o mouse, e transforme a linha entre eles em parede. O controle deslizante mostra como cada casa da linha é calculada. As outras ferramentas desenham paredes e colocam peças, e você pode jogar o mapa em qualquer modo.</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Perseguição</translation>
    </message>
    <message>
        <source>A puzzle: lure the chaser behind a wall, then escape.</source>
        <translation>Desafio: atraia o perseguidor para trás da parede e fuja.</translation>
    </message>
    <message>
        <source>Rats</source>
        <translation>Ratos</translation>
    </message>
    <message>
        <source>Catch five rats or ten thousand, against the clock.</source>
        <translation>Pegue cinco ratos ou dez mil, contra o relógio.</translation>
    </message>
    <message>
        <source>Eat every rat before the time runs out. Only your mouth eats: a rat that runs into your side or back bounces off. Every second rat is wary and flees when you come within three cells. Rats gain speed faster than you do, so in later levels corner them or lie in wait.</source>
        <translation>Coma todos os ratos antes que o tempo acabe. Só a sua boca come: um rato que bate no seu lado ou nas suas costas dá meia-volta. Um a cada dois ratos é arisco e foge quando você chega a três casas dele. Os ratos ganham velocidade mais depressa que você, então, nos níveis avançados, encurrale-os ou fique de tocaia.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Find the shortest way through a maze to the fish.</source>
        <translation>Ache o caminho mais curto até o peixe.</translation>
    </message>
    <message>
        <source>Walk to the fish, with the keys or by clicking a cell. Nothing chases you. Par is the fewest steps possible, and undo is unlimited.</source>
        <translation>Vá até o peixe, com as teclas ou clicando numa casa. Nada persegue você. O mínimo é o menor número de passos possível, e você pode desfazer à vontade.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”</source>
        <translation>%1 deve ser um destes: %2; não “%3”</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”</source>
        <translation>%1 deve ser um número inteiro de %2 a %3, não “%4”</translation>
    </message>
    <message>
        <source>size must be like 31x21, with sides from %1 to %2, not “%3”</source>
        <translation>size deve ser como 31x21, com lados de %1 a %2, não “%3”</translation>
    </message>
    <message>
        <source>there can be at most %1 chasers</source>
        <translation>pode haver no máximo %1 perseguidores</translation>
    </message>
    <message>
        <source>A side must be from 1 to %1 cells</source>
        <translation>Um lado deve ter de 1 a %1 casas</translation>
    </message>
    <message>
        <source>No planks left: they come back when a fence crumbles</source>
        <translation>Acabaram as tábuas: elas voltam quando uma cerca desaba</translation>
    </message>
    <message>
        <source>A fence needs free floor</source>
        <translation>Uma cerca precisa de chão livre</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>O jogo acabou</translation>
    </message>
    <message>
        <source>Play has stopped until you continue</source>
        <translation>O jogo está parado até você continuar</translation>
    </message>
    <message>
        <source>%1 is outside the board</source>
        <translation>%1 fica fora do tabuleiro</translation>
    </message>
    <message>
        <source>That is not possible in %1</source>
        <translation>Isso não é possível no modo %1</translation>
    </message>
    <message>
        <source>%1: the cat is walled in, which leaves no room to play %2</source>
        <translation>%1: o gato está emparedado e não sobra espaço para jogar %2</translation>
    </message>
    <message>
        <source>There is nothing to continue from</source>
        <translation>Não há de onde continuar</translation>
    </message>
    <message>
        <source>There is nothing to undo</source>
        <translation>Não há nada para desfazer</translation>
    </message>
    <message>
        <source>There is nothing to redo</source>
        <translation>Não há nada para refazer</translation>
    </message>
    <message>
        <source>another Gridchase is using it</source>
        <translation>outro Gridchase o está usando</translation>
    </message>
    <message>
        <source>%1. The file was left as it is.</source>
        <translation>%1. O arquivo não foi alterado.</translation>
    </message>
    <message>
        <source>%1. The file was set aside as %2.</source>
        <translation>%1. O arquivo foi guardado como %2.</translation>
    </message>
    <message>
        <source>Aims ahead of the cat to cut it off, then pounces.</source>
        <translation>Mira à frente do gato para cortar o caminho e dá o bote.</translation>
    </message>
    <message>
        <source>Moves across first, then up or down.</source>
        <translation>Anda primeiro para os lados, depois sobe ou desce.</translation>
    </message>
    <message>
        <source>Takes a shortest route around every wall.</source>
        <translation>Contorna qualquer parede pela rota mais curta.</translation>
    </message>
    <message>
        <source>Heads straight at the cat, and sticks behind walls.</source>
        <translation>Vai direto ao gato e empaca atrás das paredes.</translation>
    </message>
    <message>
        <source>Chasers</source>
        <translation>Perseguidores</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>A run that uses a hint, a rewind, slow speed or a change of settings is marked as assisted, and stays out of the high scores.</source>
        <translation>Uma partida com dica, volta no tempo, velocidade reduzida ou mudança de configurações é marcada como “com ajuda” e fica fora dos recordes.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>Segunda tecla</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>Restaurar tudo</translation>
    </message>
    <message>
        <source>Reduced motion: no gliding, no sparks</source>
        <translation>Menos movimento: sem deslizar, sem faíscas</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>This build has no sound.</source>
        <translation>Esta versão não tem som.</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>Aparência e som</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Usual options</source>
        <translation>Opções padrão</translation>
    </message>
    <message>
        <source>Highest level reached: %1</source>
        <translation>Maior nível alcançado: %1</translation>
    </message>
    <message>
        <source>Moves / par</source>
        <translation>Jogadas / mínimo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Settings for %1</source>
        <translation>Configurações: %1</translation>
    </message>
    <message>
        <source>Choose the chasers</source>
        <translation>Escolher os perseguidores</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Tamanho do tabuleiro</translation>
    </message>
    <message>
        <source>Start every game with this seed</source>
        <translation>Começar todo jogo com esta semente</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Pieces that the map places stay as it has them.</source>
        <translation>As peças definidas pelo mapa ficam como estão nele.</translation>
    </message>
    <message>
        <source>A change starts the level anew and marks this run as assisted.</source>
        <translation>Uma mudança reinicia o nível e marca a partida como “com ajuda”.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>arrives</source>
        <translation>chega</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>empaca</translation>
    </message>
    <message>
        <source>still going</source>
        <translation>a caminho</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solução</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Back to the drawing</source>
        <translation>Ao desenho</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Velocidade do jogo</translation>
    </message>
    <message>
        <source>The points are in one cell, so the line is empty.</source>
        <translation>Os pontos estão na mesma casa, então a linha é vazia.</translation>
    </message>
    <message>
        <source>Rounded, that is the cell %1.</source>
        <translation>Arredondando, é a casa %1.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Point 1 becomes wall too</source>
        <translation>Ponto 1 também vira parede</translation>
    </message>
    <message>
        <source>Turn the line into wall</source>
        <translation>Fazer da linha parede</translation>
    </message>
    <message>
        <source>k, the distance along the line</source>
        <translation>k, a distância ao longo da linha</translation>
    </message>
    <message>
        <source>Play this map in</source>
        <translation>Jogar este mapa em</translation>
    </message>
    <message>
        <source>Cancel the search</source>
        <translation>Cancelar a busca</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Unknown: the search was cancelled</source>
        <translation>Sem resposta: a busca foi cancelada</translation>
    </message>
    <message>
        <source>Out of the cat&apos;s reach, ringed in red: %1</source>
        <translation>Fora do alcance do gato, com círculo vermelho: %1</translation>
    </message>
    <message>
        <source>The puzzle can be solved. Par: %1</source>
        <translation>O desafio tem solução. Mínimo: %1</translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>O desafio não tem solução.</translation>
    </message>
    <message>
        <source>Unknown: the search reached its cap</source>
        <translation>Sem resposta: a busca atingiu o limite</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>High score: place %1</source>
        <translation>Recorde: %1º lugar</translation>
    </message>
    <message>
        <source>Your best on this puzzle</source>
        <translation>Seu recorde neste desafio</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Point 1</source>
        <translation>Ponto 1</translation>
    </message>
    <message>
        <source>Point 2</source>
        <translation>Ponto 2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peixes</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Tábuas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>This map has no exit, so there is nothing to solve</source>
        <translation>Este mapa não tem saída, então não há o que resolver</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Pontos: %1</translation>
    </message>
    <message>
        <source>You have won the game!</source>
        <translation>Você zerou o jogo!</translation>
    </message>
    <message>
        <source>Level %1 complete</source>
        <translation>Nível %1 concluído</translation>
    </message>
    <message>
        <source>Moves: %1 · Fewest possible: %2</source>
        <translation>Jogadas: %1 · Mínimo possível: %2</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Jogadas: %1</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfeito!</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resolvido</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>Pegaram você!</translation>
    </message>
    <message>
        <source>%1 takes the move back</source>
        <translation>%1 desfaz a jogada</translation>
    </message>
    <message>
        <source>Lives left: %1</source>
        <translation>Vidas restantes: %1</translation>
    </message>
    <message>
        <source>Out of time · Score: %1</source>
        <translation>Tempo esgotado · Pontos: %1</translation>
    </message>
    <message>
        <source>GAME OVER</source>
        <translation>FIM DE JOGO</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>The board lost the keyboard focus</source>
        <translation>O tabuleiro perdeu o foco do teclado</translation>
    </message>
    <message>
        <source>Only your mouth eats: face a rat, or run into it.</source>
        <translation>Só a sua boca come: fique de frente para o rato ou corra até ele.</translation>
    </message>
    <message>
        <source>A fence soon crumbles and returns its planks. Pen a rat in for extra points.</source>
        <translation>A cerca logo desaba e devolve as tábuas. Prenda um rato para ganhar mais pontos.</translation>
    </message>
    <message>
        <source>A chaser is near! Drag the mouse across its way to build a fence, or press %1 to drop one behind you.</source>
        <translation>Perseguidor por perto! Arraste o mouse no caminho dele para erguer uma cerca ou aperte %1 para deixar uma atrás de você.</translation>
    </message>
    <message>
        <source>You are faster than it is: hold a key down and keep moving.</source>
        <translation>Você é mais rápido que ele: segure uma tecla e não pare.</translation>
    </message>
    <message>
        <source>Wary rats flee when you come near. Drive them into a corner.</source>
        <translation>Ratos ariscos fogem quando você se aproxima. Encurrale-os num canto.</translation>
    </message>
    <message>
        <source>Quick catches in a row multiply your points.</source>
        <translation>Capturas rápidas em sequência multiplicam seus pontos.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápis</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Rat</source>
        <translation>Rato</translation>
    </message>
    <message>
        <source>Wary rat</source>
        <translation>Arisco</translation>
    </message>
    <message>
        <source>Chaser</source>
        <translation>Perseg.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Not while the game is paused</source>
        <translation>Não é possível com o jogo pausado</translation>
    </message>
    <message>
        <source>Press an arrow key to start.</source>
        <translation>Aperte uma seta para começar.</translation>
    </message>
    <message>
        <source>Press %1, %2, %3 or %4 to start.</source>
        <translation>Aperte %1, %2, %3 ou %4 para começar.</translation>
    </message>
    <message>
        <source>%1: new game · %2: same board again · %3: watch again · %4: start page</source>
        <translation>%1: novo jogo · %2: mesmo tabuleiro · %3: rever · %4: tela inicial</translation>
    </message>
    <message>
        <source>%1: go on · %2: watch again</source>
        <translation>%1: seguir · %2: rever</translation>
    </message>
    <message>
        <source>%1 or a move key: go on · %2: single step · %3: scrub back</source>
        <translation>%1 ou tecla de movimento: seguir · %2: um passo · %3: retroceder</translation>
    </message>
    <message>
        <source>Searching… %1 cancels.</source>
        <translation>Buscando… %1 cancela.</translation>
    </message>
    <message>
        <source>%1: go on · %2: same board again</source>
        <translation>%1: seguir · %2: mesmo tabuleiro</translation>
    </message>
    <message>
        <source>This can no longer be won: undo 1 move.</source>
        <translation>Não dá mais para vencer: desfaça 1 jogada.</translation>
    </message>
    <message>
        <source>This can no longer be won: undo %1 moves.</source>
        <translation>Não dá mais para vencer: desfaça %1 jogadas.</translation>
    </message>
    <message>
        <source>This map cannot be won.</source>
        <translation>Não dá para vencer neste mapa.</translation>
    </message>
    <message>
        <source>%1: undo · %2: watch again</source>
        <translation>%1: desfazer · %2: rever</translation>
    </message>
    <message>
        <source>This map has no exit: stay free for as long as you can. %1 waits a turn.</source>
        <translation>Este mapa não tem saída: fuja enquanto puder. %1 passa a vez.</translation>
    </message>
    <message>
        <source>Drag out a line, or move the brush and press %1 and %2. %3 turns the line into wall.</source>
        <translation>Arraste para traçar uma linha, ou mova o pincel e aperte %1 e %2. %3 transforma a linha em parede.</translation>
    </message>
    <message>
        <source>Click or drag on the board, or move the brush and press %1.</source>
        <translation>Clique ou arraste no tabuleiro, ou mova o pincel e aperte %1.</translation>
    </message>
    <message>
        <source>Every strategy races after a standing cat. Click another start, or press %1 to end.</source>
        <translation>Todas as estratégias correm até um gato parado. Clique em outra largada ou aperte %1 para encerrar.</translation>
    </message>
    <message>
        <source>Replay · %1: play on from here · %2: back to now</source>
        <translation>Replay · %1: jogar a partir daqui · %2: voltar ao presente</translation>
    </message>
    <message>
        <source>Looking back · %1: play on from here · %2: back to now</source>
        <translation>Revendo · %1: jogar a partir daqui · %2: voltar ao presente</translation>
    </message>
    <message>
        <source>It has caught the cat.</source>
        <translation>Ele pegou o gato.</translation>
    </message>
    <message>
        <source>A race needs its start and the cat on the floor</source>
        <translation>Numa corrida, a largada e o gato precisam estar em chão livre</translation>
    </message>
    <message>
        <source>The cat cannot get there</source>
        <translation>O gato não consegue chegar lá</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover para baixo</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Mover para a esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover para a direita</translation>
    </message>
    <message>
        <source>Drop a fence, wait a turn, or use the tool</source>
        <translation>Deixar uma cerca, esperar ou usar a ferramenta</translation>
    </message>
    <message>
        <source>Go on, or draw the line</source>
        <translation>Seguir ou traçar a linha</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Novo tabuleiro</translation>
    </message>
    <message>
        <source>Retry this board</source>
        <translation>Repetir este tabuleiro</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Mostrar a solução</translation>
    </message>
    <message>
        <source>Single step</source>
        <translation>Um passo</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Mais devagar</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Mais rápido</translation>
    </message>
    <message>
        <source>Scrub back</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Scrub forward</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Instant replay</source>
        <translation>Replay instantâneo</translation>
    </message>
    <message>
        <source>See the chase</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Rastros</translation>
    </message>
    <message>
        <source>Lines of sight</source>
        <translation>Linhas de visão</translation>
    </message>
    <message>
        <source>Targets and routes</source>
        <translation>Alvos e rotas</translation>
    </message>
    <message>
        <source>Distance heat map</source>
        <translation>Mapa de distâncias</translation>
    </message>
    <message>
        <source>Alarm zone and mouth</source>
        <translation>Zona de alerta e boca</translation>
    </message>
    <message>
        <source>Select the next chaser</source>
        <translation>Próximo perseguidor</translation>
    </message>
    <message>
        <source>Race the strategies</source>
        <translation>Corrida de estratégias</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>Próxima ferramenta</translation>
    </message>
    <message>
        <source>Resize the map…</source>
        <translation>Redimensionar o mapa…</translation>
    </message>
    <message>
        <source>Clear the map</source>
        <translation>Limpar o mapa</translation>
    </message>
    <message>
        <source>Edit this map</source>
        <translation>Editar este mapa</translation>
    </message>
    <message>
        <source>Play this map</source>
        <translation>Jogar este mapa</translation>
    </message>
    <message>
        <source>Open map…</source>
        <translation>Abrir mapa…</translation>
    </message>
    <message>
        <source>Save map</source>
        <translation>Salvar mapa</translation>
    </message>
    <message>
        <source>Save map as…</source>
        <translation>Salvar mapa como…</translation>
    </message>
    <message>
        <source>Export picture…</source>
        <translation>Exportar imagem…</translation>
    </message>
    <message>
        <source>Save game…</source>
        <translation>Salvar jogo…</translation>
    </message>
    <message>
        <source>Load game…</source>
        <translation>Carregar jogo…</translation>
    </message>
    <message>
        <source>Copy game code</source>
        <translation>Copiar código do jogo</translation>
    </message>
    <message>
        <source>Paste game code</source>
        <translation>Colar código do jogo</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Tabuleiro inteiro</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Sem som</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Game settings…</source>
        <translation>Configurar jogo…</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferências…</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Regras e teclas</translation>
    </message>
    <message>
        <source>About Gridchase</source>
        <translation>Sobre o Gridchase</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>%1 is the key for both “%2” and “%3”</source>
        <translation>%1 é a tecla de “%2” e também de “%3”</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Igual ao sistema</translation>
    </message>
    <message>
        <source>Where each chaser has been.</source>
        <translation>Por onde cada perseguidor passou.</translation>
    </message>
    <message>
        <source>Straight to the cat; dotted past a wall.</source>
        <translation>Reta até o gato; pontilhada após uma parede.</translation>
    </message>
    <message>
        <source>Route length to the cat, from near (red) to far (blue). Zoom in for numbers.</source>
        <translation>Distância até o gato pela rota, de perto (vermelho) a longe (azul). Amplie para ver os números.</translation>
    </message>
    <message>
        <source>Wary rats flee inside the frame. The filled cell is the mouth.</source>
        <translation>Ratos ariscos fogem dentro da moldura. A casa preenchida é a boca.</translation>
    </message>
    <message>
        <source>the disk is full or the folder is read-only</source>
        <translation>o disco está cheio ou a pasta é somente leitura</translation>
    </message>
    <message>
        <source>Follow the desktop</source>
        <translation>Igual à área de trabalho</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retrô</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Your drawing has not been saved. Save it?</source>
        <translation>Seu desenho não foi salvo. Deseja salvá-lo?</translation>
    </message>
    <message>
        <source>%1: pieces out of the cat&apos;s reach: %2</source>
        <translation>%1: peças fora do alcance do gato: %2</translation>
    </message>
    <message>
        <source>%1 (unsaved)</source>
        <translation>%1 (não salvo)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>Jo&amp;gada</translation>
    </message>
    <message>
        <source>&amp;Maps</source>
        <translation>&amp;Mapas</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arenas</translation>
    </message>
    <message>
        <source>V&amp;iew</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Configurações</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>%1 plays · %2 quits</source>
        <translation>%1: jogar · %2: sair</translation>
    </message>
    <message>
        <source>Continue drawing</source>
        <translation>Continuar o desenho</translation>
    </message>
    <message>
        <source>Continue %1, level %2</source>
        <translation>Continuar %1, nível %2</translation>
    </message>
    <message>
        <source>Copied %1. Paste it into Gridchase to get this board.</source>
        <translation>%1 copiado. Cole no Gridchase para abrir este tabuleiro.</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Jogos salvos</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 salvo</translation>
    </message>
    <message>
        <source>A cat on a grid, and chasers that show how they think.</source>
        <translation>Um gato numa grade e perseguidores que mostram como pensam.</translation>
    </message>
    <message>
        <source>The translations are model-translated.</source>
        <translation>As traduções foram feitas por um modelo de IA.</translation>
    </message>
    <message>
        <source>Eat every rat to win the level; only your mouth eats. Being caught costs one of your three lives. Drag with the mouse, or click two cells, to build a fence: it costs one plank a cell and gives them back when it crumbles. Quick catches in a row multiply the score, and a rat penned in by a fence counts triple.</source>
        <translation>Coma todos os ratos para vencer o nível; só a sua boca come. Um perseguidor tira uma das suas três vidas. Arraste o mouse ou clique em duas casas para erguer uma cerca: ela custa uma tábua por casa e as devolve quando desaba. Capturas rápidas em sequência multiplicam os pontos, e um rato preso por uma cerca vale o triplo.</translation>
    </message>
    <message>
        <source>Or click one, and read under the board why it takes its next step.</source>
        <translation>Ou clique em um e leia sob o tabuleiro o porquê do próximo passo dele.</translation>
    </message>
    <message>
        <source>Costs %1 of %2 planks</source>
        <translation>Custa %1 de %2 tábuas</translation>
    </message>
    <message>
        <source>it has no “version” line, or is not in UTF-8</source>
        <translation>não tem a linha “version” ou não está em UTF-8</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>To see how you were caught, press %1.</source>
        <translation>Para ver como você foi pego, aperte %1.</translation>
    </message>
    <message>
        <source>Type your name, then press Enter.</source>
        <translation>Digite seu nome e aperte Enter.</translation>
    </message>
    <message>
        <source>Your unsaved drawing has been recovered: choose Lines to go on with it.</source>
        <translation>Seu desenho não salvo foi recuperado: escolha Linhas para continuá-lo.</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>the disk is full, or the file has reached a limit on its size</source>
        <translation>o disco está cheio ou o arquivo atingiu um limite de tamanho</translation>
    </message>
    <message>
        <source>a “key: value” line belongs above the rows</source>
        <translation>uma linha “chave: valor” deve ficar acima das fileiras</translation>
    </message>
    <message>
        <source>only the first player is the cat; the others are taken as floor</source>
        <translation>só o primeiro jogador é o gato; os outros contam como chão</translation>
    </message>
    <message>
        <source>the unknown letter “%1” is taken as floor</source>
        <translation>a letra desconhecida “%1” conta como chão</translation>
    </message>
    <message>
        <source>the type “%1” is read as “octile”</source>
        <translation>o tipo “%1” é lido como “octile”</translation>
    </message>
    <message>
        <source>the height is given as %1, so the text from here on is left out</source>
        <translation>a altura informada é %1, então o texto daqui em diante é ignorado</translation>
    </message>
    <message>
        <source>it is from a newer Gridchase (format version %1; this one reads %2)</source>
        <translation>é de um Gridchase mais novo (formato versão %1; este lê a %2)</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>“%1” aparece duas vezes</translation>
    </message>
    <message>
        <source>the key</source>
        <translation>a chave</translation>
    </message>
    <message>
        <source>it needs revision %1 of the rules, from a newer Gridchase; this one has %2</source>
        <translation>precisa da revisão %1 das regras, de um Gridchase mais novo; este tem a %2</translation>
    </message>
    <message>
        <source>This map places its own rats</source>
        <translation>Este mapa posiciona os próprios ratos</translation>
    </message>
    <message>
        <source>a recording holds at most %1 hours of game time</source>
        <translation>uma gravação comporta no máximo %1 horas de jogo</translation>
    </message>
    <message>
        <source>a recording holds at most %1 inputs</source>
        <translation>uma gravação comporta no máximo %1 comandos</translation>
    </message>
    <message>
        <source>a recording holds at most %1 new boards and lives</source>
        <translation>uma gravação comporta no máximo %1 novos tabuleiros e vidas</translation>
    </message>
    <message>
        <source>the option</source>
        <translation>a opção</translation>
    </message>
    <message>
        <source>“%1” is not a command, or has the wrong arguments</source>
        <translation>“%1” não é um comando ou tem argumentos errados</translation>
    </message>
    <message>
        <source>“%1” has at most %2 characters</source>
        <translation>“%1” tem no máximo %2 caracteres</translation>
    </message>
    <message>
        <source>This map is to be solved without hints</source>
        <translation>Este mapa deve ser resolvido sem dicas</translation>
    </message>
    <message>
        <source>the recording is too long to watch; --headless can still check it</source>
        <translation>a gravação é longa demais para assistir; --headless ainda pode conferi-la</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Permitir dicas</translation>
    </message>
    <message>
        <source>Shown under the board as play begins</source>
        <translation>Aparece sob o tabuleiro no início do jogo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>%1. The recording ends here.</source>
        <translation>%1. A gravação termina aqui.</translation>
    </message>
    <message>
        <source>%1 holds what came before this. The recording ends here.</source>
        <translation>%1 guarda o que veio antes. A gravação termina aqui.</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>Nível anterior</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próximo nível</translation>
    </message>
    <message>
        <source>Map properties…</source>
        <translation>Propriedades do mapa…</translation>
    </message>
    <message>
        <source>Save this run as a recording…</source>
        <translation>Salvar esta partida como gravação…</translation>
    </message>
    <message>
        <source>Watch a recording…</source>
        <translation>Assistir a uma gravação…</translation>
    </message>
    <message>
        <source>Move or click</source>
        <translation>Mova ou clique</translation>
    </message>
    <message>
        <source>The recording ends here · %1: watch it again · %2: start page</source>
        <translation>A gravação termina aqui · %1: assistir de novo · %2: tela inicial</translation>
    </message>
    <message>
        <source>%1: pause</source>
        <translation>%1: pausar</translation>
    </message>
    <message>
        <source>%1: go on</source>
        <translation>%1: seguir</translation>
    </message>
    <message>
        <source>%1, %2: scrub</source>
        <translation>%1, %2: voltar, avançar</translation>
    </message>
    <message>
        <source>%1, %2: other levels</source>
        <translation>%1, %2: outros níveis</translation>
    </message>
    <message>
        <source>%1: why this step?</source>
        <translation>%1: por que este passo?</translation>
    </message>
    <message>
        <source>Put a cat on the map first</source>
        <translation>Coloque primeiro um gato no mapa</translation>
    </message>
    <message>
        <source>Recording · %1 of %2</source>
        <translation>Gravação · %1 de %2</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Gravação</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estratégia</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Sem escolha</translation>
    </message>
    <message>
        <source>Paint over a chaser to change its strategy.</source>
        <translation>Pinte sobre um perseguidor para mudar a estratégia dele.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriedades</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Gravações</translation>
    </message>
    <message>
        <source>%1 holds only the start of this run, which is longer than a recording can be</source>
        <translation>%1 guarda só o começo desta partida, que é mais longa do que uma gravação pode ser</translation>
    </message>
    <message>
        <source>Playing %1 through…</source>
        <translation>Processando %1…</translation>
    </message>
    <message>
        <source>%1: wait</source>
        <translation>%1: esperar</translation>
    </message>
    <message>
        <source>%1: undo</source>
        <translation>%1: desfazer</translation>
    </message>
    <message>
        <source>%1: hint</source>
        <translation>%1: dica</translation>
    </message>
    <message>
        <source>A game that is loaded from a file stays out too. Continue, on the start page, counts.</source>
        <translation>Um jogo carregado de um arquivo também fica de fora. Continuar, na tela inicial, vale.</translation>
    </message>
    <message>
        <source>That key only changes other keys, and cannot be used.</source>
        <translation>Essa tecla só modifica outras teclas e não pode ser usada.</translation>
    </message>
    <message>
        <source>%1, from level %2</source>
        <translation>%1, a partir do nível %2</translation>
    </message>
    <message>
        <source>Another Gridchase has taken over that game</source>
        <translation>Outro Gridchase assumiu esse jogo</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Sem ranking</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Outros jogos</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 já existe. Deseja substituí-lo?</translation>
    </message>
    <message>
        <source>Press %1 again to give up this game.</source>
        <translation>Pressione %1 de novo para desistir deste jogo.</translation>
    </message>
    <message>
        <source>Press %1 again if this run may stay out of the high scores.</source>
        <translation>Pressione %1 de novo se esta partida pode ficar fora dos recordes.</translation>
    </message>
    <message>
        <source>it has been changed or removed meanwhile</source>
        <translation>foi alterado ou removido nesse meio-tempo</translation>
    </message>
    <message>
        <source>From a save</source>
        <translation>De um jogo salvo</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Água</translation>
    </message>
    <message>
        <source>Cat flap</source>
        <translation>Portinha de gato</translation>
    </message>
    <message>
        <source>Rat gap</source>
        <translation>Fresta de rato</translation>
    </message>
    <message>
        <source>Gangway up</source>
        <translation>Passarela para cima</translation>
    </message>
    <message>
        <source>Gangway down</source>
        <translation>Passarela para baixo</translation>
    </message>
    <message>
        <source>Gangway left</source>
        <translation>Passarela para a esquerda</translation>
    </message>
    <message>
        <source>Gangway right</source>
        <translation>Passarela para a direita</translation>
    </message>
    <message>
        <source>a second bell; a map has at most one</source>
        <translation>um segundo sino; um mapa tem no máximo um</translation>
    </message>
    <message>
        <source>A map holds at most %1 each of holes, cheeses and catnip</source>
        <translation>Um mapa comporta no máximo %1 de cada: tocas, queijos e ervas-de-gato</translation>
    </message>
    <message>
        <source>Rat hole</source>
        <translation>Toca</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Queijo</translation>
    </message>
    <message>
        <source>Catnip</source>
        <translation>Erva-de-gato</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Sino</translation>
    </message>
    <message>
        <source>Gnawer</source>
        <translation>Roedor</translation>
    </message>
    <message>
        <source>Rat King</source>
        <translation>Rei dos Ratos</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cozinha</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Porão</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardim</translation>
    </message>
    <message>
        <source>Docks</source>
        <translation>Cais</translation>
    </message>
    <message>
        <source>Rooftops</source>
        <translation>Telhados</translation>
    </message>
    <message>
        <source>%1 is played on boards of up to %2 cells a side</source>
        <translation>%1 é jogado em tabuleiros de até %2 casas de lado</translation>
    </message>
    <message>
        <source>there is no room around the cat for cheese, a hole and the chasers</source>
        <translation>não há espaço em volta do gato para o queijo, uma toca e os perseguidores</translation>
    </message>
    <message>
        <source>Roundup</source>
        <translation>Cerco</translation>
    </message>
    <message>
        <source>Read the wave, close the pen, run in and feast.</source>
        <translation>Leia a onda, feche o cercado, entre e faça a festa.</translation>
    </message>
    <message>
        <source>Rats come in waves to carry off your cheese; outlast them with some left. Drag with the mouse to build a fence. Shut rats into a small space that has no hole, hop in and feast: a pen of n pays 100 × n². A loose rat pays little and fills your mouth for a moment. Eating earns planks. Catnip turns the tables; the bell doubles your points and hurries the chasers. Two can play together: one runs with the keys while the other builds with the mouse.</source>
        <translation>Os ratos vêm em ondas para levar seu queijo; resista até o fim sem perder tudo. Arraste o mouse para construir uma cerca. Prenda os ratos num espaço pequeno e sem toca, pule para dentro e faça a festa: um cercado com n vale 100 × n². Um rato solto vale pouco e enche sua boca por um instante. Comer rende tábuas. A erva-de-gato vira o jogo; o sino dobra seus pontos e apressa os perseguidores. Dá para jogar em dupla: um corre com as teclas enquanto o outro constrói com o mouse.</translation>
    </message>
    <message>
        <source>Today&apos;s board</source>
        <translation>Desafio do dia</translation>
    </message>
    <message>
        <source>Three minutes of Roundup, the same for everyone today.</source>
        <translation>Três minutos de Cerco, iguais para todos hoje.</translation>
    </message>
    <message>
        <source>Roundup on a board that the date decides. Keep some cheese for three minutes, and score all you can: the sooner a wave is eaten, the sooner the next one comes. Each day has its own high scores.</source>
        <translation>Cerco num tabuleiro definido pela data. Guarde algum queijo por três minutos e pontue o que puder: quanto antes uma onda é comida, mais cedo vem a próxima. Cada dia tem seus próprios recordes.</translation>
    </message>
    <message>
        <source>No planks left: eat a rat, or wait a moment</source>
        <translation>Acabaram as tábuas: coma um rato ou espere um pouco</translation>
    </message>
    <message>
        <source>no rat could carry the cheese at %1 to a hole</source>
        <translation>nenhum rato conseguiria levar o queijo em %1 até uma toca</translation>
    </message>
    <message>
        <source>the rats of the hole at %1 cannot get to any cheese</source>
        <translation>os ratos da toca em %1 não chegam a nenhum queijo</translation>
    </message>
    <message>
        <source>Stitch the spider climbs over fences</source>
        <translation>Fiapo, a aranha, escala as cercas</translation>
    </message>
    <message>
        <source>Wisp the ghost drifts through fences, slowly</source>
        <translation>Névoa, o fantasma, atravessa as cercas devagar</translation>
    </message>
    <message>
        <source>Cuts off the cat&apos;s ways out, while the nearest closes in.</source>
        <translation>Fecha as saídas do gato, enquanto o mais próximo avança.</translation>
    </message>
    <message>
        <source>Sly the fox goes round fences, and hunts in a pack</source>
        <translation>Ladina, a raposa, contorna as cercas e caça em bando</translation>
    </message>
    <message>
        <source>Bruno the hound chews through fences</source>
        <translation>Bruno, o cão, rói as cercas</translation>
    </message>
    <message>
        <source>Blink the eye is blinded by a fence</source>
        <translation>Pisca, o olho, fica cego atrás de uma cerca</translation>
    </message>
    <message>
        <source>The cat is wild with catnip, so it runs away.</source>
        <translation>O gato está doido de erva-de-gato, então ele foge.</translation>
    </message>
    <message>
        <source>A fence hides the cat from it, so it stays.</source>
        <translation>Uma cerca esconde o gato, então ele fica parado.</translation>
    </message>
    <message>
        <source>It is dazed, and does no harm until it comes round.</source>
        <translation>Está atordoado, e não faz mal até se recuperar.</translation>
    </message>
    <message>
        <source>In Roundup, %1.</source>
        <translation>No Cerco, %1.</translation>
    </message>
    <message>
        <source>In Roundup, %1 and %2 place the two ends of a fence at the cat. To place them elsewhere, hold Shift and aim with the move keys.</source>
        <translation>No Cerco, %1 e %2 põem as duas pontas de uma cerca onde o gato está. Para pô-las em outro lugar, segure Shift e mire com as teclas de movimento.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Ondas</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>%1 gives the usual waves, and %2 doubles them.</source>
        <translation>%1 dá as ondas normais, e %2 as dobra.</translation>
    </message>
    <message>
        <source>Put point 1 of a line or fence</source>
        <translation>Pôr o ponto 1 da linha ou cerca</translation>
    </message>
    <message>
        <source>Put point 2 of a line or fence</source>
        <translation>Pôr o ponto 2 da linha ou cerca</translation>
    </message>
    <message>
        <source>The cheese is gone!</source>
        <translation>O queijo acabou!</translation>
    </message>
    <message>
        <source>Penned! Hop over your fence and feast, before it falls.</source>
        <translation>Cercados! Pule sua cerca e faça a festa antes que ela caia.</translation>
    </message>
    <message>
        <source>A loose rat fills your mouth for a moment. Rats in a pen go down at once, and pay far more.</source>
        <translation>Um rato solto enche sua boca por um instante. Os do cercado descem na hora e valem muito mais.</translation>
    </message>
    <message>
        <source>That wedge is lost. Catch a thief before it gets home!</source>
        <translation>Esse pedaço se foi. Pegue o ladrão antes que ele chegue à toca!</translation>
    </message>
    <message>
        <source>Catnip! Bowl the chasers over, and eat as fast as you like.</source>
        <translation>Erva-de-gato! Derrube os perseguidores e coma tão rápido quanto quiser.</translation>
    </message>
    <message>
        <source>The bell doubles your points, but the chasers hear it and hurry.</source>
        <translation>O sino dobra seus pontos, mas os perseguidores o ouvem e se apressam.</translation>
    </message>
    <message>
        <source>Without the mouse: %1 drops a fence behind you, and %2 and %3 place the ends of a line.</source>
        <translation>Sem o mouse: %1 solta uma cerca atrás de você, e %2 e %3 põem as pontas de uma linha.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Keep all the cheese</source>
        <translation>Guarde todo o queijo</translation>
    </message>
    <message>
        <source>Catches</source>
        <translation>Capturas</translation>
    </message>
    <message>
        <source>Cheese left</source>
        <translation>Queijo restante</translation>
    </message>
    <message>
        <source>You held out!</source>
        <translation>Você resistiu!</translation>
    </message>
    <message>
        <source>The Rat King is overthrown!</source>
        <translation>O Rei dos Ratos caiu!</translation>
    </message>
    <message>
        <source>From the kitchen to the rooftops, the cheese is safe. The end.
Go on, and every board from here is a new one.</source>
        <translation>Da cozinha aos telhados, o queijo está a salvo. Fim.
Continue, e daqui em diante todo tabuleiro é novo.</translation>
    </message>
    <message>
        <source>It can be played in Roundup.</source>
        <translation>Pode ser jogado no Cerco.</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Sequência %1</translation>
    </message>
    <message>
        <source>Its way if the cat stood still. A ring is its target, a cross is where it sticks. Against a pack, the cells that the cat can reach first are tinted.</source>
        <translation>O caminho dele se o gato ficasse parado. O anel é o alvo; a cruz, onde ele empaca. Contra um bando, as casas a que o gato chega primeiro ficam coloridas.</translation>
    </message>
    <message>
        <source>Empty pen</source>
        <translation>Cercado vazio</translation>
    </message>
    <message>
        <source>Pen of %1: +%2</source>
        <translation>Cercado com %1: +%2</translation>
    </message>
    <message>
        <source>The Pantry</source>
        <translation>A despensa</translation>
    </message>
    <message>
        <source>Let the rats run into the pantry, then drag a fence across its door.</source>
        <translation>Deixe os ratos entrarem na despensa e arraste uma cerca de um lado a outro da porta.</translation>
    </message>
    <message>
        <source>The Long Hall</source>
        <translation>O corredor comprido</translation>
    </message>
    <message>
        <source>Round the Table</source>
        <translation>Em volta da mesa</translation>
    </message>
    <message>
        <source>Rats go round a fence, so one line sends them the long way.</source>
        <translation>Os ratos contornam a cerca, então uma linha os manda pelo caminho mais longo.</translation>
    </message>
    <message>
        <source>Bruno&apos;s Bowl</source>
        <translation>A tigela do Bruno</translation>
    </message>
    <message>
        <source>Bruno chews through any fence, so lead him away from your pens.</source>
        <translation>Bruno rói qualquer cerca, então leve-o para longe dos seus cercados.</translation>
    </message>
    <message>
        <source>Dinner Rush</source>
        <translation>Hora do jantar</translation>
    </message>
    <message>
        <source>Sharp Teeth</source>
        <translation>Dentes afiados</translation>
    </message>
    <message>
        <source>Gnawers bite their way out. Be at the pen before you shut it.</source>
        <translation>Os roedores abrem caminho a dentadas. Esteja junto do cercado antes de fechá-lo.</translation>
    </message>
    <message>
        <source>Barrel Rows</source>
        <translation>Fileiras de barris</translation>
    </message>
    <message>
        <source>Narrow rows take few planks, but mind the gaps between the barrels.</source>
        <translation>Fileiras estreitas gastam poucas tábuas, mas cuidado com os vãos entre os barris.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>A cripta</translation>
    </message>
    <message>
        <source>Four doors, and a ghost that no fence will stop.</source>
        <translation>Quatro portas, e um fantasma que nenhuma cerca detém.</translation>
    </message>
    <message>
        <source>Bad Company</source>
        <translation>Más companhias</translation>
    </message>
    <message>
        <source>A gnawer lets the others out with it, so eat the gnawers first.</source>
        <translation>Um roedor solta os outros junto, então coma os roedores primeiro.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encruzilhada</translation>
    </message>
    <message>
        <source>The Cat Flap</source>
        <translation>A portinha do gato</translation>
    </message>
    <message>
        <source>Only you fit through a flap. Let everyone else go round.</source>
        <translation>Só você passa pela portinha. Os outros que deem a volta.</translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation>Canteiros</translation>
    </message>
    <message>
        <source>Only rats fit through a gap, and one plank is enough to stop it up.</source>
        <translation>Só os ratos passam por uma fresta, e basta uma tábua para tapá-la.</translation>
    </message>
    <message>
        <source>The Hedge Maze</source>
        <translation>O labirinto de sebes</translation>
    </message>
    <message>
        <source>Stitch climbs your fences, and waits where you are going.</source>
        <translation>Fiapo escala suas cercas e espera onde você vai passar.</translation>
    </message>
    <message>
        <source>Skittish</source>
        <translation>Assustadiços</translation>
    </message>
    <message>
        <source>Wary rats shy away from afar. Keep your distance until the pen is shut.</source>
        <translation>Ratos ariscos se assustam de longe. Mantenha distância até fechar o cercado.</translation>
    </message>
    <message>
        <source>Garden Party</source>
        <translation>Festa no jardim</translation>
    </message>
    <message>
        <source>Every kind of rat is invited, and each comes by its own path.</source>
        <translation>Todo tipo de rato foi convidado, e cada um vem por seu caminho.</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>Sem volta</translation>
    </message>
    <message>
        <source>A gangway runs one way, so one fence at the far end makes a pen.</source>
        <translation>A passarela é de mão única, então uma cerca na outra ponta já faz um cercado.</translation>
    </message>
    <message>
        <source>Round Trip</source>
        <translation>Ida e volta</translation>
    </message>
    <message>
        <source>They come by one pier and leave by another. Catch them either way.</source>
        <translation>Eles vêm por um píer e saem por outro. Pegue-os na ida ou na volta.</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>No chaser sets foot on a gangway. Use them to get away.</source>
        <translation>Nenhum perseguidor pisa numa passarela. Use-as para escapar.</translation>
    </message>
    <message>
        <source>Two Ships</source>
        <translation>Dois navios</translation>
    </message>
    <message>
        <source>Both ships fill at once. Can you empty one before the other breaks open?</source>
        <translation>Os dois navios se enchem juntos. Dá para esvaziar um antes que o outro se abra?</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Maré alta</translation>
    </message>
    <message>
        <source>The gangways run clockwise, and all other ways meet on one bridge.</source>
        <translation>As passarelas giram no sentido horário, e todos os outros caminhos passam por uma ponte.</translation>
    </message>
    <message>
        <source>The Pack</source>
        <translation>O bando</translation>
    </message>
    <message>
        <source>The foxes cut off your ways out. A fence makes them go round.</source>
        <translation>As raposas fecham suas saídas. Uma cerca as obriga a dar a volta.</translation>
    </message>
    <message>
        <source>The Rat King</source>
        <translation>O Rei dos Ratos</translation>
    </message>
    <message>
        <source>He takes a whole cheese, and only a pen will hold him.</source>
        <translation>Ele leva um queijo inteiro, e só um cercado o segura.</translation>
    </message>
    <message>
        <source>Chimney Pots</source>
        <translation>Chaminés</translation>
    </message>
    <message>
        <source>No wall runs far up here. Fence from stack to stack.</source>
        <translation>Aqui em cima nenhum muro vai longe. Cerque de chaminé em chaminé.</translation>
    </message>
    <message>
        <source>The Royal Guard</source>
        <translation>A guarda real</translation>
    </message>
    <message>
        <source>Gnawers march with the King, to bite him free.</source>
        <translation>Roedores marcham com o Rei, para soltá-lo a dentadas.</translation>
    </message>
    <message>
        <source>The Coronation</source>
        <translation>A coroação</translation>
    </message>
    <message>
        <source>Every rat in town is coming, and the King with them.</source>
        <translation>Todos os ratos da cidade estão vindo, e o Rei com eles.</translation>
    </message>
    <message>
        <source>Puzzle book</source>
        <translation>Livro de desafios</translation>
    </message>
    <message>
        <source>By Sight</source>
        <translation>Pela visão</translation>
    </message>
    <message>
        <source>Other Minds</source>
        <translation>Outras cabeças</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Companhia</translation>
    </message>
    <message>
        <source>Flaps and Gangways</source>
        <translation>Portinhas e passarelas</translation>
    </message>
    <message>
        <source>No planks left: undo takes one back</source>
        <translation>Acabaram as tábuas: desfazer devolve uma</translation>
    </message>
    <message>
        <source>A plank goes on one free cell beside the cat</source>
        <translation>A tábua vai em uma casa livre ao lado do gato</translation>
    </message>
    <message>
        <source>Reach the exit. After each of your moves every chaser takes one step; waiting, or walking into a wall, spends a turn too. The direct way rarely works, so lure the chasers behind walls. Par is the fewest moves that win, and undo is unlimited. Some puzzles have fish, which must all be eaten first, or planks: laying one beside the cat takes a turn, and it stays.</source>
        <translation>Chegue à saída. Após cada jogada sua, cada perseguidor dá um passo; esperar ou andar contra uma parede também gasta a vez. O caminho direto raramente funciona, então atraia os perseguidores para trás das paredes. O mínimo é o menor número de jogadas para vencer, e você pode desfazer à vontade. Alguns desafios têm peixes, que devem ser todos comidos antes, ou tábuas: pôr uma ao lado do gato gasta a vez, e ela fica lá.</translation>
    </message>
    <message>
        <source>It aims ahead of the cat, to cut it off.</source>
        <translation>Mira à frente do gato, para cortar seu caminho.</translation>
    </message>
    <message>
        <source>B is %1 ahead of the cat; the shortest way there is %2 long and starts with A.</source>
        <translation>B fica %1 à frente do gato; o caminho mais curto até lá mede %2 e começa em A.</translation>
    </message>
    <message>
        <source>The cat faces a wall, so it aims at the cat itself.</source>
        <translation>O gato está de frente para uma parede, então ele mira o próprio gato.</translation>
    </message>
    <message>
        <source>The shortest way is %1 long and starts with A.</source>
        <translation>O caminho mais curto mede %1 e começa em A.</translation>
    </message>
    <message>
        <source>The cat is near, so it pounces.</source>
        <translation>O gato está perto, então ele dá o bote.</translation>
    </message>
    <message>
        <source>The shortest way is %1 long, within its pounce of %2, and starts with A.</source>
        <translation>O caminho mais curto mede %1, dentro do seu bote de %2, e começa em A.</translation>
    </message>
    <message>
        <source>The cat is %1 across and %2 up or down.</source>
        <translation>O gato está a %1 na horizontal e %2 na vertical.</translation>
    </message>
    <message>
        <source>It is stuck, since no step toward the cat is open.</source>
        <translation>Está preso, pois nenhum passo em direção ao gato está livre.</translation>
    </message>
    <message>
        <source>It steps to A.</source>
        <translation>Ele vai para A.</translation>
    </message>
    <message>
        <source>It goes across first.</source>
        <translation>Anda primeiro para o lado.</translation>
    </message>
    <message>
        <source>It is in the cat&apos;s column, so it goes up or down.</source>
        <translation>Está na coluna do gato, então sobe ou desce.</translation>
    </message>
    <message>
        <source>The way across is blocked, so it goes up or down.</source>
        <translation>O passo para o lado está bloqueado, então sobe ou desce.</translation>
    </message>
    <message>
        <source>It is the nearest of the pack, so it closes in.</source>
        <translation>É o mais próximo do bando, então avança.</translation>
    </message>
    <message>
        <source>It guards a way out while another closes in.</source>
        <translation>Vigia uma saída enquanto outro avança.</translation>
    </message>
    <message>
        <source>The cat can reach %1 cells first, and no step would leave it fewer.</source>
        <translation>O gato chega primeiro a %1 casas, e nenhum passo o deixaria com menos.</translation>
    </message>
    <message>
        <source>It cuts off the cat&apos;s ways out while another closes in.</source>
        <translation>Fecha as saídas do gato enquanto outro avança.</translation>
    </message>
    <message>
        <source>The cat can reach %1 cells first; the step to A leaves it %2, the fewest.</source>
        <translation>O gato chega primeiro a %1 casas; o passo para A o deixa com %2, o mínimo.</translation>
    </message>
    <message>
        <source>It takes the shortest way to the cat.</source>
        <translation>Segue o caminho mais curto até o gato.</translation>
    </message>
    <message>
        <source>That way is %1 long, and the step to A leaves %2.</source>
        <translation>Esse caminho mede %1, e após o passo para A faltam %2.</translation>
    </message>
    <message>
        <source>No way leads to the cat, so it goes by sight.</source>
        <translation>Nenhum caminho leva ao gato, então ele se guia pela visão.</translation>
    </message>
    <message>
        <source>It heads straight at the cat.</source>
        <translation>Vai direto para o gato.</translation>
    </message>
    <message>
        <source>The cat is %1 away; one cell along that line is %2 across and %3 up or down, which rounds to A.</source>
        <translation>O gato está a %1; uma casa nessa linha dá %2 na horizontal e %3 na vertical, o que arredonda para A.</translation>
    </message>
    <message>
        <source>Something is in its way, so it slides along.</source>
        <translation>Há algo no caminho, então ele desliza ao lado.</translation>
    </message>
    <message>
        <source>The straight step to B is blocked; A is the open neighbour nearest the cat, %1 away instead of %2.</source>
        <translation>O passo reto para B está bloqueado; A é a casa vizinha livre mais perto do gato, a %1 em vez de %2.</translation>
    </message>
    <message>
        <source>It is stuck, since it never steps away from the cat.</source>
        <translation>Está preso, pois nunca se afasta do gato.</translation>
    </message>
    <message>
        <source>The straight step to A is blocked, and no open neighbour is nearer the cat than %1.</source>
        <translation>O passo reto para A está bloqueado, e nenhuma casa vizinha livre fica a menos de %1 do gato.</translation>
    </message>
    <message>
        <source>In a puzzle, point at a move to see how the chasers would answer it. Shift with a move key, or a right click, lays a plank.</source>
        <translation>Em um desafio, aponte para uma jogada para ver como os perseguidores responderiam. Shift com uma tecla de movimento, ou o clique direito, põe uma tábua.</translation>
    </message>
    <message>
        <source>Every fish must be eaten</source>
        <translation>Todos os peixes devem ser comidos</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Padrões</translation>
    </message>
    <message>
        <source>Rats: %1</source>
        <translation>Ratos: %1</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>Desde o nível %1</translation>
    </message>
    <message>
        <source>Planks: %1</source>
        <translation>Tábuas: %1</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semente %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Recorde %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nível %1</translation>
    </message>
    <message>
        <source>Level %1 reached</source>
        <translation>Chegou ao nível %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Próximo: %1</translation>
    </message>
    <message>
        <source>Continue “%1”</source>
        <translation>Continuar “%1”</translation>
    </message>
    <message>
        <source>Continue the board of %1</source>
        <translation>Continuar o tabuleiro de %1</translation>
    </message>
    <message>
        <source>%1 levels</source>
        <translation>%1 níveis</translation>
    </message>
    <message>
        <source>%1 puzzles</source>
        <translation>%1 desafios</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 de %2 estrelas</translation>
    </message>
    <message>
        <source>%1 of %2 solved · %3 gold</source>
        <translation>Resolvidos: %1 de %2 · ouro: %3</translation>
    </message>
    <message>
        <source>Next: level %1</source>
        <translation>Próximo: nível %1</translation>
    </message>
    <message>
        <source>Continue level %1</source>
        <translation>Continuar nível %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Mín. %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vencido</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Tela inicial</translation>
    </message>
    <message>
        <source>Next to improve</source>
        <translation>Próximo a melhorar</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Próximo a resolver</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Todos os desafios</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Todos os níveis</translation>
    </message>
    <message>
        <source>Leave the board</source>
        <translation>Sair do tabuleiro</translation>
    </message>
    <message>
        <source>Always show the timeline</source>
        <translation>Sempre mostrar a linha do tempo</translation>
    </message>
    <message>
        <source>Lay a plank with the next move</source>
        <translation>Pôr uma tábua na próxima jogada</translation>
    </message>
    <message>
        <source>Levels of Roundup</source>
        <translation>Níveis do Cerco</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>Solved in par</source>
        <translation>Resolvido no mínimo</translation>
    </message>
    <message>
        <source>Solved in more moves</source>
        <translation>Resolvido em mais jogadas</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Resolvido com ajuda</translation>
    </message>
    <message>
        <source>Still to solve</source>
        <translation>Ainda por resolver</translation>
    </message>
    <message>
        <source>Your gold medal stands.</source>
        <translation>Sua medalha de ouro continua valendo.</translation>
    </message>
    <message>
        <source>From tomorrow you can try for gold.</source>
        <translation>A partir de amanhã você pode tentar o ouro.</translation>
    </message>
    <message>
        <source>Drag the mouse to build a fence, or press %1 to drop one behind you.</source>
        <translation>Arraste o mouse para construir uma cerca, ou pressione %1 para soltar uma atrás de você.</translation>
    </message>
    <message>
        <source>Shift+move or right click: plank</source>
        <translation>Shift+mover ou clique direito: tábua</translation>
    </message>
    <message>
        <source>A new chaser! %1</source>
        <translation>Novo perseguidor! %1</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Tábua</translation>
    </message>
    <message>
        <source>Click a free cell beside the cat, or press a move key.</source>
        <translation>Clique em uma casa livre ao lado do gato, ou pressione uma tecla de movimento.</translation>
    </message>
    <message>
        <source>How the line is worked out</source>
        <translation>Como a linha é calculada</translation>
    </message>
    <message>
        <source>A puzzle needs a cat, a chaser, and an exit or fish as its goal.</source>
        <translation>Um desafio precisa de um gato, um perseguidor e, como objetivo, uma saída ou peixes.</translation>
    </message>
    <message>
        <source>The puzzle can be solved in %1 moves, and perhaps in fewer.</source>
        <translation>O desafio tem solução em %1 jogadas, e talvez em menos.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Arquivos recentes</translation>
    </message>
    <message>
        <source>The Back Door</source>
        <translation>A porta dos fundos</translation>
    </message>
    <message>
        <source>Draw both out by the front, and come in by the flap.</source>
        <translation>Atraia os dois pela frente e entre pela portinha.</translation>
    </message>
    <message>
        <source>The Last Bite</source>
        <translation>A última mordida</translation>
    </message>
    <message>
        <source>The last fish wins at once, so save the one in the dead end.</source>
        <translation>O último peixe vence na hora, então deixe para o fim o do beco.</translation>
    </message>
    <message>
        <source>Face the Wall</source>
        <translation>De cara na parede</translation>
    </message>
    <message>
        <source>Walking into a wall turns you, and an ambusher believes the way you face.</source>
        <translation>Andar contra uma parede vira você, e quem arma emboscada acredita no lado para onde você olha.</translation>
    </message>
    <message>
        <source>Shut In</source>
        <translation>Trancado</translation>
    </message>
    <message>
        <source>A chaser with no route to you goes by sight, and can then be lured aside.</source>
        <translation>Um perseguidor sem caminho até você se guia pela visão, e então pode ser atraído para o lado.</translation>
    </message>
    <message>
        <source>The Carpenter</source>
        <translation>O carpinteiro</translation>
    </message>
    <message>
        <source>One plank makes the loop longer, and the other closes it behind you.</source>
        <translation>Uma tábua alonga a volta, e a outra a fecha atrás de você.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>Encurralado</translation>
    </message>
    <message>
        <source>One fish lures you into a corner, and only a plank gets you out again.</source>
        <translation>Um peixe atrai você para um canto, e só uma tábua o tira de lá.</translation>
    </message>
    <message>
        <source>Cutting Corners</source>
        <translation>Cortando caminho</translation>
    </message>
    <message>
        <source>It gains on you whenever it can cut a corner, so make your turns round walls.</source>
        <translation>Ele se aproxima sempre que pode cortar caminho, então faça as curvas em volta das paredes.</translation>
    </message>
    <message>
        <source>The Courtyard</source>
        <translation>O pátio</translation>
    </message>
    <message>
        <source>Bring all three out by one side of the courtyard, then go in by the other.</source>
        <translation>Traga os três para fora por um lado do pátio e entre pelo outro.</translation>
    </message>
    <message>
        <source>The Long Road</source>
        <translation>O caminho longo</translation>
    </message>
    <message>
        <source>Stand facing the long way round, and the ambusher will leave its post to take it.</source>
        <translation>Fique de frente para a volta longa, e quem arma a emboscada deixará o posto para segui-la.</translation>
    </message>
    <message>
        <source>Divide and Rule</source>
        <translation>Dividir para reinar</translation>
    </message>
    <message>
        <source>Shut one away, and the other is no longer a pack.</source>
        <translation>Isole um, e o outro deixa de ser um bando.</translation>
    </message>
    <message>
        <source>Shut the Door</source>
        <translation>Feche a porta</translation>
    </message>
    <message>
        <source>Let it follow you in, then close the way behind you and leave it the long way back.</source>
        <translation>Deixe-o seguir você, feche a passagem atrás de si e deixe para ele a volta longa.</translation>
    </message>
    <message>
        <source>Double Back</source>
        <translation>Meia-volta</translation>
    </message>
    <message>
        <source>It always takes the shorter side, so let it choose one and then use the other.</source>
        <translation>Ele sempre vai pelo lado mais curto, então deixe-o escolher um e use o outro.</translation>
    </message>
    <message>
        <source>One Each</source>
        <translation>Uma para cada</translation>
    </message>
    <message>
        <source>One plank sends the first chaser the long way, and the other keeps out its partner.</source>
        <translation>Uma tábua manda o primeiro pela volta longa, e a outra barra o parceiro.</translation>
    </message>
    <message>
        <source>Not Yet</source>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>Until the fish is eaten the exit is plain floor, so run right over it.</source>
        <translation>Até o peixe ser comido, a saída é só chão, então passe por cima dela.</translation>
    </message>
    <message>
        <source>The Empty Room</source>
        <translation>A sala vazia</translation>
    </message>
    <message>
        <source>There is nothing here to run round until you build it.</source>
        <translation>Aqui não há nada para contornar até que você o construa.</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Vem cá</translation>
    </message>
    <message>
        <source>Draw it away from the exit first, and only then lead it round the far pillar.</source>
        <translation>Afaste-o da saída primeiro, e só então leve-o em volta do pilar distante.</translation>
    </message>
    <message>
        <source>Single File</source>
        <translation>Fila indiana</translation>
    </message>
    <message>
        <source>Two chasers in a line behind you are no worse than one.</source>
        <translation>Dois perseguidores em fila atrás de você não são piores que um.</translation>
    </message>
    <message>
        <source>The Great Escape</source>
        <translation>A grande fuga</translation>
    </message>
    <message>
        <source>Close the middle way, gather the pack on the far side, and run for the fish.</source>
        <translation>Feche o caminho do meio, junte o bando do outro lado e corra para o peixe.</translation>
    </message>
    <message>
        <source>The Flanker</source>
        <translation>Pelo flanco</translation>
    </message>
    <message>
        <source>One of a pack chases and the other cuts you off, even if it must leave the exit.</source>
        <translation>Um do bando persegue e o outro corta seu caminho, mesmo que precise deixar a saída.</translation>
    </message>
    <message>
        <source>Only you fit through a flap, so let the chaser come round to you and then go back.</source>
        <translation>Só você passa pela portinha, então deixe o perseguidor dar a volta até você e depois retorne.</translation>
    </message>
    <message>
        <source>The Extension</source>
        <translation>O puxadinho</translation>
    </message>
    <message>
        <source>Make a wall one cell longer, and it must follow you instead of cutting you off.</source>
        <translation>Alongue uma parede em uma casa, e ele terá de seguir você em vez de cortar seu caminho.</translation>
    </message>
    <message>
        <source>Marking Time</source>
        <translation>Marcando passo</translation>
    </message>
    <message>
        <source>Step to and fro to keep one at bay until the other arrives, then slip through the flap.</source>
        <translation>Vá e volte para segurar um até o outro chegar, e então escape pela portinha.</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>Um passo atrás</translation>
    </message>
    <message>
        <source>A step away from the exit draws the chaser out of your way.</source>
        <translation>Um passo para longe da saída tira o perseguidor do seu caminho.</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>Mão única</translation>
    </message>
    <message>
        <source>The gangway leads only one way, so take the chaser round to where it begins.</source>
        <translation>A passarela só vai em um sentido, então leve o perseguidor até onde ela começa.</translation>
    </message>
    <message>
        <source>One at a Time</source>
        <translation>Um de cada vez</translation>
    </message>
    <message>
        <source>Leave one in the dead end before you deal with the other.</source>
        <translation>Deixe um no beco antes de cuidar do outro.</translation>
    </message>
    <message>
        <source>The Pincer</source>
        <translation>A pinça</translation>
    </message>
    <message>
        <source>One follows and one comes to meet you, and the plank is for the second.</source>
        <translation>Um segue e o outro vem ao seu encontro, e a tábua é para o segundo.</translation>
    </message>
    <message>
        <source>The First Plank</source>
        <translation>A primeira tábua</translation>
    </message>
    <message>
        <source>Lay a plank in its way, and slip past while it is stuck behind it.</source>
        <translation>Ponha uma tábua no caminho dele e passe enquanto ele está preso atrás dela.</translation>
    </message>
    <message>
        <source>The Roadblock</source>
        <translation>O bloqueio</translation>
    </message>
    <message>
        <source>One is stuck already, and a plank will send the other round the wrong way.</source>
        <translation>Um já está preso, e uma tábua mandará o outro pelo lado errado.</translation>
    </message>
    <message>
        <source>Second Helping</source>
        <translation>Repetindo o prato</translation>
    </message>
    <message>
        <source>Take what is safe on the first lap, and come round again for the rest.</source>
        <translation>Pegue o que for seguro na primeira volta e passe de novo para o resto.</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>De lado</translation>
    </message>
    <message>
        <source>Cross the gangway sideways to draw the chaser down, then plank its way back up.</source>
        <translation>Cruze a passarela de lado para atrair o perseguidor para baixo, e barre a volta dele com uma tábua.</translation>
    </message>
    <message>
        <source>A Table for One</source>
        <translation>Mesa para um</translation>
    </message>
    <message>
        <source>Get it stuck below the pillar, and you can start your meal in peace.</source>
        <translation>Deixe-o preso abaixo do pilar, e você começa sua refeição em paz.</translation>
    </message>
    <message>
        <source>Buying Time</source>
        <translation>Ganhando tempo</translation>
    </message>
    <message>
        <source>Going in and out of a dead end takes a long lead, and a plank can buy it.</source>
        <translation>Entrar e sair de um beco exige boa dianteira, e uma tábua pode garanti-la.</translation>
    </message>
    <message>
        <source>Upstairs</source>
        <translation>Andar de cima</translation>
    </message>
    <message>
        <source>Coax it up one row, and it will run beside you instead of into you.</source>
        <translation>Faça-o subir uma linha, e ele correrá ao seu lado em vez de vir contra você.</translation>
    </message>
    <message>
        <source>A Motley Crew</source>
        <translation>Turma variada</translation>
    </message>
    <message>
        <source>Draw all three round the foot of the wall, and none is left to cut you off.</source>
        <translation>Atraia os três em volta do pé da parede, e não sobra ninguém para cortar seu caminho.</translation>
    </message>
    <message>
        <source>A loaded game earns only bronze.</source>
        <translation>Um jogo carregado só vale bronze.</translation>
    </message>
    <message>
        <source>Your first move here gives up the game that you left. %1 goes back.</source>
        <translation>Sua primeira jogada aqui abandona o jogo que você deixou. %1 volta.</translation>
    </message>
    <message>
        <source>Eat every fish, and then reach the exit.</source>
        <translation>Coma todos os peixes e depois chegue à saída.</translation>
    </message>
    <message>
        <source>Eat every fish.</source>
        <translation>Coma todos os peixes.</translation>
    </message>
    <message>
        <source>A map cannot ask for remote chasers</source>
        <translation>Um mapa não pode pedir perseguidores remotos</translation>
    </message>
    <message>
        <source>a colour is #rrggbb or one of %1, not “%2”</source>
        <translation>uma cor é #rrggbb ou uma destas: %1, e não “%2”</translation>
    </message>
    <message>
        <source>At most %1 cells can be marked</source>
        <translation>No máximo %1 células podem ser marcadas</translation>
    </message>
    <message>
        <source>Chaser %1 must step first</source>
        <translation>O perseguidor %1 precisa andar primeiro</translation>
    </message>
    <message>
        <source>Chaser %1 is not awaited</source>
        <translation>O perseguidor %1 não está sendo aguardado</translation>
    </message>
    <message>
        <source>Chaser %1 cannot step from %2 to %3: that cell is blocked, or one beside the diagonal is</source>
        <translation>O perseguidor %1 não pode ir de %2 a %3: essa célula está bloqueada, ou uma ao lado da diagonal</translation>
    </message>
    <message>
        <source>Goes where a program sends it.</source>
        <translation>Vai aonde um programa o manda.</translation>
    </message>
    <message>
        <source>Bolt the robot is steered by a program</source>
        <translation>Bolt, o robô, é guiado por um programa</translation>
    </message>
    <message>
        <source>The program has ended</source>
        <translation>O programa terminou</translation>
    </message>
    <message>
        <source>%1: scrub back · %2: quit</source>
        <translation>%1: voltar no tempo · %2: sair</translation>
    </message>
    <message>
        <source>The program is looking ahead, until it forgets its snapshots.</source>
        <translation>O programa está olhando adiante, até esquecer seus instantâneos.</translation>
    </message>
    <message>
        <source>%1: single step</source>
        <translation>%1: um passo</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>The program plays the cat</source>
        <translation>O programa joga com o gato</translation>
    </message>
    <message>
        <source>This window is for a program&apos;s game: open another Gridchase for that</source>
        <translation>Esta janela é para o jogo de um programa: abra outro Gridchase para isso</translation>
    </message>
    <message>
        <source>A remote chaser needs a program: use --watch or --headless</source>
        <translation>Um perseguidor remoto precisa de um programa: use --watch ou --headless</translation>
    </message>
    <message>
        <source>this is a Moving AI scenario, a list of problems, and no map</source>
        <translation>este é um cenário Moving AI, uma lista de problemas, e não um mapa</translation>
    </message>
    <message>
        <source>the length must be a number such as 12.5, not “%1”</source>
        <translation>o comprimento deve ser um número como 12.5, e não “%1”</translation>
    </message>
    <message>
        <source>a problem has nine columns: bucket, map, width, height, start x and y, goal x and y, and length</source>
        <translation>um problema tem nove colunas: grupo, mapa, largura, altura, x e y do início, x e y do destino, e comprimento</translation>
    </message>
    <message>
        <source>a scenario holds at most %1 problems</source>
        <translation>um cenário tem no máximo %1 problemas</translation>
    </message>
    <message>
        <source>all problems of a scenario must be on one map</source>
        <translation>todos os problemas de um cenário devem estar no mesmo mapa</translation>
    </message>
    <message>
        <source>%1: its map, “%2”, is not beside it</source>
        <translation>%1: seu mapa, “%2”, não está ao lado dele</translation>
    </message>
    <message>
        <source>%1: there is no problem in the file</source>
        <translation>%1: não há nenhum problema no arquivo</translation>
    </message>
    <message>
        <source>%1 is for a map of %2, but %3 is %4</source>
        <translation>%1 é para um mapa de %2, mas %3 tem %4</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, none promises a shorter way: %2.</source>
        <translation>Das %1 na fronteira, nenhuma promete um caminho mais curto: %2.</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, it has waited longest.</source>
        <translation>Das %1 na fronteira, esta é a que espera há mais tempo.</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>Em largura</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, it was reached last.</source>
        <translation>Das %1 na fronteira, esta foi alcançada por último.</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>Em profundidade</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, none is nearer the start: g = %2.</source>
        <translation>Das %1 na fronteira, nenhuma está mais perto do início: g = %2.</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, none looks nearer the goal: h = %2.</source>
        <translation>Das %1 na fronteira, nenhuma parece mais perto do destino: h = %2.</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Gulosa</translation>
    </message>
    <message>
        <source>A jump ends here, since the way may turn or end.</source>
        <translation>Um salto termina aqui, pois o caminho pode virar ou acabar.</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>Pontos de salto</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>Octil</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euclidiana</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>Chebyshev</translation>
    </message>
    <message>
        <source>%1 needs 8 neighbours</source>
        <translation>A busca “%1” precisa de 8 vizinhos</translation>
    </message>
    <message>
        <source>The search begins at the start.</source>
        <translation>A busca começa no início.</translation>
    </message>
    <message>
        <source>See a search</source>
        <translation>Ver uma busca</translation>
    </message>
    <message>
        <source>Step %1, cell %2</source>
        <translation>Passo %1, célula %2</translation>
    </message>
    <message>
        <source>Frontier: reached, and waiting</source>
        <translation>Fronteira: alcançada, à espera</translation>
    </message>
    <message>
        <source>The way to the latest cell</source>
        <translation>O caminho até a última célula</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Expandidas</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>sem rota</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicado</translation>
    </message>
    <message>
        <source>The frontier is empty, so there is no route.</source>
        <translation>A fronteira está vazia, então não há rota.</translation>
    </message>
    <message>
        <source>The goal has come out of the frontier, which ends the search.</source>
        <translation>O destino saiu da fronteira, o que encerra a busca.</translation>
    </message>
    <message>
        <source>Only the start is in the frontier.</source>
        <translation>Só o início está na fronteira.</translation>
    </message>
    <message>
        <source>%1: new game · %2: same board again · %3: watch again</source>
        <translation>%1: novo jogo · %2: mesmo tabuleiro de novo · %3: rever</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Compare with another</source>
        <translation>Comparar com outra</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Busca</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vizinhos</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>Heurística</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Drag the hound or the cat, or draw and erase walls. Point at a closed cell to read why it came when it did.</source>
        <translation>Arraste o cão ou o gato, ou desenhe e apague paredes. Aponte para uma célula fechada para ler por que chegou a vez dela.</translation>
    </message>
    <message>
        <source>Closed: expanded early (pink) or late (violet)</source>
        <translation>Fechada: expandida cedo (rosa) ou tarde (violeta)</translation>
    </message>
    <message>
        <source>Lines and arrows lead to a cell&apos;s parent. Close up, a cell shows g, its cost so far. With a heuristic it shows g and h, under the figure that it is ranked by.</source>
        <translation>Linhas e setas levam ao pai de uma célula. De perto, a célula mostra g, seu custo até ali. Com heurística, mostra g e h, abaixo do valor pelo qual é ordenada.</translation>
    </message>
    <message>
        <source>A search takes one cell at a time from its frontier, and adds that cell&apos;s neighbours, until it takes the goal. Searches differ in which cell they take. Pause, step and scrub to follow one, or compare two. Shift and a move key moves the goal, and Up and Down go through a scenario&apos;s problems.</source>
        <translation>Uma busca tira uma célula por vez de sua fronteira e acrescenta as vizinhas dela, até tirar o destino. As buscas diferem na célula que tiram. Pause, avance passo a passo e volte para acompanhar uma, ou compare duas. Shift com uma tecla de movimento move o destino, e Cima e Baixo percorrem os problemas de um cenário.</translation>
    </message>
    <message>
        <source>this is not a problem, and a note belongs after the last one</source>
        <translation>isto não é um problema, e uma nota deve vir depois do último</translation>
    </message>
    <message>
        <source>the text after the last problem is taken as a note</source>
        <translation>o texto depois do último problema é tomado como nota</translation>
    </message>
    <message>
        <source>This level is too large for a code: send its file instead</source>
        <translation>Este nível é grande demais para um código: envie o arquivo</translation>
    </message>
    <message>
        <source>This level code is damaged or cut short: copy all of it again</source>
        <translation>Este código de nível está danificado ou cortado: copie-o inteiro de novo</translation>
    </message>
    <message>
        <source>This level code is from a newer Gridchase</source>
        <translation>Este código de nível é de um Gridchase mais novo</translation>
    </message>
    <message>
        <source>This level code would unpack to more than %1 KiB</source>
        <translation>Este código de nível descompactaria para mais de %1 KiB</translation>
    </message>
    <message>
        <source>shared level</source>
        <translation>nível compartilhado</translation>
    </message>
    <message>
        <source>The pasted text is larger than %1 MiB</source>
        <translation>O texto colado tem mais de %1 MiB</translation>
    </message>
    <message>
        <source>pasted map</source>
        <translation>mapa colado</translation>
    </message>
    <message>
        <source>“%1” is not a group of rats; waves look like 6, 8@2, 5W@1+3N@2</source>
        <translation>“%1” não é um grupo de ratos; as ondas se escrevem como 6, 8@2, 5W@1+3N@2</translation>
    </message>
    <message>
        <source>the waves hold at most %1 groups and %2 rats</source>
        <translation>as ondas comportam no máximo %1 grupos e %2 ratos</translation>
    </message>
    <message>
        <source>No world</source>
        <translation>Nenhum mundo</translation>
    </message>
    <message>
        <source>Outwit the chasers turn by turn, one idea to a puzzle.</source>
        <translation>Engane os perseguidores jogada a jogada, uma ideia por desafio.</translation>
    </message>
    <message>
        <source>Every chaser is outwitted.</source>
        <translation>Todos os perseguidores foram enganados.</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>Todos os níveis foram vencidos.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>a level of a pack has at most %1 KiB</source>
        <translation>um nível de pacote tem no máximo %1 KiB</translation>
    </message>
    <message>
        <source>a level of a pack has at most %1 cells a side</source>
        <translation>um nível de pacote tem no máximo %1 células de lado</translation>
    </message>
    <message>
        <source>there is no such folder, or it cannot be read</source>
        <translation>a pasta não existe ou não pode ser lida</translation>
    </message>
    <message>
        <source>a level pack has at most %1 levels</source>
        <translation>um pacote tem no máximo %1 níveis</translation>
    </message>
    <message>
        <source>a level pack is a folder of .grid files, and this one has none</source>
        <translation>um pacote de níveis é uma pasta de arquivos .grid, e esta não tem nenhum</translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <translation>Melhor %1, mín. %2</translation>
    </message>
    <message>
        <source>These files were left out:</source>
        <translation>Estes arquivos ficaram de fora:</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>Tirar da lista</translation>
    </message>
    <message>
        <source>The files and your progress stay.</source>
        <translation>Os arquivos e o seu progresso ficam.</translation>
    </message>
    <message>
        <source>Level pack: %1</source>
        <translation>Pacote: %1</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Vencido sem ajuda</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Vencido com ajuda</translation>
    </message>
    <message>
        <source>Still to win</source>
        <translation>Ainda por vencer</translation>
    </message>
    <message>
        <source>The last level</source>
        <translation>O último nível</translation>
    </message>
    <message>
        <source>There is still gold to be won.</source>
        <translation>Ainda há ouro a ganhar.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Rats in one pen</source>
        <translation>Ratos num cercado</translation>
    </message>
    <message>
        <source>Eat enough rats in one pen</source>
        <translation>Coma ratos suficientes num cercado</translation>
    </message>
    <message>
        <source>Rats need a hole to come from: paint one first.</source>
        <translation>Os ratos precisam de uma toca para sair: pinte uma primeiro.</translation>
    </message>
    <message>
        <source>Select a group of rats to see its wave&apos;s route, and click a hole to send it from there.</source>
        <translation>Selecione um grupo para ver a rota da sua onda e clique numa toca para ele sair de lá.</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Onda %1</translation>
    </message>
    <message>
        <source>Send this wave earlier</source>
        <translation>Enviar esta onda mais cedo</translation>
    </message>
    <message>
        <source>Add a group of rats to this wave</source>
        <translation>Adicionar um grupo de ratos a esta onda</translation>
    </message>
    <message>
        <source>Kind of rat</source>
        <translation>Tipo de rato</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Qualquer</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <translation>Toca %1</translation>
    </message>
    <message>
        <source>Remove this group</source>
        <translation>Remover este grupo</translation>
    </message>
    <message>
        <source>Without waves of its own, the level gets the usual ones.</source>
        <translation>Sem ondas próprias, o nível recebe as de sempre.</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Adicionar uma onda</translation>
    </message>
    <message>
        <source>Open a level pack…</source>
        <translation>Abrir um pacote de níveis…</translation>
    </message>
    <message>
        <source>Add a wave first</source>
        <translation>Adicione uma onda primeiro</translation>
    </message>
    <message>
        <source>That is not a rat hole</source>
        <translation>Isso não é uma toca</translation>
    </message>
    <message>
        <source>Solve a puzzle in par for gold, and in more moves for silver. After a hint it earns bronze, until the next day.</source>
        <translation>Resolva um desafio no mínimo de jogadas para ganhar ouro, e em mais jogadas para ganhar prata. Após uma dica ele vale bronze, até o dia seguinte.</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>Pacotes de níveis</translation>
    </message>
    <message>
        <source>A folder of .grid files is a level pack. Open it from the Maps menu, or drop it on this window.</source>
        <translation>Uma pasta de arquivos .grid é um pacote de níveis. Abra-a pelo menu Mapas ou solte-a nesta janela.</translation>
    </message>
    <message>
        <source>Whichever suits the pieces</source>
        <translation>O que combinar com as peças</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Rats in one pen for a star</source>
        <translation>Ratos num cercado para a estrela</translation>
    </message>
    <message>
        <source>Press %1 again for help. This puzzle then earns only bronze today.</source>
        <translation>Pressione %1 de novo para ter ajuda. Este desafio então só vale bronze hoje.</translation>
    </message>
    <message>
        <source>Copied a code of %1 characters that contains this level. Paste it into Gridchase to play it.</source>
        <translation>Copiado um código de %1 caracteres que contém este nível. Cole-o no Gridchase para jogar.</translation>
    </message>
    <message>
        <source>One fence ahead of the line of rats, one behind it. Then hop in.</source>
        <translation>Uma cerca à frente da fila de ratos, outra atrás. Depois pule para dentro.</translation>
    </message>
    <message>
        <source>Two lines of rats meet in one hall. Wait for both.</source>
        <translation>Duas filas de ratos se encontram num corredor. Espere pelas duas.</translation>
    </message>
    <message>
        <source>They come from both ends at once. Which line of rats can wait?</source>
        <translation>Eles vêm das duas pontas ao mesmo tempo. Qual fila pode esperar?</translation>
    </message>
    <message>
        <source>Stitch the spider</source>
        <translation>Fiapo, a aranha</translation>
    </message>
    <message>
        <source>Wisp the ghost</source>
        <translation>Névoa, o fantasma</translation>
    </message>
    <message>
        <source>Sly the fox</source>
        <translation>Ladina, a raposa</translation>
    </message>
    <message>
        <source>Bruno the hound</source>
        <translation>Bruno, o cão</translation>
    </message>
    <message>
        <source>Blink the eye</source>
        <translation>Pisca, o olho</translation>
    </message>
    <message>
        <source>Bolt the robot</source>
        <translation>Bolt, o robô</translation>
    </message>
    <message>
        <source>Make a level (%1)</source>
        <translation>Criar um nível (%1)</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Mais jogos</translation>
    </message>
    <message>
        <source>Back to the main games</source>
        <translation>Voltar aos jogos principais</translation>
    </message>
    <message>
        <source>A plays · Back opens the menus</source>
        <translation>A joga · Back abre os menus</translation>
    </message>
    <message>
        <source>Caught by %1!</source>
        <translation>Quem pegou você: %1!</translation>
    </message>
    <message>
        <source>Push the left stick to start.</source>
        <translation>Empurre o analógico esquerdo para começar.</translation>
    </message>
    <message>
        <source>Aim with the right stick. RT fences off a corridor; hold it to draw a fence.</source>
        <translation>Mire com o analógico direito. RT fecha um corredor; segure-o para traçar uma cerca.</translation>
    </message>
    <message>
        <source>%1: watch the moment that lost it</source>
        <translation>%1: ver o momento da derrota</translation>
    </message>
    <message>
        <source>%1: try this level again · %2: leave</source>
        <translation>%1: tentar este nível de novo · %2: sair</translation>
    </message>
    <message>
        <source>%1: new game · %2: leave</source>
        <translation>%1: novo jogo · %2: sair</translation>
    </message>
    <message>
        <source>%1: go on · %2: leave</source>
        <translation>%1: continuar · %2: sair</translation>
    </message>
    <message>
        <source>up</source>
        <translation>para cima</translation>
    </message>
    <message>
        <source>down</source>
        <translation>para baixo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>para a esquerda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>para a direita</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>here</source>
        <translation>aqui</translation>
    </message>
    <message>
        <source>Back to move %1.</source>
        <translation>De volta à jogada %1.</translation>
    </message>
    <message>
        <source>You moved %1.</source>
        <translation>Você andou %1.</translation>
    </message>
    <message>
        <source>You laid a plank.</source>
        <translation>Você pôs uma tábua.</translation>
    </message>
    <message>
        <source>You stayed where you are.</source>
        <translation>Você ficou onde está.</translation>
    </message>
    <message>
        <source>You ate a fish.</source>
        <translation>Você comeu um peixe.</translation>
    </message>
    <message>
        <source>%1 stayed.</source>
        <translation>%1 ficou no lugar.</translation>
    </message>
    <message>
        <source>%1 moved %2.</source>
        <translation>%1 andou %2.</translation>
    </message>
    <message>
        <source>You are in column %1, row %2.</source>
        <translation>Você está na coluna %1, linha %2.</translation>
    </message>
    <message>
        <source>No way is open.</source>
        <translation>Nenhum caminho está livre.</translation>
    </message>
    <message>
        <source>Open: %1.</source>
        <translation>Livre: %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The board has %1 columns and %2 rows.</source>
        <translation>O tabuleiro tem %1 colunas e %2 linhas.</translation>
    </message>
    <message>
        <source>Reach the exit without being caught.</source>
        <translation>Chegue à saída sem que peguem você.</translation>
    </message>
    <message>
        <source>Left stick: move</source>
        <translation>Analógico esquerdo: andar</translation>
    </message>
    <message>
        <source>Right stick: plank</source>
        <translation>Analógico direito: tábua</translation>
    </message>
    <message>
        <source>%1: a free clue</source>
        <translation>%1: uma pista grátis</translation>
    </message>
    <message>
        <source>This can still be won.</source>
        <translation>Ainda dá para vencer.</translation>
    </message>
    <message>
        <source>%1 carried off</source>
        <translation>Levando %1</translation>
    </message>
    <message>
        <source>The rats carried the last wedge home in wave %1.</source>
        <translation>Os ratos levaram a última fatia na onda %1.</translation>
    </message>
    <message>
        <source>Or run with the right mouse button.</source>
        <translation>Ou corra com o botão direito do mouse.</translation>
    </message>
    <message>
        <source>Watch the moment</source>
        <translation>Ver o momento</translation>
    </message>
    <message>
        <source>Drag here once the rats are in</source>
        <translation>Arraste aqui quando os ratos entrarem</translation>
    </message>
    <message>
        <source>Slow time</source>
        <translation>Câmera lenta</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Too large for a pen: %1 cells, and the limit is %2</source>
        <translation>Grande demais para um cercado: %1 células, e o limite é %2</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Clique duplo</translation>
    </message>
    <message>
        <source>The mouse wheel zooms, and dragging with the middle button pans. A right click cancels a fence or a stroke. In Roundup the right button also runs the cat to the pointer.</source>
        <translation>A roda do mouse dá zoom, e arrastar com o botão do meio move a vista. O clique direito cancela uma cerca ou um traço. No Cerco, o botão direito também leva o gato até o ponteiro.</translation>
    </message>
    <message>
        <source>Time slows down while you place a fence, for as long as its meter lasts, and feasts refill the meter. A double click in a corridor fences it off from wall to wall.</source>
        <translation>O tempo desacelera enquanto você põe uma cerca, até o medidor acabar, e os banquetes o recarregam. Um clique duplo num corredor o fecha de parede a parede.</translation>
    </message>
    <message>
        <source>On a gamepad the left stick runs and the right stick aims. RT fences off a corridor; hold it to draw a fence. A goes on, waits or drops a fence, B leaves, X undoes, Y gives a hint or a replay, LT retries, Start pauses and Back opens the menus.</source>
        <translation>No controle, o analógico esquerdo corre e o direito mira. RT fecha um corredor; segure-o para traçar uma cerca. A continua, espera ou solta uma cerca, B sai, X desfaz, Y dá uma dica ou um replay, LT recomeça, Start pausa e Back abre os menus.</translation>
    </message>
    <message>
        <source>Slow time down while a fence is being placed</source>
        <translation>Desacelerar o tempo ao pôr uma cerca</translation>
    </message>
    <message>
        <source>No scores yet. The cups are waiting.</source>
        <translation>Ainda não há recordes. As taças esperam.</translation>
    </message>
    <message>
        <source>The gamepad was unplugged.</source>
        <translation>O controle foi desconectado.</translation>
    </message>
    <message>
        <source>There are no boards to choose from</source>
        <translation>Não há tabuleiros para escolher</translation>
    </message>
    <message>
        <source>Ginger</source>
        <translation>Canela</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Fuligem</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>Mármore</translation>
    </message>
    <message>
        <source>Duchess</source>
        <translation>Duquesa</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Vigília</translation>
    </message>
    <message>
        <source>Nine boards, one larder, and a new charm after each.</source>
        <translation>Nove tabuleiros, uma despensa e um novo amuleto após cada um.</translation>
    </message>
    <message>
        <source>Roundup for nine boards, with the same cheese and lives throughout. After each board, pick a charm and choose the next board. These rats are cleverer: they leave a plugged hole for another, avoid the sites of your feasts, and eat from a plate that you shut in with them. Call a wave early for a bonus, or to pen two at once. Every third board has a boss.</source>
        <translation>Cerco em nove tabuleiros, com o mesmo queijo e as mesmas vidas até o fim. Após cada tabuleiro, escolha um amuleto e o próximo tabuleiro. Estes ratos são mais espertos: trocam uma toca tapada por outra, evitam os locais dos seus banquetes e comem do prato que você cercar com eles. Chame uma onda mais cedo para ganhar um bônus, ou para cercar duas de uma vez. A cada três tabuleiros há um chefe.</translation>
    </message>
    <message>
        <source>Tonight&apos;s Watch</source>
        <translation>Vigília de hoje</translation>
    </message>
    <message>
        <source>Three boards of Night Watch, the same for everyone today.</source>
        <translation>Três tabuleiros de Vigília, iguais para todos hoje.</translation>
    </message>
    <message>
        <source>A short Night Watch that the date decides, with four given charms, one twist and a boss. Score enough for a medal, and win one each day to keep your streak.</source>
        <translation>Uma Vigília curta definida pela data, com quatro amuletos dados, uma reviravolta e um chefe. Pontue o bastante para uma medalha, e ganhe uma por dia para manter a sequência.</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>Bote</translation>
    </message>
    <message>
        <source>You leap on any thief up to three cells ahead, even with your mouth full.</source>
        <translation>Você salta sobre qualquer ladrão até três casas à frente, mesmo de boca cheia.</translation>
    </message>
    <message>
        <source>Springboard</source>
        <translation>Trampolim</translation>
    </message>
    <message>
        <source>Hopping a fence sends you off at a dash.</source>
        <translation>Pular uma cerca faz você disparar.</translation>
    </message>
    <message>
        <source>Hiss</source>
        <translation>Bufo</translation>
    </message>
    <message>
        <source>Once a board, a chaser that would catch you is bowled home instead.</source>
        <translation>Uma vez por tabuleiro, o perseguidor que pegaria você é mandado para casa.</translation>
    </message>
    <message>
        <source>Hollow Leg</source>
        <translation>Saco sem fundo</translation>
    </message>
    <message>
        <source>A loose rat no longer fills your mouth.</source>
        <translation>Um rato solto não enche mais sua boca.</translation>
    </message>
    <message>
        <source>Dinner Whistle</source>
        <translation>Apito do jantar</translation>
    </message>
    <message>
        <source>Calling a wave gives five planks, and dazes the chasers.</source>
        <translation>Chamar uma onda rende cinco tábuas e atordoa os perseguidores.</translation>
    </message>
    <message>
        <source>Decoy Cheese</source>
        <translation>Queijo falso</translation>
    </message>
    <message>
        <source>A wax cheese lies on each wave&apos;s route, and the rats stop to crowd round it.</source>
        <translation>Um queijo de cera fica na rota de cada onda, e os ratos param em volta dele.</translation>
    </message>
    <message>
        <source>Lead Rind</source>
        <translation>Casca de chumbo</translation>
    </message>
    <message>
        <source>A rat that carries cheese runs at half speed.</source>
        <translation>Um rato que carrega queijo corre com metade da velocidade.</translation>
    </message>
    <message>
        <source>Ball of String</source>
        <translation>Novelo</translation>
    </message>
    <message>
        <source>The first two wedges that you lose on each board are pulled back.</source>
        <translation>Os dois primeiros pedaços perdidos em cada tabuleiro são puxados de volta.</translation>
    </message>
    <message>
        <source>Mousetrap</source>
        <translation>Ratoeira</translation>
    </message>
    <message>
        <source>The first rat of each wave to touch the cheese is caught.</source>
        <translation>O primeiro rato de cada onda a tocar o queijo é pego.</translation>
    </message>
    <message>
        <source>The Conga breaks every pen. Build a fence through the end of its tail.</source>
        <translation>A Conga quebra qualquer cercado. Construa uma cerca através do fim da fila.</translation>
    </message>
    <message>
        <source>The Conga</source>
        <translation>A Conga</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Ricochete</translation>
    </message>
    <message>
        <source>A slanting fence bounces off the wall and runs on, for free.</source>
        <translation>Uma cerca inclinada rebate na parede e continua, de graça.</translation>
    </message>
    <message>
        <source>Turnstile</source>
        <translation>Catraca</translation>
    </message>
    <message>
        <source>Rats can run into a shut pen, but not out of it.</source>
        <translation>Os ratos entram num cercado fechado, mas não saem.</translation>
    </message>
    <message>
        <source>Iron Post</source>
        <translation>Poste de ferro</translation>
    </message>
    <message>
        <source>A fence that ends on open floor leaves a post, and the next such fence is joined to it for free.</source>
        <translation>Uma cerca que termina em chão aberto deixa um poste, e a próxima assim é ligada a ele de graça.</translation>
    </message>
    <message>
        <source>Snap Gate</source>
        <translation>Portão de mola</translation>
    </message>
    <message>
        <source>Once a wave, when a rat runs into your fence, a gate snaps shut behind the line.</source>
        <translation>Uma vez por onda, quando um rato bate na sua cerca, um portão se fecha atrás da fila.</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Hera</translation>
    </message>
    <message>
        <source>A straight fence grows on to any wall within three cells, for free.</source>
        <translation>Uma cerca reta cresce de graça até qualquer parede a até três casas.</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>Piche</translation>
    </message>
    <message>
        <source>A rat that runs into a fence sticks to it for two seconds.</source>
        <translation>Um rato que bate numa cerca fica grudado por dois segundos.</translation>
    </message>
    <message>
        <source>Heart of Oak</source>
        <translation>Cerne de carvalho</translation>
    </message>
    <message>
        <source>Only a boss can gnaw or chew through your fences.</source>
        <translation>Só um chefe consegue roer suas cercas.</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Sucata</translation>
    </message>
    <message>
        <source>When a fence falls, about half of its planks come back to you.</source>
        <translation>Quando uma cerca cai, cerca de metade das tábuas volta para você.</translation>
    </message>
    <message>
        <source>Pen the King, and bite him.</source>
        <translation>Cerque o Rei e morda-o.</translation>
    </message>
    <message>
        <source>The King smashes any fence that he reaches. Shut both ends before he does.</source>
        <translation>O Rei destrói qualquer cerca que alcança. Feche as duas pontas antes disso.</translation>
    </message>
    <message>
        <source>Only a tight pen holds the King now: twenty cells at most.</source>
        <translation>Agora só um cercado apertado segura o Rei: no máximo vinte casas.</translation>
    </message>
    <message>
        <source>Kennel</source>
        <translation>Canil</translation>
    </message>
    <message>
        <source>A chaser that is in a pen sleeps until well after the pen has fallen.</source>
        <translation>Um perseguidor num cercado dorme até bem depois de o cercado cair.</translation>
    </message>
    <message>
        <source>Barn Door</source>
        <translation>Porta de celeiro</translation>
    </message>
    <message>
        <source>A pen can be twice as large, so a whole room will do.</source>
        <translation>O cercado pode ter o dobro do tamanho, então uma sala inteira serve.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Sobras</translation>
    </message>
    <message>
        <source>Each feast begins with a third of the last one&apos;s points and planks.</source>
        <translation>Cada banquete começa com um terço dos pontos e das tábuas do anterior.</translation>
    </message>
    <message>
        <source>Lullaby</source>
        <translation>Canção de ninar</translation>
    </message>
    <message>
        <source>Penned rats fall asleep: none of them gnaws, and their pen lasts twice as long.</source>
        <translation>Ratos cercados adormecem: nenhum rói, e o cercado dura o dobro.</translation>
    </message>
    <message>
        <source>Long Tongue</source>
        <translation>Língua comprida</translation>
    </message>
    <message>
        <source>One step into a pen, and you can reach every rat in it.</source>
        <translation>Um passo dentro do cercado, e você alcança todos os ratos nele.</translation>
    </message>
    <message>
        <source>Thunderclap</source>
        <translation>Trovoada</translation>
    </message>
    <message>
        <source>Once a wave, a pen that shuts freezes the rats that it has missed.</source>
        <translation>Uma vez por onda, um cercado que se fecha paralisa os ratos que escaparam.</translation>
    </message>
    <message>
        <source>Tight Squeeze</source>
        <translation>Aperto</translation>
    </message>
    <message>
        <source>A pen with at most three cells to a rat pays half as much again, and four planks.</source>
        <translation>Um cercado com no máximo três casas por rato rende metade a mais e quatro tábuas.</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>Laticínio</translation>
    </message>
    <message>
        <source>Twice a board, a feast of eight puts a lost wedge back on its plate.</source>
        <translation>Duas vezes por tabuleiro, um banquete de oito devolve um pedaço perdido ao prato.</translation>
    </message>
    <message>
        <source>Catnip Seeds</source>
        <translation>Sementes de erva</translation>
    </message>
    <message>
        <source>Catnip grows where you feast on eight rats.</source>
        <translation>Nasce erva-de-gato onde você devora oito ratos.</translation>
    </message>
    <message>
        <source>When the Ram takes aim, step aside and build a fence across its lane.</source>
        <translation>Quando o Aríete mirar, saia da frente e construa uma cerca no caminho dele.</translation>
    </message>
    <message>
        <source>The Ram</source>
        <translation>O Aríete</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Calmaria</translation>
    </message>
    <message>
        <source>Nothing is out of the ordinary.</source>
        <translation>Nada fora do comum.</translation>
    </message>
    <message>
        <source>Rush hour</source>
        <translation>Hora do rush</translation>
    </message>
    <message>
        <source>The rats run faster.</source>
        <translation>Os ratos correm mais rápido.</translation>
    </message>
    <message>
        <source>Dry rot</source>
        <translation>Cupim</translation>
    </message>
    <message>
        <source>Fences and pens fall sooner.</source>
        <translation>Cercas e cercados caem mais cedo.</translation>
    </message>
    <message>
        <source>Shortage</source>
        <translation>Escassez</translation>
    </message>
    <message>
        <source>Planks come back by themselves only slowly.</source>
        <translation>As tábuas voltam sozinhas bem devagar.</translation>
    </message>
    <message>
        <source>Sharp teeth</source>
        <translation>Dentes afiados</translation>
    </message>
    <message>
        <source>Gnawers run with every second wave.</source>
        <translation>Roedores vêm a cada duas ondas.</translation>
    </message>
    <message>
        <source>Two fronts</source>
        <translation>Duas frentes</translation>
    </message>
    <message>
        <source>Every second wave comes from two holes.</source>
        <translation>A cada duas ondas, uma vem de duas tocas.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Enxame</translation>
    </message>
    <message>
        <source>Every wave has four more rats.</source>
        <translation>Cada onda tem quatro ratos a mais.</translation>
    </message>
    <message>
        <source>Bad nerves</source>
        <translation>Nervosismo</translation>
    </message>
    <message>
        <source>The rats are wary, and keep well clear of you.</source>
        <translation>Os ratos são ariscos e ficam longe de você.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrulha</translation>
    </message>
    <message>
        <source>One more chaser is about.</source>
        <translation>Há mais um perseguidor por perto.</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Anoitecer</translation>
    </message>
    <message>
        <source>The night as it begins.</source>
        <translation>A noite como ela começa.</translation>
    </message>
    <message>
        <source>Quick paws</source>
        <translation>Patas ligeiras</translation>
    </message>
    <message>
        <source>All rats run faster.</source>
        <translation>Todos os ratos correm mais rápido.</translation>
    </message>
    <message>
        <source>Short timber</source>
        <translation>Pouca madeira</translation>
    </message>
    <message>
        <source>You hold fewer planks.</source>
        <translation>Você carrega menos tábuas.</translation>
    </message>
    <message>
        <source>Light fingers</source>
        <translation>Mão leve</translation>
    </message>
    <message>
        <source>Rats lift a wedge in less time.</source>
        <translation>Os ratos levantam um pedaço em menos tempo.</translation>
    </message>
    <message>
        <source>The long hunt</source>
        <translation>A longa caçada</translation>
    </message>
    <message>
        <source>Every board has one more chaser.</source>
        <translation>Cada tabuleiro tem mais um perseguidor.</translation>
    </message>
    <message>
        <source>%1 has only %2 boards</source>
        <translation>%1 tem só %2 tabuleiros</translation>
    </message>
    <message>
        <source>No charm is on offer now</source>
        <translation>Nenhum amuleto é oferecido agora</translation>
    </message>
    <message>
        <source>The charms on offer are %1</source>
        <translation>Os amuletos oferecidos são %1</translation>
    </message>
    <message>
        <source>No reward</source>
        <translation>Sem prêmio</translation>
    </message>
    <message>
        <source>Winning is its own reward.</source>
        <translation>Vencer já é o prêmio.</translation>
    </message>
    <message>
        <source>Three wedges, as far as the plates have room.</source>
        <translation>Três pedaços, se couberem nos pratos.</translation>
    </message>
    <message>
        <source>A life</source>
        <translation>Uma vida</translation>
    </message>
    <message>
        <source>One more life, up to five.</source>
        <translation>Mais uma vida, até cinco.</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>Madeira</translation>
    </message>
    <message>
        <source>Two more planks for the rest of the run.</source>
        <translation>Mais duas tábuas pelo resto da partida.</translation>
    </message>
    <message>
        <source>Glory</source>
        <translation>Glória</translation>
    </message>
    <message>
        <source>Half of the board&apos;s points again.</source>
        <translation>Mais metade dos pontos do tabuleiro.</translation>
    </message>
    <message>
        <source>This is the last wave</source>
        <translation>Esta é a última onda</translation>
    </message>
    <message>
        <source>Wait until this wave is out of its hole</source>
        <translation>Espere esta onda sair da toca</translation>
    </message>
    <message>
        <source>Tier %1: %2</source>
        <translation>Grau %1: %2</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>Sequência: %1</translation>
    </message>
    <message>
        <source>Tier %1 won</source>
        <translation>Grau %1 vencido</translation>
    </message>
    <message>
        <source>Board %1 reached</source>
        <translation>Chegou ao tabuleiro %1</translation>
    </message>
    <message>
        <source>Continue board %1</source>
        <translation>Continuar o tabuleiro %1</translation>
    </message>
    <message>
        <source>Continue the watch of %1</source>
        <translation>Continuar a vigília de %1</translation>
    </message>
    <message>
        <source>Continue %1, board %2</source>
        <translation>Continuar %1, tabuleiro %2</translation>
    </message>
    <message>
        <source>The difficulties of the tiers before it hold too.</source>
        <translation>As dificuldades dos graus anteriores também valem.</translation>
    </message>
    <message>
        <source>Win tier %1 to open it.</source>
        <translation>Vença o grau %1 para abri-lo.</translation>
    </message>
    <message>
        <source>Starts with no charm.</source>
        <translation>Começa sem amuleto.</translation>
    </message>
    <message>
        <source>Starts with %1.</source>
        <translation>Começa com %1.</translation>
    </message>
    <message>
        <source>Roundup stars: %1/%2</source>
        <translation>Estrelas do Cerco: %1/%2</translation>
    </message>
    <message>
        <source>Puzzle medals: %1/%2</source>
        <translation>Medalhas de enigmas: %1/%2</translation>
    </message>
    <message>
        <source>Start the run</source>
        <translation>Começar a partida</translation>
    </message>
    <message>
        <source>Not open yet.</source>
        <translation>Ainda não liberado.</translation>
    </message>
    <message>
        <source>With your game settings, this run earns no tier.</source>
        <translation>Com seus ajustes, esta partida não libera nenhum grau.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Days in a row with a medal: %1</source>
        <translation>Dias seguidos com medalha: %1</translation>
    </message>
    <message>
        <source>Win a medal to start a streak.</source>
        <translation>Ganhe uma medalha para iniciar uma sequência.</translation>
    </message>
    <message>
        <source>Pick a charm</source>
        <translation>Escolha um amuleto</translation>
    </message>
    <message>
        <source>Choose board %1 of %2</source>
        <translation>Escolha o tabuleiro %1 de %2</translation>
    </message>
    <message>
        <source>Select a card with the left stick, and press %1.</source>
        <translation>Selecione uma carta com o analógico esquerdo e aperte %1.</translation>
    </message>
    <message>
        <source>Click a card, or select one with the move keys and press %1.</source>
        <translation>Clique numa carta, ou selecione-a com as teclas de movimento e aperte %1.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 com %2</translation>
    </message>
    <message>
        <source>Tier %1 is open!</source>
        <translation>Grau %1 liberado!</translation>
    </message>
    <message>
        <source>Every tier is won!</source>
        <translation>Todos os graus vencidos!</translation>
    </message>
    <message>
        <source>Your best of the day</source>
        <translation>Seu melhor do dia</translation>
    </message>
    <message>
        <source>Only a ranked run with the usual settings earns a tier or a medal.</source>
        <translation>Só uma partida com ranking e os ajustes normais rende grau ou medalha.</translation>
    </message>
    <message>
        <source>A run counts for the calendar only on its own day or the next.</source>
        <translation>Uma partida só conta no calendário no próprio dia ou no seguinte.</translation>
    </message>
    <message>
        <source>A tier counts only once the one before it is won.</source>
        <translation>Um grau só conta depois de vencido o anterior.</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Como terminou</translation>
    </message>
    <message>
        <source>The run in figures</source>
        <translation>A partida em números</translation>
    </message>
    <message>
        <source>You kept the watch!</source>
        <translation>Você cumpriu a vigília!</translation>
    </message>
    <message>
        <source>The watch is over</source>
        <translation>A vigília acabou</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Same seed again</source>
        <translation>Mesma semente</translation>
    </message>
    <message>
        <source>Tier and cat</source>
        <translation>Grau e gato</translation>
    </message>
    <message>
        <source>Twist: %1</source>
        <translation>Reviravolta: %1</translation>
    </message>
    <message>
        <source>Twist and charms</source>
        <translation>Reviravolta e amuletos</translation>
    </message>
    <message>
        <source>Medal targets</source>
        <translation>Metas das medalhas</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Copied the result. Paste it into a chat.</source>
        <translation>Resultado copiado. Cole-o numa conversa.</translation>
    </message>
    <message>
        <source>You have no result for today yet.</source>
        <translation>Você ainda não tem resultado hoje.</translation>
    </message>
    <message>
        <source>Your best today: %1</source>
        <translation>Seu melhor hoje: %1</translation>
    </message>
    <message>
        <source>With your game settings, this run earns no medal.</source>
        <translation>Com seus ajustes, esta partida não rende medalha.</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>Tabuleiro %1 de %2</translation>
    </message>
    <message>
        <source>%1 is beaten!</source>
        <translation>%1 caiu!</translation>
    </message>
    <message>
        <source>Board %1 cleared</source>
        <translation>Tabuleiro %1 concluído</translation>
    </message>
    <message>
        <source>Guard the cheese: fence the rats in, then hop in and eat them.</source>
        <translation>Proteja o queijo: cerque os ratos, pule para dentro e coma-os.</translation>
    </message>
    <message>
        <source>%1: the story of this run · %2: watch again</source>
        <translation>%1: a história desta partida · %2: rever</translation>
    </message>
    <message>
        <source>%1: on to the charms · %2: watch again</source>
        <translation>%1: ir aos amuletos · %2: rever</translation>
    </message>
    <message>
        <source>%1 or a click: on to the charms · %2: watch again</source>
        <translation>%1 ou um clique: ir aos amuletos · %2: rever</translation>
    </message>
    <message>
        <source>Rats that are penned in with a plate eat a wedge from it. Pen them on their way.</source>
        <translation>Ratos cercados com um prato comem um pedaço dele. Cerque-os no caminho.</translation>
    </message>
    <message>
        <source>That hole is plugged, so its rats take another. Let them come out before you build.</source>
        <translation>Essa toca está tapada, então os ratos usam outra. Deixe-os sair antes de construir.</translation>
    </message>
    <message>
        <source>The rats now avoid the site of your feast, and a pen there pays half. The paw prints show their new route.</source>
        <translation>Os ratos agora evitam o local do seu banquete, e um cercado ali vale metade. As pegadas mostram a nova rota.</translation>
    </message>
    <message>
        <source>Call the next wave early (%1) for a bonus. It follows this one, so one pen can take both.</source>
        <translation>Chame a próxima onda mais cedo (%1) para um bônus. Ela segue esta, então um cercado pode pegar as duas.</translation>
    </message>
    <message>
        <source>Reward: %1</source>
        <translation>Prêmio: %1</translation>
    </message>
    <message>
        <source>%1 ran you down!</source>
        <translation>%1 atropelou você!</translation>
    </message>
    <message>
        <source>The Conga ate the last wedge in wave %1.</source>
        <translation>A Conga comeu o último pedaço na onda %1.</translation>
    </message>
    <message>
        <source>Rats that you penned in with a plate ate the last wedge in wave %1.</source>
        <translation>Ratos que você cercou com um prato comeram o último pedaço na onda %1.</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Tempo esgotado</translation>
    </message>
    <message>
        <source>The larder is safe until morning.</source>
        <translation>A despensa está a salvo até de manhã.</translation>
    </message>
    <message>
        <source>Your last life went on board %1, in wave %2.</source>
        <translation>Sua última vida se foi no tabuleiro %1, na onda %2.</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>Tabuleiros concluídos</translation>
    </message>
    <message>
        <source>Best pen, on board %1</source>
        <translation>Melhor cercado, no tabuleiro %1</translation>
    </message>
    <message>
        <source>Best pen</source>
        <translation>Melhor cercado</translation>
    </message>
    <message>
        <source>Rats eaten</source>
        <translation>Ratos comidos</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Medalha de ouro</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Medalha de prata</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Medalha de bronze</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Sem medalha</translation>
    </message>
    <message>
        <source>Boards: %1 of %2</source>
        <translation>Tabuleiros: %1 de %2</translation>
    </message>
    <message>
        <source>Best pen: %1</source>
        <translation>Melhor cercado: %1</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Não conta</translation>
    </message>
    <message>
        <source>Hits left: %1 of %2</source>
        <translation>Golpes restantes: %1 de %2</translation>
    </message>
    <message>
        <source>Charms</source>
        <translation>Amuletos</translation>
    </message>
    <message>
        <source>Call wave</source>
        <translation>Chamar onda</translation>
    </message>
    <message>
        <source>Call the next wave</source>
        <translation>Chamar a próxima onda</translation>
    </message>
    <message>
        <source>Too large to hold the King</source>
        <translation>Grande demais para segurar o Rei</translation>
    </message>
    <message>
        <source>Old feast site: half points</source>
        <translation>Local de banquete antigo: metade dos pontos</translation>
    </message>
    <message>
        <source>Costs a wedge</source>
        <translation>Custa um pedaço</translation>
    </message>
    <message>
        <source>In Night Watch, X on a gamepad calls the next wave.</source>
        <translation>Na Vigília, o X do controle chama a próxima onda.</translation>
    </message>
    <message>
        <source>Rules %1</source>
        <translation>Regras %1</translation>
    </message>
    <message>
        <source>Furthest board: %1</source>
        <translation>Tabuleiro mais distante: %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tabuleiro %1</translation>
    </message>
    <message>
        <source>A run that starts after the first board is unranked.</source>
        <translation>Uma partida que começa após o primeiro tabuleiro fica sem ranking.</translation>
    </message>
    <message>
        <source>With other rats, chasers or size, a run earns no tier and no medal.</source>
        <translation>Com outros ratos, perseguidores ou tamanho, a partida não rende grau nem medalha.</translation>
    </message>
    <message>
        <source>the map needs a cell of bare floor besides its mud</source>
        <translation>o mapa precisa de uma célula de chão livre além da lama</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Lama</translation>
    </message>
    <message>
        <source>a value is a number and a direction, or - for either, not “%1”</source>
        <translation>um valor é um número e uma direção, ou - no lugar de cada um, não “%1”</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>Seu programa</translation>
    </message>
    <message>
        <source>It chose this from the %1 in the frontier: g = %2.</source>
        <translation>Escolheu esta entre as %1 da fronteira: g = %2.</translation>
    </message>
    <message>
        <source>%1 needs even ground, and this map has mud</source>
        <translation>%1 precisa de terreno uniforme, e este mapa tem lama</translation>
    </message>
    <message>
        <source>It ignores the cat, and steps at random.</source>
        <translation>Ignora o gato e anda ao acaso.</translation>
    </message>
    <message>
        <source>Each open step has a chance of 1 in %1.</source>
        <translation>Cada passo livre tem chance de 1 em %1.</translation>
    </message>
    <message>
        <source>Takes any open step, each with the same chance.</source>
        <translation>Dá qualquer passo livre, todos com a mesma chance.</translation>
    </message>
    <message>
        <source>Flit the bat</source>
        <translation>Flit, o morcego</translation>
    </message>
    <message>
        <source>Flit the bat flutters about at random</source>
        <translation>Flit, o morcego, esvoaça ao acaso</translation>
    </message>
    <message>
        <source>It has returned its answer.</source>
        <translation>Ele devolveu a resposta.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Parede</translation>
    </message>
    <message>
        <source>Mud that costs %1</source>
        <translation>Lama que custa %1</translation>
    </message>
    <message>
        <source>Choose at most %1 chasers</source>
        <translation>Escolha no máximo %1 perseguidores</translation>
    </message>
    <message>
        <source>Continue %1 on your map</source>
        <translation>Continuar %1 no seu mapa</translation>
    </message>
    <message>
        <source>Pick up the bell, and win</source>
        <translation>Pegue o sino e vença</translation>
    </message>
    <message>
        <source>This is a blank board. %1 brings the drawing back.</source>
        <translation>Este é um tabuleiro em branco. %1 traz o desenho de volta.</translation>
    </message>
    <message>
        <source>Click here to type your name</source>
        <translation>Clique aqui para digitar seu nome</translation>
    </message>
    <message>
        <source>Click again</source>
        <translation>Clique de novo</translation>
    </message>
</context>
</TS>
