"""Sentences for hidden messages, put together from model-written parts: who, does what, and when or where."""

PARTS = {
    "en": (
        "the old pirate, my little sister, a clever fox, our teacher, the queen of Spain, nobody, your best friend, "
        "the last dragon",
        "buried the treasure, found a golden key, is waiting for you, loves chocolate cake, will hide the map, "
        "wrote a secret letter, sings beautiful songs, never eats breakfast",
        "under the bridge, behind the church, every morning, near the tall oak, at midnight, in London, on Monday, "
        "before the winter comes",
    ),
    "es": (
        "el viejo pirata, mi hermana pequeña, un zorro astuto, nuestro profesor, la reina de España, nadie, "
        "tu mejor amigo, el último dragón",
        "enterró el tesoro, encontró una llave dorada, te está esperando, come pastel de chocolate, esconderá el mapa, "
        "escribió una carta secreta, canta canciones bonitas, prepara el desayuno",
        "bajo el puente, detrás de la iglesia, cada mañana, cerca del roble, a medianoche, en Madrid, el lunes, "
        "antes del invierno",
    ),
    "fr": (
        "le vieux pirate, ma petite sœur, un renard rusé, notre professeur, la reine du Maroc, le boulanger, "
        "ton meilleur ami, le dernier dragon",
        "a enterré le trésor, trouve une clé dorée, vous attend, mange du gâteau au chocolat, cachera la carte, "
        "écrit une lettre secrète, chante de belles chansons, prépare le repas",
        "sous le pont, derrière l'église, chaque matin, près du grand chêne, à minuit, à Paris, le lundi, "
        "avant l'hiver",
    ),
    "de": (
        "der alte Pirat, meine kleine Schwester, ein schlauer Fuchs, unser Lehrer, die Königin von Spanien, niemand, "
        "dein bester Freund, der letzte Drache",
        "vergrub den Schatz, fand einen goldenen Schlüssel, wartet auf dich, isst süßen Kuchen, versteckt die Karte, "
        "schrieb einen geheimen Brief, singt schöne Lieder, macht das Frühstück",
        "unter der Brücke, hinter der Kirche, jeden Morgen, bei der großen Eiche, um Mitternacht, in Berlin, "
        "am Montag, vor dem Winter",
    ),
    "it": (
        "il vecchio pirata, mia sorella, una volpe furba, il nostro maestro, la regina di Spagna, nessuno, "
        "il tuo migliore amico, l'ultimo drago",
        "ha sepolto il tesoro, trova una chiave dorata, ti aspetta, mangia la torta al cioccolato, "
        "nasconderà la mappa, scrive una lettera segreta, canta belle canzoni, prepara la colazione",
        "sotto il ponte, dietro la chiesa, ogni mattina, vicino alla quercia, a mezzanotte, a Roma, il lunedì, "
        "prima della neve",
    ),
    "pt": (
        "o velho pirata, minha irmã mais nova, uma raposa esperta, nosso professor, a rainha da Espanha, ninguém, "
        "seu melhor amigo, o último dragão",
        "enterrou o tesouro, encontrou uma chave dourada, espera por você, come bolo de chocolate, "
        "vai esconder o mapa, escreveu uma carta secreta, canta belas canções, prepara o almoço",
        "debaixo da ponte, atrás da igreja, toda manhã, perto do carvalho, durante a noite, em Lisboa, no domingo, "
        "antes do inverno",
    ),
    "nl": (
        "de oude piraat, mijn kleine zusje, een slimme vos, onze leraar, de koningin van Spanje, niemand, "
        "je beste vriend, de laatste draak",
        "begroef de schat, vond een gouden sleutel, wacht op jou, eet graag taart, verstopt de kaart, "
        "schreef een geheime brief, zingt mooie liedjes, maakt het ontbijt",
        "onder de brug, achter de kerk, elke ochtend, bij de hoge eik, om middernacht, in Amsterdam, op maandag, "
        "voor de winter komt",
    ),
    "pl": (
        "stary pirat, mój młodszy brat, sprytny lis, nasz nauczyciel, król Hiszpanii, ktoś, twój najlepszy przyjaciel, "
        "ostatni smok",
        "zakopał skarb, znalazł złoty klucz, czeka na ciebie, je ciasto czekoladowe, ukryje mapę, napisał tajny list, "
        "śpiewa piękne piosenki, robi śniadanie",
        "pod mostem, za kościołem, każdego ranka, obok wysokiego dębu, o północy, w Krakowie, w poniedziałek, "
        "przed zimą",
    ),
    "cs": (
        "starý pirát, můj mladší bratr, chytrý kocour, náš učitel, španělský král, někdo, tvůj nejlepší přítel, "
        "poslední drak",
        "zakopal poklad, našel zlatý klíč, čeká na tebe, jí čokoládový dort, schová mapu, napsal tajný dopis, "
        "zpívá krásné písně, dělá snídani",
        "pod mostem, za kostelem, každé ráno, vedle vysokého dubu, o půlnoci, v Praze, v pondělí, před zimou",
    ),
    "ru": (
        "старый пират, мой младший брат, хитрый кот, наш учитель, король Испании, мальчик, твой лучший друг, "
        "последний дракон",
        "закопал клад, нашёл золотой ключ, ждёт тебя, ест шоколадный торт, спрячет карту, написал тайное письмо, "
        "поёт красивые песни, готовит завтрак",
        "под мостом, за церковью, каждое утро, возле высокого дуба, в полночь, в Москве, в понедельник, перед зимой",
    ),
}


def sentence(code, rng):
    return " ".join(rng.choice(part.split(", ")) for part in PARTS[code])
