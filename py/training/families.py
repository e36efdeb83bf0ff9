"""The typefaces that are trained on, from Fontsource. Each is under the OFL, the Apache or the Ubuntu Font Licence."""

VERSION = "5.3"
COMMON = "arimo tinos cousine carlito comic-neue open-sans roboto courier-prime comic-relief"
"""These stand in for the commonest fonts on worksheets, and count thrice. The tests draw with none of the families."""
FAMILIES = f"""{COMMON}
    noto-sans noto-serif source-sans-3 source-code-pro roboto-mono roboto-slab roboto-condensed inter lato
    montserrat poppins nunito raleway rubik quicksand ubuntu ubuntu-mono pt-sans pt-serif pt-mono fira-sans
    fira-mono ibm-plex-mono ibm-plex-sans inconsolata jetbrains-mono anonymous-pro cutive-mono oswald archivo-narrow
    barlow jost questrial didact-gothic andika abeezee lexend merriweather lora eb-garamond libre-baskerville
    gelasio caladea playfair-display old-standard-tt arvo bitter alegreya-sans comfortaa fredoka patrick-hand
    schoolbell architects-daughter short-stack balsamiq-sans pangolin neucha delius coming-soon special-elite exo-2
    play archivo-black josefin-sans
""".split()
OTHER_SCRIPTS = {
    "noto-sans-hebrew": range(0x5D0, 0x5EB),
    "noto-sans-arabic": range(0x628, 0x63B),
    "noto-sans-devanagari": range(0x905, 0x93A),
    "noto-sans-thai": range(0xE01, 0xE2F),
    "noto-sans-tamil": range(0xB85, 0xBBA),
    "kosugi": [*range(0x3042, 0x3094), *range(0x30A2, 0x30F4), *range(0x4E08, 0x9000, 37)],
    "gowun-dodum": range(0xAC00, 0xD7A4, 56),
}
