opening-fleet = É a noite mais longa do ano, e os pesqueiros voltam guiados pelo brilho da cidade.
opening-task = Um vendaval apagou todos os lampiões. Acenda-os antes da aurora e traga a frota para casa.

folk-tansy = Dona Macela
folk-tansy-about = Acendia os lampiões da cidade, até machucar o braço de remar. Você é aprendiz dela.
folk-osk = Zeca Taboa
folk-osk-about = Cortador de juncos, sabe onde dorme cada bicho do brejo.
folk-bettany = Betânia da Mó
folk-bettany-about = Moleira, confia em tudo o que tem alavanca.
folk-marl = Capitão Marl
folk-marl-about = Manda no porto, e não se senta enquanto a frota não chegar.
folk-dob = Bento Prumo
folk-dob-about = Zelador dos poços, gostaria que você fizesse menos barulho.
folk-isaude = Rainha Isaude
folk-isaude-about = Tem nove anos, e já passou muito da hora de ir para a cama.

story-wick-lane = Um beco já foi. A frota precisa de uma cidade inteira, então não deixe os remos secarem.
story-bellfounders-yard = Você tampa a lanterna como quem já nasceu sabendo. Eu levei um inverno.
story-footbridge-row = Eu jantava debaixo dessas pontes. Nunca ninguém me achou.
story-tallow-steps = Aquele lúcio já comeu dois remos meus. Que bom que não pegou os seus.
story-bunting-street = Foi minha mãe que estendeu esses varais. Uma faísca, e a rua toda acorda.
story-fairground-cut = Acender por último e deixar queimando. Você já pensa como gente do ofício.
story-duckpond-close = Todos em casa, e nem uma pena molhada. Bom, não mais que de costume.
story-grandmother-pike = Quarenta anos desviando dela, e você a fez badalar feito sineta de almoço!

story-bittern-beds = Junco sabe guardar segredo. Por isso gosto mais de junco que de gente.
story-eelpie-bends = Enguia nunca esquece um rastro. Já o resto, esquece tudo.
story-mist-meadows = A neblina vai aonde tem gosto. Você fez bem em gostar dos mesmos lugares.
story-whisker-drain = Ele dormia desde a colheita. Vai ficar emburrado até a primavera.
story-claw-holm = Caranguejo vigia qualquer coisa, desde que ninguém mais queira acendê-la.
story-sleepers-fen = Nem um ronco fora do lugar. Nem eu passaria tão de mansinho.
story-moth-hollow = Mariposa não faz por mal. É que ela ama uma coisa até a coisa se apagar.
story-the-moth-queen = Pronto, na minha melhor rede. Solto de manhã, quando houver luz de sobra.

story-lever-lock = Uma alavanca, duas comportas, zero discussão. Quem dera meus irmãos fossem assim.
story-pilings = Metade dessas estacas fui eu que finquei. A metade reta.
story-three-pounds = Você deixou minhas alavancas como encontrou. Pode voltar quando quiser.
story-undershot-race = Nunca brigue com a levada. Descubra aonde ela vai, e queira ir para lá.
story-oil-wharf = Quarenta barris de óleo, e nem uma gota derramada. Isso mantém o porto aceso.
story-duckling-weir = Toda primavera eles despencam do açude, e toda primavera fazem cara de espanto.
story-millwheel = Aquela lontra conhece meu moinho melhor que eu, e paga menos aluguel.
story-the-great-wheel = Ela não girava tão macio desde o tempo do meu avô. Agora vá, o porto precisa de você.

story-cockle-flats = A maré é mais pontual que o meu relógio. Já parei de dar corda nele.
story-twin-basins = Entra por uma ponta, sai pela outra. Não pergunto como; só cobro o pedágio.
story-ferry-parade = A balsa noturna nunca levou lanterna, e nunca se atrasou. Ninguém sabe quem vai ao leme.
story-heron-stairs = Aquela garça já vistoriou todos os barcos do meu porto, e não aprovou nenhum.
story-pilots-light = Um farol feito para guiar navios, e só o que fez foi apontar para você. Minhas desculpas.
story-ebb-tow = Você cortou pelos baixios feito contrabandista. Vou fingir que estava dormindo.
story-the-long-harbour = Já vejo as luzes dos mastros, lá longe. Estão virando para cá.
story-the-storm = O grande farol está aceso! Mas a barra é traiçoeira, e eles vão precisar de luz no morro todo.

story-rat-run = Baixinho, por favor. Aqui tudo faz eco, e os ratos levam para o lado pessoal.
story-lamplit-vaults = Quem deixou tanta luz acesa? Não, não responda. Só saia sem barulho.
story-pillar-hall = Trezentos pilares. Conto todos quando perco o sono, e os ratos ajudam.
story-watch-cellar = Vigília cumprida, e acabou o tique-taque. Que paz.
story-siphon-stairs = Uma porta entre a gente e a encrenca. Nunca pedi mais nada da vida.
story-moth-eaten-gallery = Elas roeram um caminho para você. Já tive vizinhos piores que mariposas.
story-powder-conduit = Que chiadeira! Mas a luz está subindo pelos poços, então eu perdoo.
story-old-whiskers = Ele sossegou. Agora você pode respirar. Assim não.

story-swan-mere = Os cisnes são meus, mas ninguém contou para eles.
story-rime-walk = Não era para eu estar acordada. Se alguém perguntar, sou uma estátua.
story-the-swannery = Eles foram atrás de todo mundo! Foi muito melhor que aula.
story-royal-progress = Essa barcaça eu ganhei de aniversário. Emprestei para a cidade porque sou magnânima.
story-two-towers = Da minha cama eu vejo as duas torres. Eu dou tchau, mas elas só ficam girando.
story-ice-house = É lá que guardamos os sorvetes do verão. Você pode tomar um quando ele chegar.
story-the-queens-ducklings = Todos têm título. O pequenininho é Almirante da Frota.
story-the-long-frost = Olha as fontes! E olha lá, depois do muro: barcos, dezenas de barcos!

story-after-chandlers = Então você é aprendiz da Macela. Cuidado com o brejo: metade dorme, e o resto está com fome.
story-after-marsh = Passou por aquela neblina? Ótimo. Meus moinhos estão à toa desde o vendaval, e detesto coisa à toa.
story-after-mills = Boas-vindas ao porto. Trinta barcos saíram, e pretendo contar trinta na volta.
story-after-harbour = Psiu. Você está debaixo da cidade. Acenda estas câmaras, e cada poço vai brilhar feito lanterna.
story-after-cisterns = Que demora! Faz horas que estou nesta janela. Venha acender meus jardins.
story-after-gardens = Trinta barcos, e os trinta em casa. Pode pendurar os remos. Você já não é aprendiz de ninguém.
