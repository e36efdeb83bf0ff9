"""The typefaces that are trained on, from Fontsource. Each is under the OFL, the Apache or the Ubuntu Font Licence."""

VERSION = "5.3"
COMMON = "arimo tinos cousine carlito comic-neue open-sans roboto courier-prime comic-relief"
"""These stand in for the commonest fonts on worksheets, and count thrice. The tests draw with none of the families."""
HANDS = """
    patrick-hand schoolbell architects-daughter short-stack pangolin neucha coming-soon gochi-hand handlee
    indie-flower kalam gloria-hallelujah shadows-into-light-two walter-turncoat just-me-again-down-here
    sue-ellen-francisco annie-use-your-telescope covered-by-your-grace reenie-beanie nanum-pen-script gaegu mali itim
    sriracha caveat-brush shantell-sans playpen-sans chilanka mansalva permanent-marker rock-salt
"""
"""These also stand in for hand-printed letters, each one bent a little differently."""
CAPITALS_ONLY = "permanent-marker rock-salt walter-turncoat amatic-sc luckiest-guy bangers bebas-neue cinzel"
FAMILIES = f"""{COMMON} {HANDS}
    noto-sans noto-serif source-sans-3 source-code-pro roboto-mono roboto-slab roboto-condensed inter lato
    montserrat poppins nunito raleway rubik quicksand ubuntu ubuntu-mono pt-sans pt-serif pt-mono fira-sans
    fira-mono ibm-plex-mono ibm-plex-sans inconsolata jetbrains-mono anonymous-pro cutive-mono oswald archivo-narrow
    barlow jost questrial didact-gothic andika abeezee lexend merriweather lora eb-garamond libre-baskerville
    gelasio caladea playfair-display old-standard-tt arvo bitter alegreya-sans comfortaa fredoka balsamiq-sans
    delius special-elite exo-2 play archivo-black josefin-sans amatic-sc luckiest-guy bangers chewy sniglet baloo-2
    varela-round stardos-stencil allerta-stencil cabin-sketch fredericka-the-great vt323 share-tech-mono bebas-neue
    anton alfa-slab-one libre-franklin league-spartan cabin overpass-mono roboto-serif noto-sans-mono cinzel
    literata source-serif-4 vollkorn cardo
""".split()
OTHER_SCRIPTS = {
    "noto-sans-hebrew": range(0x5D0, 0x5EB),
    "noto-sans-arabic": range(0x628, 0x63B),
    "noto-sans-devanagari": range(0x905, 0x93A),
    "noto-sans-thai": range(0xE01, 0xE2F),
    "noto-sans-tamil": range(0xB85, 0xBBA),
    "kosugi": [*range(0x3042, 0x3094), *range(0x30A2, 0x30F4), *range(0x4E08, 0x9000, 37)],
    "noto-sans-georgian": range(0x10D0, 0x10F1),
    "gowun-dodum": range(0xAC00, 0xD7A4, 14),
    "nanum-gothic": range(0xAC00, 0xD7A4, 4),
    "noto-sans-kr": range(0xAC00, 0xD7A4, 28),
}
