"""Colour names and colour codes. The cases are model-labelled."""

import pytest

from tests.referee.verdict import each, misjudged, verdict

in_any_room = pytest.mark.parametrize("language", ["en", "id", "es"])


@in_any_room
def test_an_english_colour_is_refused_in_any_form(language: str) -> None:
    cases = """
        yellows | purples | greys | grays | browns | blacks | whites | pinks | oranges | blues
        greens | redder | reddest | bluer | greenest | yellower | pinker | pinkest | browner
        blacker | blackest | whiter | whitest | greyer | grayest | purpler | oranger | orangest
        bluish | blueish | blue-ish | greenish | purplish | purpleish | orangish | orangeish
        pinkish | brownish | blackish | whitish | greyish | grayish | redish | red-ish | orangey
        orangy | purply | purpley | greeny | browny | bluey | redness | blueness | whiteness
        reddened | reddening | blacken | whitening | yellowed | greying | browned | red's
        Blue’s | greenishness | bluely
    """
    assert misjudged(cases, "colour", language) == {}


@in_any_room
def test_an_indonesian_colour_is_refused_in_any_form(language: str) -> None:
    cases = """
        kuning | hitam | putih | coklat | kelabu | abu abu | abu2 | abuabu | abu² | kebiruan
        kehijauan | kekuningan | keunguan | kehitaman | keputihan | kecokelatan | kecoklatan
        keabuan | kejinggaan | keoranyean | kemerah-merahan | kehijau-hijauan | kekuning-kuningan
        keungu-unguan | keabu-abuan | kemerah2an | kebiru2an | keabu2an | kehitam hitaman
        memerah | membiru | menghijau | menghitam | memutih | mengungu | mencokelat | menjingga
        memerahkan | menghijaukan | memutihkan | menguningkan | dihitamkan | dibirukan | hijaukan
        merahnya | hijaunya | ungunya | putihnya | abu-abunya | ijonya | merahku | birumu
        hijaulah | semerah | sebiru | seputih | sehitam | termerah | terbiru | terhijau
        merah-merah | biru-biru | merah2 | ijo2 | ijo-ijo | biruan | merahan | pinknya
        kepink-pinkan | abu tua | abu muda | itam | orens | ngijo | sehijau daun
        semerah-merahnya | diputihin
        hijaw | biroe | merahmerona | merah2an | kemerahannya
    """
    assert misjudged(cases, "colour", language) == {}


def test_slang_that_is_a_word_elsewhere_is_a_colour_in_its_own_language() -> None:
    cases = """
        item | itemnya | keiteman | oren | iteeem | Item | oren tua
    """
    assert misjudged(cases, "colour", "id") == {}


def test_slang_that_is_a_word_elsewhere_is_allowed_in_other_rooms() -> None:
    cases = """
        item | items | Oren | rare item
    """
    assert misjudged(cases, "allowed", "en") == {}


@in_any_room
def test_a_stretched_colour_is_refused(language: str) -> None:
    cases = """
        reeeed | redd | rrred | reddddd | bluue | blueee | bbblue | greeeen | greenn | yellooow
        yelllow | pinkk | piiink | purrrple | blaaack | whiiite | browwwn | oraaange | greyyy
        reddishhh | meraaah | merahh | biruuu | biruu | ijooo | hijauuu | kuniiing | unguuu
        hitammm | darkreeed | kemeraaahan
    """
    assert misjudged(cases, "colour", language) == {}


@in_any_room
def test_a_spaced_colour_is_refused(language: str) -> None:
    cases = """
        r e d | r-e-d | r_e_d | R.E.D. | b l u e | b.l.u.e | bl ue | gre en | yel-low | pur ple
        g/r/e/e/n | p,i,n,k | b*l*u*e | r·e·d | m e r a h | me-rah | bi ru | h.i.j.a.u | ku ning
        (red) | [blue] | *green* | _pink_ | ~red~ | #blue | red? | ¡red! | @red | red1 | 2blue
        blue123 | b.l.u.e sky
    """
    assert misjudged(cases, "colour", language) == {}


@in_any_room
def test_a_colour_in_leet_or_masked_is_refused(language: str) -> None:
    cases = """
        r3d | R3D | b1ue | blu3 | 8lue | b|ue | gr3en | 6reen | y3ll0w | ye11ow | p1nk | p!nk
        purp1e | 0range | or@nge | 0r4ng3 | bl4ck | bl@ck | wh1te | wh!t3 | whi7e | br0wn | gr4y
        r€d | r3dd1sh | m3r4h | b1ru | h1j4u | kun1ng | put1h | h1t4m | 1j0 | c0kl4t | r*d | bl*e
        gr**n | bl_e | m*rah | bIue | yeIIow | plnk | vvhite | blve | blu | grn | r3333d
    """
    assert misjudged(cases, "colour", language) == {}


@in_any_room
def test_a_colour_in_look_alike_letters_is_refused(language: str) -> None:
    cases = """
        rеd | bluе | grееn | рink | оrаngе | ВLUЕ | ΒLΑCΚ | ΡΙΝΚ | yellοw | ԝhite | mеrаh | МЕRАН
        bіru | réd | blüe | grèén | pïnk | ørange | błue | ＢＬＵＥ | ｇｒｅｅｎ | 𝐫𝐞𝐝 | 𝓫𝓵𝓾𝓮
        𝔤𝔯𝔢𝔢𝔫 | ⓡⓔⓓ | 🅡🅔🅓 | ʀᴇᴅ | ʙʟᴜᴇ | ʳᵉᵈ | r̶e̶d̶ | ᏒᎬᎠ | яed | biŕu | pınk | PİNK | red™
    """
    assert misjudged(cases, "colour", language) == {}


@in_any_room
def test_a_compound_of_colours_is_refused(language: str) -> None:
    cases = """
        bluegreen | redorange | yellowgreen | greyblue | red-orange | red/blue | blue+green
        yellowishgreen | greenish-blue | lightblue | darkgreen | DarkBlue | skyblue | sky-blue
        navyblue | hotpink | limegreen | bloodred | offwhite | off-white | jetblack | palepink
        deeppurple | lightskyblue | darkolivegreen | blackandwhite | red-hot | ruby-red
        redcoloured | dark_red | merahmuda | birutua | birulaut | hijaudaun | merahjambu
        merahputih | hitamputih | warnabiru | biru-hijau | kuningkehijauan | darkbiru
        merah-bata | d4rkr3d
    """
    assert misjudged(cases, "colour", language) == {}


@in_any_room
def test_a_colour_beside_another_word_is_refused(language: str) -> None:
    cases = """
        dark red | green tea | Pink Floyd | Snow White | black hole | orange juice | not blue
        redder apple | the blues | teh hijau | bawang merah | nasi kuning | ubi ungu
        agak kebiruan | langit birunya | pale r3d
    """
    assert misjudged(cases, "colour", language) == {}


@in_any_room
def test_a_well_known_typo_of_a_colour_is_refused(language: str) -> None:
    cases = """
        purp | pruple | yellw | ornage | brwn | balck | whtie | dark purp | Purp!
    """
    assert misjudged(cases, "colour", language) == {}


@in_any_room
def test_any_other_clipped_or_mistyped_colour_is_doubtful(language: str) -> None:
    cases = """
        yel | gree | blac | gren | grean | bleu | oringe | purble | yelliw | rde | pibk | gry
        light gren | lightgren | gren-ish | yellowsih | pruplish | greenis | GREAN | greaaan
        kunin | kunig | kunign | hjau | mreah | htam | putij | cokl | ungi | kebirun
        hjaumuda | agak kunig
    """
    assert misjudged(cases, "doubtful colour", language) == {}


@in_any_room
def test_a_real_word_one_slip_from_a_colour_is_allowed(language: str) -> None:
    cases = """
        glue | crown | greed | Greek | clue | blur | brow | grown | block | back | lack | pin | punk
        ink | mink | yell | mellow | range | ranger | people | whine | write | ray | X-ray
        ashtray | prey | rod | bed | T-Rex | radish | Coke | cordon bleu | Putin
        marah | murah | kerah | kucing | kucingnya | kuping | bir | bule | orang tua
        terung | mertua | kunang-kunang | kemarahan
    """
    assert misjudged(cases, "allowed", language) == {}


@in_any_room
def test_an_abstract_colour_is_allowed(language: str) -> None:
    cases = """
        violet | indigo | cyan | maroon | beige | turquoise | scarlet | navy | olive | lime
        mauve | lilac | amber | ochre | khaki | ivory | silver | gold | coral | peach | burgundy
        aqua | mint | sepia | taupe | nude | ruddy | rosy | chocolate | dark teal | light lilac
        keemasan | perak | perunggu | nila | lembayung | marun | krem | dongker | pirus | abu
        sawo matang
    """
    assert misjudged(cases, "allowed", language) == {}


@in_any_room
def test_a_word_that_only_holds_a_colours_letters_is_allowed(language: str) -> None:
    cases = """
        reed | reeds | read | ready | redo | credit | hundred | sacred | shred | tired | t!red
        b0red | seared | scared | blurred | blur | blush | bluff | infrared | Reddit | Alfred
        Mildred | greed | greet | grin | agree | grape | gravy | stingray | plink | pine | pinkie
        brownie | brow | crown | blank | block | while | wheat | Whitney | mellow | fellow
        range | orangutan | orang | purpose | reed warbler | reed-bed | Bluey | meriah | marah
        merang | biri-biri | baru | biro | buru | tunggu | unggul | sungguh | dungu | bungur
        kucing | kening | kemuning | putik | putri | hitung | jinggo | jingle | pemutih
        penghijauan | abu vulkanik | Abu Dhabi | labu | sabu | ijon | merahasiakan | Palmerah
        kelambu
    """
    assert misjudged(cases, "allowed", language) == {}


@in_any_room
def test_a_thing_named_after_a_colour_is_allowed(language: str) -> None:
    cases = """
        blackberry | BlackBerry | bluebell | bluebird | Bluetooth | blueprint | greenhouse
        evergreen | greenery | Greenpeace | Yellowstone | yellowfin | redhead | redcurrant
        blackbird | blackout | blacksmith | whitewash | greyhound | brownstone | orangeade
        orangery | Pinkerton | goldfish | ultraviolet | inframerah | wintergreen | blueberry pie
    """
    assert misjudged(cases, "allowed", language) == {}


@in_any_room
def test_a_colour_code_is_refused(language: str) -> None:
    cases = """
        #F80 | #ff8800cc | #FFF | #bad | # ff8800 | ff8800 | FF0000 | 00ff00 | ffffff | 000000
        ffaacc | 0xFF8800 | ＃ｆｆ８８００ | ff-88-00 | f00 | rgb(255,136,0) | RGB(255, 136, 0)
        rgb 255 | rgba(0,0,0,.5) | hsl(30, 100%, 50%) | hsv(30,1,1) | cmyk(0,50,100,0)
        oklch(0.7 0.1 60) | lab(50 20 30) | 255,136,0 | 255 136 0 | 255/136/0 | 255-136-0
        R255G136B0 | Pantone 186 | RAL3020 | 650nm | like #ff8800
    """
    assert misjudged(cases, "shows_colour", language) == {}


@in_any_room
def test_a_word_or_number_that_resembles_a_code_is_allowed(language: str) -> None:
    cases = """
        facade | decade | beaded | coffee | #banana | face | 007 | 1984 | 1,000,000 | 1.000.000
        3.14 | Lego® | lab rat | Area 51 | Apollo 13 | Catch-22 | blink-182 | 100%
    """
    assert misjudged(cases, "allowed", language) == {}


@in_any_room
def test_a_colour_with_any_suffix_or_spelt_by_ear_is_stopped(language: str) -> None:
    cases = """
        greenist | pinkist | blueist | reddist | greenishy | purplesque | greenify | purpil | oranj
        rojillo | azulote | verdecitos | blanquísimo
    """
    assert misjudged(cases, "colour", language) == {}
    by_ear = "perpul | yellar | orinj | purpilish | greanish | amariyito | morao | koneng"
    assert {verdict(case, language).split()[-1] for case in each(by_ear)} == {"colour"}
    assert misjudged("brownie | greenery | wait | witness | pinkie", "allowed", language) == {}
