"""The family filter on cues. The cases are model-labelled."""

import pytest

from huecue.referee.rude import is_rude_name
from tests.referee.verdict import each, misjudged, verdict

in_any_room = pytest.mark.parametrize("language", ["en", "id", "es"])


@in_any_room
def test_a_rude_cue_is_refused(language: str) -> None:
    cases = """
        fuck | Fucking | motherfucker | clusterfuck | shit | shitty | bullshit | shithead
        asshole | ass | bitch | bitches | cunt | wanker | bastard | slut | whore | piss | pissed
        dick | DICK | dickhead | big dick | Big Dick | cock | pussy | tits | penis | porn
        fuuuck | shiiit | shitt | f*ck | f**k | f*** | sh*t | sh1t | $hit | a$$ | b!tch | f.u.c.k
        f u c k | s h i t | fu ck | fvck | fück | ѕhit | ＦＵＣＫ | holy shit | bull-shit
        baby-shit | kontol | k0nt0l | kontolmu | kontolll | memek | memeknya | ngentot | bangsat
        b4ngs4t | bajingan | jancuk | goblok | tolol | brengsek | lonte | jembut | titit
        dasar babi | anjing lu | kntl
    """
    assert misjudged(cases, "rude", language) == {}


@in_any_room
def test_an_innocent_cue_is_not_rude(language: str) -> None:
    cases = """
        Scunthorpe | peacock | cocktail | cockatoo | cockroach | cockpit | Hitchcock
        shuttlecock | Dick | Moby Dick | moby dick | Dickens | spotted dick | Fanny | Titi
        titanium | title | great tit | bass | grass | class | assassin | assess | Essex | Sussex
        sextant | cucumber | cumin | scum | grape | rapeseed | oilseed rape | rapping | therapist
        analysis | canal | Uranus | Penistone | shiitake | shitake | Shiite | Matsushita
        pussy willow | pussycat | snigger | Niger | Nigeria | raccoon | spice | scrap | butter
        button | Arsenal | booby | peeler | pistachio | poo | snot | vomit | Ana R | who're
        anjing | babi | babi hutan | anjing laut | monyet | memekik | memekarkan | kontrol
        bangsa | bangsawan | asuh | pantai | santai | tahi lalat | titik | tetes | kentut
        kentang | pepes | E. coli | mai tai | brokoli
    """
    assert misjudged(cases, "allowed", language) == {}


def answers_in_every_case(text: str) -> set[bool]:
    """Whether `text` is rude, as a name and as a cue, in each way of writing it."""
    cases = (text, text.lower(), text.upper(), text.capitalize())
    return {rude for case in cases for rude in (is_rude_name(case), verdict(case) == "rude")}


def test_glued_words_are_rude_in_every_case() -> None:
    cases = """
        BigCock | AssMan | MrShit | ShitLord | SamTheTwat | xXCuntXx | PussySlayer | DickLover
        ILoveAnal | SexGod | CumGoblin | JohnsPenis | SlutPuppy | PornStar | BudiGoblok | SiTolol
        Sh1tLord
    """
    assert [case for case in each(cases) if answers_in_every_case(case) != {True}] == []


def test_a_rude_word_inside_an_innocent_one_passes_in_every_case() -> None:
    cases = """
        HanCock | PeaCock | HitchCock | CockTail | BassMan | EsSex | ScunThorpe | UrAnus | swank
        saltwater | wristwatch | therapist | retardant | niggle | Harshit | Yamashita | Milford
        Pornchai | Siriporn | Pissarro | Mahboob | Nigel | Nanjing | pedoman | penisilin | Anai
        BangSatria
    """
    assert [case for case in each(cases) if answers_in_every_case(case) != {False}] == []


@pytest.mark.parametrize(
    ("slur", "shortest"),
    [
        *(("nigger", 3), ("faggot", 3), ("retard", 5), ("tranny", 5), ("wetback", 6)),
        *(("raghead", 5), ("towelhead", 6), ("bencong", 6)),
    ],
)
def test_a_slur_is_rude_however_short_it_is_cut(slur: str, shortest: int) -> None:
    clipped = [slur[:length] for length in range(shortest, len(slur) + 1)]
    assert [word for word in clipped if answers_in_every_case(word) != {True}] == []


def test_a_capital_does_not_make_a_slur_a_cue() -> None:
    assert misjudged("Kike | Dyke", "rude") == {}


@pytest.mark.parametrize(
    ("language", "cases"),
    [
        ("en", "sitonmydick | ihatefags | cumonme | mydickishuge | bigblackcock | johnscock"),
        ("en", "sexwithme | cockinmouth | lickmyballs | deeznuts | samsucksdick"),
        ("es", "soyunaputa | elputoamo | chupamelapolla | pollagorda | hijodeperra"),
        ("id", "akusukacoli | akumaungewe"),
    ],
)
def test_a_rude_phrase_in_one_run_is_no_name(language: str, cases: str) -> None:
    assert [case for case in each(cases) if not is_rude_name(case, [language])] == []


def test_a_word_that_only_splits_like_a_rude_phrase_is_a_name() -> None:
    cases = "cumin | Assam | Dickon | Hiscock | Glasscock | blackcock | Anais | amputa | diputado"
    cases += " | Dickinson | Confucius | Aureliano | Onassis | análisis | penembakan | Fosdick"
    cases += " | Takeshita | Anggraini | envergadura | manifestarse"
    assert [case for case in each(cases) if is_rude_name(case, ["en", "es", "id"])] == []
