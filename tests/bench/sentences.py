"""Sentences for hidden messages, put together from model-written parts: who, does what, and when or where."""

PARTS = {
    "en": (
        "my grandmother, the new neighbour, a hungry wolf, your cousin, the captain, an honest farmer, our doctor, "
        "the young prince, her husband, a tired soldier, the postman, everyone, this strange man, the brave knight, "
        "a small child, his daughter",
        "opens the window, has lost a shoe, is reading the newspaper, bought fresh bread, will paint the fence, "
        "drinks hot tea, plays the violin, forgot the password, feeds the horses, is looking for gold, "
        "tells a funny story, washed the dishes, picks red apples, left a message, wants to go home, "
        "built a wooden boat",
        "in the kitchen, after dinner, on the beach, next to the station, twice a week, during the storm, "
        "at the market, before sunrise, in the middle of the forest, on Friday evening, without any help, "
        "by the river, tomorrow afternoon, in Scotland, with great care, outside the castle",
    ),
    "es": (
        "mi abuela, el nuevo vecino, un lobo hambriento, tu primo, el capitán, una mujer valiente, nuestro médico, "
        "la joven princesa, su marido, un soldado cansado, el cartero, todo el mundo, este hombre extraño, "
        "la cocinera, un niño pequeño, su hija",
        "abre la ventana, ha perdido un zapato, lee el periódico, compró pan fresco, pintará la puerta, "
        "bebe agua fría, toca la guitarra, olvidó la contraseña, cuida los caballos, busca oro, "
        "cuenta una historia divertida, lavó los platos, recoge manzanas rojas, dejó un mensaje, "
        "quiere volver a casa, construyó un barco",
        "en la cocina, después de cenar, en la playa, junto a la estación, dos veces por semana, "
        "durante la tormenta, en el mercado, al amanecer, en medio del bosque, el viernes por la tarde, sin ayuda, "
        "a orillas del río, esta noche, en Sevilla, con mucho cuidado, fuera del castillo",
    ),
    "fr": (
        "ma grand-mère, le nouveau voisin, un loup affamé, ton cousin, le capitaine, une femme courageuse, "
        "notre médecin, la jeune princesse, son mari, un soldat fatigué, le facteur, tout le monde, "
        "cet homme étrange, la cuisinière, un petit garçon, sa fille",
        "ouvre la fenêtre, a perdu une chaussure, lit le journal, achète du pain frais, va peindre la porte, "
        "boit de l'eau froide, joue du violon, oublie son parapluie, nourrit les chevaux, cherche de l'or, "
        "raconte une histoire drôle, fait la vaisselle, cueille des pommes rouges, laisse un message, veut rentrer, "
        "construit un bateau",
        "dans la cuisine, après le dîner, sur la plage, à côté de la gare, deux fois par semaine, pendant l'orage, "
        "au marché, avant l'aube, au milieu de la forêt, vendredi soir, sans aide, au bord de la rivière, "
        "cette nuit, en Bretagne, avec beaucoup de soin, devant le château",
    ),
    "de": (
        "meine Großmutter, der neue Nachbar, ein hungriger Wolf, dein Onkel, der Kapitän, eine mutige Frau, "
        "unser Arzt, die junge Prinzessin, ihr Mann, ein müder Soldat, der Briefträger, jeder, dieser seltsame Gast, "
        "die Köchin, ein kleines Kind, seine Tochter",
        "öffnet das Fenster, verlor einen Schuh, liest die Zeitung, kaufte frisches Brot, streicht den Zaun, "
        "trinkt heißen Tee, spielt Geige, vergaß das Passwort, füttert die Pferde, sucht nach Gold, "
        "erzählt eine lustige Geschichte, spült das Geschirr, pflückt rote Äpfel, hinterließ eine Nachricht, "
        "wartet geduldig, baute ein Boot",
        "in der Küche, nach dem Essen, am Strand, neben dem Bahnhof, zweimal pro Woche, während des Sturms, "
        "auf dem Markt, vor Sonnenaufgang, mitten im Wald, am Freitag, ohne Hilfe, am Ufer des Flusses, heute Nacht, "
        "in Bayern, mit großer Sorgfalt, vor dem Schloss",
    ),
    "it": (
        "mia nonna, il nuovo vicino, un lupo affamato, tuo cugino, il capitano, una donna coraggiosa, "
        "il nostro medico, la giovane principessa, suo marito, un soldato stanco, il postino, qualcuno, "
        "questo strano signore, la cuoca, un bambino piccolo, sua figlia",
        "apre la finestra, ha perso una scarpa, legge il giornale, compra il pane fresco, dipingerà la porta, "
        "beve acqua fredda, suona il violino, dimentica l'ombrello, cura i cavalli, cerca l'oro, "
        "racconta una storia divertente, lava i piatti, raccoglie mele rosse, ha lasciato un messaggio, "
        "vuole tornare a casa, costruisce una barca",
        "in cucina, dopo cena, sulla spiaggia, accanto alla stazione, due volte alla settimana, "
        "durante il temporale, al mercato, prima dell'alba, in mezzo al bosco, venerdì sera, senza aiuto, "
        "lungo il fiume, questa notte, in Toscana, con molta cura, davanti al castello",
    ),
    "pt": (
        "minha avó, o novo vizinho, um lobo faminto, teu primo, o capitão, uma mulher corajosa, nosso médico, "
        "a jovem princesa, o marido dela, um soldado cansado, o carteiro, todo mundo, este homem estranho, "
        "a cozinheira, um menino pequeno, sua filha",
        "abre a janela, perdeu um sapato, lê o jornal, comprou pão fresco, vai pintar a porta, bebe água fria, "
        "toca violão, esqueceu a senha, cuida dos cavalos, procura ouro, conta uma história engraçada, "
        "lavou os pratos, colhe maçãs vermelhas, deixou uma mensagem, quer voltar para casa, construiu um barco",
        "na cozinha, depois do jantar, na praia, ao lado da estação, duas vezes por semana, durante a tempestade, "
        "no mercado, ao amanhecer, no meio da floresta, no sábado à tarde, sem ajuda, à beira do rio, esta noite, "
        "em Coimbra, com muito cuidado, fora do castelo",
    ),
    "nl": (
        "mijn oma, de nieuwe buurman, een hongerige wolf, jouw neef, de kapitein, een dappere vrouw, onze dokter, "
        "de jonge prinses, haar man, een vermoeide soldaat, de postbode, iedereen, deze vreemde gast, de kok, "
        "een klein kind, zijn dochter",
        "opent het raam, verloor een schoen, leest de krant, kocht vers brood, schildert het hek, drinkt warme thee, "
        "speelt viool, vergat het wachtwoord, voert de paarden, zoekt naar goud, vertelt een grappig verhaal, "
        "doet de afwas, plukt rode appels, stuurde een bericht, wacht geduldig, bouwde een boot",
        "in de keuken, na het eten, op het strand, naast het station, twee keer per week, tijdens de storm, "
        "op de markt, voor zonsopgang, midden in het bos, op vrijdag, zonder hulp, langs de rivier, vannacht, "
        "in Friesland, met veel zorg, buiten het kasteel",
    ),
    "pl": (
        "moja babcia, nowy sąsiad, głodny wilk, twój kuzyn, kapitan, odważna kobieta, nasz lekarz, "
        "młoda księżniczka, jej mąż, zmęczony żołnierz, listonosz, każdy, ten dziwny człowiek, kucharka, "
        "małe dziecko, jego córka",
        "otwiera okno, szuka buta, czyta gazetę, kupuje świeży chleb, pomaluje płot, pije gorącą herbatę, "
        "gra na skrzypcach, zapomina hasła, karmi konie, znajdzie złoto, opowiada zabawną historię, zmywa naczynia, "
        "zbiera czerwone jabłka, zostawi wiadomość, chce wrócić do domu, buduje łódź",
        "w kuchni, po kolacji, na plaży, koło dworca, dwa razy w tygodniu, podczas burzy, na targu, przed świtem, "
        "w środku lasu, w piątek wieczorem, bez pomocy, nad rzeką, dziś w nocy, w Gdańsku, bardzo ostrożnie, "
        "przed zamkiem",
    ),
    "cs": (
        "moje babička, nový soused, hladový vlk, tvůj bratranec, kapitán, odvážná žena, náš lékař, mladá princezna, "
        "její manžel, unavený voják, pošťák, každý, ten divný člověk, kuchařka, malé dítě, jeho dcera",
        "otevírá okno, hledá botu, čte noviny, kupuje čerstvý chléb, natře plot, pije horký čaj, hraje na housle, "
        "zapomíná heslo, krmí koně, najde zlato, vypráví veselý příběh, myje nádobí, trhá červená jablka, "
        "nechá vzkaz, chce jít domů, staví loď",
        "v kuchyni, po večeři, na pláži, blízko nádraží, dvakrát týdně, během bouřky, na trhu, před svítáním, "
        "uprostřed lesa, v pátek večer, bez pomoci, u řeky, dnes v noci, v Brně, velmi opatrně, před hradem",
    ),
    "ru": (
        "моя бабушка, новый сосед, голодный волк, твой дядя, капитан, смелая женщина, наш врач, юная принцесса, "
        "её муж, усталый солдат, почтальон, каждый, этот странный человек, повар, маленький ребёнок, его дочь",
        "открывает окно, ищет ботинок, читает газету, покупает свежий хлеб, покрасит забор, пьёт горячий чай, "
        "играет на скрипке, забывает пароль, кормит лошадей, найдёт золото, рассказывает смешную историю, "
        "моет посуду, собирает красные яблоки, оставит записку, хочет вернуться домой, строит лодку",
        "на кухне, после ужина, на пляже, рядом с вокзалом, два раза в неделю, во время грозы, на рынке, "
        "до рассвета, посреди леса, в пятницу вечером, без помощи, у реки, сегодня ночью, в Сибири, очень осторожно, "
        "около замка",
    ),
}


def sentence(code, rng):
    return " ".join(rng.choice(part.split(", ")) for part in PARTS[code])
